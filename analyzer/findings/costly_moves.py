"""What only the grades find: a move that was worth less than another, and how it fell short."""

from dataclasses import dataclass

from analyzer.coach.candidate import Flaw, Purpose
from analyzer.findings.clues import wasted_clues
from analyzer.findings.discards import went_unsaved
from analyzer.findings.lost_time import TEMPO_LOSS, bad_draw, discarded_late
from analyzer.findings.misplays import MISPLAY, passed_up_plays, played_unsure, were_misled
from analyzer.findings.model import Case, Kind, Pattern, Reason, Role, Words
from analyzer.grading.choice import moves_chop
from analyzer.grading.grades import Comparison, Grade
from analyzer.rules.moves import ClueMove, DiscardMove, PlayMove
from analyzer.rules.turn import Turn
from analyzer.words.advice import flaw_text
from analyzer.words.phrases import did, joined, mover, several, told

_RISKS_A_CARD = (Flaw.KNOWN_CRITICAL, Flaw.PROTECTED, Flaw.NOT_CHOP, Flaw.DOUBLE_DISCARD)
MISREAD_FLAWS = (Flaw.MISREAD, Flaw.NO_MEANING, Flaw.INVITES_MISPLAY)
CONFUSING_FLAWS = (*MISREAD_FLAWS, Flaw.BAD_TOUCH)
_SAVES = (Purpose.SAVE, Purpose.KEEP_CLUE, Purpose.CHOP_MOVE, Purpose.SCREAM)


def why_worse(turn: Turn, why: Comparison) -> Reason:
    (made, better), move = why, turn.move
    if isinstance(move, PlayMove) and made.purpose is Purpose.FAIR_TRY:
        return UNSURE_PLAY
    if isinstance(move, ClueMove) and made.flaw in CONFUSING_FLAWS:
        return CONFUSING_CLUE
    if isinstance(move, DiscardMove) and made.flaw in _RISKS_A_CARD:
        return WRONG_DISCARD
    if moves_chop(made):
        return EXPOSED_CHOP
    if made.flaw is Flaw.LEAVES_CHOP:
        return PASSED_SAVE
    if made.flaw is Flaw.LEAVES_MISPLAY:
        return PASSED_FIX
    if isinstance(better.move, PlayMove):
        return PASSED_PLAY
    if better.purpose in _SAVES:
        return PASSED_SAVE
    if better.purpose is Purpose.FIX:
        return PASSED_FIX
    if better.purpose in (Purpose.PLAY_CLUE, Purpose.SEVERAL_PLAYS):
        return PASSED_PLAY_CLUE
    if isinstance(move, DiscardMove):
        return UNTIMELY_DISCARD if isinstance(better.move, ClueMove) else WRONG_DISCARD
    return WEAK_CLUE if isinstance(move, ClueMove) else UNTIMELY_PLAY


def against(turn: Turn, grade: Grade) -> str:
    """What was wrong with the move, if that can be put in words.

    A move that is named for what it passed up says so first, unless its flaw is just that.
    """
    assert grade.why
    made = grade.why.made
    if made.flaw is Flaw.OUTDONE:
        return ""
    both_play = isinstance(turn.move, PlayMove) and isinstance(grade.better, PlayMove)
    is_told = both_play or made.flaw in (Flaw.LEAVES_CHOP, Flaw.LEAVES_MISPLAY)
    passed_up = "" if is_told else _PASSED_UP.get(why_worse(turn, grade.why), "")
    return joined(passed_up, flaw_text(turn.before, made))


def _why(case: Case) -> str:
    finding, cause, grade = case.finding, case.deciding, case.evidence.grade(case.deciding.number)
    assert grade and grade.why
    if cause.number == finding.turn:
        return joined(against(cause, grade), bad_draw(case) if finding.kind is TEMPO_LOSS else "")
    is_about_it = finding.kind is MISPLAY or grade.why.made.card == finding.card
    return joined(
        f"The loss goes back to turn {cause.number}, when {told(cause)}",
        against(cause, grade) if is_about_it else "A clue could have saved the card then.",
    )


def _excused(suspected: Case) -> str:
    """Of the last move that the rules blame."""
    grade = suspected.evidence.grade(suspected.deciding.number)
    assert grade is not None
    move = f"the move of turn {suspected.deciding.number}"
    if grade.is_sound:
        return f"By estimate, though, {move} gave up too little to count as a mistake."
    if grade.is_by_the_book:
        return f"The coach's own rules find no fault with {move}, so nobody is blamed."
    return f"This game's lost points are not charged to {move}."


def _moment(case: Case) -> str:
    assert case.finding.reason is not None
    return f"{mover(case.deciding)} {did(case.deciding)}, {case.finding.reason.habit.lower()}"


@dataclass(frozen=True, eq=False, kw_only=True)
class MoveReason(Reason):
    """How a faulted move fell short of the better one."""

    why: Words = _why
    moment: Words = _moment
    noun: str  # the lesson says "two saves were passed up", from "save" and "passed up"
    happened: str

    def sum_up(self, pattern: Pattern) -> str:
        moves = len({turn for finding in pattern.findings for turn in finding.blamed_turns})
        return f"{several(moves, self.noun)} {'was' if moves == 1 else 'were'} {self.happened}"


COSTLY_MOVE = Kind("costly_move", "Costly move", Role.MISTAKE)

# The rules suspect a move, but its grade does not fault it.
EXCUSED = Reason("excused", _excused, without_fault="nobody blamed")
UNSURE_PLAY = MoveReason(
    "unsure_play",
    noun="card",
    happened="played on a guess",
    habit="Playing on a guess",
    tip="If you are not sure that a card fits, discard your chop or give a clue instead.",
    theme=played_unsure,
)
CONFUSING_CLUE = MoveReason(
    "confusing_clue",
    noun="clue",
    happened="apt to mislead",
    habit="Giving a clue that can mislead",
    tip="Look at every card that a clue touches, and ask what their holder will do next.",
    theme=were_misled,
)
WRONG_DISCARD = MoveReason(
    "wrong_discard",
    noun="discard",
    happened="too risky",
    habit="Risking the wrong card",
    tip="Discard known trash first, and then your chop. Keep any card that may be a last copy.",
)
PASSED_PLAY = MoveReason(
    "passed_play",
    noun="good play",
    happened="passed up",
    habit="Leaving a play waiting",
    tip="Look at your own clued cards first. A card that waits holds up its whole firework.",
    theme=passed_up_plays,
)
PASSED_SAVE = MoveReason(
    "passed_save",
    noun="save",
    happened="passed up",
    habit="Missing a save",
    tip="Start each turn by looking at your teammates' chops. Clue a card that you cannot spare.",
    theme=went_unsaved,
)
EXPOSED_CHOP = MoveReason(
    "exposed_chop",
    noun="critical card",
    happened="left in danger by a clue",
    habit="Moving a teammate's chop onto a critical card",
    tip="Before you clue someone's chop, look at the card that will become their chop next.",
    theme=went_unsaved,
)
PASSED_FIX = MoveReason(
    "passed_fix",
    noun="warning clue",
    happened="passed up",
    habit="Leaving a teammate about to misplay",
    tip="If a teammate is about to play a card that does not fit, tell them more about it first.",
)
PASSED_PLAY_CLUE = MoveReason(
    "passed_play_clue",
    noun="good play clue",
    happened="passed up",
    habit="Missing a good play clue",
    tip="Look through every hand for playable cards, and pick the clue that gets the most played.",
)
UNTIMELY_DISCARD = MoveReason(
    "untimely_discard",
    noun="discard",
    happened="made when a clue was better",
    habit="Discarding when a clue was better",
    tip="A discard uses up the deck. When turns are short, or your chop is in doubt, give a clue.",
    theme=discarded_late,
)
WEAK_CLUE = MoveReason(
    "weak_clue",
    noun="clue",
    happened="worth less than another move",
    habit="Giving a clue that does too little",
    tip="A clue should get a card played or save one. If it does neither, keep the token.",
    theme=wasted_clues,
)
UNTIMELY_PLAY = MoveReason(
    "untimely_play",
    noun="play",
    happened="made when another move was better",
    habit="Playing too soon",
    tip="A play can wait a round. First check whether a teammate needs a clue or a token from you.",
)
_PASSED_UP: dict[Reason, str] = {
    PASSED_SAVE: "It passes up a chance to keep a teammate's card safe.",
    PASSED_FIX: "It passes up a chance to stop a misplay.",
    PASSED_PLAY_CLUE: "It passes up a clue that gets a card played.",
    PASSED_PLAY: "It passes up a play.",
}
