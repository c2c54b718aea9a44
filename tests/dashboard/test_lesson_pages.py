"""A review's first screen, its walk-through and its workspace."""

import re

import pytest
from playwright.sync_api import expect

from analyzer import api
from dashboard import api as pages
from tests.dashboard.browsing import open_tab
from tests.helpers import sample_id, sample_log, story_log, wait_for

FIVE_HANDS = ("R5 Y3 G3 B3", "Y5 R3 G4 B4", "G5 R4 Y4 W4", "B5 W3 R2 Y2", "W5 G2 B2 R1")


def opened(visit, address, phone):
    page = visit(address, phone)
    if not phone:
        page.set_viewport_size({"width": 1280, "height": 800})
    return page


@pytest.mark.parametrize("phone", [False, True])
def test_the_first_screen_tells_the_game_and_opens_the_move_that_killed_a_firework(
    missed_save, visit, phone
):
    page = opened(visit, missed_save, phone)
    expect(page.locator("#sky .rocket")).to_contain_text(["Red 5/5", "Yellow 5/5", "Green 1/5"])
    expect(page.locator(".headline")).to_contain_text("green 2")
    expect(page.locator(".player", has_text="Bob")).to_contain_text("Missing a save · turn 20")
    expect(page.locator("#remedy")).to_contain_text("turn 20, Bob could have said 'green' to Alice")
    for part in ("#sky", "#lesson", "#feedback"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.locator("#sky").get_by_text("Turn 22: Alice, unwarned, discarded the 2").click()
    expect(page.locator(".card.lit")).to_have_accessible_name(re.compile("green 2"))
    expect(page.locator(".card.lit")).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("Critical card discarded blind.")).to_be_in_viewport()


def test_a_firework_that_ran_out_of_time_opens_the_end_and_says_where_its_card_was(
    samples, still_site, visit
):
    page = visit(f"{still_site}/game/{sample_id('out-of-time')}")
    page.locator("#sky").get_by_text("Time ran out").click()
    expect(page.locator(".caption")).to_contain_text("The end")
    expect(page.locator(".comment")).to_contain_text(re.compile(r"to play\. \w+ held the \w+ 5\."))
    expect(page.locator(".comment")).to_contain_text("time was lost on turn 48")


@pytest.mark.parametrize("where", ["page", "report on a phone"])
def test_the_walk_through_asks_before_it_reveals(missed_save, visit, tmp_path, where):
    if where == "page":
        page = visit(missed_save)
    else:
        report = tmp_path / "report.html"
        report.write_text(pages.report(api.review(sample_log("missed-save"))), "utf-8")
        page = visit(report.as_uri(), phone=True, offline=True)
    moments, card = page.locator(".moments li > span").all_text_contents, page.locator(".comment")
    page.get_by_text("Walk through").click()
    number = moments().index("Turn 20: Bob left the last green 2 unsaved")
    for _ in range(2 * number):
        page.keyboard.press("ArrowRight")
    expect(card).to_contain_text("You are Bob. What would you do?")
    expect(page.locator(".hand.own .face")).to_have_text(["?"] * 5)
    expect(page.locator(".caption")).to_have_text("Turn 20 of 56: Bob is to move.")
    expect(page.locator(".lit, .suggested, .links, .move:visible")).to_have_count(0)
    expect(card).not_to_contain_text("green 2")

    page.get_by_role("button", name=re.compile("Cathy, slot 1")).click()
    page.get_by_role("button", name="Say '3' to Cathy").click()
    expect(page.locator(".answer")).to_contain_text("Not this time. You said '3' to Cathy")
    page.keyboard.press("ArrowLeft")
    page.get_by_role("button", name=re.compile("Alice, slot .*on chop")).click()
    page.get_by_role("button", name="Say 'green' to Alice").click()
    expect(page.locator(".answer")).to_contain_text("✓ Sound.")
    expect(card).to_contain_text(re.compile("What happened.*Why.*Better. .*Bob could have said"))
    expect(page.locator(".suggested", has_text="G2")).to_be_in_viewport()
    expect(page.locator(".suggestion")).to_have_text("better: say green")
    expect(page.locator(".card.back")).to_have_count(0)

    for _ in range(2 * len(moments())):
        page.keyboard.press("ArrowRight")
    expect(card).to_contain_text("The last green 2 went unsaved")
    page.keyboard.press("Escape")
    expect(page.locator("#tabs")).to_be_visible()


@pytest.mark.parametrize("phone", [False, True])
def test_the_list_the_curve_and_the_board_follow_one_turn(missed_save, visit, phone):
    page = opened(visit, f"{missed_save}#turn=50", phone)
    current = page.locator(".move[aria-current]")
    if phone:
        open_tab(page, "Moves")
    expect(current).to_be_in_viewport()
    page.locator(".move", has_text="blunder").click()
    expect(page.locator(".caption")).to_contain_text("Turn 20 of")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    expect(current).to_have_text("22Alice discarded G2the chop↓ lost")
    expect(current).to_be_in_viewport()
    for hand in page.locator(".hand").all():
        expect(hand).to_be_in_viewport(ratio=0.9)
    expect(page.locator(".move:has([data-mark=fine]) .gist").first).to_contain_text("save: ")
    open_tab(page, "Points")
    expect(page.locator(".curve .shapelayer path")).to_be_attached()
    plot = page.locator(".js-plotly-plot")
    wait_for(lambda: plot.evaluate("plot => plot.layout.shapes[0].x0") == 22)


def test_in_a_seats_view_the_list_gives_no_card_away(missed_save, visit):
    page = visit(f"{missed_save}#turn=20&seat=0")
    expect(page.locator(".move").nth(21)).to_have_text("22Alice …")
    expect(page.locator(".mark, .suggested")).to_have_count(0)
    expect(page.locator(".move", has_text=re.compile(r"^\d+Bob")).locator(".gist")).to_have_text(
        [""] * 19
    )


def test_a_run_of_findings_of_one_kind_is_one_line_until_it_is_opened(graded, still_site, visit):
    page = visit(f"{still_site}/game/{sample_id('wasted')}")
    open_tab(page, "Findings")
    group = page.locator("#mistakes-wasted_clue")
    expect(group.locator("> summary")).to_contain_text(f"× {group.locator('.finding').count()}")
    expect(group.locator(".finding:visible")).to_have_count(0)
    group.locator("> summary").click()
    last = group.locator(".finding").last
    expect(last.get_by_text("It cost a clue token")).to_be_hidden()
    last.locator("> summary").click()
    expect(last.get_by_text("It cost a clue token")).to_be_visible()
    expect(page.locator(".caption")).to_contain_text(f"Turn {last.get_attribute('data-turn')} of")


@pytest.mark.parametrize("phone", [False, True])
def test_with_five_players_a_what_ifs_answer_and_its_undo_stay_in_sight(
    db, still_site, visit, phone
):
    (game_id,) = api.load(
        story_log(*FIVE_HANDS, moves="c Emily 1; d B4"), db=db, grades=False
    ).game_ids
    page = opened(visit, f"{still_site}/game/{game_id}#turn=2&try=", phone)
    page.get_by_role("button", name="Bob, slot 4").click()
    expect(page.get_by_role("button", name="Discard the card")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Discard the card").click()
    expect(page.locator(".caption")).to_contain_text("Max score 25 → 24")
    for part in (".caption", "text=Undo", ".picker", ".hand >> nth=-1"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.9)


def test_a_review_leads_to_its_tags_to_other_teams_and_to_a_seat_at_the_table(
    missed_save, db, visit
):
    api.load(
        sample_log("missed-save"), sample_log("same-deal"), db=db, tags="club night", grades=False
    )
    page = visit(f"{missed_save}#turn=20")
    expect(page.get_by_role("link", name="club night")).to_be_attached()
    open_tab(page, "Points")
    expect(page.locator("#same-deal")).to_contain_text("Donald, Emily and Frank24/25not graded yet")
    open_tab(page, "This turn")
    page.get_by_role("button", name="Play on as Bob").click()
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator("#play")).to_have_attribute("data-turn", "20")
    expect(page.locator("#play .now")).to_contain_text("Your turn")
