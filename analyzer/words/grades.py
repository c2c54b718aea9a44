"""A move's grade in sentences."""

from typing import NamedTuple, assert_never

from analyzer.coach.candidate import Flaw
from analyzer.findings.analysis import Analysis
from analyzer.findings.model import Finding, Kind, MoveReason
from analyzer.grading.coverage import Ungraded
from analyzer.grading.grades import Grade, Grades, Mark
from analyzer.rules.turn import Turn
from analyzer.words.advice import with_purpose
from analyzer.words.flaws import backfire, flaw_text
from analyzer.words.phrases import chose, count, joined, listed, mover, told

NOTHING_BETTER = "No move was found that is clearly better."


class MoveWords(NamedTuple):
    happened: str  # follows a noun, as in "two saves were passed up"
    noun: str
    habit: str
    tip: str


MOVE_WORDS = {
    MoveReason.UNSURE_PLAY: MoveWords(
        "played on a guess",
        "card",
        "Playing on a guess",
        "If you are not sure that a card fits, discard your chop or give a clue instead.",
    ),
    MoveReason.CONFUSING_CLUE: MoveWords(
        "apt to mislead",
        "clue",
        "Giving a clue that can mislead",
        "Look at every card that a clue touches, and ask what their holder will do next.",
    ),
    MoveReason.WRONG_DISCARD: MoveWords(
        "too risky",
        "discard",
        "Risking the wrong card",
        "Discard known trash first, and then your chop. Keep any card that may be a last copy.",
    ),
    MoveReason.PASSED_PLAY: MoveWords(
        "passed up",
        "good play",
        "Leaving a play waiting",
        "Look at your own clued cards first. A card that waits holds up its whole firework.",
    ),
    MoveReason.PASSED_SAVE: MoveWords(
        "passed up",
        "save",
        "Missing a save",
        "Start each turn by looking at your teammates' chops. Clue a card that you cannot spare.",
    ),
    MoveReason.EXPOSED_CHOP: MoveWords(
        "left in danger by a clue",
        "critical card",
        "Moving a teammate's chop onto a critical card",
        "Before you clue someone's chop, look at the card that will become their chop next.",
    ),
    MoveReason.PASSED_FIX: MoveWords(
        "passed up",
        "warning clue",
        "Leaving a teammate about to misplay",
        "If a teammate is about to play a card that does not fit, tell them more about it first.",
    ),
    MoveReason.PASSED_PLAY_CLUE: MoveWords(
        "passed up",
        "good play clue",
        "Missing a good play clue",
        "Look through every hand for playable cards, and pick the clue that gets the most played.",
    ),
    MoveReason.UNTIMELY_DISCARD: MoveWords(
        "made when a clue was better",
        "discard",
        "Discarding when a clue was better",
        "A discard uses up the deck. When turns are short, or your chop is in doubt, give a clue.",
    ),
    MoveReason.WEAK_CLUE: MoveWords(
        "worth less than another move",
        "clue",
        "Giving a clue that does too little",
        "A clue should get a card played or save one. If it does neither, keep the token.",
    ),
    MoveReason.UNTIMELY_PLAY: MoveWords(
        "made when another move was better",
        "play",
        "Playing too soon",
        "A play can wait a round. First check whether a teammate needs a clue or a token from you.",
    ),
}


def grade_text(analysis: Analysis, turn: Turn) -> str:
    """Empty without grades."""
    grade = analysis.grade(turn.number)
    if grade is None:
        return ""
    if grade.better is None:
        return joined(NOTHING_BETTER, _played_out(grade))
    if grade.mark is Mark.SOUND:
        other = f"{mover(turn)} could have {chose(turn.before, grade.better)} instead."
        return joined("That was sound.", other, _played_out(grade))
    return joined(
        against(analysis, turn),
        better_text(analysis, turn),
        "" if grade.cost else "None of this game's lost points are charged to it.",
    )


def _played_out(grade: Grade) -> str:
    deals = grade.played_out.deals if grade.played_out else 0
    return f"That estimate is from {deals} deals that coaches played out." if deals else ""


def against(analysis: Analysis, turn: Turn) -> str:
    """What was wrong with the move, if that can be put in words."""
    grade = analysis.grade(turn.number)
    assert grade and grade.why
    made = grade.why.made
    return "" if made.flaw is Flaw.OUTDONE else flaw_text(turn.before, made)


def left_in_danger(analysis: Analysis, loss: Finding) -> str:
    """Of the earlier move that led to a lost card."""
    cause, grade = analysis.game.turn(loss.deciding_turn), analysis.grade(loss.deciding_turn)
    assert grade and grade.why
    is_about_it = loss.kind is Kind.MISPLAY or grade.why.made.card == loss.card
    return joined(
        f"The loss goes back to turn {cause.number}, when {told(cause)}",
        against(analysis, cause) if is_about_it else "A clue could have saved the card then.",
    )


def why_excused(analysis: Analysis, suspected: Finding) -> str:
    """Of the last move that the rules blame."""
    grade = analysis.grade(suspected.deciding_turn)
    assert grade is not None
    move = f"the move of turn {suspected.deciding_turn}"
    if grade.is_sound:
        return f"By estimate, though, {move} gave up too little to count as a mistake."
    if grade.is_coachs:
        return f"The coach would have made {move} too, so nobody is blamed."
    return f"This game's lost points are not charged to {move}."


def better_text(analysis: Analysis, turn: Turn) -> str:
    """Only a grade knows of a better move, so without grades this is empty."""
    grade = analysis.grade(turn.number)
    if grade is None or grade.why is None:
        return grade_text(analysis, turn)
    better = with_purpose(turn.before, grade.why.better)
    worth = count(max(1, int(10 * grade.loss + 0.5)) / 10, "point")
    return joined(
        f"On turn {turn.number}, {mover(turn)} could have {better}.",
        f"From that seat it is worth an estimated {worth} more.",
        _played_out(grade),
        backfire(turn, grade.why.better.move),
    )


def charge_text(analysis: Analysis, finding: Finding) -> str:
    if not finding.cost:
        return ""
    turns = map(analysis.game.turn, finding.blamed_turns)
    cost = sum(grade.cost for grade in map(analysis.grade, finding.blamed_turns) if grade)
    share = "" if cost == finding.cost else f", with {finding.cost:g} of that counted here"
    moves = listed(f"{mover(turn)}'s move on turn {turn.number}" for turn in turns)
    moves = "this move" if finding.blamed_turns == (finding.turn,) else moves
    return f"By estimate, {moves} cost {count(cost, 'point')}{share}."


def accuracy_text(analysis: Analysis, grades: Grades) -> str:
    rated = [
        f"{name} {accuracy:.0f}"
        for seat, name in enumerate(analysis.game.setup.players)
        if (accuracy := grades.accuracy(analysis.game, seat)) is not None
    ]
    return f"Accuracy out of 100: {listed(rated)}." if rated else ""


def ungraded_text(why: Ungraded) -> str:
    match why:
        case Ungraded.UNKNOWN_RULES:
            cause = "does not know these rules"
        case Ungraded.VARIANT:
            cause = "has not been shown to play this variant well"
        case _:
            assert_never(why)
    return (
        f"The moves are not graded, because the coach {cause}. Nobody is named for anything that "
        "depends on conventions."
    )
