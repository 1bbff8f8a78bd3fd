"""One thread at a time may draw: neither pdfium nor a renderer is thread-safe."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from itertools import count


class Priority(IntEnum):
    TYPING = 0
    VIEWING = 1
    PRINTING = 2
    CHECKING = 3


# Seconds that a check waits after these: requests come in bursts, and its steps are long.
_CHECK_DELAY = {Priority.TYPING: 0.6, Priority.VIEWING: 0.2}


class PriorityLock:
    """A lock that goes to the waiting thread with the most urgent priority: the lowest number."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._waiting: list[tuple[Priority, int]] = []
        self._tickets = count()
        self._is_held = False
        self._next_check = 0.0  # The earliest time at which a check may take the lock.

    @contextmanager
    def held(self, priority: Priority) -> Iterator[None]:
        self._acquire(priority)
        try:
            yield
        finally:
            self._release(priority)

    def let_others_run(self, priority: Priority) -> None:
        """Release the lock and queue for it again. Call this between the steps of a long job."""
        if self._waiting:
            self._release(priority)
            self._acquire(priority)

    def _acquire(self, priority: Priority) -> None:
        with self._changed:
            self._waiting.append(ticket := (priority, next(self._tickets)))
            while True:
                delay = self._next_check - time.monotonic() if priority == Priority.CHECKING else 0
                if not self._is_held and min(self._waiting) == ticket and delay <= 0:
                    break
                self._changed.wait(delay if delay > 0 else None)
            self._waiting.remove(ticket)
            self._is_held = True

    def _release(self, priority: Priority) -> None:
        with self._changed:
            self._is_held = False
            delay = _CHECK_DELAY.get(priority, 0)
            self._next_check = max(self._next_check, time.monotonic() + delay)
            self._changed.notify_all()


LOCK = PriorityLock()  # One for the process, as there is one pdfium.
