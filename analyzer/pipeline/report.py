"""What a load tells its caller, while it runs and at the end."""

from dataclasses import dataclass, field

from schemas import LogError

KEPT_MESSAGES = 1000


@dataclass
class LoadReport:
    added: int = 0
    already_there: int = 0
    refused: int = 0
    errors: list[LogError] = field(default_factory=list)  # the first 1,000
    warnings: list[str] = field(default_factory=list)  # the first 1,000
    game_ids: list[str] = field(default_factory=list)  # of the first 1,000 readable games
    # Of those already there, the ones whose log differs from the stored one:
    differing: int = 0  # the stored log was kept
    replaced: int = 0
    passed_over: int = 0  # files in folders and archives that are no game logs
    graded: int = 0  # by this load, whether it added them or not

    def note_passed_over(self, files: int, warnings: list[str]) -> None:
        self.passed_over = files
        self.warnings = [*self.warnings, *warnings][:KEPT_MESSAGES]


class Observer:
    """Told of a load's progress. This one ignores it."""

    def began(self, stage: str, games: int) -> None:
        """Work on that many stored games starts."""

    def advanced(self, games: int, chars: int) -> None:
        """More input has been dealt with."""

    def refused(self, error: LogError) -> None:
        """A game could not be read."""

    def warned(self, warning: str) -> None:
        """A game was read, with a doubt."""
