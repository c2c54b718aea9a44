"""Plays that failed, and whose fault they were."""

from analyzer.findings.model import Finding, Kind, MisplayReason, verdict
from analyzer.replay.game import Replay
from analyzer.rules.position import Outcome
from analyzer.rules.turn import Turn


def judge_misplay(game: Replay, turn: Turn, card: int) -> Finding:
    reason, blamed = _blame(game, turn, card)
    return verdict(turn, Kind.MISPLAY, card, reason, blamed)


def _blame(game: Replay, turn: Turn, card: int) -> tuple[MisplayReason, list[Turn]]:
    before = turn.before
    if (
        before.deck_size <= game.setup.seats + 1
        and not before.is_critical(card)
        and turn.after.ended is not Outcome.STRIKEOUT
    ):
        return MisplayReason.HARMLESS, []
    if not turn.view().could_fit(card):
        return MisplayReason.COULD_NOT_FIT, [turn]
    if misleading := [other for other in game.since_previous_turn(turn) if misleads(other, card)]:
        return MisplayReason.MISLEADING_CLUE, misleading
    return MisplayReason.GUESS, [turn]


def misleads(turn: Turn, card: int) -> bool:
    after = turn.after
    return card in after.pointed and not any(
        after.is_playable(other) or after.is_critical(other) for other in after.pointed
    )
