"""The pages while the queue works."""

import pytest
from playwright.sync_api import expect

from analyzer import api
from analyzer.conventions.profile import ChopEnd, Conventions
from analyzer.store import edits
from tests.dashboard.browsing import open_paste_box, open_tab
from tests.dashboard.drawn import draw
from tests.helpers import GRADED_SAMPLES, sample, sample_id


@pytest.mark.parametrize(("hindsight", "work"), [(False, "Analysing"), (True, "Grading")])
def test_a_game_that_is_not_graded_yet_says_so_and_is_never_a_zero(client, db, hindsight, work):
    (game_id,) = api.load(sample("perfect"), db=db, hindsight=hindsight, grades=False).game_ids
    addresses = ("/", "/players", "/player?name=Bob", f"/game/{game_id}", "/practice?player=Bob")
    pages = games, players, player, game, practice = [draw(client, each) for each in addresses]
    for page in (*pages, draw(client, "/practice")):
        assert "not graded yet" in page.text
        assert f"{work}: 0 of 1 game done" in page.text
    counted = draw(client, "/?view=mistakes")
    assert (counted.one("taught").text, counted.all("Graph")) == ("Not graded yet", [])
    assert [part["name"] for part in games.one("Graph").props["figure"]["data"]] == ["Scored"]
    assert {cell.text for cell in players.rows()[0][2:]} == {"not graded yet", "–", "25.0"}
    assert player.stats().keys() == {"game", "average score"}
    assert "mistakes" not in game.stats()
    assert not game.one("replay-data").props["data"]["canPlayOut"]
    assert "not graded yet" in client.get(f"/_api/report/{game_id}").text
    assert "none yet" not in practice.text


def test_averages_leave_out_the_games_without_grades_and_say_so(graded, client, db):
    def figures():
        player, row = draw(client, "/player?name=Alice"), draw(client, "/players").rows()[0]
        cells = [cell.text for cell in (row[2], row[4])]
        return player.stats()["accuracy"], player.one("habit").text, cells

    before = figures()
    api.load(sample("blind-discard"), sample("multicolor"), db=db, grades=False)
    assert figures() == before
    for address in ("/players", "/player?name=Alice"):
        assert "2 of 5 games are not graded yet" in draw(client, address).text


def test_no_page_goes_empty_while_a_setting_is_applied(graded, client):
    edits.set_conventions(graded, Conventions(ChopEnd.NEWEST))
    for address, words in {
        "/": f"{len(GRADED_SAMPLES)} games",
        "/players": "most games first",
        "/player?name=Bob": "The habit to work on",
        "/practice": "Who is practising?",
        f"/game/{sample_id('missed-save')}": "the newest unclued card",
    }.items():
        text = draw(client, address).text
        assert words in text
        assert f"Applying the setting: 0 of {len(GRADED_SAMPLES)} games done" in text


def test_pages_update_by_themselves_and_keep_the_readers_place(services, still_site, db, visit):
    (game_id,) = api.load(sample("out-of-time"), db=db, hindsight=False).game_ids
    games, game = visit(still_site), visit(f"{still_site}/game/{game_id}#turn=30")
    practice = visit(f"{still_site}/practice?player=Donald")
    open_paste_box(games)
    games.get_by_label("A log or a link").fill("players: A")
    game.get_by_role("button", name="red firework").click()
    open_tab(game, "This turn")
    game.get_by_text("Add a note to this turn").click()
    game.get_by_label("Note").fill("saved early")
    game.get_by_role("button", name="Save note").click()
    expect(game.locator("#notes")).to_contain_text("saved early")
    game.get_by_label("Note").fill("half")
    expect(game.locator(".meter.best")).to_have_count(0)
    expect(practice.locator("#homework")).to_contain_text("not graded yet")

    with services.queue:
        for page in (games, game, practice):
            expect(page.locator("main")).not_to_contain_text("not graded yet")
            expect(page.locator(".queue")).to_have_count(0)
    expect(game.locator(".meter.best b")).to_have_text("25")
    expect(game.locator("#feedback .accuracy")).to_have_count(4)
    expect(game.locator(".caption")).to_contain_text("Turn 30 of")
    expect(game.locator("#firework-0")).to_have_attribute("open", "")
    game.keyboard.type(" done")
    expect(game.get_by_label("Note")).to_have_value("half done")
    games.keyboard.type(", B")
    expect(games.get_by_label("A log or a link")).to_have_value("players: A, B")
