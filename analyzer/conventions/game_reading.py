"""A whole game under one profile, read from every seat."""

from typing import Final

from analyzer.conventions.meaning import Meaning, MeaningKind
from analyzer.conventions.profile import Conventions
from analyzer.conventions.reader import SeatReader
from analyzer.conventions.scene import Belief, Scene, beliefs
from analyzer.replay.game import Replay
from analyzer.rules.moves import ClueMove
from analyzer.rules.seat_view import SeatView
from analyzer.rules.turn import Turn


class GameReading:
    def __init__(self, game: Replay, conventions: Conventions) -> None:
        self.game: Final = game
        self.conventions: Final = conventions
        # By seat, then by the number of moves made.
        self.readers: Final = [
            follow_from_seat(game, seat, conventions) for seat in range(game.setup.seats)
        ]

    def possible(self) -> list["GameReading"]:
        """The readings of each game that this one might have been."""
        return [self]

    def scene(self, turn: Turn, seat: int) -> Scene:
        """Just before the move."""
        return self.readers[seat][turn.number - 1].scene

    def beliefs(self, turn: Turn, seat: int) -> list[Belief]:
        """Just before the move."""
        return self.beliefs_after(turn.number - 1, seat)

    def beliefs_after(self, moves: int, seat: int) -> list[Belief]:
        return beliefs(self.readers[seat][moves].scene)

    def chop_after(self, moves: int, seat: int) -> int | None:
        return self.readers[seat][moves].scene.chop(seat)

    def belief(self, turn: Turn, card: int) -> Belief | None:
        """The mover's, just before the move. None for a card played from the deck."""
        return next((b for b in self.beliefs(turn, turn.seat) if b.card == card), None)

    def taken_as(self, turn: Turn, seat: int) -> Meaning | None:
        return self.readers[seat][turn.number].meaning

    def intent(self, turn: Turn) -> Meaning | None:
        """What the mover meant. Every clue has one; most plays and discards have none."""
        meaning = self.taken_as(turn, turn.seat)
        if meaning is None or meaning.focus is None or not isinstance(turn.move, ClueMove):
            return meaning
        if not turn.before.is_known(meaning.focus):
            return Meaning(MeaningKind.UNRECORDED, meaning.focus)
        return meaning


def follow_from_seat(game: Replay, seat: int, conventions: Conventions) -> list[SeatReader]:
    readers = [SeatReader.at_deal(SeatView(game.positions[0], seat), conventions)]
    for turn in game.turns:
        readers.append(readers[-1].after(turn.move, SeatView(turn.after, seat)))
    return readers
