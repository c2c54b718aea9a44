"""A polite client for hanab.live's HTTP API. What it fetches is kept, so a rerun resumes."""

import datetime
import hashlib
import json
import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from analyzer.formats.link import COMMON_VARIANTS
from schemas import LogError
from schemas.errors import ConnectionDroppedError, SiteUnreachableError

DEFAULT_URL = "https://hanab.live"
SECONDS_BETWEEN_REQUESTS = 0.6
LONG_WAIT_SECONDS = 5
DROPS_IN_A_ROW = 3
PAGE_SIZE = 100
_SHUT_OUT = (401, 403)


class HistoryRow(NamedTuple):
    game_id: int
    played_on: datetime.date | None


class Site:
    def __init__(
        self, url: str | None = None, warn: Callable[[str], object] = lambda _: None
    ) -> None:
        """`warn` is told of a long wait, as it begins."""
        self.url = (url or os.environ.get("HANABI_REVIEW_SITE") or DEFAULT_URL).rstrip("/")
        self._warn = warn
        self._next_request = 0.0
        self._drops = 0
        self._unreachable: SiteUnreachableError | None = None
        self._variants: dict[int, str] = {}

    def export(self, game_id: int) -> str:
        path = self._cached(f"{game_id}.json")
        if path.exists():
            return path.read_text(encoding="utf-8")
        data = self._json(f"/export/{game_id}", missing=f"{self.url} has no game {game_id}")
        text = json.dumps(data, separators=(",", ":"))
        _keep(path, text)
        return text

    def history(self, *players: str) -> Iterator[HistoryRow]:
        """Their games together. Oldest first, so that a game ending meanwhile shifts no page."""
        seen: set[int] = set()
        names = "/".join(quote(player, safe="") for player in players)
        called = " or ".join(f'"{player}"' for player in players)
        missing = f"{self.url} has no player called {called}"
        for page in range(10_000):
            query = f"page={page}&size={PAGE_SIZE}&col%5B0%5D=0"
            reply = self._json(f"/api/v1/history/{names}?{query}", missing)
            try:
                rows = [HistoryRow(int(row["id"]), _day_of(row)) for row in reply["rows"] or []]
                total = int(reply["total_rows"])
            except (KeyError, TypeError, ValueError):
                raise LogError(f"{self.url} sent a list of games that cannot be read") from None
            new = [row for row in rows if row.game_id not in seen]
            seen.update(row.game_id for row in new)
            yield from new
            if not new or len(seen) >= total:
                return

    def variant_name(self, number: int) -> str:
        name = self._find_variant(lambda known: known.get(number))
        if name is None:
            raise LogError(f"{self.url} has no variant number {number}")
        return str(name)

    def variant_number(self, name: str) -> int:
        number = self._find_variant(lambda known: {v: n for n, v in known.items()}.get(name))
        if number is None:
            raise LogError(f"{self.url} has no variant called {name}")
        return int(number)

    def _find_variant(self, find: Callable[[dict[int, str]], Any]) -> Any:
        """From the common variants, else the kept list, else a fresh list."""
        found = find(COMMON_VARIANTS | self._variants)
        if found is not None or self._variants:
            return found
        path = self._cached("variants.json")
        with suppress(OSError, ValueError, LogError):
            if (found := find(self._variant_names(json.loads(path.read_bytes())))) is not None:
                return found
        self._variants = self._variant_names(self._json("/api/v1/variants"))
        _keep(path, json.dumps(self._variants))
        return find(self._variants)

    def _variant_names(self, data: Any) -> dict[int, str]:
        try:
            return {int(number): str(name) for number, name in data.items()}
        except (AttributeError, ValueError):
            raise LogError(f"{self.url} sent a list of variants that cannot be read") from None

    def _cached(self, name: str) -> Path:
        from platformdirs import user_cache_path

        root = user_cache_path("hanabi-review", appauthor=False)
        return root / hashlib.sha256(self.url.encode()).hexdigest()[:12] / name

    def _json(self, path: str, missing: str = "") -> Any:
        try:
            return json.loads(self._get(path, missing))
        except (ValueError, RecursionError):
            raise LogError(f"{self.url}{path} did not answer with JSON") from None

    def _get(self, path: str, missing: str) -> bytes:
        from analyzer.sources import web  # most reviews never need the network

        if not self.url.startswith(("http://", "https://")):
            raise LogError(f'the site address "{self.url}" should begin with http:// or https://')
        if self._unreachable:
            raise self._unreachable
        time.sleep(max(0.0, self._next_request - time.monotonic()))
        try:
            reply = web.get(self.url, path, self._announce)
        except SiteUnreachableError as error:
            self._unreachable = error
            raise
        except ConnectionDroppedError as error:
            self._drops += 1
            if self._drops == DROPS_IN_A_ROW:
                self._unreachable = SiteUnreachableError(f"{self._drops} times in a row, {error}")
            raise self._unreachable or error from None
        finally:
            self._next_request = time.monotonic() + SECONDS_BETWEEN_REQUESTS
        self._drops = 0
        if reply.status == 200:
            return reply.body
        said = _explanation(reply.body)
        if reply.status == 404 and "twice" in said:
            raise LogError(
                f"the same player is named twice, since {self.url} ignores capitals and accents"
            )
        if reply.status == 404 and missing:
            raise LogError(missing)
        refusal = f"{self.url}{path} answered {reply.status} {reply.reason}"
        if said:
            refusal += f': "{said}"'
        # The site answers 400 to a banned address, but also to a single query that failed.
        if reply.status in _SHUT_OUT or (reply.status == 400 and "banned" in said.lower()):
            self._unreachable = SiteUnreachableError(refusal)
        raise self._unreachable or LogError(refusal)

    def _announce(self, seconds: float) -> None:
        if seconds >= LONG_WAIT_SECONDS:
            self._warn(f"{self.url} is busy, so the next try is in {seconds:.0f} seconds")


def _day_of(row: dict[str, Any]) -> datetime.date | None:
    """From "2026-01-31 - 18:05:09 UTC"."""
    try:
        return datetime.date.fromisoformat(str(row.get("datetime"))[:10])
    except ValueError:
        return None


def _explanation(body: bytes) -> str:
    """The site explains a refusal, such as a ban, in a sentence. A proxy's web page is no help."""
    text = " ".join(body.decode(errors="replace").split())
    return "" if text.startswith("<") else text.strip('"')[:300]


def _keep(path: Path, text: str) -> None:
    """A cache that cannot be written only costs another request."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(f".{os.getpid()}.part")
        partial.write_text(text, encoding="utf-8")
        partial.replace(path)
