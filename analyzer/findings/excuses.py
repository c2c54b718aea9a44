"""Nobody is blamed for a play that the coach would have made from their seat."""

from analyzer.coach.candidate import Purpose
from analyzer.conventions.game_reading import GameReading
from analyzer.conventions.scene import Scene
from analyzer.findings.adviser import Adviser
from analyzer.findings.model import Finding, Kind, MisplayReason, verdict
from analyzer.rules.moves import ClueMove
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
    """The last clue whose giver could see that it gave the player a wrong idea of the card.

    There is none where the clue was right when given, and later moves overtook it.
    """
    if not reading.scene(turn, turn.seat).is_due(turn.seat, card):
        return None
    for clue in reversed(reading.game.turns_before(turn)):
        if card not in clue.before.hands[turn.seat]:
            break
        if isinstance(clue.move, ClueMove) and clue.seat != turn.seat:
            before, after = reading.readers[clue.seat][clue.number - 1 : clue.number + 1]
            was_misled = _is_misled(before.scene, turn.seat, card)
            if not was_misled and _is_misled(after.scene, turn.seat, card):
                return clue
    return None


def _is_misled(scene: Scene, holder: int, card: int) -> bool:
    """The holder takes the card for something else, or keeps it together with its twin."""
    position, truth = scene.position, scene.position.bit(card)
    kept = [other for other in position.hands[holder] if scene.is_gotten(other)]
    has_twin = any(other != card and position.bit(other) == truth for other in kept)
    return card in kept and (has_twin or not scene.thoughts(holder)[card] & truth)
