"""A player's own mistakes as puzzles."""

from typing import NamedTuple

from analyzer.coach.candidate import Candidate
from analyzer.findings.advice import sound_alternatives, weigh_moves
from analyzer.findings.analysis import Analysis
from analyzer.findings.model import Finding
from analyzer.rules.moves import Move
from analyzer.rules.referee import why_illegal
from analyzer.rules.turn import Turn
from schemas import HanabiError, IllegalMoveError

SUGGESTIONS = 3


class Attempt(NamedTuple):
    """An answer to a puzzle, weighed."""

    turn: Turn
    finding: Finding
    answer: Candidate
    others: list[Candidate]  # sound moves, all with the best purpose on offer

    @property
    def repeats_the_game(self) -> bool:
        return self.answer.move == self.turn.move

    @property
    def solved(self) -> bool:
        return self.answer.is_sound and not self.repeats_the_game


def _finding_behind(analysis: Analysis, turn: int) -> Finding | None:
    return next((finding for finding in analysis.counted() if turn in finding.blamed_turns), None)


def is_puzzle(analysis: Analysis, turn: int) -> bool:
    """A move at fault, where a sound move existed."""
    return bool(_finding_behind(analysis, turn) and sound_alternatives(analysis, turn))


def attempt(analysis: Analysis, number: int, move: Move) -> Attempt:
    finding = _finding_behind(analysis, number)
    if finding is None or not analysis.is_judged:
        raise HanabiError(f"turn {number} of this game is not a puzzle")
    turn, answer = analysis.game.turn(number), weigh_moves(analysis, number).get(move)
    if answer is None:
        raise IllegalMoveError(why_illegal(turn.before, move) or "that move cannot be judged")
    others = [other for other in sound_alternatives(analysis, number) if other.move != move]
    best = [other for other in others if other.purpose is others[0].purpose]
    return Attempt(turn, finding, answer, best[:SUGGESTIONS])
