"""What we write for hanab.live, it accepts and replays as the same game, or we warn."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analyzer import api
from analyzer.formats.link import export_to_link, link_to_export
from analyzer.replay.game import replay
from benchmarks.generator import game_log
from schemas import Character, Clock, Ending, Note, Source
from tests.analyzer.formats.site_loader import VARIANTS, RefusedError, load

LACKING = (
    "White & Rainbow (6 Suits)", "Dark Pink & Black (6 Suits)", "Rainbow & Dark Rainbow (6 Suits)",
    "Black (4 Suits)", "Black & Gray (5 Suits)", "Pink Reversed (5 Suits)", "Up or Down (4 Suits)",
    "Duck & Rainbow (5 Suits)", "Clue Starved & Black (6 Suits)", "Synesthesia & Pink (5 Suits)",
    "Rainbow & White (3 Suits)", "Funnels & White Reversed (5 Suits)", "Black & Orange (6 Suits)",
)  # fmt: skip
BOXED = ("Standard", "Sixth Suit", "Short Sixth Suit", "Multicolor", "Black Powder")
SITE_RULES = ("all_or_nothing", "speedrun", "deck_plays", "card_cycle", "empty_clues")
OTHER_RULES = (
    {"fuses": 5},
    {"clue_tokens": 10},
    {"self_clues": True},
    {"discard_at_max_clues": True},
)
SOURCES = [
    Source(name="hanab.live", id=game_id, seed=seed)
    for game_id, seed in [
        ("7", None),
        ("a7", None),
        ("9" * 30, None),
        ("7", "mine"),
        (None, "p3v0s1"),
    ]
]
ABOUT_THE_PLAY = ("will refuse", "will end", "house rule")


def sometimes(strategy, usual):
    return st.one_of(st.just(usual), st.just(usual), strategy)


@st.composite
def logs(draw):
    seats = draw(st.integers(2, 5))
    options = dict.fromkeys(draw(st.sets(st.sampled_from(SITE_RULES), max_size=2)), True)
    options |= draw(sometimes(st.sampled_from([{"hand_size": 4}, {"starting_player": "Bob"}]), {}))
    options |= draw(sometimes(st.sampled_from(OTHER_RULES), {}))
    variant = draw(st.sampled_from([*VARIANTS, *BOXED, *LACKING[:2]]))
    slips = draw(st.sampled_from([0, 0.1, 0.3]))
    log = game_log(draw(st.integers(0, 10**6)), seats, variant, slips, **options)
    reasons = st.sampled_from(["stopped", "timeout", "idle", "vote"])
    seconds = st.sampled_from([0, 7.5, 120])
    note = st.builds(Note, text=st.just("x"), player=st.just("Bob"), index=st.integers(0, 99))
    extras = {
        "actions": log.actions[: draw(sometimes(st.integers(0, 40), None))],
        "ended": draw(
            st.none() | st.builds(Ending, reason=reasons, player=st.sampled_from([None, "Bob"]))
        ),
        "clock": draw(st.none() | st.builds(Clock, base=seconds, per_turn=seconds)),
        "notes": tuple(draw(st.lists(note, max_size=2))),
        "source": draw(st.none() | st.sampled_from(SOURCES)),
        "characters": draw(sometimes(st.just((Character(name="quacker"),) * seats), ())),
    }
    return log.model_copy(update=extras)


def course(positions):
    return [(p.deck, p.hands, p.score, p.half_tokens, p.strikes, p.touched) for p in positions]


@settings(max_examples=400)
@given(logs())
def test_the_site_replays_the_same_game_or_we_say_why_not(log):
    text, warnings = api.convert(log, "hanab-live")
    try:
        same = course(load(json.loads(text))) == course(replay(log).positions)
    except RefusedError:
        same = False
    assert same or any(words in warning for warning in warnings for words in ABOUT_THE_PLAY)
    assert not (same and any("hanab.live will" in warning for warning in warnings))


@given(logs())
def test_a_link_replays_as_its_export_does_or_we_say_why_not(log):
    data = json.loads(api.convert(log, "hanab-live").text)
    link, lost = export_to_link(data, 0)
    unpacked = link_to_export(link, data["options"]["variant"])
    assert unpacked["deck"] == data["deck"]
    assert unpacked["actions"] == data["actions"] or "how the game was stopped" in lost
    assert unpacked["options"] == data["options"] or any("the options" in what for what in lost)


@pytest.mark.parametrize("name", [*VARIANTS, *LACKING])
def test_a_variant_is_warned_of_only_if_the_site_lacks_it(name):
    warnings = api.convert(game_log(1, variant=name, slips=1), "hanab-live").warnings
    assert any("offers no variant" in warning for warning in warnings) == (name in LACKING)


def written(**changes):
    log = game_log(1)
    text, warnings = api.convert(
        log.model_copy(update={"actions": log.actions[:5]} | changes), "hanab-live"
    )
    return json.loads(text), " ".join(warnings)


def test_only_the_sites_own_seed_is_kept():
    data, warnings = written(source=Source(name="hanab.live", id="7", seed="p3v0s12"))
    assert (data["id"], data["seed"], warnings) == (7, "p3v0s12", "")
    assert len(load(data, {"p3v0s12": data["deck"]})) == 6
    for seed in ("my-simulation-4", "p2v0s12"):
        data, warnings = written(source=Source(name="hanab.live", id="7", seed=seed))
        assert "seed" not in data
        assert "a seed that may not be the site's own" in warnings


def test_what_the_site_would_refuse_is_mended_or_named():
    data, warnings = written(ended=Ending(reason="idle"), source=Source(name="hanab.live", id="x"))
    assert data["actions"][-1] == {"type": 4, "target": 2, "value": 6}
    assert "names the player whose turn it was" in warnings
    assert "id" not in data
    assert "an id that is not a number" in warnings
    assert "will refuse this game: it has no moves" in written(actions=())[1]
