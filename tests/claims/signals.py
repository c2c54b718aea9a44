"""The sentences that rest on reading the clues.

What a clue means is the reader's opinion, which tests/analyzer/conventions tests. Here every
card, slot, name and turn in such a sentence must be as the board shows it.
"""

import re

from analyzer.rules.moves import ClueMove
from tests.claims.sentences import claim, numbers, used

_FACE = r"((?:\w+ )?\w+ \d)"


def names_cards_rightly(board, text):
    """Each "the red 2 in Bob's slot 1" and "Bob to play the red 1 from slot 2" is there."""
    placed = re.findall(rf"the (?:only |last )?{_FACE} in (\w+)'s slot (\d)", text)
    asked = re.findall(rf"(\w+) to play the {_FACE} (blind )?from slot (\d)", text)
    held = board.held
    return all(board.face(held(name, slot)) == face for face, name, slot in placed) and all(
        board.face(held(name, slot)) == face and not (blind and board.clue_turns(held(name, slot)))
        for name, face, blind, slot in asked
    )


@claim(
    "(?:On turn NUMBER, )?NAME's (?:CLUE|(discard|misplay|play) of the FACE) "
    "((?:is|saves|fits|touches|leaves|points|cannot).*)"
)
def _(board, turn, name, said, to, verb, face, meaning):
    then = board.usual(turn or board.number)
    if said:
        made = name == then.mover and then.turn.move == then.clue(said, to)
    else:
        made = used(then, name, f"{verb}ed", face)
    if meaning.startswith("touches"):
        true = board.card in then.after.pointed and not then.before.is_needed(board.card)
    elif meaning.startswith("leaves"):
        copies = [board.card, *then.held_copies(board.card)]
        true = sum(map(then.after.is_touched, copies)) > 1
    else:
        true = names_cards_rightly(then, meaning)
    return made and true


@claim(
    "From NAME's seat on turn NUMBER, (?:nothing had been said of slot (\\d)|slot (\\d) read as "
    "(.*))"
)
def _(board, name, turn, unsaid, slot, taken):
    card = board.in_slot(unsaid or slot)
    here = (name, int(turn), card) == (board.mover, board.number, board.finding.card)
    if unsaid:
        return here and not board.clue_turns(card)
    labels = [board.variant.label(i) for i in range(len(board.variant.card_names))]
    named = [i for i, label in enumerate(labels) if re.search(rf"(the|,|or) {label}", taken)]
    return here and all(board.odds(card, board.variant.face_of[i]) > 0 for i in named)


@claim("NAME's clue was misleading")
def _(board, name):
    (blamed,) = (board.usual(turn) for turn in board.finding.blamed_turns)
    return blamed.mover == name and isinstance(blamed.turn.move, ClueMove)


@claim(
    "(?:NAME should have (?:waited|kept it|made the blind play)|Nothing asked NAME to play that "
    "card)"
)
def _(board, *names):
    return board.mover in names and board.finding.blamed_turns == (board.number,)


@claim("NAME had let (?:turn NUMBER|a turn) go by without th(?:e|at) blind play.*")
def _(board, name, turn):
    passed = board.usual(turn or board.finding.blamed_turns[0])
    return passed.mover == name and passed.number < board.number


@claim("(?:.*, so nobody is named|The game fits these conventions too loosely to name anyone)")
def _(board):
    return not board.finding.fault


@claim("This carries on the break of turn NUMBER")
def _(board, turn):
    return int(turn) < board.number and not board.finding.fault


@claim("NAME's (?:CLUE|\\w+ of the FACE) was a \\w+ that worked: (.*) played (.*) on TURNS")
def _(board, name, said, to, _face, responders, faces, turns):
    answers = [board.usual(turn) for turn in numbers(turns)]
    made = name == board.mover and (not said or board.turn.move == board.clue(said, to))
    return made and all(
        a.turn.stacked and a.mover in responders and a.face(a.card) in faces for a in answers
    )


@claim(
    "NAME played the FACE( blind)?, as NAME's (?:CLUE|\\w+ of the FACE) on turn NUMBER had asked"
)
def _(board, name, face, blind, giver, said, to, _face, turn):
    then = board.usual(turn)
    asked = then.mover == giver and (not said or then.turn.move == then.clue(said, to))
    return (
        asked
        and used(board, name, "played", face)
        and bool(blind) != bool(board.clue_turns(board.card))
    )
