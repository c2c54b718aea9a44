"""What the pages count, and what they say of it."""

import datetime
import json
import re

import pytest

from analyzer import api
from analyzer.practice.puzzles import is_puzzle
from analyzer.store import edits
from analyzer.store.games import open_game
from benchmarks.generator import game_log
from schemas import Ending
from tests.claims.table_games import table_game
from tests.dashboard.drawn import draw
from tests.helpers import (
    NAMES,
    SAMPLES,
    export_of,
    rows,
    sample,
    sample_id,
    sample_log,
    story_log,
)

HANDS = ("R1 R2 R3 R4 G1", "B5 Y2 Y3 Y4 W2")


def named(log, names):
    """Through hanab.live's format, whose moves name no player."""
    return json.dumps(export_of(log) | {"players": names[: len(log.players)]})


def load_texts(texts, db, **options):
    path = db.with_suffix(".jsonl")
    path.write_text("\n".join(texts))
    assert not api.load(path, db=db, **options).errors


def listed_mistakes(page):
    """By game id; None where the game is not judged."""
    return {
        name.one("Link").props["href"].removeprefix("/game/"): (
            int(count.one("Strong").text) if count.all("Strong") else None
        )
        for _, name, _, count, *_ in page.rows()
    }


@pytest.mark.slow
def test_the_counts_of_every_page_agree_with_the_games_own(services, client, db):
    # With two chops in danger and one token, the simple rules find Alice no sound move.
    no_way_out = story_log(
        *HANDS, "G5 G2 G3 G4 W3", moves="c Bob 4; d B5", clue_tokens=1, card_cycle=True
    )
    api.load(*SAMPLES, no_way_out, db=db)
    unjudged = export_of(
        story_log(HANDS[0], "B5 Y2 Y3 Y4 P2", moves="c Bob 4; d B5", variant="Duck (5 Suits)")
    )
    load_texts(
        [*(named(game_log(seed, slips=0.2), NAMES) for seed in range(8, 16)), json.dumps(unjudged)],
        db,
    )
    edits.set_dismissed(
        services.database, sample_id("missed-save"), 22, "blind_critical_discard", True
    )
    team = listed_mistakes(draw(client, "/"))
    analyses = {game_id: open_game(services.database, game_id).analysis for game_id in team}
    for game_id, mistakes in team.items():
        page = draw(client, f"/game/{game_id}")
        stats = page.stats()
        assert stats.get("mistakes", stats.get("mistake")) == (
            None if mistakes is None else str(mistakes)
        )
        assert page.text.count("Dismiss: our convention") == (mistakes or 0)

    compared = {row[0].text: row for row in draw(client, "/players").rows()}
    practice = {name.text: int(total.text) for name, total, _ in draw(client, "/practice").rows()}
    for name in ("Alice", "Bob"):
        own, puzzles, without_puzzle = {}, 0, 0
        for game_id, analysis in analyses.items():
            if name not in analysis.game.setup.players:
                continue
            seat = analysis.game.setup.players.index(name)
            faults = [finding for finding in analysis.counted() if seat in finding.fault]
            own[game_id] = len(faults) if analysis.is_judged else None
            moves = {
                max(n for n in fault.blamed_turns if analysis.game.turn(n).seat == seat)
                for fault in faults
            }
            puzzles += sum(is_puzzle(analysis, turn) for turn in moves)
            without_puzzle += sum(not is_puzzle(analysis, turn) for turn in moves)
        judged = [mistakes for mistakes in own.values() if mistakes is not None]
        by_mistakes = listed_mistakes(draw(client, f"/?player={name}&sort=mistakes"))
        assert by_mistakes == own
        assert [n for n in by_mistakes.values() if n is not None] == sorted(judged, reverse=True)

        page, average = draw(client, f"/player?name={name}"), f"{sum(judged) / len(judged):.2f}"
        assert (page.stats()["games"], page.stats()["mistakes per game"]) == (
            str(len(own)),
            average,
        )
        assert f"In 1 of {len(own)} games" in page.text
        assert (compared[name][1].text, compared[name][2].text) == (
            f"{len(own)}1 not judged",
            average,
        )
        habit = page.one("habit")
        times, points = re.search(r"(\d+) times?, costing ([\d.]+)", habit.text).groups()
        assert int(times) + sum(int(row[1].text) for row in habit.rows()) == sum(judged)
        assert float(points) >= max(float(row[2].text) for row in habit.rows())
        assert practice[name] == puzzles
        assert without_puzzle or name != "Alice"
        assert f"0 of {puzzles} puzzles" in draw(client, f"/practice?player={name}").text


def test_with_a_player_chosen_the_mistake_filter_means_theirs(client, db):
    api.load(sample("missed-save"), db=db)
    assert "1 game" in draw(client, "/?player=Bob&kind=blind_critical_discard").text
    assert "No game matches" in draw(client, "/?player=Alice&kind=blind_critical_discard").text


def test_the_habit_to_work_on_is_the_costliest_and_not_the_commonest(client, db):
    moves = "c Bob 4; c Alice 1; c Bob 4; c Alice 1; c Bob 4; d B5"
    api.load(story_log(*HANDS, moves=moves), db=db)
    habit = draw(client, "/player?name=Alice").one("habit")
    assert "1 time, costing 1 point" in habit.text
    assert [(times.text, points.text) for _, times, points in habit.rows()] == [("2", "0")]


def test_every_player_can_be_reached_from_the_lists_and_from_a_game(client, db):
    log = story_log(*HANDS, moves="c Bob 4; d B5")
    load_texts([named(log, [f"Giver {n}", f"Holder {n}"]) for n in range(51)], db)
    for path, pages, total in ("/players", 3, 102), ("/practice", 2, 51):
        assert f"Page 1 of {pages}" in draw(client, path).text
        shown = {
            row[0].text for n in range(pages) for row in draw(client, f"{path}?page={n + 1}").rows()
        }
        assert len(shown) == total
    ((game_id,),) = rows("SELECT game_id FROM games WHERE players[1] = 'Giver 7'", db)
    feedback = draw(client, f"/game/{game_id}").one("feedback")
    links = [link.props["href"] for link in feedback.all("Link")]
    assert links == ["/player?name=Giver+7", "/player?name=Holder+7"]


@pytest.mark.slow
def test_counts_that_leave_out_moves_with_unknown_cards_say_so(client, db):
    log = sample_log("wasted")
    api.load(log, db=db)
    pages = ("/", "/players", "/player?name=Alice")
    assert not any("judged" in draw(client, page).text for page in pages)
    (game_id,) = api.load(table_game(2).noted.log, db=db).game_ids
    assert all("judged" in draw(client, page).text for page in pages)
    assert "at least" in draw(client, f"/game/{game_id}").text


@pytest.mark.parametrize(("ended", "word"), [(Ending(), "stopped"), (None, "unfinished")])
def test_a_game_that_was_not_played_out_has_no_rating(client, db, ended, word):
    log = story_log(*HANDS, moves="c Bob 4").model_copy(update={"ended": ended})
    (game_id,) = api.load(log, db=db).game_ids
    assert draw(client, "/").rows()[0][2].text == f"0/25 {word}"
    assert "horrible" not in draw(client, f"/game/{game_id}").text.lower()


@pytest.mark.parametrize("date", [None, datetime.date(2024, 5, 6)])
def test_the_day_of_loading_is_not_passed_off_as_the_games_date(client, db, date):
    (game_id,) = api.load(
        sample_log("missed-save").model_copy(update={"date": date}), db=db
    ).game_ids
    ((day,),) = rows("SELECT played_on FROM games", db)
    pages = [draw(client, path).text for path in ("/", f"/game/{game_id}", "/player?name=Bob")]
    for text in (*pages, client.get(f"/_api/report/{game_id}").text):
        assert str(day) in text
        assert (f"added on {day}" in text) == (date is None)


def test_a_strikeout_is_one_event_whose_misplays_can_each_be_dismissed(client, db):
    api.load(sample("strikeout"), db=db)
    event = draw(client, f"/game/{sample_id('strikeout')}").one("strikeout")
    assert len(event.all("finding")) == 3
    assert len(event.all("points")) == 1
    assert "Dismiss" in event.text
