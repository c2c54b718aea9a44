"""Analysed games to polars frames, and those into the tables."""

import hashlib
from collections.abc import Iterable
from typing import NamedTuple

import polars as pl

from analyzer.formats.raw import RawGame
from analyzer.rules.moves import MoveKind
from analyzer.store import schema
from analyzer.store.database import Connection, register, set_meta, uses_newest_chop
from analyzer.store.jobs import NO_VALUE, TURN_NUMBERS, Job, Row, Rows, Settings
from analyzer.store.overlay import apply_edits

_SMALL, _TEXT = pl.Int16, pl.String
_ACTIONS = {number: kind.value for number, kind in enumerate(MoveKind)}
_COUNTS = dict.fromkeys(schema.COUNTS, _SMALL)
_COLUMNS: dict[str, dict[str, type[pl.DataType]]] = {
    "curves": {"curve": _TEXT},
    "games": {
        "title": _TEXT, "variant": _TEXT, "player_count": _SMALL, "score": _SMALL,
        "top_score": _SMALL, "max_score": _SMALL, "best_score": _SMALL, "outcome": _TEXT,
        "rating": _TEXT, "turn_count": _SMALL, "clue_efficiency": pl.Float64,
        "judged": pl.Boolean, "played_on": pl.Date, "final_round": _SMALL, **_COUNTS,
    },
    "seats": {
        "seat": _SMALL, "player": _TEXT, "plays": _SMALL, "clues": _SMALL, "discards": _SMALL,
        "good_saves": _SMALL, "failed_plays": _SMALL, **_COUNTS,
    },
    "findings": {
        "turn": _SMALL, "kind": _TEXT, "player": _SMALL, "card": _TEXT, "reason": _TEXT,
        "fault": _TEXT, "points_lost": _SMALL, "cost": _SMALL,
    },
    "faults": {
        "turn": _SMALL, "kind": _TEXT, "reason": _TEXT, "seat": _SMALL, "move_turn": _SMALL,
        "cost": _SMALL, "player": _TEXT,
    },
}  # fmt: skip


class Analysed(NamedTuple):
    jobs: list[Job]
    rows: Rows


def fingerprint(raw: RawGame) -> int:
    """Of the text and how it is read, so that a file seen before is skipped unparsed."""
    text = "\0".join((raw.text, raw.variant, *raw.house_rules)).encode(errors="surrogatepass")
    return int.from_bytes(hashlib.sha256(text).digest()[:8], signed=True)


def known_fingerprints(con: Connection, fingerprints: list[int]) -> dict[int, str]:
    register(con, "asked", pl.DataFrame({"fingerprint": fingerprints}, {"fingerprint": pl.Int64}))
    return dict(con.execute("FROM fingerprints SEMI JOIN asked USING (fingerprint)").fetchall())


def store_new(con: Connection, batches: list[Analysed], settings: Settings) -> int:
    """Stores the games that the database does not hold yet, and says how many those were."""
    register(con, "incoming", _logs(batches))
    con.execute("""
        INSERT INTO fingerprints
        SELECT DISTINCT fingerprint, game_id
        FROM incoming ANTI JOIN fingerprints USING (fingerprint);

        CREATE TEMP TABLE chosen AS
        SELECT game_id, item, current_date AS loaded_on,
            (SELECT coalesce(max(number), 0) FROM logs)
                + row_number() OVER (ORDER BY item) AS number
        FROM (
            SELECT game_id, min(item) AS item
            FROM incoming ANTI JOIN logs USING (game_id) GROUP BY 1
        );

        INSERT INTO logs BY NAME
        SELECT chosen.* EXCLUDE (item), source, format, original, link_variant, house_rules
        FROM incoming JOIN chosen USING (item) ORDER BY number;
    """)
    return _store_derived(con, batches, settings)


def store_again(con: Connection, batches: list[Analysed], settings: Settings) -> int:
    """Stores the derived rows of games that have a log and no such rows."""
    ids = (game_id for batch in batches for game_id in batch.rows.game_ids)
    register(con, "incoming", _frame(enumerate(ids), {"game_id": _TEXT}))
    con.execute("""
        CREATE TEMP TABLE chosen AS SELECT game_id, item, loaded_on, number
        FROM incoming JOIN logs USING (game_id) ANTI JOIN games USING (game_id)
    """)
    return _store_derived(con, batches, settings)


def _store_derived(con: Connection, batches: list[Analysed], settings: Settings) -> int:
    chosen = pl.DataFrame(con.sql("FROM chosen")).with_columns(pl.col("item").cast(pl.Int32))
    frames = _frames(batches, chosen)
    if settings.newest_chop != uses_newest_chop(con):
        # The setting changed while these games were analysed, so a rebuild must do them again.
        frames = {"curves": frames["curves"]}
        set_meta(con, "rebuilding", "yes")
    for table, frame in frames.items():
        if frame.height:
            register(con, "batch", frame)
            con.execute(f"INSERT INTO {table} BY NAME FROM batch")
    apply_edits(con, "game_id IN (SELECT game_id FROM chosen)", only_if_edited=True)
    return chosen.height


def _logs(batches: list[Analysed]) -> pl.DataFrame:
    pairs = (
        pair for batch in batches for pair in zip(batch.jobs, batch.rows.game_ids, strict=True)
    )
    rows = [
        (
            item,
            game_id,
            fingerprint(raw),
            raw.where,
            raw.format,
            raw.text,
            raw.variant,
            ",".join(raw.house_rules),
        )
        for item, ((raw, _, _), game_id) in enumerate(pairs)
        if game_id
    ]
    texts = dict.fromkeys(("source", "format", "original", "link_variant", "house_rules"), _TEXT)
    return _frame(rows, {"game_id": _TEXT, "fingerprint": pl.Int64, **texts})


def _frame(rows: Iterable[Row], columns: dict[str, type[pl.DataType]]) -> pl.DataFrame:
    types: dict[str, type[pl.DataType]] = {"item": pl.Int32, **columns}
    values = list(zip(*rows, strict=True)) or [()] * len(types)
    return pl.DataFrame(dict(zip(types, values, strict=True)), schema=types)


def _frames(batches: list[Analysed], chosen: pl.DataFrame) -> dict[str, pl.DataFrame]:
    frames = {}
    for table, columns in _COLUMNS.items():
        parts, offset = [], 0
        for batch in batches:
            parts.append(
                _frame(getattr(batch.rows, table), columns).with_columns(pl.col("item") + offset)
            )
            offset += len(batch.jobs)
        frames[table] = pl.concat(parts)
    frames["turns"] = _turns(batches, frames["games"])
    players = frames["seats"].group_by("item").agg(players=pl.col("player").sort_by("seat"))
    frames["games"] = (
        frames["games"].join(players, on="item", maintain_order="left").drop("final_round")
    )
    additions = {
        "curves": [pl.lit(schema.SOLVER_VERSION).alias("solver")],
        "games": [pl.col("played_on").fill_null(pl.col("loaded_on"))],
        "seats": [pl.col("player").alias("logged_name")],
        "findings": [
            pl.col("fault").str.extract_all(r"\d").cast(pl.List(_SMALL)),
            pl.lit(False).alias("dismissed"),
        ],
        "faults": [pl.lit(False).alias("dismissed")],
    }
    return {
        table: frame.join(chosen, on="item", maintain_order="left")
        .with_columns(additions.get(table, []))
        .drop("item", "loaded_on", *([] if table in ("games", "seats", "faults") else ["number"]))
        for table, frame in frames.items()
    }


def _turns(batches: list[Analysed], games: pl.DataFrame) -> pl.DataFrame:
    packed = b"".join(batch.rows.turn_numbers for batch in batches)
    numbers = {
        name: pl.Series([packed[n :: len(TURN_NUMBERS)]], dtype=pl.Binary)
        .cast(pl.List(pl.UInt8)).explode().drop_nulls().cast(_SMALL)
        for n, name in enumerate(TURN_NUMBERS)
    }  # fmt: skip
    words = pl.Series([word for batch in batches for word in batch.rows.turn_words], dtype=_TEXT)
    numbered = games.filter(pl.col("turn_count") > 0).select(
        "item", "final_round", turn=pl.int_ranges(1, pl.col("turn_count") + 1, dtype=_SMALL)
    )
    is_clue, column = pl.col("kind") == 2, pl.col
    return (
        numbered.explode("turn")
        .with_columns(**numbers, word=words)
        .select(
            "item", "turn", "seat", "score", "strikes", "deck_size", "max_score",
            action=column("kind").replace_strict(_ACTIONS, return_dtype=_TEXT),
            card=pl.when(~is_clue).then("word"),
            clue=pl.when(is_clue).then("word"),
            receiver=pl.when(is_clue).then("target"),
            clue_tokens=column("half_tokens") / 2,
            pace=pl.when(column("deck_size") > 0).then(
                column("score") + column("deck_size") + column("final_round") - column("max_score")
            ),
            critical=pl.when(~is_clue).then(column("critical") == 1),
            best=pl.when(column("best") != NO_VALUE).then("best"),
        )
    )  # fmt: skip
