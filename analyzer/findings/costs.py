"""What each finding cost, and the points lost to time."""

from analyzer.findings.model import LOST_CARDS, Finding, Kind, TempoReason, verdict
from analyzer.hindsight.curve import Curve
from analyzer.replay.game import Replay
from analyzer.rules.moves import DiscardMove
from analyzer.rules.outcome import Outcome
from analyzer.rules.turn import Turn


def with_costs(game: Replay, findings: list[Finding], curve: Curve | None) -> list[Finding]:
    if curve is None and game.last.ended not in (Outcome.STRIKEOUT, Outcome.LOST_CARD):
        return findings
    costed, lost_turns = [], set()
    for finding in findings:
        if finding.kind in LOST_CARDS:
            lost_turns.add(finding.turn)
            finding = finding._replace(cost=_cost(game.turn(finding.turn), curve))
        costed.append(finding)
    if curve is not None:
        falls = [number for number in curve.falls() if number not in lost_turns]
        costed += [_tempo_loss(game.turn(number), curve.fall(number) or 0) for number in falls]
    return sorted(costed, key=lambda finding: finding.turn)


def _cost(turn: Turn, curve: Curve | None) -> int:
    fall = curve.fall(turn.number) if curve else None
    if fall is not None:
        return fall
    if turn.after.ended in (Outcome.STRIKEOUT, Outcome.LOST_CARD):
        return turn.before.max_score - turn.after.score
    return turn.max_score_fall


def _tempo_loss(turn: Turn, fall: int) -> Finding:
    before = turn.before
    careless = (
        isinstance(turn.move, DiscardMove)
        and before.pace == 0
        and not before.setup.rules.all_or_nothing
        and (before.has_token or turn.view().known_playable())
    )
    reason, blamed = (TempoReason.PACE_ZERO, [turn]) if careless else (TempoReason.HINDSIGHT, [])
    found = verdict(turn, Kind.TEMPO_LOSS, turn.card, reason, blamed)
    return found._replace(points_lost=fall, cost=fall)
