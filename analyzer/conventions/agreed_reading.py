"""The reading of a game with unknown cards: what holds however they are filled in."""

from typing import Final, TypeVar

from analyzer.conventions.game_reading import GameReading
from analyzer.conventions.meaning import Meaning, MeaningKind
from analyzer.conventions.profile import Conventions
from analyzer.conventions.scene import Belief
from analyzer.replay.game import Replay
from analyzer.rules.sets import NO_IDENTITIES, Identities
from analyzer.rules.turn import Turn

Item = TypeVar("Item")


def in_all(lists: list[list[Item]]) -> list[Item]:
    return [item for item in lists[0] if all(item in other for other in lists[1:])]


class AgreedReading(GameReading):
    """Its own `readers` see only the recorded cards, and so less than the players did."""

    def __init__(self, game: Replay, conventions: Conventions, fillings: list[Replay]) -> None:
        super().__init__(game, conventions)
        self._possible: Final = [GameReading(filling, conventions) for filling in fillings]

    def possible(self) -> list[GameReading]:
        return self._possible

    def intent(self, turn: Turn) -> Meaning | None:
        meanings = [reading.taken_as(turn, turn.seat) for reading in self._possible]
        if len({_gist(meaning) for meaning in meanings}) == 1:
            return meanings[0]
        foci = [None if meaning is None else meaning.focus for meaning in meanings]
        return Meaning(MeaningKind.UNRECORDED, foci[0] if len(set(foci)) == 1 else None)

    def beliefs_after(self, moves: int, seat: int) -> list[Belief]:
        view = self.readers[seat][moves].scene.view
        hands = [reading.beliefs_after(moves, seat) for reading in self._possible]
        by_card = [{belief.card: belief for belief in hand} for hand in hands]
        agreed = [_agreed([hand[c] for hand in by_card], view.could_be[c]) for c in view.hand]
        in_sight = [card for hand in view.position.hands for card in hand if card not in view.hand]
        if all(view.position.is_known(card) for card in in_sight):
            return agreed
        # A deal that was not sampled may leave open what all the others rule out.
        return [belief._replace(inferred=belief.possible, why=()) for belief in agreed]

    def chop_after(self, moves: int, seat: int) -> int | None:
        chops = [reading.chop_after(moves, seat) for reading in self._possible]
        return chops[0] if len(set(chops)) == 1 else None


def _gist(meaning: Meaning | None) -> object:
    """As much of it as a review tells."""
    if meaning is None:
        return None
    links = meaning.readings[0].links if meaning.readings else ()
    asked = tuple([(link.kind, link.card) for link in links])
    return meaning.kind, meaning.focus, meaning.moved, asked


def _agreed(beliefs: list[Belief], possible: Identities) -> Belief:
    inferred = NO_IDENTITIES
    for belief in beliefs:
        inferred |= possible if belief.inferred == belief.possible else belief.inferred
    sources = in_all([[(n.turn, n.reason) for n in belief.why] for belief in beliefs])
    return Belief(
        card=beliefs[0].card,
        possible=possible,
        inferred=inferred,
        is_due=all(belief.is_due for belief in beliefs),
        is_gotten=all(belief.is_gotten for belief in beliefs),
        is_moved=all(belief.is_moved for belief in beliefs),
        why=tuple([n for n in beliefs[0].why if (n.turn, n.reason) in sources]),
    )
