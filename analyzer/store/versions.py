"""The versions of a database, and the steps from older ones."""

from analyzer.store import first_release

APPLICATION = "hanabi-review"
SCHEMA_VERSION = 3
# Raise this when findings or derived tables change. Every database is then rebuilt when opened.
ANALYSIS_VERSION = 6
# Raise this too when stored curves could be wrong. The queue then computes them anew.
SOLVER_VERSION = 1

# By schema version, the statements that bring the kept tables to the next one.
MIGRATIONS = {
    1: """
        ALTER TABLE logs ADD COLUMN as_first_release BOOLEAN DEFAULT true;
        ALTER TABLE logs ADD COLUMN played_on DATE;
        CREATE OR REPLACE TABLE curves AS
        SELECT *, 5::DOUBLE AS seconds, (curve ->> 0) = (curve ->> 1) AS exact FROM curves;
        -- Version 1 also took corrected logs for ones that it had seen.
        DELETE FROM fingerprints;
        CREATE TABLE own_conventions (game_id VARCHAR, own VARCHAR);
        CREATE TABLE tags (game_id VARCHAR, tag VARCHAR);
        CREATE TABLE playing (
            playing_id VARCHAR, state VARCHAR, updated_at TIMESTAMP, game_id VARCHAR
        );
        UPDATE meta SET key = 'conventions', value = value || ' auto 11' WHERE key = 'chop';
        DELETE FROM meta WHERE key = 'rebuilding';
    """,
    2: """
        ALTER TABLE recordings ADD COLUMN identities VARCHAR;
        -- Version 2 took logs with other names, or another `coached`, for ones that it had seen.
        DELETE FROM fingerprints;
        DROP TABLE IF EXISTS play_outs;
        CREATE TABLE convention_sets (
            name VARCHAR, conventions VARCHAR, tags VARCHAR[], players VARCHAR[]
        );
        ALTER TABLE practice ADD COLUMN memory VARCHAR;
        ALTER TABLE practice ADD COLUMN due DATE;
        CREATE TABLE exercises (
            player VARCHAR, exercise VARCHAR, solved BOOLEAN, attempts INTEGER, memory VARCHAR,
            due DATE
        );
        -- 11 was the top level, which meant no limit under `auto` and nothing under `basic`.
        UPDATE meta SET value = regexp_replace(value, '(auto|basic) 11', '\\1 13')
        WHERE key = 'conventions';
        UPDATE own_conventions SET own = regexp_replace(own, '(auto|basic) 11', '\\1 13');
    """,
}
# By schema version, the part of that step which SQL cannot do. It runs after the statements.
CONVERSIONS = {2: first_release.convert}
