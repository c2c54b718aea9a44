"""What the curve adds to the findings: their costs, missed plays, and the points lost to time."""

from analyzer.findings.model import (
    LOST_CARDS,
    Finding,
    Kind,
    MisplayReason,
    NoVerdict,
    Reason,
    TempoReason,
    verdict,
)
from analyzer.hindsight.curve import Curve
from analyzer.replay.game import Replay
from analyzer.rules.moves import ClueMove, DiscardMove
from analyzer.rules.position import Outcome
from analyzer.rules.turn import Turn

BOTTOM_CARDS = 8  # a card drawn this late may leave no time for the rest of its firework


def with_lost_time(
    game: Replay, findings: list[Finding], curve: Curve | None, is_judged: bool
) -> list[Finding]:
    if curve is None and game.last.ended not in (Outcome.STRIKEOUT, Outcome.LOST_CARD):
        return findings
    costed = [
        _lost_card(game.turn(finding.turn), finding, curve)
        if finding.kind in LOST_CARDS
        else finding
        for finding in findings
    ]
    if curve is not None:
        lost_turns = {finding.turn for finding in findings if finding.kind in LOST_CARDS}
        falls = [game.turn(number) for number in curve.falls() if number not in lost_turns]
        costed += [_tempo_loss(turn, curve, is_judged) for turn in falls]
    return sorted(costed, key=lambda finding: finding.turn)


def _lost_card(turn: Turn, finding: Finding, curve: Curve | None) -> Finding:
    if (
        finding.reason is MisplayReason.HARMLESS
        and curve
        and curve.sure_play(turn.number) is not None
    ):
        finding = verdict(turn, Kind.MISPLAY, finding.card, MisplayReason.MISSED_PLAY, [turn])
    fall = curve.fall(turn.number) if curve else None
    if fall is None and turn.after.ended in (Outcome.STRIKEOUT, Outcome.LOST_CARD):
        fall = turn.before.max_score - turn.after.score
    return finding if fall is None else finding._replace(cost=fall)


def _tempo_loss(turn: Turn, curve: Curve, is_judged: bool) -> Finding:
    reason: Reason = _why_time_was_lost(turn, curve) if is_judged else NoVerdict.UNJUDGED
    blamed = [turn] if reason in (TempoReason.PACE_ZERO, TempoReason.MISSED_PLAY) else []
    fall = curve.fall(turn.number) or 0
    found = verdict(turn, Kind.TEMPO_LOSS, turn.card, reason, blamed)
    return found._replace(points_lost=fall, cost=fall)


def _why_time_was_lost(turn: Turn, curve: Curve) -> TempoReason:
    before, is_discard = turn.before, isinstance(turn.move, DiscardMove)
    if is_discard and before.is_out_of_pace and (before.has_token or turn.view().known_playable()):
        return TempoReason.PACE_ZERO
    is_last_clue = isinstance(turn.move, ClueMove) and before.turns_left is not None
    if (is_discard or is_last_clue) and curve.sure_play(turn.number) is not None:
        return TempoReason.MISSED_PLAY
    return TempoReason.HINDSIGHT


def copy_near_the_bottom(turn: Turn) -> int | None:
    """For a needed card that was thrown away: how far from the bottom its next copy lay, if near.

    1 is the last card of the deck.
    """
    card, after = turn.card, turn.after
    if card is None or turn.stacked or turn.before.is_out_of_pace or not after.is_needed(card):
        return None
    held = [other for hand in after.hands for other in hand if other < turn.before.drawn]
    left = [*held, *range(turn.before.drawn, len(after.deck))]
    first = next((other for other in left if after.deck[other] == after.deck[card]), None)
    if first is None or first in held or len(after.deck) - first > BOTTOM_CARDS:
        return None
    return len(after.deck) - first
