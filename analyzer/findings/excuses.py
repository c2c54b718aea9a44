"""Nobody is blamed for a play that the coach would have made from their seat."""

from analyzer.coach.candidate import Purpose
from analyzer.conventions.game_reading import GameReading
from analyzer.conventions.meaning import MeaningKind
from analyzer.conventions.profile import Profile
from analyzer.conventions.scene import Scene
from analyzer.findings.adviser import Adviser
from analyzer.findings.model import Finding, Kind, MisplayReason, verdict
from analyzer.rules.moves import ClueMove
from analyzer.rules.position import Position
from analyzer.rules.turn import Turn


def with_plays_excused(
    findings: list[Finding], reading: GameReading, adviser: Adviser
) -> list[Finding]:
    return [
        _excused(finding, reading) if _is_coachs_play(finding, reading, adviser) else finding
        for finding in findings
    ]


def _is_coachs_play(finding: Finding, reading: GameReading, adviser: Adviser) -> bool:
    """A play that the conventions ask for counts even if the coach would first give a clue."""
    if finding.kind is not Kind.MISPLAY or finding.turn not in finding.blamed_turns:
        return False
    turn = reading.game.turn(finding.turn)
    if not turn.view().could_fit(finding.card or 0):
        return False
    play = adviser.opinion(turn.number).of(turn.move)
    is_asked = play is not None and play.is_sound and play.purpose is Purpose.PLAY_AS_ASKED
    return is_asked or adviser.agrees(turn.number)


def _excused(finding: Finding, reading: GameReading) -> Finding:
    turn, card = reading.game.turn(finding.turn), finding.card or 0
    if clue := _clue_answered(reading, turn, card):
        found = verdict(turn, Kind.MISPLAY, card, MisplayReason.MISLEADING_CLUE, [clue])
    else:
        found = verdict(turn, Kind.MISPLAY, card, MisplayReason.FAIR_GAMBLE)
    return found._replace(cost=finding.cost)


def _clue_answered(reading: GameReading, turn: Turn, card: int) -> Turn | None:
    """The clue that gave the player a wrong idea of the card.

    There is none where the clue was right as far as its giver could see: it was overtaken, or
    from the giver's seat it was a stall that asked for nothing.
    """
    if not reading.scene(turn, turn.seat).is_due(turn.seat, card):
        return None
    readers, truth = reading.readers[turn.seat], turn.before.bit(card)
    for clue in reversed(reading.game.turns_before(turn)):
        if not isinstance(clue.move, ClueMove) or clue.seat == turn.seat:
            continue
        before, after = readers[clue.number - 1].scene, readers[clue.number].scene
        if _is_misled(after, clue.after, card) and not _is_misled(before, clue.before, card):
            holds_twin = any(clue.after.bit(own) == truth for own in clue.after.hands[clue.seat])
            was_overtaken = holds_twin and clue.after.is_playable(card)
            return None if was_overtaken or _is_stall(reading, clue) else clue
    return None


def _is_stall(reading: GameReading, clue: Turn) -> bool:
    intent = reading.intent(clue) if reading.conventions.profile is Profile.H_GROUP else None
    return intent is not None and intent.kind is MeaningKind.STALL


def _is_misled(holders: Scene, real: Position, card: int) -> bool:
    """Its holder takes the card for something else, or keeps it together with its twin."""
    kept = [own for own in holders.view.hand if holders.is_gotten(own)]
    has_twin = any(own != card and real.bit(own) == real.bit(card) for own in kept)
    return card in kept and (has_twin or not holders.thoughts(holders.me)[card] & real.bit(card))
