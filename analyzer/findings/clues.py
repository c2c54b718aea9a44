"""Clues: the wasted ones, and the remarks on the others."""

from analyzer.conventions.clue_effect import ClueEffect
from analyzer.conventions.profile import Conventions
from analyzer.conventions.stalls import may_stall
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
from analyzer.replay.game import Replay
from analyzer.rules.moves import DiscardMove
from analyzer.rules.seat_view import SeatView
from analyzer.rules.turn import Turn
from analyzer.words.phrases import did, receiver, several, signal, the_card, the_last_copy, told


def judge_clue(game: Replay, turn: Turn, receiver: int, conventions: Conventions) -> list[Finding]:
    effect, findings = ClueEffect(turn.before, turn.after, receiver), []
    if effect.good or _has_other_use(game, turn, effect, conventions):
        if effect.bad:
            findings.append(remark(turn, BAD_TOUCH, effect.bad[0]))
    elif not may_stall(turn.view(), conventions):
        duplicates = [card for card in effect.bad if turn.before.is_needed(card)]
        useless = next(iter(duplicates + effect.bad), None)
        findings.append(verdict(turn, WASTED_CLUE, useless, _why_wasted(effect), [turn]))
    for card in effect.good:
        if turn.before.is_critical(card) and card == conventions.chop(turn.before, receiver):
            findings.append(remark(turn, GOOD_SAVE, card))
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


def _why_wasted(effect: ClueEffect) -> Reason:
    if not effect.narrowed():
        return NOTHING_NEW
    if not effect.new:
        return NO_NEW_CARD
    return ONLY_TRASH if effect.only_trash() else DUPLICATE


# A wasted clue, and its reasons.

WASTED_CLUE = Kind(
    "wasted_clue",
    "Wasted clue",
    Role.MISTAKE,
    cost=lambda case: "It cost a clue token and a turn.",
    moment=lambda case: f"{signal(case.turn)} was wasted",
)


def wasted_clues(pattern: Pattern) -> str:
    return f"{several(pattern.number, 'clue')} {pattern.were} wasted"


def _named(case: Case) -> str:
    return the_card(case.turn.before, case.card)


NOTHING_NEW = Reason(
    "nothing_new",
    lambda case: f"{receiver(case.turn)} already knew everything that it said.",
    habit="Repeating a clue",
    tip="Check what your teammate already knows. A token buys more when it tells them something "
    "new.",
    theme=wasted_clues,
)
DUPLICATE = Reason(
    "duplicate",
    lambda case: f"It pointed at {_named(case)}, but {case.mover} could see a clued copy already.",
    habit="Cluing a card that is already clued elsewhere",
    tip="Look at the clued cards in every hand first. Only one copy of a card can ever be played.",
    theme=wasted_clues,
)
ONLY_TRASH = Reason(
    "only_trash",
    lambda case: f"It newly pointed only at cards no longer needed, such as {_named(case)}.",
    habit="Cluing trash",
    tip="Unclued trash is discarded in time anyway. Keep tokens for playable and critical cards.",
    theme=wasted_clues,
)
NO_NEW_CARD = Reason(
    "no_new_card",
    lambda case: (
        f"It pointed at no new card, and let {receiver(case.turn)} be sure of no new play."
    ),
    habit="Cluing only cards that were already clued",
    tip="Come back to a clued card only when the clue lets its holder play it, or stops a misplay.",
    theme=wasted_clues,
)


# The remarks.


def _bad_touch(case: Case) -> str:
    before, card = case.turn.before, case.card
    why = "of which a copy was clued already" if before.is_needed(card) else "which was trash"
    if not before.is_known(card):
        why = "which was trash or had a clued copy"
    return f"{told(case.turn)} It was useful, but it also pointed at {_named(case)}, {why}."


def _good_save(case: Case) -> str:
    saved = the_last_copy(case.turn.before, case.card)
    return f"{case.mover} {did(case.turn)}, saving {saved} on {receiver(case.turn)}'s chop."


def _saved(case: Case) -> str:
    before = case.turn.before
    return the_last_copy(before, case.card) if before.is_known(case.card) else "a critical card"


def _made_saves(saves: Pattern) -> str:
    if saves.number == 1:
        return f"Saved {_saved(Case(saves.evidence, saves.findings[0]))}"
    return f"Made {several(saves.number, 'good save')}"


BAD_TOUCH = Kind(
    "bad_touch",
    "Clue touched a useless card",
    Role.REMARK,
    _bad_touch,
    habit="Cluing a useless card along with a good one",
    tip="Teammates keep every clued card. Where you can, pick the clue that leaves trash out.",
)
GOOD_SAVE = Kind(
    "good_save",
    "Good save",
    Role.PRAISE,
    _good_save,
    moment=lambda case: f"{case.mover} saved {_saved(case)}",
    went_well=_made_saves,
)
