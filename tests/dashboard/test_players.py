from playwright.sync_api import expect

from analyzer.store import edits
from tests.dashboard.browsing import choose
from tests.helpers import GRADED_SAMPLES, sample_id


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
    expect(page.locator("#review-facts")).to_contain_text("2 Jan 2026")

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
