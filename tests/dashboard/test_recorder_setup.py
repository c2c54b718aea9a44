"""Starting a recording, and changing its setup later."""

import pytest
from playwright.sync_api import expect

from analyzer.pipeline.recordings import open_recording
from tests.dashboard.phone import DISCARD, PLAY, RED, TEXTS
from tests.dashboard.recorder_fixtures import *  # noqa: F403
from tests.helpers import rows

pytestmark = pytest.mark.slow


def test_return_goes_to_the_next_player_and_empty_numbers_are_the_usual_ones(phone_at, still_site):
    phone = phone_at(f"{still_site}/record")
    page = phone.page
    page.get_by_text("House rules").tap()
    page.get_by_label("Clue tokens").fill("")
    page.get_by_label("Fuses").fill(" ")
    page.get_by_label("Player 1").focus()
    for name in "Ann", "Bo", "Cy":
        page.keyboard.type(name)
        page.keyboard.press("Enter")
    expect(page.get_by_label("Player 4")).to_be_focused()
    page.get_by_role("button", name="Start recording").tap()
    expect(page.locator(".hand[data-seat] bdi")).to_have_text(["Ann", "Bo", "Cy"])
    expect(page.locator(".meter.tokens b")).to_have_text("8/8")
    expect(page.locator(".meter.fuses b")).to_have_text("3/3")


def test_the_setup_is_changed_during_and_after_a_game_and_the_entries_stay(
    phone, stored, services, recording, db
):
    page = phone.page
    phone.enter(RED)
    phone.enter(PLAY)
    phone.press("Change the setup")
    page.get_by_label("Player 3").fill("Cy")
    page.get_by_label("Clue tokens").fill("6")
    page.locator("[data-key=boxed]").select_option("Sixth Suit")
    phone.press("Keep the setup")
    phone.expect_heading("Turn 3: Cy")
    expect(page.locator(".rules")).to_have_text("Variant: Sixth Suit. House rules: 6 clue tokens.")
    assert stored() == (RED, PLAY)
    phone.press("Undo")
    phone.enter(DISCARD)
    phone.expect_entries(*TEXTS)
    phone.expect_status()
    assert open_recording(services.database, recording).log.variant == "Standard"
    phone.choose("We stopped here")
    phone.choose("Open the review")

    page.get_by_role("link", name="Correct it, or name cards").tap()
    phone.press("Change the setup")
    page.get_by_label("Fuses").fill("1")
    page.get_by_label("Who starts").select_option(label="Bo")
    expect(page.get_by_label("The moves so far were made in this order")).to_be_checked()
    phone.press("Keep the setup")
    expect(page.locator(".entries li").last).to_have_text("1 Bo clued Ann red at slot 1")
    phone.press("Save to the review")
    expect(page.locator("#review-facts")).to_contain_text("1 fuse")
    assert rows("SELECT player, plays, clues FROM seats ORDER BY seat", db) == [
        ("Ann", 1, 0),
        ("Bo", 0, 1),
    ]


def test_a_named_card_is_shown_in_the_slot_that_it_moves_to(phone, services, recording):
    phone.enter(RED)
    phone.choose("We stopped here")
    phone.card("Bo", 1)
    phone.choose("R2")
    phone.choose("Done")
    phone.choose("Play on")
    phone.enter(DISCARD.model_copy(update={"player": "Bo"}))
    faces = phone.page.locator(".hand[data-seat='1'] .face")
    expect(faces).to_have_text(["?", "R2", "?", "?", "?"])
    phone.choose("We stopped here")
    phone.card("Bo", 2)
    phone.choose("R3")
    phone.choose("Y1")
    expect(faces).to_have_text(["?", "R3", "Y1", "?", "?"])
    phone.expect_status()
    hands = open_recording(services.database, recording).log.final_hands
    assert hands == {"Bo": ("?", "R3", "Y1", "?", "?")}
