"""The failures of a source that decide what is tried next."""

from schemas import LogError


class OtherKindError(LogError):
    """A file that is no game log at all, as opposed to a damaged one."""


class UnreachableError(LogError):
    """The site cannot be reached, or refuses us. No other request would fare better."""


class DroppedError(LogError):
    """One request got no whole answer."""
