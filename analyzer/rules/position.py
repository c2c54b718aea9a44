"""The position between two turns, how a move changes it, and how a game ends."""

from enum import StrEnum
from typing import Any, Final

from analyzer.rules.fireworks import Fireworks, empty_fireworks
from analyzer.rules.moves import CardMove, ClueMove, Move, PlayMove, TurnOrder, next_order
from analyzer.rules.sets import (
    NO_CARDS,
    NO_COPIES,
    NO_IDENTITIES,
    Cards,
    Identities,
    Tally,
    first_outside,
    has_card,
    with_card,
    without,
)
from analyzer.rules.setup import Setup
from analyzer.rules.variant import UNKNOWN

Hand = tuple[int, ...]
Deck = tuple[int, ...]  # by card, its identity or UNKNOWN


class Outcome(StrEnum):
    # The rules end a game in one of these ways.
    PERFECT = "perfect"
    STRIKEOUT = "strikeout"
    LOST_CARD = "lost_card"  # where only a perfect show counts
    DECK_OUT = "deck_out"
    # A log can stop before they do.
    ABANDONED = "abandoned"
    NOTHING_LEFT = "nothing_left"
    UNFINISHED = "unfinished"


class Position:
    """A value: equal positions are interchangeable, and a move makes a new one.

    Only `deck` is secret. Every player can see the rest. The fields are Final rather than a frozen
    dataclass's because, compiled, this is built a hundred times faster.
    """

    def __init__(
        self,
        setup: Setup,
        deck: Deck,
        hands: tuple[Hand, ...],
        drawn: int,
        fireworks: Fireworks,
        discards: Hand,
        half_tokens: int,
        strikes: int,
        order: TurnOrder,
        touched: Cards,
        allowed: tuple[Identities, ...],
        last_clue: ClueMove | None,
        pointed: Hand,
        newly_critical: Identities,
        arranged: tuple[Hand, ...],
    ) -> None:
        self.setup: Final = setup
        self.deck: Final = deck
        self.hands: Final = hands  # oldest card first
        self.drawn: Final = drawn  # also the next card to draw
        self.fireworks: Final = fireworks
        self.discards: Final = discards  # misplays too
        self.half_tokens: Final = half_tokens
        self.strikes: Final = strikes
        self.order: Final = order
        self.touched: Final = touched  # those that a clue has pointed at
        self.allowed: Final = allowed  # by card, the identities that fit its clues
        self.last_clue: Final = last_clue
        self.pointed: Final = pointed  # the cards that the move just made pointed at
        self.newly_critical: Final = newly_critical  # what the move just made critical
        # By seat, its cards as it last rearranged them. It is empty until somebody does, and
        # changes only what the slots are called.
        self.arranged: Final = arranged
        self.seat: Final = order.seat  # whose turn it is
        self.ended: Final = _ending(setup, fireworks, strikes, order, hands, half_tokens)

    @staticmethod
    def deal(setup: Setup, deck: Deck) -> "Position":
        variant, size = setup.variant, setup.hand_size
        dealt = setup.seats * size
        allowed = (variant.everything,) * len(deck)
        if setup.rules.open_hands:
            for card in range(dealt):
                allowed = _shown(setup, deck, allowed, card)
        return Position(
            setup=setup,
            deck=deck,
            hands=tuple([tuple(range(first, first + size)) for first in range(0, dealt, size)]),
            drawn=dealt,
            fireworks=empty_fireworks(variant),
            discards=(),
            half_tokens=setup.max_half_tokens,
            strikes=0,
            order=TurnOrder(setup.first_seat),
            touched=NO_CARDS,
            allowed=allowed,
            last_clue=None,
            pointed=(),
            newly_critical=NO_IDENTITIES,
            arranged=(),
        )

    def _fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _FIELDS}

    def _key(self) -> tuple[object, ...]:
        return tuple((self._fields() | {"fireworks": self.fireworks.piles}).values())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def replace(self, **changes: Any) -> "Position":
        """For building a position by hand. Nothing checks that a game could reach it."""
        return Position(**self._fields() | changes)

    def with_deck(self, deck: Deck) -> "Position":
        return Position(
            self.setup, deck, self.hands, self.drawn, self.fireworks, self.discards,
            self.half_tokens, self.strikes, self.order, self.touched, self.allowed,
            self.last_clue, self.pointed, self.newly_critical, self.arranged,
        )  # fmt: skip

    def with_slots(self, seat: int, cards: Hand) -> "Position":
        """With that hand rearranged, slot 1 first. Its cards keep their ages."""
        arranged = list(self.arranged or [() for _ in self.hands])
        arranged[seat] = cards
        return self.replace(arranged=tuple(arranged))

    @property
    def score(self) -> int:
        return self.fireworks.score

    @property
    def max_score(self) -> int:
        return self.fireworks.max_score

    @property
    def deck_size(self) -> int:
        return len(self.deck) - self.drawn

    @property
    def turns_left(self) -> int | None:
        return self.order.turns_left

    @property
    def clue_tokens(self) -> int | float:  # compiled, a plain `float` would turn 8 into 8.0
        return self.half_tokens / 2 if self.half_tokens & 1 else self.half_tokens // 2

    @property
    def has_token(self) -> bool:
        return self.half_tokens >= 2

    @property
    def tokens_full(self) -> bool:
        return self.half_tokens == self.setup.max_half_tokens

    @property
    def pace(self) -> int | None:
        left, fireworks = len(self.deck) - self.drawn, self.fireworks
        if not left:
            return None
        return fireworks.score + left + self.setup.final_round - fireworks.max_score

    @property
    def is_out_of_pace(self) -> bool:
        """A discard would leave too few turns to reach the max score."""
        pace = self.pace
        return pace is not None and pace <= 0 and not self.setup.rules.all_or_nothing

    def face(self, card: int) -> Identities:
        """The card's identity as a set of one, or of none if the card is unknown."""
        return self.setup.variant.face_of[self.deck[card]]

    def faces(self, cards: Hand) -> Identities:
        face_of, found = self.setup.variant.face_of, NO_IDENTITIES
        for card in cards:
            found |= face_of[self.deck[card]]
        return found

    def in_hands(self) -> Tally:
        """The known cards of all hands."""
        face_of, found = self.setup.variant.face_of, NO_COPIES
        for hand in self.hands:
            for card in hand:
                found += face_of[self.deck[card]]
        return found

    def is_known(self, card: int) -> bool:
        return self.deck[card] != UNKNOWN

    def is_touched(self, card: int) -> bool:
        return has_card(self.touched, card)

    def is_playable(self, card: int) -> bool:
        return bool(self.face(card) & self.fireworks.playable)

    def is_needed(self, card: int) -> bool:
        return bool(self.face(card) & self.fireworks.needed)

    def is_critical(self, card: int | None) -> bool:
        """None, the chop of a locked hand, is not."""
        return card is not None and bool(self.face(card) & self.fireworks.critical)

    def slots(self, seat: int) -> Hand:
        """The seat's cards as they are held. One that is drawn or cycled goes to slot 1."""
        newest_first = self.hands[seat][::-1]
        if not self.arranged:
            return newest_first
        placed = [card for card in self.arranged[seat] if card in newest_first]
        return tuple([card for card in newest_first if card not in placed] + placed)

    def slot_of(self, seat: int, card: int) -> int | None:
        """None for a card that is not in that hand."""
        cards = self.slots(seat)
        return cards.index(card) + 1 if card in cards else None

    def after_unchecked(self, move: Move) -> "Position":
        """The next position, for a move known to be legal. `referee.after` checks first."""
        return self._after_clue(move) if isinstance(move, ClueMove) else self._after_card(move)

    def _after_clue(self, move: ClueMove) -> "Position":
        setup, recorded = self.setup, move.recorded
        variant = setup.variant
        touches = variant.clues[move.clue].touches
        narrowed, touched, pointed = list(self.allowed), self.touched, []
        for card in self.hands[move.receiver]:
            face = variant.face_of[self.deck[card]]
            if face & touches or (recorded and card in recorded):
                pointed.append(card)
                touched = with_card(touched, card)
                narrowed[card] &= touches
            elif face or recorded is not None:
                narrowed[card] = without(narrowed[card], touches)
        allowed = self.allowed if setup.hides_clue_value(self.seat) else tuple(narrowed)
        hands = self._cycled(touched) if setup.rules.card_cycle else self.hands
        arranged = self.arranged
        if arranged and hands != self.hands:
            cycled = hands[self.seat][-1]
            arranged = tuple([tuple([c for c in cards if c != cycled]) for cards in arranged])
        half_tokens = self.half_tokens - 2
        order = next_order(self.order, setup, move.kind, half_tokens, False)
        return Position(
            setup, self.deck, hands, self.drawn, self.fireworks, self.discards, half_tokens,
            self.strikes, order, touched, allowed, move, tuple(pointed), NO_IDENTITIES, arranged,
        )  # fmt: skip

    def _cycled(self, touched: Cards) -> tuple[Hand, ...]:
        card = first_outside(self.hands[self.seat], touched)
        return self.hands if card is None else self._swapped(card, card)

    def _swapped(self, leaving: int, newest: int | None) -> tuple[Hand, ...]:
        hands, hand = list(self.hands), list(self.hands[self.seat])
        hand.remove(leaving)
        if newest is not None:
            hand.append(newest)
        hands[self.seat] = tuple(hand)
        return tuple(hands)

    def _after_card(self, move: CardMove) -> "Position":
        setup, deck, card, old = self.setup, self.deck, move.card, self.fireworks
        traits, identity, is_play = setup.variant.traits, deck[card], isinstance(move, PlayMove)
        stacked = is_play and self.is_playable(card) and not self._lacks_leaders(identity)
        fireworks = old.after(identity, stacked)
        discards = self.discards if stacked else (*self.discards, card)
        strikes = self.strikes + 1 if is_play and not stacked else self.strikes

        half_tokens = self.half_tokens
        earns = not is_play or (stacked and traits.finishing_earns and old.completes(identity))
        if earns and half_tokens < setup.max_half_tokens:
            half_tokens += traits.half_tokens_earned

        hands, drawn, allowed = self.hands, self.drawn, self.allowed
        draws = drawn < len(deck)
        if card != drawn:  # a play from the deck leaves the hand as it is
            hands = self._swapped(card, drawn if draws else None)
        if draws:
            if setup.rules.open_hands:
                allowed = _shown(setup, deck, allowed, drawn)
            drawn += 1
        order = next_order(self.order, setup, move.kind, half_tokens, draws and drawn == len(deck))
        return Position(
            setup, deck, hands, drawn, fireworks, discards, half_tokens, strikes, order,
            self.touched, allowed, self.last_clue, (), without(fireworks.critical, old.critical),
            self.arranged,
        )  # fmt: skip

    def _lacks_leaders(self, identity: int) -> bool:
        """A Follower's card fits only once two fireworks have reached its rank."""
        setup = self.setup
        if not setup.characters or setup.characters[self.seat] != "Follower":
            return False
        rank_of = setup.variant.rank_of
        piles = [pile.cards for pile in self.fireworks.piles if pile.cards]
        if setup.variant.shares_openings:
            return sum([rank_of[identity] in [rank_of[c] for c in cards] for cards in piles]) < 2
        return sum([rank_of[cards[-1]] >= rank_of[identity] for cards in piles]) < 2


_FIELDS: Final = (
    "setup", "deck", "hands", "drawn", "fireworks", "discards", "half_tokens", "strikes", "order",
    "touched", "allowed", "last_clue", "pointed", "newly_critical", "arranged",
)  # fmt: skip


def _shown(
    setup: Setup, deck: Deck, allowed: tuple[Identities, ...], card: int
) -> tuple[Identities, ...]:
    """With open hands, a card's holder knows it as if it were fully clued."""
    return (
        *allowed[:card],
        setup.variant.face_of[deck[card]] or allowed[card],
        *allowed[card + 1 :],
    )


def _ending(
    setup: Setup,
    fireworks: Fireworks,
    strikes: int,
    order: TurnOrder,
    hands: tuple[Hand, ...],
    half_tokens: int,
) -> Outcome | None:
    top_score = setup.variant.top_score
    if fireworks.score == top_score:
        return Outcome.PERFECT
    if strikes == setup.rules.fuses:
        return Outcome.STRIKEOUT
    if setup.must_be_perfect:
        cannot_move = setup.rules.all_or_nothing and not hands[order.seat] and half_tokens < 2
        if fireworks.max_score < top_score or cannot_move:
            return Outcome.LOST_CARD
    return Outcome.DECK_OUT if order.turns_left == 0 else None
