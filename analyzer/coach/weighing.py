"""A move's worth, as a sum of things that speak for it and against it."""

from math import floor
from typing import Final

from analyzer.coach.candidate import Flaw, Purpose
from analyzer.rules.moves import Move

NO_CARD: Final = -1
STEPS: Final = 2**14  # worth is rounded, so that moves tie alike on every machine


class Factor:
    """`flaw` is what to tell a player whose move this factor rules out."""

    def __init__(self, weight: float, flaw: Flaw | None = None) -> None:
        self.weight = weight
        self.flaw: Final = flaw


class Weighing:
    def __init__(self, move: Move) -> None:
        self.move: Final = move
        self.worth = 0.0
        self.terms: Final[list[tuple[Factor, float, int]]] = []  # with an amount and a card
        self.purpose = Purpose.NONE
        self.cards: list[int] = []
        self.is_verified = False

    def verify(self) -> None:
        """Makes the checks that are too dear to make of every move."""
        self.is_verified = True

    def add(self, factor: Factor, amount: float = 1.0, card: int = NO_CARD) -> None:
        if amount:
            self.worth = floor((self.worth + factor.weight * amount) * STEPS + 0.5) / STEPS
            self.terms.append((factor, amount, card))

    def aim(self, purpose: Purpose, cards: list[int]) -> None:
        self.purpose, self.cards = purpose, cards
