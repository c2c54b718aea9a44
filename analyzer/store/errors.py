"""What can go wrong with a database, said so that its owner can act on it."""

import shutil
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb
from filelock import Timeout

from schemas import HanabiError


@contextmanager
def interrupt_deferred() -> Iterator[None]:
    """Ctrl-C takes effect when the block ends. For work that takes a moment only."""
    on_main_thread = threading.current_thread() is threading.main_thread()
    if not on_main_thread or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    pressed: list[int] = []
    signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    if pressed:
        raise KeyboardInterrupt


_DISGUISED_INTERRUPT = ("Query interrupted", "KeyboardInterrupt")
_NO_SPACE = ("No space left", "File too large", "Disk quota")
_NEARLY_FULL_BYTES = 1024 * 1024
_DAMAGED = (
    duckdb.IOException,
    duckdb.SerializationException,
    duckdb.InternalException,
    duckdb.FatalException,
)


class StoreError(HanabiError):
    """The database cannot be used, or cannot do what was asked."""


class NoSuchGameError(StoreError):
    def __init__(self, game_id: str) -> None:
        super().__init__(f"there is no game {game_id} in this database")


class NotPlayedYetError(NoSuchGameError):
    """The coaches' game on a deal that they have not played under its present conventions."""

    def __str__(self) -> str:
        return "coaches have not played this deal"


def foreign(path: Path) -> StoreError:
    return StoreError(f"{path} is not a hanabi-review database; choose another with --db")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except Timeout:
        raise StoreError(f"another hanabi-review command is keeping {path} busy") from None
    except (OSError, RuntimeError, duckdb.Error) as error:
        detail = str(error).split("\n")[0]
        if any(sign in str(error) for sign in _DISGUISED_INTERRUPT):
            raise KeyboardInterrupt from None
        if _is_out_of_space(path, error):
            raise StoreError(
                f"the disk is full, so {path} cannot grow. The games in it are whole: "
                "free some space and run the command again"
            ) from None
        if isinstance(error, OSError) or "Permission denied" in detail:
            raise StoreError(f"cannot use {path}: {detail}") from None
        if isinstance(error, duckdb.OutOfMemoryException):
            raise StoreError(f"{path} needs more memory for that ({detail})") from None
        if isinstance(error, _DAMAGED) or "Corrupt" in detail:
            raise StoreError(f"{path} is damaged, and was left as it is ({detail})") from None
        raise


def _is_out_of_space(path: Path, error: Exception) -> bool:
    """Windows says it in the user's language, so the disk is asked as well."""
    if any(sign in str(error) for sign in _NO_SPACE):
        return True
    failed_write = isinstance(error, duckdb.IOException | duckdb.TransactionException)
    return failed_write and shutil.disk_usage(path.parent).free < _NEARLY_FULL_BYTES
