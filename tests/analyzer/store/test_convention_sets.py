"""Sets of conventions that are saved under a name, and the games that they apply to."""

import pytest

from analyzer import api
from analyzer.conventions.profile import Conventions, Profile
from analyzer.conventions.profile_names import conventions_named
from analyzer.pipeline.stored_game import open_game
from analyzer.store import edits
from analyzer.store.convention_sets import (
    SavedSet,
    delete_set,
    games_by_set,
    save_set,
    saved_sets,
    suggestions,
)
from analyzer.store.database import Database, StoreError
from analyzer.store.tags import set_tags
from schemas import GameLog
from tests.analyzer.conventions.read_stories import FOURS, level
from tests.helpers import BASIC, story_log

BGA = Conventions(profile=Profile.BGA)
CLUB = conventions_named(None, "h-group", 4, ["bluff"], ["five_stall"])
TRIO = ("Ana", "Ben", "Cy")


def game(players, draws="", bob="Y3 G3 B3 W3 R1", moves="c Bob red; p R1"):
    log = story_log(FOURS, bob, "Y4 G4 B4 R2 W4", moves=moves, draws=draws).model_dump()
    names = dict(zip(("Alice", "Bob", "Cathy"), players, strict=True))
    actions = [{**a, "to": names[a["to"]]} if "to" in a else a for a in log["actions"]]
    return GameLog(**log | {"players": players, "actions": actions})


def load(db, *logs, **options):
    return api.load(*logs, db=db, grades=False, **options).game_ids


def read_as(db, game_id):
    """By the table, which the command brings up to date, and by the game's page."""
    (row,) = api.sql(f"SELECT profile, level FROM games WHERE game_id = '{game_id}'", db=db).rows()
    conventions = open_game(Database(db), game_id).analysis.conventions
    assert row == (conventions.profile, conventions.level if row[0] == "h-group" else None)
    return conventions


def test_a_set_for_a_tag_follows_the_tag_and_keeps_its_switches(db):
    (game_id,) = load(db, game(TRIO))
    save_set(Database(db), SavedSet("Club", CLUB, tags=["CLUB night"]))
    assert read_as(db, game_id) == BASIC
    set_tags(Database(db), game_id, ["Club night"])
    assert read_as(db, game_id) == CLUB
    delete_set(Database(db), "Club")
    assert read_as(db, game_id) == BASIC


def test_a_set_for_players_takes_only_games_in_which_nobody_else_played(db):
    ours, mixed = load(db, game(TRIO), game(("Ana", "Ben", "Guest"), "R5"))
    save_set(Database(db), SavedSet("Family", BGA, players=["ana", "Ben", "Cy", "Dee"]))
    assert (read_as(db, ours), read_as(db, mixed)) == (BGA, BASIC)
    edits.merge_player(Database(db), "Guest", "Dee")
    edits.merge_player(Database(db), "Cy", "Cyrus")
    assert (read_as(db, ours), read_as(db, mixed)) == (BGA, BGA)


def test_its_own_conventions_come_first_then_a_tag_then_the_fewest_players(db):
    (game_id,), database = load(db, game(TRIO)), Database(db)
    save_set(database, SavedSet("All", level(2), players=[*TRIO, "Dee"]))
    assert read_as(db, game_id) == level(2)
    save_set(database, SavedSet("Trio", level(3), players=TRIO))
    assert read_as(db, game_id) == level(3)
    save_set(database, SavedSet("Tagged", level(4), tags=["club"]))
    set_tags(database, game_id, ["club"])
    assert read_as(db, game_id) == level(4)
    edits.set_own_conventions(database, game_id, level(5))
    assert read_as(db, game_id) == level(5)
    with database.read() as con:
        assert games_by_set(con) == {}


def test_a_load_leaves_new_games_judged_by_their_sets(db):
    database = Database(db)
    save_set(database, SavedSet("Trio", level(3), players=TRIO))
    save_set(database, SavedSet("Club", BGA, tags=["club"]))
    load(db, game(TRIO))
    load(db, game(("Dee", "Eve", "Flo"), "R5"), tags="club")
    with database.read() as con:
        profiles = con.execute("SELECT profile, level FROM games ORDER BY number").fetchall()
    assert profiles == [("h-group", 3), ("bga", None)]


def test_a_new_analysis_still_goes_by_the_sets(db):
    (game_id,), database = load(db, game(TRIO)), Database(db)
    save_set(database, SavedSet("Trio", level(3), players=TRIO))
    with database.write() as con:
        con.execute("UPDATE meta SET value = '0' WHERE key = 'analysis'")
    assert read_as(db, game_id) == level(3)


@pytest.mark.parametrize(
    ("new", "cause"),
    [
        (SavedSet(" club ", BGA), "a set called Club already"),
        (SavedSet("Other", BGA, tags=["Tuesday"]), "Club is for the tag tuesday already"),
        (SavedSet("Other", BGA, players=["Ben", "Ana"]), "Club is for these players already"),
        (SavedSet("Other", BGA, players=["Ben"]), "at least two players"),
        (SavedSet("", BGA), "needs a name"),
        (SavedSet("a\x1b", BGA), "needs a name"),
    ],
)
def test_a_set_that_would_be_ambiguous_is_refused_and_the_old_one_stays(db, new, cause):
    database, old = Database(db), SavedSet("Club", CLUB, ["tuesday"], ["Ana", "Ben"])
    second = SavedSet("Second", BASIC, [], [])
    save_set(database, old)
    save_set(database, second)
    with pytest.raises(StoreError, match=cause):
        save_set(database, new, replacing="Second")
    with database.read() as con:
        assert saved_sets(con) == [old, second]


def test_a_backup_brings_its_sets_and_overwrites_none(db, tmp_path):
    other = tmp_path / "other.duckdb"
    (game_id,) = load(other, game(TRIO))
    save_set(Database(other), SavedSet("Trio", CLUB, players=TRIO))
    save_set(Database(other), SavedSet("Club", BGA, tags=["club"]))
    api.export(tmp_path / "out", format="backup", db=other)
    save_set(Database(db), SavedSet("Club", BASIC))
    for _ in range(2):
        load(db, tmp_path / "out" / "backup.duckdb")
    with Database(db).read() as con:
        kept = {one.name: one.conventions for one in saved_sets(con)}
    assert kept == {"Club": BASIC, "Club (from a backup)": BGA, "Trio": CLUB}
    assert read_as(db, game_id) == CLUB


def test_a_team_with_several_games_is_offered_the_level_that_fits_them_all(db):
    finesse = game(TRIO, moves="c Cathy red; p R1; p R2")
    bluff = game(("Cy", "Ana", "Ben"), bob="Y3 G3 B3 W3 B1", moves="c Cathy red; p B1; d Y4")
    family = [game(("Dee", "Eve", "Flo"), draws) for draws in ("R5", "Y5", "G5")]
    load(db, finesse, bluff, *family)
    with Database(db).read() as con:
        assert suggestions(con) == [(["Dee", "Eve", "Flo"], 3, BASIC)]
    load(db, game(TRIO, "R5"))
    with Database(db).read() as con:
        assert suggestions(con)[0] == (list(TRIO), 3, level(11))
    save_set(Database(db), SavedSet("Trio", level(11), players=TRIO))
    with Database(db).read() as con:
        assert [team.players for team in suggestions(con)] == [["Dee", "Eve", "Flo"]]
