"""A misplay in sentences."""

from typing import assert_never

from analyzer.findings.analysis import Analysis
from analyzer.findings.model import Finding, MisplayReason
from analyzer.rules.turn import Turn
from analyzer.rules.variant import rank_name
from analyzer.words.phrases import a_chance, listed, mover, the_card, the_last_copy


def misplayed(turn: Turn, card: int) -> str:
    before = turn.before
    variant, identity = before.setup.variant, before.deck[card]
    pile, color = before.fireworks.pile_of(identity), variant.suits[variant.suit_of[identity]].label
    if identity in pile.cards:
        state = "that card had already been played"
    elif pile.cards:
        state = f"the {color} firework stood at {rank_name(variant.rank_of[pile.cards[-1]])}"
    else:
        state = f"the {color} firework had not been started"
    name = the_last_copy(before, card) if turn.max_score_fall else the_card(before, card)
    return f"{mover(turn)} tried to play {name}, but {state}."


def why_misplayed(analysis: Analysis, finding: Finding, reason: MisplayReason) -> str:
    game = analysis.game
    name = mover(game.turn(finding.turn))
    odds = {view.odds(finding.card or 0).playable for view in analysis.views(finding.turn)}
    chance = f"had {a_chance(*odds)} to fit" if len(odds) == 1 else "was not sure to fit"
    match reason:
        case MisplayReason.HARMLESS:
            return "With the deck almost gone and a fuse to spare, it was a fair try."
        case MisplayReason.COULD_NOT_FIT:
            return f"From {name}'s seat, nothing that this card could be would have fitted."
        case MisplayReason.GUESS:
            return f"Going by the clues and the cards in sight, it {chance}."
        case MisplayReason.MISLEADING_CLUE:
            clues = listed(
                f"{mover(game.turn(n))}'s clue on turn {n}" for n in finding.blamed_turns[:-1]
            )
            return (
                f"{clues} pointed at it and at nothing playable or critical, which invited the "
                f"play. Still, from {name}'s seat it {chance}."
            )
    assert_never(reason)
