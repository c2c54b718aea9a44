"""The recorder's outbox, run by Node against the real server."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from analyzer.pipeline.recordings import open_recording, start_recording
from schemas import GameLog
from tests.dashboard.phone import DISCARD, PLAY, RED
from tests.dashboard.recorder_fixtures import *  # noqa: F403

SCRIPTS = Path(__file__).parent.parent / "scripts"


@pytest.fixture
def run_script(still_site):
    if not shutil.which("node"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Node is not installed")

    def run(name, **given):
        command = ["node", SCRIPTS / name, json.dumps({"site": still_site, **given})]
        return json.loads(subprocess.check_output(command))

    return run


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_no_entry_goes_missing_among_edits_outages_and_reloads(run_script, recording, seed):
    result = run_script("outages.js", recording=recording, seed=seed, steps=300)
    assert result["faults"] == []
    assert result["saved"] > 0
    assert min(result["tally"].values()) > 0, result


@pytest.mark.parametrize("is_overtaken", [False, True])
def test_a_whole_draft_that_the_last_release_left_waiting_is_sent_or_kept(
    run_script, services, is_overtaken
):
    log = GameLog(players=("Ann", "Bo"), actions=(RED, PLAY))
    recording = start_recording(services.database, log)
    clue, hand = RED.model_copy(update={"slots": (1, 2)}), ["Y2", "?", "?", "?", "?"]
    red, play, wider, discard = (
        action.model_dump(mode="json", exclude_none=True) for action in (RED, PLAY, clue, DISCARD)
    )
    draft = {
        "options": log.options.model_dump(exclude_none=True),
        "actions": [wider, play, discard],
        "final_hands": {"Bo": hand},
        "deck": ["?"] * 49 + ["W5"],
        "ended": {},
    }
    revision = "1" if is_overtaken else open_recording(services.database, recording).revision
    unsent = {"revision": revision, "base": [red, play], "next": {"draft": draft, "changes": 5}}
    left = run_script("whole-draft.js", recording=recording, unsent=unsent)
    saved = open_recording(services.database, recording).log
    if is_overtaken:
        assert saved.actions == (RED, PLAY)
        assert left == {"refused": [wider, discard, {"player": "Bo", "hand": hand}], "stored": 3}
    else:
        assert (saved.actions, saved.final_hands) == ((clue, PLAY, DISCARD), {"Bo": tuple(hand)})
        assert (saved.deck[49], saved.ended.reason) == ("W5", "stopped")
        assert left == {"refused": [], "stored": 0}
