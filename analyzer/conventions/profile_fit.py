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
from analyzer.rules.suits import Suit, Touch
from analyzer.rules.turn import Turn
from analyzer.rules.variant import Traits, Variant

GOOD_FIT: Final = 0.8  # nearly all strong teams' games reach it


def read_game(game: Replay, asked: Conventions) -> GameReading:
    """The reading's own `conventions` name the profile that was used."""
    basic = replace(asked, profile=Profile.BASIC)
    if asked.profile is Profile.BASIC or why_basic(game.setup, asked):
        return GameReading(game, basic)
    strong = GameReading(game, replace(asked, profile=Profile.H_GROUP))
    if asked.profile is Profile.H_GROUP or _foresees_a_blind_play(strong):
        return strong
    plain = GameReading(game, basic)
    is_better = _signals_explained(strong) > _signals_explained(plain)
    return strong if is_better and fit(strong) >= GOOD_FIT else plain


def fit(reading: GameReading) -> float:
    """The share of the moves that the profile explains."""
    turns = reading.game.turns
    return sum(_is_explained(reading, turn) for turn in turns) / len(turns) if turns else 1.0


def _foresees_a_blind_play(reading: GameReading) -> bool:
    """A card played blind just when it was asked for is almost never chance."""
    for turn in reading.game.turns:
        if turn.card is not None and turn.stacked and not turn.before.is_touched(turn.card):
            scene = reading.scene(turn, turn.seat)
            if scene.is_called(turn.card) and scene.is_due(turn.seat, turn.card):
                return True
    return False


def _signals_explained(reading: GameReading) -> int:
    """Plays are left out: `basic` weighs fewer readings, and so calls more cards due."""
    turns = [turn for turn in reading.game.turns if not isinstance(turn.move, PlayMove)]
    return sum(_is_explained(reading, turn) for turn in turns)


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
    """What keeps `h-group` from reading the game, if anything does."""
    rules = setup.rules
    if asked.chop_end is ChopEnd.NEWEST:
        return WhyBasic.NEWEST_CHOP
    if not _is_covered(setup.variant):
        return WhyBasic.VARIANT
    if setup.characters or rules.card_cycle or rules.open_hands or rules.self_clues:
        return WhyBasic.HOUSE_RULES
    return None


def _is_covered(variant: Variant) -> bool:
    """Five or six suits, each with a colour of its own, or else multicolor."""
    colored = [suit for suit in variant.suits if suit.by_color is not Touch.ALL]
    return (
        len(variant.suits) >= 5
        and variant.traits == Traits()
        and len(variant.suits) - 1 <= len(colored) == len(variant.clue_colors)
        and all(_is_ordinary(suit) for suit in variant.suits)
    )


def _is_ordinary(suit: Suit) -> bool:
    has_one_color = suit.by_color is Touch.OWN and len(suit.colors) == 1
    is_odd = suit.descending or suit.swaps_buttons or suit.by_rank is not Touch.OWN
    return (has_one_color or suit.by_color is Touch.ALL) and not is_odd
