"""Clues: the wasted ones, and the remarks on the others."""

from analyzer.conventions.clue_effect import ClueEffect
from analyzer.conventions.profile import Conventions
from analyzer.conventions.stalls import may_stall
from analyzer.findings.model import Finding, Kind, WasteReason, remark, verdict
from analyzer.replay.game import Replay
from analyzer.rules.moves import DiscardMove
from analyzer.rules.seat_view import SeatView
from analyzer.rules.turn import Turn


def judge_clue(game: Replay, turn: Turn, receiver: int, conventions: Conventions) -> list[Finding]:
    effect, findings = ClueEffect(turn.before, turn.after, receiver), []
    if effect.good or _has_other_use(game, turn, effect, conventions):
        if effect.bad:
            findings.append(remark(turn, Kind.BAD_TOUCH, effect.bad[0]))
    elif not may_stall(turn.view(), conventions):
        duplicates = [card for card in effect.bad if turn.before.is_needed(card)]
        useless = next(iter(duplicates + effect.bad), None)
        findings.append(verdict(turn, Kind.WASTED_CLUE, useless, _why_wasted(effect), [turn]))
    for card in effect.good:
        if turn.before.is_critical(card) and card == conventions.chop(turn.before, receiver):
            findings.append(remark(turn, Kind.GOOD_SAVE, card))
    return findings


def _has_other_use(game: Replay, turn: Turn, effect: ClueEffect, conventions: Conventions) -> bool:
    if _sets_off_a_play(game, turn, effect.receiver):
        return True
    old, new = effect.receivers_views()
    return _is_acted_on(game, turn, effect, old) or effect.informs(old, new, conventions)


def _is_acted_on(game: Replay, turn: Turn, effect: ClueEffect, old: SeatView) -> bool:
    """Tempo or fix: the receiver soon does the right thing with a card they were unsure of."""
    sure = old.safe_cards() + (effect.new if effect.only_trash() else [])
    unsure = [card for card in turn.after.pointed if card not in sure]
    first = game.next_turn(turn, effect.receiver)
    if first is None:
        return False
    if first.card in unsure and first.stacked:
        return True
    if not effect.narrowed():
        return False
    if first.card in unsure and isinstance(first.move, DiscardMove) and not first.max_score_fall:
        return True
    second = game.next_turn(first, effect.receiver)
    return second is not None and second.card in unsure and second.stacked


def _sets_off_a_play(game: Replay, turn: Turn, receiver: int) -> bool:
    """Signal or prompt: a blind card, or a third player's unsure one, is played this round."""
    before = turn.before
    for later in game.until_next_turn(turn):
        card = later.card
        if card is None or not later.stacked:
            continue
        if not later.before.is_touched(card):
            return True
        if (
            later.seat != receiver
            and before.is_touched(card)
            and card not in SeatView(before, later.seat).known_playable()
        ):
            return True
    return False


def _why_wasted(effect: ClueEffect) -> WasteReason:
    if not effect.narrowed():
        return WasteReason.NOTHING_NEW
    if not effect.new:
        return WasteReason.NO_NEW_CARD
    return WasteReason.ONLY_TRASH if effect.only_trash() else WasteReason.DUPLICATE
