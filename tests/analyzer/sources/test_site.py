"""Against a local server that answers as hanab.live's API is documented to."""

import json
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

import pytest

from analyzer.sources import site as site_module
from analyzer.sources.reader import Reader
from analyzer.sources.site import Site
from benchmarks.generator import club_game
from schemas import LogError
from tests.analyzer.formats.examples import EXAMPLES
from tests.helpers import invoke, rows


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address, server = urlsplit(self.path), self.server
        server.asked.append(address.path)
        status, body = (
            server.failures.pop(0)
            if server.failures
            else self.answer(unquote(address.path), dict(parse_qsl(address.query)))
        )
        self.send_response(status)
        if status == 429:
            self.send_header("Retry-After", "7")
        self.end_headers()
        self.wfile.write(body.encode())

    def answer(self, path, query):
        ids = self.server.ids
        if path == "/api/v1/variants":
            return 200, json.dumps({"0": "No Variant", "999": "Duck (5 Suits)"})
        if path == "/api/v1/history/Zoë Z":
            size, page = int(query["size"]), int(query["page"])
            size = size if size <= 100 else 10
            order = ids if query.get("col[0]") == "0" else ids[::-1]
            found = [{"id": n} for n in order[page * size : (page + 1) * size]]
            return 200, json.dumps({"total_rows": len(ids), "rows": found or None})
        if path.startswith("/export/") and int(path[8:]) in ids:
            return 200, club_game(int(path[8:]))
        return 404, "Error: not found"

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.failures, server.ids = [], [], [1, 2, 3]
        monkeypatch.setenv("HANABI_REVIEW_SITE", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def waits():
    return []


@pytest.fixture
def site(server, waits):
    return Site(sleep=waits.append)


@pytest.mark.parametrize(
    "address", ["2", "https://hanab.live/replay/2#14", "hanab.live/shared-replay/2/5"]
)
def test_a_game_by_id_or_address_comes_from_the_configured_site(server, address):
    result = invoke("review", address, "--json")
    assert json.loads(result.stdout)["players"] == json.loads(club_game(2))["players"]
    assert server.asked == ["/export/2"]


@pytest.mark.parametrize("games", [0, 100, 250])
def test_history_is_paged(server, site, games):
    server.ids = list(range(1, games + 1))
    assert list(site.history("Zoë Z")) == server.ids
    assert len(server.asked) == max(1, -(-games // 100))


def test_requests_are_spaced_and_retried(server, site, waits):
    server.failures = [(500, "oops"), (429, "slow down")]
    assert json.loads(site.export(1)) == json.loads(club_game(1))
    assert [wait for wait in waits if wait >= 1] == [1, 7]
    site.export(2)
    assert 0 < waits[-1] <= site_module.SECONDS_BETWEEN_REQUESTS
    assert site_module.SECONDS_BETWEEN_REQUESTS > 0.5
    server.failures = [(503, "")] * 5
    with pytest.raises(LogError, match="answered 503"):
        site.export(3)


def test_loading_a_history_again_fetches_only_what_is_new(server, db, monkeypatch):
    monkeypatch.setattr(site_module, "SECONDS_BETWEEN_REQUESTS", 0)
    assert invoke("load", "--player", "Zoë Z", "--db", db).exit_code == 0
    server.ids.append(4)
    server.asked.clear()
    assert "Added 1 game" in invoke("load", "--player", "Zoë Z", "--db", db).stdout
    assert [path for path in server.asked if "export" in path] == ["/export/4"]
    assert rows("SELECT count(*) FROM games", db) == [(4,)]


def test_an_unknown_game_or_player_is_named(site):
    reader = Reader(site=site)
    assert "has no game 9" in str(next(reader.read(["9"])))
    assert 'no player called "Nobody"' in str(next(reader.read_history("Nobody")))


def test_a_links_variant_is_looked_up_once_and_kept(server):
    link = EXAMPLES["link"].removesuffix("0") + "999"
    for _ in range(2):
        assert json.loads(invoke("review", link, "--json").stdout)["variant"] == "Duck (5 Suits)"
    assert invoke("convert", link, "--to", "link").stdout.strip().endswith("999")
    assert server.asked == ["/api/v1/variants"]


def test_offline_is_said_plainly_and_without_a_wait_for_each_game(waits, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))  # ours, and not listening
        reader = Reader(
            site=Site(f"http://127.0.0.1:{closed.getsockname()[1]}", sleep=waits.append)
        )
        *games, link = reader.read(["1", "2", "3", EXAMPLES["link"].removesuffix("0") + "999"])
    assert all("Are you offline?" in str(error) for error in games)
    assert "name it with --variant" in str(link)
    assert sum(wait >= 1 for wait in waits) == 1
