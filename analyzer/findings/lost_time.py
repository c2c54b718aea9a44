"""What the curve adds to the findings: their costs, missed plays, and the points lost to time."""

from dataclasses import replace

from analyzer.findings.misplays import HARMLESS, MISPLAY, MISSED_PLAY, had_sure_play
from analyzer.findings.model import (
    UNJUDGED,
    Case,
    Finding,
    Kind,
    Pattern,
    Reason,
    Role,
    verdict,
)
from analyzer.hindsight.curve import Curve
from analyzer.replay.game import Replay
from analyzer.rules.moves import ClueMove, DiscardMove
from analyzer.rules.position import Outcome
from analyzer.rules.turn import Turn
from analyzer.words.phrases import did, joined, ordinal, sentence, several

BOTTOM_CARDS = 8  # a card drawn this late may leave no time for the rest of its firework


def with_lost_time(
    game: Replay, findings: list[Finding], curve: Curve | None, is_judged: bool
) -> list[Finding]:
    if curve is None and game.last.ended not in (Outcome.STRIKEOUT, Outcome.LOST_CARD):
        return findings
    costed = [
        _lost_card(game.turn(finding.turn), finding, curve) if finding.kind.loses_card else finding
        for finding in findings
    ]
    if curve is not None:
        lost_turns = {finding.turn for finding in findings if finding.kind.loses_card}
        falls = [game.turn(number) for number in curve.falls() if number not in lost_turns]
        costed += [_tempo_loss(turn, curve, is_judged) for turn in falls]
    return sorted(costed, key=lambda finding: finding.turn)


def _lost_card(turn: Turn, finding: Finding, curve: Curve | None) -> Finding:
    if finding.reason is HARMLESS and curve and curve.sure_play(turn.number) is not None:
        finding = verdict(turn, MISPLAY, finding.card, MISSED_PLAY, [turn])
    fall = curve.fall(turn.number) if curve else None
    if fall is None and turn.after.ended in (Outcome.STRIKEOUT, Outcome.LOST_CARD):
        fall = turn.before.max_score - turn.after.score
    return finding if fall is None else finding._replace(cost=fall)


def _tempo_loss(turn: Turn, curve: Curve, is_judged: bool) -> Finding:
    reason = _why_time_was_lost(turn, curve) if is_judged else UNJUDGED
    blamed = [turn] if reason in (PACE_ZERO, MISSED_LATE_PLAY) else []
    fall = curve.fall(turn.number) or 0
    found = verdict(turn, TEMPO_LOSS, turn.card, reason, blamed)
    return found._replace(points_lost=fall, cost=fall)


def _why_time_was_lost(turn: Turn, curve: Curve) -> Reason:
    before, is_discard = turn.before, isinstance(turn.move, DiscardMove)
    if is_discard and before.is_out_of_pace and (before.has_token or turn.view().known_playable()):
        return PACE_ZERO
    is_last_clue = isinstance(turn.move, ClueMove) and before.turns_left is not None
    if (is_discard or is_last_clue) and curve.sure_play(turn.number) is not None:
        return MISSED_LATE_PLAY
    return HINDSIGHT


# The kind, and its reasons.


def _cost(case: Case) -> str:
    curve = case.evidence.curve
    best = curve.lower[case.turn.number - 1] if curve else 0
    return f"The best score still in reach fell from {best} to {best - case.finding.points_lost}."


def _pace_zero(case: Case) -> str:
    before = case.turn.before
    way = "a clue token" if before.has_token else "a card that was sure to fit"
    return (
        f"Pace was {before.pace}, so there was no turn to spare for a discard, and "
        f"{case.mover} had {way}."
    )


def discarded_late(pattern: Pattern) -> str:
    return f"{several(pattern.number, 'discard')} came when there was no turn to spare"


def buried_copy(turn: Turn) -> str:
    """A clause, if a needed card was thrown away and its next copy lay near the bottom."""
    card, after = turn.card, turn.after
    if card is None or turn.stacked or turn.before.is_out_of_pace or not after.is_needed(card):
        return ""
    held = [other for hand in after.hands for other in hand if other < turn.before.drawn]
    left = [*held, *range(turn.before.drawn, len(after.deck))]
    first = next((other for other in left if after.deck[other] == after.deck[card]), None)
    if first is None or first in held or (place := len(after.deck) - first) > BOTTOM_CARDS:
        return ""
    where = "the last card" if place == 1 else f"the {ordinal(place)} card from the bottom"
    return f"its next copy was {where} of the deck"


def bad_draw(case: Case) -> str:
    buried = buried_copy(case.turn)
    return buried and sentence(buried)


TEMPO_LOSS = Kind(
    "tempo_loss",
    "Point lost to time",
    Role.MISTAKE,
    cost=_cost,
    moment=lambda case: f"{case.mover} {did(case.turn)}, and time ran short",
    label="Lost time",
)
PACE_ZERO = Reason(
    "pace_zero",
    _pace_zero,
    habit="Discarding when no turn was spare",
    tip="Near the end, count the cards still to play. At pace 0 or below, give any clue rather "
    "than discard.",
    theme=discarded_late,
)
MISSED_LATE_PLAY = replace(
    MISSED_PLAY, why=lambda case: joined(had_sure_play(case), bad_draw(case))
)
HINDSIGHT = Reason("hindsight", bad_draw, without_fault="nobody blamed")
