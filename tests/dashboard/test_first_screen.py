"""A review's first screen needs only the box's rules, and says each thing once."""

import json
import re

import pytest
from plotly.io.json import to_json_plotly

from analyzer.findings.families import KINDS, REASONS
from analyzer.replay.game import replay
from dashboard.components.basics import prose, with_meanings
from dashboard.components.summary import sky
from tests.analyzer.reviews import ungraded
from tests.dashboard.drawn import Drawn, draw
from tests.helpers import BASIC, sample_id, sample_log

JARGON = (
    "chop|critical|trash|pace|slot|(?:un)?sav(?=e|ing)|finesse|prompt|bluff|stall|signal|coach|"
    "convention|strikeout|blind|play clue|max score|efficiency|tempo|focus|level|h-group"
)


def drawn(components):
    return Drawn(json.loads(to_json_plotly(components)))


def jargon(text):
    return {word.removeprefix("un") for word in re.findall(rf"\b(?:{JARGON})", text.lower())}


def unexplained(part):
    return jargon(part.text) - jargon(" ".join(term.text for term in part.all("term")))


def test_each_line_explains_its_own_terms_and_the_finer_points_are_folded(graded, client):
    screen = draw(client, f"/game/{sample_id('missed-save')}").one("first-screen")
    (more,) = screen.all("Details")
    assert not more.props.get("open")
    assert re.search("Clues read as basic.*clue efficiency", more.text)
    assert not re.search("Clues read|efficiency", screen.text.replace(more.text, ""))
    lines = [line for line in screen.all("P") + screen.all("Li") if line.text not in more.text]
    assert jargon(" ".join(line.text for line in lines)) >= {"chop", "sav"}
    assert [line.text for line in lines if unexplained(line)] == []


def test_so_does_every_habit_and_tip():
    teachers = [*KINDS.values(), *REASONS.values()]
    texts = [text for each in teachers for text in (each.habit, each.tip) if text]
    assert [text for text in texts if unexplained(drawn(prose(text)))] == []
    assert "\nChop: The unclued card" in with_meanings("Look at their chops.")


@pytest.mark.parametrize(("name", "words"), [("strikeout", "last fuse"), ("out-of-time", "Time")])
def test_the_games_end_is_told_once(name, words):
    assert drawn(sky(ungraded(replay(sample_log(name)), BASIC))).text.count(words) == 1
