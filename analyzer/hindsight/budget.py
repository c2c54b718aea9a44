"""The CPU time that one curve may take. Other work in the same process does not count."""

import time
from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")


class Budget:
    def __init__(self, seconds: float) -> None:
        self._deadline = time.thread_time() + seconds

    def is_spent(self) -> bool:
        return time.thread_time() >= self._deadline

    def charge(self, work: Callable[[], Result]) -> Result:
        """Counts work that a helper thread does while the budget's own thread waits."""
        start = time.thread_time()
        result = work()
        self._deadline -= time.thread_time() - start
        return result
