"""A game being recorded or corrected. Its log may hold a slip, and keeps every entry even so."""

from difflib import SequenceMatcher
from typing import Annotated, NamedTuple, cast

from pydantic import BaseModel, Field

from analyzer.replay.entries import (
    Entry,
    FinalHand,
    RestOfDeck,
    entries_of,
    follow_entry,
    without_deck,
)
from analyzer.replay.game import Replay
from analyzer.replay.notation import card_name, deal, seat_of
from analyzer.replay.replayer import Replayer
from analyzer.replay.slips import Slip, find_slip
from analyzer.rules.moves import ClueMove, PlayMove
from schemas import Arrange, Clue, Discard, Ending, GameLog, Options, Play
from schemas.log import MAX_ACTIONS, MAX_CARDS, UNKNOWN_CARD, Action, Card, Name


class Draft(BaseModel):
    """The fields of a log that the recorder changes."""

    options: Options
    actions: Annotated[tuple[Action, ...], Field(max_length=MAX_ACTIONS)]
    final_hands: dict[Name, tuple[Card, ...]]
    deck: Annotated[tuple[Card, ...], Field(max_length=MAX_CARDS)]
    ended: Ending | None

    @staticmethod
    def of(log: GameLog) -> "Draft":
        return Draft(**{name: getattr(log, name) for name in Draft.model_fields})

    def applied_to(self, log: GameLog) -> GameLog:
        return log.model_copy(update=dict(self))


class Examined(NamedTuple):
    game: Replay  # as far as its entries fit
    slip: Slip | None


def examine(log: GameLog) -> Examined:
    start, entries = deal(without_deck(log)), entries_of(log)
    slip, replayer = find_slip(start, entries), Replayer(start)
    for entry in entries[: slip.refused if slip else None]:
        follow_entry(replayer, entry)
    positions = [*replayer.positions[:-1], replayer.position]
    return Examined(Replay(log, positions, replayer.moves), slip)


def with_entry(log: GameLog, place: int, entry: Entry) -> GameLog:
    """With that entry in the place of another of its kind."""
    change: dict[str, object]
    match entry:
        case FinalHand():
            change = {"final_hands": log.final_hands | {entry.player: entry.cards}}
        case RestOfDeck():
            change = {"deck": (*log.deck[: -len(entry.cards)], *entry.cards)}
        case Play() | Discard() | Clue() | Arrange():
            change = {"actions": (*log.actions[:place], entry, *log.actions[place + 1 :])}
    return log.model_copy(update=change)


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


def with_players(log: GameLog, players: tuple[str, ...]) -> GameLog:
    """A spelled-out log, with each seat called something else."""
    names = dict(zip(log.players, players, strict=True))

    def renamed(action: Action) -> Action:
        people = {field: name for field, name in action if field in ("player", "to")}
        return action.model_copy(update={f: names.get(name, name) for f, name in people.items()})

    starter = names.get(log.options.starting_player or "")
    change = {
        "players": players,
        "options": log.options.model_copy(update={"starting_player": starter}),
        "actions": tuple(map(renamed, log.actions)),
        "final_hands": {names.get(name, name): cards for name, cards in log.final_hands.items()},
    }
    return log.model_copy(update=change)


class TurnsMoved(NamedTuple):
    """Where the turns of a game are after a correction. The end counts as one more turn."""

    to: dict[int, int]  # a turn that was removed leads to the one that took its place
    removed: set[int]


def turns_moved(old: GameLog, new: GameLog) -> TurnsMoved:
    before, after = ([a for a in log.actions if not isinstance(a, Arrange)] for log in (old, new))
    moved = TurnsMoved({len(before) + 1: len(after) + 1}, set())
    blocks = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    for _, start, end, new_start, new_end in blocks:
        for n in range(end - start):
            moved.to[start + n + 1] = min(new_start + n, new_end) + 1
            if new_start + n >= new_end:
                moved.removed.add(start + n + 1)
    return moved
