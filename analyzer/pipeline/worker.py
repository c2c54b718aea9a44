"""A worker process: it runs the calls that arrive on its input, and ends when that closes."""

import os
import pickle
import sys
import threading
import traceback
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any

from schemas import HanabiError


def _answer(calls: "SimpleQueue[Any]", replies: IO[bytes]) -> None:
    while True:
        function, arguments = calls.get()
        reply: tuple[object, Exception | None]
        try:
            reply = function(*arguments), None
        except HanabiError as error:
            reply = None, error
        except Exception:
            reply = None, RuntimeError(f"a worker failed:\n{traceback.format_exc()}")
        with suppress(OSError):  # nobody is listening any more
            pickle.dump(reply, replies)
            replies.flush()


def main() -> None:
    if "--in-background" in sys.argv and hasattr(os, "nice"):
        os.nice(10)
    calls: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_answer, args=(calls, sys.stdout.buffer), daemon=True).start()
    sys.stdout = sys.stderr
    # This thread only listens, so the work stops at once when the parent ends, however it ends.
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            calls.put(pickle.load(sys.stdin.buffer))
    os._exit(0)


if __name__ == "__main__":
    main()
