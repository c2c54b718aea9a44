"""From the engine's moves back to the words of a log."""

from analyzer.rules.moves import CLUE, PLAY, Move
from analyzer.rules.notation import card_name
from analyzer.rules.position import Position
from analyzer.rules.replay import Replay
from analyzer.rules.variant import UNKNOWN
from schemas import Arrange, Clue, Discard, GameLog, Play


def slot_of(position: Position, seat: int, card: int) -> int | None:
    """Slot 1 is the newest card. None for a card played straight from the deck."""
    hand = position.hands[seat]
    return len(hand) - hand.index(card) if card in hand else None


def action_of(position: Position, move: Move) -> Play | Discard | Clue:
    """The move as a person would write it: by name and slot."""
    setup = position.setup
    player = setup.players[position.seat]
    if move.kind == CLUE:
        clue, slots = setup.variant.clues[move.clue], None
        if move.pointed is not None:
            slots = tuple(sorted(slot_of(position, move.target, c) or 0 for c in move.pointed))
        said = clue.name if clue.is_color else clue.number
        return Clue(player=player, clue=said, to=setup.players[move.target], slots=slots)
    name = card_name(setup.variant, setup.deck[move.target])
    slot = slot_of(position, position.seat, move.target)
    index = None if slot else move.target
    if move.kind == PLAY:
        return Play(player=player, play=name, slot=slot, index=index)
    return Discard(player=player, discard=name, slot=slot, index=index)


def readable_log(game: Replay) -> GameLog:
    """The same log with every player, card and slot spelled out."""
    variant, deck = game.setup.variant, list(game.setup.deck)
    while deck and deck[-1] == UNKNOWN:
        deck.pop()
    actions = game.log.actions
    # Slots follow the hand as it was held, so a log with rearrangements keeps its own.
    if not any(isinstance(action, Arrange) for action in actions):
        actions = tuple(map(action_of, game.positions, game.moves))
    names = tuple(card_name(variant, identity) for identity in deck)
    return game.log.model_copy(update={"variant": variant.name, "deck": names, "actions": actions})
