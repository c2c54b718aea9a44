"""What the first release stored, through the migration to schema 3."""

import gzip
import json

import duckdb
import pytest

from analyzer import api
from analyzer.formats.native import write_native
from analyzer.formats.parse import Format, RawGame, replay_raw
from analyzer.pipeline.recordings import open_recording
from analyzer.store import first_release, tables
from analyzer.store.database import Database
from analyzer.store.logs import each_log, fingerprint
from schemas import Clue, Coached, GameLog, LogError, Play
from tests.helpers import ROOT, export_of, read_bytes, rows, story_log

LINE = json.dumps(
    export_of(story_log("R2 R3 R4 R5 G1", "B5 Y2 Y3 Y4 W2", moves="p R2; p Y2; p R3"))
)
SPIEL = "[Game]\nhanabi(players=2)\n[State]\n0 1 2 3 4 5 6 7 8 9 5 10"
# Each with the id that the first release gave it.
STORED = [
    ("text", "players: Alice, Bob # me\nA c B red 1\nB p 1 R1", "4d6bf9f3f2f30bec"),
    ("text", "players: Alice, Bob and Cathy\nA c B red 1\nB p 1 R1", "7b6982a062c3cb31"),
    ("text", "players: Alice and Bob\nAlice p 1 R1", "f32deeaccd60c047"),
    ("text", "players: Alice, Bob, and Cathy.\nAlice p 1 R1", "1baaf0bd98ed0320"),
    ("text", 'players: "Al", "Bo" // us\np 1 R1', "cc98d0a2494ff0d2"),
    ("text", "players: Al /* me */, Bo\np 1 R1", "78b189e8252e788f"),
    ("text", "players: D'Arcy, D’Arcy\np 1 R1\nD’Arcy c D'Arcy 2 1", "bb65ef19e653808f"),
    ("text", "players: A, B\nA plays 1 red slot 2", "7cedb5b680a99b83"),
    (
        "text",
        "variant: plaid\nvariant: Multicolor\nplayers: A, B\nplayers: C, D\np 1 M1",
        "15de464aabd0e78d",
    ),
    ("json", LINE.replace('"rank": 5}', '"rank": 4, "rank": 5}', 1), "c5d93c71eb084d20"),
    ("json", LINE.replace('"target": 0,', '"target": 0, "target": 2,'), "91bbc606a8b8970e"),
]

SAME_TODAY = [
    ("json", LINE),
    ("openspiel", "# saved\n" + SPIEL.replace("[Game]", "[Game] # ours")),
    (
        "text",
        "title: Friday\ndate: 2026-01-02\nplayers: C, D, Mary Ann\nfirst: d\n"
        "rules: discard at max clues\n# a comment\n1. d 5 G3 # oops\n"
        "mary ann: clues C 1s, slots 1 and 2\n"
        "arrange c 2 1 3 4 5\nc p red 1 slot 1\nc c r 3\nstop\nhand m ? ? ? ? B2",
    ),
]


def old_database(path, version, logs=(), flagged=True):
    """A released fixture, with more logs. Their ids are "0", "1" and so on."""
    fixture = ROOT / "tests" / "fixtures" / f"v{version}" / "games.duckdb.gz"
    path.write_bytes(gzip.decompress(fixture.read_bytes()))
    flag = f", {flagged} AS as_first_release" if version == 2 else ""
    with duckdb.connect(path) as con:
        for n, (format_, text, *_) in enumerate(logs):
            con.execute(
                f"""INSERT INTO logs BY NAME SELECT ? AS game_id, 'old' AS source, ? AS format,
                ? AS original, '' AS link_variant, '' AS house_rules, current_date AS loaded_on,
                ? AS number {flag}""",
                [str(n), format_, text, 10 + n],
            )
    return path


def added_logs(db):
    return [log.raw for log in each_log(Database(db)) if log.raw.where == "old"]


@pytest.mark.parametrize("version", [1, 2])
def test_only_misread_logs_become_native_and_they_keep_their_ids_and_text(db, version, monkeypatch):
    monkeypatch.setattr(first_release, "GAMES_AT_ONCE", 4)
    kept = [*SAME_TODAY, ("text", "p 1 R1"), ("json", '{"players": [')]
    logs = added_logs(old_database(db, version, [*STORED, *kept]))
    assert [(raw.format, raw.text) for raw in logs[len(STORED) :]] == kept
    for raw, (_, text, game_id) in zip(logs, STORED, strict=False):
        assert (raw.format, replay_raw(raw)[0].game_id()) == ("json", game_id)
        assert "".join(f"  // {line}\n" for line in text.split("\n")) in raw.text
        assert [game.game_id() for game in read_bytes(raw.text)] == [game_id]
    assert rows("SELECT game_id, number FROM logs WHERE source = 'old' ORDER BY number", db) == [
        (str(n), 10 + n) for n in range(len(logs))
    ]


@pytest.mark.parametrize(("_", "text", "game_id"), STORED, ids=range(len(STORED)))
def test_a_new_load_does_not_repeat_a_misreading(_, text, game_id):
    (today,) = read_bytes(text)
    assert isinstance(today, LogError) or today.game_id() != game_id


def test_a_converted_log_says_all_that_it_did(db):
    _, text = SAME_TODAY[-1]
    (raw,) = added_logs(old_database(db, 1, [("text", text.replace("Friday", "Friday # fun"))]))
    today = replay_raw(RawGame("game", Format.TEXT, text))[0].log
    assert replay_raw(raw)[0].log == today.model_copy(update={"title": "Friday # fun"})


def test_openspiel_parameters_in_a_comment_still_count(db):
    (raw,) = added_logs(
        old_database(db, 1, [("openspiel", SPIEL.replace("\nhanabi", " // hanabi"))])
    )
    assert replay_raw(raw)[0].log == replay_raw(RawGame("game", Format.OPENSPIEL, SPIEL))[0].log


def test_a_log_of_the_second_release_is_left_alone(db):
    (raw,) = added_logs(old_database(db, 2, STORED[:1], flagged=False))
    assert replay_raw(raw)[0].log.players == ("Alice", "Bob")


def test_an_old_database_loaded_as_a_backup_is_converted_and_not_changed(db, tmp_path):
    backup = old_database(tmp_path / "old.duckdb", 2, STORED[:1])
    before = backup.read_bytes()
    api.load(backup, db=db, grades=False)
    assert rows("SELECT players FROM games WHERE game_id = '0'", db) == [(["Alice", "Bob # me"],)]
    assert backup.read_bytes() == before


@pytest.mark.parametrize("version", [1, 2])
def test_migrated_tables_have_the_columns_of_fresh_ones(db, tmp_path, version):
    def columns(database):
        with database.read() as con:
            return {t.name: con.execute(f"DESCRIBE {t.name}").fetchall() for t in tables.KEPT}

    assert columns(Database(old_database(db, version))) == columns(Database(tmp_path / "new.db"))


def test_a_conversion_that_fails_midway_changes_nothing(db, monkeypatch):
    def fail(_):
        raise RuntimeError("midway")

    before = old_database(db, 1, STORED[:1]).read_bytes()
    monkeypatch.setattr(first_release, "_spell_out_drafts", fail)
    with pytest.raises(RuntimeError, match="midway"):
        Database(db)
    assert db.with_name(f"{db.name}.v1.backup").read_bytes() == before
    with duckdb.connect(db) as con:
        assert con.sql("SELECT original FROM logs WHERE number = 10").fetchall() == [STORED[0][1:2]]
    monkeypatch.undo()
    assert replay_raw(*added_logs(db))[0].game_id() == STORED[0][2]


def test_a_recording_of_the_first_release_gets_its_players(db):
    moves = (
        Clue(player="Ann", clue="red", to="Bo", slots=(1,)),
        Play(player="Bo", play="R1", slot=1),
    )
    log = GameLog(players=("Ann", "Bo"), actions=[a.model_dump(exclude={"player"}) for a in moves])
    with duckdb.connect(old_database(db, 1)) as con:
        con.execute(
            "INSERT INTO recordings VALUES ('r', ?, '2026-01-02', NULL)", [write_native(log)]
        )
    assert open_recording(Database(db), "r").log.actions == moves
    ((text,),) = rows("SELECT log FROM recordings WHERE recording_id = 'r'", db)
    assert GameLog.model_validate_json(text).actions == moves


def test_a_log_that_the_second_release_took_for_a_stored_one_is_read_again(db, tmp_path):
    log = story_log("R2 R3 R4 R5 G1", "B5 Y2 Y3 Y4 W2", moves="p R2; p Y2; p R3")
    coached = write_native(log.model_copy(update={"coached": Coached(players=log.players[:1])}))
    (path := tmp_path / "coached.json").write_text(coached)
    with duckdb.connect(old_database(db, 2, [("json", write_native(log))], flagged=False)) as con:
        seen = fingerprint(RawGame("game", Format.JSON, coached))
        con.execute("INSERT INTO fingerprints VALUES (?, '0')", [seen])
    assert api.load(path, db=db, grades=False).differing == 1
