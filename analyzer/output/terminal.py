"""A review, laid out for the terminal."""

import re
import textwrap
from collections import Counter

import click

from analyzer.findings.account import Cause, account
from analyzer.findings.analysis import Analysis
from analyzer.findings.events import Event, events
from analyzer.findings.stories import fates
from analyzer.output.beliefs import render_reading
from analyzer.output.extras import Extras
from analyzer.output.printable import printable
from analyzer.replay.scoring import clue_efficiency
from analyzer.words import summary
from analyzer.words.advice import comment
from analyzer.words.caveats import caveats
from analyzer.words.findings import explain, explain_event, whose_fault
from analyzer.words.glossary import TERMS, kind_name
from analyzer.words.meanings import profile_line
from analyzer.words.phrases import count, joined, listed, told
from analyzer.words.played_out import played_out_summary
from analyzer.words.stories import fate_text

_EXPLAINED_TERMS = (
    "chop",
    "critical",
    "trash",
    "pace",
    "slot",
    "max score",
    "finesse",
    "prompt",
    "bluff",
    "stall",
)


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


def render(analysis: Analysis, extras: Extras, width: int) -> str:
    page, game = _Page(width), analysis.game
    page.add(f"{summary.game_title(game)}: {summary.score_line(game)}", 0, bold=True)
    facts = [listed(game.setup.players)] if game.log.title else []
    facts += [game.setup.variant.name, count(len(game.moves), "turn")]
    if (efficiency := clue_efficiency(game)) is not None:
        facts.append(f"clue efficiency {efficiency:.2f}")
    page.add(f"{', '.join(facts)}. {summary.ending_text(game)}", 0)
    page.add(profile_line(analysis), 0)
    _account(page, analysis, extras.hindsight)
    _findings(page, analysis, extras.remarks)
    _fireworks(page, analysis)
    if extras.coach and analysis.is_judged:
        _coach(page, analysis)
    said = "\n".join(page.lines).lower()
    if terms := [term for term in _EXPLAINED_TERMS if re.search(rf"\b{term}\b", said)]:
        page.heading("Words")
        for term in terms:
            page.add(TERMS[term], lead=f"{term:<11}")
    for caveat in caveats(analysis, extras.hindsight):
        page.lines.append("")
        page.add(caveat, 0, color="yellow")
    if extras.beliefs and analysis.reading:
        page.lines.append(render_reading(analysis.reading, width))
    return "\n".join(page.lines)


def _account(page: _Page, analysis: Analysis, hindsight: bool) -> None:
    entries = account(analysis)
    if entries:
        page.heading("Where the points went")
    for entry in entries:
        turn = f"Turn {entry.finding.turn}: " if entry.finding else ""
        page.add(turn + summary.entry_line(analysis, entry), lead=f"{-entry.points:>3}  ")
    page.add(played_out_summary(analysis))
    if entries and analysis.curve:
        page.add(summary.HINDSIGHT_CAUTION)
    elif not hindsight and any(entry.cause is Cause.TIME for entry in entries):
        page.add("Add --hindsight to see on which turns the time was lost.")


def _findings(page: _Page, analysis: Analysis, remarks: bool) -> None:
    found, mistakes = events(analysis), len(analysis.counted())
    if analysis.is_judged:
        page.heading(
            f"{count(mistakes, 'mistake')}, costliest first" if mistakes else "No mistakes"
        )
    for event in found:
        if event.counted(analysis):
            _event(page, analysis, event, "red" if event.cost else "yellow")
    if others := [event for event in found if not event.counted(analysis)]:
        page.heading("Not counted as mistakes")
        for event in others:
            _event(page, analysis, event, None)
    if notes := [finding for finding in analysis.findings if finding.is_remark]:
        page.heading("Remarks")
        for finding in notes if remarks else ():
            page.add(explain(analysis, finding).text, lead=f"Turn {finding.turn:<4}")
        if not remarks:
            kinds = Counter(kind_name(finding.kind).lower() for finding in notes)
            tally = ", ".join(f"{kind} ({times})" for kind, times in kinds.most_common())
            page.add(f"{tally.capitalize()}. Add --remarks to read them.")


def _event(
    page: _Page, analysis: Analysis, event: Event, color: str | None, indent: int = 2
) -> None:
    words, fault = explain_event(analysis, event), whose_fault(analysis, *event.findings)
    is_part = indent > 2  # of a strikeout, whose heading has the cost
    cost = f", -{event.cost}" if event.cost and not is_part else ""
    page.add(f"Turn {event.turn}: {words.title} ({fault}{cost})", indent, color=color, bold=True)
    page.add(words.verdict, indent + 2)
    page.add(words.better, indent + 2, color="green")
    page.add(words.played_out, indent + 2)
    page.add(words.hindsight, indent + 2)
    if event.is_strikeout:
        for misplay in event.findings:
            _event(page, analysis, Event((misplay,)), None, indent + 2)


def _fireworks(page: _Page, analysis: Analysis) -> None:
    variant = analysis.game.setup.variant
    unfinished = [fate for fate in fates(analysis.game) if fate.height < variant.height]
    if unfinished:
        page.heading("Unfinished fireworks")
    width = max(len(suit.label) for suit in variant.suits)
    for fate in unfinished:
        lead = f"{variant.suits[fate.suit].label:<{width}} {fate.height}/{variant.height}  "
        page.add(fate_text(analysis.game, fate), lead=lead)


def _coach(page: _Page, analysis: Analysis) -> None:
    page.heading("The coach, from each player's seat")
    for turn in analysis.game.turns:
        made = analysis.adviser.opinion(turn.number).of(turn.move)
        color = None if made and made.is_sound else "yellow"
        text = joined(told(turn), comment(analysis, turn))
        page.add(text, lead=f"Turn {turn.number:<4}", color=color)
