"""A finding in sentences: what happened, what could be known, what it cost, what was better."""

from typing import NamedTuple, assert_never

from analyzer.findings.analysis import Analysis
from analyzer.findings.events import Event
from analyzer.findings.model import (
    LOST_CARDS,
    BreakReason,
    DiscardReason,
    Finding,
    Kind,
    MisplayReason,
    MoveReason,
    NoVerdict,
    TempoReason,
    WasteReason,
)
from analyzer.words import remarks
from analyzer.words.costs import card_cost, harm_done, time_cost
from analyzer.words.discards import discarded, long_on_chop, why_discarded
from analyzer.words.glossary import kind_name
from analyzer.words.grades import against, better_text, charge_text, left_in_danger, why_excused
from analyzer.words.lines import hindsights_move
from analyzer.words.misplays import misplayed, why_misplayed
from analyzer.words.phrases import joined, listed, on_turns, told
from analyzer.words.tempo import why_time_was_lost
from analyzer.words.understanding import good_read, good_signal, signal_behind, why_it_broke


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
    if finding.kind is Kind.CLUED_DISCARD and analysis.game.setup.rules.open_hands:
        return "Critical card discarded"
    return kind_name(finding.kind)


def whose_fault(analysis: Analysis, *findings: Finding) -> str:
    if seats := sorted({seat for finding in findings for seat in finding.fault}):
        return listed(analysis.game.setup.players[seat] for seat in seats)
    reason = findings[-1].reason
    is_open = reason in (TempoReason.HINDSIGHT, NoVerdict.EXCUSED)
    if is_open or isinstance(reason, BreakReason):
        return "nobody blamed"
    return "not judged" if reason in (NoVerdict.UNJUDGED, None) else "nobody's fault"


def blame(analysis: Analysis, *findings: Finding) -> str:
    """The tag beside a finding or an event: "fault: Bob"."""
    standing = [finding for finding in findings if not analysis.is_dismissed(finding)]
    if any(finding.fault for finding in standing):
        return f"fault: {whose_fault(analysis, *standing)}"
    return whose_fault(analysis, *findings) if len(standing) == len(findings) else "dismissed"


def explain_event(analysis: Analysis, event: Event) -> Explanation:
    """For a strikeout this is the heading; each of its misplays has its own explanation."""
    if not event.is_strikeout:
        return explain(analysis, event.findings[0])
    turns, score = on_turns([f.turn for f in event.findings]), analysis.game.last.score
    happened = f"The misplays on {turns} burnt every fuse and ended the game at {score}."
    return Explanation("Strikeout", happened, "", "", "", "")


def explain(analysis: Analysis, finding: Finding) -> Explanation:
    blamed = map(analysis.game.turn, finding.blamed_turns)
    happened, cost = _what_happened(analysis, finding)
    lost_points = finding.kind in (*LOST_CARDS, Kind.TEMPO_LOSS)
    known = _why(analysis, finding)
    if finding.kind is Kind.BLIND_DISCARD and analysis.is_judged:
        turn = analysis.game.turn(finding.turn)
        known = joined(long_on_chop(analysis, turn, finding.card or 0), known)
    if analysis.grades and finding.kind is not Kind.WASTED_CLUE:
        happened, cost = joined(happened, cost), ""
    return Explanation(
        title=title(analysis, finding),
        happened=happened,
        known=known,
        cost=joined(cost, charge_text(analysis, finding)) if analysis.grades else cost,
        better=joined(*(better_text(analysis, turn) for turn in blamed)),
        hindsight=hindsights_move(analysis, finding.turn) if lost_points else "",
    )


def _what_happened(analysis: Analysis, finding: Finding) -> tuple[str, str]:
    """The move, and what it cost."""
    turn, card = analysis.game.turn(finding.turn), finding.card or 0

    def card_lost() -> str:
        return harm_done(turn, card) if analysis.grades else card_cost(analysis, finding, card)

    match finding.kind:
        case Kind.BLIND_DISCARD | Kind.CLUED_DISCARD:
            return discarded(analysis.game, turn, card), card_lost()
        case Kind.MISPLAY:
            return misplayed(turn, card), card_lost()
        case Kind.COSTLY_PLAY:
            happened = f"{told(turn)} It fitted, but ruled out a longer route."
            return happened, card_lost()
        case Kind.WASTED_CLUE:
            return told(turn), "It cost a clue token and a turn."
        case Kind.TEMPO_LOSS:
            return told(turn), time_cost(analysis, finding)
        case Kind.MISSED_FINESSE | Kind.COSTLY_MOVE:
            return told(turn), ""
        case Kind.GOOD_SIGNAL:
            return good_signal(analysis, turn), ""
        case Kind.GOOD_READ:
            return good_read(analysis, turn), ""
        case Kind.GOOD_SAVE:
            return remarks.good_save(turn, card), ""
        case Kind.BAD_TOUCH:
            return remarks.bad_touch(turn, card), ""
        case Kind.DISCARDED_CLUED:
            return remarks.discarded_clued(turn), ""
        case Kind.IGNORED_PLAY:
            return remarks.ignored_play(turn, card), ""
        case Kind.RISKY_DISCARD:
            return remarks.risky_discard(analysis, turn, card), ""
        case Kind.UNSAVED_CARD:
            return remarks.unsaved_card(analysis, turn, card), ""
    assert_never(finding.kind)


def _why(analysis: Analysis, finding: Finding) -> str:
    turn, reason = analysis.game.turn(finding.turn), finding.reason
    match reason:
        case None:
            return ""
        case MoveReason() if finding.kind is Kind.TEMPO_LOSS:
            bad_draw = why_time_was_lost(analysis, turn, TempoReason.HINDSIGHT)
            return joined(against(analysis, turn), bad_draw)
        case MoveReason() if finding.deciding_turn == finding.turn:
            return against(analysis, turn)
        case MoveReason():
            return left_in_danger(analysis, finding)
        case NoVerdict.EXCUSED:
            same = (f for f in analysis.by_the_rules if f[:2] == (finding.turn, finding.kind))
            suspected = next(same)
            return joined(_why(analysis, suspected), why_excused(analysis, suspected))
        case NoVerdict.UNJUDGED:
            return "The review cannot tell whose fault that was."
        case DiscardReason():
            return joined(
                signal_behind(analysis, finding), why_discarded(analysis, finding, reason)
            )
        case MisplayReason():
            return joined(
                signal_behind(analysis, finding), why_misplayed(analysis, finding, reason)
            )
        case BreakReason():
            return why_it_broke(analysis, finding, reason)
        case WasteReason():
            return remarks.why_wasted(turn, finding.card or 0, reason)
        case TempoReason():
            return why_time_was_lost(analysis, turn, reason)
    assert_never(reason)
