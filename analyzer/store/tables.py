"""Each table, declared once. Kept tables change only by a migration; derived ones are rebuilt."""

from typing import Any, NamedTuple

import polars as pl

from analyzer.findings.causes import CAUSES
from analyzer.findings.families import MISTAKE_KINDS


class ColumnType(NamedTuple):
    sql: str
    polars: Any


TEXT = ColumnType("VARCHAR", pl.String)
LONG_TEXT = ColumnType("VARCHAR USING COMPRESSION zstd", pl.String)
TEXTS = ColumnType("VARCHAR[]", pl.List(pl.String))
SMALL = ColumnType("SMALLINT", pl.Int16)
SMALLS = ColumnType("SMALLINT[]", pl.List(pl.Int16))
INTEGER = ColumnType("INTEGER", pl.Int32)
LARGE = ColumnType("BIGINT", pl.Int64)
FLOAT = ColumnType("FLOAT", pl.Float32)
DOUBLE = ColumnType("DOUBLE", pl.Float64)
FLAG = ColumnType("BOOLEAN", pl.Boolean)
DATE = ColumnType("DATE", pl.Date)
MOMENT = ColumnType("TIMESTAMP", pl.Datetime)


class Table:
    def __init__(self, name: str, /, **columns: ColumnType) -> None:
        self.name, self.columns = name, columns

    def create_statement(self) -> str:
        columns = ", ".join(f"{name} {kind.sql}" for name, kind in self.columns.items())
        return f"CREATE OR REPLACE TABLE {self.name} ({columns});"


META = Table("meta", key=TEXT, value=TEXT)
LOGS = Table(
    "logs",
    game_id=TEXT,
    source=TEXT,
    format=TEXT,
    original=LONG_TEXT,
    link_variant=TEXT,
    house_rules=TEXT,
    loaded_on=DATE,
    number=LARGE,
    played_on=DATE,  # where the source gave a date that the text does not
)
# Texts seen before, which a load skips unread.
FINGERPRINTS = Table("fingerprints", fingerprint=LARGE, game_id=TEXT)
CURVES = Table("curves", game_id=TEXT, solver=INTEGER, curve=TEXT, seconds=DOUBLE, exact=FLAG)

NOTES = Table("notes", game_id=TEXT, turn=INTEGER, text=TEXT)
DISMISSALS = Table("dismissals", game_id=TEXT, turn=INTEGER, kind=TEXT)
RENAMES = Table("renames", game_id=TEXT, seat=INTEGER, name=TEXT)
MERGES = Table("merges", name=TEXT, merged_into=TEXT)
DATES = Table("dates", game_id=TEXT, played_on=DATE)
# `memory` is the scheduler's card as JSON, once a puzzle has been missed.
_PROGRESS = {"solved": FLAG, "attempts": INTEGER, "memory": TEXT, "due": DATE}
PRACTICE = Table("practice", game_id=TEXT, turn=INTEGER, **_PROGRESS)
EXERCISES = Table("exercises", player=TEXT, exercise=TEXT, **_PROGRESS)
OWN_CONVENTIONS = Table("own_conventions", game_id=TEXT, own=TEXT)
# A set of conventions under a name, and the games that it is for.
CONVENTION_SETS = Table("convention_sets", name=TEXT, conventions=TEXT, tags=TEXTS, players=TEXTS)
TAGS = Table("tags", game_id=TEXT, tag=TEXT)
RECORDINGS = Table(
    "recordings",
    recording_id=TEXT,
    log=TEXT,
    updated_at=MOMENT,
    game_id=TEXT,
    identities=TEXT,  # JSON: the draft with its ids, from which `log` is written; null at first
)
PLAYING = Table("playing", playing_id=TEXT, state=TEXT, updated_at=MOMENT, game_id=TEXT)

COUNTS = ("mistakes", *MISTAKE_KINDS)
COSTS = tuple(cause.column for cause in CAUSES)
GAMES = Table(
    "games",
    game_id=TEXT,
    title=TEXT,
    players=TEXTS,
    player_count=SMALL,
    variant=TEXT,
    score=SMALL,
    top_score=SMALL,
    max_score=SMALL,
    best_score=SMALL,
    outcome=TEXT,
    rating=TEXT,
    turn_count=SMALL,
    clue_efficiency=DOUBLE,
    judged=FLAG,
    **dict.fromkeys(COUNTS, SMALL),
    played_on=DATE,
    number=LARGE,
    dated=FLAG,
    depth=TEXT,
    profile=TEXT,
    deal_id=TEXT,
    coached=FLAG,
    open_turns=SMALL,
    unnamed_seats=SMALL,
    repeat_of=TEXT,
    graded=FLAG,
    level=SMALL,
    fireworks=SMALLS,
    accuracy=DOUBLE,
    **dict.fromkeys(COSTS, DOUBLE),
    dismissed_cost=DOUBLE,
)
SEATS = Table(
    "seats",
    game_id=TEXT,
    seat=SMALL,
    player=TEXT,
    logged_name=TEXT,
    plays=SMALL,
    failed_plays=SMALL,
    clues=SMALL,
    discards=SMALL,
    good_saves=SMALL,
    good_signals=SMALL,
    good_reads=SMALL,
    **dict.fromkeys(COUNTS, SMALL),
    number=LARGE,
    in_stats=FLAG,
    logged_as=TEXT,
    own_name=TEXT,  # as logged or renamed, before any merge
    name_key=TEXT,  # of that name, where it is a person's
    accuracy=DOUBLE,
    points_charged=DOUBLE,
    **dict.fromkeys(COSTS, DOUBLE),
)
TURNS = Table(
    "turns",
    game_id=TEXT,
    turn=SMALL,
    seat=SMALL,
    action=TEXT,
    card=TEXT,
    clue=TEXT,
    receiver=SMALL,
    score=SMALL,
    clue_tokens=FLOAT,
    strikes=SMALL,
    deck_size=SMALL,
    max_score=SMALL,
    pace=SMALL,
    critical=FLAG,
    best=SMALL,
    slot=SMALL,
    meaning=TEXT,
    expected=DOUBLE,
    loss=DOUBLE,
    cost=DOUBLE,
    mark=TEXT,
    better_action=TEXT,
    better_slot=SMALL,
    better_clue=TEXT,
    better_receiver=SMALL,
)
FINDINGS = Table(
    "findings",
    game_id=TEXT,
    turn=SMALL,
    kind=TEXT,
    player=SMALL,
    card=TEXT,
    reason=TEXT,
    fault=SMALLS,
    points_lost=SMALL,
    cost=DOUBLE,
    dismissed=FLAG,
)
FAULTS = Table(
    "faults",
    game_id=TEXT,
    turn=SMALL,
    kind=TEXT,
    reason=TEXT,
    seat=SMALL,
    move_turn=SMALL,
    cost=DOUBLE,
    dismissed=FLAG,
    player=TEXT,
    number=LARGE,
    share=DOUBLE,
    puzzle=FLAG,
    in_stats=FLAG,
)
ANALYSES = Table(
    "analyses",
    game_id=TEXT,
    conventions=TEXT,  # what the game's rows were judged under
    course=LARGE,  # by this and `marks`, another log of the game finds it
    marks=TEXTS,
    grades=TEXT,  # null until grading has been tried
)
# The coaches' game on a deal, or the `refusal` that says why they cannot play it.
COACH_GAMES = Table(
    "coach_games", game_id=TEXT, conventions=TEXT, moves=TEXT, curve=TEXT, grades=TEXT, refusal=TEXT
)

ENTERED = (
    NOTES, DISMISSALS, RENAMES, MERGES, DATES, PRACTICE, RECORDINGS, PLAYING, OWN_CONVENTIONS,
    TAGS, CONVENTION_SETS, EXERCISES,
)  # fmt: skip
KEPT = (META, LOGS, FINGERPRINTS, CURVES, *ENTERED)
PUBLIC = (GAMES, SEATS, TURNS, FINDINGS, FAULTS)
DERIVED = (*PUBLIC, ANALYSES)
DISPOSABLE = (*DERIVED, COACH_GAMES)  # emptied for a new version of the analysis
