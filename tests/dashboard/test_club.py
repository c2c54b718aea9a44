"""Evenings, a player's trend and comparisons, in a club whose figures are set by hand."""

import datetime
import random
import shutil

import pytest
from playwright.sync_api import expect

from analyzer import api
from analyzer.findings.causes import CAUSES
from analyzer.replay.transcript import readable_log
from analyzer.store.database import Database
from analyzer.store.intervals import Difference
from analyzer.store.tables import COSTS
from benchmarks.generator import play_game
from dashboard.components.improvement import figures
from tests.dashboard.browsing import choose, narrow
from tests.dashboard.drawn import draw

RISKY_PLAYS, MISLEADING_CLUES = CAUSES[:2]
MARKUP = "<b>Dee</b>"
# Each week: Ann with Bo twice, and Bo with Cy. Two others play at a table of their own.
TEAMS = (("Ann", "Bo"), ("Bo", "Cy"), ("Bo", "Ann"), (MARKUP, "Ed"))
RISKY_BY_WEEK = (2, 2, 0.75, 0, 0, 0)


def day(week):
    return datetime.date(2026, 1, 2) + datetime.timedelta(weeks=week)


def evening(week, player="Ann"):
    return f"/evening?date={day(week)}&player={player}"


@pytest.fixture(scope="session")
def club_file(tmp_path_factory):
    """Ann's accuracy rises by 5 a week. Bo's is always 2 above his teammate's."""
    path, source = tmp_path_factory.mktemp("club") / "games.duckdb", random.Random(0)
    logs = [
        readable_log(play_game(4 * week + n, team, slips=0.3)).model_copy(
            update={"date": day(week)}
        )
        for week in range(6)
        for n, team in enumerate(TEAMS)
    ]
    api.load(logs, db=path, hindsight=False)
    nothing = ", ".join(f"{cost} = 0" for cost in COSTS)
    with Database(path).write() as con:
        con.execute(f"UPDATE games SET graded = true, dismissed_cost = 0, {nothing}")
        con.execute(f"UPDATE seats SET {nothing}; UPDATE analyses SET grades = 'null'")
        con.execute("UPDATE games SET depth = 'full'")
        for number in range(1, len(logs) + 1):
            week = (number - 1) // 4
            level = 60 + 5 * week + source.uniform(-3, 3)
            for table, bonus in ("games", "0"), ("seats", "if(player = 'Bo', 2, 0)"):
                con.execute(
                    f"""UPDATE {table} SET accuracy = {level} + {bonus},
                    risky_plays_cost = {RISKY_BY_WEEK[week]}, misleading_clues_cost = 0.5
                    WHERE number = {number}"""
                )
        con.execute("""INSERT INTO tags
            SELECT game_id, if(number <= 12, 'winter', 'spring') FROM games""")
    return path


@pytest.fixture
def club(club_file, db):
    shutil.copytree(club_file.parent, db.parent, dirs_exist_ok=True)
    return Database(db)


def test_an_evening_is_the_games_that_its_people_link_and_no_others(club, client):
    ours, theirs = (draw(client, evening(1, name)) for name in ("Cy", "ed"))
    assert ours.text == draw(client, evening(1, "Ann")).text
    assert (len(ours.all("whose-show")), len(theirs.all("whose-show"))) == (3, 1)
    praised = {
        line.one("B").text: line.one("Span").text for line in ours.all("praise")[0].all("Li")
    }
    assert praised.keys() == {"Ann", "Bo", "Cy"}
    assert len(set(praised.values())) == 3
    assert "The costliest habit was risky plays: about 6 points" in ours.text
    assert RISKY_PLAYS.rule in ours.one("rule").text
    links = [link.props["href"] for link in draw(client, "/").all("day")[0].all("Link")]
    assert links == [evening(5), evening(5, "%3Cb%3EDee%3C%2Fb%3E")]
    assert (
        "Ann has no game on 2026-01-03" in draw(client, "/evening?date=2026-01-03&player=Ann").text
    )
    assert "needs a date and a player" in draw(client, "/evening").text


def test_the_next_evening_says_whether_the_rule_held(club, client):
    def verdict(week):
        return draw(client, evening(week)).one("last-rule").text

    assert not draw(client, evening(0)).all("last-rule")
    assert "did not hold yet. Risky plays cost about 2 points a game, against 2 points" in verdict(
        1
    )
    assert "mostly held. Risky plays cost about 0.75 points a game, against 2 points" in verdict(2)
    assert "The rule held. Risky plays cost nothing" in verdict(3)
    assert MISLEADING_CLUES.rule in verdict(4)
    with club.write() as con:
        ungraded = ", ".join(f"{cost} = NULL" for cost in COSTS)
        con.execute(f"UPDATE games SET graded = false, {ungraded} WHERE played_on = '{day(3)}'")
    assert "shows once a game is graded" in verdict(3)
    assert not draw(client, evening(3)).all("rule")


def test_a_players_page_answers_from_the_games_that_are_chosen(club, client):
    def answer(query):
        return draw(client, f"/player?{query}").one("headline").text

    assert answer("name=Ann").startswith("Yes: accuracy rose from 6")
    assert answer("name=Cy").endswith("at least 10 graded games, and there are 6.")
    assert answer(f"name=Ann&to={day(3)}").startswith("Too few games to tell")


def test_a_comparison_pairs_shared_deals_and_puts_the_largest_difference_first(club, client):
    with club.write() as con:
        con.execute("UPDATE seats SET in_stats = false WHERE number % 4 = 2")
    players = draw(client, "/compare?a=ann&b=Bo").one("verdict").text
    assert "higher for Bo by 2" in players
    assert "They share 12 deals" in players
    tags = draw(client, "/compare?by=tag&a=WINTER&b=spring")
    assert "higher for “spring”" in tags.text and "share no deal" in tags.text
    first, second, _ = ([cell.text for cell in row] for row in tags.rows())
    assert first[:3] == ["Risky plays", "1.6", "0.0"]
    assert (first[3][-17:], second[0]) == ("more for “winter”", "Misleading clues")
    assert "Too few games" in draw(client, f"/compare?a=Ann&b=Bo&to={day(1)}").text
    assert "no graded game for Zed" in draw(client, "/compare?a=Ann&b=Zed").text


def test_rounding_never_hides_whether_a_gap_exceeds_its_margin():
    assert figures(Difference(70.2, 80.1, 4.4)) == ("70", "80", "10", "4")
    assert figures(Difference(70.0, 74.4, 4.1)) == ("70.0", "74.4", "4.4", "4.1")


def test_an_organiser_goes_through_every_page(club, still_site, visit):
    page = visit(still_site, phone=True, permissions=["clipboard-read", "clipboard-write"])
    expect(page.locator(".xtick").first).to_have_text("2 Jan")
    expect(page.locator(".games .game").first).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Count the mistakes").click()
    expect(page.locator(".headline")).to_contain_text("mistakes in 24 games")
    narrow(page, "Until", "16 Jan 2026")
    expect(page.get_by_role("heading", name="12 games")).to_be_visible()
    expect(page.locator("#filter-fold > summary")).to_have_text("Until: 16 Jan 2026")

    page.get_by_role("link", name="The evening of Ann, Bo and Cy").first.click()
    page.get_by_role("button", name="Copy for a chat").click()
    expect(page.locator(".toast")).to_contain_text("Copied")
    _, lesson, last_time, people = page.evaluate("navigator.clipboard.readText()").split("\n\n")
    assert lesson.startswith(f"To try next time: {RISKY_PLAYS.rule}")
    assert not any(name in lesson + last_time for name in ("Ann", "Bo", "Cy"))
    assert people.count("✓") == 3
    page.evaluate("() => { window.print = () => document.body.classList.add('printed') }")
    page.get_by_role("button", name="Print").click()
    expect(page.locator("body")).to_have_class("printed")
    page.emulate_media(media="print")
    expect(page.locator(".top")).to_be_hidden()
    expect(page.locator("#rule")).to_be_visible()
    page.emulate_media(media="screen")
    page.get_by_role("link", name="23 Jan 2026 →").click()
    expect(page.locator("#last-rule")).to_contain_text("The rule held")

    page.locator("#praise").get_by_role("link", name="Ann").click()
    expect(page.locator(".accuracy-trend .point")).to_have_count(12)
    page.get_by_role("link", name="Compare with").click()
    choose(page, "Second player", MARKUP)
    expect(page.locator("#verdict")).to_contain_text(f"for {MARKUP}")
    page.get_by_role("link", name="Players", exact=True).click()
    expect(page.locator(".xtick").filter(has_text=MARKUP)).to_be_visible()
