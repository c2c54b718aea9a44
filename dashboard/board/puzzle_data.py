"""A puzzle, its solution and a lesson's example, as the data that their script draws."""

from analyzer.grading.choice import unknown_in_sight
from analyzer.practice.course import CourseLesson
from analyzer.practice.exercises import Exercise
from analyzer.practice.puzzles import Puzzle, gives_up
from analyzer.rules.moves import Move, as_numbers, from_numbers
from analyzer.rules.variant_names import twin_names
from analyzer.words.glossary import house_rules_text
from analyzer.words.phrases import chose, joined
from analyzer.words.switches import conventions_text
from dashboard.board.frames import choices, frame, table_data
from dashboard.board.play_data import log_entry
from dashboard.board.seat_frame import seat_frame
from dashboard.payloads import AnswerVerdict, Example, OfferedMove, Posed, Solution


def posed(puzzle: Puzzle) -> Posed:
    """Only what the player could see."""
    game, made, position = puzzle.game, puzzle.moves_made, puzzle.position
    if unknown_in_sight(position):  # any tag would rest on a guess at those cards
        shown = frame(game, made, puzzle.conventions, only_seat=position.seat)
    else:
        shown = seat_frame(game, made, puzzle.choice.readers[0].scene, is_teaching=True)
    variant = twin_names(game.setup.variant.name)[0]
    rules = f"Variant: {variant}. Conventions: {conventions_text(puzzle.conventions)}."
    source = f"Turn {made + 1} of your own game." if puzzle.made else "From a game of coaches."
    return {
        "table": table_data(game.setup),
        "frame": shown,
        "choices": choices(position),
        "recent": [log_entry(t, position.seat) for t in game.turns[:made][-game.setup.seats :]],
        "about": joined(source, rules, house_rules_text(game.setup)),
    }


def with_every_answer(puzzle: Puzzle) -> Posed:
    """For a file, which has no server to ask."""
    return posed(puzzle) | {"choices": judged_choices(puzzle), "solution": solution(puzzle)}


def judged_choices(puzzle: Puzzle) -> list[OfferedMove]:
    return [
        choice | {"verdict": verdict(puzzle, from_numbers(*choice["move"]))}
        for choice in choices(puzzle.position)
    ]


def verdict(puzzle: Puzzle, move: Move) -> AnswerVerdict:
    answer = puzzle.answer(move)
    return {"sound": answer.is_right, "text": answer.text}


def solution(puzzle: Puzzle) -> Solution:
    return {
        "frame": frame(puzzle.game, puzzle.moves_made, puzzle.conventions),
        "moves": [{"move": as_numbers(m), "text": text} for m, text in puzzle.solutions().items()],
        "story": puzzle.story,
    }


def example(lesson: CourseLesson, exercise: Exercise) -> Example:
    puzzle, tempting = exercise.puzzle(), from_numbers(*exercise.tempting)
    wrong = f"It is tempting to {chose(puzzle.position, tempting, past=False)}."
    return {
        "idea": lesson.idea,
        "puzzle": posed(puzzle),
        "right": {
            "move": exercise.idea,
            "text": joined(puzzle.solutions()[puzzle.better], puzzle.story),
        },
        "tempting": joined(wrong, puzzle.against(tempting), gives_up(puzzle.loss(tempting))),
    }
