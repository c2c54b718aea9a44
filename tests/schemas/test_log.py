import json
import subprocess
import sys

import jsonschema
import pytest

from tests.helpers import ROOT, SAMPLES, read_bytes

SCHEMA = json.loads((ROOT / "schemas" / "game-log.schema.json").read_text())
BASE = {"players": ["Alice", "Bob"], "actions": []}


def test_the_kept_schema_is_the_generated_one():
    assert json.loads(subprocess.check_output([sys.executable, "-m", "schemas"])) == SCHEMA


def test_the_samples_follow_the_schema_and_a_bad_card_does_not():
    validator = jsonschema.Draft202012Validator(SCHEMA)
    assert all(
        validator.is_valid(json.loads(p.read_text())) for p in SAMPLES if p.suffix == ".json"
    )
    assert not validator.is_valid(BASE | {"deck": ["R9"]})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "upgrade hanabi-review"),
        ({"players": ["Alice"]}, '"players" needs at least 2'),
        ({"players": ["Alice", "Alice"]}, "two players have the same name"),
        ({"options": {"wild_fives": True}}, '"wild_fives" is not a field'),
        ({"deck": ["R1", "red"]}, '"deck" entry 2 should be a card'),
        ({"deck": ["Q1"]}, 'no card "Q1" in Standard'),
        ({"deck": ["R5", "R5"]}, "2 copies of the red 5"),
        ({"variant": "Plaid"}, 'no variant called "Plaid"'),
        ({"actions": [{"clue": 1, "to": "Bob"}, {"pass": 1}]}, "turn 2: an action needs one of"),
        ({"actions": [{"clue": 1}]}, 'turn 1: "to" is missing'),
        ({"actions": [{"clue": 1, "to": "Zed"}]}, 'turn 1: nobody is called "Zed"'),
        ({"actions": [{"clue": 1, "to": "Bob"}] * 1001}, "at most 1000"),
    ],
)
def test_a_malformed_log_is_explained(change, message):
    (error,) = read_bytes(json.dumps(BASE | change))
    assert str(error).startswith("input, game 1: ")
    assert message in str(error)
