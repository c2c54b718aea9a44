"""How the first release read a log where today's readers differ. Only the migration asks.

A stored game's id was made from that reading, even where a player came out as "Bob # me".
"""

import re
from collections.abc import Iterator
from unicodedata import normalize

from pydantic_core import from_json, to_json

from analyzer.formats.json_text import parse_json
from analyzer.formats.native import write_native
from analyzer.formats.openspiel import read_openspiel
from analyzer.formats.parse import Format, RawGame
from analyzer.formats.plain_text import COMMAS, HEADING, is_comment, items
from analyzer.formats.text_notation import FILLER, VERBS, read_text_notation
from analyzer.replay.notation import seat_of
from analyzer.replay.transcript import with_players
from schemas import GameLog, LogError


def as_first_read(raw: RawGame) -> str | None:
    """JSON that says what the first release took the text for. None if that cannot have changed."""
    if raw.format == Format.TEXT:
        return write_native(_typed_notes(raw))
    # Only a whole line was a comment.
    if raw.format == Format.OPENSPIEL and re.search(r"(?m)/|^[ \t]*[^#\s].*#", raw.text):
        return write_native(read_openspiel(raw.text, 1).log)
    if raw.format == Format.JSON:
        try:
            parse_json(raw.text)
        except LogError:  # the last of two equal keys won
            return to_json(from_json(raw.text)).decode()
    return None


def _typed_notes(raw: RawGame) -> GameLog:
    """Today's reader gets the text in plain words, with stand-ins for the players' names."""
    headings, rules, moves = {}, [], []
    for line in raw.text.split("\n"):
        if heading := HEADING.match(line):
            name, value = heading["name"].lower(), heading["value"].strip()
            headings[name] = value  # a later one replaced an earlier, but rules added up
            rules += [line] if name == "rules" else []
        elif line.strip() and not is_comment(line):
            moves.append(_words(re.sub(r"^\s*\d+[.)]\s", "", line.partition(" #")[0])))
    listed = normalize("NFC", headings.get("players", ""))
    players = tuple(names if len(names := items(listed, COMMAS)) > 1 else listed.split())
    stand_ins = {player: f"z{seat}" for seat, player in enumerate(players)}  # no verb begins so
    first = headings.get("first") or None
    first_seat = seat_of(players, first) if first else 0
    lines = [
        f"players: {', '.join(stand_ins.values())}",
        f"first: z{first_seat}",
        *(f"{name}: {headings[name]}" for name in ("variant", "date") if name in headings),
        *rules,
        *_plain_moves(moves, stand_ins, first_seat),
    ]
    log = with_players(read_text_notation("\n".join(lines), raw.house_rules).log, players)
    options = log.options.model_copy(update={"starting_player": first})
    return log.model_copy(update={"title": headings.get("title"), "options": options})


def _plain_moves(moves: list[list[str]], stand_ins: dict[str, str], seat: int) -> Iterator[str]:
    for words in filter(None, moves):
        player, rest = _player(words, stand_ins)
        on_turn = player == f"z{seat}"
        if not (rest and rest[0] in VERBS and (on_turn or words[0] not in VERBS)):
            player, rest = "", words
        verb, rest, other = VERBS.get(rest[0], rest[0]), rest[1:], ""
        if verb == "clue" or (verb in ("arrange", "hand") and not player):
            other, rest = _player(rest, stand_ins)
        if verb in ("play", "discard", "clue"):
            seat = (seat + 1) % max(len(stand_ins), 1)
        # The word "slot" did not say which number was the slot.
        yield " ".join([player, verb, other, *(word for word in rest if word not in FILLER)])


def _player(words: list[str], stand_ins: dict[str, str]) -> tuple[str, list[str]]:
    """The stand-in for a whole name, or for a beginning that only one name has, and the rest."""
    for name in sorted(stand_ins, key=lambda name: -len(_words(name))):
        if (whole := _words(name)) and words[: len(whole)] == whole:
            return stand_ins[name], words[len(whole) :]
    begun = [name for name in stand_ins if words and name.casefold().startswith(words[0])]
    return (stand_ins[begun[0]], words[1:]) if len(begun) == 1 else ("", words)


def _words(text: str) -> list[str]:
    return re.sub(r"[,:;.]", " ", normalize("NFC", text.casefold())).split()
