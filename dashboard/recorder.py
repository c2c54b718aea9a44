"""The table recorder: what its page shows, and how a tap changes the log."""

from typing import Literal

from pydantic import BaseModel

from analyzer.findings.table import Table
from analyzer.formats.native import build_log
from analyzer.rules.notation import parse_card
from analyzer.rules.replay import Replay, replay
from analyzer.rules.variant import UNKNOWN, identities, present
from analyzer.words.phrases import told
from dashboard.frames import Data, clue_history, frame, table_data
from schemas import Arrange, Ending, GameLog, HanabiError
from schemas.log import UNKNOWN_CARD, Action


class Tap(BaseModel):
    recording: str
    revision: str
    kind: Literal["act", "undo", "stop", "name"]
    action: Action | None = None
    seat: int = 0
    slot: int = 1
    card: str = UNKNOWN_CARD


def revision(log: GameLog) -> str:
    """Lets a tap say which state it was made in, so that a double tap is not entered twice."""
    return f"{len(log.actions)}{'.' * bool(log.ended)}"


def apply_tap(log: GameLog, tap: Tap) -> GameLog:
    if tap.revision != revision(log):
        raise HanabiError(
            "the game had moved on, perhaps on another phone; this is where it stands"
        )
    if tap.kind == "stop":
        return log.model_copy(update={"ended": Ending()})
    if tap.kind == "undo":
        if log.final_hands:
            return log.model_copy(update={"final_hands": {}})
        return log.model_copy(
            update={"ended": None} if log.ended else {"actions": log.actions[:-1]}
        )
    if tap.kind == "name":
        return _with_final_card(log, tap)
    if tap.action is None or log.ended or log.final_hands:
        raise HanabiError("the game has ended; undo that to enter another move")
    return build_log(dict(log) | {"actions": (*log.actions, tap.action)})


def _with_final_card(log: GameLog, tap: Tap) -> GameLog:
    hands = replay(log).final_slots
    if not (0 <= tap.seat < len(hands) and 1 <= tap.slot <= len(hands[tap.seat])):
        raise HanabiError("there is no such card")
    player = log.players[tap.seat]
    cards = list(log.final_hands.get(player) or [UNKNOWN_CARD] * len(hands[tap.seat]))
    cards[tap.slot - 1] = tap.card
    return build_log(dict(log) | {"final_hands": log.final_hands | {player: cards}})


def recorder_data(game: Replay) -> Data:
    """Hands show only their clues, since the phone may be passed around the table."""
    log, setup, last, n = game.log, game.setup, game.positions[-1], len(game.moves)
    table = Table(game.positions, game.moves, newest_chop=False)
    spare, hands = present(setup.hidden[-1]), []
    for seat, cards in enumerate(game.final_slots):
        named = log.final_hands.get(log.players[seat]) or [UNKNOWN_CARD] * len(cards)
        hand = []
        for card, name in zip(cards, named, strict=True):
            fits = identities(setup.bits[card] or last.allowed[card] & spare)
            shown = {"id": card, "touched": last.touched >> card & 1, "fits": fits}
            face = parse_card(setup.variant, name)
            hand.append(
                shown
                | clue_history(table, n, seat, card)
                | ({} if face == UNKNOWN else {"face": face})
            )
        hands.append(hand)
    latest = told(game.positions[-2], game.moves[-1]) if n else ""
    if log.actions and isinstance(log.actions[-1], Arrange):
        latest = f"{log.actions[-1].player} rearranged their hand."
    return {
        "table": table_data(setup),
        "frame": frame(table, n, knowledge=False) | {"hands": hands},
        "revision": revision(log),
        "latest": latest,
        "over": bool(last.ended or log.ended),
        "canUndo": bool(log.actions or log.ended),
        "emptyClues": setup.options.empty_clues
        or any(clue.may_be_empty for clue in setup.variant.clues),
        "deckPlay": last.drawn if setup.options.deck_plays and last.deck_size == 1 else None,
    }
