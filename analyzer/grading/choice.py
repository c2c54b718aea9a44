"""The moves that are open on one turn: the best, what each gives up, and why."""

from functools import cached_property
from statistics import mode
from typing import Final

from analyzer.coach.candidate import Candidate, Flaw
from analyzer.coach.ranking import flaw_of, purpose_of, ranked
from analyzer.conventions.game_reading import GameReading
from analyzer.conventions.reader import SeatReader
from analyzer.grading.appraisal import Appraisal
from analyzer.grading.costs import FAULTY_LOSS
from analyzer.rules.legality import legal_moves
from analyzer.rules.moves import ClueMove, Move, as_numbers
from analyzer.rules.position import Position

MOST_FILLINGS: Final = 4  # of a log's unnamed cards


class Choice:
    """The turn may be the one after the last. Nothing is valued until it is asked for."""

    def __init__(self, reading: GameReading, turn: int) -> None:
        game = reading.game
        self.position: Final = game.positions[turn - 1]
        # A clue that points only at unnamed cards cannot be advised, though it may have been given.
        self.open: Final = {*legal_moves(self.position), *game.moves[turn - 1 : turn]}
        possible = reading.possible()[:MOST_FILLINGS]
        readers = [each.readers[self.position.seat][turn - 1] for each in possible]
        # One for each view that the mover may have had.
        self.readers: Final = list({reader.scene.view: reader for reader in readers}.values())

    @cached_property
    def _appraisals(self) -> list[Appraisal]:
        return [Appraisal(reader, self._barred(reader)) for reader in self.readers]

    def _barred(self, reader: SeatReader) -> set[Move]:
        return set(legal_moves(reader.scene.position)) - self.open

    @cached_property
    def best(self) -> Move:
        """It is chosen without regard to the move that was made."""
        return mode(appraisal.best for appraisal in self._appraisals)

    def advice(self) -> Move:
        """The best move or, if a save is as good, that save."""
        first, *others = self._appraisals
        return self.best if others else first.plainest()

    def best_but(self, move: Move) -> Move | None:
        """None if that move was forced."""
        return next((m for m in (self.best, *self._appraisals[0].leaders) if m != move), None)

    def promising(self) -> list[Move]:
        """The few moves that are worth a look. Only the first is sure to be in its place."""
        return list(dict.fromkeys([self.best, *self._appraisals[0].promising()]))

    def is_by_the_book(self, move: Move) -> bool:
        return any(appraisal.is_by_the_book(move) for appraisal in self._appraisals)

    def loss(self, move: Move) -> float:
        """Only as much as holds in every view, since the mover knew which was true."""
        return min(appraisal.loss(move, self.best) for appraisal in self._appraisals)

    def sound(self) -> list[Move]:
        """Best first. It values every open move, which takes about a tenth of a second."""
        return self._sound_among(self.open)

    def suggestions(self) -> list[Move]:
        """The sound ones among the few moves that are worth a look, best first."""
        return self._sound_among({self.best, *self._appraisals[0].leaders})

    def _sound_among(self, moves: set[Move]) -> list[Move]:
        sound = [move for move in moves if self.loss(move) < FAULTY_LOSS]
        return sorted(sound, key=lambda m: (m != self.best, self.loss(m), as_numbers(m)))

    def purpose(self, move: Move) -> Candidate:
        """What the move is for. The coach gives the reasons, and judges nothing."""
        if unknown_in_sight(self.position):
            return Candidate(move)
        return purpose_of(self.readers[0], move)

    def flaw(self, move: Move, better: Move) -> Candidate:
        """What counts most against the move. No reason is sure if the mover saw unnamed cards."""
        if unknown_in_sight(self.position):
            return Candidate(move, flaw=Flaw.OUTDONE)
        return flaw_from_seat(self.readers[0], move, better)


def flaw_from_seat(reader: SeatReader, move: Move, better: Move) -> Candidate:
    made, position = flaw_of(reader, move, better), reader.scene.position
    if made.flaw is Flaw.LEAVES_CHOP and isinstance(move, ClueMove):
        chop = reader.scene.chop(move.receiver)
        is_beside = made.card in position.hands[move.receiver]
        if is_beside and chop is not None and chop in position.after_unchecked(move).pointed:
            return made._replace(cards=(*made.cards, chop))
    return made


def moves_chop(made: Candidate) -> bool:
    """The clue moves a chop onto its first card. The old chop is then its second."""
    return made.flaw is Flaw.LEAVES_CHOP and len(made.cards) > 1


def coachs_moves(choice: Choice) -> list[Candidate]:
    """For a game without grades: the coach's first choice and its near equals."""
    first, *others = [c for c in ranked(choice.readers[0]) if c.move in choice.open]
    near = [first, *(other for other in others if other.is_sound)]
    return [Candidate(c.move) for c in near] if unknown_in_sight(choice.position) else near


def unknown_in_sight(position: Position) -> set[int]:
    """The cards that the mover can see, and that the log does not name."""
    others = (hand for seat, hand in enumerate(position.hands) if seat != position.seat)
    return {card for hand in others for card in hand if not position.is_known(card)}
