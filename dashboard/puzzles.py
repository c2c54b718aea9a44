"""A player's own mistakes as puzzles: the question, and the verdict on an answer."""

from analyzer.analysis import Analysis
from analyzer.findings.advice import sound_alternatives, weigh_moves
from analyzer.findings.model import Finding
from analyzer.findings.table import Table
from analyzer.rules.moves import Move
from analyzer.words.advice import flaw, with_purpose
from analyzer.words.findings import explain
from analyzer.words.phrases import chose, told
from dashboard.frames import Data, choices, frame, table_data
from schemas import HanabiError, IllegalMoveError

SUGGESTIONS = 3


def _finding_behind(analysis: Analysis, turn: int) -> Finding | None:
    return next((finding for finding in analysis.counted() if turn in finding.blamed_turns), None)


def is_puzzle(analysis: Analysis, turn: int) -> bool:
    """A move at fault, where a sound move existed."""
    at_fault = _finding_behind(analysis, turn) is not None and analysis.possible
    return bool(at_fault and sound_alternatives(analysis.table, analysis.possible, turn))


def question(table: Table, turn: int) -> Data:
    """Only what the player could see."""
    t = turn - 1
    position, first = table.positions[t], max(0, t - table.setup.seats)
    return {
        "table": table_data(table.setup),
        "frame": frame(table, t, only_seat=position.seat),
        "choices": choices(position),
        "recent": list(map(told, table.positions[first:t], table.moves[first:t])),
    }


def verdict(analysis: Analysis, turn: int, move: Move) -> Data:
    table, finding = analysis.table, _finding_behind(analysis, turn)
    if finding is None or not analysis.possible:
        raise HanabiError(f"turn {turn} of this game is not a puzzle")
    position, made = table.positions[turn - 1], table.moves[turn - 1]
    option = weigh_moves(table, analysis.possible, turn).get(move)
    if option is None:
        raise IllegalMoveError(position.why_illegal(move) or "that move cannot be judged")
    repeated = move[:3] == made[:3]
    solved = option.is_sound and not repeated
    answer = f"You {with_purpose(position, option)}." if solved else f"You {chose(position, move)}."
    if not solved:
        answer += " That is the move from the game." * repeated
        answer += f" {flaw(position, option)}" if option.flaw else ""
    others = [o for o in sound_alternatives(table, analysis.possible, turn) if o.move != move]
    others = [other for other in others if other.purpose == others[0].purpose]
    words = explain(analysis, finding)
    later = "" if finding.turn == turn else f"{told(position, made)} Then, on turn {finding.turn}: "
    return {
        "solved": solved,
        "reason": answer,
        "others": [with_purpose(position, other, past=False) for other in others[:SUGGESTIONS]],
        "game": f"{later}{words.happened} {words.known} {words.cost}",
        "frame": frame(table, turn - 1),
    }
