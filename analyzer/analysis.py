"""One game, reviewed: its replay, its findings and, if asked for, its hindsight curve."""

from dataclasses import dataclass, replace

from analyzer.findings.costs import with_costs
from analyzer.findings.judge import (
    bare_facts,
    judge,
    judge_in_agreement,
    possible_tables,
    why_not_judged,
)
from analyzer.findings.model import Finding
from analyzer.findings.table import Table
from analyzer.hindsight.curve import Curve
from analyzer.hindsight.problem import why_unsolvable
from analyzer.hindsight.solver import solve
from analyzer.rules.position import Position
from analyzer.rules.replay import Replay, play_out


@dataclass(frozen=True, slots=True)
class Analysis:
    game: Replay
    table: Table
    possible: list[Table]  # what the game might have been; empty if it cannot be judged
    findings: list[Finding]
    doubtful_turns: list[int]  # their verdicts depend on cards that nobody recorded
    curve: Curve | None
    dismissed: frozenset[tuple[int, str]] = frozenset()  # turns and kinds

    def counted(self) -> list[Finding]:
        """The mistakes that count, costliest first."""
        mistakes = [f for f in self.findings if f.is_mistake and not self.is_dismissed(f)]
        return sorted(mistakes, key=lambda f: (-f.cost, -f.points_lost, f.turn))

    def is_dismissed(self, finding: Finding) -> bool:
        return (finding.turn, finding.kind) in self.dismissed

    def with_dismissed(self, dismissed: frozenset[tuple[int, str]]) -> "Analysis":
        return replace(self, dismissed=dismissed)

    def proof(self, turn: int) -> list[Position]:
        """The positions of a line that keeps what the turn lost, replayed here by the engine."""
        if self.curve is None or turn - 1 not in self.curve.lines:
            return []
        positions = play_out(self.game.positions[turn - 1], self.curve.lines[turn - 1], turn)
        return positions if positions[-1].score >= self.curve.lower[turn - 1] else []


def hindsight(game: Replay, seconds: float) -> Curve | None:
    """None where the solver does not model the game."""
    return None if why_unsolvable(game.setup) else solve(game.positions, seconds)


def analyse(game: Replay, curve: Curve | None = None, newest_chop: bool = False) -> Analysis:
    table = Table(game.positions, game.moves, newest_chop)
    possible: list[Table] = []
    doubts: list[int] = []
    if why_not_judged(game.setup):
        findings = bare_facts(table)
    elif (possible := possible_tables(game, table)) == [table]:
        findings = judge(table)
    else:
        findings, doubts = judge_in_agreement(table, possible)
    return Analysis(game, table, possible, with_costs(table, findings, curve), doubts, curve)
