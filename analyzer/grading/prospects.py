"""Where a game is heading, to someone who sees every hand and knows what each holder believes."""

from typing import Final

from analyzer.coach.team import Team
from analyzer.conventions.scene import Scene
from analyzer.rules.sets import (
    NO_CARDS,
    NO_COPIES,
    NO_IDENTITIES,
    cards_in,
    copies_in,
    has_card,
    is_within,
    with_card,
    without,
)


class Prospects:
    """Unlike the coach's `Outlook`, which is one seat's guess, this asks each seat itself."""

    def __init__(self, team: Team) -> None:
        position, seats = team.position, len(team.readers)
        self.position: Final = position
        # The mover's first.
        self.scenes: Final = [team.readers[(position.seat + n) % seats].scene for n in range(seats)]
        self.held: Final = position.in_hands()
        self.kept = NO_COPIES  # those that their holders will not discard
        for scene in self.scenes:
            for card in cards_in(scene.view.hand, scene.protected):
                self.kept += position.face(card)

        # If nobody gives another clue:
        self.coming = NO_CARDS  # these will be played, and fit
        self.misplays = NO_CARDS  # these will be played, and fail
        self.stacked = NO_IDENTITIES  # what is coming
        self.playable = position.fireworks.playable  # after all that
        self.plays_by_round: Final[list[int]] = []
        while plays := sum([self._plays(scene) for scene in self.scenes]):
            self.plays_by_round.append(plays)

    def _plays(self, scene: Scene) -> int:
        """The seat takes its turn. Returns 1 if it plays a card."""
        for card, thought in scene.thoughts(scene.me).items():
            if has_card(self.coming | self.misplays, card):
                continue
            truth, left = self.position.face(card), without(thought, self.stacked)
            fits = bool(truth & self.playable)
            # Once its first guess is stacked, the holder of a called card takes it for the next.
            is_due = is_within(left, self.playable) if left else fits and scene.is_called(card)
            if is_due:
                if not fits:
                    self.misplays = with_card(self.misplays, card)
                    return 1
                self.coming = with_card(self.coming, card)
                self.stacked |= truth
                self.playable = scene.playable_after(self.playable, truth)
                return 1
        return 0

    def stake(self, identity: int) -> int:
        """The points that go with a needed identity: its own, and those above it."""
        pile = self.position.fireworks.pile_of(identity)
        return pile.ceiling - pile.routes[0].index(identity)

    def sure_loss(self, card: int) -> int:
        """What the max score falls by if the card is lost."""
        position = self.position
        return self.stake(position.deck[card]) if position.is_critical(card) else 0

    def likely_loss(self, card: int) -> float:
        """For a needed card whose other copies are undrawn: they may come too late."""
        position, identity = self.position, self.position.deck[card]
        is_spare = copies_in(self.held, identity) > 1 or not position.is_needed(card)
        if is_spare or position.is_critical(card):
            return 0.0
        return self.lateness(identity, copies_in(position.fireworks.unspent, identity) - 1)

    def lateness(self, identity: int, copies: int) -> float:
        """Roughly the points that there is no time for while those copies are in the deck."""
        stake, deck = self.stake(identity), self.position.deck_size
        points = 0.0
        for depth in range(1, stake + 1):  # the chance that all copies lie this near the bottom
            chance = 1.0
            for copy in range(copies):
                chance *= min(1.0, max(0, depth - copy) / max(1, deck - copy))
            points += chance
        return points
