"""Reading a story, and asking what came of it. Hands are oldest card first, as in `story`."""

from analyzer.conventions.game_reading import GameReading
from analyzer.conventions.profile import Conventions, Profile
from analyzer.conventions.scene import beliefs
from analyzer.rules.sets import each_identity
from tests.helpers import H_GROUP, NAMES, story

FOURS = "R4 Y4 G4 B4 W4"  # a hand that takes no part
FIVE_ON_CHOP = "W5 Y4 G4 B4 W4"  # so that a teammate can pass a turn by saving it


def level(number):
    return Conventions(profile=Profile.H_GROUP, level=number)


def read(*hands, under=H_GROUP, **details):
    return GameReading(story(*hands, **details), under)


def meant(reading, turn=None):
    """The kind of that move's meaning, or the last move's."""
    intent = reading.intent(reading.game.turn(turn or len(reading.game.turns)))
    return intent and intent.kind


def held(reading, name):
    """The player's beliefs when the story ends, slot 1 first."""
    return beliefs(reading.readers[NAMES.index(name)][-1].scene)[::-1]


def thinks(reading, name, slot):
    names = reading.game.setup.variant.card_names
    return " ".join(names[i] for i in each_identity(held(reading, name)[slot - 1].inferred))


def due(reading, name):
    return [slot for slot, belief in enumerate(held(reading, name), 1) if belief.is_due]


def moved(reading, name):
    return [slot for slot, belief in enumerate(held(reading, name), 1) if belief.is_moved]
