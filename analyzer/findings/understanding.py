"""The findings of a game as its `h-group` players would see them.

The basic verdicts stand, except where the reading of the clues knows better.
"""

from functools import partial
from typing import assert_never

from analyzer.conventions.answers import AnsweredClue, successes
from analyzer.conventions.breaks import Break, Cause, Loss
from analyzer.conventions.game_reading import GameReading
from analyzer.conventions.meaning import MeaningKind
from analyzer.findings.chances import Chop
from analyzer.findings.discards import team_fault
from analyzer.findings.model import (
    LOST_CARDS,
    BreakReason,
    DiscardReason,
    Finding,
    Kind,
    MisplayReason,
    remark,
    verdict,
)
from analyzer.rules.position import Position
from analyzer.rules.turn import Turn

# No convention excuses or explains these: the clues alone settled them, or they cost nothing.
_SETTLED = (DiscardReason.KNEW, MisplayReason.COULD_NOT_FIT, MisplayReason.HARMLESS)
_ASKS_FOR_A_PLAY = (MeaningKind.PLAY, MeaningKind.PROMPT, MeaningKind.FINESSE, MeaningKind.BLUFF)
_SLIPS_OF_A_DISCARD = (
    Kind.RISKY_DISCARD,
    Kind.DISCARDED_CLUED,
    Kind.IGNORED_PLAY,
    Kind.UNSAVED_CARD,
)


def as_understood(
    findings: list[Finding], reading: GameReading, breaks: list[Break]
) -> list[Finding]:
    kept = [_rejudged(f, reading, breaks) for f in findings if not _was_meant(f, reading)]
    charged = {
        number for finding in kept if finding.kind in LOST_CARDS for number in finding.blamed_turns
    }
    kept += [
        _of_break(reading, breaks, found, Kind.MISSED_FINESSE)
        for found in breaks
        if found.loss is Loss.MISSED_FINESSE and found.turn not in charged
    ]
    kept += [praise for success in successes(reading) for praise in _praise(reading, success)]
    return sorted(kept, key=lambda finding: finding.turn)


def _was_meant(finding: Finding, reading: GameReading) -> bool:
    """A signal is not wasted, a play clue is no save, and a discard that speaks is no slip."""
    turn = reading.game.turn(finding.turn)
    intent = reading.intent(turn)
    if finding.kind is Kind.WASTED_CLUE:
        return intent is not None and intent.kind is not MeaningKind.UNEXPLAINED
    if finding.kind is Kind.GOOD_SAVE:
        return intent is not None and intent.kind in _ASKS_FOR_A_PLAY
    if finding.kind is Kind.BAD_TOUCH:
        return intent is not None and intent.kind in (MeaningKind.CHOP_MOVE, MeaningKind.FIX)
    if finding.kind not in _SLIPS_OF_A_DISCARD or turn.card is None:
        return False
    is_spare = reading.scene(turn, turn.seat).is_thought_trash(turn.seat, turn.card)
    return intent is not None or (is_spare and finding.kind is not Kind.IGNORED_PLAY)


def _rejudged(finding: Finding, reading: GameReading, breaks: list[Break]) -> Finding:
    turn, card = reading.game.turn(finding.turn), finding.card
    if finding.kind not in LOST_CARDS or card is None:
        return finding
    intent = reading.intent(turn)
    if turn.misplayed and intent is not None and not turn.max_score_fall:
        return verdict(turn, finding.kind, card, BreakReason.ON_PURPOSE)
    if finding.reason in _SETTLED:
        return finding
    if found := break_behind(breaks, finding):
        return _of_break(reading, breaks, found, finding.kind)
    is_scream = intent is not None and intent.kind is MeaningKind.SCREAM
    if is_scream or (
        finding.reason is DiscardReason.OFF_CHOP and _is_from_moved_chop(reading, turn)
    ):
        reason, blamed = team_fault(reading.game, turn, card, chop_behind(reading, turn))
        return verdict(turn, finding.kind, card, reason, blamed)
    return finding


def break_behind(breaks: list[Break], finding: Finding) -> Break | None:
    is_miss = finding.kind is Kind.MISSED_FINESSE
    for found in breaks:
        if found.turn == finding.turn and (found.loss is Loss.MISSED_FINESSE) == is_miss:
            return found
    return None


def first_break(breaks: list[Break], found: Break) -> Break:
    """The one that a cascade began with."""
    return next(other for other in breaks if other.origin == found.origin)


def _of_break(reading: GameReading, breaks: list[Break], found: Break, kind: Kind) -> Finding:
    """A cascade is charged once: a missed finesse goes with the first card that it lost."""
    game, first = reading.game, first_break(breaks, found)
    losses = [b for b in breaks if b.origin == found.origin and b.loss is not Loss.MISSED_FINESSE]
    if found is first:
        reason, blamed = _reason(found), _moves_at_fault(reading, found)
    elif first.loss is Loss.MISSED_FINESSE and losses[:1] == [found]:
        reason, blamed = _reason(first), _moves_at_fault(reading, first)
    else:
        reason, blamed = BreakReason.CASCADE, []
    charge = verdict(game.turn(found.turn), kind, found.card, reason, blamed)
    return charge._replace(points_lost=0, cost=0) if kind is Kind.MISSED_FINESSE else charge


def _reason(found: Break) -> BreakReason:
    match found.cause:
        case Cause.NO_MEANING:
            return BreakReason.MEANINGLESS_CLUE
        case Cause.BAD_TOUCH:
            return BreakReason.BAD_TOUCH
        case Cause.MISREAD:
            is_miss = found.loss is Loss.MISSED_FINESSE
            return BreakReason.MISSED_FINESSE if is_miss else BreakReason.MISREAD
        case Cause.PASSED:
            return BreakReason.MISSED_FINESSE
        case Cause.SEVERAL_READINGS:
            return BreakReason.SEVERAL_READINGS
    assert_never(found.cause)


def _moves_at_fault(reading: GameReading, found: Break) -> list[Turn]:
    """The signal itself if it was the giver's slip, and otherwise that player's last move since."""
    turns = reading.game.turns[found.origin - 1 : found.turn]
    theirs = [turn for turn in turns if turn.seat == found.fault]
    return theirs[:1] if found.cause in (Cause.NO_MEANING, Cause.BAD_TOUCH) else theirs[-1:]


def _is_from_moved_chop(reading: GameReading, turn: Turn) -> bool:
    """The card was next to go only because the conventions protected older ones."""
    usual = reading.conventions.chop(turn.before, turn.seat)
    return usual != turn.card == reading.scene(turn, turn.seat).chop(turn.seat)


def is_chop_in_doubt(reading: GameReading, lost: Turn) -> bool:
    """With unknown cards, a chop that the conventions may have moved cannot be followed back."""
    return bool(reading.game.unknown_in_hands) and any(
        _is_from_moved_chop(possible, possible.game.turn(lost.number))
        for possible in reading.possible()
    )


def chop_behind(reading: GameReading, lost: Turn) -> Chop:
    """The chop by which the chances to save that turn's card are counted."""
    if reading.game.unknown_in_hands or not _is_from_moved_chop(reading, lost):
        return reading.conventions.chop
    return partial(_chop_as_read, reading)


def _chop_as_read(reading: GameReading, position: Position, seat: int) -> int | None:
    number = next(n for n, other in enumerate(reading.game.positions) if other is position)
    return reading.readers[seat][number].scene.chop(seat)


def _praise(reading: GameReading, success: AnsweredClue) -> list[Finding]:
    """For the giver, and for each responder on their first answer."""
    game, clue = reading.game, reading.game.turn(success.turn)
    answers = {game.turn(n).seat: game.turn(n) for n in reversed(success.answers)}
    intent = reading.intent(clue)
    praise = [remark(turn, Kind.GOOD_READ, turn.card) for turn in answers.values()]
    return [remark(clue, Kind.GOOD_SIGNAL, intent and intent.focus), *praise]
