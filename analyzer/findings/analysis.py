"""One game, reviewed: its replay, its findings and, if asked for, its hindsight curve."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from analyzer.coach.verdict import PlayedOut, Verdict
from analyzer.conventions.agreed_reading import AgreedReading
from analyzer.conventions.breaks import Break, breaks
from analyzer.conventions.fit import read_game
from analyzer.conventions.game_reading import GameReading
from analyzer.conventions.profile import Conventions, Profile
from analyzer.findings.adviser import Adviser, GradedAdviser
from analyzer.findings.agreement import in_agreement
from analyzer.findings.chances import Chop
from analyzer.findings.costs import with_costs
from analyzer.findings.excuses import with_plays_excused
from analyzer.findings.graded import as_graded, without_conventions
from analyzer.findings.judge import bare_facts, judge, why_not_judged
from analyzer.findings.model import Finding
from analyzer.findings.understanding import as_understood, chop_behind
from analyzer.grading.coverage import Ungraded, why_not_graded
from analyzer.grading.game import GameGrades
from analyzer.hindsight.band import Band, estimate_band
from analyzer.hindsight.curve import Curve
from analyzer.replay.game import Replay
from analyzer.rules.seat_view import SeatView


@dataclass(frozen=True)
class Analysis:
    game: Replay
    asked: Conventions
    reading: GameReading | None  # None after only the quick pass
    breaks: list[Break]
    fillings: list[Replay]  # what the game might have been; empty if it cannot be judged
    findings: list[Finding]
    doubtful_turns: list[int]  # their verdicts depend on cards that nobody recorded
    curve: Curve | None
    adviser: Adviser = field(compare=False)
    dismissed: frozenset[tuple[int, str]] = frozenset()  # turns and kinds
    played_out: Mapping[int, PlayedOut] = field(default_factory=dict)  # by turn
    wants_band: bool = False
    grades: GameGrades | None = None
    ungraded: Ungraded | None = None  # why there are none, if they were asked for

    @cached_property
    def band(self) -> Band | None:
        """The estimate that stands in for the curve where the deck is not fully known."""
        return estimate_band(self.game) if self.wants_band else None

    @property
    def conventions(self) -> Conventions:
        """Those that the game was judged by: never `auto`."""
        return self.reading.conventions if self.reading else _basic(self.asked)

    @property
    def h_group(self) -> GameReading | None:
        """The reading, if it has a say in the findings."""
        return self.reading if self.conventions.profile is Profile.H_GROUP else None

    def chop_behind(self, lost_on: int) -> Chop:
        reading = self.h_group
        return chop_behind(reading, self.game.turn(lost_on)) if reading else self.conventions.chop

    @property
    def is_judged(self) -> bool:
        return bool(self.fillings) and self.ungraded is None

    def counted(self) -> list[Finding]:
        """The mistakes that count, costliest first."""
        mistakes = [f for f in self.findings if f.is_mistake and not self.is_dismissed(f)]
        return sorted(mistakes, key=lambda f: (-f.cost, -f.points_lost, f.turn))

    def is_dismissed(self, finding: Finding) -> bool:
        return (finding.turn, finding.kind) in self.dismissed

    def is_avoidable(self, turn: int) -> bool:
        """The move has been played out, and another did clearly better."""
        return turn in self.played_out and self.played_out[turn].verdict is Verdict.AVOIDABLE

    def with_band(self) -> "Analysis":
        """The band is worked out when it is first looked at."""
        return replace(self, wants_band=True)

    def with_dismissed(self, dismissed: frozenset[tuple[int, str]]) -> "Analysis":
        return replace(self, dismissed=dismissed)

    def with_played_out(self, results: Iterable[PlayedOut]) -> "Analysis":
        return replace(self, played_out={**self.played_out, **{r.turn: r for r in results}})

    def views(self, turn: int) -> list[SeatView]:
        """What the mover saw: one view or, with unknown cards, those that they may have had."""
        return [filling.turn(turn).view() for filling in self.fillings]

    def proof(self, turn: int) -> Replay | None:
        """The game with a line that keeps what the turn lost, replayed here by the engine."""
        if self.curve is None or not self.curve.lines.get(turn - 1):
            return None
        branch = self.game.branch(turn, self.curve.lines[turn - 1])
        return branch if branch.last.score >= self.curve.lower[turn - 1] else None


def _basic(asked: Conventions) -> Conventions:
    return asked if asked.profile is Profile.BASIC else replace(asked, profile=Profile.BASIC)


def analyse(
    game: Replay, asked: Conventions, curve: Curve | None = None, read_clues: bool = True
) -> Analysis:
    """Without reading the clues it is the quick pass, whose verdicts are the `basic` ones."""
    fillings, reading = game.fillings(), read_game(game, asked) if read_clues else None
    if reading and game.unknown_in_hands:
        reading = AgreedReading(game, reading.conventions, fillings)
    if why_not_judged(game.setup):
        fillings = []
    if fillings and game.unknown_in_hands:
        return _from_fillings(game, asked, reading, fillings)
    return _judged(game, asked, reading, fillings, curve)


def analyse_graded(game: Replay, asked: Conventions, curve: Curve | None = None) -> Analysis:
    """Where there are grades they alone judge, and the curve is only passed on."""
    if ungraded := why_not_graded(game.setup):
        plain = analyse(game, asked, curve)
        return replace(plain, findings=without_conventions(plain.findings), ungraded=ungraded)
    plain = analyse(game, asked)
    assert plain.reading is not None
    grades = GameGrades(plain.reading)
    adviser = GradedAdviser(plain.fillings, plain.reading, grades)
    findings = as_graded(game, plain.findings, grades, adviser)
    return replace(plain, findings=findings, curve=curve, adviser=adviser, grades=grades)


def _judged(
    game: Replay,
    asked: Conventions,
    reading: GameReading | None,
    fillings: list[Replay],
    curve: Curve | None,
) -> Analysis:
    findings, broken = judge(game, asked) if fillings else bare_facts(game), []
    if reading and reading.conventions.profile is Profile.H_GROUP:
        broken = breaks(reading)
        findings = as_understood(findings, reading, broken)
    findings = with_costs(game, findings, curve, is_judged=bool(fillings))
    adviser = Adviser(game, fillings, reading.conventions if reading else _basic(asked), reading)
    if reading:
        findings = with_plays_excused(findings, reading, adviser)
    return Analysis(game, asked, reading, broken, fillings, findings, [], curve, adviser)


def _from_fillings(
    game: Replay, asked: Conventions, reading: GameReading | None, fillings: list[Replay]
) -> Analysis:
    """Each filling is reviewed as a game of its own."""
    readings = reading.possible() if reading else [None] * len(fillings)
    verdicts = [
        _judged(filling, asked, its_reading, [filling], None).findings
        for filling, its_reading in zip(fillings, readings, strict=True)
    ]
    conventions = reading.conventions if reading else _basic(asked)
    h_group = reading if conventions.profile is Profile.H_GROUP else None
    broken = breaks(h_group) if h_group else []
    findings, doubts = in_agreement(game, verdicts, h_group, broken)
    findings = with_costs(game, findings, None, is_judged=True)
    adviser = Adviser(game, fillings, conventions, reading)
    return Analysis(game, asked, reading, broken, fillings, findings, doubts, None, adviser)
