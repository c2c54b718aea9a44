"""Discards: whose fault a lost critical card was, and the remarks on the others."""

from analyzer.conventions.profile import Conventions
from analyzer.findings.model import DiscardReason, Finding, Kind, remark, verdict
from analyzer.replay.game import Replay
from analyzer.rules.position import Position
from analyzer.rules.turn import Turn


def discard_kind(before: Position, card: int) -> Kind:
    seen = before.is_touched(card) or before.setup.rules.open_hands
    return Kind.CLUED_DISCARD if seen else Kind.BLIND_DISCARD


def judge_discard(game: Replay, turn: Turn, card: int, conventions: Conventions) -> list[Finding]:
    if not turn.before.is_critical(card):
        return _remarks(turn, card, conventions)
    reason, blamed = _own_fault(game, turn, card, conventions), [turn]
    if reason is None:
        reason, blamed = _team_fault(game, turn, card, conventions)
    return [verdict(turn, discard_kind(turn.before, card), card, reason, blamed)]


def _remarks(turn: Turn, card: int, conventions: Conventions) -> list[Finding]:
    before, view, remarks = turn.before, turn.view(), []
    if before.is_touched(card):
        if before.is_needed(card) and conventions.chop(before, turn.seat) is not None:
            remarks.append(remark(turn, Kind.DISCARDED_CLUED, card))
    elif view.could(card, before.fireworks.critical) and view.safe_cards():
        remarks.append(remark(turn, Kind.RISKY_DISCARD, card))
    if playable := view.known_playable():
        remarks.append(remark(turn, Kind.IGNORED_PLAY, playable[0]))
    return remarks


def _own_fault(
    game: Replay, turn: Turn, card: int, conventions: Conventions
) -> DiscardReason | None:
    before, view = turn.before, turn.view()
    chop, known_critical = conventions.chop(before, turn.seat), view.known_critical()
    cornered = (
        not before.has_token and len(known_critical) == len(view.hand) and not view.known_playable()
    )
    if card in known_critical and not cornered:
        return DiscardReason.KNEW
    if view.safe_cards():
        return DiscardReason.HAD_SAFE_MOVE
    if before.is_touched(card):
        if chop is not None or before.has_token:
            return DiscardReason.IGNORED_CLUE
    elif not before.is_critical(chop):
        return DiscardReason.OFF_CHOP
    if before.has_token and _follows_its_twin(game, turn, card):
        return DiscardReason.DOUBLE_DISCARD
    return None


def _follows_its_twin(game: Replay, turn: Turn, card: int) -> bool:
    if turn.number == 1:
        return False
    last = game.turn(turn.number - 1)
    return last.card is not None and not last.stacked and game.deck[last.card] == game.deck[card]


def card_to_save(turn: Turn, card: int, conventions: Conventions) -> int:
    """When the chop was critical too, throwing another card did not cause the loss."""
    chop = conventions.chop(turn.before, turn.seat)
    return card if chop is None else chop


def _team_fault(
    game: Replay, turn: Turn, card: int, conventions: Conventions
) -> tuple[DiscardReason, list[Turn]]:
    seat, card = turn.seat, card_to_save(turn, card, conventions)

    def in_danger(position: Position) -> bool:
        return conventions.chop(position, seat) == card and position.is_critical(card)

    recent = game.since_previous_turn(turn)[::-1]
    for other in recent:
        if other.before.has_token and in_danger(other.before):
            return DiscardReason.MISSED_SAVE, [other]
    for other in recent:
        old, new = conventions.chop(other.before, seat), conventions.chop(other.after, seat)
        if old != card and new == card and not other.before.is_critical(old):
            return DiscardReason.EXPOSED, [other]
    for other in game.turns_before(turn)[-2 * game.setup.seats :][::-1]:
        if other.before.has_token:
            if other.seat != seat and in_danger(other.before):
                return DiscardReason.LAST_TOKEN, [other]
            break
    return DiscardReason.UNLUCKY, []
