"""A review, laid out for the terminal."""

import re
from collections import Counter

from analyzer.findings.account import Cause, Entry, account
from analyzer.findings.analysis import Analysis
from analyzer.findings.events import Event, by_kind, events
from analyzer.findings.model import LOST_CARDS, Finding, Kind
from analyzer.grading.choice import coachs_moves
from analyzer.output.beliefs import render_reading
from analyzer.output.first_screen import add_first_screen
from analyzer.output.page import Page
from analyzer.rules.turn import Turn
from analyzer.words import summary
from analyzer.words.advice import with_purpose
from analyzer.words.caveats import caveats
from analyzer.words.findings import explain, explain_event, whose_fault
from analyzer.words.glossary import TERMS, kind_name
from analyzer.words.grades import grade_text
from analyzer.words.house_rules import house_rules_text
from analyzer.words.meanings import profile_line
from analyzer.words.phrases import count, joined, listed, on_turns, told

_LONG_RUN = 3
_TOLD_IN_FULL = 3  # mistakes, besides those that lost a card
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


def render(analysis: Analysis, width: int) -> str:
    page, game, options = Page(width), analysis.game, analysis.options
    page.add(f"{summary.game_title(game)}: {summary.score_line(game)}", 0, bold=True)
    facts = [listed(game.setup.players)] if game.log.title else []
    facts += [game.setup.variant.name, count(len(game.moves), "turn")]
    if efficiency := summary.efficiency_text(game):
        facts.append(f"clue efficiency {efficiency}")
    page.add(f"{', '.join(facts)}. {summary.ending_text(game)}", 0)
    page.add(joined(profile_line(analysis), house_rules_text(game.setup)), 0)
    add_first_screen(page, analysis)
    _account(page, analysis)
    _findings(page, analysis, options.remarks)
    if options.coach and analysis.fillings:
        _coach(page, analysis)
    said = "\n".join(page.lines).lower()
    if terms := [term for term in _EXPLAINED_TERMS if re.search(rf"\b{term}\b", said)]:
        page.heading("Words")
        for term in terms:
            page.add(TERMS[term], lead=f"{term:<11}")
    for caveat in caveats(analysis):
        page.lines.append("")
        page.add(caveat, 0, color="yellow")
    if options.beliefs and analysis.reading:
        page.lines.append(render_reading(analysis.reading, width))
    return "\n".join(page.lines)


def _account(page: Page, analysis: Analysis) -> None:
    entries, width = account(analysis), 6 if analysis.grades else 3
    if entries:
        page.heading("Where the points went")
    small = [e for e in entries if e.finding and _is_small(analysis, e.finding)]
    small = small if len(small) >= _LONG_RUN else []
    rows = [(entry.points, _entry_line(analysis, entry)) for entry in entries if entry not in small]
    if small:
        rows.append((sum(entry.points for entry in small), count(len(small), "smaller slip")))
    for points, text in rows:
        page.add(text, lead=f"{-points:>{width}g}  ")
    if entries and (caution := summary.account_caution(analysis)):
        page.add(caution)
    elif not analysis.options.hindsight and any(entry.cause is Cause.TIME for entry in entries):
        page.add("Add --hindsight to see on which turns the time was lost.")


def _entry_line(analysis: Analysis, entry: Entry) -> str:
    turn = f"Turn {entry.finding.turn}: " if entry.finding else ""
    return turn + summary.entry_line(analysis, entry)


def _is_small(analysis: Analysis, finding: Finding) -> bool:
    """No card was lost, and it is not among the few costliest mistakes."""
    is_leading = finding in analysis.counted()[:_TOLD_IN_FULL]
    return bool(analysis.grades) and finding.kind not in LOST_CARDS and not is_leading


def _findings(page: Page, analysis: Analysis, remarks: bool) -> None:
    found, mistakes = events(analysis), len(analysis.counted())
    if analysis.is_judged or mistakes:
        page.heading(
            f"{count(mistakes, 'mistake')}, costliest first" if mistakes else "No mistakes"
        )
    counted = [event for event in found if event.counted(analysis)]
    small = [event for event in counted if event.cost and _is_small(analysis, event.findings[0])]
    small = small if len(small) >= _LONG_RUN and not remarks else []
    for event in counted:
        if event.cost and event not in small:
            _event(page, analysis, event, "red")
    if small:
        page.add(f"{count(len(small), 'smaller slip')} {_whose(analysis, small)}", color="red")
    for group in by_kind([event for event in counted if not event.cost]):
        _costless(page, analysis, group, remarks)
    others = [event for event in found if not event.counted(analysis)]
    if not analysis.options.hindsight:  # only open cards show where time went by nobody's fault
        others = [e for e in others if e.cost or e.findings[0].kind is not Kind.TEMPO_LOSS]
    if others:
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


def _costless(page: Page, analysis: Analysis, group: list[Event], in_full: bool) -> None:
    """Of a long run of mistakes that cost nothing, the first stands for the rest."""
    skipped = group[1:] if len(group) >= _LONG_RUN and not in_full else []
    for event in group:
        if event not in skipped:
            _event(page, analysis, event, "yellow")
    if skipped:
        page.add(f"{len(skipped)} more of this kind {_whose(analysis, skipped)}", 4)


def _whose(analysis: Analysis, skipped: list[Event]) -> str:
    turns: dict[str, list[int]] = {}
    for event in skipped:
        turns.setdefault(whose_fault(analysis, *event.findings), []).append(event.turn)
    whose = "; ".join(f"{name}: {on_turns(sorted(own))}" for name, own in turns.items())
    return f"({whose}). Add --remarks to read them."


def _event(
    page: Page, analysis: Analysis, event: Event, color: str | None, indent: int = 2
) -> None:
    words, fault = explain_event(analysis, event), whose_fault(analysis, *event.findings)
    is_part = indent > 2  # of a strikeout, whose heading has the cost
    cost = f", -{event.cost:g}" if event.cost and not is_part else ""
    page.add(f"Turn {event.turn}: {words.title} ({fault}{cost})", indent, color=color, bold=True)
    page.add(words.verdict, indent + 2)
    page.add(words.better, indent + 2, color="green")
    if analysis.options.hindsight:
        page.add(words.hindsight, indent + 2)
    if event.is_strikeout:
        for misplay in event.findings:
            _event(page, analysis, Event((misplay,)), None, indent + 2)


def _coach(page: Page, analysis: Analysis) -> None:
    page.heading("The coach, from each player's seat")
    for turn in analysis.game.turns:
        color = "yellow" if analysis.grades and not analysis.is_sound(turn.number) else None
        text = joined(told(turn), _opinion(analysis, turn))
        page.add(text, lead=f"Turn {turn.number:<4}", color=color)


def _opinion(analysis: Analysis, turn: Turn) -> str:
    if analysis.grades:
        return grade_text(analysis, turn)
    best = coachs_moves(analysis.choice(turn.number))[0]
    return f"The coach would {with_purpose(turn.before, best, past=False)}."
