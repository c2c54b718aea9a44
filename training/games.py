"""Coaches' games with slips in them, at every kind of table that is graded.

Coaches alone never reach a novice's positions, nor those after a move that they would not make.
"""

from random import Random
from typing import NamedTuple, TypeVar

from analyzer.coach.ranking import best_move, ranked
from analyzer.coach.team import Team
from analyzer.conventions.profile import TOP_LEVEL, ChopEnd, Conventions, Profile
from analyzer.conventions.reader import SeatReader
from analyzer.grading.value import GRADED_VARIANTS
from analyzer.practice.simulation import coaches_conventions
from analyzer.rules.legality import legal_moves
from analyzer.rules.moves import ClueMove, DiscardMove, Move, PlayMove
from analyzer.rules.position import Position
from analyzer.rules.sets import each_copy
from analyzer.rules.setup import HouseRules, Setup
from analyzer.rules.variant_names import find_variant

Item = TypeVar("Item")

# Each with how often it is chosen.
SEATS = {2: 36, 3: 36, 4: 13, 5: 11, 6: 4}
VARIANTS = dict.fromkeys(GRADED_VARIANTS, 2) | {
    "Standard": 190, "Sixth Suit": 10, "Short Sixth Suit": 6, "Multicolor": 10,
    "Short Multicolor": 6, "Black Powder": 8, "Black Powder & Multicolor": 3,
}  # fmt: skip
PROFILES = {Profile.BASIC: 40, Profile.H_GROUP: 54, Profile.BGA: 6}
HOUSE_RULES = {
    HouseRules(): 86,
    HouseRules(discard_at_max_clues=True): 2,
    HouseRules(empty_clues=True, deck_plays=True): 1,
    HouseRules(all_or_nothing=True): 2,
    HouseRules(speedrun=True): 1,
    HouseRules(open_hands=True): 1,
    HouseRules(hand_size=3): 1,
    HouseRules(hand_size=5): 1,
    HouseRules(clue_tokens=6): 1,
    HouseRules(clue_tokens=10): 1,
    HouseRules(fuses=1): 1,
    HouseRules(fuses=4): 2,
}
# The chance of a slip on each turn: in an opening of random length, and after it.
SLIP_RATES = {(0.0, 0.04): 25, (0.1, 0.1): 35, (0.25, 0.06): 22, (0.55, 0.05): 18}
LONGEST_OPENING = 60
NEAR_MISSES = 6  # of the coach's other moves


class Game(NamedTuple):
    start: Team
    moves: list[Move]
    is_slip: list[bool]


def play(seed: int, number: int) -> Game:
    chance = Random(f"{seed} {number}")
    team = start = deal(chance)
    early, late = _pick(chance, SLIP_RATES)
    opening = chance.randrange(LONGEST_OPENING)
    moves: list[Move] = []
    slips = []
    while team.position.ended is None:
        move = best = best_move(team.mover)
        if chance.random() < (early if len(moves) < opening else late):
            move = _slip(chance, team.mover)
        moves.append(move)
        slips.append(move != best)
        team = team.after(move)
    return Game(start, moves, slips)


def deal(chance: Random) -> Team:
    variant = find_variant(_pick(chance, VARIANTS))
    seats = _pick(chance, SEATS) if len(variant.suits) > 4 else chance.randint(2, 4)
    setup = Setup(variant, tuple("ABCDEF"[:seats]), _pick(chance, HOUSE_RULES))
    deck = each_copy(variant.full_deck)
    chance.shuffle(deck)
    asked = Conventions(
        chop_end=_pick(chance, {ChopEnd.OLDEST: 96, ChopEnd.NEWEST: 4}),
        profile=_pick(chance, PROFILES),
        level=TOP_LEVEL if chance.random() < 0.5 else chance.randint(1, TOP_LEVEL),
    )
    return Team.at_deal(Position.deal(setup, tuple(deck)), coaches_conventions(setup, asked))


def _slip(chance: Random, reader: SeatReader) -> Move:
    """Half are moves that the coach thought of, and the rest are what a beginner might do."""
    scene, legal = reader.scene, legal_moves(reader.scene.position)
    if chance.random() < 0.5 and len(legal) > 1:
        others = ranked(reader)[1 : NEAR_MISSES + 1]
        return chance.choices(others, [1 / n for n in range(1, len(others) + 1)])[0].move
    plays: list[Move] = [move for move in legal if isinstance(move, PlayMove)]
    discards: list[Move] = [move for move in legal if isinstance(move, DiscardMove)]
    kinds: list[tuple[list[Move], int]] = [
        ([move for move in legal if isinstance(move, ClueMove)], 40),
        ([move for move in discards if move == DiscardMove(scene.chop(scene.me) or 0)], 20),
        (discards, 22),
        ([PlayMove(card) for card in scene.view.hand if scene.is_gotten(card)], 12),
        (plays, 6),
    ]
    open_kinds = {tuple(moves): weight for moves, weight in kinds if moves}
    return chance.choice(_pick(chance, open_kinds))


def _pick(chance: Random, weights: dict[Item, int]) -> Item:
    return chance.choices(list(weights), list(weights.values()))[0]
