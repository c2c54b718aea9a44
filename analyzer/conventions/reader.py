"""Follows a game from one seat. It is fed that seat's views and the moves, and nothing else."""

from typing import Final

from analyzer.conventions import (
    chop_moves,
    context,
    discards,
    fixes,
    plays_and_saves,
    special_suits,
    stalls,
    tempo,
)
from analyzer.conventions.clue import Clue
from analyzer.conventions.clue_table import clue_table
from analyzer.conventions.meaning import Meaning, MeaningKind
from analyzer.conventions.notes import Narrowing, Notes, Promise, Reason
from analyzer.conventions.noting import notes_after
from analyzer.conventions.profile import Conventions
from analyzer.conventions.scene import Scene
from analyzer.rules.moves import CardMove, ClueMove, DiscardMove, Move
from analyzer.rules.seat_view import SeatView
from analyzer.rules.sets import Identities, each_identity, is_single

ROUNDS_RECALLED: Final = 4  # how far a player thinks back


class SeatReader:
    """A value: `after` makes a new one, so any number of moves can be tried from the same point."""

    def __init__(
        self,
        scene: Scene,
        moves: tuple[Move, ...],
        meaning: Meaning | None = None,
        earlier: "SeatReader | None" = None,
    ) -> None:
        self.scene: Final = scene
        self.moves: Final = moves  # since the deal
        self.meaning: Final = meaning  # of the last move, as this seat takes it
        self.earlier: Final = earlier  # before that move, as the seat now understands it

    @staticmethod
    def at_deal(view: SeatView, conventions: Conventions) -> "SeatReader":
        return SeatReader(Scene(view, Notes(), clue_table(view.position.setup, conventions)), ())

    def after(self, move: Move, view: SeatView) -> "SeatReader":
        """`view` is this seat's, once the move is made."""
        reader = self
        for card in _revealed(self.scene, move, view):
            face = view.position.face(card) or view.could_be[card]
            if not face & self.scene.thoughts(view.seat).get(card, face):
                reader = reader._read_again(card, face)
        return reader._following(move, view)

    def _read_again(self, card: int, face: Identities) -> "SeatReader":
        """From the first signal about one of the seat's cards, now that it knows what that is."""
        turns = [n.turn for n in self.scene.notes.all_narrowings() if n.card == card]
        since = min(turns, default=0) - 1
        if not turns or len(self.moves) - since > ROUNDS_RECALLED * self.scene.position.setup.seats:
            return self
        later, start = [], self
        while len(start.moves) > since and start.earlier is not None:
            later.append(start)
            start = start.earlier
        identity, scene = each_identity(face)[0], start.scene
        recalled = Scene(scene.view.recalling(card, identity), scene.notes, scene.table)
        reader = SeatReader(recalled, start.moves, start.meaning, start.earlier)
        for step in reversed(later):
            reader = reader._following(step.moves[-1], step.scene.view.recalling(card, identity))
        return reader

    def _following(self, move: Move, view: SeatView) -> "SeatReader":
        before, turn = self.scene, len(self.moves) + 1
        literal = Scene(view, before.notes, before.table)
        made: tuple[Promise, ...] = ()
        meaning: Meaning | None
        if not isinstance(move, ClueMove):
            meaning = _read_card(before, move, literal)
        elif not view.position.pointed:
            meaning = Meaning(MeaningKind.UNEXPLAINED)
        else:
            clue = Clue(turn, before, move, literal)
            meaning = special_suits.with_number_promised(clue, _read_clue(clue))
            if meaning.readings and meaning.focus is not None:
                signal = clue.signal._replace(focus=meaning.focus)
                made = (Promise(signal, meaning.readings, meaning.rivals, view.seat),)
        notes = notes_after(turn, before, move, meaning, view, made)
        scene = Scene(view, notes, before.table)
        if (told := stalls.anxiety_play(scene)) is not None:
            anxious = Narrowing(told.card, told.identities, turn, Reason.ANXIETY)
            scene = Scene(
                view, notes._replace(narrowings=(*notes.narrowings, anxious)), scene.table
            )
        return SeatReader(scene, (*self.moves, move), meaning, self)


def _revealed(before: Scene, move: Move, view: SeatView) -> list[int]:
    """The seat's own cards whose identity the move has just shown it."""
    if not isinstance(move, ClueMove):
        return [move.card] if before.position.seat == view.seat else []
    if move.receiver != view.seat:
        return []
    was = before.view.could_be
    return [c for c, now in view.could_be.items() if is_single(now) and not is_single(was[c])]


def _read_clue(clue: Clue) -> Meaning:
    return (
        special_suits.pink_fix(clue)
        or fixes.fix(clue)
        or special_suits.null_signal(clue)
        or special_suits.brown_slot(clue)
        or stalls.stall(clue)
        or chop_moves.trash_chop_move(clue)
        or chop_moves.five_chop_move(clue)
        or context.stale_ones(clue)
        or _save_or_play(clue)
        or plays_and_saves.revealed_play(clue)
        or plays_and_saves.loose_focus(clue)
        or fixes.correction(clue)
        or stalls.last_resort(clue)
        or Meaning(MeaningKind.UNEXPLAINED, clue.focus)
    )


def _save_or_play(clue: Clue) -> Meaning | None:
    usual = plays_and_saves.save_or_play(clue)
    return tempo.as_tempo_clue(clue, context.with_focus_inverted(clue, usual))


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
