"""From the engine's moves back to the words of a log."""

from analyzer.replay.game import Replay
from analyzer.replay.notation import card_name
from analyzer.rules.moves import ClueMove, Move, PlayMove
from analyzer.rules.position import Position
from analyzer.rules.variant import UNKNOWN
from schemas import Arrange, Clue, Discard, GameLog, Play


def action_of(position: Position, move: Move) -> Play | Discard | Clue:
    """The move as a person would write it: by name and slot."""
    setup = position.setup
    player = setup.players[position.seat]
    if isinstance(move, ClueMove):
        clue, slots = setup.variant.clues[move.clue], None
        if move.recorded is not None:
            slots = tuple(sorted(position.slot_of(move.receiver, c) or 0 for c in move.recorded))
        said = clue.name if clue.is_color else clue.number
        return Clue(player=player, clue=said, to=setup.players[move.receiver], slots=slots)
    name = card_name(setup.variant, position.deck[move.card])
    slot = position.slot_of(position.seat, move.card)
    index = None if slot else move.card
    if isinstance(move, PlayMove):
        return Play(player=player, play=name, slot=slot, index=index)
    return Discard(player=player, discard=name, slot=slot, index=index)


def readable_log(game: Replay) -> GameLog:
    """The same log with every player, card and slot spelled out."""
    variant, deck = game.setup.variant, list(game.deck)
    while deck and deck[-1] == UNKNOWN:
        deck.pop()
    actions = game.log.actions
    # Slots follow the hand as it was held, so a log with rearrangements keeps its own.
    if not any(isinstance(action, Arrange) for action in actions):
        actions = tuple(map(action_of, game.positions, game.moves))
    names = tuple(card_name(variant, identity) for identity in deck)
    return game.log.model_copy(update={"variant": variant.name, "deck": names, "actions": actions})
