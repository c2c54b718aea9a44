"""A misplay in sentences."""

from typing import assert_never

from analyzer.findings.analysis import Analysis
from analyzer.findings.model import Finding, MisplayReason
from analyzer.rules.turn import Turn
from analyzer.rules.variant import rank_name
from analyzer.words.phrases import a_chance, joined, listed, mover, the_card, the_last_copy
from analyzer.words.tempo import missed_play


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
    hopeless = f"From {name}'s seat, nothing that this card could be would have fitted."
    match reason:
        case MisplayReason.MISSED_PLAY:
            return joined(hopeless if odds == {0} else "", missed_play(analysis, finding.turn))
        case MisplayReason.HARMLESS:
            late = "The deck was almost gone and a fuse was spare"
            if 0 not in odds:
                return f"{late}, so it was a fair try."
            return joined(hopeless if odds == {0} else "", f"{late}, so it is not counted.")
        case MisplayReason.COULD_NOT_FIT:
            return hopeless
        case MisplayReason.GUESS:
            return f"Going by the clues and the cards in sight, it {chance}."
        case MisplayReason.FAIR_GAMBLE:
            odds_text = f"Going by the clues and the cards in sight, it {chance}."
            return joined(odds_text, f"By estimate, no other move was clearly better for {name}.")
        case MisplayReason.MISLEADING_CLUE:
            return _misleading_clues(analysis, finding)
    assert_never(reason)


def _misleading_clues(analysis: Analysis, finding: Finding) -> str:
    turns = [analysis.game.turn(number) for number in finding.blamed_turns]
    clues = listed(f"{mover(turn)}'s clue on turn {turn.number}" for turn in turns)
    return f"{clues} pointed at it and at nothing playable or critical, which invited the play."
