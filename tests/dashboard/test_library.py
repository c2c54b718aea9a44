"""Tags, deals, games with coaches, and a review in a notebook."""

import json

import pytest
from playwright.sync_api import expect
from plotly.io.json import to_json_plotly

from analyzer import api
from analyzer.pipeline.stored_game import open_game
from analyzer.replay.game import replay
from analyzer.replay.same_game import deal_id
from analyzer.store import edits
from dashboard.components.same_deal import TEAMS_SHOWN, same_deal
from schemas import Coached, GameLog, Options
from tests.dashboard.browsing import narrow, open_paste_box, unfold
from tests.dashboard.drawn import Drawn, draw
from tests.helpers import (
    export_of,
    invoke,
    only_game,
    rows,
    sample,
    sample_id,
    sample_log,
    story_log,
)

SAVE = sample_id("missed-save")
HANDS = ("Y3 Y4 G4 B4 W4", "W5 G3 B3 W3 R1", "Y4 G4 B4 Y3 R2")
MARKUP = "<b>x</b> & 100%?"


def names(page):
    return page.locator(".games .game-name")


def choose_files(page, files):
    with page.expect_file_chooser() as asked:
        page.get_by_text("choose files").click()
    asked.value.set_files(files)


def with_coaches(*coaches, from_turn=1):
    """The missed save, which is Bob's mistake."""
    coached = Coached(players=coaches, from_turn=from_turn)
    return sample_log("missed-save").model_copy(update={"coached": coached})


def test_games_are_tagged_on_upload_and_then_filtered_and_compared(still_site, db, visit):
    page = visit(still_site)
    expect(page.get_by_role("link", name="Play a game with coaches")).to_have_attribute(
        "href", "/play"
    )
    files, typed = [sample("missed-save"), sample("perfect")], page.get_by_label("Tags for the")
    typed.fill("friday")
    choose_files(page, files)
    tags = page.locator(".games .game-tag")
    expect(tags).to_have_text(["friday"] * 2)
    typed.fill("again")
    choose_files(page, files)
    expect(tags).to_have_count(4)
    narrow(page, "Tag", "again")
    expect(page).to_have_url(f"{still_site}/?tag=again")

    page.goto(still_site)
    unfold(page, "add-games")
    typed.fill(MARKUP)
    open_paste_box(page)
    page.get_by_label("A log or a link").fill(sample("12-broken").read_text())
    page.get_by_role("button", name="Add the game").click()
    expect(page.locator("h1")).to_have_text("Example: a broken finesse")
    page.goto(still_site)
    page.get_by_role("link", name="Compare tags").click()
    compared = page.locator("#by-tag tbody tr")
    expect(compared.filter(has_text="friday").locator("td")).to_have_text(
        ["friday", "2", "23.0/25", "not graded yet", "1"]
    )
    compared.get_by_role("link", name=MARKUP).click()
    expect(names(page)).to_have_text(["Example: a broken finesse"])

    page.goto(f"{still_site}/players")
    narrow(page, "Tag", MARKUP)
    expect(page.locator("table.players a")).to_have_text(["Donald", "Emily", "Frank"])


def test_a_games_tags_can_be_edited(services, still_site, db, visit):
    api.load(sample("missed-save"), db=db, tags="old, kept", grades=False)
    page = visit(f"{still_site}/game/{SAVE}")
    page.get_by_text("Edit tags").click()
    field = page.get_by_label("Tags, with commas")
    expect(field).to_have_value("kept, old")
    field.fill("kept, new")
    field.press("Enter")
    expect(page.get_by_text("The tags were saved.")).to_be_visible()
    assert open_game(services.database, SAVE).tags == ["kept", "new"]


def test_a_players_page_follows_the_tag(graded, client, db):
    api.load(sample("missed-save"), db=db, tags="a")
    api.load(sample("wasted-clues"), db=db, tags="b")
    every, one = (draw(client, f"/player?name=Bob&tag={tag}") for tag in ("", "b"))
    ((accuracy,),) = rows(
        "SELECT accuracy FROM seats JOIN tags USING (game_id) WHERE tag = 'b' AND seat = 1", db
    )
    assert every.stats()["accuracy"] != f"{accuracy:.0f}" == one.stats()["accuracy"]
    assert (one.stats()["game"], "Missing a save" in one.one("habit").text) == ("1", False)
    assert "/?tag=b&player=Bob" in [link.props["href"] for link in one.all("Link")]


def test_a_deal_is_the_same_whatever_the_names_moves_or_format():
    log = sample_log("missed-save")
    review = api.review(log, grades=False)
    deal = review.deal_id
    assert deal == review.to_dict()["deal_id"] == "d91611b429484f21"
    for text in (api.convert(log, "link").text, json.dumps(export_of(log))):
        assert deal_id(only_game(text)) == deal

    def dealt(players="ABC", deck=log.deck, **options):
        return deal_id(replay(GameLog(players=[*players], deck=deck, actions=(), options=options)))

    assert dealt() == dealt(hand_size=5) == dealt(fuses=1) == deal
    assert len({deal, dealt("AB"), dealt(hand_size=4), dealt(deck=log.deck[::-1])}) == 4
    assert dealt(deck=log.deck[:40]) is None
    six = sample_log("multicolor")
    assert deal_id(only_game(json.dumps(export_of(six)))) == deal_id(replay(six))


def test_the_games_of_one_deal_can_be_listed(still_site, db, visit):
    api.load(sample("missed-save"), sample("same-deal"), sample("perfect"), db=db, grades=False)
    page = visit(f"{still_site}/?deal={deal_id(replay(sample_log('missed-save')))}")
    expect(names(page)).to_contain_text(["another team", "a missed save"])
    expect(names(page)).to_have_count(2)
    page.get_by_role("link", name="Show every deal").click()
    expect(names(page)).to_have_count(3)


def test_other_teams_on_a_deal_are_shown_with_what_sets_them_apart(graded, services, db):
    def shown(game_id=SAVE):
        found = same_deal(services.database, open_game(services.database, game_id))
        return found and Drawn(json.loads(to_json_plotly(found)))

    api.load(sample("table"), db=db, grades=False)
    assert (shown(), shown(sample_id("table"))) == (None, None)
    other = sample_log("same-deal")
    lenient = other.model_copy(update={"options": Options(fuses=4)})
    api.load(
        lenient.model_copy(update={"coached": Coached(players=("Frank",))}),
        other,
        db=db,
        grades=False,
    )
    edits.merge_player(services.database, "Donald", "Don")
    assert [[cell.text for cell in row] for row in shown().rows()] == [
        ["Don, Emily and Frank", "24/25", "not graded yet"],
        [
            "Don, Emily and FrankWith coaches. Their rules differ. House rules: 4 fuses.",
            "24/25",
            "not graded yet",
        ],
    ]
    ours = open_game(graded, SAVE).analysis
    mean = sum(ours.grades.accuracy(ours.game, seat) for seat in range(3)) / 3
    assert shown(sample_id("same-deal")).rows()[0][2].text == f"{mean:.0f}"
    unplayed = [GameLog(players=("A", "B", f"C{n}"), deck=other.deck, actions=()) for n in range(5)]
    api.load(unplayed, db=db, hindsight=False)
    assert len(shown().rows()) == TEAMS_SHOWN
    assert "All 8 games on this deal" in shown().text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("log", "players"),
    [
        (with_coaches("Bob", "Cathy"), {"Alice": "2", "Bob": "1", "Cathy": "1"}),
        (with_coaches("Cathy", from_turn=30), {"Alice": "1", "Bob": "1", "Cathy": "1"}),
    ],
)
def test_a_coachs_moves_count_for_nobody_of_that_name(client, db, log, players):
    api.load(log, db=db)
    assert "Bob" not in json.dumps(draw(client, "/players").node)
    assert "with coaches" in draw(client, "/").one("game").text
    api.load(story_log(*HANDS, moves="c Bob 1; p R1"), db=db)
    assert {row[0].text: row[1].text for row in draw(client, "/players").rows()} == players
    assert "None found" in draw(client, "/player?name=Bob").one("habit").text
    assert "Bob" not in draw(client, "/practice").text
    assert len(draw(client, "/?player=Bob").all("game")) == 1


def test_merges_pass_over_coaches(services, db):
    api.load(with_coaches("Bob", "Cathy"), db=db, grades=False)
    edits.merge_player(services.database, "Cathy", "Kate")
    edits.merge_player(services.database, "Alice", "Bob")
    assert rows("SELECT players FROM games", db) == [(["Bob", "Bob (coach)", "Cathy"],)]
    edits.unmerge_player(services.database, "Alice")
    assert rows("SELECT players FROM games", db) == [(["Alice", "Bob", "Cathy"],)]


def test_simulated_games_count_for_nobody(db):
    simulated = invoke("simulate", "--conventions", "basic").stdout
    invoke("load", "-", "--db", db, "--no-hindsight", input=simulated)
    assert rows("SELECT DISTINCT in_stats FROM seats", db) == [(False,)]


@pytest.mark.slow
def test_the_examples_of_finesses_tell_the_stories_in_their_titles():
    works, broken = (api.review(sample_log(word)).to_dict() for word in ("11-", "12-"))
    assert (works["conventions"], broken["conventions"]) == ("h-group", "h-group")
    assert (works["findings"][0]["kind"], works["score"]) == ("good_signal", 25)
    mistakes = [f for f in broken["findings"] if f["fault"]]
    costliest = max(mistakes, key=lambda finding: finding["cost"])
    assert (costliest["reason"], costliest["fault"]) == ("missed_finesse", [1])


def test_a_review_shows_itself_in_a_notebook(visit, tmp_path):
    log = sample_log("missed-save").model_copy(update={"title": f'"{MARKUP}'})
    review = api.review(log, grades=False)
    assert repr(review) == f'<Review of "{MARKUP}: 21 of 25, 1 mistake>'
    notebook = tmp_path / "notebook.html"
    notebook.write_text(f'<!DOCTYPE html><meta charset="utf-8">{review._repr_html_()}', "utf-8")
    page = visit(notebook.as_uri())
    frame = page.frame_locator("iframe")
    expect(frame.locator("h1")).to_have_text(f'"{MARKUP}')
    # An address like this one, as every link in the report has, must stay inside the frame.
    frame.locator("body").evaluate("() => location.replace('#turn=22')")
    expect(frame.locator(".caption")).to_contain_text("Turn 22 of")
    frame.locator(".caption").click()
    page.keyboard.press("ArrowRight")
    expect(frame.locator(".caption")).to_contain_text("Turn 23 of")
    assert page.url == notebook.as_uri()
