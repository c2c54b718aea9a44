"""The better move on a turn, as the board draws it."""

from analyzer.findings.advice import advise
from analyzer.findings.analysis import Analysis
from analyzer.findings.model import TempoReason
from analyzer.rules.moves import ClueMove, Move
from analyzer.rules.position import Position
from analyzer.rules.turn import Turn
from analyzer.words.flaws import backfire
from dashboard.board.frames import Data


def better_moves(analysis: Analysis) -> dict[int, Data]:
    """By turn. The advice comes first, then the move that played out best, then hindsight's."""
    game = analysis.game
    found: dict[int, tuple[Move, str]] = {}
    # Beside a lost card, hindsight's move would look like a reproach to whoever could not see it.
    for turn in (f.turn for f in analysis.findings if f.reason is TempoReason.HINDSIGHT):
        proof = analysis.proof(turn)
        # Hindsight has no use for a clue but to pass the turn.
        if proof and not isinstance(move := proof.turn(turn).move, ClueMove):
            found[turn] = move, "hindsight"
    for turn, result in analysis.played_out.items():
        if result.better and analysis.is_avoidable(turn):
            found[turn] = _advised(game.turn(turn), result.better)
    for mistake in reversed(analysis.counted()):
        for advice in advise(analysis, mistake):
            if advice.better:
                found[advice.turn] = _advised(game.turn(advice.turn), advice.better.move)
    return {turn: _drawn(game.turn(turn).before, *advised) for turn, advised in found.items()}


def _advised(turn: Turn, move: Move) -> tuple[Move, str]:
    """What is right from the seat may be no better with these very cards."""
    return move, "coach" if backfire(turn, move) else "better"


def _drawn(position: Position, move: Move, source: str) -> Data:
    if isinstance(move, ClueMove):
        cards = position.after_unchecked(move).pointed
        action = f"say {position.setup.variant.clues[move.clue].name}"
    else:
        cards, action = (move.card,), move.kind
    return {"cards": cards, "action": action, "source": source}
