"""How long a person waits for a coach: from reading the kept game to the data for the page."""

import statistics
import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random

from analyzer.conventions.profile import Conventions, Profile
from analyzer.pipeline.practice_games import keep, open_practice, start_practice
from analyzer.practice.game import PracticeGame
from analyzer.practice.seating import fresh_deal
from analyzer.rules.moves import PlayMove
from analyzer.rules.variant_names import find_variant
from analyzer.store.database import Database
from benchmarks.measure import heading, row
from dashboard.board.play_data import play_data


def report() -> None:
    heading(
        "A coach's answer, over one game (target: 1 s)",
        *("Profile", "Players", "Median", "Slowest", "Slowest hint or warning"),
    )
    with tempfile.TemporaryDirectory() as folder:
        database = Database(Path(folder) / "playing.duckdb")
        for profile in (Profile.BASIC, Profile.H_GROUP):
            for seats in (2, 5):
                waits, help_waits = _waits(database, profile, seats)
                figures = (statistics.median(waits), max(waits), max(help_waits))
                row(profile, seats, *(f"{1000 * seconds:.0f} ms" for seconds in figures))


def _waits(database: Database, profile: Profile, seats: int) -> tuple[list[float], list[float]]:
    """A coach moves for the person too, who asks for a hint and considers playing slot 1."""
    game = fresh_deal("Sam", seats, find_variant("Standard"), Random(seats), seats - 1)
    practice, waits = PracticeGame(game, Conventions(profile=profile), is_teaching=True), []
    playing_id, help_waits = start_practice(database, practice), []
    while not practice.is_over:
        if practice.is_own_turn:
            newest = PlayMove(practice.game.last.hands[practice.seat][-1])
            for ask in (PracticeGame.hint, partial(PracticeGame.doubt, move=newest)):
                start = time.perf_counter()
                ask(open_practice(database, playing_id).practice)
                help_waits.append(time.perf_counter() - start)
        start = time.perf_counter()
        kept = open_practice(database, playing_id)
        practice = keep(database, kept, kept.practice.after_coach()).practice
        play_data(practice)
        waits.append(time.perf_counter() - start)
    return waits, help_waits
