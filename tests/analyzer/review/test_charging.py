"""Whose fault a loss is, and how it is told, given made-up grades."""

import pytest

from analyzer.coach.candidate import Candidate, Flaw, Purpose
from analyzer.findings.costly_moves import MoveReason
from analyzer.grading.grades import Comparison, Grade, Grades
from analyzer.hindsight.solver import hindsight
from analyzer.output.terminal import render
from analyzer.replay.game import replay
from analyzer.replay.scoring import outcome
from analyzer.review.account import account, entry_line
from analyzer.review.analysis import Options, analyse
from analyzer.review.explanation import explain
from analyzer.review.lesson import lesson
from analyzer.review.stories import fates, holdup
from analyzer.review.summary import ending_text
from analyzer.rules.legality import legal_moves
from analyzer.rules.moves import ClueMove, DiscardMove
from benchmarks.generator import game_log
from tests.analyzer.reviews import clue, made_up, ungraded, worse
from tests.claims.review import Audit
from tests.helpers import BASIC, NEWEST_CHOP, sample_log, story

# Cards 5 to 9 are Bob's, oldest first.
ALICE, BOB = "R1 R2 R3 R4 G1", "B5 Y2 Y3 Y4 W2"


def told(analysis):
    """Each loss and mistake, once its words are found to be true."""
    assert Audit(analysis).untrue == []
    found = (finding for finding in analysis.findings if not finding.is_remark)
    return [(f.turn, f.reason.name, f.blamed_turns, f.cost) for f in found]


def last_text(analysis):
    return explain(analysis, [f for f in analysis.findings if not f.is_remark][-1]).text


@pytest.mark.parametrize(
    ("answer", "cost"), [("d B5", 1), ("c Alice 1", 0)], ids=["lost", "not lost"]
)
def test_a_lost_card_bears_its_cause_out_though_the_prospects_rose(answer, cost):
    game = story(ALICE, BOB, moves=f"c Bob 4; {answer}")
    analysis = made_up(game, {1: worse(0.5, clue(game, "5"))}, expected=[20, 21, 22])
    assert (analysis.grade(1).cost, analysis.grade(1).mark) == (cost, ("excused", "mistake")[cost])


@pytest.mark.parametrize(("card", "cost"), [("R2", 0.5), ("R1", 0)])
def test_so_does_a_misplay(card, cost):
    game = story(ALICE, BOB, moves=f"p {card}")
    analysis = made_up(game, {1: worse(0.5, clue(game, "5"))}, expected=[20, 21])
    assert analysis.grade(1).cost == cost


@pytest.mark.parametrize(
    ("flaw", "moves", "cost"),
    [
        (Flaw.MISREAD, "c Bob blue; c Alice 1", 0),  # it keeps the 5
        (Flaw.MISREAD, "c Bob blue; p W2", 1),
        (Flaw.MISREAD, "c Bob 4; c Alice 1", 1),
        (Flaw.NO_USE, "c Bob blue; c Alice 1", 1),
    ],
)
def test_a_clue_that_coaches_would_misread_is_excused_if_it_did_its_work(flaw, moves, cost):
    game = story(ALICE, BOB, moves=moves)
    analysis = made_up(game, {1: worse(1, clue(game, "5"), flaw)}, expected=[23, 22, 22])
    assert analysis.grade(1).cost == cost


@pytest.mark.parametrize(("answer", "cost"), [("d W2", 0), ("c Alice 1", 1)])
def test_a_blind_play_answers_such_a_clue_and_a_play_that_was_clued_since_does_not(answer, cost):
    game = story(ALICE, BOB, moves=f"c Bob 4; {answer}; p R1", draws="W4 W4")
    analysis = made_up(
        game, {1: worse(1, clue(game, "5"), Flaw.MISREAD)}, expected=[23, 22, 22, 22]
    )
    assert analysis.grade(1).cost == cost


@pytest.mark.parametrize(("flaw", "cause"), [(Flaw.FALSE_SIGNAL, (3,)), (Flaw.NOT_CHOP, ())])
def test_a_misplay_goes_back_to_the_false_signal_just_before_it(flaw, cause):
    game = story(ALICE, BOB, moves="c Bob 4; c Alice 1; d R3; p W2", draws="W4 W4")
    analysis = made_up(game, {3: worse(1, clue(game, "5"), flaw)}, expected=[22] * 5)
    (misplay,) = (finding for finding in analysis.findings if finding.kind.name == "misplay")
    assert misplay.blamed_turns == cause


@pytest.mark.parametrize(("about", "cause"), [(5, (1,)), (None, ())])
def test_a_lost_card_goes_back_to_an_earlier_move_that_left_it_in_danger(about, cause):
    game = story(ALICE, BOB, moves="c Bob 4; c Alice 1; p R1; d B5", draws="W4")
    save = worse(1, clue(game, "5"), purpose=Purpose.SAVE if about else Purpose.NONE, card=about)
    analysis = made_up(game, {1: save}, expected=[22] * 5)
    assert ungraded(game).findings[-1].blamed_turns == (3,)
    assert analysis.findings[-1].blamed_turns == cause
    assert (analysis.findings[-1].reason.name, analysis.grade(1).cost) == (
        ("passed_save", 1) if cause else ("excused", 0)
    )
    goes_back = "The loss goes back to turn 1, when Alice said '4' to Bob."
    assert (goes_back in last_text(analysis)) == bool(cause)
    assert Audit(analysis).untrue == []


@pytest.mark.parametrize("about", [9, None])
def test_a_misplay_goes_back_to_the_clue_that_invited_it(about):
    game = story(ALICE, "B5 Y1 Y3 Y4 Y2", moves="c Bob yellow; p Y2")
    analysis = made_up(game, {1: worse(1, clue(game, "1"), Flaw.MISREAD, card=about)})
    assert told(analysis) == [(2, "confusing_clue", (1,), 1)]
    assert ("Bob would take the yellow 2 for another" in last_text(analysis)) == (about == 9)


@pytest.mark.parametrize(
    ("bobs", "under", "is_moved"),
    [
        ("Y4 B5 Y3 Y2 W2", BASIC, True),
        ("B5 Y4 Y3 Y2 W2", BASIC, False),
        ("W2 Y2 Y3 B5 Y4", NEWEST_CHOP, True),
        ("Y4 W4 G4 B4 B5", NEWEST_CHOP, False),
    ],
)
def test_a_clue_that_moves_the_chop_onto_a_critical_card_is_told_so(
    monkeypatch, bobs, under, is_moved
):
    game, five = story(ALICE, bobs, moves="c Bob 4"), 5 + bobs.split().index("B5")
    left = Candidate(game.moves[0], flaw=Flaw.LEAVES_CHOP, cards=(five,))
    monkeypatch.setattr("analyzer.grading.choice.flaw_of", lambda *_: left)
    choice, save = ungraded(game, under).choice(1), clue(game, "5")
    why = Comparison(choice.flaw(game.moves[0], save), choice.purpose(save))
    analysis = analyse(game, Options(under), grades=Grades(23, (Grade(1, why, False, 22),)))
    assert told(analysis) == [(1, "exposed_chop" if is_moved else "passed_save", (1,), 1)]
    assert ("It moves Bob's chop onto the only blue 5." in last_text(analysis)) == is_moved


def test_a_faulted_move_that_no_detector_describes_is_a_finding_of_its_own():
    game = story(ALICE, BOB, moves="c Bob 4")
    analysis = made_up(game, {1: worse(1, clue(game, "5"))}, expected=[23, 22])
    assert ungraded(game).counted() == []
    assert [(f.kind.name, f.reason.name, f.fault) for f in analysis.counted()] == [
        ("costly_move", "weak_clue", (0,))
    ]


def test_a_move_that_two_findings_blame_is_counted_once_and_told_at_its_whole_cost():
    hands = ("R1 R2 R3 R4", "B5 W3 W4 G4", "G3 B3 B4 G2", "Y3 Y4 W2 Y2")
    game = story(*hands, moves="c Donald yellow; d B5; c Donald yellow; p Y2", draws="G4 G3")
    losses = {1: worse(1, clue(game, "5")), 3: worse(0.5, clue(game, "1", to=0))}
    analysis = made_up(game, losses, expected=[20] * 5)
    assert told(analysis) == [
        (2, "missed_save", (1,), 1),
        (4, "misleading_clue", (1, 3), 0.5),
    ]
    assert "on turn 3 cost 1½ points, with ½ point of that counted here." in last_text(analysis)


def test_the_lesson_words_a_habit_so_that_it_fits_each_of_its_moves():
    game = story(ALICE, "Y4 B5 Y3 Y2 W2", moves="c Bob 4; c Alice 1; p R1", draws="W4")
    exposing = worse(1, clue(game, "5"), Flaw.LEAVES_CHOP, card=6)

    def moved(move, expected):
        grade = exposing(move, expected)
        return grade._replace(why=grade.why._replace(made=grade.why.made._replace(cards=(6, 5))))

    alone, with_a_play = (
        lesson(made_up(game, losses, expected=[23, 22, 22, 21])).text
        for losses in ({1: moved}, {1: moved, 3: exposing})
    )
    assert alone.startswith("A critical card was left in danger by a clue, which cost")
    assert with_a_play.startswith("Two saves were passed up, which cost")


def test_a_clued_card_that_its_holder_threw_away_is_that_habit_whatever_the_grades_reason():
    game = story(ALICE, "B5 B2 B3 B4 B4", moves="c Bob blue; d B5", clue_tokens=1)
    analysis = made_up(game, {2: worse(1, DiscardMove(9))})
    assert isinstance(analysis.counted()[0].reason, MoveReason)
    assert lesson(analysis).text.startswith("The only blue 5 was discarded after being clued")


@pytest.mark.parametrize(("cut", "cause"), [(1, "luck"), (10, "left")])
def test_points_are_left_unplayed_only_if_the_game_could_have_gone_on(cut, cause):
    """A log may stop once nothing more can be scored."""
    whole = next(
        game
        for game in (replay(game_log(seed, slips=0.03)) for seed in range(20))
        if game.last.score < game.last.max_score
        if outcome(game.branch(len(game.turns), [])) == "nothing_left"
    )
    game = whole.branch(len(whole.turns) + 1 - cut, [])
    assert [entry.cause for entry in account(made_up(game, {}))] == [cause]
    assert account(ungraded(game))[-1].cause == {"luck": "time"}.get(cause, cause)
    assert ending_text(game).startswith("The deck ran out") == (cause == "luck")
    assert Audit(ungraded(game)).untrue == []


@pytest.mark.parametrize(
    ("loss", "is_by_the_book", "said"),
    [
        (0.2, False, "By estimate, though, the move of turn 1 gave up too little to count as a"),
        (
            0.9,
            True,
            "The coach's own rules find no fault with the move of turn 1, so nobody is blamed.",
        ),
        (0.9, False, "This game's lost points are not charged to the move of turn 1."),
    ],
)
def test_a_loss_that_the_grades_excuse_says_why(loss, is_by_the_book, said):
    game = story(ALICE, BOB, moves="c Bob 4; d B5")
    losses = {1: worse(loss, clue(game, "5"), is_by_the_book=is_by_the_book)}
    analysis = made_up(game, losses, expected=[25, 25, 25])
    assert told(analysis) == [(2, "excused", (), 0)]
    assert said in last_text(analysis)


@pytest.fixture(scope="module")
def out_of_time():
    """Donald discards at pace zero on turn 48."""
    game = replay(sample_log("out-of-time"))
    return game, hindsight(game.positions, 10)


@pytest.mark.parametrize(("loss", "reason", "cost"), [(0.5, "pace_zero", 1), (0.1, "excused", 0)])
def test_lost_time_is_a_fault_only_if_the_grade_says_so(out_of_time, loss, reason, cost):
    game, curve = out_of_time
    better = next(m for m in legal_moves(game.turn(48).before) if isinstance(m, ClueMove))
    expected = [game.last.score] * len(game.positions)
    analysis = made_up(game, {48: worse(loss, better)}, expected, curve=curve)
    assert (48, reason, (48,) * cost, cost) in told(analysis)
    (entry,) = account(analysis)
    assert entry_line(analysis, entry).endswith("(fault: Donald)" if cost else "with these")


@pytest.mark.parametrize("rounds", [1, 2])
def test_a_card_that_had_long_been_on_chop_is_told_so(rounds):
    waiting = ["c Bob 4; c Alice 1", "c Bob 3; c Alice 2"][:rounds]
    analysis = ungraded(story(ALICE, BOB, moves="; ".join([*waiting, "c Bob 2; d B5"])))
    long = "The card had been Bob's oldest unclued card since turn 1."
    assert (long in last_text(analysis)) == (rounds == 2)
    assert Audit(analysis).untrue == []


def waiting(rounds):
    return "; c Bob 4; c Alice 4" * rounds


@pytest.mark.parametrize(("rounds", "held_up"), [(4, (0, 3, 11)), (3, None)])
def test_a_clued_card_that_waited_four_rounds_held_its_firework_up(rounds, held_up):
    game = story(ALICE, BOB, moves=f"c Bob 4; c Alice 1{waiting(rounds)}; p R1", clue_tokens=12)
    assert holdup(game, fates(game)[0]) == held_up


@pytest.mark.parametrize(("rounds", "held_up"), [(4, (0, 1, 11)), (2, None)])
def test_so_did_the_discard_of_a_card_whose_twin_came_late(rounds, held_up):
    moves = f"d R1; c Alice 4{waiting(rounds)}; d R2"
    details = {"draws": "W4 R1", "clue_tokens": 12, "discard_at_max_clues": True}
    game = story(ALICE, BOB, moves=moves, **details)
    assert holdup(game, fates(game)[0]) == held_up


@pytest.mark.parametrize(("slips", "is_folded"), [(6, True), (5, False)])
def test_the_terminal_folds_three_or_more_smaller_slips(slips, is_folded):
    moves = "c Bob 5; c Alice 1; c Bob 2; c Alice 2; c Bob 3; c Alice 3"
    game = story(ALICE, BOB, moves=moves)
    losses = {n: worse(0.5, clue(game, "4", to=n % 2)) for n in range(1, slips + 1)}
    expected = [24 - n / 2 for n in range(7)]
    short, full = (
        render(made_up(game, losses, expected, remarks=remarks), 200) for remarks in (False, True)
    )
    folded = "3 smaller slips (Bob: turns 4 and 6; Alice: turn 5). Add --remarks to read them."
    assert (folded in short, "-1.5  3 smaller slips" in short) == (is_folded, is_folded)
    assert [text.count("By estimate, this move") for text in (short, full)] == [
        3 if is_folded else slips,
        slips,
    ]
