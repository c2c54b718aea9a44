"""One game's text to a GameLog."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from analyzer.formats import limits
from analyzer.formats.hanab_live import read_export
from analyzer.formats.house_rules import with_house_rules
from analyzer.formats.json_text import parse_json
from analyzer.formats.link import link_to_export
from analyzer.formats.native import build_log, is_native
from analyzer.formats.openspiel import read_openspiel
from analyzer.formats.pyhanabi import read_pyhanabi
from analyzer.formats.raw import Format, Parsed, RawGame
from analyzer.formats.typed_notes import read_typed_notes
from analyzer.replay.game import Replay, replay
from schemas import LogError


class Replayed(NamedTuple):
    where: str
    game: Replay
    warnings: tuple[str, ...]


def replay_raw(raw: RawGame) -> tuple[Replay, tuple[str, ...]]:
    """The replayed game and the reader's warnings. An error names the file and the game."""
    try:
        log, warnings = parse(raw)
        return replay(log), warnings
    except LogError as error:
        raise error.at(", ".join(filter(None, (raw.where, error.where)))) from None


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
    if len(raw.text) > limits.MAX_GAME_CHARS:
        raise LogError(f"the game is larger than {limits.size_text(limits.MAX_GAME_CHARS)}")
    if not raw.text.isascii():
        _check_encoding(raw.text)
    log, warnings = _read(raw)
    if raw.house_rules:
        log = log.model_copy(update={"options": with_house_rules(log.options, raw.house_rules)})
    if raw.played_on and log.date is None:
        log = log.model_copy(update={"date": raw.played_on})
    return Parsed(log, warnings)


def _check_encoding(text: str) -> None:
    try:
        text.encode()
    except UnicodeEncodeError as error:
        near = text[max(0, error.start - 15) : error.start]
        raise LogError(
            f"the text is not UTF-8 (after {near!r}); save the file with the UTF-8 encoding"
        ) from None


def _read(raw: RawGame) -> Parsed:
    match Format(raw.format):
        case Format.JSON:
            return _read_json(raw)
        case Format.LINK:
            return read_export(link_to_export(raw.text, raw.variant))
        case Format.TEXT:
            return read_typed_notes(raw.text, raw.house_rules)
        case Format.OPENSPIEL:
            return read_openspiel(raw.text)
        case Format.PYHANABI:
            return read_pyhanabi(raw.text)


def _read_json(raw: RawGame) -> Parsed:
    data = parse_json(raw.text)
    if not isinstance(data, dict) or not data.keys() & {"players", "actions", "format"}:
        raise LogError('this is not a game: a log is an object with "players" and "actions"')
    return Parsed(build_log(data)) if is_native(data) else read_export(data)
