"""For each player of a game, one thing that went well and one to work on."""

from typing import NamedTuple

from analyzer.findings.clues import GOOD_SAVE
from analyzer.findings.families import KINDS
from analyzer.findings.model import Habit, Pattern
from analyzer.review.analysis import Analysis
from analyzer.review.lesson import costliest_habit, fine_moves, habit_behind, of_kind, teachable
from analyzer.rules.moves import ClueMove, PlayMove
from analyzer.words.phrases import count, several, times


class Feedback(NamedTuple):
    text: str
    turn: int | None = None  # an example
    tip: str = ""


def went_well(analysis: Analysis, seat: int) -> Feedback:
    praised = [finding for finding in fine_moves(analysis) if finding.player == seat]
    # A good save is the commonest praise, so it is told only if there is no other.
    for kind in sorted(KINDS.values(), key=lambda kind: kind is GOOD_SAVE):
        if kind.went_well and (found := of_kind(praised, kind)):
            return Feedback(kind.went_well(Pattern(analysis, found)), found[0].turn)
    game = analysis.game
    own = [turn for turn in game.turns if turn.seat == seat]
    tried = [turn for turn in own if isinstance(turn.move, PlayMove)]
    fitted = sum(turn.stacked for turn in tried)
    stacked = {turn.card for turn in game.turns if turn.stacked}
    clues = [t for t in own if isinstance(t.move, ClueMove) and stacked & set(t.after.pointed)]
    if fitted and fitted == len(tried):
        return Feedback(f"Played {several(fitted, 'card')} with no misplay")
    if clues and len(clues) >= fitted:
        return Feedback(f"Gave {several(len(clues), 'clue')} on cards that went on to score")
    if fitted:
        return Feedback(f"Added {several(fitted, 'card')} to the fireworks")
    if own and not any(turn.max_score_fall for turn in own):
        return Feedback("Threw away no critical card")
    return Feedback(f"Too little to tell from {count(len(own), 'turn')}")


def to_work_on(analysis: Analysis, seat: int) -> Feedback:
    """Their costliest habit or, failing that, the commonest remark on their moves."""
    if mistakes := costliest_habit(analysis, (f for f in teachable(analysis) if seat in f.fault)):
        worst = mistakes[0]
        number = sum(mistake.reason is worst.reason for mistake in mistakes)
        own = [turn for turn in worst.blamed_turns if analysis.game.turn(turn).seat == seat]
        return _repeated(habit_behind(analysis, worst), number, own[-1])
    unsound = [f for f in analysis.findings if f.player == seat and not analysis.is_sound(f.turn)]
    remarks = max((of_kind(unsound, kind) for kind in KINDS.values() if kind.habit), key=len)
    if remarks:
        kind = remarks[0].kind
        return _repeated(Habit(kind.habit, kind.tip), len(remarks), remarks[0].turn)
    return Feedback(
        "Nothing found to improve" if analysis.is_judged else "These rules are not judged"
    )


def _repeated(found: Habit, number: int, turn: int) -> Feedback:
    return Feedback(
        found.name if number == 1 else f"{found.name}, {times(number)}", turn, found.tip
    )
