"""A whole game in words: how it ended, and where the points went."""

from typing import assert_never

from analyzer.findings.account import Cause, Entry
from analyzer.findings.analysis import Analysis
from analyzer.findings.events import strikeout
from analyzer.findings.model import Kind
from analyzer.replay.game import Replay
from analyzer.replay.scoring import efficiency_bounds, is_rated, outcome, rating, rulebook_score
from analyzer.rules.position import Outcome
from analyzer.words.band import estimate_text
from analyzer.words.findings import blame
from analyzer.words.phrases import did, listed, mover, on_turns
from analyzer.words.tempo import buried_copy

HINDSIGHT_CAUTION = (
    "These points are counted with every hand and the deck in sight. "
    "A lost point is a mistake only where a name is given."
)


def account_caution(analysis: Analysis) -> str:
    if analysis.grades:
        return "These points are estimates, of how coaches would have gone on to fare."
    return HINDSIGHT_CAUTION if analysis.curve else ""


def game_title(game: Replay) -> str:
    return game.log.title or listed(game.setup.players)


def ending_text(game: Replay) -> str:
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


def entry_text(analysis: Analysis, entry: Entry) -> str:
    if entry.is_estimate and analysis.band:
        return estimate_text(analysis.game, analysis.band, entry)
    match entry.cause:
        case Cause.MOVE:
            return _costly_move(analysis, entry)
        case Cause.DEAL:
            best = analysis.game.setup.variant.top_score - entry.points
            return f"The deal: even with every card in sight, no more than {best} could be scored"
        case Cause.LUCK:
            return "Luck: no move is charged with these"
        case Cause.TIME:
            return "Time ran out before these cards were played"
        case Cause.LEFT:
            is_proven = analysis.curve and not analysis.grades
            return "Still in reach when the game stopped" if is_proven else "Never played"
        case Cause.UNEXPLAINED:
            return "Unexplained: the search ran out of time" if analysis.curve else "Unexplained"
    assert_never(entry.cause)


def _costly_move(analysis: Analysis, entry: Entry) -> str:
    assert entry.finding is not None
    turn = analysis.game.turn(entry.finding.turn)
    text, strikes = f"{mover(turn)} {did(turn)}", strikeout(analysis)
    if strikes and turn.after.ended is Outcome.STRIKEOUT:
        if len(strikes) == 1:
            return f"{text}, burning the only fuse"
        return f"The strikeout, after misplays on {on_turns([f.turn for f in strikes])}"
    if entry.finding.kind is not Kind.TEMPO_LOSS:
        return text
    return f"{text}, and {buried_copy(turn) or 'time ran short'}"


def entry_blame(analysis: Analysis, entry: Entry) -> str:
    if entry.finding is None:
        return "nobody's fault" if entry.cause is Cause.DEAL and not entry.is_estimate else ""
    strikes = strikeout(analysis)
    return blame(analysis, *(strikes if entry.finding in strikes[-1:] else [entry.finding]))


def entry_line(analysis: Analysis, entry: Entry) -> str:
    """An entry's text and blame together."""
    text, blame = entry_text(analysis, entry), entry_blame(analysis, entry)
    return f"{text} ({blame})" if blame else text
