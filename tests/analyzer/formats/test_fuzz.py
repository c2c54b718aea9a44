"""Seeded damage to every format: each game is reviewed or refused, and nothing else happens."""

import gzip
import json
import os
import random

import pytest

from analyzer.review.analysis import Depth, Options, analyse
from schemas import LogError
from tests.analyzer.formats.examples import EXAMPLES
from tests.helpers import BASIC, read_bytes, zipped

FUZZ_ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 300))


def mangle(data, source):
    data = bytearray(data)
    pieces = [
        b"-1",
        b"99999999999",
        b"null",
        b"[",
        b"{}",
        b'"',
        b"\n",
        b"1e999",
        b"true",
        b"\xff",
        b"0",
        b"7",
        b"\xc2\xb2",
        b" ",
        b"[]",
    ]
    for _ in range(source.choice((1, 1, 2, 6))):
        at = (
            source.randrange(len(data) + 1)
            if source.random() < 0.7
            else source.randrange(min(len(data), 300) + 1)
        )
        data[at : at + source.choice((0, 1, 1, 3, 40, 10_000))] = source.choice(
            [b"", bytes([source.randrange(256)]), *pieces]
        )
    return bytes(data)


def replace_a_value(data, source):
    junk = source.choice(
        [None, -1, 2**70, 1.5, True, "", "x" * 200, "\ud800", [], [[]], {}, {"type": []}, 3]
    )
    while isinstance(data, dict | list) and data:
        key = source.choice(list(data)) if isinstance(data, dict) else source.randrange(len(data))
        if source.random() < 0.3 or not isinstance(data[key], dict | list):
            data[key] = junk
            return
        data = data[key]


@pytest.mark.parametrize("name", EXAMPLES)
@pytest.mark.slow
def test_fuzzed_input_is_reviewed_or_refused_and_never_crashes(name):
    source, refused, example = random.Random(name), 0, EXAMPLES[name]
    data = example if isinstance(example, bytes) else example.encode()
    for round_ in range(FUZZ_ROUNDS):
        content = mangle(data, source)
        if data.startswith(b"{") and round_ % 2:
            parsed = json.loads(data)
            replace_a_value(parsed, source)
            content = json.dumps(parsed)
        elif round_ % 10 == 0:
            content = mangle(
                gzip.compress(data, mtime=0) if round_ % 20 else zipped(a_json=data), source
            )
        for game in read_bytes(content):
            if isinstance(game, LogError):
                assert str(game).startswith("input")
                refused += 1
            elif round_ % 10 == 1:
                assert game.game_id()
                analyse(game, Options(BASIC, Depth.FULL))
    assert refused > FUZZ_ROUNDS / 5
