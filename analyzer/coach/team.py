"""Coaches in every seat. The team holds the deck, and shows each coach only its own view."""

from collections.abc import Callable
from typing import Final

from analyzer.coach.ranking import best_move
from analyzer.conventions.profile import Conventions
from analyzer.conventions.reader import SeatReader
from analyzer.rules.moves import Move
from analyzer.rules.position import Position
from analyzer.rules.seat_view import SeatView


class Team:
    """A value: `after` makes a new one."""

    def __init__(self, position: Position, readers: list[SeatReader]) -> None:
        self.position: Final = position
        self.readers: Final = readers

    @staticmethod
    def at_deal(position: Position, conventions: Conventions) -> "Team":
        seats = range(position.setup.seats)
        return Team(
            position, [SeatReader.at_deal(SeatView(position, s), conventions) for s in seats]
        )

    @property
    def mover(self) -> SeatReader:
        return self.readers[self.position.seat]

    def after(self, move: Move) -> "Team":
        position = self.position.after_unchecked(move)
        return Team(position, [r.after(move, SeatView(position, r.scene.me)) for r in self.readers])

    def finish(
        self, choose: Callable[[SeatReader], Move] = best_move
    ) -> tuple[list[Move], Position]:
        """The coaches' moves to the end of the game, and how it ends."""
        team, moves = self, []
        while team.position.ended is None:
            moves.append(choose(team.mover))
            team = team.after(moves[-1])
        return moves, team.position
