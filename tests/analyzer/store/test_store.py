import datetime

import pytest

from analyzer import api
from analyzer.pipeline.stored_game import open_game
from analyzer.store import edits
from analyzer.store.database import Database, StoreError
from benchmarks.generator import game_log
from schemas import GameLog
from tests.analyzer.store.entries import SAVE, enter_everything
from tests.helpers import (
    AUTO,
    NEWEST_CHOP,
    SAMPLES,
    contents,
    invoke,
    rows,
    sample,
    sample_log,
    story_log,
)


def test_the_rows_say_what_the_review_says(samples, db):
    for log in api.read(*SAMPLES):
        review = api.review(log, hindsight=True, grades=False).to_dict()
        mine = f"WHERE game_id = '{review['id']}'"
        facts = rows(f"SELECT players, score, outcome, rating, mistakes FROM games {mine}", db)
        mistakes = sum(bool(finding["fault"]) for finding in review["findings"])
        assert facts == [
            (review["players"], review["score"], review["outcome"], review["rating"], mistakes)
        ]
        names = [
            "action",
            "card",
            "clue",
            "score",
            "clue_tokens",
            "strikes",
            "deck_size",
            "max_score",
            "pace",
            "critical",
        ]
        assert rows(f"SELECT {', '.join(names)} FROM turns {mine} ORDER BY turn", db) == [
            tuple(turn[name] for name in names) for turn in review["turns"]
        ]
        assert [
            best for (best,) in rows(f"SELECT best FROM turns {mine} ORDER BY turn", db)
        ] == review["hindsight"]["best"][1:]
        names = ["turn", "kind", "player", "card", "reason", "fault", "points_lost", "cost"]
        assert rows(f"SELECT {', '.join(names)} FROM findings {mine}", db) == [
            tuple(finding[name] for name in names) for finding in review["findings"]
        ]


def test_loading_twice_adds_nothing_even_in_another_format(samples, db, tmp_path):
    before = contents(db)
    (tmp_path / "again.json").write_text(api.convert(sample_log("missed-save"), "hanab-live").text)
    report = api.load(*SAMPLES, tmp_path / "again.json", db=db, grades=False)
    assert (report.added, report.already_there, report.refused) == (0, len(SAMPLES) + 1, 0)
    assert contents(db) == before


def test_a_game_with_no_moves_and_a_game_given_twice(db):
    log = GameLog(players=("Alice", "Bob"), actions=())
    assert api.load(log, log, db=db).added == 1
    assert rows("SELECT turn_count, played_on, dated FROM games", db) == [
        (0, datetime.date.today(), False)
    ]


@pytest.mark.slow
def test_games_added_one_at_a_time_do_not_bloat_the_file(db):
    for seed in range(30):
        api.load(game_log(seed), db=db, hindsight=False)
    assert db.stat().st_size < 25 * 2**20


def test_a_load_with_hindsight_finishes_games_that_had_only_the_quick_pass(samples, db, tmp_path):
    other = tmp_path / "other.duckdb"
    api.load(*SAMPLES, db=other, hindsight=False)
    assert rows("SELECT DISTINCT depth, best_score FROM games", other) == [("quick", None)]
    assert api.load(*SAMPLES, db=other, grades=False).already_there == len(SAMPLES)
    assert contents(other) == contents(db)


def test_a_dismissed_finding_leaves_the_counts_and_comes_back(samples, db):
    before = contents(db)
    edits.set_dismissed(samples, SAVE, 22, "blind_critical_discard", True)
    assert rows(f"SELECT mistakes FROM games WHERE game_id = '{SAVE}'", db) == [(0,)]
    assert rows(f"SELECT max(mistakes) FROM seats WHERE game_id = '{SAVE}'", db) == [(0,)]
    assert open_game(samples, SAVE).analysis.counted() == []
    edits.set_dismissed(samples, SAVE, 22, "blind_critical_discard", False)
    assert contents(db) == before


def test_a_shared_fault_is_one_mistake_for_the_team_and_one_for_each_player(db):
    hands = ("R1 R2 R3 R4 G1", "G2 G3 G4 W3 W4", "B5 Y2 Y3 Y4 W2")
    api.load(story_log(*hands, moves="c Cathy yellow; c Cathy yellow; p Y3"), db=db, grades=False)
    assert rows("SELECT misplay FROM games", db) == [(1,)]
    assert rows("SELECT misplay FROM seats ORDER BY seat", db) == [(1,), (1,), (0,)]


def test_the_misplays_of_a_strikeout_share_its_cost_evenly(db):
    api.load(
        story_log("R2 R3 R4 G2 G3", "B2 Y2 Y3 Y4 W2", moves="p R2; p B2; p R3"),
        db=db,
        hindsight=False,
    )
    assert rows("SELECT cost, share FROM faults ORDER BY turn", db) == [
        (0, 25 / 3),
        (0, 25 / 3),
        (25, 25 / 3),
    ]


def test_merges_reach_later_games_can_be_undone_and_never_join_two_at_one_table(samples, db):
    before = contents(db)
    with pytest.raises(StoreError, match="played in the same game"):
        edits.merge_player(samples, "Alice", "Bob")
    with pytest.raises(StoreError, match="same name"):
        edits.set_details(samples, SAVE, ["Bob", "Bob", "Cathy"], datetime.date.today())
    edits.merge_player(samples, "Alice", "Ali")
    edits.merge_player(samples, "Ali", "Al")
    (later,) = api.load(game_log(1), db=db, grades=False).game_ids
    assert rows("SELECT DISTINCT player FROM seats WHERE logged_name = 'Alice'", db) == [("Al",)]
    assert rows(f"SELECT players[1] FROM games WHERE game_id = '{later}'", db) == [("Al",)]
    api.remove(later, db=db)
    edits.unmerge_player(samples, "Alice")
    assert contents(db) == before


def test_names_merged_into_a_name_go_with_it_when_it_is_separated(db):
    api.load(*(GameLog(players=(name, "Bob"), actions=()) for name in ("Tom", "Thomas")), db=db)
    database, shown = Database(db), "SELECT players[1] FROM games ORDER BY number"
    edits.merge_player(database, "Tom", "Thomas")
    edits.merge_player(database, "Thomas", "Tommy")
    assert rows(shown, db) == [("Tommy",), ("Tommy",)]
    with pytest.raises(StoreError, match="two different names"):
        edits.merge_player(database, "Tommy", "Tom")
    edits.unmerge_player(database, "Thomas")
    assert rows(shown, db) == [("Thomas",), ("Thomas",)]


def test_merged_names_that_meet_in_a_later_game_stay_two_players_there(db):
    edits.merge_player(Database(db), "Annie", "Ann")
    both = GameLog(players=("Ann", "Annie"), options={"starting_player": "Annie"}, actions=())
    game_id, _ = api.load(both, GameLog(players=("Annie", "Bob"), actions=()), db=db).game_ids
    assert rows("SELECT players FROM games ORDER BY number", db) == [
        (["Ann", "Annie"],),
        (["Ann", "Bob"],),
    ]
    assert open_game(Database(db), game_id).analysis.game.setup.players == ("Ann", "Annie")


def test_after_a_change_of_setting_the_old_rows_stay_until_a_command_needs_new_ones(samples, db):
    before, reason = (
        contents(db),
        f"SELECT reason FROM faults WHERE game_id = '{SAVE}' AND turn = 22",
    )
    edits.set_conventions(samples, NEWEST_CHOP)
    assert contents(db) == before
    edits.set_note(samples, SAVE, 1, "notes can be saved meanwhile")
    assert open_game(samples, SAVE).analysis.counted()[0].reason.name == "off_chop"
    assert api.sql(reason, db=db).rows() == [("off_chop",)]
    edits.set_conventions(samples, AUTO)
    api.load(db=db)
    assert contents(db) == before


def test_remove_deletes_a_game_and_all_that_derives_from_it(samples, db):
    enter_everything(samples)
    assert "nothing was removed" in invoke("remove", SAVE, "nonsense", "--db", db).stderr
    assert invoke("remove", SAVE, "--db", db).exit_code == 0
    tables = rows(
        "SELECT table_name FROM information_schema.columns WHERE column_name = 'game_id'", db
    )
    assert {
        rows(f"SELECT count(*) FROM {table} WHERE game_id = '{SAVE}'", db)[0] for (table,) in tables
    } == {(0,)}
    assert rows("SELECT count(*) FROM games", db) == [(len(SAMPLES) - 1,)]
    assert api.load(sample("missed-save"), db=db, grades=False).added == 1
