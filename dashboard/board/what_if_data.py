"""A what-if and its hints, as the data that the review's script draws."""

from itertools import chain

from analyzer.practice import what_if
from analyzer.review.analysis import Analysis
from analyzer.rules.moves import Move, as_numbers
from analyzer.words.advice import suggestion
from analyzer.words.phrases import supposing, told
from dashboard.board.frames import choices, frame
from dashboard.board.replay_data import best_text
from dashboard.payloads import Hint, Hints, WhatIf

MOST_HINTS = 3


def hinted(analysis: Analysis, number: int, moves: list[Move]) -> Hints:
    """The coach's best moves at the end of a what-if."""
    branch = what_if.explore(analysis.game, number, moves)
    hints = [
        Hint(move=as_numbers(hint.move), text=suggestion(branch.last, hint))
        for hint in what_if.hints(branch, analysis.conventions)[:MOST_HINTS]
    ]
    return {"hints": hints}


def explored(analysis: Analysis, number: int, moves: list[Move]) -> WhatIf:
    """After a move, hindsight's figure needs the solver, and is asked for separately."""
    branch = what_if.explore(analysis.game, number, moves)
    shown = frame(branch, len(branch.turns), analysis.conventions)
    if not moves:
        shown["best"] = best_text(analysis.curve, number - 1)
    story = [told(turn) for turn in branch.turns[number - 1 :]]
    if supposed := what_if.supposed_cards(analysis.game, branch):
        story[-1] += f" {supposing(len(supposed))}"
        for card in chain(*shown["hands"]):
            card["supposed"] = card["id"] in supposed
    return {
        "frame": shown,
        "choices": choices(branch.last, what_if.unknown_faces(analysis.game, branch)),
        "solvable": bool(moves and analysis.curve),
        "story": story,
    }
