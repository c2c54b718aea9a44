"""Seating a person among coaches: at a fresh deal, or in a position of another game."""

import datetime
import unicodedata
from collections.abc import Iterable
from random import Random
from typing import Any

from analyzer.coach.ranking import knows
from analyzer.formats.native import build_log
from analyzer.replay.game import Replay, replay
from analyzer.replay.seats import COACH_PREFIX, spelling_key
from analyzer.replay.transcript import action_of
from analyzer.rules.moves import Move, as_numbers, from_numbers
from analyzer.rules.position import Position
from analyzer.rules.referee import follow
from analyzer.rules.sets import each_copy
from analyzer.rules.variant import Variant
from schemas import HanabiError, IllegalMoveError
from schemas.log import MAX_NAME_LENGTH

_COACHES = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus")
_DEALING_ATTEMPTS = 300


def fresh_deal(name: str, seats: int, variant: Variant, source: Random, seat: int) -> Replay:
    if not 0 <= seat < seats:
        raise HanabiError(f"a game of {seats} players has no seat {seat + 1}")
    deck = each_copy(variant.full_deck)
    source.shuffle(deck)
    name = _checked(name)
    coaches = _coach_names(_COACHES, name)[: seats - 1]
    return _game(
        variant,
        deck,
        title=f"{name} with {'a coach' if seats == 2 else 'coaches'}",
        players=[*coaches[:seat], name, *coaches[seat:]],
        coached={"players": coaches},
        actions=[],
    )


def taken_over(game: Replay, turn: int, seat: int, name: str, source: Random) -> Replay:
    """The game just before that turn. Cards that its log does not name are dealt at random."""
    _check_position(game, turn, seat)
    moves = [_unrecorded(move) for move in game.moves[: turn - 1]]
    setup, name = game.setup, _checked(name)
    deck = _whole_deck(game, moves, source)
    others = [player for n, player in enumerate(setup.players) if n != seat]
    coaches = _coach_names([*others, *_COACHES], name)[: setup.seats - 1]
    players = (*coaches[:seat], name, *coaches[seat:])
    positions = follow(Position.deal(setup.with_players(players), deck), moves)
    starter = players[setup.first_seat] if setup.first_seat else None
    return _game(
        setup.variant,
        deck,
        title=f"Played on from turn {turn}",
        players=players,
        coached={"players": coaches, "from_turn": turn},
        options=game.log.options.model_copy(update={"starting_player": starter}),
        actions=list(map(action_of, positions, moves)),
    )


def _game(variant: Variant, deck: Iterable[int], **fields: Any) -> Replay:
    names = [variant.card_names[identity] for identity in deck]
    today = datetime.date.today()
    return replay(build_log({"variant": variant.name, "deck": names, "date": today, **fields}))


def _checked(name: str) -> str:
    if not 0 < len(name.strip()) <= MAX_NAME_LENGTH:
        raise HanabiError(f"enter your name, in at most {MAX_NAME_LENGTH} characters")
    return unicodedata.normalize("NFC", name.strip())  # as the log will spell it


def _coach_names(wanted: Iterable[str], person: str) -> list[str]:
    """Each is plainly a coach's, and differs from the others and the person's in any case."""
    names = {spelling_key(person): person}
    for bare in wanted:
        name = (COACH_PREFIX + bare.removeprefix(COACH_PREFIX))[:MAX_NAME_LENGTH].strip()
        names.setdefault(spelling_key(name), name)
    return list(names.values())[1:]


def _check_position(game: Replay, turn: int, seat: int) -> None:
    if not 1 <= turn <= len(game.positions):
        raise HanabiError(f"this game has no turn {turn}")
    if not 0 <= seat < game.setup.seats:
        raise HanabiError(f"this game has only {game.setup.seats} seats")
    if game.positions[turn - 1].ended:
        raise HanabiError("the game is over by then, so choose an earlier turn to play on from")
    if not knows(game.setup):
        raise HanabiError("coaches do not know this game's rules, so they cannot play on")


def _unrecorded(move: Move) -> Move:
    """With every card known, a clue needs no record of what it pointed at."""
    return from_numbers(*as_numbers(move))


def _whole_deck(game: Replay, moves: list[Move], source: Random) -> tuple[int, ...]:
    if game.fully_known:
        return game.deck
    unknown = game.unknown_cards()
    for _ in range(_DEALING_ATTEMPTS):
        deck = unknown.deal(source)
        try:
            follow(Position.deal(game.setup, deck), moves)
        except IllegalMoveError:
            continue  # a clue whose cards were not recorded would have pointed at nothing
        return deck
    raise HanabiError("this log names too few of its cards for coaches to play on")
