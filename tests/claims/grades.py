"""The sentences that grades add to a review, with what must be true if each is said."""

import re

from tests.claims.reasons import REASONS, is_true, move_named
from tests.claims.sentences import CLAIMS, claim

AMOUNT = r"(\d+(?:\.\d+)?) points?"
MOVE = "(?:said CLUE|(play|discard)ed SLOT)"


def grade(board, turn=None):
    return board.analysis.grades.of(int(turn or board.number))


def told_turns(board):
    return board.finding.blamed_turns or (board.number,)


@claim(f"By estimate, (this move|.+'s move on turn .+) cost {AMOUNT}")
def _(board, moves, amount):
    named = re.findall(r"(\w+)'s move on turn (\d+)", moves) or [(board.mover, board.number)]
    costs = [grade(board, turn).cost for _, turn in named]
    are_theirs = all(board.on(turn).mover == name for name, turn in named)
    return are_theirs and all(costs) and float(amount) in (sum(costs), *costs)


@claim(f"From that seat it is worth an estimated {AMOUNT} more")
def _(board, amount):
    return any(abs(grade(board, turn).loss - float(amount)) < 0.1 for turn in told_turns(board))


@claim(f"NAME could have {MOVE} (?:on turn NUMBER|instead)")
def _(board, name, said, to, verb, slot, turn):
    then = board.usual(turn or board.number)
    move = move_named(then, said, to, verb, slot)
    return then.mover == name and then.turn.move != move == grade(board, then.number).better


@claim("No move was found that is clearly better")
def _(board):
    return any(grade(board, turn).loss == 0 for turn in told_turns(board))


@claim("NAME's move on turn NUMBER had left NAME about to lose it")
def _(board, mate, turn, name):
    then = board.on(turn)
    is_just_before = 0 < board.number - then.number < board.game.setup.seats
    return is_just_before and (mate, name) == (then.mover, board.mover) and grade(board, turn).cost


@claim("That was sound")
def _(board):
    return grade(board).loss < 0.25


@claim("None of this game's lost points are charged to it")
def _(board):
    return grade(board).cost == 0


@claim("The grades put it on no move")
def _(board):
    return board.analysis.grades is not None and not board.finding.fault and not board.finding.cost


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


def _against_the_move(board, sentence):
    return board.analysis.grades and is_true(board.usual(board.number), board.turn.move, sentence)


# Whatever the coach can hold against a move may also explain its grade.
for _pattern, _ in REASONS:
    CLAIMS.append(
        (
            re.compile(f"({_pattern.pattern})"),
            lambda board, sentence, *_: _against_the_move(board, sentence),
        )
    )
