"""Ctrl-C around DuckDB and polars, which turn it into errors of their own or drop it."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


def is_disguised_interrupt(error: Exception) -> bool:
    return any(sign in str(error) for sign in ("Query interrupted", "KeyboardInterrupt"))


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
