"""A critical discard in sentences."""

from typing import assert_never

from analyzer.findings.analysis import Analysis
from analyzer.findings.discards import card_to_save
from analyzer.findings.model import DiscardReason, Finding
from analyzer.replay.game import Replay
from analyzer.rules.turn import Turn
from analyzer.words.phrases import mover, on_turns, the_card, the_last_copy


def discarded(game: Replay, turn: Turn, card: int) -> str:
    action = f"{mover(turn)} discarded {the_last_copy(turn.before, card)}"
    if clues := [other.number for other in game.turns if card in other.after.pointed]:
        return f"{action}, clued on {on_turns(clues)}."
    return (
        f"{action}." if game.setup.rules.open_hands else f"{action}, which no clue had pointed at."
    )


def why_discarded(analysis: Analysis, finding: Finding, reason: DiscardReason) -> str:
    game, conventions = analysis.game, analysis.conventions
    turn, blamed = game.turn(finding.turn), game.turn((*finding.blamed_turns, finding.turn)[0])
    name, mate = mover(turn), mover(blamed)
    chop = f"{name}'s chop (the {conventions.chop_end} unclued card)"
    saved = card_to_save(turn, finding.card or 0, conventions)
    opening, it = f"{name} could not have known.", "it"
    if saved != finding.card:
        opening = "Discarding the chop would have lost a critical card too."
        it = the_card(turn.before, saved)
    match reason:
        case DiscardReason.KNEW:
            return f"From the clues and the cards in sight, {name} could tell that it was critical."
        case DiscardReason.HAD_SAFE_MOVE:
            safe = "sure to fit" if turn.view().known_playable() else "sure to be trash"
            if game.unknown_in_hands:
                safe = "sure to fit or to be trash"
            return f"{name} held a card that was {safe}, so there was no need to take the risk."
        case DiscardReason.IGNORED_CLUE:
            has_chop = conventions.chop(turn.before, turn.seat) is not None
            other = "an unclued card to discard" if has_chop else "a token to give a clue with"
            return f"A clued card is usually worth keeping, and {name} had {other}."
        case DiscardReason.OFF_CHOP:
            return f"It was not {chop}, so no teammate could see this coming."
        case DiscardReason.DOUBLE_DISCARD:
            return (
                f"Its twin was lost the turn before, so nobody had time to warn {name}, "
                "who had a token to wait with."
            )
        case DiscardReason.MISSED_SAVE:
            return f"{opening} {mate} could see {it} on {chop} and had a token to save it."
        case DiscardReason.EXPOSED:
            return f"{opening} {mate}'s clue on turn {blamed.number} moved {chop} onto {it}."
        case DiscardReason.LAST_TOKEN:
            return (
                f"{opening} {mate} spent the last token on turn {blamed.number}, with {it} on "
                f"{chop}."
            )
        case DiscardReason.UNLUCKY:
            return (
                f"{name} had nothing safer to go on, and no teammate had a fair chance to save it."
            )
    assert_never(reason)
