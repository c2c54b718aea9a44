"""What a move meant, in the few words that a move list has room for."""

from typing import assert_never

from analyzer.conventions.meaning import Meaning, MeaningKind
from analyzer.findings.analysis import Analysis
from analyzer.rules.moves import ClueMove, PlayMove
from analyzer.rules.position import Position
from analyzer.rules.sets import Identities
from analyzer.rules.turn import Turn
from analyzer.words.phrases import count, listed

_UNRECORDED = "depends on unrecorded cards"


def gist(analysis: Analysis, turn: Turn) -> str:
    intent = analysis.reading and analysis.reading.intent(turn)
    if intent and intent.focus is not None and intent.kind is not MeaningKind.UNRECORDED:
        return _of_signal(turn.before, intent, intent.focus)
    move = turn.move
    if intent and intent.kind is MeaningKind.UNRECORDED and isinstance(move, ClueMove):
        return _UNRECORDED
    if isinstance(move, ClueMove):
        return f"points at {count(len(turn.after.pointed), 'card')}"
    if analysis.game.setup.rules.open_hands:
        return "in plain sight"
    of_card = _of_play if isinstance(move, PlayMove) else _of_discard
    return of_card(analysis, turn, move.card)


def _of_play(analysis: Analysis, turn: Turn, card: int) -> str:
    is_clued = turn.before.is_touched(card)
    if _knew(analysis, turn, card, turn.before.fireworks.playable):
        return "sure to fit"
    belief = analysis.reading.belief(turn, card) if analysis.reading else None
    is_blamed = any(turn.number in finding.blamed_turns for finding in analysis.findings)
    if belief and belief.is_due and not is_blamed:
        return "read as ready to play" if is_clued else "blind, read as asked for"
    return "a clued card" if is_clued else "blind"


def _of_discard(analysis: Analysis, turn: Turn, card: int) -> str:
    before = turn.before
    if _knew(analysis, turn, card, before.fireworks.trash):
        return "sure to be trash"
    if before.is_touched(card):
        return "a clued card"
    if card == analysis.conventions.chop(before, turn.seat):
        return "the chop"
    if analysis.h_group and card == analysis.h_group.chop_after(turn.number - 1, turn.seat):
        return "the new chop"
    return (
        "an unclued card" if analysis.h_group and analysis.game.unknown_in_hands else "not the chop"
    )


def _knew(analysis: Analysis, turn: Turn, card: int, identities: Identities) -> bool:
    return analysis.is_judged and all(
        v.knows(card, identities) for v in analysis.views(turn.number)
    )


def _of_signal(position: Position, meaning: Meaning, focus: int) -> str:
    def name(card: int) -> str:
        return position.setup.variant.label(position.deck[card])

    match meaning.kind:
        case MeaningKind.PLAY:
            return f"play clue: {name(focus)}"
        case MeaningKind.SAVE:
            return f"save: {name(focus)}"
        case MeaningKind.PROMPT | MeaningKind.FINESSE | MeaningKind.BLUFF:
            asked = listed(name(link.card) for link in meaning.readings[0].asked)
            return f"{meaning.kind}: asks for {asked}"
        case MeaningKind.FIX:
            return f"fix: {name(focus)}"
        case MeaningKind.CHOP_MOVE:
            return f"chop move: keep {listed(map(name, meaning.moved))}"
        case MeaningKind.SCREAM:
            return f"scream: keep {listed(map(name, meaning.moved))}"
        case MeaningKind.STALL:
            return "stall"
        case MeaningKind.UNEXPLAINED:
            return "fits no convention"
        case MeaningKind.UNRECORDED:
            return _UNRECORDED
        case MeaningKind.SARCASTIC_DISCARD:
            return "sarcastic discard"
        case MeaningKind.GENTLEMANS_DISCARD:
            return "gentleman's discard"
        case MeaningKind.BATON_DISCARD:
            return "baton discard"
        case MeaningKind.POSITIONAL_DISCARD:
            return f"positional: asks for {name(focus)}"
    assert_never(meaning.kind)
