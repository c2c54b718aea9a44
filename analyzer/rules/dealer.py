"""Follows a log's actions one at a time, turning names and slots into the engine's moves."""

from typing import cast

from analyzer.rules.moves import CLUE, DISCARD, PLAY, Move
from analyzer.rules.notation import parse_card, parse_clue
from analyzer.rules.position import Hand, Position
from analyzer.rules.setup import Setup
from analyzer.rules.variant import UNKNOWN, bit
from schemas import Arrange, Clue, Discard, IllegalMoveError, LogError, Play
from schemas.log import MAX_CARDS

_PLAYS = [Move(PLAY, card) for card in range(MAX_CARDS)]
_DISCARDS = [Move(DISCARD, card) for card in range(MAX_CARDS)]


class Dealer:
    """Cards that the log names only when they leave a hand are added to the setup on the way."""

    def __init__(self, setup: Setup) -> None:
        self.position = Position.deal(setup)
        self.positions = [self.position]
        self.moves: list[Move] = []
        self._arranged: dict[int, Hand] = {}

    def slots(self, seat: int) -> Hand:
        """The seat's cards as they are held, slot 1 first."""
        return self._arranged.get(seat) or self.position.hands[seat][::-1]

    def follow(self, action: Play | Discard | Clue | Arrange) -> None:
        before = self.position
        # `type(...) is`, because a failed isinstance is slow on pydantic's models.
        if action.player is not None and type(action) is not Arrange and not before.ended:
            self._check_turn(action.player)
        if type(action) is Play:
            move = _PLAYS[self._card(action.play, action.slot, action.index)]
        elif type(action) is Clue:
            move = self._clue(action)
        elif type(action) is Discard:
            move = _DISCARDS[self._card(action.discard, action.slot, action.index)]
        else:
            self._arrange(cast("Arrange", action))
            return
        self.position = after = self.position.after(move)
        self.positions.append(after)
        self.moves.append(move)
        if self._arranged and before.seat in self._arranged:
            self._keep_arrangement(before)

    def name_hand(self, player: str, names: tuple[str, ...]) -> None:
        setup = self.position.setup
        cards = self.slots(setup.seat_of(player))
        if len(names) != len(cards):
            raise LogError(f"{player} ends with {len(cards)} cards, but {len(names)} are listed")
        for card, name in zip(cards, names, strict=True):
            self._name(card, parse_card(setup.variant, name))

    def _check_turn(self, player: str) -> None:
        setup, seat = self.position.setup, self.position.seat
        if setup.seat_of(player) != seat:
            raise IllegalMoveError(f"{player} moves, but it is {setup.players[seat]}'s turn")

    def _clue(self, action: Clue) -> Move:
        setup = self.position.setup
        receiver = setup.seat_of(action.to)
        pointed = None
        if action.slots is not None:
            pointed = tuple(sorted({self._in_slot(receiver, slot) for slot in action.slots}))
        return Move(CLUE, receiver, parse_clue(setup.variant, action.clue), pointed)

    def _card(self, name: str, slot: int | None, index: int | None) -> int:
        position = self.position
        setup = position.setup
        if (
            slot is None
            and index is not None
            and index < len(setup.deck)
            and setup.variant.identity_by_name.get(name) == setup.deck[index]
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
        if card < len(setup.deck) and setup.deck[card] != identity:
            self._name(card, identity)
        return card

    def _in_slot(self, seat: int, slot: int) -> int:
        cards = self.slots(seat)
        if slot > len(cards):
            name = self.position.setup.players[seat]
            raise IllegalMoveError(f"{name} holds {len(cards)} cards, so there is no slot {slot}")
        return cards[slot - 1]

    def _only_copy(self, identity: int) -> int:
        setup, seat = self.position.setup, self.position.seat
        name, label, hand = setup.players[seat], setup.variant.label(identity), self.slots(seat)
        if identity == UNKNOWN or any(setup.deck[card] == UNKNOWN for card in hand):
            raise LogError(f"the log must say which slot {name}'s card came from")
        cards = [card for card in hand if setup.deck[card] == identity]
        if len(cards) > 1:
            raise LogError(f"{name} holds more than one {label}, so the log must give the slot")
        if not cards:
            last = self.position.drawn
            if setup.options.deck_plays and setup.deck[last:] == (identity,):
                return last
            raise IllegalMoveError(f"{name} does not hold the {label}")
        return cards[0]

    def _name(self, card: int, identity: int) -> None:
        setup = self.position.setup
        known, label = setup.deck[card], setup.variant.label
        if identity in (UNKNOWN, known):
            return
        if known != UNKNOWN:
            raise LogError(f"that card is the {label(known)}, not the {label(identity)}")
        self._check_against_clues(card, identity)
        self.position = self.position.copy()
        self.position.setup = setup.with_deck(
            (*setup.deck[:card], identity, *setup.deck[card + 1 :])
        )

    def _check_against_clues(self, card: int, identity: int) -> None:
        variant = self.position.setup.variant
        for number, (move, before) in enumerate(zip(self.moves, self.positions, strict=False), 1):
            if move.pointed is None or card not in before.hands[move.target]:
                continue
            clue, pointed = variant.clues[move.clue], card in move.pointed
            if pointed != bool(clue.touches & bit(identity)):
                raise LogError(
                    f"that card cannot be the {variant.label(identity)}: the '{clue.name}' clue "
                    f"of turn {number} {'pointed' if pointed else 'did not point'} at it"
                )

    def _arrange(self, action: Arrange) -> None:
        seat = self.position.setup.seat_of(action.player)
        cards = self.slots(seat)
        if sorted(action.arrange) != list(range(1, len(cards) + 1)):
            raise LogError(
                f"{action.player}'s new order must list slots 1 to {len(cards)} once each"
            )
        self._arranged[seat] = tuple(cards[slot - 1] for slot in action.arrange)

    def _keep_arrangement(self, before: Position) -> None:
        """A card that is drawn or cycled goes to slot 1; the others keep their order."""
        seat, after = before.seat, self.position
        hand, old = after.hands[seat], before.hands[seat]
        newest = hand[-1:] if len(hand) == len(old) and hand != old else ()
        rest = (card for card in self._arranged[seat] if card in hand and card not in newest)
        self._arranged[seat] = (*newest, *rest)
