import re

import pytest
from playwright.sync_api import expect

from analyzer.coach.verdict import Verdict
from analyzer.findings.played_out import costly_turns
from analyzer.practice import what_if
from analyzer.rules.moves import as_numbers
from analyzer.store import edits
from analyzer.store.games import open_game
from analyzer.words.played_out import played_out_text
from dashboard.board.frames import choices
from tests.coaching import let_coaches_play, plant
from tests.dashboard.browsing import open_tab, unfold_finding
from tests.dashboard.drawn import draw
from tests.helpers import contents, sample_id

SAVE, STRIKEOUT = sample_id("missed-save"), sample_id("strikeout")


def in_address(move):
    return ".".join(map(str, as_numbers(move)))


def test_opening_a_game_plays_its_points_out_and_any_move_can_be_asked_for(site, samples, visit):
    page = visit(f"{site}/game/{STRIKEOUT}#turn=41")
    page.get_by_role("button", name="Play this move out").click()
    expect(page.locator(".played-out")).to_be_visible()
    open_tab(page, "Points")
    expect(page.get_by_role("link", name="See their game")).to_be_visible()
    expect(page.locator(".working, .waiting")).to_have_count(0)
    analysis = open_game(samples, STRIKEOUT).analysis
    assert analysis.played_out.keys() == {41, *costly_turns(analysis)}
    told = played_out_text(analysis, analysis.played_out[41])
    expect(page.locator(".played-out")).to_contain_text(told)
    expect(page.locator("#coach")).to_contain_text(told)


@pytest.mark.parametrize("phone", [False, True])
def test_a_verdict_arrives_without_disturbing_the_reader(samples, still_site, visit, phone):
    page = visit(f"{still_site}/game/{SAVE}#turn=22", phone)
    expect(page.locator("#account .waiting")).to_have_count(1)
    expect(page.locator("#coach")).to_contain_text("Playing out turn 20, then 1 other move")
    finding = unfold_finding(page, 22)
    page.get_by_role("button", name="What if").click()
    expect(page.locator(".picker")).to_be_visible()
    page.locator(".hand.moving .card").first.click()
    page.get_by_role("button", name="green firework").click()
    address, top = page.url, page.locator("#replay").bounding_box()["y"]

    plant(samples, SAVE, 20)
    plant(samples, SAVE, 22, verdict=Verdict.CLOSE)
    let_coaches_play(samples, SAVE)
    expect(page.locator("#account .estimate")).to_have_text("✗ avoidable (estimate)")
    expect(page.locator("#account .tag")).to_have_text("fault: Bob")
    expect(finding).to_contain_text("is worth 0.9 points more")
    expect(page.locator("#coach")).to_contain_text("See their game")
    expect(page.locator(".picker button").first).to_contain_text("Play the card")
    expect(page.locator("#firework-2 .story")).to_be_visible()
    expect(finding).to_have_attribute("open", "")
    expect(finding).to_have_attribute("data-current", "")
    now = page.locator("#replay").bounding_box()["y"]
    assert (page.url, now) == (address, pytest.approx(top, abs=2))


def test_a_verdict_is_hidden_in_a_seats_view_and_its_better_move_can_be_tried(
    samples, still_site, visit
):
    result = plant(samples, SAVE, 30)
    page = visit(f"{still_site}/game/{SAVE}#turn=30&seat=0")
    reveal = page.get_by_role("button", name="Show the comment")
    expect(reveal).to_be_visible()
    expect(page.locator(".played-out")).to_have_count(0)
    reveal.click()
    expect(page.get_by_role("button", name="Play this move out")).to_have_count(0)
    page.get_by_role("button", name="Try the better move").click()
    expect(page.locator(".caption")).to_contain_text("What if, from turn 30")
    assert page.url.endswith(f"try={in_address(result.better)}")


def test_a_hint_gives_its_reason_and_is_played_in_one_click(samples, still_site, visit):
    analysis = open_game(samples, SAVE).analysis
    best, *_ = what_if.hints(analysis.game.branch(22, []), analysis.conventions)
    page = visit(f"{still_site}/game/{SAVE}#turn=22&seat=0&try=")
    page.get_by_role("button", name="Hint from the coach").click()
    expect(page.locator(".hints")).to_contain_text("from what Alice can see")
    expect(page.locator(".hint p").first).to_have_text(re.compile(r"\w+ .+, .+\."))
    page.get_by_role("button", name="Make this move").first.click()
    expect(page.locator(".hand.moving")).to_contain_text("Bob")
    assert page.url.endswith(f"try={in_address(best.move)}")
    # Bob's hint may name Alice's cards, and this is her view.
    page.get_by_role("button", name="Hint from the coach").click()
    expect(page.get_by_role("button", name="Show the hint")).to_be_visible()
    expect(page.locator(".hints")).to_have_count(0)


def test_an_avoidable_move_is_a_puzzle_for_the_player_who_made_it(samples, still_site, visit):
    result = plant(samples, SAVE, 22, puzzle=True)
    edits.set_details(samples, SAVE, ["Ann", "Bob", "Cathy"], None)
    page = visit(f"{still_site}/practice?player=Ann")
    expect(page.locator("#practice h2")).to_contain_text("You are Ann, on turn 22")
    position = open_game(samples, SAVE).analysis.game.turn(22).before
    (choice,) = (c for c in choices(position) if c["move"] == as_numbers(result.better))
    page.locator(f'[data-card="{choice["cards"][0]}"]').click()
    page.get_by_role("button", name=choice["label"], exact=True).click()
    expect(page.locator(".verdict.good")).to_contain_text("Avoidable")
    expect(page.locator("#practice-counts")).to_contain_text("1 of 1 puzzle solved")


def test_the_coaches_game_is_a_review_of_its_own_that_counts_for_nobody(
    samples, db, still_site, visit
):
    before, game = contents(db), let_coaches_play(samples, SAVE)
    page = visit(f"{still_site}/game/{SAVE}")
    expect(page.locator("#coach")).to_contain_text(f"Coaches scored {game.last.score}/25")
    open_tab(page, "Points")
    page.get_by_role("link", name="See their game").click()
    expect(page.locator("h1")).to_have_text("The coaches' game")
    expect(page.locator(".caption")).to_contain_text(f"Turn 1 of {len(game.moves)}: Coach Alice")
    expect(page.locator(".editor, .note-editor:visible, .player > b a")).to_have_count(0)
    page.get_by_role("button", name="What if…").click()
    page.get_by_role("button", name="Hint from the coach").click()
    page.get_by_role("button", name="Make this move").first.click()
    expect(page).to_have_url(re.compile(f"try={in_address(game.moves[0])}$"))
    page.get_by_role("link", name="Back to the players' game").click()
    expect(page.locator("h1")).to_have_text("Example: a missed save")
    assert contents(db) == before


def test_a_link_to_a_game_that_coaches_have_not_played_leads_to_its_deal(samples, client):
    page = draw(client, f"/game/{SAVE}-coaches")
    assert page.one("Link").props["href"] == f"/game/{SAVE}"
    assert "there is no game" in draw(client, "/game/nothing-coaches").text.lower()


def test_the_report_holds_what_is_kept_and_waits_for_nothing(samples, client, visit, tmp_path):
    result, game = plant(samples, SAVE, 22), let_coaches_play(samples, SAVE)
    path = tmp_path / "report.html"
    path.write_bytes(client.get(f"/_api/report/{SAVE}").data)
    page = visit(f"{path.as_uri()}#turn=22")
    told = played_out_text(open_game(samples, SAVE).analysis, result)
    expect(page.locator(".played-out")).to_contain_text(told)
    expect(page.locator(".callout", has_text="Avoidable:")).to_have_count(1)
    expect(page.locator("#coach")).to_contain_text(f"Coaches scored {game.last.score}/25")
    expect(page.locator(".working, .waiting, #coach a, .played-out button")).to_have_count(0)
    assert "Coaches made every move" in client.get(f"/_api/report/{SAVE}-coaches").text
