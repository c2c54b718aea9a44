"""The Ad-Hoc Human-AI Coordination Challenge's safetensors files.

They hold only 32-bit integers, so the standard library reads them without numpy.
"""

import json
import math
import sys
from array import array
from collections.abc import Iterator
from typing import NamedTuple

from analyzer.formats import limits
from analyzer.formats.learning_environment import Episode, Parameters
from schemas import GameLog, LogError


class _Tensor(NamedTuple):
    values: "array[int]"
    shape: list[int]

    def row(self, index: int) -> "array[int]":
        width = math.prod(self.shape[1:])
        return self.values[index * width : (index + 1) * width]


def is_safetensors(head: bytes) -> bool:
    return head[8:9] == b"{" and 0 < int.from_bytes(head[:8], "little") < limits.MB


def read_safetensors(data: bytes) -> Iterator[GameLog | LogError]:
    try:
        names = ("decks", "actions", "num_actions", "game_ids")
        decks, actions, lengths, ids = (_tensor(data, name) for name in names)
        games, turns, players = actions.shape
        if decks.shape != [games, 50, 2] or lengths.shape != [games] or ids.shape != [games]:
            raise ValueError("its arrays disagree in shape")
    except (KeyError, TypeError, ValueError, RecursionError) as error:
        cause = f"it has no {error}" if isinstance(error, KeyError) else error
        raise LogError(f"this is not a file of AH2AC2 games: {cause}") from None
    for game in range(games):
        try:
            episode, deck, moves = Episode(Parameters(players)), decks.row(game), actions.row(game)
            if not 0 <= lengths.values[game] <= turns:
                raise LogError(f"it claims {lengths.values[game]} moves, with room for {turns}")
            for color, rank in zip(deck[::2], deck[1::2], strict=True):
                episode.deal(color, rank)
            for turn in range(lengths.values[game]):
                episode.move(moves[turn * players + turn % players])
            yield episode.log("AH2AC2", str(ids.values[game]))
        except LogError as error:
            yield error


def _tensor(data: bytes, name: str) -> _Tensor:
    start = 8 + int.from_bytes(data[:8], "little")
    entry = json.loads(data[8:start])[name]
    if entry["dtype"] != "I32" or not all(type(n) is int and n >= 0 for n in entry["shape"]):
        raise ValueError(f"{name} is not an array of 32-bit integers")
    first, last = entry["data_offsets"]
    values = array("i", data[start + first : start + last])
    if len(values) != math.prod(entry["shape"]):
        raise ValueError(f"{name} is cut short")
    if sys.byteorder == "big":
        values.byteswap()
    return _Tensor(values, entry["shape"])
