import datetime

import pytest

from analyzer import api
from analyzer.pipeline import reanalysis
from analyzer.pipeline.jobs import NO_NEW_CURVES
from analyzer.pipeline.stored_game import open_game
from analyzer.pipeline.workers import ThisProcess
from analyzer.store import edits
from analyzer.store.database import Database
from schemas import Ending
from tests.helpers import invoke, rows, sample, sample_log, story_log

WHOLE = sample_log("table")
LOG = WHOLE.model_copy(update={"actions": WHOLE.actions[:30], "final_hands": {}, "title": "Fridy"})


@pytest.mark.parametrize(
    ("change", "said", "column", "value"),
    [
        ({"title": "Friday"}, 'title: "Fridy" → "Friday"', "title", "Friday"),
        ({"date": datetime.date(2026, 5, 6)}, "→ 2026-05-06", "month(played_on)", 5),
        ({"ended": Ending()}, '"not given up" → "given up', "outcome", "abandoned"),
    ],
)
@pytest.mark.slow
def test_a_correction_is_reported_until_it_is_taken(db, change, said, column, value):
    (game_id,) = api.load(LOG, db=db, grades=False).game_ids
    edits.set_note(Database(db), game_id, 2, "kept")
    corrected, stored = LOG.model_copy(update=change), f"SELECT game_id, {column} FROM games"
    for _ in range(2):
        report = api.load(corrected, db=db, grades=False)
        assert (report.added, report.already_there, report.differing) == (0, 1, 1)
        assert said in report.warnings[0]
        assert rows(stored, db) != [(game_id, value)]
    assert api.load(corrected, db=db, replace=True, hindsight=False).replaced == 1
    assert rows(stored, db) == [(game_id, value)]
    assert open_game(Database(db), game_id).notes == {2: "kept"}
    assert api.load(corrected, db=db, grades=False).warnings == []


@pytest.mark.slow
def test_an_analysis_of_the_old_log_does_not_undo_a_correction(db, monkeypatch):
    game_ids = api.load(LOG, db=db, hindsight=False).game_ids

    def correct_meanwhile(frames):
        monkeypatch.undo()
        api.load(LOG.model_copy(update={"title": "Friday"}), db=db, replace=True, hindsight=False)
        return reanalysis.merged(frames)

    monkeypatch.setattr(reanalysis, "merged", correct_meanwhile)
    list(reanalysis.reanalyse(Database(db), game_ids, NO_NEW_CURVES, ThisProcess()))
    assert rows("SELECT title FROM games", db) == [("Friday",)]


@pytest.mark.slow
def test_naming_the_final_hands_makes_no_second_game(db):
    (game_id,) = api.load(
        WHOLE.model_copy(update={"final_hands": {}}), db=db, grades=False
    ).game_ids
    result = invoke("load", sample("table"), "--db", db, "--no-grades")
    assert "cards named" in result.stderr
    assert "see --replace" in result.stdout
    assert (
        "Replaced the log of 1 game"
        in invoke("load", sample("table"), "--db", db, "--replace", "--no-grades").stdout
    )
    assert rows("SELECT game_id, best_score IS NOT NULL FROM games", db) == [(game_id, True)]


def test_a_log_that_only_says_less_is_no_correction(db):
    api.load(WHOLE, db=db, grades=False)
    report = api.load(
        WHOLE.model_copy(update={"final_hands": {}, "title": None}),
        db=db,
        replace=True,
        grades=False,
    )
    assert (report.already_there, report.replaced, report.warnings) == (1, 0, [])


def test_two_deals_that_open_alike_are_two_games(db):
    logs = [
        story_log(hand, "B5 Y2 Y3 Y4 W2", moves="c Bob 4")
        for hand in ("R1 R2 R3 R4 G1", "G1 G2 G3 G4 R1")
    ]
    assert api.load(*logs, db=db).added == 2
