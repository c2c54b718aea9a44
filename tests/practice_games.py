"""Games with coaches, for the tests of playing."""

from random import Random

from analyzer.coach.ranking import best_move, ranked
from analyzer.conventions.game_reading import follow_from_seat
from analyzer.practice.first_game import Topic
from analyzer.practice.game import PracticeGame
from analyzer.practice.seating import fresh_deal, taken_over
from analyzer.rules.variant_names import find_variant
from tests.helpers import BASIC


def seated(game, seat=0, turn=None, conventions=BASIC, teaching=True, topics=()):
    """Sam takes a seat of a story, by default at its end."""
    taken = taken_over(game, turn or len(game.positions), seat, "Sam", Random(0))
    return PracticeGame(taken, conventions, teaching, tuple(topics))


def whole_game(seats, conventions=BASIC, variant="Standard", seed=0, slips=0.1):
    """Each state of a first game, with slips by Sam. For speed, nobody searches."""
    source = Random(seed)
    game = fresh_deal("Sam", seats, find_variant(variant), source, seats - 1)
    states = [PracticeGame(game, conventions, True, tuple(Topic))]
    while not (now := states[-1]).is_over:
        if now.is_own_turn and source.random() < slips:
            states.append(now.after(source.choice(ranked(now.readers[-1])).move))
        else:
            reader = follow_from_seat(now.game, now.game.last.seat, conventions)[-1]
            states.append(now.after(best_move(reader)))
    return states
