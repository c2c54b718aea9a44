"""Discards: whose fault a lost critical card was, and the remarks on the others."""

from analyzer.conventions.profile import Conventions
from analyzer.findings.chances import Chop, chances_to_save, could_clue, turns_on_chop
from analyzer.findings.model import DiscardReason, Finding, Kind, remark, verdict
from analyzer.replay.game import Replay
from analyzer.rules.moves import ClueMove
from analyzer.rules.position import Position
from analyzer.rules.seat_view import SeatView
from analyzer.rules.turn import Turn


def discard_kind(before: Position, card: int) -> Kind:
    seen = before.is_touched(card) or before.setup.rules.open_hands
    return Kind.CLUED_DISCARD if seen else Kind.BLIND_DISCARD


def judge_discard(game: Replay, turn: Turn, card: int, conventions: Conventions) -> list[Finding]:
    if not turn.before.is_critical(card):
        return _remarks(game, turn, card, conventions)
    reason, blamed = _own_fault(game, turn, card, conventions), [turn]
    if reason is None:
        reason, blamed = team_fault(game, turn, card, conventions.chop)
    return [verdict(turn, discard_kind(turn.before, card), card, reason, blamed)]


def is_cornered(view: SeatView) -> bool:
    """No token, nothing known to fit, and nothing to discard that is not known to be critical."""
    all_critical = len(view.known_critical()) == len(view.hand)
    return all_critical and not view.position.has_token and not view.known_playable()


def _own_fault(
    game: Replay, turn: Turn, card: int, conventions: Conventions
) -> DiscardReason | None:
    before, view = turn.before, turn.view()
    chop = conventions.chop(before, turn.seat)
    if card in view.known_critical() and not is_cornered(view):
        return DiscardReason.KNEW
    if view.safe_cards():
        return DiscardReason.HAD_SAFE_MOVE
    if before.is_touched(card):
        if chop is not None or before.has_token:
            return DiscardReason.IGNORED_CLUE
    elif card != chop:
        return DiscardReason.OFF_CHOP
    if before.has_token and _follows_its_twin(game, turn, card):
        return DiscardReason.DOUBLE_DISCARD
    return None


def _follows_its_twin(game: Replay, turn: Turn, card: int) -> bool:
    if turn.number == 1:
        return False
    last = game.turn(turn.number - 1)
    return last.card is not None and not last.stacked and game.deck[last.card] == game.deck[card]


def team_fault(game: Replay, turn: Turn, card: int, chop: Chop) -> tuple[DiscardReason, list[Turn]]:
    if turn.before.is_touched(card):
        return DiscardReason.UNLUCKY, []
    recent, missed = (
        game.since_previous_turn(turn),
        chances_to_save(game, turn, card, chop).missed,
    )
    last_chance = game.turn(missed[-1]) if missed else None
    if last_chance is not None and last_chance in recent:
        return DiscardReason.MISSED_SAVE, [last_chance]
    for other in reversed(recent):
        if not isinstance(other.move, ClueMove):
            continue
        old, new = (
            chop(other.before, turn.seat),
            chop(other.after, turn.seat),
        )
        if old != card and new == card and not other.before.is_critical(old):
            return DiscardReason.EXPOSED, [other]
    if last_chance is None:
        return DiscardReason.UNLUCKY, []
    if isinstance(last_chance.move, ClueMove) and not last_chance.after.has_token:
        return DiscardReason.LAST_TOKEN, [last_chance]
    return DiscardReason.EARLIER_CHANCE, [last_chance]


def _remarks(game: Replay, turn: Turn, card: int, conventions: Conventions) -> list[Finding]:
    before, view, remarks = turn.before, turn.view(), []
    if before.is_touched(card):
        has_chop = conventions.chop(before, turn.seat) is not None
        if has_chop and before.is_needed(card) and not _has_twin_in_a_hand(before, card):
            remarks.append(remark(turn, Kind.DISCARDED_CLUED, card))
    elif view.could(card, before.fireworks.critical) and view.safe_cards():
        remarks.append(remark(turn, Kind.RISKY_DISCARD, card))
    if playable := view.known_playable():
        remarks.append(remark(turn, Kind.IGNORED_PLAY, card if card in playable else playable[0]))
    if last_chance_to_keep(game, turn, card, conventions) is not None:
        remarks.append(remark(turn, Kind.UNSAVED_CARD, card))
    return remarks


def last_chance_to_keep(
    game: Replay, turn: Turn, card: int, conventions: Conventions
) -> Turn | None:
    """For a lone playable card or 2 that went from chop: the last turn to clue it there."""
    before = turn.before
    is_two = game.setup.variant.rank_of[game.deck[card]] == 2
    if not (before.is_needed(card) and (is_two or before.is_playable(card))):
        return None
    if card != conventions.chop(before, turn.seat) or _has_twin_in_a_hand(before, card):
        return None
    if game.setup.rules.open_hands:
        return None
    for other in reversed(turns_on_chop(game, turn, card, conventions.chop)):
        if could_clue(other, turn.seat, card):
            return other
    return None


def _has_twin_in_a_hand(position: Position, card: int) -> bool:
    deck = position.deck
    return any(
        deck[other] == deck[card] and other != card for hand in position.hands for other in hand
    )
