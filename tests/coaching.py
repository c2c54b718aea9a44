"""The coaches' work, stored by a test."""

from analyzer.grading.grades import grades_json
from analyzer.grading.playing_out import PlayedOut
from analyzer.pipeline.stored_game import moves_json, open_game
from analyzer.practice.simulation import coaches_play
from analyzer.store.coaches_games import CoachesGame, keep_coaches_game


def plant_play_out(database, game_id, turn):
    """A made-up one, which bears out the grade. A real one takes seconds."""
    grades = open_game(database, game_id).analysis.grades
    moves, grade = list(grades.moves), grades.of(turn)
    moves[turn - 1] = grade._replace(played_out=PlayedOut(grade.better, grade.loss, 0.1, 48))
    kept = grades_json(grades._replace(moves=tuple(moves)))
    with database.write() as con:
        con.execute("UPDATE analyses SET grades = ? WHERE game_id = ?", [kept, game_id])


def let_coaches_play(database, game_id):
    stored = open_game(database, game_id)
    game = coaches_play(stored.analysis.game, stored.analysis.conventions)
    keep_coaches_game(
        database, game_id, stored.inputs.raw, stored.inputs.asked, CoachesGame(moves_json(game))
    )
    return game
