"""A player's own mistakes, and the moves that played out as avoidable, as puzzles."""

from typing import NamedTuple

from analyzer.coach.candidate import Candidate
from analyzer.coach.soundness import worth_suggesting
from analyzer.coach.verdict import PlayedOut
from analyzer.findings.advice import sound_alternatives
from analyzer.findings.analysis import Analysis
from analyzer.findings.model import Finding
from analyzer.rules.moves import ClueMove, Move
from analyzer.rules.referee import why_illegal
from analyzer.rules.turn import Turn
from schemas import HanabiError, IllegalMoveError

SUGGESTIONS = 3


class Attempt(NamedTuple):
    """An answer to a puzzle, weighed."""

    turn: Turn
    finding: Finding | None  # None for an avoidable move that has no finding
    avoidable: PlayedOut | None
    answer: Candidate
    solved: bool
    others: list[Candidate]  # other answers that solve it

    @property
    def repeats_the_game(self) -> bool:
        return self.answer.move == self.turn.move


def is_puzzle(analysis: Analysis, turn: int) -> bool:
    return bool(solutions(analysis, turn))


def solutions(analysis: Analysis, number: int) -> list[Candidate]:
    """The answers that solve the turn's puzzle, best first. A turn that is no puzzle has none."""
    result, adviser = _avoidable(analysis, number), analysis.adviser
    is_blamed = any(number in finding.blamed_turns for finding in analysis.counted())
    if not (result or is_blamed):
        return []
    sound, opinion = sound_alternatives(analysis, number), adviser.opinion(number)
    is_plain_mistake = is_blamed and not adviser.agrees(number)
    better = opinion.of(result.better) if result and result.better else None
    if better is None:
        return sound if is_plain_mistake else []
    made = opinion.of(analysis.game.turn(number).move)
    if made and made.is_sound and not is_plain_mistake:
        # The ranking does not see what was wrong, so other sound moves may share the fault.
        sound = [other for other in sound if _does_the_same(other, better)]
    return [better, *(other for other in sound if other != better)]


def attempt(analysis: Analysis, number: int, move: Move) -> Attempt:
    right = solutions(analysis, number)
    if not right:
        raise HanabiError(f"turn {number} of this game is not a puzzle")
    turn, answer = analysis.game.turn(number), analysis.adviser.opinion(number).of(move)
    if answer is None:
        raise IllegalMoveError(why_illegal(turn.before, move) or "that move cannot be judged")
    finding, result = _finding_behind(analysis, number), _avoidable(analysis, number)
    others = [other for other in worth_suggesting(right) if other != answer]
    return Attempt(turn, finding, result, answer, answer in right, others[:SUGGESTIONS])


def _finding_behind(analysis: Analysis, turn: int) -> Finding | None:
    """The mistake that the move is blamed for, or else the loss that it could have avoided."""
    found = [finding for finding in analysis.counted() if turn in finding.blamed_turns]
    if _avoidable(analysis, turn):
        found += [f for f in analysis.findings if f.turn == turn and not f.is_remark]
    return next(iter(found), None)


def _avoidable(analysis: Analysis, number: int) -> PlayedOut | None:
    """Unless its finding was dismissed."""
    if not analysis.is_avoidable(number):
        return None
    result = analysis.played_out[number]
    is_dismissed = any(
        analysis.is_dismissed(finding)
        for finding in analysis.findings
        if number in (finding.turn, *finding.blamed_turns)
    )
    return None if is_dismissed else result


def _does_the_same(one: Candidate, other: Candidate) -> bool:
    are_clues = isinstance(one.move, ClueMove) and isinstance(other.move, ClueMove)
    return are_clues and (one.purpose, one.cards) == (other.purpose, other.cards)
