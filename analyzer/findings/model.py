"""A finding, and the kinds and reasons that describe it.

The names of kinds and reasons are public: they are the `kind` and `reason` of the JSON and tables.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from analyzer.findings.evidence import Evidence
from analyzer.rules.seat_view import SeatView
from analyzer.rules.turn import Turn
from analyzer.words.phrases import did, mover, several, the_lost_card, told

Points: TypeAlias = int | float  # grades charge quarters; compiled, `float` would turn 2 into 2.0
Words: TypeAlias = Callable[["Case"], str]
# The lesson counts habits of one theme together, and the theme words them: "two 5s went unsaved".
Theme: TypeAlias = Callable[["Pattern"], str]


class Role(Enum):
    MISTAKE = auto()  # somebody may be at fault, and the tables count it
    FACT = auto()  # it lost points, but it is never counted
    REMARK = auto()
    PRAISE = auto()  # a remark too


class Habit(NamedTuple):
    name: str
    tip: str


@dataclass(frozen=True, eq=False)
class Kind:
    """What happened."""

    name: str
    title: str
    role: Role
    happened: Words = lambda case: told(case.turn)
    cost: Words = lambda case: ""
    moment: Words = lambda case: f"{case.mover} {did(case.turn)}"  # as one of the key moments
    label: str = ""  # for charts, where a mistake's title is too long
    loses_card: bool = False
    habit: str = ""  # for a remark on the mover's own choice
    tip: str = ""
    went_well: Theme | None = None  # sums up one player's praise of this kind


@dataclass(frozen=True, eq=False)
class Reason:
    """Why it happened."""

    name: str
    why: Words
    habit: str = ""  # empty if it blames nobody
    tip: str = ""
    theme: Theme | None = None
    moment: Words | None = None  # in place of the kind's, if somebody is at fault
    without_fault: str = "nobody's fault"  # stands in place of a name
    h_group_habit: Habit | None = None  # if those conventions call for another tip

    def habit_under(self, has_signals: bool) -> Habit:
        if has_signals and self.h_group_habit:
            return self.h_group_habit
        return Habit(self.habit, self.tip)


UNJUDGED = Reason(
    "unjudged",
    lambda case: "The review cannot tell whose fault that was.",
    without_fault="not judged",
)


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
        return self.kind.role in (Role.REMARK, Role.PRAISE)

    @property
    def is_praise(self) -> bool:
        return self.kind.role is Role.PRAISE

    @property
    def is_mistake(self) -> bool:
        return bool(self.fault)

    @property
    def theme(self) -> Theme | None:
        return self.reason.theme if self.reason else None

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


class Case:
    """A finding in its game, as its sentences need it."""

    turn: Turn
    deciding: Turn  # the last move at fault or, if none is, `turn`
    mover: str  # of `turn`

    def __init__(self, evidence: Evidence, finding: Finding) -> None:
        self.evidence, self.finding, self.game = evidence, finding, evidence.game
        self.turn = self.game.turn(finding.turn)
        self.deciding = self.game.turn(finding.deciding_turn)
        self.card = finding.card or 0
        self.mover = mover(self.turn)

    def views(self) -> list[SeatView]:
        return self.evidence.views(self.turn.number)


class Pattern(NamedTuple):
    """Findings that one sentence sums up: a habit as it showed in a game, or a player's praise."""

    evidence: Evidence
    findings: list[Finding]  # of a habit, the costliest first

    @property
    def number(self) -> int:
        return len(self.findings)

    @property
    def were(self) -> str:
        return "was" if self.number == 1 else "were"

    @property
    def they(self) -> str:
        return "it" if self.number == 1 else "they"

    @property
    def cards(self) -> str:
        """Those that were lost: "the last red 2", "two 5s"."""
        game = self.evidence.game
        if self.number == 1:
            return the_lost_card(game.turn(self.findings[0].turn))
        if not all(finding.points_lost for finding in self.findings):
            return several(self.number, "card")
        ranks = {game.setup.variant.rank_of[game.deck[f.card or 0]] for f in self.findings}
        return several(self.number, "5" if ranks == {5} else "critical card")
