"""A whole game in words: how it ended, how it was read, and what the review could not judge."""

from typing import assert_never

from analyzer.conventions.profile import Profile
from analyzer.conventions.profile_fit import WhyBasic, why_basic
from analyzer.findings.families import Unjudgeable, why_not_judged
from analyzer.grading.grades import Grades
from analyzer.grading.value import Ungraded
from analyzer.hindsight.curve import DEALS, Band
from analyzer.hindsight.problem import Unsolvable, why_unsolvable
from analyzer.replay.game import Replay
from analyzer.replay.scoring import efficiency_bounds, is_rated, outcome, rating, rulebook_score
from analyzer.review.account import span
from analyzer.review.analysis import Analysis
from analyzer.rules.position import Outcome
from analyzer.words.phrases import count, joined, listed, on_turns
from analyzer.words.switches import switches_text


def game_title(game: Replay) -> str:
    return game.log.title or listed(game.setup.players)


def ending_text(game: Replay) -> str:
    last = game.last
    match ending := outcome(game):
        case Outcome.PERFECT:
            return "Every firework was completed."
        case Outcome.STRIKEOUT:
            return "The last fuse burnt and ended the game. Some rule sheets count that as a loss."
        case Outcome.LOST_CARD:
            return "Only a perfect show counted, and it went out of reach."
        case Outcome.DECK_OUT:
            return "The deck ran out."
        case Outcome.ABANDONED:
            return "The game was stopped early."
        case Outcome.NOTHING_LEFT if last.score < last.max_score and not last.deck_size:
            return "The deck ran out."
        case Outcome.NOTHING_LEFT:
            return "The game ended when nothing more could be played."
        case Outcome.UNFINISHED:
            return "The log stops before the game's end."
    assert_never(ending)


def shown_rating(game: Replay) -> str | None:
    return rating(game.setup.variant, game.last.score) if is_rated(outcome(game)) else None


def score_line(game: Replay) -> str:
    variant, score = game.setup.variant, game.last.score
    line = ", ".join(filter(None, (f"{score} of {variant.top_score}", shown_rating(game))))
    if variant.traits.free_points:
        line += f" ({rulebook_score(variant, score)} by Black Powder's scoring)"
    return line


def efficiency_text(game: Replay) -> str | None:
    """Clue efficiency as "1.25" or, where unrecorded cards leave it open, "0.14 to 0.57"."""
    bounds = efficiency_bounds(game)
    return bounds and " to ".join(dict.fromkeys(f"{bound:.2f}" for bound in bounds))


def accuracy_text(analysis: Analysis, grades: Grades) -> str:
    rated = [
        f"{name} {accuracy:.0f}"
        for seat, name in enumerate(analysis.game.setup.players)
        if (accuracy := grades.accuracy(analysis.game, seat)) is not None
    ]
    return f"Accuracy out of 100: {listed(rated)}." if rated else ""


def profile_line(analysis: Analysis) -> str:
    conventions, asked = analysis.conventions, analysis.options.conventions
    if analysis.reading is None:
        return "The clues have not been read yet."
    level = f", level {conventions.level}" if conventions.profile is Profile.H_GROUP else ""
    line = f"Clues read as {conventions.profile}{level}{switches_text(conventions)}"
    wanted = Profile.BGA if asked.profile is Profile.BGA else Profile.H_GROUP
    match why_basic(analysis.game.setup, asked):
        case None if asked.profile is Profile.AUTO:
            return f"{line}, chosen from the moves."
        case None:
            return f"{line}."
        case WhyBasic.NEWEST_CHOP:
            return f"{line}, since {wanted} discards the oldest card."
        case WhyBasic.VARIANT:
            return f"{line}, since {wanted} is not covered for this variant."
        case WhyBasic.HOUSE_RULES:
            return f"{line}, since {wanted} is not covered for these rules."


def caveats(analysis: Analysis) -> list[str]:
    game, curve, notes = analysis.game, analysis.curve, []
    if unjudgeable := why_not_judged(game.setup):
        notes.append(
            "Lost cards are listed, but clues and fault are not judged, because in this game "
            f"{unjudgeable.value}."
        )
    if analysis.ungraded:
        notes.append(ungraded_text(analysis.ungraded))
    if game.setup.rules.open_hands:
        notes.append("Hands were open, so no discard was blind and clues are not judged.")
    if game.unknown_in_hands:
        notes.append(_unrecorded(analysis))
    if analysis.band:
        notes.append(_band_caveat(game, analysis.band))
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


def ungraded_text(why: Ungraded) -> str:
    return (
        f"The moves are not graded, because {why.value}. Nobody is named for anything that "
        "depends on conventions."
    )


def _band_caveat(game: Replay, band: Band) -> str:
    text = (
        f"Hindsight is an estimate here, from {DEALS} ways of dealing the cards that nobody "
        "recorded. The real deck may differ from all of them, so the estimate blames nobody."
    )
    if game.last.ended is not None and game.turns[-1].misplayed:
        text += f" In those deals, {span(band, -2)} could still be scored before the last misplay."
    return text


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


def _obstacle(obstacle: Unsolvable) -> str:
    match obstacle:
        case Unsolvable.CHARACTERS | Unsolvable.SWAPPED_BUTTONS:
            return Unjudgeable[obstacle.name].value
        case Unsolvable.FREE_STACKING:
            return "this variant's fireworks can be built in more than one order"
        case Unsolvable.UNKNOWN_CARDS:
            return "the order of the deck was not fully recorded"
    assert_never(obstacle)
