"""How long a person waits for a coach: from reading the kept game to the data for the page."""

import statistics
import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random

from analyzer.conventions.profile import Conventions, Profile
from analyzer.pipeline.playing import keep, open_sitting, start_sitting
from analyzer.practice.seating import fresh_deal
from analyzer.practice.sitting import Sitting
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
    game = fresh_deal("Sam", seats, find_variant("Standard"), Random(seats))
    sitting, waits = Sitting(game, Conventions(profile=profile), is_teaching=True), []
    playing_id, help_waits = start_sitting(database, sitting), []
    while not sitting.is_over:
        if sitting.is_own_turn:
            newest = PlayMove(sitting.game.last.hands[sitting.seat][-1])
            for ask in (Sitting.hint, partial(Sitting.doubt, move=newest)):
                start = time.perf_counter()
                ask(open_sitting(database, playing_id).sitting)
                help_waits.append(time.perf_counter() - start)
        start = time.perf_counter()
        kept = open_sitting(database, playing_id)
        sitting = keep(database, kept, kept.sitting.after_coach()).sitting
        play_data(sitting)
        waits.append(time.perf_counter() - start)
    return waits, help_waits
