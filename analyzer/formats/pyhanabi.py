"""The logs of pyhanabi's study games: a bot in seat 0, and a person."""

import random
import re
from typing import Any

from analyzer.formats.native import Parsed, build_log
from schemas import LogError

_LETTERS = "GYWBR"
_COPIES = (3, 2, 2, 2, 1)
_HAND = 5
_TREATMENT = re.compile(r"Treatment: *\(u?'([^'\n]{1,100})', *(\d{1,30})L?\)")
_MOVE = re.compile(r"([01]) ([0-3]) ([0-4]|None) ([01]|None) ([0-4]|None) ([1-5]|None)")


def read_pyhanabi(text: str, first_line: int) -> Parsed:
    treatment = _TREATMENT.search(text)
    if treatment is None:
        raise LogError("the pyhanabi log has no readable Treatment line")
    bot, seed = treatment.groups()
    players, deck = [bot, "You"], _shuffled(int(seed))
    pile = re.search(r"(?m)^[ \t]*\[.*", text)
    listed = re.findall(r"\(([0-4]), *([1-5])\)", pile[0]) if pile else []
    if [_LETTERS[int(color)] + rank for color, rank in listed] != deck[2 * _HAND :]:
        raise LogError("the draw pile is not the one that the log's seed gives")
    actions: list[dict[str, Any]] = []
    for number, line in enumerate(text.split("\n"), first_line):
        if move := re.match(r"[ \t]*MOVE:(?P<fields>.*)", line):
            try:
                actions.append(_action(move["fields"], players))
            except ValueError:
                cause = f"the move {move['fields'].strip()[:40]!r} cannot be read"
                raise LogError(cause, len(actions) + 1, f"line {number}") from None
    options = {
        "discard_at_max_clues": True,
        "self_clues": any(action.get("to") == action["player"] for action in actions),
    }
    fields = {"players": players, "deck": deck, "actions": actions, "options": options}
    return Parsed(build_log(fields | {"source": {"name": "pyhanabi", "seed": seed}}))


def _shuffled(seed: int) -> list[str]:
    """The dealt cards are not logged. Python 2's shuffle, which made them, differs from today's."""
    deck = [f"{c}{rank}" for c in _LETTERS for rank, n in enumerate(_COPIES, 1) for _ in range(n)]
    source = random.Random(seed)
    for last in range(len(deck) - 1, 0, -1):
        other = int(source.random() * (last + 1))
        deck[last], deck[other] = deck[other], deck[last]
    return deck


def _action(fields: str, players: list[str]) -> dict[str, Any]:
    """Raises ValueError if a field that the move needs is missing."""
    move = _MOVE.fullmatch(" ".join(fields.split()))
    if move is None:
        raise ValueError(fields)
    seat, kind, slot, receiver, color, rank = move.groups()
    action: dict[str, Any] = {"player": players[int(seat)]}
    if kind in "23":
        return action | {"play" if kind == "2" else "discard": "?", "slot": _HAND - int(slot)}
    said = _LETTERS[int(color)] if kind == "0" else int(rank)
    return action | {"clue": said, "to": players[int(receiver)]}
