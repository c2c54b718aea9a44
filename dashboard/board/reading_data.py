"""What the conventions make of a game, laid over its frames: beliefs, meanings and their links."""

from analyzer.conventions.game_reading import GameReading
from analyzer.conventions.meaning import Meaning
from analyzer.conventions.scene import Belief
from analyzer.rules.moves import ClueMove
from analyzer.rules.sets import each_identity
from analyzer.rules.turn import Turn
from analyzer.rules.variant import Variant
from analyzer.words.meanings import belief_label, belief_text, meaning_text
from dashboard.payloads import Card, CardBelief, Frame, MoveMeaning


def add_reading(frames: list[Frame], reading: GameReading) -> None:
    for moves, shown in enumerate(frames):
        for seat, cards in enumerate(shown["hands"]):
            _add_beliefs(cards, reading, moves, seat)
    for shown, turn in zip(frames, reading.game.turns, strict=False):
        if meaning := reading.intent(turn):
            shown["meaning"] = _meaning_data(turn, meaning)


def _add_beliefs(cards: list[Card], reading: GameReading, moves: int, seat: int) -> None:
    chop, variant = reading.chop_after(moves, seat), reading.game.setup.variant
    by_id = {card["id"]: card for card in cards}
    for belief in reading.beliefs_after(moves, seat):
        card = by_id[belief.card]
        if belief.why or belief.is_moved or belief.inferred != belief.possible:
            card["belief"] = _belief_data(variant, belief)
        if belief.card == chop and not card.get("chop"):
            card["newChop"] = True


def _belief_data(variant: Variant, belief: Belief) -> CardBelief:
    return {
        "faces": each_identity(belief.inferred),
        "label": belief_label(variant, belief),
        "text": belief_text(variant, belief),
        "turn": belief.why[-1].turn if belief.why else None,
    }


def _meaning_data(turn: Turn, meaning: Meaning) -> MoveMeaning:
    asked = meaning.readings[0].asked if meaning.readings else []
    return {
        "text": meaning_text(turn, meaning),
        # A clue's giver sees every card that its meaning names. A discard's names their own.
        "safeFor": turn.seat if isinstance(turn.move, ClueMove) else None,
        "focus": meaning.focus,
        "links": [{"card": link.card, "kind": link.kind} for link in asked],
    }
