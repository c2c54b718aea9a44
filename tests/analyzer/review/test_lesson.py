import pytest

from analyzer import api
from analyzer.replay.game import replay
from analyzer.review.feedback import to_work_on, went_well
from analyzer.review.lesson import fine_moves, key_moments, lesson, moment_text
from schemas import Coached
from tests.analyzer.reviews import clue, made_up, ungraded, worse
from tests.helpers import BASIC, invoke, sample, sample_log, story

FIVES = ("R1 Y3 G3 B3 W3", "R5 Y5 G5 B4 W4")
# Alice clues Bob's 4s and plays on, while three 5s go from his chop.
UNSAVED = "c Bob 4; d R5; d R1; d Y5; d Y3; d G5"


def reviewed(*hands, **details):
    return ungraded(story(*hands, **details), BASIC)


def moments(analysis):
    return [(f.deciding_turn, moment_text(analysis, f)) for f in key_moments(analysis)]


@pytest.fixture
def unsaved():
    return reviewed(*FIVES, moves=UNSAVED, discard_at_max_clues=True)


def test_the_lesson_is_the_habit_that_cost_most_told_once(unsaved):
    assert lesson(unsaved).text == "Three 5s went unsaved, which cost 3 points."
    assert "next player's chop" in lesson(unsaved).tip
    assert moments(unsaved) == [
        (1, "Alice left the only red 5 unsaved"),
        (3, "Alice left the only yellow 5 unsaved"),
        (5, "Alice left the only green 5 unsaved"),
    ]


def test_the_one_at_fault_has_it_to_work_on_and_not_the_one_who_discarded(unsaved):
    alice, bob = (to_work_on(unsaved, seat) for seat in (0, 1))
    assert (alice.text, alice.turn) == ("Missing a save, three times", 1)
    assert bob.text == "Nothing found to improve"


def test_one_lost_card_outweighs_many_mistakes_that_cost_nothing():
    analysis = reviewed(*FIVES, moves="c Bob 4; c Alice 3; c Bob 4; c Alice 3; c Bob 4; d Y5")
    assert sum(finding.kind.name == "wasted_clue" for finding in analysis.counted()) > 1
    assert lesson(analysis).text == (
        "The only yellow 5 was discarded though it was not the chop, which cost 1 point."
    )


@pytest.mark.parametrize(
    ("said", "how"), [("5", "after being clued"), ("4", "though sure to be critical")]
)
def test_with_open_hands_only_a_card_that_was_clued_is_told_as_clued(said, how):
    analysis = reviewed(*FIVES, moves=f"c Bob {said}; d R5", open_hands=True)
    assert lesson(analysis).text == f"The only red 5 was discarded {how}, which cost 1 point."


def test_a_dismissed_mistake_teaches_nothing(unsaved):
    rest = unsaved.with_dismissed(frozenset({(2, "blind_critical_discard")}))
    assert lesson(rest).text == "Two 5s went unsaved, which cost 2 points."
    assert [turn for turn, _ in moments(rest)] == [3, 5]


def test_a_move_that_the_coach_would_have_made_is_no_habit():
    game = story(*FIVES, moves="c Bob 4; d R5")
    faulted, coachs = (
        made_up(game, {1: worse(1, clue(game, "5"), is_by_the_book=is_so)})
        for is_so in (False, True)
    )
    assert lesson(faulted).text == "The only red 5 went unsaved, which cost an estimated 1 point."
    assert lesson(coachs) == ("The game stopped with 25 points unplayed.", "")
    assert to_work_on(coachs, 0).text == "Nothing found to improve"


def test_with_coaches_the_persons_own_moves_are_the_key_moments():
    log = sample_log("perfect")
    for seat, name in enumerate(log.players):
        coached = Coached(players=tuple(other for other in log.players if other != name))
        analysis = ungraded(replay(log.model_copy(update={"coached": coached})), BASIC)
        savers = {finding.player for finding in fine_moves(analysis)}
        assert (seat in [finding.player for finding in key_moments(analysis)]) == (seat in savers)
    assert len(savers) > 1


def test_a_strikeout_is_part_of_the_lesson():
    assert lesson(reviewed(*FIVES, moves="p Y3; p B4; p G3")).text == (
        "Three cards were played without knowing that they would fit, and the game ended in a "
        "strikeout at 0 points."
    )


def test_a_perfect_game_shows_what_went_well():
    analysis = api.review(sample_log("perfect"), hindsight=True, grades=False)._analysis
    assert lesson(analysis).text.startswith("A perfect show.")
    assert any(" saved the " in text for _, text in moments(analysis))
    seats = range(analysis.game.setup.seats)
    assert all("Too little" not in went_well(analysis, seat).text for seat in seats)


def test_a_game_without_a_move_has_a_lesson_too():
    analysis = reviewed(*FIVES)
    assert (lesson(analysis).text, moments(analysis)) == (
        "The game stopped with 25 points unplayed.",
        [],
    )


def test_the_terminal_begins_with_the_same_first_screen():
    screen = "\n".join(
        invoke("review", sample("missed-save"), "--no-grades").stdout.splitlines()[:32]
    )
    for part in (
        "--- * ---",
        "green  1/5  Turn 22: Alice, unwarned, discarded the 2.",
        "The last green 2 went unsaved, which cost 4 points.",
        "Turn 20  Bob left the last green 2 unsaved",
        "> Missing a save (turn 20)",
    ):
        assert part in screen


def test_the_terminal_tells_a_run_of_wasted_clues_once_unless_asked():
    short = invoke("review", sample("wasted"), "--no-grades").stdout
    assert short.count("Wasted clue") == 1 and "more of this kind" in short
    assert (
        invoke("review", sample("wasted"), "--no-grades", "--remarks").stdout.count("Wasted clue")
        > 2
    )
