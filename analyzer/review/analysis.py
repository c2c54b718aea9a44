"""One game, reviewed. The API, the commands, the workers and the pages all call `analyse`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from analyzer.conventions.agreed_reading import AgreedReading
from analyzer.conventions.breaks import breaks
from analyzer.conventions.profile import Conventions
from analyzer.conventions.profile_fit import read_game
from analyzer.conventions.profile_names import conventions_named
from analyzer.findings.agreement import in_agreement
from analyzer.findings.evidence import Evidence
from analyzer.findings.families import bare_facts, judge, why_not_judged
from analyzer.findings.lost_time import with_lost_time
from analyzer.findings.model import Finding
from analyzer.findings.signals import as_understood
from analyzer.grading.choice import Choice
from analyzer.grading.grades import Grades, grade_game, refined
from analyzer.grading.value import why_not_graded
from analyzer.hindsight.curve import Band, Curve
from analyzer.hindsight.solver import estimate_band, hindsight
from analyzer.replay.game import Replay
from analyzer.review.blame import as_graded, with_costs, without_conventions


class Depth(StrEnum):
    QUICK = auto()  # the replay, and the verdicts that need no reading of the clues
    FULL = auto()
    GRADED = auto()


class Options(NamedTuple):
    conventions: Conventions
    depth: Depth = Depth.GRADED
    hindsight_seconds: float | None = None  # None leaves the solver out
    play_out: bool = False  # refines the grade of every move that lost points
    # What is shown besides.
    hindsight: bool = False
    remarks: bool = False
    beliefs: bool = False
    coach: bool = False

    @classmethod
    def from_flags(
        cls,
        conventions: Conventions | None,
        hindsight_seconds: float,
        *,
        grades: bool,
        hindsight: bool,
        play_out: bool = False,
        **shown: bool,
    ) -> "Options":
        """What a command or the API is asked for. Play-outs bring grades and hindsight along."""
        depth = Depth.GRADED if grades or play_out else Depth.FULL
        asked = conventions or conventions_named()
        return cls(asked, depth, hindsight_seconds, play_out, hindsight or play_out, **shown)

    @property
    def needs_curve(self) -> bool:
        return self.hindsight or self.depth is Depth.GRADED


@dataclass(frozen=True)
class Analysis(Evidence):
    options: Options
    by_the_rules: list[Finding]  # the findings, before the grades have their say
    doubtful_turns: list[int]  # their verdicts depend on cards that nobody recorded
    dismissed: frozenset[tuple[int, str]] = frozenset()  # turns and the names of kinds

    @cached_property
    def findings(self) -> list[Finding]:
        if self.grades:
            return as_graded(self.by_the_rules, self.grades, self.game, self.curve)
        return without_conventions(self.by_the_rules) if self.ungraded else self.by_the_rules

    @cached_property
    def band(self) -> Band | None:
        """The estimate that stands in for the curve where the deck is not fully known."""
        return estimate_band(self.game) if self.options.hindsight else None

    def choice(self, turn: int) -> Choice:
        """Keep it for as long as it is asked about, since it remembers what it has valued."""
        assert self.reading is not None
        return Choice(self.reading, turn)

    def counted(self) -> list[Finding]:
        """The mistakes that count, costliest first."""
        mistakes = [f for f in self.findings if f.is_mistake and not self.is_dismissed(f)]
        return sorted(mistakes, key=lambda f: (-f.cost, -f.points_lost, f.turn))

    def is_dismissed(self, finding: Finding) -> bool:
        return (finding.turn, finding.kind.name) in self.dismissed

    def puzzle_finding(self, turn: int) -> Finding | None:
        """What that turn's move is blamed for, if its grade makes it a puzzle."""
        mistake = next((f for f in self.counted() if turn in f.blamed_turns), None)
        return mistake if mistake and self.grades and not self.is_sound(turn) else None

    def is_puzzle(self, turn: int) -> bool:
        return self.puzzle_finding(turn) is not None

    def with_dismissed(self, dismissed: frozenset[tuple[int, str]]) -> "Analysis":
        return replace(self, dismissed=dismissed)

    def with_grades(self, grades: Grades) -> "Analysis":
        return replace(self, grades=with_costs(grades, self.by_the_rules, self.game, self.curve))

    def with_played_out(self, turn: int) -> "Analysis":
        """It takes seconds, and changes nothing in a game without grades."""
        if self.grades is None or self.reading is None:
            return self
        return self.with_grades(refined(self.grades, self.reading, turn))

    def proof(self, turn: int) -> Replay | None:
        """The game with a line that keeps what the turn lost, replayed here by the engine."""
        if self.curve is None or not self.curve.lines.get(turn - 1):
            return None
        branch = self.game.branch(turn, self.curve.lines[turn - 1])
        return branch if branch.last.score >= self.curve.lower[turn - 1] else None


def analyse(
    game: Replay,
    options: Options,
    curve: Curve | None = None,
    grades: Grades | None = None,
    watched: Callable[[list[int]], Iterable[int]] = iter,
    chosen: Conventions | None = None,
) -> Analysis:
    """A `curve`, `grades` or the conventions `chosen` under `auto` that were kept are not worked
    out again.

    The turns to be played out pass through `watched`, which may show the progress.
    """
    if curve is None and options.needs_curve and options.hindsight_seconds is not None:
        curve = hindsight(game.positions, options.hindsight_seconds)
    analysis = _by_the_rules(game, options, curve, chosen)
    if options.depth is not Depth.GRADED or analysis.ungraded or analysis.reading is None:
        return analysis
    analysis = analysis.with_grades(grades or grade_game(analysis.reading))
    # A refined loss can move points onto a move that had none, which is then played out too.
    while options.play_out and (turns := _still_to_play_out(analysis)):
        for turn in watched(turns):
            analysis = analysis.with_played_out(turn)
    return analysis


def _still_to_play_out(analysis: Analysis) -> list[int]:
    losses = [finding for finding in analysis.findings if finding.cost or finding.points_lost]
    turns = sorted({turn for loss in losses for turn in (loss.turn, loss.deciding_turn)})
    return [turn for turn in turns if (grade := analysis.grade(turn)) and not grade.played_out]


def _by_the_rules(
    game: Replay, options: Options, curve: Curve | None, chosen: Conventions | None
) -> Analysis:
    asked, fillings = options.conventions, game.fillings()
    reading = None if options.depth is Depth.QUICK else read_game(game, chosen or asked)
    if reading and game.unknown_in_hands:
        reading = AgreedReading(game, reading.conventions, fillings)
    if why_not_judged(game.setup):
        fillings = []
    conventions = reading.conventions if reading else Conventions(asked.chop_end)
    h_group = reading if conventions.has_signals else None
    broken = breaks(h_group) if h_group else []
    doubts: list[int] = []
    if not (fillings and game.unknown_in_hands):
        findings = judge(game, asked) if fillings else bare_facts(game)
        findings = as_understood(findings, h_group, broken) if h_group else findings
    else:
        verdicts = [judge(filling, asked) for filling in fillings]
        for n, possible in enumerate(h_group.possible() if h_group else []):
            verdicts[n] = as_understood(verdicts[n], possible, breaks(possible))
        findings, doubts = in_agreement(game, verdicts, h_group, broken)
    findings = with_lost_time(game, findings, curve, is_judged=bool(fillings))
    ungraded = why_not_graded(game.setup, conventions) if options.depth is Depth.GRADED else None
    return Analysis(
        game, conventions, reading, broken, fillings, curve, ungraded, options, findings, doubts
    )
