"""The chart on Games adds up, and agrees with each game's own account."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from analyzer import api
from analyzer.findings.causes import CAUSES, MISSED_CHANCES, cause_of
from analyzer.findings.families import REASONS
from analyzer.pipeline.stored_game import open_game
from analyzer.review.account import Cause, account
from analyzer.store import edits, points
from dashboard import examples
from dashboard.server import listening
from tests.analyzer.pipeline.short_games import UNSAVED
from tests.dashboard.drawn import draw
from tests.helpers import SAMPLES, rows, sample, sample_id


def layers(client, address="/"):
    return draw(client, address).one("Graph").props["figure"]["data"]


def columns(client, address="/"):
    """By game id, the parts that it has."""
    found = {}
    for layer in layers(client, address):
        for link, height in zip(layer["customdata"], layer["y"], strict=True):
            parts = found.setdefault(link.removeprefix("/game/"), {})
            parts |= {layer["name"]: height} if height else {}
    return found


def test_a_cause_names_only_reasons_that_blame_somebody():
    named = [reason for cause in CAUSES for reason in cause.reasons]
    assert len(set(named)) == len(named)
    assert all(REASONS[reason].habit for reason in named)
    assert cause_of("passed_play") is MISSED_CHANCES


def test_each_column_is_the_games_own_account(graded, client, db):
    (stopped,) = api.load(UNSAVED, db=db).game_ids
    (waiting,) = api.load(sample("blind-discard"), db=db, grades=False).game_ids
    drawn = columns(client)
    assert drawn.pop(waiting).keys() == {"Scored", "Not graded"}
    assert "Unplayed" in drawn[stopped]
    names = {Cause.DEAL: "Luck", Cause.LUCK: "Luck", Cause.LEFT: "Unplayed"}
    for game_id, parts in drawn.items():
        analysis = open_game(graded, game_id).analysis
        told = Counter(Scored=analysis.game.last.score)
        for entry in account(analysis):
            cause = entry.finding and cause_of(entry.finding.reason.name).name.capitalize()
            told[cause or names[entry.cause]] += entry.points
        assert parts == +told
        assert sum(parts.values()) == 25
    page = draw(client, "/")
    assert [entry.one("term").text for entry in page.one("key").children] == [
        layer["name"] for layer in layers(client) if any(layer["y"])
    ]
    assert "mistakes in the graded games" in page.one("headline").text
    assert columns(client, "/?view=mistakes")[waiting].keys() == {"Not graded"}


def test_a_dismissed_mistake_is_neither_a_cause_nor_luck(graded, client):
    save = sample_id("missed-save")
    before = columns(client)[save]
    edits.set_dismissed(graded, save, 22, "blind_critical_discard", True)
    after = columns(client)[save]
    assert after["Dismissed"] == before["Missed saves"] - after.get("Missed saves", 0) > 0
    assert after.get("Luck") == before.get("Luck")
    edits.set_dismissed(graded, save, 22, "blind_critical_discard", False)
    assert columns(client)[save] == before


def test_many_games_are_drawn_as_runs_that_still_add_up(graded, client, db, monkeypatch):
    monkeypatch.setattr(points, "MOST_RUNS", 2)
    api.load(sample("blind-discard"), db=db, grades=False)
    drawn = layers(client)
    assert [sum(run) for run in zip(*(layer["y"] for layer in drawn), strict=True)] == [25, 25]
    assert 2 * sum(drawn[0]["y"]) == rows("SELECT sum(score) FROM games", db)[0][0]
    assert "the average of 2 games" in draw(client, "/").text


def test_a_row_has_the_games_fireworks_and_its_costliest_cause(graded, client):
    (row,) = draw(client, "/?min=21&max=21").all("game")
    assert row.one("sparks").props["title"] == "red 5, yellow 5, green 1, blue 5, white 5"
    assert row.one("taught").text.startswith("Missed saves cost ")


@pytest.mark.parametrize("address", ["/?from=friday", "/players?to=2026-02-30", "/evening?date=1"])
def test_a_bad_date_is_explained(samples, client, address):
    assert "is not a date; write it like" in draw(client, address).text


def test_the_empty_page_shows_the_examples_and_lets_phones_in_only_when_asked(
    services, still_site, db, visit, monkeypatch
):
    monkeypatch.setattr(listening, "own_addresses", lambda: ["127.0.0.1"])
    monkeypatch.setattr(listening, "DEFAULT_PORT", 0)
    page = visit(still_site)
    page.get_by_role("button", name="Show the examples").click()
    expect(page.locator(".games .game")).to_have_count(len(SAMPLES))
    expect(page.locator(".drop")).to_be_hidden()
    (own,) = api.load(UNSAVED, db=db, hindsight=False, tags=examples.TAG).game_ids
    page.get_by_role("button", name="Remove the examples").click()
    expect(page.locator(".games .game")).to_have_count(1)
    assert rows("SELECT game_id FROM logs", db) == [(own,)]

    page.get_by_role("link", name="on a phone").click()
    consent = page.get_by_role("button", name="Let phones on this network in")
    expect(consent).to_be_visible()
    assert services.phones.link is None
    consent.click()
    expect(page.locator(".qr")).to_be_visible()
    link = services.phones.link
    assert page.request.get(link.partition("?")[0]).status == 403
    assert page.request.get(still_site).ok
    expect(visit(link, phone=True).locator(".games .game")).to_have_count(1)
