"""The server's time for each dashboard page, with many games and with few."""

import statistics
import time
from pathlib import Path

from analyzer import api
from analyzer.store.database import Database
from benchmarks.measure import heading, row
from dashboard.app import create_app

REPEATS = 9
ADDRESSES = (
    "/",
    "/?player=Player+7&kind=misplay&sort=score&page=3",
    "/?sort=players&page=2000",
    "/game/GAME",
    "/players",
    "/player?name=Player+7",
    "/practice",
    "/practice?player=Player+7",
    "/record",
    "/settings",
)


def page_request(address: str) -> dict[str, object]:
    """What the browser posts to have a page drawn."""
    path, _, search = address.partition("?")
    inputs = (("url", "pathname", path), ("url", "search", search), ("refresh", "data", None))
    return {
        "output": "..page.children...menu.children..",
        "outputs": [{"id": name, "property": "children"} for name in ("page", "menu")],
        "inputs": [{"id": name, "property": prop, "value": value} for name, prop, value in inputs],
    }


def _milliseconds(database: Path) -> list[float]:
    client = create_app(Database(database)).server.test_client()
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
