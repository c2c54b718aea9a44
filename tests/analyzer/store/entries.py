"""One of each thing that a user can enter."""

import datetime

from analyzer.pipeline import recordings
from analyzer.store import edits
from analyzer.store.convention_sets import SavedSet, save_set
from analyzer.store.homework import Attempt, record_exercise
from analyzer.store.tags import set_tags
from schemas import GameLog
from tests.helpers import (
    BASIC,
    H_GROUP,
    rows,
    sample_id,
    solve,
)

SAVE = sample_id("missed-save")
ENTERED = (
    "notes",
    "dismissals",
    "renames",
    "merges",
    "dates",
    "practice",
    "recordings",
    "own_conventions",
    "playing",
    "tags",
    "convention_sets",
    "exercises",
)


def enter_everything(database):
    edits.set_note(database, SAVE, 3, "a note")
    edits.set_dismissed(database, SAVE, 22, "blind_critical_discard", True)
    edits.set_details(database, SAVE, ["Alice", "Robert", "Cathy"], datetime.date(2026, 1, 2))
    edits.merge_player(database, "Cathy", "Catherine")
    solve(database, SAVE, 21)
    missed = Attempt(False, False, datetime.datetime(2026, 1, 2))
    record_exercise(database, "Robert", "0123456789", missed)
    edits.set_own_conventions(database, SAVE, BASIC)
    set_tags(database, SAVE, ["club"])
    save_set(database, SavedSet("Tuesdays", H_GROUP, ["tuesday"], ["Ana", "Ben"]))
    recordings.start_recording(database, GameLog(players=("Alice", "Bob"), actions=()))
    with database.write() as con:
        con.execute("INSERT INTO playing VALUES ('abc', '{}', '2026-01-02 03:04:05', NULL)")


def entered(db):
    return {table: rows(f"FROM {table}", db) for table in ENTERED}
