"""What a lost card cost, whether it was discarded or misplayed."""

from analyzer.findings.model import Case, Finding, Kind, Role, Words
from analyzer.rules.position import Outcome
from analyzer.rules.turn import Turn
from analyzer.words.phrases import count, on_turns, signal, the_lost_card


def card_cost(case: Case) -> str:
    """With grades it is moves that have a price, so this gives only the harm done."""
    turn, finding, curve = case.turn, case.finding, case.evidence.curve
    if case.evidence.grades or turn.after.ended is Outcome.LOST_CARD:
        return _harm_done(turn, case.card)
    points = count(finding.cost, "point")
    is_proven = curve is not None and curve.fall(finding.turn) is not None
    if turn.after.ended is Outcome.STRIKEOUT:
        strikes = on_turns([other.number for other in case.game.turns if other.misplayed])
        return (
            f"That burnt the last fuse (misplays on {strikes}) and ended the game, "
            f"{_left(finding, is_proven)}."
        )
    if not finding.points_lost:
        if finding.cost:
            return f"It burnt a fuse and, in hindsight, cost {points}."
        if case.game.last.ended is Outcome.STRIKEOUT:
            return f"It burnt a fuse, on the way to the strikeout of turn {len(case.game.turns)}."
        harm = "cost no points" if is_proven else "did not lower the max score"
        return f"It burnt a fuse, but {harm}."
    damage = _damage(turn, case.card)
    if finding.cost == finding.points_lost:
        return f"{damage} and cost {points}."
    if not finding.cost:
        return f"{damage}, but the team was already out of time for it, so it cost nothing more."
    return (
        f"{damage}: {count(finding.points_lost, 'point')} off the max score, "
        f"and {finding.cost} off what there was still time to reach."
    )


def _harm_done(turn: Turn, card: int) -> str:
    """The bare facts of a lost card, without its price."""
    if turn.after.ended is Outcome.STRIKEOUT:
        return f"That burnt the last fuse and ended the game at {turn.after.score}."
    if turn.after.ended is Outcome.LOST_CARD:
        return f"Only a perfect show counts here, so that ended the game at {turn.after.score}."
    return f"{_damage(turn, card)}." if turn.max_score_fall else "It burnt a fuse."


def _damage(turn: Turn, card: int) -> str:
    after, variant = turn.after, turn.after.setup.variant
    suit = variant.suit_of[after.deck[card]]
    ceiling = after.fireworks.ceilings()[suit]
    if ceiling == turn.before.fireworks.ceilings()[suit]:
        return f"That lowered the max score to {after.max_score}"
    color = variant.suits[suit].label
    return f"That capped the {color} firework at {ceiling} of {variant.height} cards"


def _left(finding: Finding, is_proven: bool) -> str:
    if not finding.cost:
        return "when no more points were in reach"
    points = count(finding.cost, "point")
    return f"at a cost of {points}" if is_proven else f"{points} short of the max score"


def _moment(case: Case) -> str:
    card = the_lost_card(case.turn)
    if case.deciding.number == case.turn.number:
        return f"{case.mover} {'misplayed' if case.turn.misplayed else 'discarded'} {card}"
    harm = "a misplay" if case.turn.misplayed else "the loss"
    return f"{signal(case.deciding)} led to {harm} of {card}"


def lost_card_kind(name: str, title: str, label: str, happened: Words) -> Kind:
    return Kind(name, title, Role.MISTAKE, happened, card_cost, _moment, label, loses_card=True)
