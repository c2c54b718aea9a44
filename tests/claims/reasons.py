"""The coach's reasons for and against a move, with what must be true of the board.

Which move is best, and what the conventions ask, is opinion. Here every card, name and slot must
be as the board shows it, and none of them may be the mover's own.
"""

import re

from analyzer.coach.ranking import best_move
from analyzer.rules.moves import ClueMove, DiscardMove, PlayMove
from analyzer.rules.seat_view import SeatView
from tests.claims.sentences import pattern_of

REASONS = []


def reason(template):
    """The check gets the board, the move and the pattern's groups."""
    return lambda check: REASONS.append((pattern_of(template), check))


def is_true(board, move, text):
    text = re.sub(r"^(which(?: by the conventions)?|.*, which) was", r"\1 is", text)
    matches = ((pattern.fullmatch(text), check) for pattern, check in REASONS)
    return any(check(board, move, *match.groups()) for match, check in matches if match)


def in_sight(board, face, name=None):
    """The cards of that face that the mover sees in a teammate's hand, or in the one named."""
    return [
        card
        for seat, hand in enumerate(board.before.hands)
        for card in hand
        if seat != board.seat and board.face(card) == face
        if name is None or seat == board.seat_of(name)
    ]


def faces(text):
    return re.findall(r"the ([a-z ]+? (?:\d|START))", text)


def pointed(board, move, face):
    return [card for card in board.pointed_by(move) if board.face(card) == face]


def chance(board, move, what):
    return board.odds(move.card, getattr(board.before.fireworks, what))


def is_as_said(board, card, when):
    is_playable = board.before.is_playable(card)
    return board.before.is_needed(card) and is_playable == (when == "which is playable")


# Plays and discards


@reason("which is sure to fit")
def _(board, move):
    return isinstance(move, PlayMove) and chance(board, move, "playable") == 1


@reason("which by the conventions is ready to play|which is worth a try")
def _(board, move):
    return isinstance(move, PlayMove) and chance(board, move, "playable") > 0


@reason("as a last resort|Nothing that this card could be fits the fireworks")
def _(board, move):
    return isinstance(move, PlayMove) and chance(board, move, "playable") == 0


@reason("which is sure to be trash")
def _(board, move):
    return isinstance(move, DiscardMove) and chance(board, move, "needed") == 0


@reason("which by the conventions is not needed")
def _(board, move):
    return isinstance(move, DiscardMove) and chance(board, move, "critical") < 1


@reason("the chop")
def _(board, move):
    return isinstance(move, DiscardMove) and move.card == board.chop(board.seat)


@reason("the chop by the group's conventions")
def _(board, move):
    return isinstance(move, DiscardMove) and not board.clue_turns(move.card)


@reason(
    "as a calculated risk|"
    "From this seat the card is not sure to be spare, so discarding it is a risk"
)
def _(board, move):
    return chance(board, move, "needed") > 0


@reason("as a signal for NAME to play the FACE from slot (\\d)")
def _(board, move, name, face, slot):
    card, theirs = board.held(name, slot), board.before.hands[board.seat_of(name)]
    is_as_new = theirs[::-1].index(card) == board.hand[::-1].index(move.card)
    return card in in_sight(board, face, name) and is_as_new


# Clues


@reason("saving the (only|last) FACE")
def _(board, move, which, face):
    cards = [card for card in pointed(board, move, face) if not board.clue_turns(card)]
    return any(
        board.before.is_critical(card)
        and (board.variant.copies[board.game.deck[card]] == 1) == (which == "only")
        for card in cards
    )


@reason("saving the FACE, which is still needed")
def _(board, move, face):
    cards = [card for card in pointed(board, move, face) if not board.clue_turns(card)]
    return any(board.before.is_needed(c) and not board.before.is_critical(c) for c in cards)


@reason("marking the FACE as worth keeping")
def _(board, _move, face):
    return any(board.before.is_needed(c) and not board.clue_turns(c) for c in in_sight(board, face))


@reason("pointing at the FACE, (which is playable|to be played in its turn)")
def _(board, move, face, when):
    return any(is_as_said(board, card, when) for card in pointed(board, move, face))


@reason(
    "asking NAME for the FACE, (which is playable|to be played in its turn), without pointing at it"
)
def _(board, move, name, face, when):
    cards = set(in_sight(board, face, name)) - set(board.pointed_by(move))
    return any(is_as_said(board, card, when) for card in cards)


@reason("getting (\\w+) cards for one clue: (.*)")
def _(board, move, number, cards):
    named, numbers = faces(cards), ["two", "three", "four", "five", "six"]
    are_needed = all(any(map(board.before.is_needed, in_sight(board, face))) for face in named)
    said = numbers.index(number) + 2 if number in numbers else int(number)
    return isinstance(move, ClueMove) and are_needed and len(set(named)) == said


@reason("stopping NAME from misplaying the FACE")
def _(board, move, name, face):
    return move.receiver == board.seat_of(name) and in_sight(board, face, name)


@reason("as a signal for NAME to keep (.*)")
def _(board, _move, name, cards):
    return all(
        any(not board.clue_turns(card) for card in in_sight(board, face, name))
        for face in faces(cards)
    )


@reason("telling NAME more about that hand")
def _(board, move, name):
    narrows = board.before.after_unchecked(move).allowed != board.before.allowed
    return move.receiver == board.seat_of(name) and narrows


@reason("as a stall, to (pass the turn without a discard|keep the deck from running out too soon)")
def _(board, move, why):
    return isinstance(move, ClueMove) and (board.before.deck_size or why.startswith("pass"))


@reason("as a stall, to leave NAME time for (?:both (\\d)s|(the .*))")
def _(board, move, name, rank, cards):
    hand = board.before.hands[board.seat_of(name)]
    needed = {board.face(card) for card in hand if board.before.is_needed(card)}
    has_them = sum(f[-1] == rank for f in needed) >= 2 if rank else set(faces(cards)) <= needed
    return isinstance(move, ClueMove) and name != board.mover and has_them


@reason("Depending on the unrecorded cards, another move is worth more")
def _(board, _move):
    return board.is_partly_known


# Flaws


@reason("From this seat the card is not sure to fit, so playing it is a guess")
def _(board, move):
    return isinstance(move, PlayMove) and 0 < chance(board, move, "playable") < 1


@reason("The recorded cards do not show that this card fits")
def _(board, move):
    recorded = board.analysis.game.turn(board.number).view()
    return board.analysis.game.unknown_in_hands and move.card not in recorded.known_playable()


@reason("Every card that this could be is critical")
def _(board, move):
    return chance(board, move, "critical") == 1


@reason("That card is sure to fit, so play it")
def _(board, move):
    return isinstance(move, DiscardMove) and move.card in board.sure_plays


@reason("This hand holds a card that is sure to be playable or trash. Use that first")
def _(board, move):
    return {*board.sure_plays, *board.sure_trash} - {move.card}


@reason("By the conventions, this hand holds a card to play or to throw away. Use that first")
def _(_board, move):
    return isinstance(move, DiscardMove)


@reason("That card was clued, and a clued card is usually worth keeping")
def _(board, move):
    return board.clue_turns(move.card)


@reason("That card is not the chop, so teammates would not have guarded it")
def _(board, move):
    return move.card != board.chop(board.seat)


@reason("By the group's conventions, that card is not the chop")
def _(board, move):
    return move.card != board.chop(board.seat) or board.reading


@reason("From this seat the card may be the twin of the one just lost")
def _(board, move):
    last = board.on(board.number - 1)
    return not last.turn.stacked and board.odds(move.card, board.before.face(last.card)) > 0


@reason("From this seat the card may be one that the last loss has made critical")
def _(board, move):
    earlier = board.on(board.number - 1).before.fireworks.critical
    return board.odds(move.card, board.before.fireworks.critical & ~earlier) > 0


@reason("Pace has run out: a discard leaves too few turns to reach the max score")
def _(board, move):
    return isinstance(move, DiscardMove) and board.before.pace <= 0


@reason("That clue invites a play that would fail")
def _(board, move):
    held = [c for seat, hand in enumerate(board.before.hands) if seat != board.seat for c in hand]
    return isinstance(move, ClueMove) and not all(map(board.before.is_playable, held))


@reason("That clue makes the FACE look needed, but (it is trash|another copy|the giver may).*")
def _(board, _move, face, why):
    (card, *twins) = in_sight(board, face)
    if why == "the giver may":
        return any(board.odds(own, board.before.face(card)) > 0 for own in board.hand)
    return not board.before.is_needed(card) if why == "it is trash" else twins


@reason("By the conventions, NAME would take the FACE for another card")
def _(board, move, name, face):
    return isinstance(move, ClueMove) and in_sight(board, face, name)


@reason("It leaves NAME about to misplay the FACE")
def _(board, move, name, face):
    cards = in_sight(board, face, name)
    could_take_its_place = isinstance(move, PlayMove)
    return cards and (could_take_its_place or not board.before.is_playable(cards[0]))


@reason("It leaves the (?:only|last) FACE on NAME's chop, with nobody to save it")
def _(board, move, face, name):
    saved = board.pointed_by(move) if isinstance(move, ClueMove) else []
    return any(
        board.before.is_critical(card) and not board.clue_turns(card) and card not in saved
        for card in in_sight(board, face, name)
    )


@reason("It moves NAME's chop onto the (?:only|last) FACE")
def _(board, move, name, face):
    seat, touched = board.seat_of(name), board.pointed_by(move)
    unclued = [card for card in board.before.hands[seat] if not board.clue_turns(card)]
    left = [card for card in unclued if card not in touched]
    chop = left[-1 if board.newest_chop else 0]
    is_new = board.chop(seat) in touched
    return is_new and board.face(chop) == face and board.before.is_critical(chop)


@reason(
    "That clue (?:does little more than pass the turn|fits none of the group's conventions, so it "
    "could be misread)|By the conventions, a teammate would take that clue for something else"
)
def _(_board, move):
    return isinstance(move, ClueMove)


@reason("By the conventions, a blind play is asked for, and it cannot wait")
def _(board, _move):
    blind = [card for card in board.hand if not board.clue_turns(card)]
    return any(board.odds(card, board.before.fireworks.playable) > 0 for card in blind)


@reason(
    "By estimate, another move is worth more|By the coach's count, another move makes better "
    "use of the turns left|By the conventions, that move would send a signal that is not meant"
)
def _(board, move):
    grade = board.analysis.grade(board.number)
    if grade and grade.loss and move == board.turn.move:
        return True
    return best_move(board.analysis.choice(board.number).readers[0]) != move


@reason("That clue counts on a prompt or a blind play, which is too risky just now")
def _(board, move):
    reader = board.reading.readers[board.seat][board.number - 1]
    meaning = reader.after(move, SeatView(board.before.after_unchecked(move), board.seat)).meaning
    return bool(meaning.readings[0].asked)


@reason("The discard just before was a warning not to discard now")
def _(board, move):
    reading = board.reading.readers[board.seat][board.number - 1]
    return isinstance(move, DiscardMove) and reading.meaning.kind == "scream"
