"""A finding is plain data; analyzer.words puts it into sentences.

The values of these enums are public: they are the `kind` and `reason` of the JSON and the tables.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import Final, NamedTuple, TypeAlias

from analyzer.rules.turn import Turn


class Kind(StrEnum):
    BLIND_DISCARD = "blind_critical_discard"
    CLUED_DISCARD = "clued_critical_discard"
    MISPLAY = "misplay"
    WASTED_CLUE = "wasted_clue"
    TEMPO_LOSS = "tempo_loss"
    MISSED_FINESSE = "missed_finesse"
    COSTLY_MOVE = "costly_move"
    COSTLY_PLAY = "costly_play"
    RISKY_DISCARD = "risky_discard"
    DISCARDED_CLUED = "discarded_clued"
    IGNORED_PLAY = "ignored_play"
    UNSAVED_CARD = "unsaved_card"
    BAD_TOUCH = "bad_touch"
    GOOD_SAVE = "good_save"
    GOOD_SIGNAL = "good_signal"
    GOOD_READ = "good_read"


LOST_CARDS: Final = (Kind.BLIND_DISCARD, Kind.CLUED_DISCARD, Kind.MISPLAY)
MISTAKE_KINDS: Final = (
    *LOST_CARDS, Kind.WASTED_CLUE, Kind.TEMPO_LOSS, Kind.MISSED_FINESSE, Kind.COSTLY_MOVE
)  # fmt: skip
PRAISE: Final = (Kind.GOOD_SAVE, Kind.GOOD_SIGNAL, Kind.GOOD_READ)


class DiscardReason(StrEnum):
    KNEW = "knew"
    HAD_SAFE_MOVE = "had_safe_move"
    IGNORED_CLUE = "ignored_clue"
    OFF_CHOP = "off_chop"
    DOUBLE_DISCARD = "double_discard"
    MISSED_SAVE = "missed_save"
    EXPOSED = "exposed"
    LAST_TOKEN = "last_token"
    EARLIER_CHANCE = "earlier_chance"
    UNLUCKY = "unlucky"


class MisplayReason(StrEnum):
    MISSED_PLAY = "missed_play"
    HARMLESS = "harmless"
    COULD_NOT_FIT = "could_not_fit"
    MISLEADING_CLUE = "misleading_clue"
    GUESS = "guess"
    FAIR_GAMBLE = "fair_gamble"


class WasteReason(StrEnum):
    NOTHING_NEW = "nothing_new"
    DUPLICATE = "duplicate"
    ONLY_TRASH = "only_trash"
    NO_NEW_CARD = "no_new_card"


class TempoReason(StrEnum):
    PACE_ZERO = "pace_zero"
    MISSED_PLAY = "missed_play"
    HINDSIGHT = "hindsight"


class BreakReason(StrEnum):
    """Under `h-group`, where intent and reading parted."""

    MEANINGLESS_CLUE = "meaningless_clue"
    BAD_TOUCH = "bad_touch"
    MISREAD = "misread"
    MISSED_FINESSE = "missed_finesse"
    SEVERAL_READINGS = "several_readings"
    CASCADE = "cascade"
    ON_PURPOSE = "on_purpose"


class MoveReason(StrEnum):
    """How a faulted move fell short of the better one."""

    UNSURE_PLAY = "unsure_play"
    CONFUSING_CLUE = "confusing_clue"
    WRONG_DISCARD = "wrong_discard"
    PASSED_PLAY = "passed_play"
    PASSED_SAVE = "passed_save"
    EXPOSED_CHOP = "exposed_chop"
    PASSED_FIX = "passed_fix"
    PASSED_PLAY_CLUE = "passed_play_clue"
    UNTIMELY_DISCARD = "untimely_discard"
    WEAK_CLUE = "weak_clue"
    UNTIMELY_PLAY = "untimely_play"


class NoVerdict(StrEnum):
    UNJUDGED = "unjudged"
    EXCUSED = "excused"  # the rules suspect a move, but its grade does not fault it


Reason: TypeAlias = (
    DiscardReason | MisplayReason | WasteReason | TempoReason | BreakReason | MoveReason | NoVerdict
)
Points: TypeAlias = int | float  # grades charge quarters; compiled, `float` would turn 2 into 2.0


def reason_named(name: str) -> Reason:
    """The reason that a table's row gives as text."""
    families = (
        DiscardReason, MisplayReason, WasteReason, TempoReason, BreakReason, MoveReason, NoVerdict,
    )  # fmt: skip
    reasons: dict[str, Reason] = {reason: reason for family in families for reason in family}
    return reasons[name]


class Finding(NamedTuple):
    turn: int  # from 1
    kind: Kind
    player: int
    card: int | None = None
    reason: Reason | None = None
    blamed_turns: tuple[int, ...] = ()  # the moves at fault
    fault: tuple[int, ...] = ()  # the seats that made them
    points_lost: int = 0
    cost: Points = 0

    @property
    def is_remark(self) -> bool:
        return self.kind not in MISTAKE_KINDS and self.kind is not Kind.COSTLY_PLAY

    @property
    def is_mistake(self) -> bool:
        return bool(self.fault)

    @property
    def deciding_turn(self) -> int:
        """The last move at fault or, if none is, the finding's own."""
        return self.blamed_turns[-1] if self.blamed_turns else self.turn


def remark(turn: Turn, kind: Kind, card: int | None) -> Finding:
    return Finding(turn.number, kind, turn.seat, card)


def verdict(
    turn: Turn, kind: Kind, card: int | None, reason: Reason | None, blamed: Sequence[Turn] = ()
) -> Finding:
    numbers = tuple([other.number for other in blamed])
    seats = tuple(sorted({other.seat for other in blamed}))
    fall = turn.max_score_fall
    return Finding(turn.number, kind, turn.seat, card, reason, numbers, seats, fall, fall)
