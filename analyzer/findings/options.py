"""What is asked of a review."""

from enum import StrEnum, auto
from typing import NamedTuple

from analyzer.conventions.profile import Conventions


class Depth(StrEnum):
    QUICK = auto()  # the replay, and the verdicts that need no reading of the clues
    FULL = auto()
    GRADED = auto()


class Options(NamedTuple):
    conventions: Conventions
    depth: Depth = Depth.GRADED
    hindsight_seconds: float | None = None  # None leaves the solver out
    play_out: bool = False  # refines the grade of every move that lost points
    # What is shown besides.
    hindsight: bool = False
    remarks: bool = False
    beliefs: bool = False
    coach: bool = False

    @property
    def needs_curve(self) -> bool:
        return self.hindsight or self.depth is Depth.GRADED
