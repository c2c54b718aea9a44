import json
import re

from playwright.sync_api import expect

from analyzer.store import edits
from tests.dashboard.browsing import choose
from tests.helpers import GRADED_SAMPLES, sample_id


def test_a_puzzle_hides_the_cards_judges_the_answer_and_is_remembered(graded, still_site, visit):
    with graded.write() as con:  # one puzzle is left for Bob
        con.execute(
            "UPDATE faults SET puzzle = game_id = ? AND move_turn = 20", [sample_id("missed-save")]
        )
    page = visit(f"{still_site}/practice", phone=True)
    with page.expect_response(
        lambda reply: "player=Bob" in (reply.request.post_data or "")
    ) as drawn:
        page.get_by_role("link", name="Bob").click()
    expect(page.locator("h2")).to_have_text("You are Bob, on turn 20. What would you do?")
    stores = {}
    json.loads(
        drawn.value.text(),
        object_hook=lambda part: stores.setdefault(part.get("id"), part) and part,
    )
    sent = stores["practice-data"]["data"]
    assert {key for card in sent["frame"]["hands"][1] for key in card} <= {
        "id",
        "touched",
        "chop",
        "yes",
        "no",
        "could",
        "odds",
    }

    page.get_by_role("button", name="Cathy, slot 1").click()
    page.get_by_role("button", name="Say '3' to Cathy").click()
    expect(page.locator(".verdict")).to_contain_text("Not this time")
    expect(page.locator(".verdict")).to_contain_text("Say 'green' to Alice")
    with page.expect_response(re.compile("_dash-update-component")):
        page.get_by_role("button", name="Next puzzle").click()
    page.reload()
    page.get_by_role("button", name=re.compile("Alice, slot .*on chop")).click()
    page.get_by_role("button", name="Say 'green' to Alice").click()
    expect(page.locator(".verdict")).to_contain_text("That is a sound move")
    page.get_by_role("button", name="Next puzzle").click()
    expect(page.get_by_text("Nothing left to practise")).to_be_visible()
    page.reload()
    expect(page.get_by_text("1 of 1 puzzle solved")).to_be_visible()


def test_a_players_page_counts_by_fault_and_links_to_examples(graded, still_site, visit):
    edits.set_details(graded, sample_id("missed-save"), ["Alice", "Rob", "Cathy"], None)
    page = visit(f"{still_site}/players")
    page.get_by_role("link", name="Rob").click()
    expect(page.locator("#habit")).to_contain_text("Missing a save")
    expect(page.locator("#improvement")).to_contain_text("Too few games to tell")
    page.goto(f"{page.url}&seats=2")
    expect(page.get_by_text("No game of this player matches")).to_be_visible()
    page.go_back()
    page.get_by_role("link", name="Turn 20").click()
    expect(page.locator(".caption")).to_contain_text("Turn 20 of")
    expect(page.locator(".hand.own .who")).to_contain_text("Rob")


def test_renaming_dating_merging_and_removing(missed_save, still_site, visit):
    page = visit(missed_save)
    page.get_by_text("Edit names and date").click()
    page.get_by_label("Player 2").fill("Robert")
    page.get_by_label("Date played").fill("2026-01-02")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#mistakes [data-turn='22'] .tag")).to_have_text("fault: Robert")
    expect(page.locator("#review-facts")).to_contain_text("2026-01-02")

    page.goto(f"{still_site}/players")
    expect(page.locator(".xtick").first).to_be_visible()
    choose(page, "Count", "Robert")
    page.get_by_label("as", exact=True).fill("Alice")
    page.get_by_role("button", name="Merge").click()
    expect(page.get_by_role("alert")).to_contain_text("played in the same game")
    page.get_by_label("as", exact=True).fill("Bob")
    page.get_by_role("button", name="Merge").click()
    expect(page.get_by_role("link", name="Robert")).to_have_count(0)
    page.get_by_role("button", name="Separate").click()
    expect(page.get_by_role("link", name="Robert")).to_be_visible()

    page.goto(missed_save)
    page.get_by_text("Edit names and date").click()
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Remove this game").click()
    expect(page.get_by_role("heading", name=f"{len(GRADED_SAMPLES) - 1} games")).to_be_visible()
