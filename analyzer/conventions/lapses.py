"""Signs that the table does not play by these conventions."""

from typing import Final

from analyzer.conventions.meaning import Meaning, MeaningKind
from analyzer.conventions.scene import Scene
from analyzer.rules.moves import ClueMove, Move, PlayMove
from analyzer.rules.position import Position

STRIKE: Final = 2
FEWEST_LAPSES: Final = 3
TURNS_FOR_A_LAPSE: Final = 7  # strong teams go about twice as long between two


def lapses_in(before: Scene, move: Move, meaning: Meaning | None, after: Position) -> int:
    mover = before.position.seat
    if isinstance(move, PlayMove):
        return STRIKE if after.strikes > before.position.strikes else 0
    if mover == before.me:
        return 0
    if isinstance(move, ClueMove):
        return int(meaning is None or meaning.kind is MeaningKind.UNEXPLAINED)
    if meaning is not None or before.is_endgame:
        return 0
    is_spare = move.card == before.chop(mover) or before.is_thought_trash(mover, move.card)
    return int(not is_spare or bool(before.due(mover)))


def is_unreliable(lapses: int, turns: int) -> bool:
    return lapses >= FEWEST_LAPSES and lapses * TURNS_FOR_A_LAPSE >= turns
