"""One game's text, in any format, to a log and its replay."""

import datetime
from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from analyzer.formats import limits
from analyzer.formats.hanab_live import ended_before, left_out_warning, read_export
from analyzer.formats.house_rules import under_house_rules
from analyzer.formats.json_text import line_of_turn, parse_json
from analyzer.formats.link import link_to_export, with_missing_rules_named
from analyzer.formats.native import Parsed, build_log, is_native
from analyzer.formats.openspiel import read_openspiel
from analyzer.formats.plain_text import without_comments
from analyzer.formats.pyhanabi import read_pyhanabi
from analyzer.formats.text_notation import read_text_notation
from analyzer.recording.entries import is_from_a_table
from analyzer.recording.slip_errors import with_slip_named
from analyzer.replay.game import Replay, replay
from analyzer.rules.position import Outcome
from schemas import IllegalMoveError, LogError


class Format(StrEnum):
    """The database stores these values."""

    JSON = "json"
    LINK = "link"
    TEXT = "text"
    OPENSPIEL = "openspiel"
    PYHANABI = "pyhanabi"


class RawGame(NamedTuple):
    """One game's text, cut out of a file but not yet understood."""

    where: str  # the file and game, for messages
    format: Format
    text: str
    variant: str = ""  # for a link, whose own text gives only a number
    house_rules: tuple[str, ...] = ()
    played_on: datetime.date | None = None  # for a text that gives no date itself
    first_line: int = 1  # of the text in its file, for messages


class Replayed(NamedTuple):
    where: str
    game: Replay
    warnings: tuple[str, ...]


def replay_raw(raw: RawGame) -> tuple[Replay, tuple[str, ...]]:
    """The replayed game and the reader's warnings. An error names the file and the game."""
    try:
        return _replayed(parse(raw), is_link=raw.format == Format.LINK)
    except LogError as error:
        place = error.where
        if error.turn and raw.format == Format.JSON:
            line = line_of_turn(raw.text, error.turn, raw.first_line)
            place = f"line {line}" if line else ""
        raise error.at(", ".join(filter(None, (raw.where, place)))) from None


def _replayed(parsed: Parsed, is_link: bool) -> tuple[Replay, tuple[str, ...]]:
    try:
        return replay(parsed.log), parsed.warnings
    except LogError as error:
        if not parsed.in_site_format and is_from_a_table(parsed.log):
            raise with_slip_named(parsed.log, error) from None
        if not isinstance(error, IllegalMoveError):
            raise
        game = ended_before(parsed.log, error) if parsed.in_site_format else None
        # A link that goes on past the last round may only have lost its options.
        may_lack_rules = is_link and not (game and game.last.ended is Outcome.STRIKEOUT)
        if may_lack_rules and (explained := with_missing_rules_named(parsed.log, error)):
            raise explained from None
        if game is None:
            raise
        return game, (*parsed.warnings, left_out_warning(game))


def replay_each(games: Iterable[RawGame | LogError]) -> Iterator[Replayed | LogError]:
    """One bad game never stops the others."""
    for found in games:
        try:
            yield (
                found if isinstance(found, LogError) else Replayed(found.where, *replay_raw(found))
            )
        except LogError as error:
            yield error


def parse(raw: RawGame) -> Parsed:
    """The log as it is written, which may break the rules. `replay_raw` gives one that holds."""
    if len(raw.text) > limits.MAX_GAME_CHARS:
        raise LogError(limits.TOO_LARGE)
    if not raw.text.isascii():
        _check_encoding(raw)
    parsed = _read(raw)
    if raw.house_rules:
        parsed = parsed._replace(log=under_house_rules(parsed.log, raw.house_rules))
    if raw.played_on and parsed.log.date is None:
        parsed = parsed._replace(log=parsed.log.model_copy(update={"date": raw.played_on}))
    return parsed


def _check_encoding(raw: RawGame) -> None:
    try:
        raw.text.encode()
    except UnicodeEncodeError as error:
        before = raw.text[: error.start]
        line, near = raw.first_line + before.count("\n"), before[-15:]
        raise LogError(
            f"the text is not UTF-8 (line {line}, after {near!r}); save the file with the UTF-8 "
            "encoding"
        ) from None


def _read(raw: RawGame) -> Parsed:
    match Format(raw.format):
        case Format.JSON:
            return _read_json(raw)
        case Format.LINK:
            return read_export(link_to_export(raw.text, raw.variant))
        case Format.TEXT:
            return read_text_notation(raw.text, raw.house_rules)
        case Format.OPENSPIEL:
            return read_openspiel(without_comments(raw.text), raw.first_line)
        case Format.PYHANABI:
            return read_pyhanabi(raw.text, raw.first_line)


def _read_json(raw: RawGame) -> Parsed:
    data = parse_json(raw.text, raw.first_line)
    if not isinstance(data, dict) or not data.keys() & {"players", "actions", "format"}:
        raise LogError('this is not a game: a log is an object with "players" and "actions"')
    return Parsed(build_log(data)) if is_native(data) else read_export(data)
