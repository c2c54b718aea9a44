"""The same grades everywhere, and the columns that hold them."""

import json
from dataclasses import replace

import polars as pl
import pytest

from analyzer import api
from analyzer.findings.misplays import MISPLAY
from analyzer.findings.model import Finding
from analyzer.findings.signals import MISSED_FINESSE
from analyzer.output.as_data import review_data
from analyzer.pipeline.stored_game import open_game
from analyzer.store import edits
from analyzer.store.database import Database
from analyzer.store.rows import _shares
from tests.analyzer.pipeline.short_games import (
    AT_A_TABLE,
    MISLED,
    SHORT,
    STRUCK_OUT,
    UNKNOWN_RULES,
    id_of,
)
from tests.helpers import contents, invoke, rows, sample_id, sample_log

GRADE = "expected, loss, cost, mark, better_action, better_slot, better_clue, better_receiver"
FINDING = ["turn", "kind", "player", "reason", "fault", "points_lost", "cost"]
CHARGED = "SELECT points_charged FROM seats ORDER BY seat"


def assert_stored_as_reviewed(db, review):
    data = review.to_dict()
    mine = f"WHERE game_id = '{data['id']}'"
    stored = open_game(Database(db), data["id"]).analysis  # a page shows hindsight too
    opened = review_data(replace(stored, options=stored.options._replace(hindsight=False)), ())
    for field in ("findings", "turns", "accuracy", "account"):
        assert opened[field] == data[field]
    assert api.sql(f"FROM turns {mine} ORDER BY turn", db=db).equals(review.moves())
    assert rows(f"SELECT {', '.join(FINDING)} FROM findings {mine}", db) == [
        tuple(finding[name] for name in FINDING) for finding in data["findings"]
    ]


@pytest.mark.parametrize("log", [*SHORT, AT_A_TABLE, UNKNOWN_RULES], ids=id_of)
def test_the_api_the_command_and_the_database_give_the_same_review(db, log):
    review = api.review(log)
    printed = invoke("review", "-", "--json", input=api.convert(log, "native").text).stdout
    assert json.loads(printed) == review.to_dict()
    api.load(log, db=db)
    assert_stored_as_reviewed(db, review)


@pytest.mark.slow
def test_a_whole_game_is_stored_as_it_is_reviewed(graded, db):
    assert_stored_as_reviewed(db, api.review(sample_log("strikeout")))


def test_the_columns_say_what_the_grades_say(graded, db):
    game_id = sample_id("missed-save")
    analysis = open_game(graded, game_id).analysis
    data, mine = review_data(analysis, ()), f"WHERE game_id = '{game_id}'"
    stored = api.sql(f"FROM turns {mine} ORDER BY turn", db=db)
    assert stored.schema == api.Review(analysis).moves().schema
    for row, said, turn in zip(stored.to_dicts(), data["turns"], analysis.game.turns, strict=True):
        grade, better = said["grade"], said["grade"]["better"] or {}
        newest_first = turn.before.hands[turn.seat][::-1]
        assert all(row[name] == grade[name] for name in ("expected", "loss", "cost", "mark"))
        assert row["meaning"] == (said["meaning"] and said["meaning"]["kind"])
        assert (row["slot"] and newest_first[row["slot"] - 1]) == turn.card
        assert row["better_action"] == better.get("action")
        assert (row["better_slot"] and newest_first[row["better_slot"] - 1]) == better.get("index")
        assert row["better_receiver"] == better.get("to")
        assert row["better_clue"] == (str(better["clue"]) if "clue" in better else None)
    assert stored["better_slot"].count() and stored["better_clue"].count()
    charged = stored.group_by("seat").agg(pl.sum("cost")).sort("seat")["cost"]
    assert rows(f"SELECT accuracy, points_charged FROM seats {mine} ORDER BY seat", db) == list(
        zip(data["accuracy"], charged, strict=True)
    )
    assert charged.sum() > 0


@pytest.mark.parametrize("without", ["grades", "hindsight"])
def test_before_grading_the_columns_are_null(db, without):
    api.load(STRUCK_OUT, db=db, **{without: False})
    assert rows(f"SELECT DISTINCT {GRADE} FROM turns", db) == [(None,) * 8]
    assert rows("SELECT slot FROM turns ORDER BY turn", db) == [(5,), (5,), (5,)]
    assert rows("SELECT graded FROM games", db) == [(False,)]
    edits.set_dismissed(Database(db), id_of(STRUCK_OUT), 3, "misplay", True)
    assert rows("SELECT DISTINCT accuracy, points_charged FROM seats", db) == [(None, None)]
    assert rows("SELECT DISTINCT puzzle FROM faults", db) == [(None,)]


def test_moves_without_grades_are_the_rows_of_a_load_without_grades(db):
    api.load(MISLED, db=db, grades=False)
    assert rows("FROM turns", db) == api.review(MISLED, grades=False, hindsight=True).moves().rows()


def test_the_points_charged_follow_dismissals_and_the_grades_stay(db):
    api.load(STRUCK_OUT, db=db)
    before, (first, second, last) = contents(db), api.review(STRUCK_OUT).moves()["cost"]
    assert last > 0 and rows(CHARGED, db) == [(first + last,), (second,)]
    edits.set_dismissed(Database(db), id_of(STRUCK_OUT), 3, "misplay", True)
    assert rows(CHARGED, db) == [(first,), (second,)]
    assert contents(db)["turns"] == before["turns"]
    edits.set_dismissed(Database(db), id_of(STRUCK_OUT), 3, "misplay", False)
    assert contents(db) == before


def test_a_dismissal_from_before_the_grades_still_counts_after_them(db):
    api.load(STRUCK_OUT, db=db, hindsight=False)
    edits.set_dismissed(Database(db), id_of(STRUCK_OUT), 3, "misplay", True)
    api.load(STRUCK_OUT, db=db)
    first, second, _ = api.review(STRUCK_OUT).moves()["cost"]
    assert rows("SELECT turn FROM faults WHERE dismissed", db) == [(3,)]
    assert rows(CHARGED, db) == [(first,), (second,)]


def test_shares_add_up_to_each_findings_cost_and_to_each_players_points(graded, db):
    api.load(*SHORT, db=db)
    assert not rows(
        "SELECT 1 FROM faults GROUP BY game_id, turn, kind, cost HAVING sum(share) <> cost", db
    )
    shares = "SELECT game_id, seat, sum(share) FROM faults GROUP BY ALL HAVING sum(share) > 0"
    charged = "SELECT game_id, seat, points_charged FROM seats WHERE points_charged > 0"
    assert sorted(rows(shares, db)) == sorted(rows(charged, db)) != []


def test_a_move_that_two_findings_blame_is_paid_for_once():
    analysis = api.review(MISLED)._analysis
    moves = [g._replace(cost=c) for g, c in zip(analysis.grades.moves, (1, 2, 0), strict=True)]
    vars(analysis)["grades"] = analysis.grades._replace(moves=tuple(moves))
    vars(analysis)["findings"] = [
        Finding(2, MISSED_FINESSE, 1, 0)._replace(blamed_turns=(1, 2), fault=(0, 1), cost=2),
        Finding(3, MISPLAY, 2, 0)._replace(blamed_turns=(1,), fault=(0,), cost=1),
    ]
    assert _shares(analysis) == [{0: 0, 1: 2}, {0: 1}]


def test_an_export_has_the_grades(graded, db, tmp_path):
    api.export(tmp_path / "out", format="parquet", db=db)
    turns = pl.read_parquet(tmp_path / "out" / "turns.parquet")
    assert (turns.rows(), turns["loss"].null_count()) == (rows("FROM turns", db), 0)
