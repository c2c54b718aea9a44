"""Where the deck is not fully known, hindsight is an estimate, and never more than that."""

import pytest

from analyzer import api
from analyzer.hindsight.solver import solve
from analyzer.pipeline.stored_game import open_game
from analyzer.replay.game import replay
from analyzer.review.account import Cause, account, entry_line
from analyzer.review.summary import caveats
from analyzer.store.database import Database
from dashboard.components.curve import game_curve
from dashboard.components.curve_figure import curve_figure
from dashboard.report.page import log_report
from tests.analyzer.reviews import ungraded
from tests.helpers import BASIC, as_recorded, invoke, only_game, rows, sample_log

STOPPED = "players: Alice, Bob\nAlice clues Bob 1 at 1\nBob discards 5 B5\nstopped"


def banded(game):
    return ungraded(game, hindsight=True)


def noted(word):
    return replay(as_recorded(sample_log(word), with_slots=True))


def test_a_game_that_was_stopped_gets_an_account():
    analysis = banded(only_game(STOPPED))
    lost, left = account(analysis)
    assert (lost.points, lost.is_estimate, left.points, left.cause) == (1, False, 24, Cause.LEFT)
    assert entry_line(analysis, left).startswith("Estimate: still in reach when the game stopped.")
    assert analysis.band == banded(only_game(STOPPED)).band


@pytest.mark.slow
def test_lost_time_is_placed_where_the_real_deck_lost_it_and_blames_nobody():
    game, real = noted("out-of-time"), solve(replay(sample_log("out-of-time")).positions)
    analysis = banded(game)
    estimates = [entry for entry in account(analysis) if entry.is_estimate]
    assert estimates
    assert {entry.turn for entry in estimates} <= set(real.falls())
    assert not any("fault" in entry_line(analysis, entry) for entry in estimates)
    assert analysis.findings == ungraded(game, BASIC).findings
    assert analysis.curve is None


@pytest.mark.slow
def test_a_strikeout_keeps_its_cost_and_is_told_what_was_in_reach():
    game = noted("strikeout")
    assert account(banded(game)) == account(ungraded(game, BASIC))
    assert "could still be scored before the last misplay" in caveats(banded(game))[-1]


@pytest.mark.slow
def test_both_charts_shade_the_band_and_call_it_an_estimate():
    analysis = banded(noted("out-of-time"))
    traces = curve_figure(game_curve(analysis)).children.figure["data"]
    (shaded,) = (n for n, trace in enumerate(traces) if trace.get("fill") == "tonexty")
    assert (traces[shaded - 1]["y"], traces[shaded]["y"]) == (analysis.band.low, analysis.band.high)
    report = log_report(analysis, ())
    assert '<polygon class="band"' in report
    assert "hindsight</span>, estimated" in report


def test_a_known_deck_and_rules_beyond_the_solver_get_no_band():
    assert banded(replay(sample_log("out-of-time"))).band is None
    assert (
        banded(only_game("players: Al, Bo\nvariant: Up or Down (5 Suits)\nA c B 3 1")).band is None
    )


@pytest.mark.slow
def test_every_way_to_hindsight_gives_the_estimate_and_none_stores_it(tmp_path, db):
    notes, report = tmp_path / "notes.txt", tmp_path / "report.html"
    notes.write_text(STOPPED)
    assert (
        "Estimate: still in reach" in invoke("review", notes, "--hindsight", "--no-grades").output
    )
    assert "Estimate" not in invoke("review", notes, "--no-grades").output
    invoke("report", notes, "--no-grades", "--output", report)
    assert "Estimate: still in reach" in report.read_text()
    data = api.review(only_game(STOPPED).log, hindsight=True, grades=False).to_dict()
    assert data["account"][-1]["text"].startswith("Estimate")
    (game_id,) = api.load(notes, db=db, grades=False).game_ids
    assert open_game(Database(db), game_id).analysis.band == banded(only_game(STOPPED)).band
    assert rows("SELECT best_score FROM games", db) == [(None,)]
