"""After each move, a reading advances, waits or is refuted."""

from typing import Final

from analyzer.conventions.bluffs import may_be_bluffed_with
from analyzer.conventions.finesses import LinkSearch
from analyzer.conventions.meaning import Link, LinkKind, Meaning, MeaningKind, Reading
from analyzer.conventions.notes import Narrowing, Notes, Promise
from analyzer.conventions.profile import Rule
from analyzer.conventions.scene import Scene
from analyzer.rules.moves import ClueMove, DiscardMove, Move, PlayMove
from analyzer.rules.seat_view import SeatView
from analyzer.rules.sets import NO_IDENTITIES, only

# Clues for which a blind play may be put off.
URGENT: Final = (
    MeaningKind.SAVE,
    MeaningKind.FINESSE,
    MeaningKind.BLUFF,
    MeaningKind.FIX,
    MeaningKind.CHOP_MOVE,
)


class PromiseCheck:
    """One move, held against the promises that were made before it."""

    def __init__(
        self,
        turn: int,
        before: Scene,
        move: Move,
        meaning: Meaning | None,
        view: SeatView,
        narrowings: tuple[Narrowing, ...],
    ) -> None:
        self.turn: Final = turn
        self.before: Final = before
        self.move: Final = move
        self.meaning: Final = meaning
        self.view: Final = view
        self.narrowings: Final = narrowings  # with what the move has told
        self.mover: Final = before.position.seat
        self.card: Final = None if isinstance(move, ClueMove) else move.card
        self.stacked: Final = view.position.score > before.position.score

    def promises(self) -> tuple[Promise, ...]:
        followed = [self._follow(promise) for promise in self.before.notes.promises]
        return tuple([promise for promise in followed if promise is not None])

    def _follow(self, promise: Promise) -> Promise | None:
        if promise.signal.focus == self.card:
            return None
        if self._is_unforeseen_answer(promise):
            return None
        if not promise.is_open:
            return promise
        readings, rivals = promise.readings, promise.rivals
        if answered := self._answered(promise):
            readings, rivals = answered, NO_IDENTITIES
        elif self.stacked and self.card in [link.card for link in promise.links if link.is_blind]:
            rivals = NO_IDENTITIES
        stepped = [self._step(promise, reading) for reading in readings]
        standing = tuple([reading for reading in stepped if reading is not None])
        if standing == promise.readings and rivals == promise.rivals:
            return promise
        return Promise(promise.signal, standing, rivals, self.view.seat) if standing else None

    def _is_unforeseen_answer(self, promise: Promise) -> bool:
        """A blind play straight after a clue says that the clue was not what it seemed."""
        if not isinstance(self.move, PlayMove) or self.turn != promise.signal.turn + 1:
            return False
        card, before = self.move.card, self.before
        if before.is_gotten(card) or before.is_due(self.mover, card):
            return False
        return not any(self._answered(other) for other in before.notes.promises)

    def _answered(self, promise: Promise) -> tuple[Reading, ...]:
        """The readings that foresaw a play for which the mover had no other reason."""
        if self.card is None or not self.stacked or self.before.is_due(self.mover, self.card):
            return ()
        return tuple([r for r in promise.readings if self.card in [link.card for link in r.asked]])

    def _step(self, promise: Promise, reading: Reading) -> Reading | None:
        position, focus = self.view.position, promise.signal.focus
        needed = position.fireworks.needed
        if not only(reading.identity) & needed & self.view.could_be.get(focus, needed):
            return None
        if not reading.links:
            return reading
        links = []
        for link in reading.links:
            if link.card == self.card and not position.face(link.card) & link.identities:
                return self._after_surprise(promise, reading, link)
            if not link.identities & needed or (link.card == self.card and self.stacked):
                continue
            if link.card == self.card or not self._can_still_be(link):
                return self._linked_again(promise, reading)
            links.append(link)
        if len(links) < len(reading.links):
            return reading._replace(links=tuple(links))
        if self._passes(promise, links[0]):
            if Rule.AMBIGUOUS_FINESSE not in self.before.rules or self.mover == self.view.seat:
                return None
            passed = reading.passed | {self.mover}
            return self._linked_again(promise, reading._replace(passed=passed))
        return reading

    def _can_still_be(self, link: Link) -> bool:
        position = self.view.position
        if link.kind is not LinkKind.KNOWN:
            for card in position.pointed:
                if card != link.card and position.face(card) == link.identities:
                    return False  # its twin has just been clued
        return link.seat != self.view.seat or self.view.could(link.card, link.identities)

    def _after_surprise(self, promise: Promise, reading: Reading, link: Link) -> Reading | None:
        """The reader's own card was not what they took it for."""
        if link.kind is LinkKind.KNOWN:
            return self._linked_again(promise, reading) if promise.simplest == (reading,) else None
        if not self.stacked:
            return self._linked_again(promise, reading) if link.kind is LinkKind.PROMPT else None
        if link.is_blind and self._was_bluff(promise, reading):
            return Reading(reading.identity, is_play=False)
        if link.is_blind and Rule.LAYERS not in self.before.rules:
            return None
        return self._linked_again(promise, reading)

    def _was_bluff(self, promise: Promise, reading: Reading) -> bool:
        if Rule.BLUFF not in self.before.rules or self.turn != promise.signal.turn + 1:
            return False
        scene = Scene(self.before.view, self._notes_without(promise), self.before.table)
        return may_be_bluffed_with(scene, promise.signal, reading.identity)

    def _notes_without(self, promise: Promise) -> Notes:
        notes = self.before.notes
        others = tuple([other for other in notes.promises if other is not promise])
        return notes._replace(promises=others, narrowings=self.narrowings)

    def _passes(self, promise: Promise, link: Link) -> bool:
        """The mover could have played the next link, and had no good reason not to."""
        if link.seat != self.mover or link.kind is LinkKind.KNOWN:
            return False
        if not link.identities & self.before.playable:
            return False
        if link.kind is LinkKind.BLUFF:
            return True
        if isinstance(self.move, DiscardMove):
            return self.meaning is None
        if link.kind is LinkKind.PROMPT or self.mover == self.view.seat:
            return False  # a prompt can wait, and a player knows why they themselves did
        if isinstance(self.move, PlayMove):
            # Others wait another round, but the receiver has to settle what the focus is.
            is_receiver = promise.signal.receiver == self.view.seat
            return is_receiver and self.before.position.is_touched(self.move.card)
        return self.meaning is not None and self.meaning.kind not in URGENT

    def _linked_again(self, promise: Promise, reading: Reading) -> Reading | None:
        """The reading with its links sought afresh, among the cards held at the signal."""
        if not reading.is_play:
            return None
        scene = Scene(self.view, self._notes_without(promise), self.before.table)
        missing = scene.missing_below(reading.identity)
        links = LinkSearch(scene, promise.signal, reading.passed).connect(missing)
        return None if links is None else reading._replace(links=links)
