"""The fireworks, and what the discards leave possible: playable, needed, critical, max score."""

from functools import cache, lru_cache
from itertools import chain
from typing import Final

from analyzer.rules.sets import (
    NO_COPIES,
    NO_IDENTITIES,
    Identities,
    Tally,
    copies_in,
    each_identity,
    identity_set,
    only,
    part_of,
    without,
)
from analyzer.rules.variant import Variant

Route = tuple[int, ...]


def _reach(route: Route, kept: Tally) -> int:
    """How far a route goes before a card whose copies are all lost."""
    return next(
        (n for n, identity in enumerate(route) if not copies_in(kept, identity)), len(route)
    )


class Pile:
    """One suit by itself. A suit has few states, so each is worked out once and shared."""

    __slots__ = ("cards", "ceiling", "critical", "kept", "needed", "next", "playable", "routes")

    def __init__(self, routes: tuple[Route, ...], cards: Route, kept: Tally) -> None:
        self.routes = routes  # those that begin with `cards`
        self.cards = cards
        self.kept = kept  # the copies not lost, played ones included
        self.next: dict[int, Pile] = {}  # what `after` has answered so far
        height = len(cards)
        needed = {card for route in routes for card in route[height : _reach(route, kept)]}
        self.ceiling = max(_reach(route, kept) for route in routes)
        self.playable = identity_set(route[height] for route in routes if height < len(route))
        self.needed = identity_set(needed)
        self.critical = identity_set(
            card
            for card in needed
            if max(_reach(route, kept - only(card)) for route in routes) < self.ceiling
        )

    def after(self, identity: int, stacked: bool) -> "Pile":
        if stacked:
            routes = tuple(route for route in self.routes if route[len(self.cards)] == identity)
            pile = _pile(routes, (*self.cards, identity), self.kept)
        else:
            pile = _pile(self.routes, self.cards, self.kept - only(identity))
        self.next[2 * identity + stacked] = pile
        return pile


_pile = cache(Pile)


class Fireworks:
    """All suits together."""

    def __init__(
        self,
        variant: Variant,
        piles: tuple[Pile, ...],
        score: int,
        max_score: int,
        playable: Identities,
        needed: Identities,
        critical: Identities,
        unspent: Tally,
    ) -> None:
        self.variant: Final = variant
        self.piles: Final = piles
        self.score: Final = score
        self.max_score: Final = max_score
        self.playable: Final = playable
        self.needed: Final = needed
        self.critical: Final = critical
        self.unspent: Final = unspent  # the copies neither stacked nor lost

    def after(self, identity: int, stacked: bool) -> "Fireworks":
        """With one copy of the identity stacked, or else lost."""
        variant = self.variant
        suit = variant.suit_of[identity]
        piles = list(self.piles)
        old = piles[suit]
        new = piles[suit] = old.next.get(2 * identity + stacked) or old.after(identity, stacked)
        unspent = self.unspent - variant.face_of[identity]
        if variant.shares_openings:
            return _sharing_openings(variant, tuple(piles), unspent)
        return Fireworks(
            variant,
            tuple(piles),
            self.score + stacked,
            self.max_score - old.ceiling + new.ceiling,
            self.playable ^ old.playable ^ new.playable,
            self.needed ^ old.needed ^ new.needed,
            self.critical ^ old.critical ^ new.critical,
            unspent,
        )

    @property
    def trash(self) -> Identities:
        return without(self.variant.everything, self.needed)

    def pile_of(self, identity: int) -> Pile:
        return self.piles[self.variant.suit_of[identity]]

    def completes(self, identity: int) -> bool:
        """Whether stacking that card would finish its firework."""
        return len(self.pile_of(identity).cards) + 1 == self.variant.height

    def ceilings(self) -> list[int]:
        """How high each firework can still go, taken alone."""
        routes = _open_routes(self.variant, self.piles)
        return [
            max((_reach(route, pile.kept) for route in choices), default=0)
            for pile, choices in zip(self.piles, routes, strict=True)
        ]


@lru_cache(maxsize=256)
def empty_fireworks(variant: Variant) -> Fireworks:
    piles = tuple(
        _pile(routes, (), part_of(variant.full_deck, identity_set(chain(*routes))))
        for routes in variant.routes
    )
    if variant.shares_openings:
        return _sharing_openings(variant, piles, variant.full_deck)
    playable = critical = NO_IDENTITIES
    for pile in piles:
        playable |= pile.playable
        critical |= pile.critical
    return Fireworks(
        variant,
        piles,
        0,
        variant.top_score,
        playable,
        variant.everything,
        critical,
        variant.full_deck,
    )


def _open_routes(variant: Variant, piles: tuple[Pile, ...]) -> list[list[Route]]:
    """Each suit's routes, less those whose opening rank another Sudoku stack has taken."""
    taken = set()
    if variant.shares_openings:
        taken = {variant.rank_of[pile.cards[0]] for pile in piles if pile.cards}
    return [
        [route for route in pile.routes if pile.cards or variant.rank_of[route[0]] not in taken]
        for pile in piles
    ]


def _sharing_openings(variant: Variant, piles: tuple[Pile, ...], unspent: Tally) -> Fireworks:
    """Sudoku, where suits compete for opening ranks and so cannot be judged one at a time."""
    routes = _open_routes(variant, piles)
    kept = sum([pile.kept for pile in piles], NO_COPIES)

    def best(kept: Tally) -> int:
        return _best_assignment(tuple(tuple(_reach(r, kept) for r in suit) for suit in routes))

    max_score = best(kept)
    playable = needed = NO_IDENTITIES
    for pile, choices in zip(piles, routes, strict=True):
        height = len(pile.cards)
        playable |= identity_set(route[height] for route in choices if height < len(route))
        needed |= identity_set(
            card for route in choices for card in route[height : _reach(route, kept)]
        )
    critical = identity_set(
        card
        for card in each_identity(needed)
        if copies_in(kept, card) == 1 and best(kept - only(card)) < max_score
    )
    score = sum(len(pile.cards) for pile in piles)
    return Fireworks(variant, piles, score, max_score, playable, needed, critical, unspent)


@lru_cache(maxsize=4096)
def _best_assignment(reaches: tuple[tuple[int, ...], ...]) -> int:
    """The best total when no two unopened suits take the same opening (the same column)."""
    if not reaches:
        return 0
    first, rest = reaches[0], reaches[1:]
    if len(first) == 1:
        return first[0] + _best_assignment(rest)
    return max(
        reach + _best_assignment(tuple(r if len(r) == 1 else r[:n] + r[n + 1 :] for r in rest))
        for n, reach in enumerate(first)
    )
