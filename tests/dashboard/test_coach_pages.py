import re

import pytest
from playwright.sync_api import expect

from analyzer.pipeline.stored_game import open_game
from analyzer.practice import what_if
from analyzer.review.moves import grade_text
from analyzer.rules.moves import as_numbers
from tests.coaching import let_coaches_play, plant_play_out
from tests.dashboard.browsing import open_tab, unfold_finding
from tests.dashboard.drawn import draw
from tests.helpers import contents, sample_id

SAVE, STRIKEOUT = sample_id("missed-save"), sample_id("strikeout")


def in_address(move):
    return ".".join(map(str, as_numbers(move)))


def told(database, game_id, turn):
    analysis = open_game(database, game_id).analysis
    return grade_text(analysis, analysis.game.turn(turn))


def test_playing_a_move_out_refines_its_one_grade(site, graded, visit):
    page, before = visit(f"{site}/game/{STRIKEOUT}#turn=41"), told(graded, STRIKEOUT, 41)
    expect(page.locator(".grade")).to_contain_text(before)
    page.get_by_role("button", name="Play this move out").click()
    expect(page.locator(".grade")).to_contain_text("played out")
    expect(page.locator(".grade")).to_contain_text(told(graded, STRIKEOUT, 41))
    expect(page.get_by_role("button", name="Play this move out")).to_have_count(0)
    open_tab(page, "Points")
    expect(page.get_by_role("link", name="See their game")).to_be_visible()
    expect(page.locator(".working")).to_have_count(0)
    grades = open_game(graded, STRIKEOUT).analysis.grades.moves
    assert [turn for turn, grade in enumerate(grades, 1) if grade.played_out] == [41]


@pytest.mark.parametrize("phone", [False, True])
def test_a_refined_grade_arrives_without_disturbing_the_reader(graded, missed_save, visit, phone):
    page = visit(f"{missed_save}#turn=20", phone)
    page.get_by_role("button", name="Play this move out").click()
    expect(page.locator(".grade .working")).to_be_visible()
    expect(page.locator("#coach")).to_contain_text("Playing out turn 20")
    finding = unfold_finding(page, 22)
    page.get_by_role("button", name="What if").click()
    expect(page.locator(".picker")).to_be_visible()
    page.locator(".hand.moving .card").first.click()
    page.get_by_role("button", name="green firework").click()
    address, top = page.url, page.locator("#replay").bounding_box()["y"]

    plant_play_out(graded, SAVE, 20)
    let_coaches_play(graded, SAVE)
    expect(finding).to_contain_text("48 deals")
    expect(page.locator("#coach")).to_contain_text("See their game")
    expect(page.locator(".picker button").first).to_contain_text("Play the card")
    expect(page.locator("#firework-2 .story")).to_be_visible()
    expect(finding).to_have_attribute("open", "")
    expect(finding).to_have_attribute("data-current", "")
    now = page.locator("#replay").bounding_box()["y"]
    assert (page.url, now) == (address, pytest.approx(top, abs=2))


def test_a_grade_is_hidden_in_a_seats_view_and_its_better_move_can_be_tried(
    graded, missed_save, visit
):
    page = visit(f"{missed_save}#turn=20&seat=0")
    reveal = page.get_by_role("button", name="Show the comment")
    expect(reveal).to_be_visible()
    expect(page.locator(".grade")).to_have_count(0)
    reveal.click()
    page.locator(".rivals li").first.get_by_role("button", name="Try").click()
    expect(page.locator(".caption")).to_contain_text("What if, from turn 20")
    assert page.url.endswith(f"try={in_address(open_game(graded, SAVE).analysis.grade(20).better)}")


def test_a_hint_gives_its_reason_and_is_played_in_one_click(graded, still_site, visit):
    analysis = open_game(graded, SAVE).analysis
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


def test_the_coaches_game_is_a_review_of_its_own_that_counts_for_nobody(
    graded, db, still_site, visit
):
    before, game = contents(db), let_coaches_play(graded, SAVE)
    page = visit(f"{still_site}/game/{SAVE}")
    expect(page.locator("#coach")).to_contain_text(f"Coaches scored {game.last.score}/25")
    open_tab(page, "Points")
    page.get_by_role("link", name="See their game").click()
    expect(page.locator("h1")).to_have_text("The coaches' game")
    expect(page.locator(".caption")).to_contain_text(f"Turn 1 of {len(game.moves)}: Coach Alice")
    expect(page.locator(".editor, .note-editor:visible, .whose a")).to_have_count(0)
    expect(page.get_by_role("button", name="Play this move out")).to_have_count(0)
    page.get_by_role("button", name="What if…").click()
    page.get_by_role("button", name="Hint from the coach").click()
    page.get_by_role("button", name="Make this move").first.click()
    expect(page).to_have_url(re.compile(r"try=\d"))
    page.get_by_role("link", name="Back to the players' game").click()
    expect(page.locator("h1")).to_have_text("Example: a missed save")
    assert contents(db) == before


def test_a_link_to_a_game_that_coaches_have_not_played_leads_to_its_deal(graded, client):
    page = draw(client, f"/game/{SAVE}-coaches")
    assert page.one("Link").props["href"] == f"/game/{SAVE}"
    assert "there is no game" in draw(client, "/game/nothing-coaches").text.lower()


def test_the_report_holds_what_is_kept_and_waits_for_nothing(graded, client, visit, tmp_path):
    plant_play_out(graded, SAVE, 20)
    game = let_coaches_play(graded, SAVE)
    path = tmp_path / "report.html"
    path.write_bytes(client.get(f"/_api/report/{SAVE}").data)
    page = visit(f"{path.as_uri()}#turn=20")
    expect(page.locator(".grade")).to_contain_text(told(graded, SAVE, 20))
    expect(page.locator("#coach")).to_contain_text(f"Coaches scored {game.last.score}/25")
    expect(page.locator(".working, #coach a, .grade button")).to_have_count(0)
    assert "Coaches made every move" in client.get(f"/_api/report/{SAVE}-coaches").text
