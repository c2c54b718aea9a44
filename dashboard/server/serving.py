"""Runs the dashboard on waitress, and says how to reach it."""

import ipaddress
import logging
import socket
import sys
import threading
import webbrowser

import click
import ifaddr
import segno
import waitress

from analyzer.store.database import Database
from dashboard.pages.visit import Services
from dashboard.server.app import MAX_REQUEST_BYTES, create_app
from dashboard.server.guard import SECRET_PARAMETER, is_loopback, kept_secret, revoke_secret
from schemas import HanabiError

DEFAULT_PORT = 8050
# A browser opens six connections, and a what-if holds one while it waits for a worker.
THREADS = 24
_EVERYWHERE = ("0.0.0.0", "::")


def needs_secret(host: str, lan: bool) -> bool:
    return lan or not is_loopback(host)


def serve(
    database: Database,
    host: str | None = None,
    port: int | None = None,
    lan: bool = False,
    browser: bool = True,
    demo: bool = False,
    revoke: bool = False,
) -> None:
    host = host or (_EVERYWHERE[0] if lan else "127.0.0.1")
    listener = _listen(host, port)
    if revoke:
        revoke_secret(database.path)
    secret = kept_secret(database.path) if needs_secret(host, lan) else None
    services = Services(database, demo)
    app = create_app(services, secret, host)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a page load is a burst
    # Twice the app's limit, so that its own message is what a user meets first.
    server = waitress.create_server(
        app.server, sockets=[listener], threads=THREADS, max_request_body_size=2 * MAX_REQUEST_BYTES
    )

    def link(address: str, path: str) -> str:
        key = f"?{SECRET_PARAMETER}={secret}" if secret else ""
        name = f"[{address}]" if ":" in address else address
        return f"http://{name}:{listener.getsockname()[1]}{path}{key}"

    home = link(
        "127.0.0.1" if host == _EVERYWHERE[0] else "::1" if host == _EVERYWHERE[1] else host, "/"
    )
    click.echo(f"The dashboard is at {home}\nIts games are in {database.path}. Ctrl-C stops it.")
    if revoke:
        click.echo("Earlier links and QR codes no longer let anyone in.")
    if secret:
        _invite(
            [
                link(address, "/record")
                for address in (_own_addresses() if host in _EVERYWHERE else [host])
            ]
        )
    if browser:
        threading.Thread(target=webbrowser.open, args=(home,), daemon=True).start()
    sys.setswitchinterval(0.001)  # or each query of a page waits 5 ms behind an upload's thread
    with services.queue:
        server.run()


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, DEFAULT_PORT if port is None else port), family=family)
    except OSError as error:
        if port is None:
            return _listen(host, 0)
        raise HanabiError(f"cannot listen on {host}, port {port}: {error.strerror}") from None


def _own_addresses() -> list[str]:
    """This machine's IPv4 addresses, those typical of home networks first."""
    found = [
        ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)
    ]
    usable = [a for a in found if not (is_loopback(a) or ipaddress.ip_address(a).is_link_local)]
    return sorted(
        usable,
        key=lambda address: (not address.startswith("192.168."), not address.startswith("10.")),
    )


def _invite(links: list[str]) -> None:
    if not links:
        click.echo("This machine is on no network, so no phone can reach it.")
        return
    click.echo(
        "\nOn a phone on the same network, scan this. Whoever has it can read and "
        "change your games, until you run serve with --revoke."
    )
    segno.make(links[0], micro=False).terminal(compact=True, border=2)
    click.echo("\nor, on another of this machine's networks, ".join(links))
