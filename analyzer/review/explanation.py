"""Findings as they are told: what happened, what could be known, what it cost, what was better."""

from typing import NamedTuple

from analyzer.findings.clues import WASTED_CLUE
from analyzer.findings.costly_moves import EXCUSED, MoveReason
from analyzer.findings.discards import BLIND_DISCARD, CLUED_DISCARD, long_on_chop
from analyzer.findings.lost_time import TEMPO_LOSS
from analyzer.findings.misplays import MISPLAY
from analyzer.findings.model import UNJUDGED, Case, Finding, Kind, Points
from analyzer.findings.signals import BreakReason, signal_behind
from analyzer.review.analysis import Analysis
from analyzer.review.moves import better_text, hindsights_move
from analyzer.rules.position import Outcome
from analyzer.words.phrases import in_quarters, joined, listed, mover, on_turns


class Explanation(NamedTuple):
    title: str
    happened: str
    known: str
    cost: str
    better: str
    hindsight: str  # it needs every card in sight, so it is shown only when asked for

    @property
    def verdict(self) -> str:
        return joined(self.happened, self.known, self.cost)

    @property
    def text(self) -> str:
        return joined(self.verdict, self.better)


def title(analysis: Analysis, finding: Finding) -> str:
    if finding.kind is CLUED_DISCARD and analysis.game.setup.rules.open_hands:
        return "Critical card discarded"
    return finding.kind.title


def explain(analysis: Analysis, finding: Finding) -> Explanation:
    case, kind = Case(analysis, finding), finding.kind
    happened, known, cost = kind.happened(case), _why(analysis, case), kind.cost(case)
    if kind is BLIND_DISCARD and analysis.is_judged:
        known = joined(long_on_chop(case), known)
    if analysis.grades and kind is not WASTED_CLUE:
        happened, cost = joined(happened, cost), ""
    blamed = map(analysis.game.turn, finding.blamed_turns)
    lost_points = kind.loses_card or kind is TEMPO_LOSS
    return Explanation(
        title=title(analysis, finding),
        happened=happened,
        known=known,
        cost=joined(cost, _charge_text(analysis, finding)) if analysis.grades else cost,
        better=joined(*(better_text(analysis, turn) for turn in blamed)),
        hindsight=hindsights_move(analysis, finding.turn) if lost_points else "",
    )


def _why(analysis: Analysis, case: Case) -> str:
    finding, reason = case.finding, case.finding.reason
    if reason is None:
        return ""
    if reason is EXCUSED:
        same = (
            f for f in analysis.by_the_rules if (f.turn, f.kind) == (finding.turn, finding.kind)
        )
        suspected = Case(analysis, next(same))
        return joined(_why(analysis, suspected), reason.why(suspected))
    if reason is UNJUDGED or isinstance(reason, BreakReason | MoveReason):
        return reason.why(case)
    return joined(signal_behind(case), reason.why(case))


def _charge_text(analysis: Analysis, finding: Finding) -> str:
    if not finding.cost:
        return ""
    turns = map(analysis.game.turn, finding.blamed_turns)
    cost = sum(grade.cost for grade in map(analysis.grade, finding.blamed_turns) if grade)
    part = in_quarters(finding.cost)
    share = "" if cost == finding.cost else f", with {part} of that counted here"
    moves = listed(f"{mover(turn)}'s move on turn {turn.number}" for turn in turns)
    moves = "this move" if finding.blamed_turns == (finding.turn,) else moves
    return f"By estimate, {moves} cost {in_quarters(cost)}{share}."


def whose_fault(analysis: Analysis, *findings: Finding) -> str:
    if seats := sorted({seat for finding in findings for seat in finding.fault}):
        return listed(analysis.game.setup.players[seat] for seat in seats)
    return (findings[-1].reason or UNJUDGED).without_fault


def blame(analysis: Analysis, *findings: Finding) -> str:
    """The tag beside a finding or an event: "fault: Bob"."""
    standing = [finding for finding in findings if not analysis.is_dismissed(finding)]
    if any(finding.fault for finding in standing):
        return f"fault: {whose_fault(analysis, *standing)}"
    return whose_fault(analysis, *findings) if len(standing) == len(findings) else "dismissed"


# Each finding is told by itself, except that a strikeout is one event.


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
    return tuple(finding for finding in analysis.findings if finding.kind is MISPLAY)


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


def explain_event(analysis: Analysis, event: Event) -> Explanation:
    """For a strikeout this is the heading; each of its misplays has its own explanation."""
    if not event.is_strikeout:
        return explain(analysis, event.findings[0])
    turns, score = on_turns([f.turn for f in event.findings]), analysis.game.last.score
    happened = f"The misplays on {turns} burnt every fuse and ended the game at {score}."
    return Explanation("Strikeout", happened, "", "", "", "")


def share_of_cost(analysis: Analysis, finding: Finding) -> float:
    """Its cost on a player's page, where a strikeout's misplays share the last one's evenly."""
    strikes = strikeout(analysis)
    if finding not in strikes:
        return finding.cost
    own = 0 if finding == strikes[-1] else finding.cost
    return own + strikes[-1].cost / len(strikes)
