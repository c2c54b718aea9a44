"""What is known of a game, for a finding's sentences to draw on."""

from dataclasses import dataclass, field

from analyzer.conventions.breaks import Break
from analyzer.conventions.game_reading import GameReading
from analyzer.conventions.profile import Conventions
from analyzer.findings.chances import Chances, Chop, chances_to_save, chop_behind, is_chop_in_doubt
from analyzer.grading.grades import Grade, Grades
from analyzer.grading.value import Ungraded
from analyzer.hindsight.curve import Curve
from analyzer.replay.game import Replay
from analyzer.rules.seat_view import SeatView


@dataclass(frozen=True)
class Evidence:
    game: Replay
    conventions: Conventions  # those that the game was judged by: never `auto`
    reading: GameReading | None  # None after only the quick pass
    breaks: list[Break]
    fillings: list[Replay]  # what the game might have been; empty if it cannot be judged
    curve: Curve | None
    ungraded: Ungraded | None  # why there are no grades, if they were asked for
    grades: Grades | None = field(default=None, kw_only=True)

    @property
    def is_judged(self) -> bool:
        return bool(self.fillings) and self.ungraded is None

    @property
    def h_group(self) -> GameReading | None:
        """The reading, if it has a say in the findings."""
        return self.reading if self.conventions.has_signals else None

    def views(self, turn: int) -> list[SeatView]:
        """What the mover saw: one view or, with unknown cards, those that they may have had."""
        return [filling.turn(turn).view() for filling in self.fillings]

    def grade(self, turn: int) -> Grade | None:
        return self.grades.of(turn) if self.grades else None

    def is_sound(self, turn: int) -> bool:
        """Its grade has nothing against the move. Without grades, no move is vouched for."""
        return self.grades is not None and self.grades.of(turn).is_sound

    def chop_behind(self, lost_on: int) -> Chop:
        reading = self.h_group
        return chop_behind(reading, self.game.turn(lost_on)) if reading else self.conventions.chop

    def chances(self, lost_on: int, card: int) -> Chances:
        """Those to save the card, whatever the unknown cards are. It may say nothing at all."""
        if not self.is_judged or self.game.setup.rules.open_hands:
            return Chances((), None)
        if self.h_group and is_chop_in_doubt(self.h_group, self.game.turn(lost_on)):
            return Chances((), None)
        chop = self.chop_behind(lost_on)
        first, *others = (
            chances_to_save(filling, filling.turn(lost_on), card, chop) for filling in self.fillings
        )
        missed = tuple(n for n in first.missed if all(n in other.missed for other in others))
        return Chances(missed, first.why_none if all(other == first for other in others) else None)
