"""The browser test that always runs: one game, from its file to its last move."""

import pytest
from playwright.sync_api import expect

from analyzer.replay.game import replay
from analyzer.words.phrases import told
from tests.helpers import sample, sample_log


@pytest.mark.quick
def test_a_game_is_uploaded_reviewed_and_stepped_through_to_its_end(serve, db, visit):
    page = visit(serve("serve", "--db", db).url)
    page.set_input_files("input[type=file]", sample("missed-save"))
    expect(page.locator("h1")).to_have_text("Example: a missed save")
    expect(page.locator("#account")).to_contain_text("Alice discarded the green 2 fault: Bob")

    turns = replay(sample_log("missed-save")).turns
    page.keyboard.press("Home")
    for turn in turns:
        caption = f"Turn {turn.number} of {len(turns)}: {told(turn)}"
        expect(page.locator(".caption")).to_contain_text(caption)
        page.keyboard.press("ArrowRight")
    expect(page.locator(".caption")).to_contain_text("The end")
    expect(page.locator(".pile .dead")).to_have_count(1)
