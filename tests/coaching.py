"""The coaches' work, stored by a test. Verdicts are made up, so a better coach breaks no test."""

from analyzer.coach.verdict import PlayedOut, Verdict
from analyzer.findings.advice import sound_alternatives
from analyzer.practice.simulation import coaches_play
from analyzer.rules.legality import legal_moves
from analyzer.store.basis import moves_json
from analyzer.store.coached import (
    CoachesGame,
    PlayOutRow,
    keep_coaches_game,
    keep_play_out,
    result_json,
)
from analyzer.store.games import open_game


def made_up(stored, turn, verdict=Verdict.AVOIDABLE, puzzle=False):
    made = stored.analysis.game.turn(turn)
    others = [other.move for other in sound_alternatives(stored.analysis, turn)]
    better = next(move for move in (*others, *legal_moves(made.before)) if move != made.move)
    result = PlayedOut(turn, verdict, better, 0.9, 0.1, 48)
    return result, PlayOutRow(turn, made.seat, result_json(result), puzzle)


def plant(database, name, turn, **details):
    stored = open_game(database, name)
    result, row = made_up(stored, turn, **details)
    keep_play_out(database, stored.game_id, stored.basis, row)
    return result


def let_coaches_play(database, game_id):
    stored = open_game(database, game_id)
    game = coaches_play(stored.analysis.game, stored.analysis.conventions)
    keep_coaches_game(database, game_id, stored.basis, CoachesGame(moves_json(game)))
    return game
