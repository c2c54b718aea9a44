"""Cards that nobody recorded: what they can be, and ways to fill them in."""

from collections.abc import Iterator

from analyzer.rules.masks import copies_in, each_copy, identities, present
from analyzer.rules.moves import ClueMove, Move
from analyzer.rules.position import Deck, Position
from analyzer.rules.variant import UNKNOWN
from schemas import LogError


class UnknownCards:
    """The unknown cards that were drawn, matched to the copies that the log leaves over."""

    def __init__(self, deck: Deck, positions: list[Position], moves: list[Move]) -> None:
        self.deck = deck
        self.variant = positions[0].setup.variant
        self.spare = self.variant.unaccounted(deck)
        drawn = range(positions[-1].drawn)
        masks = {card: present(self.spare) for card in drawn if deck[card] == UNKNOWN}
        for before, move in zip(positions, moves, strict=False):
            if isinstance(move, ClueMove) and move.recorded is not None:
                touches = self.variant.clues[move.clue].touches
                for card in masks.keys() & before.hands[move.receiver]:
                    masks[card] &= touches if card in move.recorded else ~touches
        self.choices = {card: identities(mask) for card, mask in masks.items()}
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

    def fillings(self) -> Iterator[Deck]:
        """Complete decks that fit the log.

        Between them they give each card in a hand every identity it can have, and put as many
        copies of each identity in the hands at once as will go.
        """
        piled = list(self._piling_up())
        seen: set[Deck] = set()
        for filled in [*piled, *self._trying_the_rest(piled)]:
            deck = self._fill([filled.get(card, known) for card, known in enumerate(self.deck)])
            if deck not in seen:
                seen.add(deck)
                yield deck

    def _piling_up(self) -> Iterator[dict[int, int]]:
        for identity in reversed(identities(present(self.spare))):
            cards = [card for card, choices in self.choices.items() if identity in choices]
            yield self._grant([(card, identity) for card in cards])

    def _trying_the_rest(self, tried: list[dict[int, int]]) -> Iterator[dict[int, int]]:
        untried = [(card, i) for card, choices in self.choices.items() for i in choices]
        for filled in tried:
            untried = [(card, i) for card, i in untried if filled[card] != i]
        while untried:
            filled = self._grant(untried)
            yield filled
            # The first wish is granted unless it cannot be, so either way it is done with.
            untried = [(card, i) for card, i in untried[1:] if filled[card] != i]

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
        return each_copy(self.variant.unaccounted(tuple(deck)))

    def _fill(self, deck: list[int]) -> Deck:
        left = iter(self._leftovers(deck))
        return tuple(next(left) if identity == UNKNOWN else identity for identity in deck)
