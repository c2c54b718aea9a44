"""Positions as the data that the board script draws. The script itself knows no rules."""

from typing import Any

from analyzer.findings.table import Table
from analyzer.rules.knowledge import odds, unseen
from analyzer.rules.moves import CLUE, Move
from analyzer.rules.position import Position
from analyzer.rules.setup import Setup
from analyzer.rules.variant import UNKNOWN, Stacking, copies_in, identities, rank_name
from analyzer.words.glossary import TERMS
from analyzer.words.phrases import chose, percent, told
from dashboard.palette import paint, suit_paint

Data = dict[str, Any]


def table_data(setup: Setup) -> Data:
    """What stays the same through a game. It says nothing of the deck."""
    variant = setup.variant
    return {
        "players": setup.players,
        "suits": [
            {
                "name": suit.label,
                "letter": letter,
                "paint": suit_paint(suit),
                "buildsUp": variant.traits.stacking is Stacking.FIXED and not suit.descending,
            }
            for suit, letter in zip(variant.suits, variant.letters, strict=True)
        ],
        "ranks": [rank_name(rank)[0] for rank in variant.ranks],
        "clues": [
            {
                "name": clue.name,
                "short": "K" if clue.name == "black" else clue.name[0].upper(),
                "paint": paint(clue.name) if clue.is_color else None,
            }
            for clue in variant.clues
        ],
        "height": variant.height,
        "tokens": setup.options.clue_tokens,
        "fuses": setup.options.fuses,
        "openHands": setup.options.open_hands,
        "terms": TERMS,
    }


def frame(table: Table, n: int, knowledge: bool = True, only_seat: int | None = None) -> Data:
    """Position n. With `only_seat`, nothing in it depends on that seat's hidden cards."""
    position = table.positions[n]
    fireworks, deck = position.fireworks, table.setup.deck
    hands = []
    for seat, hand in enumerate(position.hands):
        chop, cards = table.chop(position, seat), []
        for card in reversed(hand):
            shown = {"id": card, "touched": position.touched >> card & 1, "chop": card == chop}
            if seat != only_seat or table.setup.options.open_hands:
                shown |= _face(position, card)
            if knowledge:
                shown |= clue_history(table, n, seat, card)
                if only_seat in (None, seat):  # what others can infer rests on the hidden cards
                    shown |= _inference(position, seat, card)
            cards.append(
                {name: value for name, value in shown.items() if value or name in ("id", "face")}
            )
        hands.append(cards)
    return {
        "turn": n + 1,
        "seat": None if position.ended else position.seat,
        "score": position.score,
        "max": position.max_score,
        "tokens": position.clue_tokens,
        "strikes": position.strikes,
        "deck": position.deck_size,
        "pace": position.pace,
        "turnsLeft": position.turns_left,
        "piles": [pile.cards for pile in fireworks.piles],
        "ceilings": fireworks.ceilings(),
        "playable": identities(fireworks.playable),
        "discards": sorted(deck[card] for card in position.discards),
        "hands": hands,
    }


def _face(position: Position, card: int) -> Data:
    identity, bit, fireworks = (
        position.setup.deck[card],
        position.setup.bits[card],
        position.fireworks,
    )
    if identity == UNKNOWN:
        return {}
    return {
        "face": identity,
        "playable": bool(bit & fireworks.playable),
        "critical": bool(bit & fireworks.critical),
        "trash": not bit & fireworks.needed,
    }


def clue_history(table: Table, n: int, seat: int, card: int) -> Data:
    """The clues that pointed at the card, and those that passed it over."""
    yes, no = set(), set()
    if not table.setup.variant.traits.hides_clue_values:
        for move, after in zip(table.moves[:n], table.positions[1:], strict=False):
            if move.kind == CLUE and move.target == seat and card < after.drawn:
                if card in after.pointed:
                    yes.add(move.clue)
                elif table.setup.bits[card] or move.pointed is not None:
                    no.add(move.clue)
    return {"yes": sorted(yes), "no": sorted(no)}


def _inference(position: Position, seat: int, card: int) -> Data:
    tally = unseen(position, seat) & 3 * position.allowed[card]
    copies = "".join([str(copies_in(tally, i)) for i in range(len(position.setup.variant.bits))])
    return {"could": copies, "odds": [percent(chance) for chance in odds(position, seat, card)]}


def move_data(before: Position, move: Move, after: Position) -> Data:
    name = before.setup.players[before.seat]
    return {
        "text": told(before, move),
        "fromSeat": f"{name} {chose(before, move)}.",
        "cards": after.pointed if move.kind == CLUE else [move.target],
    }


def played_frames(table: Table, first: int = 0, knowledge: bool = True) -> list[Data]:
    """Each position from `first` on, with the move that was made in it."""
    frames = [frame(table, n, knowledge) for n in range(first, len(table.positions))]
    steps = zip(
        frames,
        table.positions[first:],
        table.moves[first:],
        table.positions[first + 1 :],
        strict=False,
    )
    for shown, before, move, after in steps:
        shown["move"] = move_data(before, move, after)
    return frames


def choices(position: Position) -> list[Data]:
    """The legal moves, each with the cards that a player would click to make it."""
    offered = []
    for move in position.legal_moves():
        cards: tuple[int, ...] = (move.target,) if move.target != position.drawn else ()
        if move.kind == CLUE:
            cards = position.after(move).pointed
        label = chose(position, move, past=False)
        offered.append({"move": move[:3], "label": label[0].upper() + label[1:], "cards": cards})
    return offered
