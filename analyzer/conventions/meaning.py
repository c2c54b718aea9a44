"""What a move says, as plain data."""

from enum import StrEnum, auto
from typing import NamedTuple

from analyzer.rules.sets import NO_IDENTITIES, Identities


class MeaningKind(StrEnum):
    PLAY = auto()
    SAVE = auto()
    PROMPT = auto()
    FINESSE = auto()
    BLUFF = auto()
    FIX = auto()
    CHOP_MOVE = auto()
    STALL = auto()
    UNEXPLAINED = auto()
    UNRECORDED = auto()  # what it means depends on cards that the log does not name
    SCREAM = auto()
    GENERATION_DISCARD = auto()
    SARCASTIC_DISCARD = auto()
    GENTLEMANS_DISCARD = auto()
    BATON_DISCARD = auto()
    POSITIONAL_DISCARD = auto()


class LinkKind(StrEnum):
    KNOWN = auto()  # it would have been played anyway
    PROMPT = auto()
    FINESSE = auto()
    BLUFF = auto()


class Link(NamedTuple):
    """A card that must be played before the focus can be."""

    kind: LinkKind
    seat: int
    card: int
    identities: Identities  # what the reader sees it to be or, in their own hand, takes it for
    is_layer: bool = False  # it plays in place of the card asked for, which lies under it

    @property
    def is_blind(self) -> bool:
        return self.kind is LinkKind.FINESSE or self.kind is LinkKind.BLUFF


class Reading(NamedTuple):
    """One thing that the focus may be, and the links still to be played, in order."""

    identity: int
    links: tuple[Link, ...] = ()
    is_play: bool = True  # otherwise the focus is only to be kept
    passed: frozenset[int] = frozenset()  # the seats that let their link go by

    @property
    def asked(self) -> list[Link]:
        """The links that would not have been played anyway."""
        return [link for link in self.links if link.kind is not LinkKind.KNOWN]


class Told(NamedTuple):
    card: int
    identities: Identities
    unless: int | None = None  # if this other card is played, it was the one meant


class Meaning(NamedTuple):
    """A move as one seat takes it. In the mover's own seat, it is their intent."""

    kind: MeaningKind
    focus: int | None = None
    readings: tuple[Reading, ...] = ()  # for a seat that sees the focus, the first is meant
    rivals: Identities = NO_IDENTITIES  # what else its holder may take the focus for
    moved: tuple[int, ...] = ()
    told: tuple[Told, ...] = ()
    among: tuple[int, ...] = ()  # one of these cards is the twin of the one discarded


def kind_of(reading: Reading) -> MeaningKind:
    kinds = [link.kind for link in reading.links]
    if LinkKind.BLUFF in kinds:
        return MeaningKind.BLUFF
    if LinkKind.FINESSE in kinds:
        return MeaningKind.FINESSE
    if LinkKind.PROMPT in kinds:
        return MeaningKind.PROMPT
    return MeaningKind.PLAY if reading.is_play else MeaningKind.SAVE
