"""What users entered in another database, added to this one. Nothing here is overwritten."""

from analyzer.store import tables
from analyzer.store.attribution import apply_edits
from analyzer.store.convention_sets import restore_sets, saved_sets
from analyzer.store.database import Connection, Database, query, register
from analyzer.store.people import Merges, merge
from analyzer.store.settings import has_chosen_conventions, read_conventions, write_conventions
from analyzer.store.tags import unify_tags

# By table, the columns that say what an entry is about.
_KEYS = {
    tables.NOTES: "game_id, turn",
    tables.DISMISSALS: "game_id, turn, kind",
    tables.RENAMES: "game_id",  # a game's names are taken together, so that no two seats share one
    tables.DATES: "game_id",
    tables.PRACTICE: "game_id, turn",
    tables.EXERCISES: "player, exercise",
    tables.OWN_CONVENTIONS: "game_id",
    tables.RECORDINGS: "recording_id",
    tables.PLAYING: "playing_id",
    tables.TAGS: "game_id, tag",
}
_OF_A_STORED_GAME = "game_id IS NULL OR game_id IN (SELECT game_id FROM logs)"


def restore_settings(database: Database, backup: Database) -> None:
    with backup.read() as con:
        theirs = read_conventions(con) if has_chosen_conventions(con) else None
    with database.write() as con:
        if theirs is not None and not has_chosen_conventions(con):
            write_conventions(con, theirs)


def restore_entries(database: Database, backup: Database) -> None:
    with backup.read() as con:
        entries = {table: query(con, f"FROM {table.name}") for table in _KEYS}
        merges = con.execute("SELECT name, merged_into FROM merges ORDER BY rowid").fetchall()
        sets = saved_sets(con)
    with database.write() as con:
        for table, rows in entries.items():
            register(con, "theirs", rows)
            con.execute("CREATE OR REPLACE TEMP TABLE restored AS FROM theirs")
            if table is tables.NOTES:
                _join_notes(con)
            con.execute(f"""
                INSERT INTO {table.name} BY NAME
                FROM restored ANTI JOIN {table.name} USING ({_KEYS[table]})
                WHERE {_OF_A_STORED_GAME if "game_id" in table.columns else "true"}
            """)
        ours = Merges(con)
        for name, into in merges:
            if ours.add(name, into):
                merge(con, name, into)
        unify_tags(con)
        apply_edits(con, "true", fresh=True)
        restore_sets(con, sets)


def _join_notes(con: Connection) -> None:
    """Where both have a note on one turn, both are kept."""
    con.execute("""
        UPDATE notes SET text = notes.text || chr(10) || restored.text FROM restored
        WHERE notes.game_id = restored.game_id AND notes.turn = restored.turn
            AND NOT contains(notes.text, restored.text)
    """)
