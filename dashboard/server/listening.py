"""Sockets and the web servers on them, including a second one that lets phones in on request."""

import ipaddress
import logging
import socket
import threading
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import ifaddr
import waitress

from analyzer.formats.limits import MAX_UPLOAD_BYTES, MB
from dashboard.server.guard import LISTENERS_SECRET, SECRET_PARAMETER, is_loopback, kept_secret
from schemas import HanabiError

DEFAULT_PORT = 8050
# A browser opens six connections, and a what-if holds one while it waits for a worker.
THREADS = 24
MAX_REQUEST_BYTES = MAX_UPLOAD_BYTES * 4 // 3 + MB  # files travel as base64


def listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, DEFAULT_PORT if port is None else port), family=family)
    except OSError as error:
        if port is None:
            return listen(host, 0)
        raise HanabiError(f"cannot listen on {host}, port {port}: {error.strerror}") from None


def web_server(app: WSGIApplication, listener: socket.socket) -> Any:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a page load is a burst
    # Twice the app's limit, so that its own message is what a user meets first.
    return waitress.create_server(
        app, sockets=[listener], threads=THREADS, max_request_body_size=2 * MAX_REQUEST_BYTES
    )


def link_to(address: str, listener: socket.socket, path: str, secret: str | None) -> str:
    key = f"?{SECRET_PARAMETER}={secret}" if secret else ""
    name = f"[{address}]" if ":" in address else address
    return f"http://{name}:{listener.getsockname()[1]}{path}{key}"


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses, those typical of home networks first."""
    found = [
        ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)
    ]
    usable = [a for a in found if not (is_loopback(a) or ipaddress.ip_address(a).is_link_local)]
    return sorted(
        usable,
        key=lambda address: (not address.startswith("192.168."), not address.startswith("10.")),
    )


class Phones:
    """Nothing listens until `open` is called. Whatever then comes in needs the secret."""

    def __init__(self, app: WSGIApplication, database: Path) -> None:
        self._app, self._database, self._opening = app, database, threading.Lock()
        self.link: str | None = None

    def open(self) -> None:
        with self._opening:
            if self.link:
                return
            private = [a for a in own_addresses() if ipaddress.ip_address(a).is_private]
            if not private:
                raise HanabiError("this computer is on no home or office network")
            secret, listener = kept_secret(self._database), listen(private[0], None)

            def guarded(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
                return self._app(environ | {LISTENERS_SECRET: secret}, start)

            threading.Thread(target=web_server(guarded, listener).run, daemon=True).start()
            self.link = link_to(private[0], listener, "/", secret)
