"""Clues and remarks in sentences."""

from typing import assert_never

from analyzer.findings.analysis import Analysis
from analyzer.findings.discards import last_chance_to_keep
from analyzer.findings.model import WasteReason
from analyzer.rules.turn import Turn
from analyzer.words.phrases import (
    a_chance,
    did,
    mover,
    receiver,
    slot,
    the_card,
    the_last_copy,
    told,
)


def why_wasted(turn: Turn, card: int, reason: WasteReason) -> str:
    named = the_card(turn.before, card)
    match reason:
        case WasteReason.NOTHING_NEW:
            return f"{receiver(turn)} already knew everything that it said."
        case WasteReason.DUPLICATE:
            return f"It pointed at {named}, but {mover(turn)} could see a clued copy already."
        case WasteReason.ONLY_TRASH:
            return f"It newly pointed only at cards no longer needed, such as {named}."
        case WasteReason.NO_NEW_CARD:
            return f"It pointed at no new card, and let {receiver(turn)} be sure of no new play."
    assert_never(reason)


def good_save(turn: Turn, card: int) -> str:
    saved = the_last_copy(turn.before, card)
    return f"{mover(turn)} {did(turn)}, saving {saved} on {receiver(turn)}'s chop."


def bad_touch(turn: Turn, card: int) -> str:
    why = "of which a copy was clued already" if turn.before.is_needed(card) else "which was trash"
    if not turn.before.is_known(card):
        why = "which was trash or had a clued copy"
    return (
        f"{told(turn)} It was useful, but it also pointed at {the_card(turn.before, card)}, {why}."
    )


def discarded_clued(turn: Turn) -> str:
    return (
        f"{mover(turn)} {did(turn)}, which was clued and still needed. No other copy was in a hand."
    )


def ignored_play(turn: Turn, card: int) -> str:
    which = "that very card" if card == turn.card else slot(turn.before, card)
    return f"{mover(turn)} {did(turn)} while {which} was sure to fit."


def risky_discard(analysis: Analysis, turn: Turn, card: int) -> str:
    odds = {view.odds(card).critical for view in analysis.views(turn.number)}
    chance = f"had {a_chance(*odds)} of being" if len(odds) == 1 else "could have been"
    return (
        f"{mover(turn)} {did(turn)} blind. It {chance} critical, and a safe move was in hand. It "
        "turned out not to be critical."
    )


def unsaved_card(analysis: Analysis, turn: Turn, card: int) -> str:
    chance = last_chance_to_keep(analysis.game, turn, card, analysis.conventions)
    assert chance is not None
    worth = "playable" if turn.before.is_playable(card) else "still needed"
    return (
        f"{mover(turn)} {did(turn)} from chop. It was {worth}, and no other copy was in a hand. "
        f"{mover(chance)} could have clued it there on turn {chance.number}."
    )
