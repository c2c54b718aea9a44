"""A legal move, weighed: what it is for, or what is wrong with it."""

from enum import Enum, IntEnum, auto
from typing import NamedTuple

from analyzer.rules.moves import Move


class Purpose(IntEnum):
    """What a move is for. The simple rules prefer them in this order."""

    SAVE = auto()
    PLAY = auto()
    PLAY_AS_ASKED = auto()
    PLAY_CLUE = auto()
    DISCARD_TRASH = auto()
    DISCARD_CHOP = auto()
    KEEP_CLUE = auto()
    INFORM = auto()
    STALL = auto()
    NONE = auto()
    SEVERAL_PLAYS = auto()
    FIX = auto()
    CHOP_MOVE = auto()
    SCREAM = auto()
    BUY_TIME = auto()
    ASK_FOR_SLOT = auto()
    FAIR_TRY = auto()
    LEAST_RISK = auto()


class Flaw(Enum):
    CANNOT_FIT = auto()
    MAY_NOT_FIT = auto()
    KNOWN_CRITICAL = auto()
    SAFER_CARD = auto()
    NOT_CHOP = auto()
    DOUBLE_DISCARD = auto()
    PACE_ZERO = auto()
    NO_USE = auto()
    INVITES_MISPLAY = auto()
    LEAVES_CHOP = auto()
    OWES_BLIND_PLAY = auto()
    PROTECTED = auto()
    NO_MEANING = auto()
    BAD_TOUCH = auto()
    MISREAD = auto()
    RISKY_SIGNAL = auto()
    FALSE_SIGNAL = auto()
    WARNED = auto()
    LEAVES_MISPLAY = auto()
    WASTES_TIME = auto()
    OUTDONE = auto()


class Candidate(NamedTuple):
    move: Move
    purpose: Purpose = Purpose.NONE
    flaw: Flaw | None = None
    cards: tuple[int, ...] = ()  # those that the purpose or the flaw is about
    worth: float = 0.0  # it only ranks the moves of one turn

    @property
    def card(self) -> int | None:
        return self.cards[0] if self.cards else None

    @property
    def is_sound(self) -> bool:
        return self.flaw is None
