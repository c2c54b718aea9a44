"""A table's log made ready to be changed, and where its turns are afterwards."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, cast

from analyzer.replay.game import Replay
from analyzer.replay.notation import card_name, seat_of
from analyzer.replay.replayer import Replayer
from analyzer.rules.moves import ClueMove, PlayMove
from schemas import Arrange, Clue, Discard, GameLog, Play
from schemas.log import UNKNOWN_CARD, Action


def spelled_out(game: Replay) -> GameLog:
    """Each entry says all that it means, so that it keeps its meaning when others are changed."""
    log, setup = game.log, game.setup
    replayer, actions = Replayer(game.positions[0]), []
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


class TurnsMoved(NamedTuple):
    """Where the turns of a game are after a correction. The end counts as one more turn."""

    to: dict[int, int]  # a turn that was removed leads to the one that took its place
    removed: set[int]


def turns_moved(before: Sequence[str], after: Sequence[str]) -> TurnsMoved:
    """From the ids of the turns' entries."""
    numbers = {entry: turn for turn, entry in enumerate(after, 1)}
    moved, last_kept = TurnsMoved({len(before) + 1: len(after) + 1}, set()), 0
    for turn, entry in enumerate(before, 1):
        if entry in numbers:
            moved.to[turn] = last_kept = numbers[entry]
        else:
            moved.to[turn] = last_kept + 1
            moved.removed.add(turn)
    return moved
