"""The server's time for each dashboard page, with many games and with few."""

import statistics
import time
from contextlib import closing
from pathlib import Path

from analyzer import api
from analyzer.pipeline.jobs import GRADING
from analyzer.pipeline.reanalysis import reanalyse
from analyzer.pipeline.workers import ProcessPool
from analyzer.store.database import Database, query
from benchmarks.measure import heading, row
from dashboard.pages.visit import Services
from dashboard.server.app import create_app

REPEATS = 9
ADDRESSES = (
    "/",
    "/?player=Player+7&kind=misplay&sort=score&page=3",
    "/?sort=players&page=2000",
    "/?sort=accuracy",
    "/game/GAME",
    "/players",
    "/player?name=Player+7",
    "/practice",
    "/practice?player=Player+7",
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
    with database.write() as con:
        con.execute("""
            UPDATE games SET graded = judged;
            UPDATE seats SET accuracy = 100 - mistakes, points_charged = mistakes
            WHERE accuracy IS NULL""")


def _milliseconds(database: Path) -> list[float]:
    _as_if_graded(Database(database))
    client = create_app(Services(Database(database))).server.test_client()
    game = api.sql("SELECT game_id FROM games WHERE number = 1", db=database).item()
    medians = []
    for address in ADDRESSES:
        times = []
        for _ in range(REPEATS):
            start = time.perf_counter()
            reply = client.post(
                "/_dash-update-component", json=page_request(address.replace("GAME", game))
            )
            times.append(time.perf_counter() - start)
            if reply.status_code != 200 or "cannot be shown" in reply.text:
                raise SystemExit(f"{address} failed")
        medians.append(1000 * statistics.median(times))
    return medians


def report(few: Path, many: Path, count: int) -> None:
    heading("Pages", "Page", f"{count // 100:,} games", f"{count:,} games", "Ratio (at most 3)")
    for address, small, large in zip(
        ADDRESSES, _milliseconds(few), _milliseconds(many), strict=True
    ):
        row(f"`{address}`", f"{small:.0f} ms", f"{large:.0f} ms", f"{large / small:.1f}")
