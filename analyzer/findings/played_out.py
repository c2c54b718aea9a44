"""Playing out the moves of a reviewed game."""

from collections.abc import Iterator

from analyzer.coach import playing_out
from analyzer.coach.verdict import Hindrance, PlayedOut
from analyzer.conventions.game_reading import follow_from_seat
from analyzer.conventions.reader import SeatReader
from analyzer.findings.analysis import Analysis
from analyzer.rules.turn import Turn


def costly_turns(analysis: Analysis) -> list[int]:
    """Each move that cost points, after the last move blamed for it, costliest first."""
    costly = sorted((f for f in analysis.findings if f.cost), key=lambda f: -f.cost)
    return list(dict.fromkeys(n for f in costly for n in (f.deciding_turn, f.turn)))


def play_out(analysis: Analysis, number: int) -> PlayedOut:
    """It takes seconds. The answer is the same on every run."""
    turn, game = analysis.game.turn(number), analysis.game
    # A play that fitted, though nothing had asked for it, may have answered an unknown signal.
    if analysis.h_group and turn.stacked:
        belief = analysis.h_group.belief(turn, turn.card or 0)
        if belief is None or not belief.is_due:
            return PlayedOut(number, None, hindrance=Hindrance.UNREADABLE)
    if not game.unknown_in_hands or not analysis.is_judged:
        reader = follow_from_seat(game, turn.seat, analysis.conventions)[number - 1]
        return playing_out.play_out(reader, turn.move)
    candidates = analysis.adviser.opinion(number).candidates
    return playing_out.play_out_among(_possible_readers(analysis, turn), candidates, turn.move)


def _possible_readers(analysis: Analysis, turn: Turn) -> Iterator[SeatReader]:
    """The mover's, with the unknown cards dealt anew each time."""
    game = analysis.game
    unknown, source = game.unknown_cards(), game.chance()
    while True:
        so_far = game.with_deck(unknown.deal(source)).branch(turn.number, [])
        yield follow_from_seat(so_far, turn.seat, analysis.conventions)[-1]
