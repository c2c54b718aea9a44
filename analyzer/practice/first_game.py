"""The rules that a first game introduces: when each comes up, and the card that explains it."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple, assert_never

from analyzer.conventions.meaning import MeaningKind
from analyzer.conventions.reader import SeatReader
from analyzer.conventions.scene import Scene
from analyzer.rules.moves import ClueMove, DiscardMove
from analyzer.rules.suits import Suit, Touch
from analyzer.words.phrases import joined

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


class RuleCard(NamedTuple):
    title: str
    text: str


def rule_card(topic: Topic, scene: Scene) -> RuleCard:
    setup = scene.position.setup
    variant, rules = setup.variant, setup.rules
    match topic:
        case Topic.GOAL:
            return RuleCard(
                "Build the fireworks together",
                "Everyone is on one team. Each colour is a firework, built in order: R1 (the red "
                f"1), then R2, up to R5. Each card scores a point, so {variant.top_score} is "
                "perfect.",
            )
        case Topic.EXTRA_SUITS:
            extras = variant.suits[ORDINARY_SUITS:]
            return RuleCard("This variant adds to that", joined(*map(_extra_suit, extras)))
        case Topic.HIDDEN_HAND:
            return RuleCard(
                "You cannot see your own cards",
                "Each player sees every hand but their own, and learns about it only from clues. "
                "A card is known by its slot, the small number in its corner.",
            )
        case Topic.CLUE:
            return RuleCard(
                "That was a clue",
                "A clue names one colour or one number, and points at every such card (▼) in one "
                "teammate's hand. Those cards keep a gold ring, with the clue written below.",
            )
        case Topic.TOKEN:
            return RuleCard(
                "A clue costs a token",
                f"The team shares {rules.clue_tokens} tokens, so make each clue count. "
                "Discarding a card wins one back.",
            )
        case Topic.PLAY:
            return RuleCard(
                "The first point",
                "A played card fits if it is the next one for its firework. Whoever plays or "
                "discards draws a new card into slot 1, on the left.",
            )
        case Topic.DISCARD:
            return RuleCard(
                "That was a discard",
                "It wins back a token, but the card is gone for good, and is listed under its "
                f"firework. Nobody may discard while the team has all {rules.clue_tokens} tokens.",
            )
        case Topic.YOUR_TURN:
            return RuleCard(
                "On your turn, do one thing",
                "Give a clue, play a card, or discard one. Pick a teammate's card to clue it, or "
                "one of yours to play or discard it. If in doubt, ask for a hint.",
            )
        case Topic.FUSE:
            return RuleCard(
                "A wrong card burns a fuse",
                "A played card that does not fit is lost, and burns a fuse. Burning all "
                f"{rules.fuses} ends the game, so play the cards that clues ask for.",
            )
        case Topic.PLAYABLE:
            return RuleCard(
                "Help a teammate to play",
                "A card marked ▶ fits right now, but its holder cannot see that. Most clues "
                "mean “play this”, and the clearest point at that card alone.",
            )
        case Topic.CHOP:
            return RuleCard(
                "The chop goes first",
                f"With nothing better to do, a player discards their {scene.conventions.chop_end} "
                "unclued card, called the chop. That way teammates know which card is in danger, "
                "and can save it with a clue.",
            )
        case Topic.CRITICAL:
            return RuleCard(
                "Some cards cannot be spared",
                "An ordinary colour has three 1s, two each of 2, 3 and 4, and only one 5. The last "
                "copy of a needed card is critical (!): losing it stops its "
                "firework short.",
            )
        case Topic.TRASH:
            return RuleCard(
                "Some cards are trash",
                "A card marked × can never be played, usually because its twin has been. It is "
                "safe to discard, so try not to point a clue at it.",
            )
        case Topic.NO_TOKEN:
            return RuleCard(
                "No token is left",
                "So you cannot give a clue this turn. Play a card, or discard one to win a token.",
            )
        case Topic.FINISHED_FIREWORK:
            return RuleCard(
                "A firework is complete",
                "The card that finishes a firework, such as its 5, also wins back a token, unless "
                f"the team has all {rules.clue_tokens} already.",
            )
        case Topic.PACE:
            return RuleCard(
                "Time is running short",
                "The game ends soon after the deck does. Pace counts the discards that the team "
                "can still afford, so a clue is now often better than a discard.",
            )
        case Topic.LAST_ROUND:
            return RuleCard(
                "The last round",
                "The deck is empty. Everyone takes one more turn, and then the game is scored.",
            )
    assert_never(topic)


def _extra_suit(suit: Suit) -> str:
    return joined(
        f"{suit.name} is an extra firework.",
        "It is built backwards, from 5 down to 1." if suit.descending else "",
        "It has only one of each card." if suit.single else "",
        "Every colour clue points at its cards." if suit.by_color is Touch.ALL else "",
        "No colour clue points at its cards." if suit.by_color is Touch.NONE else "",
    )
