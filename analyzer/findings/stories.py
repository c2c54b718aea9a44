"""The story of each firework: its cards, the moves that killed it, the chances to save it."""

from typing import NamedTuple

from analyzer.findings.sound import options, preference
from analyzer.findings.table import Table
from analyzer.rules.moves import CLUE, DISCARD, Move
from analyzer.rules.variant import UNKNOWN


class Chance(NamedTuple):
    """A teammate had a token while the card was critical and untouched."""

    turn: int
    clue: Move
    on_chop: bool


class CardStory(NamedTuple):
    card: int
    holder: int | None  # None if it was never drawn
    drawn: int | None  # the turn; 0 for the deal
    clued: list[int]
    fate: str | None  # "played", "discarded" or "misplayed"
    left: int | None  # the turn of its fate
    chances: list[Chance]
    was_loss: bool = False  # it was thrown away while still needed


class Fate(NamedTuple):
    suit: int
    height: int
    ceiling: int
    killed: list[int]  # the turns that lowered its ceiling


def fates(table: Table) -> list[Fate]:
    falls = [t for t in range(len(table.moves)) if table.max_score_fall(t)]
    ceilings = {n: table.positions[n].fireworks.ceilings() for t in falls for n in (t, t + 1)}
    steps = [(t, ceilings[t], ceilings[t + 1]) for t in falls]
    last = table.positions[-1].fireworks
    return [
        Fate(suit, len(pile.cards), ceiling, [t + 1 for t, a, b in steps if b[suit] < a[suit]])
        for suit, (pile, ceiling) in enumerate(zip(last.piles, last.ceilings(), strict=True))
    ]


def card_stories(table: Table, suit: int) -> list[CardStory]:
    """Every recorded copy in the suit, in the order that its firework builds."""
    deck, variant = table.setup.deck, table.setup.variant
    cards = [n for n, i in enumerate(deck) if i != UNKNOWN and variant.suit_of[i] == suit]
    cards.sort(key=deck.__getitem__, reverse=variant.suits[suit].descending)
    return [_card_story(table, card) for card in cards]


def _card_story(table: Table, card: int) -> CardStory:
    positions = table.positions
    drawn = next((n for n, position in enumerate(positions) if card < position.drawn), None)
    if drawn is None:
        return CardStory(card, None, None, [], None, None, [])
    holder = positions[drawn - 1].seat if drawn else card // table.setup.hand_size
    clued = [n for n, position in enumerate(positions) if card in position.pointed]
    t = next((t for t, m in enumerate(table.moves) if m.kind != CLUE and m.target == card), None)
    if t is None:
        return CardStory(card, holder, drawn, clued, None, None, [])
    if table.stacked(t):
        return CardStory(card, holder, drawn, clued, "played", t + 1, [])
    fate = "discarded" if table.moves[t].kind == DISCARD else "misplayed"
    turns = range(drawn, t) if fate == "discarded" and table.max_score_fall(t) else ()
    chances = [chance for s in turns if (chance := _chance(table, s, holder, card))]
    needed = table.setup.bits[card] & positions[t].fireworks.needed != 0
    return CardStory(card, holder, drawn, clued, fate, t + 1, chances, needed)


def _chance(table: Table, s: int, holder: int, card: int) -> Chance | None:
    position = table.positions[s]
    if position.touched >> card & 1 or not table.is_critical(position, card):
        return None
    saves = [
        option
        for option in options(table, s)
        if option.move.kind == CLUE and card in position.after(option.move).pointed
    ]
    if not saves:
        return None
    return Chance(s + 1, min(saves, key=preference).move, table.chop(position, holder) == card)
