"""What a move cost, and what hindsight would have done."""

from analyzer.findings.analysis import Analysis
from analyzer.findings.model import Finding
from analyzer.rules.moves import DiscardMove
from analyzer.rules.outcome import Outcome
from analyzer.words.phrases import count, did, mover, on_turns


def card_cost(analysis: Analysis, finding: Finding, card: int) -> str:
    game, points = analysis.game, count(finding.cost, "point")
    turn, variant = game.turn(finding.turn), game.setup.variant
    after = turn.after
    if after.ended is Outcome.STRIKEOUT:
        strikes = [other.number for other in game.turns if other.misplayed]
        return (
            f"That burnt the last fuse (misplays on {on_turns(strikes)}) and ended the game, "
            f"at a cost of {points}."
        )
    if after.ended is Outcome.LOST_CARD:
        return f"Only a perfect show counts here, so that ended the game at {after.score}."
    if not finding.points_lost:
        if finding.cost:
            return f"It burnt a fuse and, in hindsight, cost {points}."
        return "It burnt a fuse, but cost no points."
    suit = variant.suit_of[game.deck[card]]
    color, ceiling = variant.suits[suit].label, after.fireworks.ceilings()[suit]
    damage = f"That capped the {color} firework at {ceiling} of {variant.height} cards"
    if ceiling == turn.before.fireworks.ceilings()[suit]:
        damage = f"That lowered the max score to {after.max_score}"
    if finding.cost == finding.points_lost:
        return f"{damage} and cost {points}."
    if not finding.cost:
        return f"{damage}, but the team was already out of time for it, so it cost nothing more."
    return (
        f"{damage}: {count(finding.points_lost, 'point')} off the max score, "
        f"and {finding.cost} off what there was still time to reach."
    )


def time_cost(analysis: Analysis, finding: Finding) -> str:
    best = analysis.curve.lower[finding.turn - 1] if analysis.curve else 0
    return f"The best score still in reach fell from {best} to {best - finding.cost}."


def hindsights_move(analysis: Analysis, number: int) -> str:
    curve = analysis.curve
    if not (curve and curve.fall(number) and (proof := analysis.proof(number))):
        return ""
    made, better = analysis.game.turn(number), proof.turn(number)
    both_discard = isinstance(made.move, DiscardMove) and isinstance(better.move, DiscardMove)
    return (
        f"With every card in sight, {mover(made)} would "
        f"{'instead have' if both_discard else 'have'} "
        f"{did(better)}, keeping {curve.lower[number - 1]} in reach."
    )
