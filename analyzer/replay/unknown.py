"""Cards that nobody recorded: what they can be, and ways to fill them in."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from random import Random

from analyzer.rules.moves import ClueMove, Move
from analyzer.rules.position import Deck, Position
from analyzer.rules.sets import copies_in, each_copy, each_identity, only, present, without
from analyzer.rules.variant import UNKNOWN
from schemas import LogError

SHUFFLES = 12  # times that each unknown card is offered a swap


class UnknownCards:
    """The unknown cards that were drawn, matched to the copies that the log leaves over."""

    def __init__(self, deck: Deck, positions: list[Position], moves: list[Move]) -> None:
        self.deck = deck
        self.variant = positions[0].setup.variant
        self.hands = positions[-1].hands
        self.spare = self.variant.unaccounted(deck)
        drawn = range(positions[-1].drawn)
        could_be = {card: present(self.spare) for card in drawn if deck[card] == UNKNOWN}
        for before, move in zip(positions, moves, strict=False):
            if isinstance(move, ClueMove) and move.recorded is not None:
                touches = self.variant.clues[move.clue].touches
                untouched = without(self.variant.everything, touches)
                for card in could_be.keys() & before.hands[move.receiver]:
                    could_be[card] &= touches if card in move.recorded else untouched
        self.choices = {card: each_identity(could_be[card]) for card in could_be}
        if self._match({}) is None:
            raise LogError("not enough cards are left to fit the clues given to the unnamed cards")

    def deduced_deck(self) -> Deck:
        """The deck, with every unknown card that can be only one thing filled in."""
        deck = list(self.deck)
        for card, choices in self.choices.items():
            possible = (i for i in choices if self._match({card: i}) is not None)
            first = next(possible)
            if next(possible, None) is None:
                deck[card] = first
        left = self._leftovers(deck)
        return self._fill(deck) if len(set(left)) == 1 else tuple(deck)

    def deal(self, source: Random) -> Deck:
        """A complete deck that fits the log, each about as likely as any other.

        It swaps the cards of one that fits. Drawing until one fits can take millions of tries
        once the deck has run out.
        """
        shuffled = {card: source.sample(fits, len(fits)) for card, fits in self.choices.items()}
        deck = list(self._completed(self._match({}, choices=shuffled) or {}))
        unknown = [card for card, identity in enumerate(self.deck) if identity == UNKNOWN]
        for card in unknown * SHUFFLES:
            other = source.choice(unknown)
            if self._fits(card, deck[other]) and self._fits(other, deck[card]):
                deck[card], deck[other] = deck[other], deck[card]
        return tuple(deck)

    def _fits(self, card: int, identity: int) -> bool:
        return card not in self.choices or identity in self.choices[card]

    def extremes(self) -> Iterator[Deck]:
        """Complete decks that fit the log, and that dealing at random would seldom reach.

        Some put as many copies of an identity in the hands as will go, or of all that a clue
        touches. The others give each held card every identity that it can have, if possible as
        the only unknown copy held.
        """
        wishes = [(card, i) for card, choices in self.choices.items() for i in choices]
        held = [*self._piling_up(), *self._clumping(), *self._trying(wishes, alone=True)]
        tried = {wish for filled in held for wish in filled.items()}
        held += self._trying([wish for wish in wishes if wish not in tried], alone=False)
        return map(self._completed, held)

    def _piling_up(self) -> Iterator[dict[int, int]]:
        for identity in each_identity(present(self.spare)):
            cards = [card for card, choices in self.choices.items() if identity in choices]
            yield self._grant([(card, identity) for card in cards], alone=False)

    def _clumping(self) -> Iterator[dict[int, int]]:
        """For each clue and seat, the other hands hold what the clue touches, copy after copy."""
        spare, source = each_identity(present(self.spare)), Random(0)
        for clue, hand in product(self.variant.clues, self.hands):
            cards = [card for card in self.choices if card not in hand]
            source.shuffle(cards)
            source.shuffle(spare)
            order = sorted(spare, key=lambda identity: not clue.touches & only(identity))
            yield self._grant(
                [(c, i) for i in order for c in cards if self._fits(c, i)], alone=False
            )

    def _trying(self, wishes: list[tuple[int, int]], alone: bool) -> Iterator[dict[int, int]]:
        """Between them they grant every wish that can be granted."""
        untried = [(card, i) for card, i in wishes if self._match({card: i}, alone) is not None]
        while untried:
            filled = self._grant(untried + wishes, alone)
            yield filled
            shared = {i for i, copies in Counter(filled.values()).items() if alone and copies > 1}
            untried = [(card, i) for card, i in untried if filled[card] != i or i in shared]

    def _grant(self, wishes: list[tuple[int, int]], alone: bool) -> dict[int, int]:
        granted: dict[int, int] = {}
        for card, identity in wishes:
            is_open = card not in granted and not (alone and identity in granted.values())
            if is_open and self._match(granted | {card: identity}, alone) is not None:
                granted[card] = identity
        return self._match(granted, alone) or {}

    def _match(
        self,
        fixed: dict[int, int],
        alone: bool = False,
        choices: dict[int, list[int]] | None = None,
    ) -> dict[int, int] | None:
        """An identity for every card, by augmenting paths, or None if the copies run out.

        If the fixed cards are to be `alone`, no other card has the identity of one.
        """
        preferred = choices or self.choices
        holders: dict[int, list[int]] = {}

        def place(card: int, visited: set[int]) -> bool:
            for identity in [fixed[card]] if card in fixed else preferred[card]:
                if identity in visited:
                    continue
                visited.add(identity)
                cards = holders.setdefault(identity, [])
                is_single = alone and identity in fixed.values()
                if len(cards) < (1 if is_single else copies_in(self.spare, identity)):
                    cards.append(card)
                    return True
                for n, other in enumerate(cards):
                    if place(other, visited):
                        cards[n] = card
                        return True
            return False

        if not all(place(card, set()) for card in self.choices):
            return None
        return {card: identity for identity, cards in holders.items() for card in cards}

    def _completed(self, held: dict[int, int]) -> Deck:
        return self._fill([held.get(card, known) for card, known in enumerate(self.deck)])

    def _leftovers(self, deck: list[int]) -> list[int]:
        return each_copy(self.variant.unaccounted(tuple(deck)))

    def _fill(self, deck: list[int]) -> Deck:
        left = iter(self._leftovers(deck))
        return tuple(next(left) if identity == UNKNOWN else identity for identity in deck)
