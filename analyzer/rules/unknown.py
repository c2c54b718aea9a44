"""Cards that nobody recorded: what they can be, and ways to fill them in."""

from collections.abc import Iterator

from analyzer.rules.moves import Move
from analyzer.rules.position import Position
from analyzer.rules.setup import Setup
from analyzer.rules.variant import UNKNOWN, copies_in, identities, present
from schemas import LogError


class UnknownCards:
    """The unknown cards that were drawn, matched to the copies that the log leaves over."""

    def __init__(self, setup: Setup, positions: list[Position], moves: list[Move]) -> None:
        self.setup = setup
        self.spare = setup.hidden[-1]
        drawn = range(positions[-1].drawn)
        masks = {card: present(self.spare) for card in drawn if setup.deck[card] == UNKNOWN}
        for before, move in zip(positions, moves, strict=False):
            if move.pointed is not None:
                touches = setup.variant.clues[move.clue].touches
                for card in masks.keys() & before.hands[move.target]:
                    masks[card] &= touches if card in move.pointed else ~touches
        self.choices = {card: identities(mask) for card, mask in masks.items()}
        if self._match({}) is None:
            raise LogError("not enough cards are left to fit the clues given to the unnamed cards")

    def deduced_deck(self) -> tuple[int, ...]:
        """The deck, with every unknown card that can be only one thing filled in."""
        deck = list(self.setup.deck)
        for card, choices in self.choices.items():
            possible = (i for i in choices if self._match({card: i}) is not None)
            first = next(possible)
            if next(possible, None) is None:
                deck[card] = first
        left = self._leftovers(deck)
        return self._fill(deck) if len(set(left)) == 1 else tuple(deck)

    def fillings(self) -> Iterator[tuple[int, ...]]:
        """Complete decks that fit the log.

        Between them they give each card in a hand every identity it can have, and put as many
        copies of each identity in the hands at once as will go.
        """
        untried = [(card, i) for card, choices in self.choices.items() for i in choices]
        spare = identities(present(self.spare))
        piled = [
            [(card, i) for card, choices in self.choices.items() if i in choices] for i in spare
        ]
        seen: set[tuple[int, ...]] = set()
        while untried or piled or not seen:
            wishes = piled.pop() if piled else untried
            filled = self._grant(wishes)
            hopeless = wishes[:1] if wishes is untried else []
            untried = [w for w in untried if filled[w[0]] != w[1] and w not in hopeless]
            deck = self._fill([filled.get(n, known) for n, known in enumerate(self.setup.deck)])
            if deck not in seen:
                seen.add(deck)
                yield deck

    def _grant(self, wishes: list[tuple[int, int]]) -> dict[int, int]:
        granted: dict[int, int] = {}
        for card, identity in wishes:
            if card not in granted and self._match(granted | {card: identity}) is not None:
                granted[card] = identity
        return self._match(granted) or {}

    def _match(self, fixed: dict[int, int]) -> dict[int, int] | None:
        """An identity for every card, by augmenting paths, or None if the copies run out."""
        holders: dict[int, list[int]] = {}

        def place(card: int, visited: set[int]) -> bool:
            for identity in [fixed[card]] if card in fixed else self.choices[card]:
                if identity in visited:
                    continue
                visited.add(identity)
                cards = holders.setdefault(identity, [])
                if len(cards) < copies_in(self.spare, identity):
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

    def _leftovers(self, deck: list[int]) -> list[int]:
        copies = self.setup.variant.copies
        return [i for i, count in enumerate(copies) for _ in range(count - deck.count(i))]

    def _fill(self, deck: list[int]) -> tuple[int, ...]:
        left = iter(self._leftovers(deck))
        return tuple(next(left) if identity == UNKNOWN else identity for identity in deck)
