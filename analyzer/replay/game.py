"""A log replayed: every turn of one game."""

import hashlib
from random import Random
from typing import Final

from analyzer.replay.notation import deal
from analyzer.replay.replayer import Replayer
from analyzer.replay.unknown import UnknownCards
from analyzer.rules.moves import ClueMove, Move, as_numbers
from analyzer.rules.position import Deck, Hand, Position
from analyzer.rules.referee import follow
from analyzer.rules.setup import HAND_SIZES, Setup
from analyzer.rules.turn import Turn
from analyzer.rules.variant import UNKNOWN
from schemas import GameLog, LogError

# Fewer moves than this could well be made alike with two different deals.
TELLING_TURNS: Final = 10
RANDOM_FILLINGS: Final = 16


class Replay:
    """`positions[n]` is the position after turn n, and `positions[0]` the deal."""

    def __init__(self, log: GameLog, positions: list[Position], moves: list[Move]) -> None:
        self.log: Final = log
        self.positions: Final = positions
        self.moves: Final = moves
        self.last: Final = positions[-1]
        self.setup: Final = self.last.setup
        self.deck: Final = self.last.deck
        self.turns: Final = [
            Turn(n + 1, positions[n], move, positions[n + 1]) for n, move in enumerate(moves)
        ]

    @property
    def fully_known(self) -> bool:
        return UNKNOWN not in self.deck

    @property
    def unknown_in_hands(self) -> int:
        return self.deck[: self.last.drawn].count(UNKNOWN)

    def cycles_as_its_deck_says(self) -> bool:
        """If not, a log that named these cards from the start would hold them in other slots."""
        if not self.setup.rules.card_cycle:
            return True
        dealt = follow(Position.deal(self.setup, self.deck), self.moves)
        return [p.hands for p in dealt] == [p.hands for p in self.positions]

    def turn(self, number: int) -> Turn:
        return self.turns[number - 1]

    def turns_before(self, turn: Turn) -> list[Turn]:
        return self.turns[: turn.number - 1]

    def since_previous_turn(self, turn: Turn) -> list[Turn]:
        """The teammates' turns since the mover last moved."""
        start = turn.number - 1
        while start and self.turns[start - 1].seat != turn.seat:
            start -= 1
        return self.turns[start : turn.number - 1]

    def next_turn(self, turn: Turn, seat: int) -> Turn | None:
        for index in range(turn.number, len(self.turns)):
            if self.turns[index].seat == seat:
                return self.turns[index]
        return None

    def until_next_turn(self, turn: Turn) -> list[Turn]:
        """The teammates' turns before the mover moves again."""
        following = self.next_turn(turn, turn.seat)
        return self.turns[turn.number : following.number - 1 if following else len(self.turns)]

    def branch(self, number: int, moves: list[Move]) -> "Replay":
        """The game with other moves from that turn on. Raises IllegalMoveError."""
        kept = number - 1
        positions = self.positions[:kept] + follow(self.positions[kept], moves, number)
        return Replay(self.log, positions, self.moves[:kept] + moves)

    def with_names(self, names: tuple[str, ...]) -> "Replay":
        """The same game with its players called something else. The log is left as it was."""
        if names == self.setup.players:
            return self
        return self._again(self.setup.with_players(names), self.deck)

    def with_deck(self, deck: Deck) -> "Replay":
        """The same game with more of its cards named. They must fit the log."""
        return self._again(self.setup, deck)

    def unknown_cards(self) -> UnknownCards:
        return UnknownCards(self.deck, self.positions, self.moves)

    def chance(self) -> Random:
        """Seeded from the log, so that dealing its unknown cards gives the same on every run."""
        return Random(str((self.deck, [as_numbers(move) for move in self.moves])))

    def fillings(self) -> list["Replay"]:
        """The game itself or, if some held cards are unknown, games that it might have been."""
        if not self.unknown_in_hands:
            return [self]
        unknown, source = self.unknown_cards(), self.chance()
        decks = [*[unknown.deal(source) for _ in range(RANDOM_FILLINGS)], *unknown.extremes()]
        distinct = {deck[: self.last.drawn]: deck for deck in decks}
        return [self.with_deck(deck) for deck in distinct.values()]

    def _again(self, setup: Setup, deck: Deck) -> "Replay":
        # Unchecked: where the log does not say what a clue pointed at, it may now point at nothing.
        positions = [Position.deal(setup, deck)]
        for move in self.moves:
            positions.append(positions[-1].after_unchecked(move))
        return Replay(self.log, _held_as(self.positions, positions), self.moves)

    def house_rules(self) -> list[tuple[str, object]]:
        """The options that the moves themselves do not show."""
        options = self.log.options.model_dump(
            exclude_defaults=True, exclude={"starting_player", "hand_size"}
        )
        return sorted(options.items())

    def _variant_rules(self) -> tuple[str, int]:
        variant = self.setup.variant
        return variant.site_name or variant.name, variant.traits.free_points

    def game_id(self) -> str:
        """A hash of the rules, names, cards and moves. Stored ids depend on it: never alter it."""
        setup = self.setup
        header = (
            *self._variant_rules(),
            self.house_rules(),
            setup.first_seat,
            setup.hand_size - HAND_SIZES[setup.seats],
            setup.players,
            setup.characters,
            clue_records(self.moves),
        )
        numbers = [identity + 1 for identity in self.deck]
        for move in self.moves:
            numbers += as_numbers(move)
        return hashlib.blake2b(ascii(header).encode() + bytes(numbers), digest_size=8).hexdigest()

    def course(self) -> int:
        """A hash of the variant, the table's size, the moves and the cards that they turned over.

        Two logs of one game share it, whatever else either says: names, more cards, an ending.
        """
        numbers: list[int] = []
        for move in self.moves:
            kind, card_or_receiver, clue = as_numbers(move)
            said = clue if isinstance(move, ClueMove) else self.deck[move.card]
            numbers += (kind, card_or_receiver, said)
        if len(self.moves) < TELLING_TURNS:
            numbers += [identity + 1 for identity in self.deck]
        header = ascii((self.setup.seats, self.setup.first_seat, self._variant_rules())).encode()
        digest = hashlib.blake2b(header + bytes(numbers), digest_size=8).digest()
        return int.from_bytes(digest, signed=True)


def clue_records(moves: list[Move]) -> list[Hand]:
    return [m.recorded for m in moves if isinstance(m, ClueMove) and m.recorded is not None]


def replay(log: GameLog) -> Replay:
    """Raises LogError, with the turn where there is one, if the log breaks a rule."""
    start = deal(log)
    replayer = Replayer(start)
    try:
        for action in log.actions:
            replayer.follow(action)
    except LogError as error:
        raise type(error)(error.cause, len(replayer.moves) + 1) from None
    for player, names in log.final_hands.items():
        try:
            replayer.name_hand(player, names)
        except LogError as error:
            raise LogError(f"{player}'s final hand: {error.cause}") from None

    deck, positions, moves = replayer.position.deck, replayer.positions, replayer.moves
    if UNKNOWN in deck:
        deck = UnknownCards(deck, positions, moves).deduced_deck()
    if deck is not start.deck or clue_records(moves):
        moves = [_without_needless_record(deck, positions[n], move) for n, move in enumerate(moves)]
        positions = _held_as(positions, follow(Position.deal(start.setup, deck), moves))
    return Replay(log, positions, moves)


def _held_as(models: list[Position], positions: list[Position]) -> list[Position]:
    """The positions of the same moves, with each hand cycled and rearranged as in the models.

    A card that is named later may turn out to have been touched, which would cycle another. The
    log's slots were read in the models' order, so that order stands.
    """
    if not (models[-1].arranged or models[-1].setup.rules.card_cycle):
        return positions
    pairs = zip(models, positions, strict=True)
    return [new.replace(hands=old.hands, arranged=old.arranged) for old, new in pairs]


def _without_needless_record(deck: Deck, before: Position, move: Move) -> Move:
    """Where the hand is known, so is what a clue points at, and equal games get equal ids."""
    if not isinstance(move, ClueMove) or UNKNOWN in [deck[c] for c in before.hands[move.receiver]]:
        return move
    return ClueMove(move.receiver, move.clue)
