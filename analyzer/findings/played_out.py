"""Playing out the moves of a reviewed game."""

from analyzer.coach import playing_out
from analyzer.coach.verdict import Hindrance, PlayedOut
from analyzer.conventions.game_reading import follow_from_seat
from analyzer.findings.adviser import unknown_in_sight
from analyzer.findings.analysis import Analysis


def costly_turns(analysis: Analysis) -> list[int]:
    """Each move that cost points, after the last move blamed for it, costliest first."""
    costly = sorted((f for f in analysis.findings if f.cost), key=lambda f: -f.cost)
    return list(dict.fromkeys(n for f in costly for n in (f.deciding_turn, f.turn)))


def play_out(analysis: Analysis, number: int) -> PlayedOut:
    """It takes seconds. The answer is the same on every run."""
    turn, game = analysis.game.turn(number), analysis.game
    if unknown_in_sight(turn.before):
        return PlayedOut(number, None, hindrance=Hindrance.UNKNOWN_CARDS)
    reader = follow_from_seat(game, turn.seat, analysis.conventions)[number - 1]
    # A play that fitted, though nothing had asked for it, may have answered an unknown signal.
    if analysis.h_group and turn.stacked and not reader.scene.is_due(turn.seat, turn.card or 0):
        return PlayedOut(number, None, hindrance=Hindrance.UNREADABLE)
    return playing_out.play_out(reader, turn.move)
