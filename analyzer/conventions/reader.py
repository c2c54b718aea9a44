"""Follows a game from one seat. It is fed that seat's views and the moves, and nothing else."""

from typing import Final

from analyzer.conventions import chop_moves, discards, fixes, plays_and_saves, stalls
from analyzer.conventions.clue import Clue
from analyzer.conventions.meaning import Meaning, MeaningKind
from analyzer.conventions.notes import Narrowing, Notes, Promise, Reason
from analyzer.conventions.profile import Conventions
from analyzer.conventions.promises import PromiseCheck
from analyzer.conventions.scene import Scene
from analyzer.rules.moves import CardMove, ClueMove, DiscardMove, Move, PlayMove
from analyzer.rules.position import Position
from analyzer.rules.seat_view import SeatView
from analyzer.rules.sets import with_cards

LAPSES_FOR_A_STRIKE: Final = 2
FEWEST_LAPSES: Final = 3
TURNS_FOR_A_LAPSE: Final = 7  # strong teams go about twice as long between two


class SeatReader:
    """A value: `after` makes a new one, so any number of moves can be tried from the same point."""

    def __init__(self, scene: Scene, moves: tuple[Move, ...], meaning: Meaning | None) -> None:
        self.scene: Final = scene
        self.moves: Final = moves  # since the deal
        self.meaning: Final = meaning  # of the last move, as this seat takes it

    @staticmethod
    def at_deal(view: SeatView, conventions: Conventions) -> "SeatReader":
        return SeatReader(Scene(view, Notes(), conventions), (), None)

    def after(self, move: Move, view: SeatView) -> "SeatReader":
        """`view` is this seat's, once the move is made."""
        before, turn = self.scene, len(self.moves) + 1
        literal = Scene(view, before.notes, before.conventions)
        made: tuple[Promise, ...] = ()
        meaning: Meaning | None
        if not isinstance(move, ClueMove):
            meaning = _read_card(before, move, literal)
        elif not view.position.pointed:
            meaning = Meaning(MeaningKind.UNEXPLAINED)
        else:
            clue = Clue(turn, before, move, literal)
            meaning = _read_clue(clue)
            if meaning.readings:
                made = (Promise(clue.signal, meaning.readings, meaning.rivals, view.seat),)
        is_scream = meaning is not None and meaning.kind is MeaningKind.SCREAM
        notes = Notes(
            promises=PromiseCheck(turn, before, move, meaning, view).promises() + made,
            narrowings=_narrowings(turn, before, move, meaning, view),
            moved=with_cards(before.notes.moved, meaning.moved if meaning else ()),
            is_early=before.notes.is_early and not _ends_early_game(before, move),
            screamed_at=view.position.seat if is_scream else None,
            struck_on=turn
            if view.position.strikes > before.position.strikes
            else before.notes.struck_on,
            lapses=before.notes.lapses + _lapses_in(before, move, meaning, view.position),
        )
        return SeatReader(Scene(view, notes, before.conventions), (*self.moves, move), meaning)


def _read_clue(clue: Clue) -> Meaning:
    return (
        fixes.fix(clue)
        or stalls.stall(clue)
        or chop_moves.trash_chop_move(clue)
        or chop_moves.five_chop_move(clue)
        or chop_moves.with_tempo_chop_move(clue, plays_and_saves.save_or_play(clue))
        or plays_and_saves.revealed_play(clue)
        or plays_and_saves.loose_focus(clue)
        or fixes.correction(clue)
        or stalls.last_resort(clue)
        or Meaning(MeaningKind.UNEXPLAINED, clue.focus)
    )


def _read_card(before: Scene, move: CardMove, after: Scene) -> Meaning | None:
    card = move.card
    if isinstance(move, DiscardMove):
        return (
            discards.transfer(before, card, after)
            or discards.positional(before, card, after)
            or chop_moves.scream(before, card)
        )
    if after.position.strikes > before.position.strikes:
        return discards.positional(before, card, after)
    return chop_moves.order_chop_move(before, card)


def _narrowings(
    turn: int, before: Scene, move: Move, meaning: Meaning | None, view: SeatView
) -> tuple[Narrowing, ...]:
    if isinstance(move, ClueMove):
        fresh = [card for card in view.position.pointed if not before.position.is_touched(card)]
        kept = list(before.notes.narrowings)
        kept += [Narrowing(card, before.needed, turn, Reason.GOOD_TOUCH) for card in fresh]
        reason = Reason.FIX
    else:
        kept = [narrowing for narrowing in before.notes.narrowings if narrowing.card != move.card]
        reason = Reason.DISCARD
    if meaning:
        kept += [Narrowing(told.card, told.identities, turn, reason) for told in meaning.told]
    return tuple(kept)


def _ends_early_game(before: Scene, move: Move) -> bool:
    return (
        isinstance(move, DiscardMove)
        and not before.is_gotten(move.card)
        and not before.is_thought_trash(before.position.seat, move.card)
    )


def _lapses_in(before: Scene, move: Move, meaning: Meaning | None, after: Position) -> int:
    """How strong a sign the move is that the table does not play by these conventions."""
    mover = before.position.seat
    if isinstance(move, PlayMove):
        return LAPSES_FOR_A_STRIKE if after.strikes > before.position.strikes else 0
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
