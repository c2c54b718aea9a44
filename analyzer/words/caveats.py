"""What a review could not judge or prove."""

from typing import assert_never

from analyzer.findings.analysis import Analysis
from analyzer.findings.judge import Unjudgeable, why_not_judged
from analyzer.hindsight.problem import Unsolvable, why_unsolvable
from analyzer.words.band import band_caveat
from analyzer.words.grades import ungraded_text
from analyzer.words.phrases import count, joined, on_turns


def caveats(analysis: Analysis) -> list[str]:
    game, curve, notes = analysis.game, analysis.curve, []
    if unjudgeable := why_not_judged(game.setup):
        notes.append(
            "Lost cards are listed, but clues and fault are not judged, because in this game "
            f"{_obstacle(unjudgeable)}."
        )
    if analysis.ungraded:
        notes.append(ungraded_text(analysis.ungraded))
    if game.setup.rules.open_hands:
        notes.append("Hands were open, so no discard was blind and clues are not judged.")
    if game.unknown_in_hands:
        notes.append(_unrecorded(analysis))
    if analysis.band:
        notes.append(band_caveat(game, analysis.band))
    elif analysis.options.hindsight and (unsolvable := why_unsolvable(game.last)):
        notes.append(f"There is no hindsight curve, because {_obstacle(unsolvable)}.")
    if curve and not curve.exact:
        open_ = [n for n in range(len(curve.lower)) if curve.value(n) is None]
        low, high = curve.lower[open_[-1]], curve.upper[open_[0]]
        notes.append(
            f"Hindsight is unproven for {count(len(open_), 'position')} from turn {open_[0]} to "
            f"{open_[-1]}: the search ran out of time. The best score there is from "
            f"{low} to {high}."
        )
    return notes


def _unrecorded(analysis: Analysis) -> str:
    cards, doubts = count(analysis.game.unknown_in_hands, "card"), analysis.doubtful_turns
    verdicts = "" if doubts else "No mistake shown depends on those cards."
    if analysis.grades:  # a grade may fault a move that the rules leave in doubt
        faulted = {turn for f in analysis.findings if f.fault for turn in (f.turn, *f.blamed_turns)}
        doubts, verdicts = [turn for turn in doubts if turn not in faulted], ""
    if doubts:
        verdicts = f"The verdict on {on_turns(doubts)} depends on those cards, so none is given."
    return joined(
        f"{cards} in the players' hands went unrecorded, so the board shows less than the players "
        "knew, and advice and the reading of clues are estimates.",
        verdicts,
        "Naming the final hands settles this.",
    )


def _obstacle(obstacle: Unjudgeable | Unsolvable) -> str:
    match obstacle:
        case Unjudgeable.CHARACTERS | Unsolvable.CHARACTERS:
            return "detrimental characters limit what players see and do"
        case Unjudgeable.HIDDEN_PLAYS:
            return "players do not see what was played (the seat view shows more than they knew)"
        case Unjudgeable.HIDDEN_CLUES:
            return "players do not hear what a clue says"
        case Unjudgeable.SWAPPED_BUTTONS | Unsolvable.SWAPPED_BUTTONS:
            return "playing an orange card discards it, and the log shows only the result"
        case Unsolvable.FREE_STACKING:
            return "this variant's fireworks can be built in more than one order"
        case Unsolvable.UNKNOWN_CARDS:
            return "the order of the deck was not fully recorded"
    assert_never(obstacle)
