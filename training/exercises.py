"""Finds the course's positions again, in coaches' games from a seed."""

import argparse
from collections.abc import Iterator
from functools import partial
from itertools import count, cycle, islice
from multiprocessing import Pool
from pathlib import Path

from analyzer.coach.ranking import purpose_of
from analyzer.conventions.game_reading import GameReading
from analyzer.grading.choice import Choice
from analyzer.grading.playing_out import play_out
from analyzer.practice.course import COURSE, CourseLesson
from analyzer.practice.exercises import CLEAR_GAP, FILE, Exercise
from analyzer.practice.simulation import coaches_play, shuffled_deal
from analyzer.replay.seats import LINK_NAMES
from analyzer.rules.moves import Move, as_numbers
from analyzer.words.advice import harm_of
from training.patterns import PATTERNS, Moment, Pattern

EACH_LESSON = 12


def _holds(moment: Moment, pattern: Pattern, choice: Choice, tempting: Move) -> bool:
    """Little but the idea is sound, and coaches who play on confirm the grade's gap."""
    if choice.loss(tempting) < CLEAR_GAP or choice.best != moment.best.move:
        return False
    others = [m for m in choice.sound() if not pattern.is_idea(moment, choice.purpose(m))]
    if len(others) > pattern.others:
        return False
    played = play_out(choice.readers, tempting, choice.best)
    return played.is_clear and played.gain >= CLEAR_GAP


def _in_game(lesson: CourseLesson, pattern: Pattern, reading: GameReading) -> Exercise | None:
    game = reading.game
    for turn in game.turns:
        readers = reading.readers[turn.seat][: turn.number]
        moment = Moment(readers, purpose_of(readers[-1], turn.move))
        if not pattern.is_idea(moment, moment.best) or harm_of(turn.before, turn.move):
            continue
        choice = Choice(reading, turn.number)
        for tempting in pattern.tempting(moment):
            if tempting in choice.open and _holds(moment, pattern, choice, tempting):
                return Exercise(
                    lesson=lesson.name,
                    deck=" ".join(game.setup.variant.card_names[card] for card in game.deck),
                    moves=tuple(map(as_numbers, game.moves[: turn.number - 1])),
                    idea=as_numbers(turn.move),
                    tempting=as_numbers(tempting),
                )
    return None


def _search(seed: int, lesson: CourseLesson, number: int) -> Iterator[Exercise]:
    """At most one from a game, and each pattern has games of its own."""
    for deal in count(1_000_000 * (10 * COURSE.index(lesson) + number)):
        dealt = shuffled_deal(LINK_NAMES[: lesson.seats], "Standard", seed, deal)
        reading = GameReading(coaches_play(dealt, lesson.conventions), lesson.conventions)
        if found := _in_game(lesson, PATTERNS[lesson.name][number], reading):
            yield found


def find(seed: int, each: int, lesson: CourseLesson) -> list[Exercise]:
    """They take turns by pattern."""
    searches = [_search(seed, lesson, number) for number in range(len(PATTERNS[lesson.name]))]
    return [next(search) for search in islice(cycle(searches), each)]


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m training.exercises", description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path, default=FILE, help="the package's own by default")
    asked = parser.parse_args(arguments)
    with Pool() as pool:
        lessons = pool.map(partial(find, asked.seed, EACH_LESSON), COURSE, chunksize=1)
    lines = [f"{exercise.model_dump_json()}\n" for found in lessons for exercise in found]
    asked.output.write_text("".join(lines), "utf-8")
    print(f"Wrote {asked.output}, with {len(lines)} positions.")


if __name__ == "__main__":
    main()
