"""A log replayed: every position and every move of one game."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, replace

from analyzer.rules.dealer import Dealer
from analyzer.rules.moves import Move
from analyzer.rules.notation import parse_card, variant_of
from analyzer.rules.position import Hand, Position
from analyzer.rules.setup import HAND_SIZES, Setup
from analyzer.rules.unknown import UnknownCards
from analyzer.rules.variant import UNKNOWN
from schemas import GameLog, LogError


@dataclass(frozen=True, slots=True)
class Replay:
    """Turn n (from 1) is `moves[n - 1]`. It leads from `positions[n - 1]` to `positions[n]`."""

    log: GameLog
    setup: Setup
    positions: list[Position]
    moves: list[Move]
    final_slots: tuple[Hand, ...]  # each hand as it is held at the end, slot 1 first

    def with_names(self, names: tuple[str, ...]) -> "Replay":
        """The same game with its players called something else. The log is left as it was."""
        if names == self.setup.players:
            return self
        old = self.setup
        options = old.options.model_copy(update={"starting_player": names[old.first_seat]})
        setup = Setup(old.variant, names, old.deck, options, old.characters)
        return replace(self, setup=setup, positions=play_out(Position.deal(setup), self.moves))

    def game_id(self) -> str:
        """A hash of the rules, names, cards and moves. Stored ids depend on it: never alter it."""
        setup, variant = self.setup, self.setup.variant
        rules = setup.options.model_dump(
            exclude_defaults=True, exclude={"starting_player", "hand_size"}
        )
        header = (
            variant.site_name or variant.name,
            variant.traits.free_points,
            sorted(rules.items()),
            setup.first_seat,
            setup.hand_size - HAND_SIZES[setup.seats],
            setup.players,
            setup.characters,
            [move.pointed for move in self.moves if move.pointed is not None],
        )
        numbers = [identity + 1 for identity in setup.deck]
        for move in self.moves:
            numbers += move[:3]
        return hashlib.blake2b(ascii(header).encode() + bytes(numbers), digest_size=8).hexdigest()


def setup_of(log: GameLog) -> Setup:
    variant = variant_of(log)
    known = variant.identity_by_name
    deck = tuple([known[name] if name in known else parse_card(variant, name) for name in log.deck])
    characters = tuple(character.name.title() for character in log.characters)
    return Setup(variant, log.players, deck, log.options, characters)


def replay(log: GameLog) -> Replay:
    """Raises LogError, with the turn where there is one, if the log breaks a rule."""
    first_setup = setup_of(log)
    dealer = Dealer(first_setup)
    try:
        for action in log.actions:
            dealer.follow(action)
    except LogError as error:
        raise type(error)(error.cause, len(dealer.moves) + 1) from None
    for player, names in log.final_hands.items():
        try:
            dealer.name_hand(player, names)
        except LogError as error:
            raise LogError(f"{player}'s final hand: {error.cause}") from None

    setup, positions, moves = dealer.position.setup, dealer.positions, dealer.moves
    if not setup.fully_known:
        setup = setup.with_deck(UnknownCards(setup, positions, moves).deduced_deck())
    if setup is not first_setup or any([move[3] is not None for move in moves]):  # noqa: C419
        moves = [_without_needless_record(setup, *t) for t in zip(positions, moves, strict=False)]
        positions = play_out(Position.deal(setup), moves)
    return Replay(log, setup, positions, moves, tuple(map(dealer.slots, range(setup.seats))))


def play_out(start: Position, moves: Iterable[Move], first_turn: int = 1) -> list[Position]:
    """The start, then the position after each move."""
    positions = [start]
    for number, move in enumerate(moves, first_turn):
        try:
            positions.append(positions[-1].after(move))
        except LogError as error:
            raise type(error)(error.cause, number) from None
    return positions


def _without_needless_record(setup: Setup, before: Position, move: Move) -> Move:
    """Where the hand is known, so is what a clue points at, and equal games get equal moves."""
    if move.pointed is None or any(setup.deck[c] == UNKNOWN for c in before.hands[move.target]):
        return move
    return move._replace(pointed=None)
