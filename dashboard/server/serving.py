"""Runs the dashboard on waitress, and says how to reach it."""

import sys
import threading
import webbrowser

import click
import segno

from analyzer.store.database import Database
from dashboard.pages.visit import Services
from dashboard.server.app import create_app
from dashboard.server.guard import is_loopback, kept_secret, revoke_secret
from dashboard.server.listening import link_to, listen, own_addresses, web_server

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
    listener = listen(host, port)
    if revoke:
        revoke_secret(database.path)
    secret = kept_secret(database.path) if needs_secret(host, lan) else None
    services = Services(database, demo)
    app = create_app(services, secret, host)
    server = web_server(app.server, listener)

    def link(address: str, path: str) -> str:
        return link_to(address, listener, path, secret)

    home = link(
        "127.0.0.1" if host == _EVERYWHERE[0] else "::1" if host == _EVERYWHERE[1] else host, "/"
    )
    click.echo(f"The dashboard is at {home}\nIts games are in {database.path}. Ctrl-C stops it.")
    if revoke:
        click.echo("Earlier links and QR codes no longer let anyone in.")
    if secret:
        addresses = own_addresses() if host in _EVERYWHERE else [host]
        _invite([link(address, "/record") for address in addresses])
        services.phones.link = link(addresses[0], "/") if addresses else None
    if browser:
        threading.Thread(target=webbrowser.open, args=(home,), daemon=True).start()
    sys.setswitchinterval(0.001)  # or each query of a page waits 5 ms behind an upload's thread
    with services.queue:
        server.run()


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
