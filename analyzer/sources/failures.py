"""The ways in which a request to the site fails that decide whether to make another."""

from schemas import LogError


class UnreachableError(LogError):
    """The site cannot be reached, or refuses us. No other request would fare better."""


class DroppedError(LogError):
    """One request got no whole answer."""
