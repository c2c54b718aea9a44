"""The inputs that choose a profile and its level, for the database or for one game."""

from collections.abc import Mapping

from analyzer.conventions.profile import TOP_LEVEL, Profile
from dashboard.components.basics import Node
from dashboard.components.fields import dropdown

PROFILES: dict[str, str] = {
    Profile.AUTO: "Automatic",
    Profile.BASIC: "Basic",
    Profile.H_GROUP: "H-Group",
}


def profile_fields(name: str, choices: Mapping[str, str], chosen: str, level: int) -> list[Node]:
    """Their ids are `name` with "-profile" and "-level"."""
    levels = [str(number) for number in range(1, TOP_LEVEL + 1)]
    return [
        dropdown("Read clues as", f"{name}-profile", choices, chosen),
        dropdown("H-Group level", f"{name}-level", levels, str(level)),
    ]
