"""The walk-through of a game's key moments. Answers are judged ahead, so it needs no server."""

from analyzer.findings.analysis import Analysis
from analyzer.findings.lesson import key_moments
from analyzer.findings.model import Finding
from analyzer.practice.puzzles import answer
from analyzer.rules.moves import from_numbers
from analyzer.rules.turn import Turn
from analyzer.words.callouts import tone_of
from analyzer.words.findings import Explanation
from analyzer.words.grades import better_text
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
    return {
        "turn": turn.number,
        "title": moment_text(analysis, finding),
        "tone": tone_of(finding),
        "card": finding.card,
        "recent": [told(earlier) for earlier in game.turns_before(turn)[1 - game.setup.seats :]],
        "choices": _judged_choices(analysis, turn),
        "happened": happened,
        "why": words.known,
        "better": better_text(analysis, turn) if finding.is_mistake else "",
        "hindsight": "" if finding.is_mistake else words.hindsight,
    }


def _judged_choices(analysis: Analysis, turn: Turn) -> list[Data]:
    """None in a game without grades."""
    if not analysis.grades:
        return []
    choice, judged = analysis.choice(turn.number), []
    for offered in choices(turn.before):
        if (move := from_numbers(*offered["move"])) in choice.open:
            given = answer(analysis, choice, turn.number, move)
            judged.append(offered | {"sound": given.is_right, "verdict": your_move(given)})
    return judged
