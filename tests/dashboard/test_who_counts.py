"""The pages count a person and a variant once, and say why a seat counts for nobody."""

import json

import pytest
from playwright.sync_api import expect

from analyzer import api
from analyzer.store import edits
from tests.dashboard.drawn import draw
from tests.helpers import export_of, only_game, rows, sample, sample_log


@pytest.fixture
def linked(db):
    """The id of a game that came as a link."""
    log = only_game(api.convert(sample_log("wasted-clues"), "link").text).log
    return api.load(log, db=db, hindsight=False).game_ids[0]


def test_every_page_of_a_merged_or_respelled_name_is_the_persons(graded, client, db):
    api.load(sample("missed-save"), db=db, tags=["Club"])
    pages = ("/player?name={}", "/practice?player={}", "/?player={}&tag=club")
    edits.merge_player(graded, "Bob", "Bobby")
    edits.merge_player(graded, "bobby", "Bo")
    for page in pages:
        theirs = draw(client, page.format("Bo")).text
        assert "No game" not in theirs
        assert "none yet" not in theirs
        assert [draw(client, page.format(name)).text for name in ("Bob", "BOBBY", "bo")] == [
            theirs
        ] * 3


def test_a_variants_filter_shows_the_games_of_its_twin(client, db, linked):
    api.load(sample("missed-save"), db=db, hindsight=False)
    assert rows("SELECT count(DISTINCT variant) FROM games", db) == [(2,)]
    for variant in ("Standard", "No+Variant"):
        assert len(draw(client, f"/?variant={variant}").all("game")) == 2
        assert len(draw(client, f"/players?variant={variant}").rows()) == 3


def test_the_pages_say_why_a_link_counts_for_nobody(client, db, linked):
    assert "In 1 game, seats have only made-up names" in draw(client, "/players").text
    api.load(sample("missed-save"), db=db, hindsight=False)
    (row,) = draw(client, "/?unnamed=1").all("game")
    assert "made-up names" in row.text
    game = draw(client, f"/game/{linked}")
    assert "Alice, Bob and Cathy are made-up names" in game.one("not-counted").text
    assert not game.one("feedback").all("Link")


def test_the_copies_of_a_game_lead_to_each_other(client, db, linked, tmp_path):
    other = tmp_path / "other.duckdb"
    log = sample_log("wasted-clues")
    log = only_game(json.dumps(export_of(log) | {"players": ["Mia", "Noah", "Olga"]})).log
    (named,) = api.load(log, db=other, hindsight=False).game_ids
    api.load(other, db=db, hindsight=False)
    assert len(draw(client, "/").all("game")) == 1
    for here, there in (linked, named), (named, linked):
        link = draw(client, f"/game/{here}").one("not-counted").one("Link")
        assert link.props["href"] == f"/game/{there}"


def test_naming_one_seat_makes_only_that_seat_count(still_site, visit, db, linked):
    page = visit(f"{still_site}/game/{linked}")
    page.get_by_text("Edit names and date", exact=True).click()
    page.get_by_label("Player 1").fill("Alice")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#not-counted")).to_contain_text("Bob and Cathy are made-up names")
    assert rows("SELECT player FROM seats WHERE in_stats", db) == [("Alice",)]
