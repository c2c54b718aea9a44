"""A seat's view gives no card away, and a review needs no mouse."""

import re
from itertools import pairwise

from playwright.sync_api import expect

from analyzer.store import edits
from tests.dashboard.browsing import open_tab
from tests.helpers import sample_id

SAVE = sample_id("missed-save")
# All that can be read, heard or pointed at.
READABLE = """() => [document.title, document.body.innerText, ...[...document.querySelectorAll("*")]
    .filter(node => node.checkVisibility({visibilityProperty: true}))
    .flatMap(node => [node.title, node.ariaLabel, node.dataset.tip, node.dataset.copy, node.value])
].join(" ")"""


def readable_beside_the_board(page):
    """The board has the discard pile's twin of the card, and what the card could be."""
    board = page.locator(".board")
    board.evaluate("board => board.hidden = true")
    text = page.evaluate(READABLE)
    board.evaluate("board => board.hidden = false")
    return text


def test_no_part_of_a_seats_view_tells_of_its_cards(graded, missed_save, visit):
    """On turn 22 Alice is about to discard the last green 2."""
    edits.set_note(graded, SAVE, 22, "It is the last green 2")
    edits.set_note(graded, SAVE, 57, "Good game")
    page = visit(f"{missed_save}#turn=22")
    telling = ("last green 2", "discarded the 2", "Green 1/5", "Expected score", "hindsight")
    expect(page.locator(".curve .xtick").first).to_be_visible()
    open_tab(page, "Findings")
    expect(page.locator("#notes li").last).to_have_text("The end: Good game")
    assert [words for words in telling if words not in page.evaluate(READABLE)] == []

    page.get_by_role("button", name="Alice", exact=True).click()
    expect(page.locator("#cover")).to_contain_text("You are in Alice's seat")
    expect(page.locator("#tabs button:visible")).to_have_text(["This turn"])
    expect(page.locator(".meter.best, button.pile, .odds:visible, .could:visible")).to_have_count(0)
    assert [words for words in telling if words in readable_beside_the_board(page)] == []

    page.set_viewport_size({"width": 1280, "height": 800})
    page.get_by_label("Show pace").check()
    odds = page.locator(".odds")
    expect(odds.first).to_be_visible()
    boxes = [each.bounding_box() for each in odds.all()]
    assert all(left["x"] + left["width"] + 4 < right["x"] for left, right in pairwise(boxes))
    assert odds.evaluate_all("all => all.every(box => box.scrollWidth <= box.clientWidth)")

    page.get_by_role("button", name="What if").click()
    page.get_by_role("button", name="Alice, slot 1").click()
    page.get_by_role("button", name="Discard the card").click()
    expect(page.locator(".caption")).to_contain_text("Max score stays 25")
    assert not re.search("hindsight|last green 2", readable_beside_the_board(page), re.IGNORECASE)
    page.get_by_role("button", name="Show all hands").click()
    expect(page.locator("#lesson")).to_be_visible()


def test_the_walk_through_and_the_board_need_no_mouse(missed_save, visit):
    page = visit(missed_save)
    focused, press = page.locator(":focus"), page.keyboard.press
    page.get_by_text("Walk through").press("Enter")
    expect(focused).to_have_accessible_name(re.compile("Alice, slot 1"))
    expect(page.locator("#lesson")).to_be_hidden()
    press("Tab")
    press("ArrowDown")
    expect(focused).to_have_accessible_name(re.compile("Bob, slot 2"))
    expect(page.locator(".caption")).to_be_in_viewport()
    press("Enter")
    expect(page.locator(".picker button").first).to_be_focused()
    press("Enter")
    expect(page.locator(".answer")).to_be_visible()
    expect(focused).to_have_text("Next ›")

    press("Escape")
    expect(page.locator("#workspace :focus")).to_be_visible()
    page.get_by_role("slider").click()
    press("Home")
    press("]")
    press("ArrowRight")
    expect(page.locator(".caption")).to_contain_text("Turn 5 of")
    page.locator(".rivals").get_by_role("button", name="Try").first.press("Enter")
    expect(page.locator(".caption")).to_contain_text("What if, from turn 5")
    expect(page.locator("#workspace :focus")).to_be_visible()
    press("Escape")
    page.get_by_role("slider").focus()
    page.evaluate("location.hash = 'turn=22&line=0'")
    expect(page.get_by_text("not what happened")).to_be_visible()
    expect(page.get_by_role("slider")).to_be_focused()
    press("Escape")
    expect(page.locator(".caption")).to_contain_text("Turn 22 of")
