"""The walk-through of a game's key moments. A report has every answer judged ahead."""

from analyzer.findings.model import Finding
from analyzer.practice.puzzles import at_turn
from analyzer.review.analysis import Analysis
from analyzer.review.callouts import tone_of
from analyzer.review.explanation import Explanation
from analyzer.review.lesson import key_moments, lesson, moment_text
from analyzer.review.moves import better_text
from analyzer.rules.moves import Move
from analyzer.rules.turn import Turn
from analyzer.words.phrases import joined, told
from dashboard.board.frames import choices
from dashboard.board.puzzle_data import judged_choices, verdict
from dashboard.payloads import AnswerVerdict, KeyMoment, OfferedMove, Walk
from schemas import HanabiError


def walk_data(
    analysis: Analysis, explained: dict[Finding, Explanation], judged_ahead: bool
) -> Walk:
    """Judging every move of a turn is too slow for each opening of a page, which asks instead."""
    moments = [finding for finding in key_moments(analysis) if finding in explained]
    text, tip = lesson(analysis)
    return {
        "moments": [_moment(analysis, f, explained[f], judged_ahead) for f in moments],
        "lesson": {"text": text, "tip": tip},
    }


def judged_answer(analysis: Analysis, turn: int, move: Move) -> AnswerVerdict:
    if analysis.grades is None:
        raise HanabiError("this game has no grades to judge an answer by")
    if not 1 <= turn <= len(analysis.game.turns):
        raise HanabiError(f"this game has no move on turn {turn}")
    puzzle = at_turn(analysis, turn)
    if move not in puzzle.choice.open:
        raise HanabiError(f"that move could not be made on turn {turn}")
    return verdict(puzzle, move)


def _moment(
    analysis: Analysis, finding: Finding, words: Explanation, judged_ahead: bool
) -> KeyMoment:
    game = analysis.game
    turn = game.turn(finding.deciding_turn)
    happened = joined(words.happened, words.cost)
    if turn.number != finding.turn:
        happened = f"{told(turn)} Then, on turn {finding.turn}: {happened}"
    return {
        "turn": turn.number,
        "title": moment_text(analysis, finding),
        "tone": tone_of(analysis, finding),
        "card": finding.card,
        "recent": [told(earlier) for earlier in game.turns_before(turn)[1 - game.setup.seats :]],
        "choices": _choices(analysis, turn, judged_ahead) if analysis.grades else [],
        "happened": happened,
        "why": words.known,
        "better": better_text(analysis, turn) if finding.is_mistake else "",
    }


def _choices(analysis: Analysis, turn: Turn, judged_ahead: bool) -> list[OfferedMove]:
    return judged_choices(at_turn(analysis, turn.number)) if judged_ahead else choices(turn.before)
