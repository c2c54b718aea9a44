"""The tables. Kept tables change only by a migration; derived ones are rebuilt from them."""

from analyzer.findings.model import MISTAKE_KINDS

APPLICATION = "hanabi-review"
SCHEMA_VERSION = 1
# Raise this when findings or derived tables change. Every database is then rebuilt when opened.
ANALYSIS_VERSION = 1
# Raise this too when stored curves could be wrong. They are then computed anew as games are opened.
SOLVER_VERSION = 1
# By schema version, the statements that bring the kept tables to the next one.
MIGRATIONS: dict[int, str] = {}

KEPT = {
    "meta": "key VARCHAR, value VARCHAR",
    "logs": """game_id VARCHAR, source VARCHAR, format VARCHAR,
        original VARCHAR USING COMPRESSION zstd,
        link_variant VARCHAR, house_rules VARCHAR, loaded_on DATE, number BIGINT""",
    "fingerprints": "fingerprint BIGINT, game_id VARCHAR",
    "curves": "game_id VARCHAR, solver INTEGER, curve VARCHAR",
    "notes": "game_id VARCHAR, turn INTEGER, text VARCHAR",
    "dismissals": "game_id VARCHAR, turn INTEGER, kind VARCHAR",
    "renames": "game_id VARCHAR, seat INTEGER, name VARCHAR",
    "merges": "name VARCHAR, merged_into VARCHAR",
    "dates": "game_id VARCHAR, played_on DATE",
    "practice": "game_id VARCHAR, turn INTEGER, solved BOOLEAN, attempts INTEGER",
    "recordings": "recording_id VARCHAR, log VARCHAR, updated_at TIMESTAMP, game_id VARCHAR",
}

COUNTS = ("mistakes", *MISTAKE_KINDS)
_COUNT_COLUMNS = ", ".join(f"{name} SMALLINT" for name in COUNTS)

DERIVED = {
    "games": f"""game_id VARCHAR, title VARCHAR, players VARCHAR[], player_count SMALLINT,
        variant VARCHAR, score SMALLINT, top_score SMALLINT, max_score SMALLINT,
        best_score SMALLINT, outcome VARCHAR, rating VARCHAR, turn_count SMALLINT,
        clue_efficiency DOUBLE, judged BOOLEAN, {_COUNT_COLUMNS}, played_on DATE, number BIGINT""",
    "seats": f"""game_id VARCHAR, seat SMALLINT, player VARCHAR, logged_name VARCHAR,
        plays SMALLINT, failed_plays SMALLINT, clues SMALLINT, discards SMALLINT,
        good_saves SMALLINT,
        {_COUNT_COLUMNS}, number BIGINT""",
    "turns": """game_id VARCHAR, turn SMALLINT, seat SMALLINT, action VARCHAR, card VARCHAR,
        clue VARCHAR, receiver SMALLINT, score SMALLINT, clue_tokens FLOAT, strikes SMALLINT,
        deck_size SMALLINT, max_score SMALLINT, pace SMALLINT, critical BOOLEAN, best SMALLINT""",
    "findings": """game_id VARCHAR, turn SMALLINT, kind VARCHAR, player SMALLINT, card VARCHAR,
        reason VARCHAR, fault SMALLINT[], points_lost SMALLINT, cost SMALLINT, dismissed BOOLEAN""",
    "faults": """game_id VARCHAR, turn SMALLINT, kind VARCHAR, reason VARCHAR, seat SMALLINT,
        move_turn SMALLINT, cost SMALLINT, dismissed BOOLEAN, player VARCHAR, number BIGINT""",
}

BY_GAME = [name for name, columns in (KEPT | DERIVED).items() if "game_id" in columns]


def create_statements(tables: dict[str, str]) -> str:
    return "".join(
        f"CREATE OR REPLACE TABLE {name} ({columns});" for name, columns in tables.items()
    )
