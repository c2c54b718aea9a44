"""The pages while the queue works."""

from playwright.sync_api import expect

from analyzer import api
from analyzer.conventions.profile import ChopEnd, Conventions
from analyzer.store import edits
from tests.dashboard.browsing import open_tab
from tests.dashboard.drawn import draw
from tests.helpers import SAMPLES, rows, sample, sample_id


def lost_time(client, name):
    page = draw(client, "/players")
    column = [heading.text for heading in page.all("Th")].index("Lost time")
    return next(row[column].text for row in page.rows() if row[0].text == name)


def test_a_game_with_only_the_quick_pass_says_so_wherever_it_is_counted(client, db):
    (game_id,) = api.load(sample("missed-save"), db=db, hindsight=False).game_ids
    charted = ("/", "/players", "/player?name=Bob")
    for address in (*charted, f"/game/{game_id}", "/practice", "/practice?player=Bob"):
        page = draw(client, address)
        assert "had only the quick pass" in page.text, address
        assert "Analysing: 0 of 1 game done" in page.text
    for address in charted:
        traces = {t["name"]: t for t in draw(client, address).one("Graph").props["figure"]["data"]}
        assert {*traces["Lost time ■"]["y"], *traces["Missed finesse ▲"]["y"]} == {None}
        assert "Not final yet" in traces
    assert "quick pass only" in draw(client, "/").rows()[0][3].text
    assert "had only the quick pass" in client.get(f"/_api/report/{game_id}").text
    assert "Nothing left" not in draw(client, "/practice?player=Bob").text
    assert lost_time(client, "Bob") == "not analysed yet"


def test_lost_time_is_averaged_over_fully_analysed_games(client, db):
    api.load(sample("out-of-time"), db=db)
    ((name, times), *_) = rows("SELECT player, tempo_loss FROM seats WHERE tempo_loss > 0", db)
    api.load(*SAMPLES, db=db, hindsight=False)
    assert rows(f"SELECT count(*) > 1 FROM seats WHERE player = '{name}'", db) == [(True,)]
    assert lost_time(client, name) == f"{times:.2f}"


def test_no_page_goes_empty_while_a_setting_is_applied(samples, client):
    edits.set_conventions(samples, Conventions(ChopEnd.NEWEST))
    for address, words in {
        "/": f"{len(SAMPLES)} games",
        "/players": "most games first",
        "/player?name=Bob": "The habit to work on",
        "/practice": "Who is practising?",
        f"/game/{sample_id('missed-save')}": "the newest unclued card",
    }.items():
        text = draw(client, address).text
        assert words in text
        assert f"Applying the setting: 0 of {len(SAMPLES)} games done" in text


def test_pages_update_by_themselves_and_keep_the_readers_place(services, still_site, db, visit):
    (game_id,) = api.load(sample("out-of-time"), db=db, hindsight=False).game_ids
    games, game = visit(still_site), visit(f"{still_site}/game/{game_id}#turn=30&seat=1")
    practice = visit(f"{still_site}/practice?player=Donald")
    games.get_by_text("Paste a log or a link").click()
    games.get_by_label("A log or a link").fill("players: A")
    game.get_by_role("button", name="red firework").click()
    open_tab(game, "This turn")
    game.get_by_text("Add a note to this turn").click()
    game.get_by_label("Note").fill("saved early")
    game.get_by_role("button", name="Save note").click()
    expect(game.locator("#notes")).to_contain_text("saved early")
    game.get_by_label("Note").fill("half")
    expect(game.locator(".meter.best")).to_have_count(0)
    expect(practice.get_by_text("Looking for puzzles")).to_be_visible()

    with services.queue:
        for page in (games, game, practice):
            expect(page.locator("main")).not_to_contain_text("quick pass")
            expect(page.locator(".queue")).to_have_count(0)
    expect(practice.get_by_text("Looking for puzzles")).to_have_count(0)
    expect(game.locator(".meter.best b")).to_have_text("25")
    expect(game.locator("#account")).to_contain_text("Turn 48")
    expect(game.locator(".caption")).to_contain_text("Turn 30 of")
    expect(game.locator("#firework-0")).to_have_attribute("open", "")
    game.keyboard.type(" done")
    expect(game.get_by_label("Note")).to_have_value("half done")
    games.keyboard.type(", B")
    expect(games.get_by_label("A log or a link")).to_have_value("players: A, B")
