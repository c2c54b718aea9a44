"""Which moves the rules allow, and in words why they forbid the others."""

from typing import TYPE_CHECKING

from analyzer.rules.moves import CLUE, DISCARD, PLAY, Move
from analyzer.rules.variant import UNKNOWN

if TYPE_CHECKING:
    from analyzer.rules.position import Position

_ENDINGS = {
    "perfect": "every firework is complete",
    "strikeout": "the last fuse has burnt",
    "lost_card": "a perfect show is no longer possible",
    "deck_out": "everyone has had their last turn",
}


def legal_moves(position: "Position") -> list[Move]:
    """A clue is offered only if it is legal whatever the unknown cards are."""
    setup = position.setup
    cards = (*position.hands[position.seat], position.drawn)
    moves = [Move(kind, card) for kind in (PLAY, DISCARD) for card in cards]
    for seat, hand in enumerate(position.hands):
        for index, clue in enumerate(setup.variant.clues):
            if _may_be_empty(position, index) or any(setup.bits[c] & clue.touches for c in hand):
                moves.append(Move(CLUE, seat, index))
    return [move for move in moves if why_illegal(position, move) is None]


def why_illegal(position: "Position", move: Move) -> str | None:
    if position.ended:
        return f"the game is already over ({_ENDINGS[position.ended]})"
    problem = _clue_problem(position, move) if move[0] == CLUE else _card_problem(position, move)
    return problem and f"{position.setup.players[position.seat]} {problem}"


def _card_problem(position: "Position", move: Move) -> str | None:
    kind, card, setup = move[0], move[1], position.setup
    verb = "plays" if kind == PLAY else "discards"
    if card not in position.hands[position.seat]:
        from_deck = setup.options.deck_plays and card == position.drawn and position.deck_size == 1
        if not (from_deck and (kind == PLAY or setup.variant.swaps_buttons)):
            return f"{verb} card {card} of the deck, which is {_whereabouts(position, card)}"
    if (
        kind == DISCARD
        and position.half_tokens == setup.max_half_tokens
        and not setup.may_discard_when_full
    ):
        return f"discards, but all {setup.options.clue_tokens} clue tokens are available"
    if setup.deck[card] == UNKNOWN:
        return f"{verb} a card that the log does not name"
    return None


def _whereabouts(position: "Position", card: int) -> str:
    for name, hand in zip(position.setup.players, position.hands, strict=True):
        if card in hand:
            return f"in {name}'s hand"
    if not 0 <= card < len(position.setup.deck):
        return f"not there: the cards are numbered 0 to {len(position.setup.deck) - 1}"
    return "not drawn yet" if card >= position.drawn else "already played or discarded"


def _clue_problem(position: "Position", move: Move) -> str | None:
    _, receiver, index, recorded = move
    setup = position.setup
    clues = setup.variant.clues
    if not 0 <= receiver < setup.seats or not 0 <= index < len(clues):
        return "gives a clue that does not exist in this game"
    if position.half_tokens < 2:
        return "gives a clue, but no clue token is left"
    if receiver == position.seat and not setup.options.self_clues:
        return "gives a clue to themselves"
    clue, last, bits = clues[index], position.last_clue, setup.bits
    alternating = setup.variant.traits.alternating_clues
    if alternating and last and clues[last.clue].is_color == clue.is_color:
        return "gives the same type of clue as the last one, but colour and rank must alternate"
    if recorded is not None:
        return _pointing_problem(position, move, recorded)
    for card in position.hands[receiver]:
        if (bits[card] or position.allowed[card]) & clue.touches:
            return None
    return None if _may_be_empty(position, index) else f"{_said(position, move)} touches no card"


def _pointing_problem(position: "Position", move: Move, recorded: tuple[int, ...]) -> str | None:
    setup = position.setup
    touches = setup.variant.clues[move.clue].touches
    for card in position.hands[move.target]:
        told = touches if card in recorded else ~touches
        if not (setup.bits[card] or position.allowed[card]) & told:
            verb = "points at" if card in recorded else "leaves out"
            if setup.bits[card]:
                return f"{_said(position, move)} {verb} the {setup.variant.label(setup.deck[card])}"
            return f"{_said(position, move)} {verb} a card in a way that earlier clues rule out"
    if recorded or _may_be_empty(position, move.clue):
        return None
    return f"{_said(position, move)} touches no card"


def _said(position: "Position", move: Move) -> str:
    name = position.setup.variant.clues[move.clue].name
    return f"says '{name}' to {position.setup.players[move.target]}, but that"


def _may_be_empty(position: "Position", clue: int) -> bool:
    return position.setup.options.empty_clues or position.setup.variant.clues[clue].may_be_empty
