import pytest

from analyzer.conventions.profile import Conventions, Profile
from analyzer.pipeline import practice_games
from analyzer.pipeline.stored_game import open_game
from analyzer.practice.first_game import Topic
from analyzer.rules.moves import PlayMove
from analyzer.store.database import Database
from schemas import IllegalMoveError
from tests.helpers import rows, story
from tests.practice_games import seated

HANDS = ("R1 Y2 G3 B4 W5", "Y1 R2 B3 W4 G5")
FITS, MISSES = PlayMove(0), PlayMove(4)


def started(db, **details):
    database, practice = Database(db), seated(story(*HANDS, fuses=1), **details)
    return database, practice_games.open_practice(
        database, practice_games.start_practice(database, practice)
    )


def test_of_two_moves_from_one_position_only_the_first_counts(db):
    database, kept = started(db, topics=[Topic.CHOP])
    practice_games.keep(database, kept, kept.practice.after(FITS))
    second = practice_games.keep(database, kept, kept.practice.after(MISSES))
    assert (second.practice.game.moves, second.practice.topics) == ([FITS], (Topic.CHOP,))
    assert practice_games.finish(database, second).row.game_id is None


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalMoveError, match="in Coach Bob's hand"):
        seated(story(*HANDS)).after(PlayMove(7))


def test_the_finished_game_is_stored_once_under_the_profile_that_it_was_played_by(db):
    level_2 = Conventions(profile=Profile.H_GROUP, level=2)
    database, kept = started(db, conventions=level_2)
    over = practice_games.keep(database, kept, kept.practice.after(MISSES))
    done = practice_games.finish(database, over)
    assert practice_games.finish(database, over).row == done.row
    assert rows("SELECT game_id FROM games", db) == [(done.row.game_id,)]
    stored = open_game(database, done.row.game_id)
    assert stored.own_conventions == level_2
    assert stored.analysis.game.log.coached.players == ("Coach Bob",)
    assert practice_games.unfinished_practice(database) == []
