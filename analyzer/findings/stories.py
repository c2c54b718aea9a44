"""The story of each firework: its cards, the moves that killed it, the chances to save it."""

from typing import NamedTuple

from analyzer.coach.sound import candidates, preference
from analyzer.conventions.profile import Conventions
from analyzer.findings.analysis import Analysis
from analyzer.replay.game import Replay
from analyzer.rules.moves import ClueMove, DiscardMove
from analyzer.rules.turn import Turn
from analyzer.rules.variant import UNKNOWN


class Chance(NamedTuple):
    """A teammate had a token while the card was critical and untouched."""

    turn: Turn
    clue: ClueMove
    on_chop: bool


class CardStory(NamedTuple):
    card: int
    holder: int | None  # None if it was never drawn
    drawn: int | None  # the turn; 0 for the deal
    clued: list[int]
    left: Turn | None  # when it was played or discarded
    chances: list[Chance]

    @property
    def was_loss(self) -> bool:
        """It was thrown away while still needed."""
        left = self.left
        return left is not None and not left.stacked and left.before.is_needed(self.card)


class Fate(NamedTuple):
    suit: int
    height: int
    ceiling: int
    killed: list[int]  # the turns that lowered its ceiling


def fates(game: Replay) -> list[Fate]:
    falls = [
        (turn.number, turn.before.fireworks.ceilings(), turn.after.fireworks.ceilings())
        for turn in game.turns
        if turn.max_score_fall
    ]
    last = game.last.fireworks
    return [
        Fate(suit, len(pile.cards), ceiling, [n for n, old, new in falls if new[suit] < old[suit]])
        for suit, (pile, ceiling) in enumerate(zip(last.piles, last.ceilings(), strict=True))
    ]


def card_stories(analysis: Analysis, suit: int) -> list[CardStory]:
    """Every recorded copy in the suit, in the order that its firework builds."""
    deck, variant = analysis.game.deck, analysis.game.setup.variant
    cards = [n for n, i in enumerate(deck) if i != UNKNOWN and variant.suit_of[i] == suit]
    cards.sort(key=deck.__getitem__, reverse=variant.suits[suit].descending)
    return [_card_story(analysis, card) for card in cards]


def _card_story(analysis: Analysis, card: int) -> CardStory:
    game = analysis.game
    drawn = next((n for n, position in enumerate(game.positions) if card < position.drawn), None)
    if drawn is None:
        return CardStory(card, None, None, [], None, [])
    holder = game.turn(drawn).seat if drawn else card // game.setup.hand_size
    clued = [turn.number for turn in game.turns if card in turn.after.pointed]
    left = next((turn for turn in game.turns if turn.card == card), None)
    chances = []
    if left and isinstance(left.move, DiscardMove) and left.max_score_fall:
        held = game.turns_before(left)[drawn:]
        chances = [c for turn in held if (c := _chance(turn, holder, card, analysis.conventions))]
    return CardStory(card, holder, drawn, clued, left, chances)


def _chance(turn: Turn, holder: int, card: int, conventions: Conventions) -> Chance | None:
    if turn.before.is_touched(card) or not turn.before.is_critical(card):
        return None
    view = turn.view()
    for candidate in sorted(candidates(view, conventions), key=preference):
        clue = candidate.move
        if isinstance(clue, ClueMove) and card in view.position.after_unchecked(clue).pointed:
            return Chance(turn, clue, conventions.chop(turn.before, holder) == card)
    return None
