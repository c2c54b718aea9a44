"""The walk-through of a game's key moments. Answers are judged ahead, so it needs no server."""

from analyzer.findings.analysis import Analysis
from analyzer.findings.lesson import key_moments
from analyzer.findings.model import PRAISE, Finding
from analyzer.practice.puzzles import Attempt, solutions
from analyzer.rules.moves import from_numbers
from analyzer.rules.turn import Turn
from analyzer.words.advice import better_move
from analyzer.words.callouts import tone_of
from analyzer.words.findings import Explanation
from analyzer.words.lesson import lesson, moment_text
from analyzer.words.phrases import joined, told
from analyzer.words.puzzles import your_move
from dashboard.board.frames import Data, choices


def walk_data(analysis: Analysis, explained: dict[Finding, Explanation]) -> Data:
    moments = [finding for finding in key_moments(analysis) if finding in explained]
    return {
        "moments": [_moment(analysis, finding, explained[finding]) for finding in moments],
        "lesson": lesson(analysis)._asdict(),
    }


def _moment(analysis: Analysis, finding: Finding, words: Explanation) -> Data:
    game = analysis.game
    turn = game.turn(finding.deciding_turn)
    happened = joined(words.happened, words.cost)
    if turn.number != finding.turn:
        happened = f"{told(turn)} Then, on turn {finding.turn}: {happened}"
    advice = [piece for piece in words.advice if piece.turn == turn.number]
    return {
        "turn": turn.number,
        "title": moment_text(analysis, finding),
        "tone": tone_of(finding),
        "card": finding.card,
        "recent": [told(earlier) for earlier in game.turns_before(turn)[1 - game.setup.seats :]],
        "choices": _judged_choices(analysis, finding, turn),
        "happened": happened,
        "why": words.known,
        "better": joined(*(better_move(analysis, piece) for piece in advice)),
        "hindsight": "" if advice else words.hindsight,
    }


def _judged_choices(analysis: Analysis, finding: Finding, turn: Turn) -> list[Data]:
    """Those that the coach can judge: none, under rules that it does not know."""
    opinion = analysis.adviser.opinion(turn.number)
    right = {candidate.move for candidate in solutions(analysis, turn.number) or opinion.sound}
    if finding.kind in PRAISE:
        right.add(turn.move)
    avoidable = analysis.played_out[turn.number] if analysis.is_avoidable(turn.number) else None
    judged = []
    for choice in choices(turn.before):
        if answer := opinion.of(from_numbers(*choice["move"])):
            attempt = Attempt(turn, finding, avoidable, answer, answer.move in right, [])
            judged.append(choice | {"sound": attempt.solved, "verdict": your_move(attempt)})
    return judged
