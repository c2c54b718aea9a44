"""A game being recorded at a table: how each tap changes its log."""

from enum import StrEnum
from typing import Any, assert_never

from pydantic import BaseModel

from analyzer.replay.game import replay
from schemas import Ending, GameLog, HanabiError
from schemas.log import MAX_ACTIONS, UNKNOWN_CARD, Action, Card


class TapKind(StrEnum):
    ACT = "act"
    UNDO = "undo"
    STOP = "stop"
    NAME = "name"  # a card left in a hand at the end


class Tap(BaseModel):
    recording: str
    revision: str
    kind: TapKind
    action: Action | None = None
    seat: int = 0
    slot: int = 1
    card: Card = UNKNOWN_CARD


def revision(log: GameLog) -> str:
    """Lets a tap say which state it was made in, so that a double tap is not entered twice."""
    return f"{len(log.actions)}{'.' if log.ended else ''}"


def apply_tap(log: GameLog, tap: Tap) -> GameLog:
    if tap.revision != revision(log):
        raise HanabiError(
            "the game had moved on, perhaps on another phone; this is where it stands"
        )
    return log.model_copy(update=_changes(log, tap))


def _changes(log: GameLog, tap: Tap) -> dict[str, Any]:
    match tap.kind:
        case TapKind.ACT:
            if tap.action is None or log.ended or log.final_hands:
                raise HanabiError("the game has ended; undo that to enter another move")
            if len(log.actions) == MAX_ACTIONS:
                raise HanabiError(f"a game may have at most {MAX_ACTIONS:,} entries")
            return {"actions": (*log.actions, tap.action)}
        case TapKind.UNDO:
            if log.final_hands:
                return {"final_hands": {}}
            return {"ended": None} if log.ended else {"actions": log.actions[:-1]}
        case TapKind.STOP:
            return {"ended": Ending()}
        case TapKind.NAME:
            return {"final_hands": _with_final_card(log, tap)}
    assert_never(tap.kind)


def _with_final_card(log: GameLog, tap: Tap) -> dict[str, tuple[str, ...]]:
    hands = replay(log).final_slots
    if not (0 <= tap.seat < len(hands) and 1 <= tap.slot <= len(hands[tap.seat])):
        raise HanabiError("there is no such card")
    player = log.players[tap.seat]
    cards = list(log.final_hands.get(player) or [UNKNOWN_CARD] * len(hands[tap.seat]))
    cards[tap.slot - 1] = tap.card
    return log.final_hands | {player: tuple(cards)}
