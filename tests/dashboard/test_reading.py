"""Beliefs, meanings and the choice of a profile, on the pages."""

import re

import pytest
from playwright.sync_api import expect

from analyzer import api
from analyzer.pipeline.stored_game import open_game
from dashboard.board.replay_data import replay_data
from tests.analyzer.conventions.read_stories import FOURS
from tests.dashboard.browsing import choose
from tests.dashboard.drawn import draw
from tests.helpers import story_log

HANDS = (FOURS, "Y3 G3 B3 W3 R1", "Y4 G4 B4 R2 W4")
FINESSE = story_log(*HANDS, moves="c Cathy red; p R1; p R2")


def load(log, db, **options):
    (game_id,) = api.load(log, db=db, **options).game_ids
    return game_id


@pytest.fixture
def finesse(db, still_site):
    return f"{still_site}/game/{load(FINESSE, db)}"


def arrow_ends(page):
    """The cards at the arrow's tail and head."""
    return page.locator(".links path").evaluate("""path => {
        const origin = path.ownerSVGElement.getBoundingClientRect();
        return [0, path.getTotalLength()].map(length => {
            const { x, y } = path.getPointAtLength(length);
            return [...document.querySelectorAll("[data-card]")].find(card => {
                const box = card.getBoundingClientRect();
                return Math.abs(box.left + box.width / 2 - origin.left - x) < 2
                    && Math.abs(box.top + box.height / 2 - origin.top - y) < box.height / 2 + 2;
            })?.querySelector(".face").textContent;
        });
    }""")


@pytest.mark.parametrize("phone", [False, True])
def test_a_finesse_is_told_and_drawn_from_the_clued_card_to_the_one_it_asks_for(
    finesse, visit, phone
):
    page = visit(finesse, phone=phone)
    expect(page.locator(".meaning")).to_contain_text(
        "is a finesse: it asks Bob to play the red 1 blind from slot 1"
    )
    expect(page.locator(".card", has_text="R1").locator(".asked")).to_have_text("finesse")
    assert arrow_ends(page) == ["R2", "R1"]
    page.keyboard.press("ArrowRight")
    expect(page.locator(".links")).to_have_count(0)
    expect(page.locator(".callout.good")).to_contain_text("Well read")


def test_a_seat_shows_its_beliefs_beside_the_proof_and_nobody_elses(finesse, visit):
    page = visit(f"{finesse}#turn=2&seat=1")
    page.get_by_label("Show pace").check()
    newest = page.locator(".hand.own .held").first
    expect(newest.locator(".belief")).to_have_text("play R1turn 1")
    expect(newest.locator(".could i[style]")).to_have_text(["1"])
    assert newest.locator(".could .doubted").count() > 15
    expect(newest.get_by_role("button")).to_have_accessible_name(
        re.compile(r"the red 1, to play now \(finessed on turn 1\)")
    )
    expect(page.locator(".hand:not(.own) .belief")).to_have_count(0)


def test_a_meaning_names_no_face_down_card_until_asked(finesse, visit):
    page = visit(f"{finesse}#turn=1&seat=1")
    expect(page.locator(".spoiler")).to_be_visible()
    expect(page.locator(".meaning, .links, .asked")).to_have_count(0)
    page.get_by_role("button", name="Show the comment").click()
    expect(page.locator(".meaning")).to_contain_text("red 1")
    page.get_by_role("button", name="Alice", exact=True).click()
    expect(page.locator(".hand.own .who")).to_contain_text("Alice")
    expect(page.locator(".meaning")).to_contain_text("red 1")


def test_the_report_draws_it_too(finesse, visit, tmp_path):
    page = visit(finesse)
    with page.expect_download() as download:
        page.get_by_text("Download report").click()
    download.value.save_as(tmp_path / "report.html")
    report = visit((tmp_path / "report.html").as_uri())
    expect(report.locator("#review-facts")).to_contain_text("Clues read as h-group")
    assert arrow_ends(report) == ["R2", "R1"]


def test_a_profile_is_chosen_for_one_game_or_for_all(finesse, still_site, services, db, visit):
    def choose_for_the_game(profile):
        page.goto(finesse)
        page.get_by_text("Change conventions").click()
        choose(page, "Read clues as", profile)
        page.get_by_role("button", name="Apply").click()

    page = visit(finesse)
    title = page.locator("#review-facts")
    expect(title).to_contain_text("Clues read as h-group, level 1, chosen from the moves.")
    choose_for_the_game("Basic")
    expect(title).to_contain_text("Clues read as basic.")
    expect(page.locator(".links")).to_have_count(0)

    page.goto(f"{still_site}/settings")
    choose(page, "Read clues as", "H-Group")
    choose(page, "H-Group level", "3")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".toast")).to_contain_text("Saved")
    page.goto(finesse)
    expect(title).to_contain_text("Clues read as basic.")
    choose_for_the_game("As in Settings")
    expect(title).to_contain_text("Clues read as h-group, level 3.")


@pytest.mark.parametrize("log", [FINESSE, story_log(*HANDS, moves="p R4")])
def test_a_graded_game_opens_under_the_conventions_that_were_chosen_for_it(log, services, db):
    stored = open_game(services.database, load(log, db))
    afresh = stored.inputs._replace(chosen=None).analyse(stored.analysis.game)
    assert stored.inputs.chosen == stored.analysis.conventions == afresh.conventions
    assert stored.analysis.findings == afresh.findings


def test_a_players_page_praises_signals_and_answers(client, db):
    load(FINESSE, db)
    assert "another card played too, once" in draw(client, "/player?name=Alice").text
    assert "Worked out from a teammate's clue" in draw(client, "/player?name=Bob").text
    assert "Worked out" not in draw(client, "/player?name=Cathy").one("strengths").text


@pytest.mark.parametrize(
    ("profile", "habit"),
    [("basic", "Playing on a guess"), ("h-group", "Playing a card that no clue had asked for")],
)
def test_a_habit_follows_the_profile(client, db, profile, habit):
    load(story_log(*HANDS, moves="p R4", fuses=1), db, conventions=profile)
    assert habit in draw(client, "/player?name=Alice").one("habit").text


def test_a_moved_chop_is_marked_with_the_card_that_takes_its_place():
    moves = "c Cathy 5; c Cathy 5; d Y4; c Bob 5"
    log = story_log(FOURS, "Y3 R5 G3 B3 W3", "W5 Y4 G4 B4 W4", moves=moves)
    frames = replay_data(api.review(log, conventions="h-group")._analysis, {}, {}, False)["frames"]
    *_, next_to_go, _five, moved = frames[4]["hands"][1]
    assert (moved["belief"]["label"], next_to_go["newChop"]) == ("moved", True)
