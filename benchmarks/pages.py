"""The server's time for each dashboard page, with many games and with few."""

import statistics
import time
from pathlib import Path

from analyzer import api
from analyzer.store.database import Database
from benchmarks.measure import heading, row
from dashboard.pages.services import Services
from dashboard.server.app import create_app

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


def _milliseconds(database: Path) -> list[float]:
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
