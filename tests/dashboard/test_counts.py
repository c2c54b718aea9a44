"""What the pages count, and what they say of it."""

import datetime
import json
import re
import unicodedata
from statistics import fmean

import pytest

from analyzer import api
from analyzer.pipeline.stored_game import open_game
from analyzer.store import edits
from schemas import Ending
from tests.dashboard.drawn import draw
from tests.helpers import (
    as_recorded,
    export_of,
    rows,
    sample,
    sample_id,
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


def listed(page, figure):
    """By game id, what `figure` reads from its row on Games."""
    return {
        row.one("game-name").props["href"].removeprefix("/game/"): figure(row.text)
        for row in page.all("game")
    }


def mistakes_in(text):
    return None if "be graded" in text else sum(map(int, re.findall(r"×(\d+)", text)))


def number(text):
    """Of "6¼" and the like."""
    whole = text.rstrip("¼½¾")
    return int(whole or 0) + (unicodedata.numeric(text[-1]) if whole != text else 0)


def test_the_figures_of_every_page_agree_with_the_games_own(graded, client, db):
    duck = story_log(HANDS[0], "B5 Y2 Y3 Y4 P2", moves="c Bob 4; d B5", variant="Duck (5 Suits)")
    api.load(duck, db=db)
    edits.set_dismissed(graded, sample_id("missed-save"), 22, "blind_critical_discard", True)
    team = listed(draw(client, "/?view=mistakes"), mistakes_in)
    analyses = {game_id: open_game(graded, game_id).analysis for game_id in team}
    for game_id, mistakes in team.items():
        page = draw(client, f"/game/{game_id}")
        stats = page.stats()
        assert stats.get("mistakes", stats.get("mistake")) == (
            None if mistakes is None else str(mistakes)
        )
        assert ("cannot be graded" in stats) == (mistakes is None)
        assert page.text.count("Dismiss: our convention") == (mistakes or 0)

    compared = {row[0].text: row for row in draw(client, "/players").rows()}
    practice = {name.text: int(total.text) for name, total in draw(client, "/practice").rows()}
    for seat, name in enumerate(("Alice", "Bob")):
        accuracy, mistakes, charged, puzzles = {}, {}, [], 0
        for game_id, analysis in analyses.items():
            if analysis.grades:
                faults = [finding for finding in analysis.counted() if seat in finding.fault]
                moves = {n for fault in faults for n in fault.blamed_turns if (n - 1) % 3 == seat}
                charged += [cost for turn in moves if (cost := analysis.grade(turn).cost)]
                puzzles += sum(not analysis.is_sound(turn) for turn in moves)
                accuracy[game_id] = analysis.grades.accuracy(analysis.game, seat)
                mistakes[game_id] = len(faults)
        by_accuracy = draw(client, f"/?player={name}&sort=accuracy").one("games-list").text
        best_first = sorted(map(round, accuracy.values()), reverse=True)
        assert list(map(int, re.findall(r"accuracy (\d+)", by_accuracy))) == best_first
        counted = listed(draw(client, f"/?player={name}&view=mistakes"), mistakes_in)
        assert counted == dict.fromkeys(team) | mistakes

        page, mean = draw(client, f"/player?name={name}"), f"{fmean(accuracy.values()):.0f}"
        assert page.stats()["accuracy"] == mean == compared[name][2].one("Strong").text
        assert "1 of 4 games cannot be graded" in page.text
        assert compared[name][1].text == "43\N{NO-BREAK SPACE}graded"
        for view, total in ("", sum(charged)), ("mistakes", sum(mistakes.values())):
            layers = draw(client, f"/players?view={view}").one("Graph").props["figure"]["data"]
            assert sum(layer["y"][seat] for layer in layers) == pytest.approx(total / 3)
        habit = page.one("habit")
        others = habit.rows() if habit.all("Tbody") else []
        often, points = re.search(
            r"(Once|Twice|\d+)(?: times)?, costing (\S+)", habit.text
        ).groups()
        times = {"Once": 1, "Twice": 2}.get(often) or int(often)
        assert times + sum(int(row[1].text) for row in others) == sum(mistakes.values())
        assert number(points) + sum(number(row[2].text) for row in others) == sum(charged)
        assert practice.get(name, 0) == puzzles
        by_habit = re.findall(
            r"(\d+) positions? of your", draw(client, f"/practice?player={name}").text
        )
        assert sum(map(int, by_habit)) == puzzles


def test_with_a_player_chosen_the_mistake_filter_means_theirs(graded, client):
    assert "1 game" in draw(client, "/?player=Bob&kind=blind_critical_discard").text
    assert "No game matches" in draw(client, "/?player=Alice&kind=blind_critical_discard").text


def test_habits_of_one_name_are_one_and_the_costliest_comes_before_the_commonest(graded, client):
    shares = [("missed_save", 1), ("passed_save", 1), ("knew", 1.5), *[("nothing_new", 0)] * 3]
    with graded.write() as con:
        con.execute("DELETE FROM faults")
        con.executemany(
            """INSERT INTO faults
            (number, player, seat, move_turn, in_stats, dismissed, reason, share)
            VALUES (1, 'Bob', 1, 2, true, false, ?, ?)""",
            shares,
        )
    habit = draw(client, "/player?name=Bob").one("habit")
    assert "Missing a saveTwice, costing 2 points" in habit.text
    assert len(habit.all("Li")) == 2
    assert [(n.text, points.text) for _, n, points in habit.rows()] == [("1", "1½"), ("3", "0")]


def test_every_player_can_be_reached_from_the_lists_and_from_a_game(services, client, db):
    log = story_log(*HANDS, moves="c Bob 4; d B5")
    load_texts([named(log, [f"Giver {n}", f"Holder {n}"]) for n in range(51)], db, grades=False)
    with services.database.write() as con:
        con.execute("UPDATE faults SET puzzle = true")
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
def test_counts_that_leave_out_moves_with_unknown_cards_say_so(graded, client, db):
    pages = ("/", "/players", "/player?name=Alice")
    assert not any("judged" in draw(client, page).text for page in pages)
    moves = "c Bob 4; c Alice 1; p R1 5; d B5 5; p R3 4"
    (game_id,) = api.load(as_recorded(story_log(*HANDS, moves=moves), True), db=db).game_ids
    assert all("judged" in draw(client, page).text for page in pages)
    assert "at least" in draw(client, f"/game/{game_id}").text


@pytest.mark.parametrize(("ended", "word"), [(Ending(), "stopped"), (None, "unfinished")])
def test_a_game_that_was_not_played_out_has_no_rating(client, db, ended, word):
    log = story_log(*HANDS, moves="c Bob 4").model_copy(update={"ended": ended})
    (game_id,) = api.load(log, db=db).game_ids
    assert word in draw(client, "/").one("about-game").text
    assert "horrible" not in draw(client, f"/game/{game_id}").text.lower()


@pytest.mark.parametrize("date", [None, datetime.date(2024, 5, 6)])
def test_the_day_of_loading_is_not_passed_off_as_the_games_date(client, db, date):
    log = story_log(*HANDS, moves="c Bob 4; p Y3").model_copy(update={"date": date})
    (game_id,) = api.load(log, db=db).game_ids
    ((day,),) = rows("SELECT played_on FROM games", db)
    pages = [
        draw(client, path).text for path in ("/?sort=score", f"/game/{game_id}", "/player?name=Bob")
    ]
    for path in ("/", f"/evening?date={day}&player=Bob"):
        assert (f"Added on {day:%A}" in draw(client, path).text) == (date is None)
    for text in (*pages, client.get(f"/_api/report/{game_id}").text):
        assert f"{day.day} {day:%b %Y}" in text
        assert (f"added on {day.day} " in text) == (date is None)


def test_without_grades_a_strikeout_is_one_event_whose_misplays_can_be_dismissed(client, db):
    api.load(sample("strikeout"), db=db, grades=False)
    event = draw(client, f"/game/{sample_id('strikeout')}").one("strikeout")
    assert len(event.all("finding")) == 3
    assert len(event.all("points")) == 1
    assert "Dismiss" in event.text
