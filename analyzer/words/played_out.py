"""What came of playing a move out, in sentences. Each says that it is an estimate."""

from collections import defaultdict
from typing import assert_never

from analyzer.coach.candidate import Purpose
from analyzer.coach.verdict import Hindrance, PlayedOut
from analyzer.findings.adviser import unknown_in_sight
from analyzer.findings.analysis import Analysis
from analyzer.findings.estimates import Estimate, estimate, estimate_for, results_for
from analyzer.findings.model import Finding
from analyzer.rules.moves import ClueMove
from analyzer.words.flaws import backfire
from analyzer.words.phrases import clue_said, count, joined, mover, slot


def finding_played_out(analysis: Analysis, finding: Finding) -> str:
    """Empty until a move that bears on the finding has been played out."""
    results = results_for(analysis, finding)
    return joined(*(played_out_text(analysis, r, r.turn == finding.turn) for r in results))


def played_out_text(analysis: Analysis, result: PlayedOut, is_here: bool = True) -> str:
    """Unless the move `is_here`, on the turn being shown, the sentence says whose it was."""
    text, turn = _verdict(analysis, result, is_here), analysis.game.turn(result.turn)
    if result.verdict is None or not (unnamed := unknown_in_sight(turn.before)):
        return text
    cards = count(len(unnamed), "unrecorded card")
    return f"{text} Each deal also guesses at the {cards} that {mover(turn)} could see."


def _verdict(analysis: Analysis, result: PlayedOut, is_here: bool) -> str:
    whose = f"{mover(analysis.game.turn(result.turn))}'s move on turn {result.turn}"
    move, basis = "this move" if is_here else whose, f"(estimated from {result.deals} deals)"
    is_best = result.gain <= 0
    merit = "this was the right move" if is_best else "no other move does clearly better"
    it = "it" if is_best else "this one"
    match found := estimate(analysis, result):
        case None:
            return _why_not(result.hindrance, move)
        case Estimate.AVOIDABLE:
            assert result.better is not None
            other = _better_move(analysis, result)
            where = "here" if is_here else f"in place of {whose}"
            return joined(
                f"Avoidable: {other} {where} is worth {result.gain:.1f} points more {basis}.",
                backfire(analysis.game.turn(result.turn), result.better),
            )
        case Estimate.CLOSE:
            return f"Too close to call: another move may do a little better than {move} {basis}."
        case Estimate.SLIP:
            better = "no better" if is_best else "hardly better"
            return f"A slip, but other moves would have done {better} than {move} {basis}."
        case Estimate.BAD_LUCK:
            return f"Bad luck: {merit}, and {it} {_how_often(result)} (an estimate)."
        case Estimate.UNAVOIDABLE:
            return f"Hard to avoid: {merit}, though {it} {_how_often(result)} (an estimate)."
        case Estimate.FINE:
            return f"Fine: {merit} {basis}."
    assert_never(found)


def _better_move(analysis: Analysis, result: PlayedOut) -> str:
    position, move = analysis.game.turn(result.turn).before, result.better
    assert move is not None
    if not isinstance(move, ClueMove):
        return f"{move.kind}ing {slot(position, move.card)}"
    clue = analysis.adviser.opinion(result.turn).of(move)
    if clue is not None and clue.purpose in (Purpose.STALL, Purpose.BUY_TIME):
        return f"stalling with {clue_said(position, move)}"
    return f"saying {clue_said(position, move)}"


def _how_often(result: PlayedOut) -> str:
    if not result.costly_deals:
        return f"costs points in none of {result.deals} other deals"
    return f"costs points in {count(result.costly_deals, 'deal')} of {result.deals}"


def _why_not(hindrance: Hindrance | None, move: str) -> str:
    assert hindrance is not None
    match hindrance:
        case Hindrance.UNKNOWN_RULES:
            return f"The coach does not play these rules, so {move} was not played out."
        case Hindrance.UNREADABLE:
            return f"The coach cannot read {move} by its conventions, so it gives no verdict."
        case Hindrance.FORCED:
            return f"There was no other move to compare {move} with."
    assert_never(hindrance)


def estimate_name(found: Estimate) -> str:
    match found:
        case Estimate.AVOIDABLE:
            return "avoidable"
        case Estimate.CLOSE:
            return "too close to call"
        case Estimate.SLIP:
            return "no clearly better move"
        case Estimate.UNAVOIDABLE:
            return "hard to avoid"
        case Estimate.BAD_LUCK:
            return "bad luck"
        case Estimate.FINE:
            return "fine"
    assert_never(found)


def played_out_summary(analysis: Analysis) -> str:
    """The lost points that have a verdict, added up. Empty while none has."""
    points: defaultdict[str, float] = defaultdict(float)
    for finding in analysis.findings:
        if finding.cost and (found := estimate_for(analysis, finding)):
            points[estimate_name(found)] += finding.cost
    most_first = sorted(points, key=lambda name: -points[name])
    parts = ", ".join(f"{name} ({count(points[name], 'point')})" for name in most_first)
    return parts and f"The moves that lost points, by the coach's estimate: {parts}."
