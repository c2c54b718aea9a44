"""What is said to have stopped a firework, held against the game."""

import re

from analyzer.replay.scoring import outcome
from tests.claims.sentences import pattern_of, used

STOPS = []
_USED = "(played|misplayed|discarded)"


def stop(template):
    """The check gets the board of the stop's turn, the firework's fate and the pattern's groups."""
    return lambda check: STOPS.append((pattern_of(template), check))


def is_true(board, fate, text):
    matches = ((pattern.fullmatch(text), check) for pattern, check in STOPS)
    return any(check(board, fate, *match.groups()) for match, check in matches if match)


def face_in(board, fate, rank):
    return f"{board.variant.suits[fate.suit].label} {rank}"


@stop(f"NAME(, unwarned,)? {_USED} the (\\d|START)(?:, after NAME's move on turn NUMBER)?")
def _(board, fate, name, unwarned, verb, rank, mate, turn):
    is_kill = used(board, name, verb, face_in(board, fate, rank)) and board.turn.max_score_fall
    if turn:
        then, cost = board.on(turn), board.analysis.grades.of(int(turn)).cost
        is_kill = is_kill and then.mover == mate and then.number < board.number and cost
    return is_kill and not (unwarned and board.clue_turns(board.card))


@stop(f"NAME {_USED} the FACE")
def _(board, _fate, *said):
    return used(board, *said) and board.turn.max_score_fall


@stop(f"NAME {_USED} an? (\\d|START), and the next (?:came on turn NUMBER|never came)")
def _(board, fate, name, verb, rank, turn):
    face, later = face_in(board, fate, rank), board.game.turns[board.number - 1 :]
    came = [
        each.number
        for each in later
        if face in map(board.face, range(each.before.drawn, each.after.drawn))
    ]
    is_next = came[:1] == ([int(turn)] if turn else [])
    return used(board, name, verb, face) and is_next and not board.held_copies(board.card)


@stop("NAME's clued (\\d|START) was playable, but (?:waited until turn NUMBER|was never played)")
def _(board, fate, name, rank, turn):
    played = {each.card: each.number for each in board.game.turns if each.stacked}
    return any(
        board.face(card) == face_in(board, fate, rank)
        and board.clue_turns(card)
        and board.before.is_playable(card)
        and played.get(card) == (turn and int(turn))
        for card in board.before.hands[board.seat_of(name)]
    )


@stop("The last fuse burnt")
def _(board, _fate):
    return board.after.strikes == board.game.setup.rules.fuses


@stop("(Time ran out|The game stopped)")
def _(board, fate, what):
    is_out_of_time = outcome(board.analysis.game) in ("deck_out", "nothing_left")
    return fate.height < fate.ceiling and is_out_of_time == (what == "Time ran out")


def is_true_of_several(board, ended, text):
    """The game's end, told once for all the fireworks that it cut short."""
    what, names = re.fullmatch("(.+) before (.+) (?:was|were) finished", text).groups()
    cut_short = [fate for fate in ended if fate.height < fate.ceiling]
    labels = [board.variant.suits[fate.suit].label for fate in cut_short]
    is_all = names == "any firework" and cut_short == ended
    are_named = is_all or re.split(", | and ", names) == labels
    return are_named and all(is_true(board, fate, what) for fate in cut_short)
