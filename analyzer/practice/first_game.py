"""The rules that a first game introduces, and the moment at which each comes up."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import assert_never

from analyzer.conventions.meaning import MeaningKind
from analyzer.conventions.reader import SeatReader
from analyzer.rules.moves import ClueMove, DiscardMove

ORDINARY_SUITS = 5


class Topic(StrEnum):
    """Those that come up together are introduced in this order. Stored games hold the names."""

    GOAL = auto()
    EXTRA_SUITS = auto()
    HIDDEN_HAND = auto()
    CLUE = auto()
    TOKEN = auto()
    PLAY = auto()
    DISCARD = auto()
    YOUR_TURN = auto()
    FUSE = auto()
    PLAYABLE = auto()
    CHOP = auto()
    CRITICAL = auto()
    TRASH = auto()
    NO_TOKEN = auto()
    FINISHED_FIREWORK = auto()
    PACE = auto()
    LAST_ROUND = auto()


def topic_now(topics: Iterable[Topic], reader: SeatReader) -> Topic | None:
    if reader.scene.position.ended:
        return None
    return next((topic for topic in topics if _comes_up(topic, reader)), None)


def _comes_up(topic: Topic, reader: SeatReader) -> bool:
    """What only needs pointing out waits for a later round, so that the first is not all rules."""
    scene = reader.scene
    position, setup = scene.position, scene.position.setup
    is_own_turn, rounds = position.seat == scene.me, len(reader.moves) // setup.seats
    in_sight = [card for seat in scene.seats_after(scene.me) for card in position.hands[seat]]
    last_move = reader.moves[-1] if reader.moves else None
    is_save = reader.meaning is not None and reader.meaning.kind is MeaningKind.SAVE
    match topic:
        case Topic.GOAL | Topic.HIDDEN_HAND:
            return True
        case Topic.EXTRA_SUITS:
            return len(setup.variant.suits) > ORDINARY_SUITS
        case Topic.CLUE | Topic.TOKEN:
            return isinstance(last_move, ClueMove)
        case Topic.PLAY:
            return position.score > 0
        case Topic.DISCARD:
            return isinstance(last_move, DiscardMove)
        case Topic.YOUR_TURN:
            return is_own_turn
        case Topic.FUSE:
            return position.strikes > 0 or (is_own_turn and bool(scene.due(scene.me)))
        case Topic.PLAYABLE:
            unasked = [card for card in in_sight if not scene.is_gotten(card)]
            has_choice = is_own_turn and position.has_token and not scene.due(scene.me)
            return has_choice and any(map(position.is_playable, unasked))
        case Topic.CHOP:
            may_discard = is_own_turn and not position.tokens_full and not scene.due(scene.me)
            return rounds >= 1 and (is_save or may_discard)
        case Topic.CRITICAL:
            is_lost = position.max_score < setup.variant.top_score
            is_seen = any(map(position.is_critical, in_sight))
            return is_lost or (is_seen and is_own_turn and rounds >= 2)
        case Topic.TRASH:
            return is_own_turn and rounds >= 4 and not all(map(position.is_needed, in_sight))
        case Topic.NO_TOKEN:
            return is_own_turn and not position.has_token
        case Topic.FINISHED_FIREWORK:
            return any(len(pile.cards) == setup.variant.height for pile in position.fireworks.piles)
        case Topic.PACE:
            return position.pace is not None and position.pace <= setup.seats
        case Topic.LAST_ROUND:
            return position.turns_left is not None
    assert_never(topic)
