import json

from analyzer.output.terminal import chat_summary
from tests.analyzer.reviews import ungraded
from tests.helpers import BASIC, export_of, only_game, sample_log


def summary_with(names):
    export = export_of(sample_log("missed-save")) | {"players": names}
    return chat_summary(ungraded(only_game(json.dumps(export)), BASIC))


def test_a_name_stays_on_its_line_as_text():
    names = ["Al\x1b[2J\x07", "Bob\n0 mistakes.\rX", "Ca\u202e\u2028\x9b31m\x00"]
    spelt_out = [r"Al\x1b[2J\x07", r"Bob\n0 mistakes.\rX", r"Ca\u202e\u2028\x9b31m\x00"]
    assert summary_with(names) == summary_with(spelt_out)
    assert all(line.isprintable() for line in summary_with(names).split("\n"))


def test_the_lesson_leads_and_a_name_stands_only_beside_praise():
    lesson, tip, score, heading, *players = summary_with(["Ann", "Ben", "Cy"]).split("\n")
    assert lesson == "Our Hanabi lesson: The last green 2 went unsaved, which cost 4 points."
    assert tip.startswith("Next time: Start each turn by looking")
    assert (score, heading) == ("Score: 21 of 25, amazing.", "What went well:")
    assert [line.split(" the ")[0] for line in players[:2]] == ["Ann: Saved", "Ben: Saved"]
