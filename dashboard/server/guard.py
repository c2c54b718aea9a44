"""Who may talk to the server: the right Host, writes from its own pages, and the secret."""

import hashlib
import ipaddress
import secrets
import socket
from collections.abc import Callable, Iterable
from pathlib import Path
from urllib.parse import urlsplit

from flask import Flask, Response, after_this_request, request

from analyzer.store.database import default_path
from schemas import HanabiError

SECRET_PARAMETER = "key"
# In a request's environment: the secret of the listener that took it, if that has its own.
LISTENERS_SECRET = "hanabi_review.secret"
_LONGEST_COOKIE = 400 * 24 * 3600  # that browsers allow; each visit renews it


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _is_own_name(host_header: str, listens_widely: bool, names: set[str]) -> bool:
    """A foreign site can point its own name here, but it cannot be a bare IP address."""
    try:
        host = urlsplit(f"//{host_header}").hostname or ""
        if is_loopback(host) or host in names:
            return True
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return listens_widely


def _refusal(status: int, text: str) -> Response:
    return Response(text + "\n", status, mimetype="text/plain")


def protect(
    server: Flask, secret: str | None, host: str, script_hashes: Callable[[], Iterable[str]]
) -> None:
    """The hashes are asked for late, since Dash adds a script of its own at the first request."""
    machine = socket.gethostname().lower()
    names = {host.lower(), machine, f"{machine}.local"} if secret else set()

    def check() -> Response | None:
        own = request.headers.get("Host", "")
        needed = request.environ.get(LISTENERS_SECRET, secret)
        if not _is_own_name(own, needed is not None, names):
            return _refusal(400, "This server does not answer to that name.")
        if request.method not in ("GET", "HEAD") and (
            request.headers.get("Origin", f"http://{own}") != f"http://{own}"
            or request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none")
        ):
            return _refusal(403, "Other sites may not write here.")
        return None if needed is None else _check_secret(needed)

    # First of all, so that nothing of Dash's runs for a stranger.
    server.before_request_funcs.setdefault(None, []).insert(0, check)

    @server.after_request
    def confine(response: Response) -> Response:
        response.headers["Content-Security-Policy"] = (
            f"default-src 'self'; script-src 'self' {' '.join(script_hashes())}; "
            "style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; frame-ancestors 'none'"
        )
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "same-origin"
        return response


def _check_secret(secret: str) -> Response | None:
    cookie = f"hanabi-review-{request.environ.get('SERVER_PORT')}"

    def matches(given: str) -> bool:
        return secrets.compare_digest(given.encode(errors="replace"), secret.encode())

    def with_cookie(response: Response) -> Response:
        response.set_cookie(cookie, secret, _LONGEST_COOKIE, httponly=True, samesite="Lax")
        return response

    if request.method == "GET" and matches(request.args.get(SECRET_PARAMETER, "")):
        # The secret moves to a cookie, and so out of the address bar and of copied links.
        response = Response(
            status=303, headers={"Location": "/record" if request.path == "/record" else "/"}
        )
        return with_cookie(response)
    if matches(request.cookies.get(cookie, "")):
        if request.accept_mimetypes.best == "text/html":
            after_this_request(with_cookie)
        return None
    return _refusal(
        403,
        "This dashboard needs its secret link. Scan the QR code that hanabi-review showed "
        "last. A game that you were recording is still there.",
    )


def kept_secret(database: Path) -> str:
    path = _file(database)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        if not path.read_text().strip():
            path.write_text(secrets.token_urlsafe(16))
        return path.read_text().strip()
    except OSError as error:
        raise HanabiError(f"cannot keep the phones' secret in {path}: {error.strerror}") from None


def revoke_secret(database: Path) -> None:
    path = _file(database)
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise HanabiError(f"cannot delete the phones' secret, {path}: {error.strerror}") from None


def _file(database: Path) -> Path:
    """One for each database, but apart from it, so that no backup or shared folder carries it."""
    name = hashlib.sha256(bytes(database)).hexdigest()[:16]
    return default_path().with_name("secrets") / name
