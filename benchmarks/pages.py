"""The server's time for each dashboard page, with many games and with few."""

import re
import statistics
import time
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from analyzer import api
from analyzer.pipeline.homework import open_puzzle
from analyzer.pipeline.jobs import GRADING
from analyzer.pipeline.reanalysis import reanalyse
from analyzer.pipeline.workers import ProcessPool
from analyzer.rules.moves import as_numbers
from analyzer.store.database import Database, query
from analyzer.store.tables import COSTS
from benchmarks.measure import heading, row
from dashboard.pages.visit import Services
from dashboard.server.app import create_app

REPEATS = 9
GAMES_A_DAY = 20
ADDRESSES = (
    "/",
    "/?player=Player+7&kind=misplay&sort=score&page=3",
    "/?page=2000",
    "/?sort=accuracy",
    "/?view=mistakes&from=2012-01-01",
    "/game/GAME",
    "/evening?date=DAY&player=PLAYER",
    "/players",
    "/player?name=Player+7",
    "/compare?a=Player+7&b=Player+8",
    "/compare?by=tag&a=odd&b=even",
    "/practice",
    "/practice?player=Player+7",
    "/homework?player=PUPIL&habit=HABIT",
    "/lesson/finesses",
    "/record",
    "/settings",
)


def page_request(address: str) -> dict[str, object]:
    """What the browser posts to have Dash draw a page."""
    path, mark, query = address.partition("?")
    outputs = {"_pages_content": "children", "_pages_store": "data"}
    inputs = {"pathname": path, "search": mark + query}
    return {
        "output": ".._pages_content.children..._pages_store.data..",
        "outputs": [{"id": name, "property": prop} for name, prop in outputs.items()],
        "inputs": [
            {"id": "_pages_location", "property": prop, "value": value}
            for prop, value in inputs.items()
        ],
    }


def _as_if_graded(database: Database) -> None:
    """Grading them all would take a day, and a query takes as long with made-up figures.

    The games that the pages open are really graded.
    """
    opened = """SELECT game_id FROM games WHERE depth = 'full'
        AND (number = 1 OR list_contains(players, 'Player 7')) ORDER BY number LIMIT 5"""
    with database.read() as con:
        game_ids = query(con, opened)["game_id"].to_list()
    with closing(ProcessPool(1)) as worker:
        list(reanalyse(database, game_ids, GRADING, worker))
    make_up_figures(database)


def make_up_figures(database: Database) -> None:
    """Grades, dates and two tags, for the games that have no grades."""

    def costs(most: str) -> str:
        quarters = (f"floor({most} * (hash(number, {n}) % 5) / 8) / 4" for n in range(len(COSTS)))
        return ", ".join(f"{name} = {cost}" for name, cost in zip(COSTS, quarters, strict=True))

    with database.write() as con:
        con.execute(f"""
            UPDATE games SET played_on = DATE '2012-01-01' + ((number - 1) // {GAMES_A_DAY})::INT,
                dated = true;
            UPDATE games SET graded = judged, accuracy = 100 - mistakes, dismissed_cost = 0,
                {costs("(top_score - score)")} WHERE NOT graded;
            UPDATE seats SET accuracy = 100 - mistakes, points_charged = mistakes,
                {costs("mistakes")} WHERE accuracy IS NULL;
            INSERT INTO tags SELECT game_id, if(number % 2, 'odd', 'even') FROM games
            EXCEPT FROM tags""")


def _question(name: str, question: dict[str, object]) -> dict[str, object]:
    """What the script of a set posts."""
    answered = {"id": f"{name}-answered", "property": "data"}
    asked = {"ticket": 1, "question": question}
    return {
        "output": f"{name}-answered.data",
        "outputs": answered,
        "inputs": [{"id": f"{name}-asked", "property": "data", "value": asked}],
        "state": [{"id": "visit", "property": "data", "value": {"player": "Player 7"}}],
    }


def _requests(database: Path) -> dict[str, dict[str, object]]:
    game = api.sql("SELECT game_id FROM games WHERE number = 1", db=database).item()
    latest = "SELECT played_on, players[1] FROM games ORDER BY number DESC LIMIT 1"
    day, player = api.sql(latest, db=database).row(0)
    puzzles = """SELECT game_id || '-' || move_turn, reason, player FROM faults
        WHERE puzzle ORDER BY number, turn LIMIT 1"""
    key, habit, pupil = api.sql(puzzles, db=database).row(0)
    named = {"GAME": game, "DAY": str(day), "PLAYER": quote(player)}
    named |= {"PUPIL": quote(pupil), "HABIT": habit}
    requests = {
        f"`{address}`": page_request(re.sub("|".join(named), lambda m: named[m[0]], address))
        for address in ADDRESSES
    }
    move = as_numbers(open_puzzle(Database(database), key).better)
    answer = {"key": key, "move": move, "hadHelp": False, "isRetry": False}
    return requests | {
        "The next puzzle": _question("puzzle", {"key": key}),
        "Judging an answer": _question("attempt", answer),
    }


def _milliseconds(database: Path) -> dict[str, float]:
    _as_if_graded(Database(database))
    client = create_app(Services(Database(database))).server.test_client()
    medians = {}
    for name, request in _requests(database).items():
        times = []
        for _ in range(REPEATS):
            start = time.perf_counter()
            reply = client.post("/_dash-update-component", json=request)
            times.append(time.perf_counter() - start)
            if reply.status_code != 200 or re.search('cannot be shown|"refusal"', reply.text):
                raise SystemExit(f"{name} failed")
        medians[name] = 1000 * statistics.median(times)
    return medians


def report(few: Path, many: Path, count: int) -> None:
    heading("Pages", "Page", f"{count // 100:,} games", f"{count:,} games", "Ratio (at most 3)")
    small, large = _milliseconds(few), _milliseconds(many)
    for name, time_ in small.items():
        row(name, f"{time_:.0f} ms", f"{large[name]:.0f} ms", f"{large[name] / time_:.1f}")
