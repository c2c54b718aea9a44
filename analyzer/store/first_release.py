"""The logs, curves and drafts that the first release stored, converted on the way to schema 3.

One that cannot be read is left as it is, so that it keeps nobody from the other games.
"""

from contextlib import suppress

from analyzer.formats.limits import MAX_GAME_CHARS
from analyzer.formats.native import write_native
from analyzer.formats.parse import Format, RawGame, parse, replay_raw
from analyzer.hindsight.curve import Budget, Curve
from analyzer.hindsight.solver import with_sure_plays
from analyzer.replay.game import replay
from analyzer.replay.transcript import spelled_out
from analyzer.store.file import Connection
from analyzer.store.first_readings import as_first_read
from schemas import GameLog, LogError

GAMES_AT_ONCE = 2000


def convert(con: Connection) -> None:
    flagged = con.execute("SELECT number FROM logs WHERE as_first_release ORDER BY 1").fetchall()
    # DuckDB does not alter a table after its rows have changed in the same transaction.
    con.execute("ALTER TABLE logs DROP COLUMN as_first_release")
    for start in range(0, len(flagged), GAMES_AT_ONCE):
        numbers = [number for (number,) in flagged[start : start + GAMES_AT_ONCE]]
        _complete_curves(con, _convert_logs(con, numbers))
    _spell_out_drafts(con)


def _convert_logs(con: Connection, numbers: list[int]) -> dict[str, RawGame]:
    """Returns each log as it then is, by its game's id."""
    games, converted = {}, {}
    for game_id, source, format_, text, variant, rules in con.execute(
        f"""SELECT game_id, source, format, original, link_variant, house_rules
        FROM logs WHERE number IN ({", ".join(map(str, numbers))})"""
    ).fetchall():
        raw = RawGame(source, Format(format_), text, variant, tuple(filter(None, rules.split(","))))
        with suppress(LogError, ValueError):
            if native := _native_if_misread(raw):
                converted[game_id], raw = native, RawGame(source, Format.JSON, native)
        games[game_id] = raw
    if converted:
        con.execute(
            """UPDATE logs SET format = 'json', original = native, house_rules = ''
            FROM (SELECT unnest(?) AS id, unnest(?) AS native) WHERE game_id = id""",
            [list(converted), list(converted.values())],
        )
    return games


def _native_if_misread(raw: RawGame) -> str | None:
    if (text := as_first_read(raw)) is None:
        return None
    first_read = raw._replace(format=Format.JSON, text=text)
    with suppress(LogError):
        if parse(raw).log == parse(first_read).log:
            return None
    native = write_native(replay_raw(first_read)[0].log)
    # As comments, the user's own text goes wherever the log goes: into exports and backups too.
    lines = ["Converted from this text:", *raw.text.replace("\0", "").splitlines()]
    comments = "".join(f"  // {line}\n" for line in lines)
    whole = native.removesuffix("}") + comments + "}"
    return whole if len(whole) <= MAX_GAME_CHARS else native


def _complete_curves(con: Connection, games: dict[str, RawGame]) -> None:
    """They lack the sure plays. With no curve, a game would lose verdicts until solved again."""
    rows = con.execute(
        """DELETE FROM curves WHERE game_id IN (SELECT unnest(?)) AND json_array_length(curve) = 3
        RETURNING game_id, solver, curve, seconds""",
        [list(games)],
    ).fetchall()
    completed = []
    for game_id, solver, text, seconds in rows:
        curve = Curve.from_json(text.removesuffix("]") + ",{}]")
        if curve.falls():
            with suppress(LogError):
                game, _ = replay_raw(games[game_id])
                curve = with_sure_plays(curve, game.positions, Budget(seconds))
        completed.append((game_id, solver, curve.to_json(), seconds, curve.is_settled))
    if completed:
        con.execute(
            "INSERT INTO curves SELECT unnest(?), unnest(?), unnest(?), unnest(?), unnest(?)",
            [list(column) for column in zip(*completed, strict=True)],
        )


def _spell_out_drafts(con: Connection) -> None:
    """Their moves did not say who made them."""
    for recording_id, text in con.execute("SELECT recording_id, log FROM recordings").fetchall():
        with suppress(LogError, ValueError):
            log = GameLog.model_validate_json(text)
            if any(action.player is None for action in log.actions):
                con.execute(
                    "UPDATE recordings SET log = ? WHERE recording_id = ?",
                    [write_native(spelled_out(replay(log))), recording_id],
                )
