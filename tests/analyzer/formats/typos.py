"""Generated games written in the text notation, each with one digit wrong.

`python -m tests.analyzer.formats.typos 1000` measures how often the error finds the typo.
"""

import random
import re
import sys
from typing import NamedTuple

from analyzer.recording.entries import entries_of, written
from analyzer.replay.game import replay
from analyzer.replay.notation import card_name
from benchmarks.generator import game_log
from schemas import LogError
from tests.helpers import as_recorded, read_bytes


class Typo(NamedTuple):
    lines: list[str]  # with the typo
    line: int
    meant: str
    error: LogError

    @property
    def lines_named(self):
        return {int(number) for number in re.findall(r"line (\d+)", str(self.error))}


def table_log(seed, seats=3, with_hands=True, **details):
    log = game_log(seed, seats, "Standard", **details)
    game, recorded = replay(log), as_recorded(log, with_slots=True)
    hands = {
        player: tuple(
            card_name(game.setup.variant, game.deck[card]) for card in game.last.slots(seat)
        )
        for seat, player in enumerate(log.players)
    }
    return recorded.model_copy(update={"final_hands": hands if with_hands else {}})


def typed(log):
    return [f"players: {', '.join(log.players)}", *map(written, entries_of(log))]


def refused_typos(seeds):
    """Two to five players, careful or careless, and with or without the final hands."""
    for seed in seeds:
        source = random.Random(seed)
        seats, slips = source.randint(2, 5), source.choice((0.04, 0.15))
        lines = typed(table_log(seed, seats, source.random() < 0.5, slips=slips))
        digits = [(n, m.start()) for n, line in enumerate(lines) for m in re.finditer(r"\d", line)]
        n, at = source.choice(digits)
        meant = lines[n]
        lines[n] = meant[:at] + source.choice("12345".replace(meant[at], "")) + meant[at + 1 :]
        (found,) = read_bytes("\n".join(lines))
        if isinstance(found, LogError):
            yield Typo(lines, n + 1, meant, found)


if __name__ == "__main__":
    typos = list(refused_typos(range(int(sys.argv[1]))))
    shares = {
        "named the line": [t.line in t.lines_named for t in typos],
        "were refused on it": [t.error.where.endswith(f"line {t.line}") for t in typos],
        "offered the true line": [(t.line, t.meant) in t.error.rewrites for t in typos],
        "offered it first": [(t.line, t.meant) in t.error.rewrites[:1] for t in typos],
    }
    print(
        f"{len(typos)} refused, naming {sum(len(t.lines_named) for t in typos) / len(typos):.1f} "
        "lines each"
    )
    for what, hits in shares.items():
        print(f"{sum(hits) / len(hits):.1%} {what}")
