"""The course, a set of homework, their files and the card for the table."""

import json
import re
from itertools import count

import pytest
from playwright.sync_api import expect

from analyzer.pipeline.homework import open_puzzle
from analyzer.practice.course import SAVE
from analyzer.practice.exercises import exercises_of
from analyzer.rules.moves import as_numbers
from dashboard.board.frames import choices
from tests.dashboard.browsing import choose
from tests.dashboard.drawn import draw
from tests.helpers import rows, sample_id

HOMEWORK = "/homework?player=Bob&habit=missed_save"


class Pupil:
    """The page's clock moves on between their taps, so that none is taken for a double one."""

    def __init__(self, page):
        self.page, self._seconds = page, count(1_800_000_000)

    def tap(self, target):
        expect(target).to_be_visible()
        self.page.clock.set_fixed_time(next(self._seconds))
        target.click()

    def press(self, label):
        self.tap(self.page.get_by_role("button", name=label, exact=True))

    def answer(self, puzzle, move, is_right):
        expect(self.page.get_by_text("What would you do?")).to_be_visible()
        (choice,) = (c for c in choices(puzzle.position) if c["move"] == move)
        self.tap(self.page.locator(f'[data-card="{choice["cards"][0]}"]'))
        self.press(choice["label"])
        verdict = "That is a sound move" if is_right else "Not this time"
        expect(self.page.locator(".verdict")).to_contain_text(verdict)

    def go_on(self):
        self.tap(self.page.get_by_role("button", name=re.compile("Next puzzle|See how it went")))

    def take_the_lesson(self):
        """The first answer is the tempting one."""
        expect(self.page.locator(".idea")).to_contain_text("only one 5")
        expect(self.page.locator("i.critical").first).to_be_visible()
        self.press("Now you try")
        for n, exercise in enumerate(exercises_of(SAVE)[1:5]):
            self.answer(exercise.puzzle(), exercise.idea if n else exercise.tempting, bool(n))
            self.go_on()
        expect(self.page.locator(".ending")).to_contain_text("3 of 4 right")

    def download(self, path):
        with self.page.expect_download() as download:
            self.tap(self.page.get_by_role("link", name="Download, to take home"))
        download.value.save_as(path)
        return path.as_uri()


def test_a_lesson_is_taken_on_a_page_and_from_its_file(still_site, visit, tmp_path):
    pupil = Pupil(visit(f"{still_site}/practice", phone=True))
    pupil.page.get_by_role("link", name="Start Saving a last copy").click()
    pupil.take_the_lesson()
    file = pupil.download(tmp_path / "lesson.html")
    pupil.press("All lessons")
    expect(pupil.page.locator("#course .done")).to_have_text(["✓ 3 of 4"])

    at_home = Pupil(visit(file, phone=True, offline=True))
    at_home.take_the_lesson()
    at_home.press("Try the missed one again")
    exercise = exercises_of(SAVE)[1]
    at_home.answer(exercise.puzzle(), exercise.idea, True)


def test_a_set_of_homework_is_done_without_marks_and_ends(
    graded, db, client, still_site, visit, tmp_path
):
    keys = draw(client, HOMEWORK).one("puzzles-data").props["data"]["keys"]
    puzzles = [open_puzzle(graded, key) for key in keys]
    pupil = Pupil(page := visit(f"{still_site}/practice?player=Bob", phone=True))
    page.locator("#homework li", has_text="Missing a save").get_by_role("link").click()
    expect(page.locator(".small-print")).to_contain_text("Variant: Standard. Conventions:")
    expect(page.locator(".board :is(.chop, .marks i, .belief)")).to_have_count(0)
    expect(page.get_by_label(re.compile("critical|chop|playable"))).to_have_count(0)
    pupil.press("Show the marks")
    expect(page.locator(".board i.critical").first).to_be_visible()
    file = pupil.download(tmp_path / "homework.html")

    pupil.answer(puzzles[0], as_numbers(puzzles[0].made[0]), False)
    expect(page.locator(".verdict")).to_contain_text(re.compile("Better:.*comes back tomorrow"))
    for puzzle in puzzles[1:]:
        pupil.go_on()
        pupil.answer(puzzle, as_numbers(puzzle.better), True)
    pupil.go_on()
    expect(page.locator(".ending")).to_contain_text("4 of 5 right")
    pupil.press("Try the missed one again")
    pupil.answer(puzzles[0], as_numbers(puzzles[0].better), True)
    assert rows("SELECT attempts, solved FROM practice WHERE due IS NOT NULL", db) == [(1, False)]
    pupil.go_on()
    pupil.press("Another set")
    expect(page.locator(".progress li")).to_have_text(list("12345"))

    at_home = Pupil(visit(file, phone=True, offline=True))
    at_home.answer(puzzles[0], as_numbers(puzzles[0].better), True)


def test_a_page_is_sent_none_of_the_pupils_cards_before_the_answer(graded, client):
    (sent,) = draw(client, HOMEWORK).one("puzzles-data").props["data"]["puzzles"]
    own = sent["frame"]["hands"][sent["frame"]["seat"]]
    assert not {key for card in own for key in card} & {"face", "playable", "critical", "trash"}
    assert "verdict" not in json.dumps(sent) and "solution" not in sent


def test_a_review_and_a_players_page_lead_to_the_lesson_and_the_homework(graded, client):
    def links(address, part):
        return [link.props["href"] for link in draw(client, address).one(part).all("Link")]

    assert links(f"/game/{sample_id('missed-save')}", "lesson") == ["/lesson/save"]
    homework, lesson = links("/player?name=Bob", "habit")[-2:]
    assert homework.startswith("/homework?player=Bob&habit=") and lesson.startswith("/lesson/")
    assert draw(client, homework).one("puzzles-data")


@pytest.mark.parametrize(
    ("address", "said"),
    [
        ("/lesson/juggling", "no lesson called “juggling”"),
        ("/homework?habit=guess", "choose a name"),
        ("/homework?player=Bob&habit=luck", "no habit called “luck”"),
        ("/homework?player=Bob", "No puzzle is due today"),
        ("/card?conventions=any", "no such conventions"),
    ],
)
def test_an_address_that_leads_nowhere_says_why(client, address, said):
    assert said in draw(client, address).text


def test_a_file_is_refused_for_too_many_puzzles(client):
    reply = client.get("/_api/take-home?puzzles=a+b+c+d+e+f")
    assert (reply.status_code, reply.text) == (404, "A set has 1 to 5 puzzles.")


def test_the_card_fits_one_page_with_the_fewest_conventions_and_with_the_most(still_site, visit):
    def pages():
        return [page.pdf(format=paper).count(b"/Type /Page\n") for paper in ("A4", "Letter")]

    page = visit(f"{still_site}/card")
    expect(page.locator("article")).to_contain_text("oldest card without a clue")
    expect(page.locator("article")).not_to_contain_text("Finesses")
    assert pages() == [1, 1]
    choose(page, "Conventions", "H-Group level 13")
    expect(page.locator("article")).to_contain_text("Critical bluffs")
    assert pages() == [1, 1]
