"""Findings as they are told: each by itself, except that a strikeout is one event."""

from typing import NamedTuple

from analyzer.findings.analysis import Analysis
from analyzer.findings.model import Finding, Kind, Points
from analyzer.rules.position import Outcome


class Event(NamedTuple):
    findings: tuple[Finding, ...]  # in the order of their turns

    @property
    def is_strikeout(self) -> bool:
        return len(self.findings) > 1

    @property
    def turn(self) -> int:
        return self.findings[-1].turn

    @property
    def cost(self) -> Points:
        return sum(finding.cost for finding in self.findings)

    def counted(self, analysis: Analysis) -> list[Finding]:
        """Its findings that are mistakes, and that nobody has dismissed."""
        return [f for f in self.findings if f.is_mistake and not analysis.is_dismissed(f)]


def strikeout(analysis: Analysis) -> tuple[Finding, ...]:
    """The misplays that burnt the fuses, if they ended the game. Grades price each by itself."""
    if analysis.grades or analysis.game.last.ended is not Outcome.STRIKEOUT:
        return ()
    return tuple(finding for finding in analysis.findings if finding.kind is Kind.MISPLAY)


def events(analysis: Analysis) -> list[Event]:
    """Every finding but the remarks, costliest first."""
    strikes = strikeout(analysis)
    found = [Event((f,)) for f in analysis.findings if not f.is_remark and f not in strikes]
    if strikes:
        found.append(Event(strikes))
    return sorted(found, key=lambda e: (-e.cost, -e.findings[-1].points_lost, e.turn))


def by_kind(found: list[Event]) -> list[list[Event]]:
    """The costliest group first, each in the order given. A strikeout is a kind of its own."""
    groups: dict[Kind | None, list[Event]] = {}
    for event in found:
        groups.setdefault(None if event.is_strikeout else event.findings[0].kind, []).append(event)
    return sorted(groups.values(), key=lambda group: -sum(event.cost for event in group))


def share_of_cost(analysis: Analysis, finding: Finding) -> float:
    """Its cost on a player's page, where a strikeout's misplays share the last one's evenly."""
    strikes = strikeout(analysis)
    if finding not in strikes:
        return finding.cost
    own = 0 if finding == strikes[-1] else finding.cost
    return own + strikes[-1].cost / len(strikes)
