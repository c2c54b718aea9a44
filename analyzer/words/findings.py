"""A finding in sentences: what happened, what could be known, what it cost, what was better."""

from typing import NamedTuple, assert_never

from analyzer.findings.advice import Advice, advise
from analyzer.findings.analysis import Analysis
from analyzer.findings.model import (
    DiscardReason,
    Finding,
    Kind,
    MisplayReason,
    NoVerdict,
    TempoReason,
    WasteReason,
)
from analyzer.rules.moves import ClueMove
from analyzer.rules.turn import Turn
from analyzer.words.advice import better_move
from analyzer.words.costs import card_cost, hindsights_move, time_cost
from analyzer.words.discards import discarded, why_discarded
from analyzer.words.glossary import kind_name
from analyzer.words.misplays import misplayed, why_misplayed
from analyzer.words.phrases import a_chance, did, joined, listed, mover, the_card, told


class Explanation(NamedTuple):
    title: str
    happened: str
    known: str
    cost: str
    better: str
    hindsight: str
    advice: list[Advice]

    @property
    def verdict(self) -> str:
        return joined(self.happened, self.known, self.cost)

    @property
    def text(self) -> str:
        return joined(self.verdict, self.better, self.hindsight)


def title(analysis: Analysis, finding: Finding) -> str:
    if finding.kind is Kind.CLUED_DISCARD and analysis.game.setup.rules.open_hands:
        return "Critical card discarded"
    return kind_name(finding.kind)


def whose_fault(analysis: Analysis, finding: Finding) -> str:
    if finding.fault:
        return listed(analysis.game.setup.players[seat] for seat in finding.fault)
    return "not judged" if finding.reason in (NoVerdict.UNJUDGED, None) else "nobody's fault"


def explain(analysis: Analysis, finding: Finding) -> Explanation:
    advice = advise(analysis, finding) if analysis.is_judged else []
    happened, cost = _what_happened(analysis, finding)
    lost_points = not finding.is_remark and finding.kind is not Kind.WASTED_CLUE
    return Explanation(
        title=title(analysis, finding),
        happened=happened,
        known=_why(analysis, finding),
        cost=cost,
        better=joined(*(better_move(analysis.game, piece) for piece in advice)),
        hindsight=hindsights_move(analysis, finding.turn) if lost_points else "",
        advice=advice,
    )


def _what_happened(analysis: Analysis, finding: Finding) -> tuple[str, str]:
    """The move, and what it cost."""
    turn, card = analysis.game.turn(finding.turn), finding.card or 0
    action, named = f"{mover(turn)} {did(turn)}", the_card(turn.before, card)
    match finding.kind:
        case Kind.BLIND_DISCARD | Kind.CLUED_DISCARD:
            return discarded(analysis.game, turn, card), card_cost(analysis, finding, card)
        case Kind.MISPLAY:
            return misplayed(turn, card), card_cost(analysis, finding, card)
        case Kind.COSTLY_PLAY:
            happened = f"{action}. It fitted, but ruled out a longer route."
            return happened, card_cost(analysis, finding, card)
        case Kind.WASTED_CLUE:
            return told(turn), "It cost a clue token and a turn."
        case Kind.TEMPO_LOSS:
            return told(turn), time_cost(analysis, finding)
        case Kind.GOOD_SAVE:
            return (
                f"{action}, saving {named} just as it was next to go from {_receiver(turn)}'s "
                "hand.",
                "",
            )
        case Kind.BAD_TOUCH:
            return (
                f"{action}. It was useful, but it also pointed at {named}, which was trash or "
                "already clued, and now looks worth keeping.",
                "",
            )
        case Kind.DISCARDED_CLUED:
            return f"{action}, which was clued and still needed. Another copy remained.", ""
        case Kind.IGNORED_PLAY:
            return (
                f"{action} while the card in slot {turn.before.slot_of(turn.seat, card)} was "
                "sure to fit.",
                "",
            )
        case Kind.RISKY_DISCARD:
            odds = {view.odds(card).critical for view in analysis.views(finding.turn)}
            chance = f"had {a_chance(*odds)} of being" if len(odds) == 1 else "could have been"
            return (
                f"{action} blind. It {chance} critical, and a safe move was in hand. It turned "
                "out fine.",
                "",
            )
    assert_never(finding.kind)


def _receiver(turn: Turn) -> str:
    move = turn.move
    return turn.before.setup.players[move.receiver] if isinstance(move, ClueMove) else ""


def _why(analysis: Analysis, finding: Finding) -> str:
    turn, reason = analysis.game.turn(finding.turn), finding.reason
    match reason:
        case None:
            return ""
        case NoVerdict():
            return "The review cannot tell whose fault that was."
        case DiscardReason():
            return why_discarded(analysis, finding, reason)
        case MisplayReason():
            return why_misplayed(analysis, finding, reason)
        case WasteReason():
            return _why_wasted(turn, finding.card or 0, reason)
        case TempoReason():
            return _why_tempo(turn, reason)
    assert_never(reason)


def _why_wasted(turn: Turn, card: int, reason: WasteReason) -> str:
    named = the_card(turn.before, card)
    match reason:
        case WasteReason.NOTHING_NEW:
            return f"{_receiver(turn)} already knew everything that it said."
        case WasteReason.DUPLICATE:
            return f"It pointed at {named}, but {mover(turn)} could see a clued copy already."
        case WasteReason.ONLY_TRASH:
            return f"It newly pointed only at cards no longer needed, such as {named}."
        case WasteReason.NO_NEW_CARD:
            return f"It pointed at no new card, and gave {_receiver(turn)} nothing to act on."
    assert_never(reason)


def _why_tempo(turn: Turn, reason: TempoReason) -> str:
    match reason:
        case TempoReason.PACE_ZERO:
            way = "a clue token" if turn.before.has_token else "a card that was sure to fit"
            return (
                f"Pace was 0, so there was no turn to spare for a discard, and {mover(turn)} had "
                f"{way}."
            )
        case TempoReason.HINDSIGHT:
            return (
                "This is not counted as a mistake: hindsight sees cards that the players could not."
            )
    assert_never(reason)
