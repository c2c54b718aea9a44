"""One game, reviewed: its replay, its findings and, if asked for, its hindsight curve."""

from dataclasses import dataclass, replace

from analyzer.conventions.profile import Conventions
from analyzer.findings.costs import with_costs
from analyzer.findings.judge import bare_facts, judge, judge_in_agreement, why_not_judged
from analyzer.findings.model import Finding
from analyzer.hindsight.curve import Curve
from analyzer.replay.game import Replay
from analyzer.rules.seat_view import SeatView


@dataclass(frozen=True)
class Analysis:
    game: Replay
    conventions: Conventions
    fillings: list[Replay]  # what the game might have been; empty if it cannot be judged
    findings: list[Finding]
    doubtful_turns: list[int]  # their verdicts depend on cards that nobody recorded
    curve: Curve | None
    dismissed: frozenset[tuple[int, str]] = frozenset()  # turns and kinds

    @property
    def is_judged(self) -> bool:
        return bool(self.fillings)

    def counted(self) -> list[Finding]:
        """The mistakes that count, costliest first."""
        mistakes = [f for f in self.findings if f.is_mistake and not self.is_dismissed(f)]
        return sorted(mistakes, key=lambda f: (-f.cost, -f.points_lost, f.turn))

    def is_dismissed(self, finding: Finding) -> bool:
        return (finding.turn, finding.kind) in self.dismissed

    def with_dismissed(self, dismissed: frozenset[tuple[int, str]]) -> "Analysis":
        return replace(self, dismissed=dismissed)

    def views(self, turn: int) -> list[SeatView]:
        """What the mover saw: one view or, with unknown cards, those that they may have had."""
        return [filling.turn(turn).view() for filling in self.fillings]

    def proof(self, turn: int) -> Replay | None:
        """The game with a line that keeps what the turn lost, replayed here by the engine."""
        if self.curve is None or not self.curve.lines.get(turn - 1):
            return None
        branch = self.game.branch(turn, self.curve.lines[turn - 1])
        return branch if branch.last.score >= self.curve.lower[turn - 1] else None


def analyse(game: Replay, conventions: Conventions, curve: Curve | None = None) -> Analysis:
    fillings = [] if why_not_judged(game.setup) else game.fillings()
    doubts: list[int] = []
    if not fillings:
        findings = bare_facts(game)
    elif not game.unknown_in_hands:
        findings = judge(game, conventions)
    else:
        findings, doubts = judge_in_agreement(game, fillings, conventions)
    findings = with_costs(game, findings, curve, is_judged=bool(fillings))
    return Analysis(game, conventions, fillings, findings, doubts, curve)
