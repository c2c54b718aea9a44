"""What conventions with signals add: signals that worked, and breaks between intent and reading.

The basic verdicts stand, except where the reading of the clues knows better.
"""

from dataclasses import dataclass
from typing import assert_never

from analyzer.conventions.answers import AnsweredClue, successes
from analyzer.conventions.breaks import Break, Cause, Loss
from analyzer.conventions.game_reading import GameReading
from analyzer.conventions.meaning import Meaning, MeaningKind
from analyzer.conventions.plays_and_saves import to_distribute
from analyzer.conventions.profile_fit import GOOD_FIT, fit
from analyzer.findings.chances import chop_behind, is_from_moved_chop
from analyzer.findings.clues import BAD_TOUCH, GOOD_SAVE, WASTED_CLUE
from analyzer.findings.discards import (
    DISCARDED_CLUED,
    IGNORED_PLAY,
    KNEW,
    OFF_CHOP,
    RISKY_DISCARD,
    UNSAVED_CARD,
    team_fault,
)
from analyzer.findings.misplays import COULD_NOT_FIT, HARMLESS, slips, were_misled
from analyzer.findings.model import (
    Case,
    Finding,
    Kind,
    Pattern,
    Reason,
    Role,
    remark,
    verdict,
)
from analyzer.rules.turn import Turn
from analyzer.words.meanings import meaning_text, says, taken_for
from analyzer.words.phrases import did, joined, listed, mover, on_turns, several, signal, the_card

# No convention excuses or explains these: the clues alone settled them, or they cost nothing.
_SETTLED = (KNEW, COULD_NOT_FIT, HARMLESS)
_ASKS_FOR_A_PLAY = (MeaningKind.PLAY, MeaningKind.PROMPT, MeaningKind.FINESSE, MeaningKind.BLUFF)
_FORCED_DISCARDS = (MeaningKind.SCREAM, MeaningKind.GENERATION_DISCARD)
_SLIPS_OF_A_DISCARD = (RISKY_DISCARD, DISCARDED_CLUED, IGNORED_PLAY, UNSAVED_CARD)


@dataclass(frozen=True, eq=False)
class BreakReason(Reason):
    """Where intent and reading parted."""

    without_fault: str = "nobody blamed"


def as_understood(
    findings: list[Finding], reading: GameReading, breaks: list[Break]
) -> list[Finding]:
    kept = [_rejudged(f, reading, breaks) for f in findings if not _was_meant(f, reading)]
    charged = {
        number for finding in kept if finding.kind.loses_card for number in finding.blamed_turns
    }
    kept += [
        _of_break(reading, breaks, found, MISSED_FINESSE)
        for found in breaks
        if found.loss is Loss.MISSED_FINESSE and found.turn not in charged
    ]
    kept += [praise for success in successes(reading) for praise in _praise(reading, success)]
    return sorted(kept, key=lambda finding: finding.turn)


def _was_meant(finding: Finding, reading: GameReading) -> bool:
    """A signal is not wasted, a play clue is no save, and a discard that speaks is no slip."""
    turn = reading.game.turn(finding.turn)
    intent = reading.intent(turn)
    if finding.kind is WASTED_CLUE:
        return intent is not None and intent.kind is not MeaningKind.UNEXPLAINED
    if finding.kind is GOOD_SAVE:
        return intent is not None and intent.kind in _ASKS_FOR_A_PLAY
    if finding.kind is BAD_TOUCH:
        return intent is not None and _touches_on_purpose(reading, turn, intent)
    if finding.kind not in _SLIPS_OF_A_DISCARD or turn.card is None:
        return False
    is_spare = reading.scene(turn, turn.seat).is_thought_trash(turn.seat, turn.card)
    return intent is not None or (is_spare and finding.kind is not IGNORED_PLAY)


def _touches_on_purpose(reading: GameReading, turn: Turn, intent: Meaning) -> bool:
    if intent.kind in (MeaningKind.CHOP_MOVE, MeaningKind.FIX):
        return True
    if intent.kind is not MeaningKind.PLAY or intent.focus is None:
        return False
    # Stale 1s tell of the trash, and a distribution clue is about the second copy.
    relieved = to_distribute(reading.scene(turn, turn.seat))
    return bool(intent.told) or bool(turn.before.face(intent.focus) & relieved)


def _rejudged(finding: Finding, reading: GameReading, breaks: list[Break]) -> Finding:
    turn, card = reading.game.turn(finding.turn), finding.card
    if not finding.kind.loses_card or card is None:
        return finding
    intent = reading.intent(turn)
    if turn.misplayed and intent is not None and not turn.max_score_fall:
        return verdict(turn, finding.kind, card, ON_PURPOSE)
    if finding.reason in _SETTLED:
        return finding
    if found := break_behind(breaks, finding):
        return _of_break(reading, breaks, found, finding.kind)
    was_forced = intent is not None and intent.kind in _FORCED_DISCARDS
    if was_forced or (finding.reason is OFF_CHOP and is_from_moved_chop(reading, turn)):
        reason, blamed = team_fault(reading.game, turn, card, chop_behind(reading, turn))
        return verdict(turn, finding.kind, card, reason, blamed)
    return finding


def break_behind(breaks: list[Break], finding: Finding) -> Break | None:
    is_miss = finding.kind is MISSED_FINESSE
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
        reason, blamed = CASCADE, []
    charge = verdict(game.turn(found.turn), kind, found.card, reason, blamed)
    return charge._replace(points_lost=0, cost=0) if kind is MISSED_FINESSE else charge


def _reason(found: Break) -> BreakReason:
    match found.cause:
        case Cause.NO_MEANING:
            return MEANINGLESS_CLUE
        case Cause.BAD_TOUCH:
            return TOUCHED_USELESS
        case Cause.MISREAD:
            is_miss = found.loss is Loss.MISSED_FINESSE
            return NO_BLIND_PLAY if is_miss else MISREAD
        case Cause.PASSED:
            return NO_BLIND_PLAY
        case Cause.SEVERAL_READINGS:
            return SEVERAL_READINGS
    assert_never(found.cause)


def _moves_at_fault(reading: GameReading, found: Break) -> list[Turn]:
    """The signal itself if it was the giver's slip, and otherwise that player's last move since."""
    turns = reading.game.turns[found.origin - 1 : found.turn]
    theirs = [turn for turn in turns if turn.seat == found.fault]
    return theirs[:1] if found.cause in (Cause.NO_MEANING, Cause.BAD_TOUCH) else theirs[-1:]


def _praise(reading: GameReading, success: AnsweredClue) -> list[Finding]:
    """For the giver, and for each responder on their first answer."""
    game, clue = reading.game, reading.game.turn(success.turn)
    answers = {game.turn(n).seat: game.turn(n) for n in reversed(success.answers)}
    intent = reading.intent(clue)
    praise = [remark(turn, GOOD_READ, turn.card) for turn in answers.values()]
    return [remark(clue, GOOD_SIGNAL, intent and intent.focus), *praise]


# A break, told from both seats.


def _reading(case: Case) -> GameReading:
    assert case.evidence.reading is not None
    return case.evidence.reading


def _why_it_broke(case: Case) -> str:
    """From the giver's seat and from the responder's, and then whose slip it was."""
    reading, breaks = _reading(case), case.evidence.breaks
    found = break_behind(breaks, case.finding)
    assert found is not None
    first, slip = first_break(breaks, found), _whose_slip(reading, found)
    is_charged_here = first is not found and case.finding.reason is not CASCADE
    if is_charged_here and first.loss is Loss.MISSED_FINESSE:
        passed = case.game.turn(first.turn)
        slip = f"{mover(passed)} had let turn {passed.number} go by without that blind play."
        slip = joined(slip, "" if first.fault is not None else _whose_slip(reading, first))
    return joined(
        _from_givers_seat(reading, found),
        _from_responders_seat(reading, case.turn, found.card),
        slip,
    )


def _on_purpose(case: Case) -> str:
    intent = _reading(case).intent(case.turn)
    return meaning_text(case.turn, intent) if intent else _why_it_broke(case)


def signal_behind(case: Case) -> str:
    """For a loss that keeps its basic verdict: the signal that it answered, if there was one."""
    found = break_behind(case.evidence.breaks, case.finding)
    return (
        _from_givers_seat(_reading(case), found) if found and case.finding.kind.loses_card else ""
    )


def break_text(reading: GameReading, found: Break) -> str:
    turn = reading.game.turn(found.turn)
    return joined(
        _from_givers_seat(reading, found),
        _from_responders_seat(reading, turn, found.card),
        f"{mover(turn)} {did(turn)}.",
        _whose_slip(reading, found),
    )


def _from_givers_seat(reading: GameReading, found: Break) -> str:
    origin = reading.game.turn(found.origin)
    subject, intent = f"On turn {found.origin}, {signal(origin)}", reading.intent(origin)
    if found.cause is Cause.BAD_TOUCH:
        card = the_card(origin.before, found.card)
        if origin.before.is_needed(found.card):
            return f"{subject} leaves more than one copy of {card} clued."
        return f"{subject} touches {card}, which is trash."
    return f"{subject} {says(origin, intent) if intent else 'is not meant as a signal'}."


def _from_responders_seat(reading: GameReading, turn: Turn, card: int) -> str:
    """Nothing, where unknown cards leave it open."""
    texts = {_as_read(possible, turn, card) for possible in reading.possible()}
    return texts.pop() if len(texts) == 1 else ""


def _as_read(reading: GameReading, turn: Turn, card: int) -> str:
    belief = reading.belief(turn, card)
    if belief is None:
        return ""
    seat = f"From {mover(turn)}'s seat on turn {turn.number}"
    slot = f"slot {turn.before.slot_of(turn.seat, card)}"
    if not (belief.is_gotten or belief.is_moved or belief.is_due):
        return f"{seat}, nothing had been said of {slot}."
    taken = taken_for(turn.before.setup.variant, belief.inferred)
    if belief.is_due:
        return f"{seat}, {slot} read as {taken}, to play now."
    if reading.scene(turn, turn.seat).is_thought_trash(turn.seat, card):
        return f"{seat}, {slot} read as trash."
    return f"{seat}, {slot} read as {taken}, to keep for now."


def _whose_slip(reading: GameReading, found: Break) -> str:
    if found.follows is not None:
        return f"This carries on the break of turn {found.follows}."
    if found.fault is None:
        return _why_nobody(reading, found.cause)
    name = reading.game.setup.players[found.fault]
    match found.cause:
        case Cause.NO_MEANING | Cause.BAD_TOUCH | Cause.SEVERAL_READINGS:
            return f"{name}'s clue was misleading."
        case Cause.PASSED:
            return f"{name} had let a turn go by without the blind play, which made it look safe."
        case Cause.MISREAD:
            return _should_have(name, reading.game.turn(found.turn), found)
    assert_never(found.cause)


def _should_have(name: str, turn: Turn, found: Break) -> str:
    match found.loss:
        case Loss.MISPLAY if turn.before.is_touched(found.card) and turn.before.is_needed(
            found.card
        ):
            return f"{name} should have waited."
        case Loss.MISPLAY:
            return f"Nothing asked {name} to play that card."
        case Loss.LOST_CARD:
            return f"{name} should have kept it."
        case Loss.MISSED_FINESSE:
            return f"{name} should have made the blind play."
    assert_never(found.loss)


def _why_nobody(reading: GameReading, cause: Cause) -> str:
    if max(map(fit, reading.possible())) < GOOD_FIT:
        return "The game fits these conventions too loosely to name anyone."
    if cause is Cause.SEVERAL_READINGS:
        return "More than one reading fits, so nobody is named."
    return "The conventions do not settle whose slip it was, so nobody is named."


def _missed_finesse(case: Case) -> str:
    return f"{mover(case.deciding)} missed a finesse"


def _went_unanswered(pattern: Pattern) -> str:
    breaks = (break_behind(pattern.evidence.breaks, finding) for finding in pattern.findings)
    return f"{several(len({found.origin for found in breaks if found}), 'finesse')} went unanswered"


MISSED_FINESSE = Kind("missed_finesse", "Missed finesse", Role.MISTAKE, moment=_missed_finesse)

MEANINGLESS_CLUE = BreakReason(
    "meaningless_clue",
    _why_it_broke,
    habit="Giving a clue with no valid meaning",
    tip="Find the clue's focus first. It must be playable, reachable by a prompt or a finesse, "
    "or a save on chop.",
    theme=were_misled,
)
TOUCHED_USELESS = BreakReason(
    "bad_touch",
    _why_it_broke,
    habit="Touching trash or a second copy",
    tip="Every card that a clue touches is taken to be needed. Check the others, not only the "
    "focus.",
    theme=were_misled,
)
MISREAD = BreakReason(
    "misread",
    _why_it_broke,
    habit="Misreading a valid clue",
    tip="List all that the focus could be, and look at your teammates' newest cards. If one of "
    "them could connect, wait a round.",
    theme=lambda pattern: f"{slips(pattern)} came from misreading a clue",
)
NO_BLIND_PLAY = BreakReason(
    "missed_finesse",
    _why_it_broke,
    habit="Missing a finesse",
    tip="When a clue points at a card that is not playable and you see no card that connects, "
    "you hold it: play your newest unclued card.",
    theme=_went_unanswered,
    moment=_missed_finesse,
)
SEVERAL_READINGS = BreakReason("several_readings", _why_it_broke)
CASCADE = BreakReason("cascade", _why_it_broke)
ON_PURPOSE = BreakReason("on_purpose", _on_purpose)


# A signal that worked.


def success_text(reading: GameReading, success: AnsweredClue) -> str:
    game = reading.game
    responders = listed(game.setup.players[seat] for seat in success.responders)
    cards = [game.turn(number) for number in success.answers]
    played = listed(the_card(t.before, t.card) for t in cards if t.card is not None)
    return (
        f"{signal(game.turn(success.turn))} was a {success.kind} that worked: "
        f"{responders} played {played} on {on_turns(list(success.answers))}."
    )


def _good_signal(case: Case) -> str:
    reading = _reading(case)
    return success_text(reading, next(s for s in successes(reading) if s.turn == case.turn.number))


def _signal_given(case: Case) -> str:
    intent = _reading(case).intent(case.turn)
    assert intent is not None
    return str(intent.kind)


def _gave_signals(praised: Pattern) -> str:
    kinds = {_signal_given(Case(praised.evidence, finding)) for finding in praised.findings}
    noun = kinds.pop() if len(kinds) == 1 else "signal"
    return f"Gave {several(praised.number, noun)} that worked"


def _good_read(case: Case) -> str:
    turn = case.turn
    success = next(s for s in successes(_reading(case)) if turn.number in s.answers)
    clue = signal(case.game.turn(success.turn))
    how = "" if turn.card is None or turn.before.is_touched(turn.card) else " blind"
    return f"{case.mover} {did(turn)}{how}, as {clue} on turn {success.turn} had asked."


GOOD_SIGNAL = Kind(
    "good_signal",
    "Signal that worked",
    Role.PRAISE,
    _good_signal,
    moment=lambda case: f"{case.mover} gave a {_signal_given(case)} that worked",
    went_well=_gave_signals,
)
GOOD_READ = Kind(
    "good_read",
    "Well read",
    Role.PRAISE,
    _good_read,
    moment=lambda case: f"{case.mover} read a teammate's signal, and {did(case.turn)}",
    went_well=lambda praised: f"Read and answered {several(praised.number, 'signal')}",
)
