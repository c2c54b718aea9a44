"""A review as text: laid out for the terminal, or in a few lines to paste into a chat."""

import re
from collections import Counter

from analyzer.conventions.answers import successes
from analyzer.conventions.breaks import breaks
from analyzer.conventions.game_reading import GameReading
from analyzer.findings.lost_time import TEMPO_LOSS
from analyzer.findings.model import Finding
from analyzer.findings.signals import break_text, success_text
from analyzer.grading.choice import coachs_moves
from analyzer.output.first_screen import add_first_screen
from analyzer.output.printable import Page, printable
from analyzer.review.account import Cause, Entry, account, account_caution, entry_line
from analyzer.review.analysis import Analysis
from analyzer.review.explanation import Event, by_kind, events, explain, explain_event, whose_fault
from analyzer.review.feedback import went_well
from analyzer.review.lesson import lesson
from analyzer.review.moves import grade_text
from analyzer.review.summary import (
    caveats,
    efficiency_text,
    ending_text,
    game_title,
    profile_line,
    score_line,
)
from analyzer.rules.turn import Turn
from analyzer.words.advice import with_purpose
from analyzer.words.glossary import TERMS, house_rules_text
from analyzer.words.meanings import belief_text, meaning_text
from analyzer.words.phrases import count, joined, listed, mover, on_turns, told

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
    page.add(f"{game_title(game)}: {score_line(game)}", 0, bold=True)
    facts = [listed(game.setup.players)] if game.log.title else []
    facts += [game.setup.variant.name, count(len(game.moves), "turn")]
    if efficiency := efficiency_text(game):
        facts.append(f"clue efficiency {efficiency}")
    page.add(f"{', '.join(facts)}. {ending_text(game)}", 0)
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
        _reading(page, analysis.reading)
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
    if entries and (caution := account_caution(analysis)):
        page.add(caution)
    elif not analysis.options.hindsight and any(entry.cause is Cause.TIME for entry in entries):
        page.add("Add --hindsight to see on which turns the time was lost.")


def _entry_line(analysis: Analysis, entry: Entry) -> str:
    turn = f"Turn {entry.finding.turn}: " if entry.finding else ""
    return turn + entry_line(analysis, entry)


def _is_small(analysis: Analysis, finding: Finding) -> bool:
    """No card was lost, and it is not among the few costliest mistakes."""
    is_leading = finding in analysis.counted()[:_TOLD_IN_FULL]
    return bool(analysis.grades) and not finding.kind.loses_card and not is_leading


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
        others = [e for e in others if e.cost or e.findings[0].kind is not TEMPO_LOSS]
    if others:
        page.heading("Not counted as mistakes")
        for event in others:
            _event(page, analysis, event, None)
    if notes := [finding for finding in analysis.findings if finding.is_remark]:
        page.heading("Remarks")
        for finding in notes if remarks else ():
            page.add(explain(analysis, finding).text, lead=f"Turn {finding.turn:<4}")
        if not remarks:
            kinds = Counter(finding.kind.title.lower() for finding in notes)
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


def _reading(page: Page, reading: GameReading) -> None:
    """Every move with its meaning, under what its mover should have believed."""
    page.heading("Turn by turn")
    broken, worked = breaks(reading), successes(reading)
    for turn in reading.game.turns:
        intent = reading.intent(turn)
        text = meaning_text(turn, intent) if intent else told(turn)
        page.add(text, lead=f"Turn {turn.number:<4}")
        believed = {belief.card: belief for belief in reading.beliefs(turn, turn.seat)}
        for slot, card in enumerate(turn.before.slots(turn.seat), 1):
            belief = believed[card]
            if belief.is_gotten or belief.is_moved or belief.is_due:
                text = belief_text(reading.game.setup.variant, belief)
                page.add(f"{mover(turn)}'s slot {slot} read as {text}.", 11, color="bright_black")
        for success in worked:
            if success.answers[-1] == turn.number:
                page.add(success_text(reading, success), 11, color="green")
        for found in broken:
            if found.turn == turn.number:
                page.add(break_text(reading, found), 11, color="yellow")


def chat_summary(analysis: Analysis) -> str:
    """A chat is read by the whole group, so a name stands only beside what went well."""
    game, (text, tip) = analysis.game, lesson(analysis)
    lines = [
        f"Our Hanabi lesson: {text}" if tip else f"Our Hanabi game: {text}",
        *([f"Next time: {tip}"] if tip else []),
        f"Score: {score_line(game)}.",
        "What went well:",
        *(f"{name}: {went_well(analysis, n).text}." for n, name in enumerate(game.setup.players)),
    ]
    return "\n".join(map(printable, lines))
