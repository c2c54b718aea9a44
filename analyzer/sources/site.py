"""A polite client for hanab.live's HTTP API. What it fetches is kept, so a rerun resumes."""

import hashlib
import json
import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

from analyzer.formats import limits
from analyzer.formats.link import COMMON_VARIANTS
from schemas import LogError

DEFAULT_URL = "https://hanab.live"
SECONDS_BETWEEN_REQUESTS = 0.6
RETRY_WAITS = (1, 2, 4, 8)
RETRIES_WHEN_UNREACHABLE = 1
LONGEST_WAIT = 120
PAGE_SIZE = 100


class OfflineError(LogError):
    """The site could not be reached at all."""


class Site:
    def __init__(
        self,
        url: str | None = None,
        cache: Path | None = None,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self.url = (url or os.environ.get("HANABI_REVIEW_SITE") or DEFAULT_URL).rstrip("/")
        self._cache = cache
        self._sleep = sleep
        self._next_request = 0.0
        self._offline: OfflineError | None = None
        self._variants: dict[int, str] = {}

    def export(self, game_id: int) -> str:
        path = self._cached(f"{game_id}.json")
        if path.exists():
            return path.read_text(encoding="utf-8")
        data = self._json(f"/export/{game_id}", missing=f"{self.url} has no game {game_id}")
        text = json.dumps(data, separators=(",", ":"))
        _keep(path, text)
        return text

    def history(self, player: str) -> Iterator[int]:
        """The player's game ids. Oldest first, so that a game ending meanwhile shifts no page."""
        seen: set[int] = set()
        for page in range(10_000):
            query = f"page={page}&size={PAGE_SIZE}&col%5B0%5D=0"
            missing = f'{self.url} has no player called "{player}"'
            reply = self._json(f"/api/v1/history/{quote(player, safe='')}?{query}", missing)
            try:
                ids = [int(row["id"]) for row in reply["rows"] or []]
                total = int(reply["total_rows"])
            except (KeyError, TypeError, ValueError):
                raise LogError(f"{self.url} sent a list of games that cannot be read") from None
            new = [game_id for game_id in ids if game_id not in seen]
            seen.update(new)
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
            if (found := find(self._variant_table(json.loads(path.read_bytes())))) is not None:
                return found
        self._variants = self._variant_table(self._json("/api/v1/variants"))
        _keep(path, json.dumps(self._variants))
        return find(self._variants)

    def _variant_table(self, data: Any) -> dict[int, str]:
        try:
            return {int(number): str(name) for number, name in data.items()}
        except (AttributeError, ValueError):
            raise LogError(f"{self.url} sent a list of variants that cannot be read") from None

    def _cached(self, name: str) -> Path:
        from platformdirs import user_cache_path

        root = self._cache or user_cache_path("hanabi-review", appauthor=False)
        return root / hashlib.sha256(self.url.encode()).hexdigest()[:12] / name

    def _json(self, path: str, missing: str = "") -> Any:
        try:
            return json.loads(self._get(path, missing))
        except (ValueError, RecursionError):
            raise LogError(f"{self.url}{path} did not answer with JSON") from None

    def _get(self, path: str, missing: str) -> bytes:
        # Imported here because most reviews never need the network.
        from http.client import HTTPException
        from urllib.error import HTTPError
        from urllib.request import Request, urlopen

        if not self.url.startswith(("http://", "https://")):
            raise LogError(f'the site address "{self.url}" should begin with http:// or https://')
        if self._offline:
            raise self._offline
        request = Request(self.url + path, headers={"User-Agent": "hanabi-review"})
        for attempt, wait in enumerate((*RETRY_WAITS, 0)):
            self._sleep(max(0.0, self._next_request - time.monotonic()))
            try:
                with urlopen(request, timeout=30) as reply:
                    return bytes(reply.read(8 * limits.MB))
            except HTTPError as error:
                error.close()
                if error.code == 404 and missing:
                    raise LogError(missing) from None
                if not wait or (error.code != 429 and error.code < 500):
                    raise LogError(
                        f"{self.url}{path} answered {error.code} {error.reason}"
                    ) from None
                asked = error.headers.get("Retry-After", "")
                wait = min(max(wait, int(asked)), LONGEST_WAIT) if asked.isdecimal() else wait
            except (OSError, HTTPException) as error:
                if attempt >= RETRIES_WHEN_UNREACHABLE:
                    self._offline = OfflineError(
                        f"cannot reach {self.url} ({getattr(error, 'reason', error)}). Are you "
                        "offline? Games already fetched are kept, so run the same command again"
                    )
                    raise self._offline from None
            finally:
                self._next_request = time.monotonic() + SECONDS_BETWEEN_REQUESTS
            self._sleep(wait)
        raise AssertionError("the last attempt returns or raises")


def _keep(path: Path, text: str) -> None:
    """A cache that cannot be written only costs another request."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(f".{os.getpid()}.part")
        partial.write_text(text, encoding="utf-8")
        partial.replace(path)
