"""What the conventions make of a game, laid over its frames: beliefs, meanings and their links."""

from analyzer.conventions.beliefs import Belief, beliefs
from analyzer.conventions.game_reading import GameReading
from analyzer.conventions.meaning import Meaning
from analyzer.conventions.scene import Scene
from analyzer.rules.masks import identities
from analyzer.rules.moves import ClueMove
from analyzer.rules.turn import Turn
from analyzer.words.beliefs import belief_label, belief_text
from analyzer.words.meanings import meaning_text
from dashboard.board.frames import Data


def add_reading(frames: list[Data], reading: GameReading) -> None:
    for seat, readers in enumerate(reading.readers):
        for shown, reader in zip(frames, readers, strict=True):
            _add_beliefs(shown["hands"][seat], reader.scene)
    for shown, turn in zip(frames, reading.game.turns, strict=False):
        if meaning := reading.intent(turn):
            shown["meaning"] = _meaning_data(turn, meaning)


def _add_beliefs(cards: list[Data], scene: Scene) -> None:
    chop = scene.chop(scene.me)
    by_id = {card["id"]: card for card in cards}
    for belief in beliefs(scene):
        card = by_id[belief.card]
        if belief.why or belief.is_moved or belief.inferred != belief.possible:
            card["belief"] = _belief_data(scene, belief)
        if belief.card == chop and not card.get("chop"):
            card["newChop"] = True


def _belief_data(scene: Scene, belief: Belief) -> Data:
    variant = scene.position.setup.variant
    return {
        "faces": identities(belief.inferred),
        "label": belief_label(variant, belief),
        "text": belief_text(variant, belief),
        "turn": belief.why[-1].turn if belief.why else None,
    }


def _meaning_data(turn: Turn, meaning: Meaning) -> Data:
    asked = meaning.readings[0].asked if meaning.readings else []
    return {
        "text": meaning_text(turn, meaning),
        # A clue's giver sees every card that its meaning names. A discard's names their own.
        "safeFor": turn.seat if isinstance(turn.move, ClueMove) else None,
        "focus": meaning.focus,
        "links": [{"card": link.card, "kind": link.kind} for link in asked],
    }
