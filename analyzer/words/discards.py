"""A critical discard in sentences."""

from itertools import takewhile
from typing import assert_never

from analyzer.findings.analysis import Analysis
from analyzer.findings.chances import NoChance
from analyzer.findings.discards import is_cornered
from analyzer.findings.model import DiscardReason, Finding
from analyzer.findings.stories import agreed_chances
from analyzer.replay.game import Replay
from analyzer.rules.turn import Turn
from analyzer.words.phrases import joined, mover, on_turns, slot, the_card, the_last_copy


def discarded(game: Replay, turn: Turn, card: int) -> str:
    action = f"{mover(turn)} discarded {the_last_copy(turn.before, card)}"
    if clues := [other.number for other in game.turns if card in other.after.pointed]:
        return f"{action}, clued on {on_turns(clues)}."
    is_open = game.setup.rules.open_hands
    return f"{action}." if is_open else f"{action}, which no clue had pointed at."


def long_on_chop(analysis: Analysis, lost: Turn, card: int) -> str:
    chop, turns = analysis.conventions.chop, reversed(analysis.game.turns[: lost.number])
    on_chop = list(takewhile(lambda turn: chop(turn.before, lost.seat) == card, turns))
    if len(on_chop) <= 2 * analysis.game.setup.seats or analysis.game.setup.rules.open_hands:
        return ""
    end = analysis.conventions.chop_end
    return f"The card had been {mover(lost)}'s {end} unclued card since turn {on_chop[-1].number}."


def why_discarded(analysis: Analysis, finding: Finding, reason: DiscardReason) -> str:
    game, conventions = analysis.game, analysis.conventions
    turn, blamed = game.turn(finding.turn), game.turn((*finding.blamed_turns, finding.turn)[0])
    name, mate, on_turn = mover(turn), mover(blamed), f"on turn {blamed.number}"
    chop = f"{name}'s chop (the {conventions.chop_end} unclued card)"
    own_chop = analysis.chop_behind(turn.number)(turn.before, turn.seat)
    if own_chop != conventions.chop(turn.before, turn.seat):
        chop = f"{name}'s chop (the oldest card that no clue or convention protected)"
    innocent = _innocence(analysis, turn)
    match reason:
        case DiscardReason.KNEW:
            return f"From the clues and the cards in sight, {name} could tell that it was critical."
        case DiscardReason.HAD_SAFE_MOVE:
            return _safe_move(analysis, turn)
        case DiscardReason.IGNORED_CLUE:
            other = (
                "a token to give a clue with" if own_chop is None else "an unclued card to discard"
            )
            return f"A clued card is usually worth keeping, and {name} had {other}."
        case DiscardReason.OFF_CHOP:
            too = ""
            if own_chop is not None and turn.before.is_critical(own_chop):
                too = f"The chop, {the_card(turn.before, own_chop)}, was critical too."
            return joined(f"It was not {chop}, which is the card that teammates watch.", too)
        case DiscardReason.DOUBLE_DISCARD:
            return (
                f"Its twin was lost the turn before, so nobody had time to warn {name}, who had "
                "a token to wait with."
            )
        case DiscardReason.MISSED_SAVE:
            return joined(
                innocent, f"{mate} could see it on {chop} {on_turn} and had a token to save it."
            )
        case DiscardReason.EXPOSED:
            return joined(innocent, f"{mate}'s clue {on_turn} moved {chop} onto it.")
        case DiscardReason.LAST_TOKEN:
            return joined(innocent, f"{mate} spent the last token {on_turn}, with it on {chop}.")
        case DiscardReason.EARLIER_CHANCE:
            return joined(
                innocent,
                f"{mate} had the last chance to save it, {on_turn}, when it was on {chop}.",
            )
        case DiscardReason.UNLUCKY:
            if own_chop is None:
                return (
                    f"Every card in {name}'s hand was clued, none was known to be safe, and "
                    "there was no token."
                )
            why_none = agreed_chances(analysis, turn.number, own_chop).why_none
            return joined(innocent, no_chance_text(why_none) if why_none else "")
    assert_never(reason)


def _innocence(analysis: Analysis, turn: Turn) -> str:
    cornered = {is_cornered(view) for view in analysis.views(turn.number)}
    if cornered == {True}:
        return f"{mover(turn)} had no token, and only critical cards to discard."
    return "" if True in cornered else f"{mover(turn)} could not tell that it was critical."


def _safe_move(analysis: Analysis, turn: Turn) -> str:
    name, views = mover(turn), analysis.views(turn.number)
    playable = [c for c in views[0].known_playable() if all(c in v.known_playable() for v in views)]
    trash = [c for c in views[0].known_trash() if all(c in v.known_trash() for v in views)]
    if turn.card in playable:
        return f"{name} could tell that this very card was sure to fit."
    if playable:
        safe = f"{slot(turn.before, playable[0])} was sure to fit"
    elif trash:
        safe = f"{slot(turn.before, trash[0])} was sure to be trash"
    else:
        safe = "some card in hand was sure to fit or to be trash"
    return f"{name} could tell that {safe}, so there was no need to take the risk."


def no_chance_text(why: NoChance) -> str:
    match why:
        case NoChance.CLUED:
            return "No save was missed: it had been clued."
        case NoChance.NEVER_IN_DANGER:
            return (
                "No save was missed: it was never both critical and on chop on a teammate's turn."
            )
        case NoChance.NO_CLUE_POSSIBLE:
            return (
                "No save was missed: no teammate could clue it while it was critical and on chop."
            )
        case NoChance.SAVING_ANOTHER:
            return (
                "No save was missed: each turn that could have saved it went on saving another "
                "critical card."
            )
    assert_never(why)
