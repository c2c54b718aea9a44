"""How well a profile explains a game, and which profile a game is read under."""

from dataclasses import replace
from enum import Enum, auto
from typing import Final

from analyzer.conventions.game_reading import GameReading
from analyzer.conventions.meaning import MeaningKind
from analyzer.conventions.profile import ChopEnd, Conventions, Profile
from analyzer.replay.game import Replay
from analyzer.rules.moves import ClueMove, DiscardMove, PlayMove
from analyzer.rules.setup import Setup
from analyzer.rules.turn import Turn
from analyzer.rules.variant import Traits, Variant

GOOD_FIT: Final = 0.8  # nearly all strong teams' games reach it
CLOSE_FIT: Final = 0.85  # nearly no beginners' games do
IGNORED_CHOP_MOVE: Final = 2  # it undoes the move that it explained, and counts against it too


def read_game(game: Replay, asked: Conventions) -> GameReading:
    """The reading's own `conventions` are those that were used."""
    basic = Conventions(asked.chop_end)
    if why_basic(game.setup, asked):
        return GameReading(game, basic)
    if asked.profile is not Profile.AUTO:
        return GameReading(game, asked)
    strong, support = _best_level(game, asked.level)
    if _blind_plays_foreseen(strong):
        return strong
    if fit(strong) < CLOSE_FIT:
        return GameReading(game, basic)
    plain = GameReading(game, basic)
    return strong if support > _support(plain) else plain


def fit(reading: GameReading) -> float:
    """The share of the moves that the profile explains."""
    turns = reading.game.turns
    return sum(_is_explained(reading, turn) for turn in turns) / len(turns) if turns else 1.0


def _best_level(game: Replay, highest: int) -> tuple[GameReading, int]:
    """The lowest level that does as well as those above it, sought by halving, and its support."""
    best = GameReading(game, Conventions(profile=Profile.H_GROUP, level=highest))
    most, lowest = _support(best), 1
    while lowest < best.conventions.level:
        middle = (lowest + best.conventions.level - 1) // 2
        reading = GameReading(game, Conventions(profile=Profile.H_GROUP, level=middle))
        support = _support(reading)
        if support >= most:
            best, most = reading, support
        else:
            lowest = middle + 1
    return best, most


def _support(reading: GameReading) -> int:
    """The moves that speak for the conventions, less what speaks against them.

    Plays of clued cards are left out: fewer conventions leave fewer readings, and so call more
    cards due.
    """
    support, false_calls = _blind_plays_foreseen(reading), set()
    for turn in reading.game.turns:
        scene, position = reading.scene(turn, turn.seat), turn.before
        if not isinstance(turn.move, PlayMove):
            support += _is_explained(reading, turn)
        if isinstance(turn.move, DiscardMove) and scene.is_moved(turn.move.card):
            was_chop = turn.move.card == reading.conventions.chop(position, turn.seat)
            support -= IGNORED_CHOP_MOVE * was_chop
        for card in scene.due(turn.seat):
            is_wrong = position.is_known(card) and not position.is_playable(card)
            if is_wrong and not position.is_touched(card):
                false_calls.add(card)
    return support - len(false_calls)


def _blind_plays_foreseen(reading: GameReading) -> int:
    """A card played blind just when it was asked for is almost never chance."""
    count = 0
    for turn in reading.game.turns:
        if turn.card is not None and turn.stacked and not turn.before.is_touched(turn.card):
            scene = reading.scene(turn, turn.seat)
            count += scene.is_gotten(turn.card) and scene.is_due(turn.seat, turn.card)
    return count


def _is_explained(reading: GameReading, turn: Turn) -> bool:
    scene, seat, move = reading.scene(turn, turn.seat), turn.seat, turn.move
    due, intent = scene.due(seat), reading.intent(turn)
    match move:
        case PlayMove(card):
            return card in due
        case ClueMove():
            owes_blind_play = not all(turn.before.is_touched(card) for card in due)
            is_read = intent is not None and intent.kind is not MeaningKind.UNEXPLAINED
            return is_read and not owes_blind_play
        case DiscardMove(card):
            # Either chop will do, since a group need not play every chop move of its level.
            chops = (scene.chop(seat), reading.conventions.chop(turn.before, seat))
            is_spare = card in chops or scene.is_thought_trash(seat, card)
            return intent is not None or (is_spare and not due)


class WhyBasic(Enum):
    NEWEST_CHOP = auto()
    VARIANT = auto()
    HOUSE_RULES = auto()


def why_basic(setup: Setup, asked: Conventions) -> WhyBasic | None:
    """What keeps the game from being read with the signals that were asked for, if anything."""
    rules = setup.rules
    if asked.profile is not Profile.AUTO and not asked.has_signals:
        return None
    if asked.chop_end is ChopEnd.NEWEST:
        return WhyBasic.NEWEST_CHOP
    if not _is_covered(setup.variant):
        return WhyBasic.VARIANT
    if setup.characters or rules.card_cycle or rules.open_hands or rules.self_clues:
        return WhyBasic.HOUSE_RULES
    return None


def _is_covered(variant: Variant) -> bool:
    """Any suits but orange, under the base game's rules for clues and fireworks."""
    plain = replace(variant.traits, free_points=0, copies=Traits().copies)
    return plain == Traits() and not variant.swaps_buttons
