"""Against a local server that answers as hanab.live's API is documented to."""

import datetime
import json
import shutil
import socket
import ssl
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

import pytest

from analyzer import api
from analyzer.formats.parse import replay_raw
from analyzer.pipeline.queue import AnalysisQueue
from analyzer.pipeline.uploads import Uploads
from analyzer.sources import site as site_module
from analyzer.sources.reader import Reader
from analyzer.sources.site import Site
from analyzer.store.database import Database
from benchmarks.generator import club_game
from schemas import LogError
from tests.analyzer.formats.examples import EXAMPLES
from tests.helpers import invoke, rows, wait_for

DROP = (None, "")


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address, server = urlsplit(self.path), self.server
        server.asked.append(address.path)
        status, body = (
            server.failures.pop(0)
            if server.failures
            else self.answer(unquote(address.path), dict(parse_qsl(address.query)))
        )
        if status is None:
            return
        self.send_response(status)
        if status == 429:
            self.send_header("Retry-After", body)
        self.end_headers()
        self.wfile.write(body.encode())

    def answer(self, path, query):
        ids = self.server.ids
        if path == "/api/v1/variants":
            return 200, json.dumps({"0": "No Variant", "999": "Duck (5 Suits)"})
        if path in ("/api/v1/history/Zoë Z", "/api/v1/history/Zoë Z/Al"):
            size, page = int(query["size"]), int(query["page"])
            size = size if size <= 100 else 10
            order = ids if query.get("col[0]") == "0" else ids[::-1]
            found = [
                {"id": n, "datetime": f"{2020 + n}-01-31 - 18:05:09 UTC"}
                for n in order[page * size : (page + 1) * size]
            ]
            return 200, json.dumps({"total_rows": len(ids), "rows": found or None})
        if path in self.server.dropped:
            return DROP
        if path.startswith("/export/") and int(path[8:]) in ids:
            return 200, club_game(int(path[8:]))
        return 404, "Error: not found"

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.failures, server.ids = [], [], [1, 2, 3]
        server.dropped = []
        monkeypatch.setenv("HANABI_REVIEW_SITE", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def waits(monkeypatch):
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    return waits


@pytest.fixture
def site(server, waits):
    return Site()


@pytest.mark.parametrize(
    "address",
    [
        "2",
        "#2",
        "https://hanab.live/replay/2#14",
        "hanab.live/shared-replay/2/5",
        "<https://hanab.live/replay/2>",
        "https://hanab.live/replay/2.",
        "[our game](https://hanab.live/replay/2)!",
    ],
)
def test_a_game_by_id_or_address_comes_from_the_configured_site(server, address):
    result = invoke("review", address, "--json", "--no-grades")
    assert json.loads(result.stdout)["players"] == json.loads(club_game(2))["players"]
    assert server.asked == ["/export/2"]


@pytest.mark.parametrize("games", [0, 100, 250])
def test_history_is_paged(server, site, games):
    server.ids = list(range(1, games + 1))
    assert [row.game_id for row in site.history("Zoë Z")] == server.ids
    assert len(server.asked) == max(1, -(-games // 100))


def test_requests_are_spaced_and_retried(server, site, waits):
    server.failures = [(500, "oops"), (429, "7")]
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
    assert invoke("load", "--player", "Zoë Z", "--db", db, "--no-grades").exit_code == 0
    server.ids.append(4)
    server.asked.clear()
    assert "Added 1 game" in invoke("load", "--player", "Zoë Z", "--db", db, "--no-grades").stdout
    assert [path for path in server.asked if "export" in path] == ["/export/4"]
    assert rows("SELECT count(*) FROM games", db) == [(4,)]


def test_an_unknown_game_or_player_is_named(site):
    reader = Reader(site=site)
    assert "has no game 9" in str(next(reader.read(["9"])))
    assert 'no player called "Nobody"' in str(next(reader.read_history("Nobody")))


def test_a_links_variant_is_looked_up_once_and_kept(server):
    link = EXAMPLES["link"].removesuffix("0") + "999"
    for _ in range(2):
        assert (
            json.loads(invoke("review", link, "--json", "--no-grades").stdout)["variant"]
            == "Duck (5 Suits)"
        )
    assert invoke("convert", link, "--to", "link").stdout.strip().endswith("999")
    assert server.asked == ["/api/v1/variants"]


def test_offline_is_said_plainly_and_without_a_wait_for_each_game(waits, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))  # ours, and not listening
        reader = Reader(site=Site(f"http://127.0.0.1:{closed.getsockname()[1]}"))
        *games, link = reader.read(["1", "2", "3", EXAMPLES["link"].removesuffix("0") + "999"])
    assert all("Are you offline?" in str(error) for error in games)
    assert "name it with --variant" in str(link)
    assert sum(wait >= 1 for wait in waits) == 1


@pytest.mark.parametrize(("asked", "wait"), [("100000", 120), ("soon", 1), ("0", 1)])
def test_the_wait_that_the_site_asks_for_is_kept_within_reason(server, site, waits, asked, wait):
    server.failures = [(429, asked)]
    site.export(1)
    assert max(waits) == wait


def test_a_game_of_a_history_is_dated_by_its_row(site):
    dates = [replay_raw(raw)[0].log.date for raw in Reader(site=site).read_history("Zoë Z")]
    assert dates == [datetime.date(year, 1, 31) for year in (2021, 2022, 2023)]


@pytest.mark.parametrize(
    "address",
    [
        "https://hanab.live/history/Zo%C3%AB%20Z",
        "/history/Zo%C3%AB%20Z",
        "<hanab.live/history/Zo%C3%AB%20Z/Al?page=2>.",
    ],
)
def test_a_historys_address_loads_its_games(site, address):
    found = list(Reader(site=site).read([address]))
    assert [raw.where for raw in found] == [f"hanab.live game {n}" for n in (1, 2, 3)]
    assert list(Reader(site=site).read_bytes(address.encode(), "list")) == found


@pytest.mark.parametrize(
    ("address", "advice"),
    [
        ("https://hanab.live/seed/p3v0s1", "lists the games on one deal"),
        ("https://hanab.live/game/2", "a running table"),
        ("https://hanab.live/game/2/shadow/1", "open its replay"),
        ("https://hanab.live/shared-replay/0", "type /copy"),
        ("https://hanab.live/lobby", "names no game"),
        ("games/history/old.json", "no such file"),
    ],
)
def test_a_page_that_is_no_game_gets_advice_and_no_request(server, site, address, advice):
    (error,) = Reader(site=site).read([address])
    assert advice in str(error)
    assert server.asked == []


def test_a_list_holds_ids_and_addresses_in_any_company(site):
    text = "1 # won\nsee https://hanab.live/replay/2, or <https://hanab.live/replay/3>.\nthanks"
    *games, error = Reader(site=site).read_bytes(text.encode(), "list")
    assert [json.loads(raw.text) for raw in games] == [json.loads(club_game(n)) for n in (1, 2, 3)]
    assert str(error) == 'list, line 3: "thanks" is neither a hanab.live link nor a game id'


def test_one_dropped_connection_does_not_end_a_history(server, site):
    server.dropped = ["/export/2"]
    found = list(Reader(site=site).read_history("Zoë Z"))
    assert [isinstance(item, LogError) for item in found] == [False, True, False]
    assert "dropped" in str(found[1])
    assert "offline" not in str(found[1])
    assert server.asked.count("/export/2") == 2


def test_connections_that_keep_dropping_end_it(server, site):
    server.ids = list(range(1, 20))
    server.dropped = [f"/export/{n}" for n in server.ids]
    *earlier, last = Reader(site=site).read_history("Zoë Z")
    assert len(earlier) == 2
    assert "3 times in a row" in str(last)


def test_a_bans_explanation_is_passed_on(server, site):
    server.failures = [(400, json.dumps("This address is banned. Write to an administrator."))]
    (error,) = Reader(site=site).read_history("Zoë Z")
    assert str(error).endswith('"This address is banned. Write to an administrator."')


def test_a_banned_address_asks_no_more(server, site):
    server.failures = [(400, json.dumps("Your IP address has been banned. Please write to us."))]
    errors = list(Reader(site=site).read(["/history/Zo%C3%AB%20Z", "/history/Al", "1"]))
    assert ["has been banned" in str(error) for error in errors] == [True] * 3
    assert len(server.asked) == 1


def test_one_failed_query_is_no_ban(server, site):
    server.failures = [(400, "{}")]
    error, game = Reader(site=site).read(["/history/Al", "1"])
    assert "answered 400" in str(error)
    assert json.loads(game.text) == json.loads(club_game(1))


def test_a_name_given_twice_is_not_called_unknown(server, site):
    server.failures = [(404, "Error: You can not specify the same player twice.\n{}")]
    (error,) = Reader(site=site).read_history("Al", "al")
    assert str(error).startswith("the history of Al and al: the same player is named twice")


@pytest.mark.parametrize("command", ["review", "load"])
def test_a_long_wait_is_announced(server, waits, command):
    server.failures = [(429, "90"), (429, "1")]
    result = invoke(command, "1", "--no-grades")
    assert result.exit_code == 0
    assert result.stderr.count("next try") == 1
    assert "is busy, so the next try is in 90 seconds" in result.stderr


def test_the_api_announces_a_long_wait(server, waits):
    server.failures = [(429, "90")]
    with pytest.warns(UserWarning, match="the next try is in 90 seconds"):
        assert len(list(api.read("1"))) == 1


def test_an_upload_shows_a_long_wait_while_it_lasts(server, db, monkeypatch):
    server.failures, pause, sleep = [(429, "90")], threading.Event(), time.sleep
    monkeypatch.setattr(time, "sleep", lambda s: pause.wait(60) if s == 90 else sleep(s))
    uploads = Uploads(Database(db), AnalysisQueue(Database(db)))
    status = uploads.status(uploads.start([("the pasted text", b"1")]))
    assert "the next try is in 90 seconds" in wait_for(lambda: status.waiting)
    pause.set()
    assert wait_for(lambda: status.report).added == 1
    assert status.waiting == ""


def test_a_site_that_shuts_us_out_is_not_asked_again(server, site):
    server.failures = [(401, "Banned.")]
    assert ["Banned." in str(error) for error in Reader(site=site).read(["1", "2"])] == [True] * 2
    assert server.asked == ["/export/1"]


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
def test_a_bad_certificate_is_not_called_being_offline(tmp_path, waits, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    make = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test"]
    subprocess.run([*make, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        (error,) = Reader(site=Site(f"https://127.0.0.1:{server.server_port}")).read(["1"])
        server.shutdown()
    assert "the certificate of https://127.0.0.1" in str(error)
    assert "offline" not in str(error)


def test_the_environments_proxy_is_used(server, monkeypatch):
    monkeypatch.setenv("http_proxy", f"me:secret@127.0.0.1:{server.server_port}")
    monkeypatch.setenv("no_proxy", "nothing")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))  # ours, and not listening, so only the proxy can answer
        text = Site(f"http://127.0.0.1:{closed.getsockname()[1]}").export(1)
    assert json.loads(text) == json.loads(club_game(1))
