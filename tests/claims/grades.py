"""The sentences that grades add to a review, with what must be true if each is said.

A loss and a better move are estimates. Here each must be told as its grade has it, and every card,
slot, name and turn must be as the board shows it.
"""

import re

from analyzer.coach.candidate import Purpose
from analyzer.rules.moves import ClueMove, DiscardMove, PlayMove
from tests.claims.reasons import REASONS, is_true
from tests.claims.sentences import CLAIMS, claim, used

AMOUNT = r"(\d+(?:\.\d)?) points?"
QUARTERS = r"(\d*[¼½¾]|\d+) points?"
MOVE = "(?:said CLUE|(play|discard)ed SLOT)"


def amount_of(said):
    """Such as "2¼"."""
    return int(said.rstrip("¼½¾") or 0) + ("¼½¾".find(said[-1]) + 1) / 4


def grade(board, turn=None):
    return board.analysis.grades.of(int(turn or board.number))


def last_advised(board):
    """The board of the better move that the text last named."""
    said = board.text[: board.offset]
    turns = re.findall(r"On turn (\d+), \w+ could have", said)
    return board.usual(turns[-1] if turns else board.number)


def move_named(then, said, to, verb, slot):
    if said:
        return then.clue(said, to)
    return (PlayMove if verb == "play" else DiscardMove)(then.in_slot(slot))


def is_open(then, move):
    if isinstance(move, ClueMove):
        may_be_empty = then.game.setup.rules.empty_clues
        return then.before.has_token and (may_be_empty or then.pointed_by(move))
    rules = then.game.setup.rules
    return isinstance(move, PlayMove) or rules.discard_at_max_clues or not then.before.tokens_full


def owns_up(board, then, move):
    """Advice that goes wrong on the real card says so, if the log names that card."""
    if isinstance(move, ClueMove) or not board.analysis.game.last.is_known(move.card):
        return True
    if isinstance(move, DiscardMove) and then.before.is_critical(move.card):
        return re.search(rf"would have lost the \w+ {then.face(move.card)}", board.text)
    if isinstance(move, PlayMove) and not then.before.is_playable(move.card):
        return f"would have misplayed the {then.face(move.card)}" in board.text
    return True


def is_the_better_move(then, name, move):
    is_graded_so = then.turn.move != move == grade(then).better
    return then.mover == name and is_graded_so and is_open(then, move)


# The better move


@claim(f"On turn NUMBER, NAME could have {MOVE}(?:, (.*))?")
def _(board, turn, name, said, to, verb, slot, why):
    then = board.usual(turn)
    move = move_named(then, said, to, verb, slot)
    is_for_that = why is None or is_true(then, move, why)
    return is_the_better_move(then, name, move) and is_for_that and owns_up(board, then, move)


@claim(f"NAME could have {MOVE} instead")
def _(board, name, *said):
    return is_the_better_move(board, name, move_named(board, *said))


@claim(f"From that seat it is worth an estimated {AMOUNT} more")
def _(board, amount):
    return abs(grade(last_advised(board)).loss - float(amount)) < 0.1


@claim("That would have (lost|misplayed) the (?:only |last )?FACE, which NAME could not see")
def _(board, harm, face, name):
    then = last_advised(board)
    move = grade(then).better
    if harm == "lost":
        is_harm = isinstance(move, DiscardMove) and then.before.is_critical(move.card)
    else:
        is_harm = isinstance(move, PlayMove) and not then.before.is_playable(move.card)
    return is_harm and (then.mover, then.face(move.card)) == (name, face)


@claim("That estimate is from NUMBER deals that coaches played out")
def _(board, deals):
    return grade(last_advised(board)).played_out.deals == int(deals)


@claim("No move was found that is clearly better")
def _(board):
    return grade(board).loss == 0


@claim("That was sound|By estimate, no other move was clearly better for NAME")
def _(board, name):
    return grade(board).loss < 0.25 and name in (None, board.mover)


# Costs and excuses


@claim(f"By estimate, (this move|.+'s move on turn .+) cost {QUARTERS}(?:, .* counted here)?")
def _(board, moves, amount):
    named = re.findall(r"(\w+)'s move on turn (\d+)", moves) or [(board.mover, board.number)]
    costs = [grade(board, turn).cost for _, turn in named]
    are_theirs = all(board.on(turn).mover == name for name, turn in named)
    return are_theirs and all(costs) and amount_of(amount) == sum(costs)


@claim("None of this game's lost points are charged to it")
def _(board):
    return grade(board).cost == 0


def is_excused(board, turn):
    return board.finding.blamed_turns[-1] == int(turn) and not grade(board, turn).cost


@claim("By estimate, though, the move of turn NUMBER gave up too little to count as a mistake")
def _(board, turn):
    return is_excused(board, turn) and grade(board, turn).loss < 0.25


@claim("The coach's own rules find no fault with the move of turn NUMBER, so nobody is blamed")
def _(board, turn):
    return is_excused(board, turn) and grade(board, turn).is_by_the_book


@claim("This game's lost points are not charged to the move of turn NUMBER")
def _(board, turn):
    return is_excused(board, turn) and grade(board, turn).loss >= 0.25


@claim(r"That capped the (.*) firework at NUMBER of \d cards")
def _(board, color, ceiling):
    pile = board.after.fireworks.pile_of(board.game.deck[board.card])
    is_capped = board.turn.max_score_fall and pile.ceiling == int(ceiling)
    return is_capped and board.face(board.card).startswith(color)


@claim("It burnt a fuse")
def _(board):
    return board.after.strikes > board.before.strikes and not board.turn.max_score_fall


@claim("That burnt the last fuse and ended the game at NUMBER")
def _(board, score):
    return board.after.ended == "strikeout" and board.after.score == int(score)


# The earlier move that led to a loss


@claim(
    "The loss goes back to turn NUMBER, when NAME "
    "(?:said CLUE|(played|misplayed|discarded) the FACE)"
)
def _(board, turn, name, said, to, verb, face):
    then = board.usual(turn)
    if said:
        made = name == then.mover and then.turn.move == then.clue(said, to)
    else:
        made = used(then, name, verb, face)
    is_blamed = board.finding.blamed_turns == (then.number,) and grade(then).cost
    was_held = board.card in then.before.hands[board.seat]
    return made and is_blamed and was_held and then.number < board.number


@claim("A clue could have saved the card then")
def _(board):
    then = board.usual(board.finding.deciding_turn)
    is_in_sight = then.seat != board.seat and board.card in then.before.hands[board.seat]
    return is_in_sight and then.before.has_token and not board.clue_turns(board.card)


def _passed_up(board):
    then = board.usual(board.finding.deciding_turn)
    return then, grade(then).why.better


@claim("It passes up a chance to (keep a teammate's card safe|stop a misplay)")
def _(board, what):
    then, better = _passed_up(board)
    mates = [
        card for seat, hand in enumerate(then.before.hands) for card in hand if seat != then.seat
    ]
    is_fix = better.purpose is Purpose.FIX and isinstance(better.move, ClueMove)
    is_so = is_fix if what == "stop a misplay" else not isinstance(better.move, PlayMove)
    return is_so and set(better.cards) <= set(mates)


@claim("It passes up a clue that gets a card played")
def _(board):
    then, better = _passed_up(board)
    is_play_clue = better.purpose in (Purpose.PLAY_CLUE, Purpose.SEVERAL_PLAYS)
    return is_play_clue and then.before.has_token and all(map(then.before.is_needed, better.cards))


@claim("It passes up a play")
def _(board):
    return isinstance(_passed_up(board)[1].move, PlayMove)


def _against_the_move(board, sentence):
    then = board.usual(board.finding.deciding_turn)
    return board.analysis.grades and grade(then).loss and is_true(then, then.turn.move, sentence)


# Whatever the coach can hold against a move may also explain its grade.
for _pattern, _ in REASONS:
    CLAIMS.append(
        (
            re.compile(f"({_pattern.pattern})"),
            lambda board, sentence, *_: _against_the_move(board, sentence),
        )
    )


def fits_reason(then, reason):
    """The lesson and the key moments word a faulted move by its reason."""
    move, better = then.turn.move, grade(then).better
    is_clue, is_discard = isinstance(move, ClueMove), isinstance(move, DiscardMove)
    match reason:
        case "unsure_play":
            return isinstance(move, PlayMove) and move.card not in then.sure_plays
        case "confusing_clue" | "weak_clue":
            return is_clue
        case "wrong_discard":
            return is_discard
        case "untimely_discard":
            return is_discard and isinstance(better, ClueMove)
        case "untimely_play":
            return isinstance(move, PlayMove)
        case "passed_play":
            return isinstance(better, PlayMove)
        case "passed_play_clue":
            return isinstance(better, ClueMove)
        case "exposed_chop":
            return is_clue and then.chop(move.receiver) in then.after.pointed
    return reason in ("passed_save", "passed_fix")
