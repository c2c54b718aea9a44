"""A group's conventions in plain words."""

from typing import NamedTuple

from analyzer.conventions.profile import ChopEnd, Conventions, Profile, Rule
from analyzer.words.phrases import listed


class Switch(NamedTuple):
    name: str
    meaning: str


SWITCHES_BY_TOPIC = {
    "Which card a clue is about": {
        Rule.LOOSE_FOCUS: Switch(
            "Any new card", "A clue may be about any new card that it points at."
        ),
        Rule.NEWEST_FOCUS: Switch(
            "Newest card first",
            "A play clue is about the newest card, even if it also points at the next discard.",
        ),
        Rule.ORDER_OF_ONES: Switch(
            "Order of 1s", "Drawn 1s are played newest first, and then dealt 1s oldest first."
        ),
        Rule.FOCUS_INVERSION: Switch(
            "Focus inversion", "If the next discard is known not to fit, the newest card is meant."
        ),
        Rule.STALE_ONES: Switch(
            "Stale 1s", "Of two 1s that the last player could have clued, the older is trash."
        ),
        Rule.FIX: Switch("Fixes", "A clue that stops a misplay asks for nothing else."),
        Rule.SPECIAL_SUITS: Switch(
            "Special suits",
            "Suits such as black, pink, brown and null have saves and signals of their own.",
        ),
    },
    "Saving cards": {
        Rule.TWO_SAVE: Switch(
            "2 saves", "A 2 is saved like a last copy, unless its twin is in sight."
        ),
        Rule.NUMBER_SAVES: Switch(
            "Saves by number", "Only a number saves a card. A colour always means “play”."
        ),
        Rule.TIMELY_SAVES: Switch(
            "No early saves", "A clue to a player who has something to do means “play”."
        ),
        Rule.TRASH_CHOP_MOVE: Switch(
            "Trash chop moves", "A clue on known trash says to keep the older cards."
        ),
        Rule.FIVE_CHOP_MOVE: Switch(
            "5 chop moves", "A 5 beside the next discard says to keep that card too."
        ),
        Rule.ORDER_CHOP_MOVE: Switch(
            "Order chop moves",
            "Playing 1s out of order tells a teammate to keep their next discard.",
        ),
        Rule.TEMPO_CHOP_MOVE: Switch(
            "Tempo chop moves",
            "A second clue that starts only one card also says to keep the next discard.",
        ),
    },
    "Playing a card that the clue does not point at": {
        Rule.PROMPT: Switch(
            "Prompts", "A clue on a card that does not fit yet asks for the clued card before it."
        ),
        Rule.FINESSE: Switch(
            "Finesses", "If no clued card will do, a player plays their newest card blind."
        ),
        Rule.REVERSE_FINESSE: Switch(
            "Reverse finesses", "The blind player may move after the clued one."
        ),
        Rule.SELF_FINESSE: Switch("Self finesses", "The blind player may be the clued one."),
        Rule.LAYERS: Switch(
            "Layered finesses", "A blind player goes on until the right card turns up."
        ),
        Rule.AMBIGUOUS_FINESSE: Switch(
            "Ambiguous finesses", "If one player lets a finesse go by, it is meant for another."
        ),
        Rule.BLUFF: Switch(
            "Bluffs", "The next player's blind card need not lead to the clued one."
        ),
        Rule.THREE_BLUFF: Switch("3 bluffs", "A bluff may point at any needed 3."),
        Rule.CRITICAL_BLUFF: Switch(
            "Critical bluffs", "A bluff by colour may point at any last copy but a 5."
        ),
    },
    "Discards that say something": {
        Rule.SCREAM: Switch(
            "Screams",
            "Discarding in place of a known play warns the next player off their next discard.",
        ),
        Rule.BRIEF_SCREAM: Switch("Brief screams", "That warning lasts only one turn."),
        Rule.SARCASTIC_DISCARD: Switch(
            "Sarcastic discards",
            "Throwing a known, needed card says that a teammate has its twin clued.",
        ),
        Rule.GENTLEMANS_DISCARD: Switch(
            "Gentleman's discards",
            "If that card fits, its twin may be a newest card, to be played blind.",
        ),
        Rule.BATON_DISCARD: Switch(
            "Baton discards", "If it does not fit yet, its twin may be a newest card, to be kept."
        ),
        Rule.CERTAIN_DISCARD: Switch(
            "Certain discards",
            "A finessed card may be thrown unseen if the giver has its twin clued.",
        ),
        Rule.POSITIONAL_DISCARD: Switch(
            "Positional discards",
            "Late on, throwing an odd slot asks a teammate to play that slot.",
        ),
    },
    "Tight spots": {
        Rule.FIVE_STALL: Switch(
            "5 stalls", "Before the first discard, any 5 may be clued just to pass the turn."
        ),
        Rule.STALL: Switch(
            "Stalls", "A player who must not discard may give a clue that asks for nothing."
        ),
        Rule.ANXIETY_PLAY: Switch(
            "Anxiety plays",
            "A player left with no token and no discard plays their likeliest card.",
        ),
        Rule.DISTRIBUTION_CLUE: Switch(
            "Distribution clues", "Late on, a second copy may be clued to relieve a busy player."
        ),
    },
}
SWITCHES = {rule: switch for topic in SWITCHES_BY_TOPIC.values() for rule, switch in topic.items()}

PRESETS = {
    Profile.AUTO: "Automatic",
    Profile.BASIC: "Basic",
    Profile.H_GROUP: "H-Group",
    Profile.BGA: "Board Game Arena",
}


def conventions_text(conventions: Conventions) -> str:
    """For example "H-Group level 5, with bluffs"."""
    preset = PRESETS[conventions.profile]
    if conventions.profile is Profile.H_GROUP:
        preset += f" level {conventions.level}"
    chop = ", discarding the newest card" if conventions.chop_end is ChopEnd.NEWEST else ""
    return preset + switches_text(conventions) + chop


def switches_text(conventions: Conventions) -> str:
    """What differs from the preset, after a comma. It is empty if nothing does."""
    changes = [
        f", {word} {listed(SWITCHES[rule].name.lower() for rule in SWITCHES if rule in rules)}"
        for word, rules in (("with", conventions.added), ("without", conventions.dropped))
        if rules
    ]
    return "".join(changes)
