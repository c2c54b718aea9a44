"""The story of each firework: its cards, the moves that killed it, the chances to save it."""

from typing import NamedTuple

from analyzer.coach.ranking import ranked
from analyzer.findings.analysis import Analysis
from analyzer.findings.chances import Chances, NoChance, chances_to_save, points_at
from analyzer.findings.understanding import is_chop_in_doubt
from analyzer.replay.game import Replay
from analyzer.rules.legality import legal_moves
from analyzer.rules.moves import ClueMove
from analyzer.rules.position import Position
from analyzer.rules.turn import Turn
from analyzer.rules.variant import UNKNOWN

LONG_WAIT_ROUNDS = 4


class Chance(NamedTuple):
    turn: Turn
    clue: ClueMove  # the best of those that would have saved the card


class CardStory(NamedTuple):
    card: int
    holder: int | None  # None if it was never drawn
    drawn: int | None  # the turn; 0 for the deal
    clued: list[int]
    left: Turn | None  # when it was played or discarded
    # Only a card whose loss killed its firework has one of these.
    chances: list[Chance]
    why_no_chance: NoChance | None = None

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


class Holdup(NamedTuple):
    """The longest wait of a firework for its next card."""

    card: int  # the copy that sat clued in a hand, or else the one that was thrown away
    first: int  # the turn from which it sat there playable, or on which it was thrown away
    last: int | None  # the last turn that it sat there, or the one on which a twin was drawn


def holdup(game: Replay, fate: Fate) -> Holdup | None:
    """None unless a player's card or move explains a wait of several rounds."""
    variant, found = game.setup.variant, []
    for card, identity in enumerate(game.deck):
        if identity == UNKNOWN or variant.suit_of[identity] != fate.suit:
            continue
        wanted = [turn for turn in game.turns if turn.before.is_playable(card)]
        held = [t.number for t in wanted if _is_held(t.before, card) and t.before.is_touched(card)]
        if held:
            found.append((len(held), Holdup(card, held[0], held[-1])))
        lost = next((t for t in game.turns if t.card == card and not t.stacked), None)
        if lost and not lost.max_score_fall and game.fully_known:
            twins = [other for other, same in enumerate(game.deck) if same == identity]
            lacking = [
                t for t in wanted if t.number > lost.number and not _is_held(t.before, *twins)
            ]
            if lacking and _is_last_lost(game, lost, twins, lacking[-1]):
                came = lacking[-1].number if _is_held(lacking[-1].after, *twins) else None
                found.append((len(lacking), Holdup(card, lost.number, came)))
    turns, longest = max(found, key=lambda wait: wait[0], default=(0, None))
    return longest if turns >= LONG_WAIT_ROUNDS * game.setup.seats else None


def _is_held(position: Position, *cards: int) -> bool:
    return any(card in hand for hand in position.hands for card in cards)


def _is_last_lost(game: Replay, lost: Turn, twins: list[int], until: Turn) -> bool:
    return not any(turn.card in twins for turn in game.turns[lost.number : until.number])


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
    if left is None or left.stacked or not left.max_score_fall:
        return CardStory(card, holder, drawn, clued, left, [])
    missed, why_none = agreed_chances(analysis, left.number, card)
    chances = [Chance(game.turn(n), _best_save(analysis, n, card)) for n in missed]
    return CardStory(card, holder, drawn, clued, left, chances, why_none)


def agreed_chances(analysis: Analysis, lost_on: int, card: int) -> Chances:
    """What holds whatever the unknown cards are. It may say nothing at all."""
    if not analysis.is_judged or analysis.game.setup.rules.open_hands:
        return Chances((), None)
    if analysis.h_group and is_chop_in_doubt(analysis.h_group, analysis.game.turn(lost_on)):
        return Chances((), None)
    chop = analysis.chop_behind(lost_on)
    first, *others = (
        chances_to_save(filling, filling.turn(lost_on), card, chop) for filling in analysis.fillings
    )
    missed = tuple(n for n in first.missed if all(n in other.missed for other in others))
    return Chances(missed, first.why_none if all(other == first for other in others) else None)


def _best_save(analysis: Analysis, turn: int, card: int) -> ClueMove:
    """The turn's better move if that saves the card, or else the coach's choice of a save."""
    before, grade = analysis.game.turn(turn).before, analysis.grade(turn)
    moves = [grade.better] if grade and grade.better else []
    if analysis.reading:
        moves += [candidate.move for candidate in ranked(analysis.choice(turn).readers[0])]
    moves += legal_moves(before)
    return next(m for m in moves if isinstance(m, ClueMove) and points_at(before, m, card))
