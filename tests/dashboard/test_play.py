"""Playing with coaches, in a browser."""

import re
from dataclasses import replace
from itertools import count

import pytest
from playwright.sync_api import expect

from analyzer import api
from analyzer.pipeline import practice_games
from analyzer.practice.first_game import Topic
from analyzer.rules.moves import PlayMove
from analyzer.store.database import Database
from tests.dashboard.browsing import choose
from tests.dashboard.drawn import draw
from tests.helpers import H_GROUP, as_recorded, rows, sample_log, story, story_log
from tests.practice_games import seated, whole_game

# Sam's hand comes first. Each hand is oldest card first.
HANDS = ("G3 B4 W3 Y4 B3", "Y3 B2 W4 G4 R1")


class Person:
    """The page's clock stands still, and moves on between their taps."""

    def __init__(self, page):
        self.page, self._seconds = page, count(1_800_000_000)
        self.now, self.log = page.locator("#play .now"), page.locator("#play .log li")

    def tap(self, target, times=1):
        expect(target).to_be_visible()
        expect(self.page.locator("#play[aria-busy=true]")).to_have_count(0)
        self.page.clock.set_fixed_time(next(self._seconds))
        target.click(click_count=times)

    def press(self, label, times=1):
        self.tap(self.now.get_by_role("button", name=label), times)

    def pick(self, player, slot):
        self.tap(self.page.locator(f"button[aria-label^='{player}, slot {slot}:']"))

    def expect_turn(self, number):
        expect(self.page.locator("#play")).to_have_attribute("data-turn", str(number))


@pytest.fixture
def sit(services, still_site, visit):
    def open_game(practice, **options):
        playing_id = practice_games.start_practice(services.database, practice)
        return Person(visit(f"{still_site}/play/{playing_id}", **options))

    return open_game


def after_a_guess():
    return seated(story(*HANDS)).after(PlayMove(0)).after_coach()


def kept(services):
    (game,) = practice_games.unfinished_practice(services.database)
    return game.practice


def test_a_game_is_started_from_the_menu_then_resumed_and_dropped(services, still_site, visit):
    page = visit(still_site, phone=True)
    page.set_viewport_size({"width": 360, "height": 740})
    page.locator("#menu").get_by_role("link", name="Play", exact=True).click()
    expect(page.get_by_label("My first game")).to_be_checked()
    assert len({link.bounding_box()["y"] for link in page.locator("#menu a").all()}) == 1
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator(".toast")).to_contain_text("Enter your name")
    page.get_by_label("Your name").fill("<b>Sam</b>")
    choose(page, "Players", "You and 3 coaches")
    choose(page, "Variant", "Black Powder: the expansion")
    choose(page, "Conventions", "H-Group level 2")
    choose(page, "Your seat", "Move third")
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator(".rule")).to_contain_text("so 30 is perfect")
    assert page.locator(".toast").count() == 0  # at once, and not when it times out
    expect(page.locator(".own bdi")).to_have_text("<b>Sam</b>")
    assert (kept(services).game.setup.seats, kept(services).conventions.level) == (4, 2)
    assert kept(services).seat == 2

    page.locator("#menu").get_by_role("link", name="Play", exact=True).click()
    expect(page.locator("#in-progress")).to_contain_text("Black Powder, H-Group level 2. Turn 1")
    expect(page.get_by_label("Your name")).to_have_value("<b>Sam</b>")
    page.get_by_role("link", name="Resume").click()
    expect(page.locator(".rule")).to_be_visible()
    page.go_back()
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Drop").click()
    expect(page.locator("#in-progress")).to_be_empty()
    assert practice_games.unfinished_practice(services.database) == []


def test_a_first_game_gives_one_rule_at_a_time_and_each_once(sit):
    sam = sit(seated(story("Y3 B2 W4 G4 B3", "G3 B4 W3 Y4 R1"), 1, topics=Topic), phone=True)
    expect(sam.now).to_contain_text("Build the fireworks together")
    sam.press("Got it", times=2)
    expect(sam.now).to_contain_text("You cannot see your own cards")
    sam.page.reload()
    expect(sam.now).to_contain_text("You cannot see your own cards")
    sam.expect_turn(1)  # the coach waits for the reader
    sam.press("Got it")
    expect(sam.now).to_contain_text("That was a clue")
    sam.press("Skip the rules")
    expect(sam.now).to_contain_text(re.compile(r"Your slot 1 .* play it\.Your turn"))
    expect(sam.page.locator(".own .belief")).to_have_text(["play"])


def test_teaching_mode_warns_hints_and_waits_at_each_explanation(sit, services):
    sam = sit(seated(story("G3 B4 W3 Y4 B3", "Y3 B2 W4 G4 R3", "Y3 Y2 W4 G1 R1", fuses=2)))
    sam.pick("Sam", 2)
    sam.press("Play slot 2", times=2)
    expect(sam.now).to_contain_text(re.compile(r"Are you sure\?.*playing it is a guess"))
    sam.page.set_viewport_size({"width": 390, "height": 560})
    own, dock = (sam.page.locator(f"#play .{part}").bounding_box() for part in ("own", "dock"))
    assert own["y"] + own["height"] <= dock["y"]
    sam.press("Think again")
    sam.press("Hint")
    expect(sam.now).to_contain_text("Say '1' to Coach Cathy, getting two cards for one clue")
    assert kept(services).turn == 1
    sam.press("Choose myself")
    sam.press("Play slot 2")
    sam.press("Do it anyway")
    expect(sam.log.first).to_contain_text("You tried the yellow 4. It did not fit")
    expect(sam.now).to_contain_text("It is a play clue: it asks Coach Cathy to play the")
    sam.expect_turn(3)
    sam.press("Next: Coach Cathy")
    expect(sam.log.last).to_contain_text(re.compile("Coach Cathy (played|said)"))


def test_a_move_is_graded_and_taken_back(sit, services):
    sam = sit(after_a_guess(), phone=True)
    sam.press("Grade my last move")
    expect(sam.now).to_contain_text(
        re.compile(r"slot 5, which gave up an estimated [\d.]+ points?")
    )
    sam.page.once("dialog", lambda dialog: dialog.accept())
    sam.press("Take it back")
    sam.expect_turn(1)
    expect(sam.page.locator(".meter.fuses b")).to_have_text("3/3")
    expect(sam.now.get_by_role("button")).to_have_text(["Hint"])
    assert kept(services).take_backs == 1


def test_without_teaching_coaches_move_one_after_another_and_nothing_is_asked(sit):
    sam = sit(seated(story(*HANDS, "Y3 Y2 W4 G1 R1"), teaching=False))
    sam.pick("Sam", 1)
    expect(sam.now.get_by_role("button")).to_have_text(["Play slot 1"])
    sam.page.evaluate("""() => {
        const play = document.getElementById("play");
        window.shown = new Set();
        new MutationObserver(() => shown.add(play.dataset.turn)).observe(play, {attributes: true});
    }""")
    sam.press("Play slot 1")
    sam.expect_turn(4)
    assert sam.page.evaluate("[...shown]") == ["1", "2", "3", "4"]
    expect(sam.log).to_have_count(3)
    expect(sam.page.locator("#play :is(.callout, .belief)")).to_have_count(0)


def test_a_stale_tab_makes_no_move_and_a_restart_loses_nothing(db, serve, visit):
    playing_id = practice_games.start_practice(Database(db), seated(story(*HANDS), teaching=False))
    server = serve("serve", "--db", db)
    first, second = (Person(visit(f"{server.url}/play/{playing_id}")) for _ in range(2))
    second.pick("Sam", 1)
    first.pick("Coach Bob", 1)
    first.press("Say 'red'", times=2)
    first.expect_turn(3)
    second.press("Play slot 1")
    expect(second.page.locator(".toast")).to_contain_text("was behind")
    moves = [re.compile("You said 'red' to Coach Bob"), re.compile("Coach Bob played the red 1")]
    expect(second.log).to_have_text(moves)
    server.stop()
    first.page.goto(f"{serve('serve', '--db', db).url}/play/{playing_id}")
    expect(first.log).to_have_text(moves)


def test_the_traffic_is_the_same_whatever_the_own_cards_and_the_deck(
    services, still_site, visit, monkeypatch
):
    monkeypatch.setattr(practice_games.secrets, "token_hex", lambda _: "same")

    sam, responses = Person(visit("data:,")), []
    sam.page.on("response", lambda response: responses.append(response))

    def traffic(own, draws):
        responses.clear()
        practice_games.start_practice(services.database, seated(story(own, HANDS[1], draws=draws)))
        sam.page.goto(f"{still_site}/play/same")
        sam.pick("Sam", 1)
        sam.press("Play slot 1")
        sam.press("Hint")
        sam.press("Say ")
        expect(sam.log.last).to_contain_text("Coach Bob played the red 1")
        practice_games.drop_practice(services.database, "same")
        kinds = ("document", "fetch", "xhr")
        bodies = (r.text() for r in responses if r.request.resource_type in kinds)
        return sorted(re.sub(r'"end_id":\s*"[^"]*"', "", body) for body in bodies)  # Dash's token

    sent = traffic(HANDS[0], "G2 Y1 W1")
    assert sent == traffic("G2 B4 R3 W2 R4", "G2 B5 R5")
    assert sum('"hands"' in text for text in sent) == 3
    assert not any(re.search(r'"seed"|"[RYGBW][1-5]"', text) for text in sent)


def test_the_end_is_shown_and_then_the_review_opens(sit, db):
    sam = sit(seated(story(*HANDS, moves="c Bob red; p R1", fuses=1), teaching=False))
    sam.pick("Sam", 1)
    sam.press("Play slot 1")
    expect(sam.now).to_contain_text(re.compile("1 of 25.*The last fuse burnt.*review opens in"))
    address, ((game_id,),) = sam.page.url, rows("SELECT game_id FROM games", db)
    sam.page.clock.run_for(10_000)
    expect(sam.page).to_have_url(re.compile(f"/game/{game_id}"))
    expect(sam.page.locator("h1")).to_contain_text("Played on from turn 3")
    sam.page.goto(address)
    expect(sam.now.get_by_role("button")).to_have_text(["Open the review", "Play again"])


def test_a_first_game_leads_into_the_course(sit):
    sam = sit(replace(seated(story(*HANDS, fuses=1)).after(PlayMove(0)), is_first_game=True))
    expect(sam.now).to_contain_text("A short course")
    expect(sam.now).not_to_contain_text("review opens in")
    sam.press("Start the course")
    expect(sam.page.locator("h1")).to_have_text("Lesson 1: A play clue")


def test_a_seat_of_a_reviewed_game_is_taken_only_on_start(services, db, still_site, visit):
    (game_id,) = api.load(
        sample_log("missed-save"), db=db, conventions="h-group", grades=False
    ).game_ids
    page = visit(f"{still_site}/play?from={game_id}&turn=20&seat=1")
    expect(page.locator(".lobby")).to_contain_text("Take Bob's seat just before turn 20")
    assert practice_games.unfinished_practice(services.database) == []
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator("#play .now")).to_contain_text("Your turn")
    practice = kept(services)
    assert (practice.seat, practice.turn, practice.conventions) == (1, 20, H_GROUP)
    assert practice.game.setup.players[:2] == ("Coach Alice", "Bob")


@pytest.mark.parametrize(
    ("log", "place", "words", "can_start"),
    [
        (as_recorded(sample_log("strikeout"), True), "turn=3&seat=0", "dealt at random", True),
        (story_log(*HANDS, card_cycle=True), "turn=1&seat=0", "do not know this game's", False),
        (story_log(*HANDS, fuses=1, moves="p G3"), "turn=2&seat=0", "game is over", False),
        (story_log(*HANDS), "turn=x&seat=0", "needs a turn and a seat", False),
    ],
)
@pytest.mark.slow
def test_playing_on_says_what_stands_in_its_way(client, db, log, place, words, can_start):
    (game_id,) = api.load(log, db=db, hindsight_seconds=None, grades=False).game_ids
    page = draw(client, f"/play?from={game_id}&{place}")
    assert words in page.text
    assert bool(page.all("start-playing")) == can_start


def test_five_hands_and_the_moves_are_in_sight_together(sit):
    late = next(state for state in whole_game(5, slips=0)[35:] if state.is_own_turn)
    sam = sit(late.knowing(list(Topic)))
    sam.press("Hint")
    expect(sam.now).to_contain_text("A hint")
    for width, height in ((1280, 800), (390, 844)):
        sam.page.set_viewport_size({"width": width, "height": height})
        board, dock = (sam.page.locator(f"#play .{n}").bounding_box() for n in ("board", "dock"))
        assert sam.page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, width]
        assert max(box["y"] + box["height"] for box in (board, dock)) <= height
        assert dock["x"] >= board["x"] + board["width"] or dock["y"] >= board["y"] + board["height"]
