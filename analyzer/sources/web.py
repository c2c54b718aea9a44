"""HTTP for the site's client: retries, proxies, and what a failure means to a reader."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, Self
from urllib.parse import unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

import urllib3
from urllib3 import exceptions

from analyzer.formats import limits
from schemas.errors import ConnectionDroppedError, SiteUnreachableError

SHORTEST_WAIT = 1
LONGEST_WAIT = 120
_TIMEOUT = 30
_LARGEST_REPLY = 8 * limits.MB


class Reply(NamedTuple):
    status: int
    reason: str
    body: bytes


class _PoliteRetry(urllib3.Retry):
    announce: Callable[[float], object]  # told of each wait

    def new(self, **changes: Any) -> Self:
        retry = super().new(**changes)  # urllib3 makes one for each attempt
        retry.announce = self.announce
        return retry

    def sleep(self, response: urllib3.BaseHTTPResponse | None = None) -> None:
        asked = None if response is None else self.get_retry_after(response)
        self.announce(asked or self.get_backoff_time())
        super().sleep(response)

    def get_backoff_time(self) -> float:
        return max(SHORTEST_WAIT, super().get_backoff_time())  # urllib3's first retry is at once

    def get_retry_after(self, response: urllib3.BaseHTTPResponse) -> float | None:
        with suppress(exceptions.InvalidHeader):
            return max(super().get_retry_after(response) or 0, self.get_backoff_time())
        return None


def get(site: str, path: str, announce_wait: Callable[[float], object]) -> Reply:
    retry = _PoliteRetry(
        connect=1,
        read=1,
        other=0,
        redirect=3,
        status=4,
        status_forcelist=(429, *range(500, 600)),
        backoff_factor=SHORTEST_WAIT,
        retry_after_max=LONGEST_WAIT,
        raise_on_status=False,
    )
    retry.announce = announce_wait
    try:
        with _pool(site) as pool:
            reply = pool.request(
                "GET",
                site + path,
                headers={"User-Agent": "hanabi-review"},
                retries=retry,
                timeout=_TIMEOUT,
                preload_content=False,
            )
            with reply:
                return Reply(reply.status, reply.reason or "", reply.read(_LARGEST_REPLY))
    except exceptions.MaxRetryError as error:
        raise _explained(site, error.reason or error) from None
    except (exceptions.HTTPError, ValueError) as error:
        raise _explained(site, error) from None


def _pool(site: str) -> urllib3.PoolManager:
    address = urlsplit(site)
    proxy = None if proxy_bypass(address.netloc) else getproxies().get(address.scheme)
    if not proxy:
        return urllib3.PoolManager()
    url = urllib3.util.parse_url(proxy if "://" in proxy else f"http://{proxy}")
    login = urllib3.make_headers(proxy_basic_auth=unquote(url.auth) if url.auth else None)
    return urllib3.ProxyManager(url._replace(auth=None).url, proxy_headers=login)


def _explained(site: str, error: Exception) -> ConnectionDroppedError | SiteUnreachableError:
    again = "Games already fetched are kept, so run the same command again"
    match error:
        case exceptions.SSLError() if "CERTIFICATE_VERIFY_FAILED" in str(error):
            return SiteUnreachableError(
                f"the certificate of {site} could not be verified ({error}). Check this "
                "computer's clock and its trusted certificates; SSL_CERT_FILE can name others"
            )
        case exceptions.SSLError():
            return SiteUnreachableError(f"no secure connection to {site} could be made ({error})")
        case exceptions.ProxyError():
            cause = error.original_error.__cause__ or error.original_error
            return SiteUnreachableError(f"cannot reach {site} through the proxy ({cause}). {again}")
        case exceptions.ProtocolError() | exceptions.ReadTimeoutError():
            return ConnectionDroppedError(f"the connection to {site} dropped. {again}")
        case exceptions.ConnectTimeoutError():
            cause = error.__cause__ or error
            return SiteUnreachableError(f"cannot reach {site} ({cause}). Are you offline? {again}")
        case _:
            return SiteUnreachableError(f"cannot reach {site} ({error})")
