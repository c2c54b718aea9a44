import mimetypes
import re
import socket

import psutil
import pytest

from analyzer.formats.limits import MAX_UPLOAD_BYTES
from benchmarks.pages import page_request
from dashboard.server.app import create_app
from dashboard.server.guard import kept_secret
from dashboard.server.serving import needs_secret
from tests.helpers import SAMPLES, invoke, rows, sample, sample_id, wait_for


def test_demo_serves_the_samples_on_loopback_from_a_database_of_its_own(serve, tmp_path):
    server = serve("demo")
    assert server.page("/").count("Example: ") >= len(SAMPLES)
    assert "2 games" in server.page("/?tag=finesses")
    assert server.request("/")[2]["Server"] == "waitress"
    listening = [
        c.laddr.ip
        for c in psutil.Process(server.process.pid).net_connections()
        if c.status == "LISTEN"
    ]
    assert listening == ["127.0.0.1"]
    assert not (tmp_path / "default.duckdb").exists()


def test_a_foreign_host_or_origin_is_refused(serve, db):
    server, log = serve("serve", "--db", db), sample("perfect").read_text()
    assert server.request("/", Host="rebound.example")[0] == 400
    assert server.request("/", Host=f"localhost:{server.port}")[0] == 200
    for headers in (
        {"Origin": "http://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec_Fetch_Site": "cross-site"},
    ):
        assert server.post(server.upload_request(log), **headers)[0] == 403
    assert rows("FROM games", db) == []
    assert server.post(server.upload_request(log), Origin=server.url)[0] == 200
    assert wait_for(lambda: rows("SELECT score FROM games", db)) == [(25,)]


def test_with_lan_nobody_reads_or_writes_without_the_secret(samples, serve, db):
    server = serve("serve", "--db", db, "--lan", "--host", "127.0.0.1")
    paths = (
        "/",
        "/?key=guess",
        "/?key=%C3%A9",
        "/_dash-layout",
        "/assets/styles/base.css",
        f"/_api/report/{sample_id('perfect')}",
    )
    assert {server.request(path)[0] for path in paths} == {403}
    assert server.post(page_request("/"))[0] == 403
    status, _, headers = server.request(server.link.removeprefix(server.url))
    assert (status, headers["Location"]) == (303, "/")
    assert {
        server.request(path, Cookie=headers["Set-Cookie"].split(";")[0])[0] for path in paths
    } == {200}
    printed = server.stop()[0]
    assert "█" in printed
    assert server.link.replace("/?", "/record?") in printed


@pytest.mark.parametrize(
    ("host", "needed"),
    [
        ("127.0.0.1", False),
        ("::1", False),
        ("0.0.0.0", True),
        ("192.0.2.1", True),
        ("laptop", True),
    ],
)
def test_listening_more_widely_always_needs_a_secret(host, needed):
    assert needs_secret(host, lan=False) == needed
    assert needs_secret(host, lan=True)


@pytest.mark.slow
def test_a_phone_gets_in_after_a_restart_until_the_secret_is_revoked(serve, db):
    def restarted(server, *flags):
        server.stop()
        return serve(*command, *flags, port=server.port)

    command = ("serve", "--db", db, "--lan", "--host", "127.0.0.1")
    server = serve(*command)
    link = server.link.removeprefix(server.url)
    cookie = server.request(link)[2]["Set-Cookie"].split(";")[0]
    server = restarted(server)
    status, _, headers = server.request("/record", Cookie=cookie, Accept="text/html")
    assert (status, headers["Set-Cookie"].split(";")[0]) == (200, cookie)
    assert server.request("/_api/recording/any/look", "{}")[0] == 403
    server = restarted(server, "--revoke")
    assert {server.request("/record", Cookie=cookie)[0], server.request(link)[0]} == {403}
    assert server.request(server.link.removeprefix(server.url))[0] == 303


def test_each_database_has_a_secret_that_only_its_owner_can_read(tmp_path):
    assert kept_secret(tmp_path / "a.duckdb") != kept_secret(tmp_path / "b.duckdb")
    files = list((tmp_path / "data").rglob("secrets/*"))
    assert [file.stat().st_mode & 0o777 for file in files] == [0o600, 0o600]


def test_bad_requests_get_a_sentence(samples, serve, db):
    server, game = serve("serve", "--db", db), sample_id("perfect")
    status, text, _ = server.post(server.upload_request("x" * (MAX_UPLOAD_BYTES * 3 // 2)))
    assert (status, "at most 32 MB" in text) == (413, True)
    replies = [
        server.ask("what-if", {"turn": 1, "moves": [[1, 0, 0]]}, game),
        server.ask("attempt", {"game": game, "turn": 900, "move": [0, 0, 0]}),
        server.ask("note", {"turn": 1, "text": "x"}, "none"),
        server.ask("note", []),
    ]
    assert all(reply["refusal"].endswith(".") for reply in replies)
    assert server.request("/_api/report/none")[:2] == (
        404,
        "There is no game none in this database.",
    )
    assert f"{len(SAMPLES)} games" in server.page("/?page=999&sort=;&sort=x&path=y&min=x&kind=1")


def test_scripts_and_styles_keep_their_types_whatever_the_system_says(services, monkeypatch):
    mimetypes.init()
    for extension in (".js", ".css"):
        monkeypatch.setitem(mimetypes.types_map, extension, "text/plain")
    assert mimetypes.guess_type("a.js")[0] == "text/plain"
    client = create_app(services).server.test_client()
    linked = re.findall(r'(?:src|href)="(/[^"]+)"', client.get("/").text)
    assert {client.get(path).mimetype for path in linked} == {"text/javascript", "text/css"}


def test_a_port_in_use_is_explained(db):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = invoke("serve", "--db", db, "--port", taken.getsockname()[1], "--no-browser")
    assert "cannot listen on 127.0.0.1" in result.stderr
