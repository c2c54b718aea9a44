"""Follows a log's actions one at a time, turning names and slots into the engine's moves."""

from functools import cache
from typing import Final, cast

from analyzer.replay.notation import parse_card, parse_clue, seat_of
from analyzer.rules import referee
from analyzer.rules.moves import ClueMove, DiscardMove, Move, PlayMove
from analyzer.rules.position import Position
from analyzer.rules.sets import only
from analyzer.rules.setup import checked_deck
from analyzer.rules.variant import UNKNOWN
from schemas import Arrange, Clue, Discard, IllegalMoveError, LogError, Play
from schemas.log import MAX_CARDS

# Games share their moves, since making one costs more than following it.
_PLAYS: Final = [PlayMove(card) for card in range(MAX_CARDS)]
_DISCARDS: Final = [DiscardMove(card) for card in range(MAX_CARDS)]
_shared_clue: Final = cache(ClueMove)


class Replayer:
    """Cards that the log names only when they leave a hand are added to the deck on the way."""

    def __init__(self, start: Position) -> None:
        self.setup = start.setup
        # A replay's first position may be rearranged already, by an action that is still to follow.
        self.position = start.replace(arranged=()) if start.arranged else start
        self.positions = [self.position]
        self.moves: list[Move] = []

    def copy(self) -> "Replayer":
        """One that can go another way from here."""
        other = Replayer(self.positions[0])
        other.position = self.position
        other.positions, other.moves = self.positions.copy(), self.moves.copy()
        return other

    def follow(self, action: Play | Discard | Clue | Arrange) -> None:
        before = self.position
        # `type(...) is`, because a failed isinstance is slow on pydantic's models.
        if action.player is not None and type(action) is not Arrange and not before.ended:
            self._check_turn(action.player)
        move: Move
        if type(action) is Play:
            move = _PLAYS[self._card(action.play, action.slot, action.index)]
        elif type(action) is Clue:
            move = self._clue(action)
        elif type(action) is Discard:
            move = _DISCARDS[self._card(action.discard, action.slot, action.index)]
        else:
            self._arrange(cast("Arrange", action))
            return
        self.position = referee.after(self.position, move)
        self.positions.append(self.position)
        self.moves.append(move)

    def name_hand(self, player: str, names: tuple[str, ...]) -> None:
        setup = self.setup
        cards = self.position.slots(seat_of(setup.players, player))
        if len(names) != len(cards):
            raise LogError(f"{player} ends with {len(cards)} cards, but {len(names)} are listed")
        for card, name in zip(cards, names, strict=True):
            self._name(card, parse_card(setup.variant, name))

    def name_bottom_of_deck(self, names: tuple[str, ...]) -> None:
        first = len(self.position.deck) - len(names)
        for card, name in enumerate(names, first):
            self._name(card, parse_card(self.setup.variant, name))

    def _check_turn(self, player: str) -> None:
        setup, seat = self.setup, self.position.seat
        if seat_of(setup.players, player) != seat:
            raise IllegalMoveError(f"{player} moves, but it is {setup.players[seat]}'s turn")

    def _clue(self, action: Clue) -> Move:
        setup = self.setup
        receiver = seat_of(setup.players, action.to)
        if action.slots is None:
            return _shared_clue(receiver, parse_clue(setup.variant, action.clue))
        pointed = tuple(sorted({self._in_slot(receiver, slot) for slot in action.slots}))
        return ClueMove(receiver, parse_clue(setup.variant, action.clue), pointed)

    def _card(self, name: str, slot: int | None, index: int | None) -> int:
        setup, position, deck = self.setup, self.position, self.position.deck
        if (
            slot is None
            and index is not None
            and index < len(deck)
            and setup.variant.identity_by_name.get(name) == deck[index]
        ):
            return index  # as importers write it
        if position.ended:
            return 0  # the engine refuses the move, and says why
        identity = parse_card(setup.variant, name)
        if slot is not None:
            card = self._in_slot(position.seat, slot)
            if index not in (None, card):
                raise LogError(f"slot {slot} holds card {card} of the deck, not card {index}")
        else:
            card = self._only_copy(identity) if index is None else index
        if card < len(deck) and deck[card] != identity:
            self._name(card, identity)
        return card

    def _in_slot(self, seat: int, slot: int) -> int:
        cards = self.position.slots(seat)
        if slot > len(cards):
            name = self.setup.players[seat]
            raise IllegalMoveError(f"{name} holds {len(cards)} cards, so there is no slot {slot}")
        return cards[slot - 1]

    def _only_copy(self, identity: int) -> int:
        setup, seat, deck = self.setup, self.position.seat, self.position.deck
        name, label, hand = (
            setup.players[seat],
            setup.variant.label(identity),
            self.position.slots(seat),
        )
        if identity == UNKNOWN or any(deck[card] == UNKNOWN for card in hand):
            raise LogError(f"the log must say which slot {name}'s card came from")
        cards = [card for card in hand if deck[card] == identity]
        if len(cards) > 1:
            raise LogError(f"{name} holds more than one {label}, so the log must give the slot")
        if not cards:
            last = self.position.drawn
            if setup.rules.deck_plays and deck[last:] == (identity,):
                return last
            raise IllegalMoveError(f"{name} does not hold the {label}")
        return cards[0]

    def _name(self, card: int, identity: int) -> None:
        setup, deck = self.setup, self.position.deck
        known, label = deck[card], setup.variant.label
        if identity in (UNKNOWN, known):
            return
        if known != UNKNOWN:
            raise LogError(f"that card is the {label(known)}, not the {label(identity)}")
        self._check_against_clues(card, identity)
        named = (*deck[:card], identity, *deck[card + 1 :])
        self.position = self.position.with_deck(checked_deck(setup.variant, named))

    def _check_against_clues(self, card: int, identity: int) -> None:
        variant = self.setup.variant
        for number, (move, before) in enumerate(zip(self.moves, self.positions, strict=False), 1):
            if not isinstance(move, ClueMove) or move.recorded is None:
                continue
            if card not in before.hands[move.receiver]:
                continue
            clue, pointed = variant.clues[move.clue], card in move.recorded
            if pointed != bool(clue.touches & only(identity)):
                raise LogError(
                    f"that card cannot be the {variant.label(identity)}: the '{clue.name}' clue "
                    f"of turn {number} {'pointed' if pointed else 'did not point'} at it"
                )

    def _arrange(self, action: Arrange) -> None:
        seat = seat_of(self.setup.players, action.player)
        cards = self.position.slots(seat)
        if sorted(action.arrange) != list(range(1, len(cards) + 1)):
            raise LogError(
                f"{action.player}'s new order must list slots 1 to {len(cards)} once each"
            )
        order = tuple([cards[slot - 1] for slot in action.arrange])
        self.position = self.position.with_slots(seat, order)
        self.positions[-1] = self.positions[-1].with_slots(seat, order)
