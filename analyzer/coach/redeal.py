"""Dealing again the cards that a seat cannot see."""

from random import Random

from analyzer.rules.position import Position
from analyzer.rules.seat_view import SeatView, count_deals
from analyzer.rules.sets import Identities, each_copy, is_within, only, total_in


class Redealer:
    """Made once for a view. Every deal that fits the clues is equally likely.

    `beliefs` narrow the seat's own cards further, by card, as far as some deal fits them all.
    """

    def __init__(self, view: SeatView, beliefs: dict[int, Identities] | None = None) -> None:
        position = self._position = view.position
        self._copies = each_copy(view.unseen)
        held = [card for hand in position.hands for card in hand if not position.is_known(card)]
        may_be = {card: view.could_be.get(card, position.allowed[card]) for card in held}
        for card, believed in (beliefs or {}).items():
            narrower = may_be | {card: may_be[card] & believed}
            if count_deals([narrower[own] for own in view.hand], view.unseen):
                may_be = narrower
        # The most constrained go first, so that few attempts run into a dead end.
        held.sort(key=lambda card: total_in(view.unseen, may_be[card]))
        self._draws: list[tuple[int, list[int], int]] = []
        for n, card in enumerate(held):
            fitting = [
                c for c, identity in enumerate(self._copies) if only(identity) & may_be[card]
            ]
            surely_taken = sum([is_within(may_be[earlier], may_be[card]) for earlier in held[:n]])
            self._draws.append((card, fitting, len(fitting) - surely_taken))

    def deal(self, source: Random) -> Position:
        """The view's position with every card known."""
        taken = self._attempt(source)
        while taken is None:
            taken = self._attempt(source)
        deck = list(self._position.deck)
        for copy, card in taken.items():
            deck[card] = self._copies[copy]
        rest = [identity for copy, identity in enumerate(self._copies) if copy not in taken]
        source.shuffle(rest)
        deck[self._position.drawn :] = rest
        return self._position.with_deck(tuple(deck))

    def _attempt(self, source: Random) -> dict[int, int] | None:
        """By copy, the held card that it becomes.

        Each card picks among the most copies that could be left for it, and the attempt fails if
        fewer are. Picking among those really left would favour the deals that leave few.
        """
        taken: dict[int, int] = {}
        for card, fitting, most_left in self._draws:
            left, pick = (
                [copy for copy in fitting if copy not in taken],
                source.randrange(most_left),
            )
            if pick >= len(left):
                return None
            taken[left[pick]] = card
        return taken
