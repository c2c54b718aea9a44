"""Positions as the data that the board script draws. The script itself knows no rules."""

from collections.abc import Mapping
from functools import lru_cache
from typing import cast

from analyzer.conventions.profile import Conventions
from analyzer.replay.game import Replay
from analyzer.rules.legality import is_legal, legal_moves
from analyzer.rules.moves import ClueMove, Move, as_numbers
from analyzer.rules.position import Position
from analyzer.rules.seat_view import SeatView
from analyzer.rules.sets import NO_IDENTITIES, Identities, Tally, copies_in, each_identity, part_of
from analyzer.rules.setup import Setup
from analyzer.rules.turn import Turn
from analyzer.rules.variant import Stacking, Variant, rank_name
from analyzer.words.glossary import TERMS
from analyzer.words.phrases import chose, mover, percent, told
from dashboard.board.palette import paint, suit_paint
from dashboard.payloads import Card, Frame, MadeMove, OfferedMove, Table


def table_data(setup: Setup) -> Table:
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
                "short": _chip(variant, clue.name) if clue.is_color else clue.name,
                "paint": paint(clue.name) if clue.is_color else None,
            }
            for clue in variant.clues
        ],
        "height": variant.height,
        "tokens": setup.rules.clue_tokens,
        "fuses": setup.rules.fuses,
        "openHands": setup.rules.open_hands,
        "terms": TERMS,
    }


def _chip(variant: Variant, color: str) -> str:
    """The letter on that colour's cards. Failing that, enough of its name to mean nothing else."""
    letters = {
        suit.label: letter for suit, letter in zip(variant.suits, variant.letters, strict=True)
    }
    if own := letters.get(color) or letters.get(f"dark {color}"):
        return own
    rivals = [clue.name for clue in variant.clues if clue.name != color]
    for length in range(1, len(color)):
        start = color[:length]
        if start.upper() not in letters.values() and not any(r.startswith(start) for r in rivals):
            return start.capitalize()
    return color.capitalize()


def frame(
    game: Replay,
    n: int,
    conventions: Conventions,
    knowledge: bool = True,
    only_seat: int | None = None,
) -> Frame:
    """Position n. With `only_seat`, it is drawn from that seat's view and holds nothing more."""
    position = game.positions[n]
    if only_seat is not None and not game.setup.rules.open_hands:
        position = SeatView(position, only_seat).position
    fireworks, hands = position.fireworks, []
    clues = [turn for turn in game.turns[:n] if turn.card is None] if knowledge else []
    for seat in range(game.setup.seats):
        chop, view, cards = conventions.chop(position, seat), SeatView(position, seat), []
        sees_all = knowledge and _sees_all(view)
        for card in position.slots(seat):
            shown: Card = {"id": card, "touched": position.is_touched(card), "chop": card == chop}
            shown |= _face(position, card)
            if knowledge:
                shown |= clue_history(clues, seat, card)
                if only_seat in (None, seat):  # what others can infer rests on the hidden cards
                    shown |= _inference(view, card, sees_all)
            kept = {name: value for name, value in shown.items() if value or name in ("id", "face")}
            cards.append(cast(Card, kept))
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
        "playable": each_identity(fireworks.playable),
        "discards": sorted(position.deck[card] for card in position.discards),
        "hands": hands,
    }


def _face(position: Position, card: int) -> Card:
    if not position.is_known(card):
        return {}
    return {
        "face": position.deck[card],
        "playable": position.is_playable(card),
        "critical": position.is_critical(card),
        "trash": not position.is_needed(card),
    }


def clue_history(turns: list[Turn], seat: int, card: int) -> Card:
    """The clues that pointed at the card, and those that passed it over."""
    yes, no = set(), set()
    for turn in turns:
        move, after = turn.move, turn.after
        if not isinstance(move, ClueMove) or after.setup.hides_clue_value(turn.seat):
            continue
        if card in after.pointed:
            yes.add(move.clue)
        elif (
            move.receiver == seat
            and card < after.drawn
            and (after.is_known(card) or move.recorded is not None)
        ):
            no.add(move.clue)
    return {"yes": sorted(yes), "no": sorted(no)}


def _sees_all(view: SeatView) -> bool:
    others = (card for hand in view.position.hands for card in hand if card not in view.hand)
    return all(map(view.position.is_known, others))


def _inference(view: SeatView, card: int, sees_all: bool) -> Card:
    tally, variant = part_of(view.unseen, view.could_be[card]), view.position.setup.variant
    # More cards in sight would change a chance, but never a certainty.
    odds = [percent(chance) if sees_all or chance in (0, 1) else "?" for chance in view.odds(card)]
    return {"could": _digits(tally, len(variant.card_names)), "odds": odds}


@lru_cache(maxsize=256)  # a card's tally seldom changes from one turn to the next
def _digits(tally: Tally, identities: int) -> str:
    return "".join([str(copies_in(tally, identity)) for identity in range(identities)])


def _move_data(turn: Turn) -> MadeMove:
    return {
        "text": told(turn),
        "fromSeat": f"{mover(turn)} {chose(turn.before, turn.move)}.",
        "cards": turn.after.pointed if turn.card is None else [turn.card],
    }


def played_frames(
    game: Replay, conventions: Conventions, first: int = 0, knowledge: bool = True
) -> list[Frame]:
    """Each position from `first` on, with the move that was made in it."""
    frames = [frame(game, n, conventions, knowledge) for n in range(first, len(game.positions))]
    for shown, turn in zip(frames, game.turns[first:], strict=False):
        shown["move"] = _move_data(turn)
    return frames


def choices(
    position: Position, unknown: Mapping[int, Identities] | None = None
) -> list[OfferedMove]:
    """The legal moves, each with the cards that a player would click to make it.

    Given what the `unknown` cards can be, it adds the clues that may point at them.
    """
    offered: list[OfferedMove] = []
    perhaps = _may_point_at(position, unknown or {})
    for move in dict.fromkeys([*legal_moves(position), *perhaps]):
        if isinstance(move, ClueMove):
            cards = (*position.after_unchecked(move).pointed, *perhaps.get(move, ()))
        else:
            cards = (move.card,) if move.card != position.drawn else ()
        offered.append({
            "move": as_numbers(move),
            "kind": move.kind,
            "receiver": move.receiver if isinstance(move, ClueMove) else None,
            "label": move_label(position, move),
            "cards": cards,
        })  # fmt: skip
    return offered


def move_label(position: Position, move: Move) -> str:
    label = chose(position, move, past=False)
    return label[0].upper() + label[1:]


def _may_point_at(
    position: Position, unknown: Mapping[int, Identities]
) -> dict[ClueMove, list[int]]:
    pointed = {
        ClueMove(seat, index): [
            card for card in hand if unknown.get(card, NO_IDENTITIES) & clue.touches
        ]
        for seat, hand in enumerate(position.hands)
        for index, clue in enumerate(position.setup.variant.clues)
    }
    return {move: cards for move, cards in pointed.items() if cards and is_legal(position, move)}
