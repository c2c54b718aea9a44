"""From the engine's moves back to the words of a log, with every name and slot given."""

from collections.abc import Mapping
from typing import cast

from analyzer.replay.game import Replay
from analyzer.replay.notation import card_name, deal, seat_of
from analyzer.replay.replayer import Replayer
from analyzer.rules.moves import ClueMove, Move, PlayMove
from analyzer.rules.position import Position
from analyzer.rules.variant import UNKNOWN
from schemas import Arrange, Clue, Discard, GameLog, Play
from schemas.log import UNKNOWN_CARD, Action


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


def spelled_out(game: Replay) -> GameLog:
    """Each entry says all that it means, so that it keeps its meaning when others are changed."""
    log, setup = game.log, game.setup
    replayer, actions = Replayer(deal(log)), []
    for action in log.actions:
        actions.append(_spelled_action(game, replayer, action))
        replayer.follow(action)
    hands = {
        setup.players[seat_of(setup.players, player)]: tuple(map(str.upper, cards))
        for player, cards in log.final_hands.items()
    }
    deck = [*map(str.upper, log.deck), *[UNKNOWN_CARD] * (len(game.deck) - len(log.deck))]
    starter = log.options.starting_player and setup.players[setup.first_seat]
    change = {
        "variant": setup.variant.name,
        "options": log.options.model_copy(update={"starting_player": starter}),
        "actions": tuple(actions),
        "final_hands": hands,
        "deck": tuple(deck) if log.deck else (),
    }
    return log.model_copy(update=change)


def _spelled_action(game: Replay, before: Replayer, action: Action) -> Action:
    players, variant = game.setup.players, game.setup.variant
    if isinstance(action, Arrange):
        return Arrange(player=players[seat_of(players, action.player)], arrange=action.arrange)
    seat, move = before.position.seat, game.moves[len(before.moves)]
    if isinstance(move, ClueMove):
        clue, slots = variant.clues[move.clue], cast("Clue", action).slots
        return Clue(
            player=players[seat],
            clue=clue.name if clue.is_color else clue.number,
            to=players[move.receiver],
            slots=slots and tuple(sorted(set(slots))),
        )
    held, name = before.position.slots(seat), card_name(variant, game.deck[move.card])
    slot = held.index(move.card) + 1 if move.card in held else None
    index = None if slot else move.card
    if isinstance(move, PlayMove):
        return Play(player=players[seat], play=name, slot=slot, index=index)
    return Discard(player=players[seat], discard=name, slot=slot, index=index)


def renamed(action: Action, names: Mapping[str, str]) -> Action:
    people = {field: name for field, name in action if field in ("player", "to")}
    return action.model_copy(update={f: names.get(name, name) for f, name in people.items()})


def with_players(log: GameLog, players: tuple[str, ...]) -> GameLog:
    """A spelled-out log, with each seat called something else."""
    names = dict(zip(log.players, players, strict=True))
    starter = names.get(log.options.starting_player or "")
    change = {
        "players": players,
        "options": log.options.model_copy(update={"starting_player": starter}),
        "actions": tuple(renamed(action, names) for action in log.actions),
        "final_hands": {names.get(name, name): cards for name, cards in log.final_hands.items()},
    }
    return log.model_copy(update=change)
