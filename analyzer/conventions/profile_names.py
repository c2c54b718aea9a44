"""Conventions by the names that flags, arguments and the database use."""

from analyzer.conventions.profile import TOP_LEVEL, ChopEnd, Conventions, Profile
from schemas import HanabiError


def conventions_named(
    chop: str | None = None, profile: str | None = None, level: int | None = None
) -> Conventions:
    """What is left out is the default: the oldest card, `auto`, and the top level."""
    if chop not in (None, *ChopEnd):
        raise HanabiError(f'chop is "oldest" or "newest", not {chop!r}')
    if profile not in (None, *Profile):
        raise HanabiError(f'conventions is "auto", "basic" or "h-group", not {profile!r}')
    if level is not None and not (isinstance(level, int) and 1 <= level <= TOP_LEVEL):
        raise HanabiError(f"level is a whole number from 1 to {TOP_LEVEL}, not {level!r}")
    return Conventions(
        ChopEnd(chop or ChopEnd.OLDEST), Profile(profile or Profile.AUTO), level or TOP_LEVEL
    )


def conventions_if_named(
    chop: str | None, profile: str | None, level: int | None
) -> Conventions | None:
    return (
        None
        if (chop, profile, level) == (None, None, None)
        else conventions_named(chop, profile, level)
    )


def conventions_key(conventions: Conventions) -> str:
    return f"{conventions.chop_end} {conventions.profile} {conventions.level}"


def from_key(key: str) -> Conventions:
    chop, profile, level = key.split()
    return conventions_named(chop, profile, int(level))
