"""A review, laid out for the terminal."""

import re
import textwrap
from collections import Counter

import click

from analyzer.findings.account import Cause, account
from analyzer.findings.analysis import Analysis
from analyzer.findings.model import Finding, TempoReason
from analyzer.findings.stories import fates
from analyzer.output.printable import printable
from analyzer.replay.scoring import clue_efficiency
from analyzer.words import summary
from analyzer.words.caveats import caveats
from analyzer.words.findings import explain, whose_fault
from analyzer.words.glossary import TERMS, kind_name
from analyzer.words.phrases import count, joined, listed
from analyzer.words.stories import fate_text

_EXPLAINED_TERMS = ("chop", "critical", "trash", "pace", "slot", "max score")


class _Page:
    def __init__(self, width: int) -> None:
        self.width = width
        self.lines: list[str] = []

    def add(
        self,
        text: str,
        indent: int = 2,
        lead: str = "",
        color: str | None = None,
        bold: bool = False,
    ) -> None:
        first, rest = " " * indent + printable(lead), " " * (indent + len(lead))
        for line in textwrap.wrap(
            printable(text), self.width, initial_indent=first, subsequent_indent=rest
        ):
            self.lines.append(
                click.style(line, fg=color, bold=bold or None) if color or bold else line
            )

    def heading(self, text: str) -> None:
        self.lines.append("")
        self.add(text, 0, color="cyan", bold=True)


def render(analysis: Analysis, hindsight: bool, remarks: bool, width: int) -> str:
    page, game = _Page(width), analysis.game
    page.add(f"{summary.game_title(game)}: {summary.score_line(game)}", 0, bold=True)
    facts = [listed(game.setup.players)] if game.log.title else []
    facts += [game.setup.variant.name, count(len(game.moves), "turn")]
    if (efficiency := clue_efficiency(game)) is not None:
        facts.append(f"clue efficiency {efficiency:.2f}")
    page.add(f"{', '.join(facts)}. {summary.ending_text(game)}", 0)
    _account(page, analysis, hindsight)
    _findings(page, analysis, remarks)
    _fireworks(page, analysis)
    said = "\n".join(page.lines).lower()
    if terms := [term for term in _EXPLAINED_TERMS if re.search(rf"\b{term}\b", said)]:
        page.heading("Words")
        for term in terms:
            page.add(TERMS[term], lead=f"{term:<11}")
    for caveat in caveats(analysis, hindsight):
        page.lines.append("")
        page.add(caveat, 0, color="yellow")
    return "\n".join(page.lines)


def _account(page: _Page, analysis: Analysis, hindsight: bool) -> None:
    entries = account(analysis)
    if entries:
        page.heading("Where the points went")
    for entry in entries:
        turn = f"Turn {entry.finding.turn}: " if entry.finding else ""
        page.add(turn + summary.entry_line(analysis, entry), lead=f"{-entry.points:>3}  ")
    if entries and analysis.curve:
        page.add(summary.HINDSIGHT_CAUTION)
    elif not hindsight and any(entry.cause is Cause.TIME for entry in entries):
        page.add("Add --hindsight to see on which turns the time was lost.")


def _findings(page: _Page, analysis: Analysis, remarks: bool) -> None:
    mistakes = analysis.counted()
    if analysis.is_judged:
        page.heading(
            f"{count(len(mistakes), 'mistake')}, costliest first" if mistakes else "No mistakes"
        )
    for finding in mistakes:
        _finding(page, analysis, finding, "red" if finding.cost else "yellow")
    if others := [f for f in analysis.findings if not (f.is_mistake or f.is_remark)]:
        page.heading("Not counted as mistakes")
        for finding in others:
            _finding(page, analysis, finding, None)
    if notes := [finding for finding in analysis.findings if finding.is_remark]:
        page.heading("Remarks")
        for finding in notes if remarks else ():
            page.add(explain(analysis, finding).text, lead=f"Turn {finding.turn:<4}")
        if not remarks:
            kinds = Counter(kind_name(finding.kind).lower() for finding in notes)
            tally = ", ".join(f"{kind} ({times})" for kind, times in kinds.most_common())
            page.add(f"{tally.capitalize()}. Add --remarks to read them.")


def _finding(page: _Page, analysis: Analysis, finding: Finding, color: str | None) -> None:
    words = explain(analysis, finding)
    cost = f", -{finding.cost}" if finding.cost else ""
    page.add(
        f"Turn {finding.turn}: {words.title} ({whose_fault(analysis, finding)}{cost})",
        color=color,
        bold=True,
    )
    known = (
        "" if finding.reason is TempoReason.HINDSIGHT else words.known
    )  # said once, under the account
    page.add(joined(words.happened, known, words.cost), 4)
    page.add(words.better, 4, color="green")
    page.add(words.hindsight, 4)


def _fireworks(page: _Page, analysis: Analysis) -> None:
    variant = analysis.game.setup.variant
    unfinished = [fate for fate in fates(analysis.game) if fate.height < variant.height]
    if unfinished:
        page.heading("Unfinished fireworks")
    width = max(len(suit.label) for suit in variant.suits)
    for fate in unfinished:
        lead = f"{variant.suits[fate.suit].label:<{width}} {fate.height}/{variant.height}  "
        page.add(fate_text(analysis.game, fate), lead=lead)
