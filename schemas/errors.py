"""The errors that a user can cause, and so should read as a sentence."""


class HanabiError(Exception):
    """Base of every error that hanabi-review raises on purpose."""


class LogError(HanabiError):
    """A log that cannot be read or replayed. `turn` counts from 1.

    Each of `rewrites` is a line's number, and a text for that line that would end the error.
    """

    def __init__(
        self,
        cause: str,
        turn: int | None = None,
        where: str = "",
        rewrites: tuple[tuple[int, str], ...] = (),
    ) -> None:
        super().__init__(cause, turn, where, rewrites)
        self.cause = cause
        self.turn = turn
        self.where = where
        self.rewrites = rewrites

    def at(self, where: str) -> "LogError":
        """The same error, with the file and game that it came from."""
        return type(self)(self.cause, self.turn, where, self.rewrites)

    def __str__(self) -> str:
        turn = f"turn {self.turn}" if self.turn else ""
        return ": ".join(part for part in (self.where, turn, self.cause) if part)


class IllegalMoveError(LogError):
    """A well-formed move that the rules forbid."""


class NotALogError(LogError):
    """A file that is no game log at all, as opposed to a damaged one."""


class SiteUnreachableError(LogError):
    """hanab.live cannot be reached, or refuses us. No other request would fare better."""


class ConnectionDroppedError(LogError):
    """One request to hanab.live got no whole answer."""
