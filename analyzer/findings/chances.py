"""The chances that teammates had to save a card. Blame and stories both draw on these."""

from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import NamedTuple

from analyzer.conventions.game_reading import GameReading
from analyzer.replay.game import Replay
from analyzer.rules.legality import is_legal
from analyzer.rules.moves import ClueMove
from analyzer.rules.position import Position
from analyzer.rules.turn import Turn

Chop = Callable[[Position, int], int | None]  # a seat's chop in a position


class NoChance(Enum):
    """Why no save was missed."""

    CLUED = "it had been clued"
    NEVER_IN_DANGER = "it was never both critical and on chop on a teammate's turn"
    NO_CLUE_POSSIBLE = "no teammate could clue it while it was critical and on chop"
    SAVING_ANOTHER = "each turn that could have saved it went on saving another critical card"

    @property
    def text(self) -> str:
        return f"No save was missed: {self.value}."


class Chances(NamedTuple):
    missed: tuple[int, ...]  # turns
    why_none: NoChance | None


def chances_to_save(game: Replay, lost: Turn, card: int, chop: Chop) -> Chances:
    """A teammate's turn with a token while the card was critical and on chop is a chance, unless
    the turn went on saving another critical chop."""
    if lost.before.is_touched(card):
        return Chances((), NoChance.CLUED)
    on_chop = turns_on_chop(game, lost, card, chop)
    in_danger = [turn for turn in on_chop if turn.before.is_critical(card)]
    possible = [turn for turn in in_danger if could_clue(turn, lost.seat, card)]
    missed = [turn.number for turn in possible if saved_card(turn, chop) is None]
    if missed:
        return Chances(tuple(missed), None)
    if possible:
        return Chances((), NoChance.SAVING_ANOTHER)
    return Chances((), NoChance.NO_CLUE_POSSIBLE if in_danger else NoChance.NEVER_IN_DANGER)


def turns_on_chop(game: Replay, lost: Turn, card: int, chop: Chop) -> list[Turn]:
    """The teammates' turns that began with the card on its holder's chop."""
    return [
        turn
        for turn in game.turns_before(lost)
        if turn.seat != lost.seat and chop(turn.before, lost.seat) == card
    ]


def could_clue(turn: Turn, holder: int, card: int) -> bool:
    """There was a token, and a clue that the variant allowed and that points at the card."""
    before = turn.before
    return before.has_token and any(
        clue.touches & before.face(card) and is_legal(before, ClueMove(holder, index))
        for index, clue in enumerate(before.setup.variant.clues)
    )


def saved_card(turn: Turn, chop: Chop) -> int | None:
    """The critical card on chop that the turn's clue pointed at."""
    move = turn.move
    if not isinstance(move, ClueMove):
        return None
    card = chop(turn.before, move.receiver)
    return card if card in turn.after.pointed and turn.before.is_critical(card) else None


def is_from_moved_chop(reading: GameReading, turn: Turn) -> bool:
    """The card was next to go only because the conventions protected older ones."""
    usual = reading.conventions.chop(turn.before, turn.seat)
    return usual != turn.card == reading.scene(turn, turn.seat).chop(turn.seat)


def is_chop_in_doubt(reading: GameReading, lost: Turn) -> bool:
    """With unknown cards, a chop that the conventions may have moved cannot be followed back."""
    return bool(reading.game.unknown_in_hands) and any(
        is_from_moved_chop(possible, possible.game.turn(lost.number))
        for possible in reading.possible()
    )


def chop_behind(reading: GameReading, lost: Turn) -> Chop:
    """The chop by which the chances to save that turn's card are counted."""
    if reading.game.unknown_in_hands or not is_from_moved_chop(reading, lost):
        return reading.conventions.chop
    return partial(_chop_as_read, reading)


def _chop_as_read(reading: GameReading, position: Position, seat: int) -> int | None:
    number = next(n for n, other in enumerate(reading.game.positions) if other is position)
    return reading.readers[seat][number].scene.chop(seat)
