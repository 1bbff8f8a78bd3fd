"""One thread at a time may draw: neither pdfium nor an easel can be shared."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from itertools import count


class Haste(IntEnum):
    TYPING = 0
    LOOKING = 1
    PRINTING = 2
    CHECKING = 3


# Seconds. Requests come in bursts, and a check has steps that cannot be broken off.
_LULL = {Haste.TYPING: 0.6, Haste.LOOKING: 0.2}


class Turns:
    """A lock that goes to the most urgent of those who wait for it."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._waiting: list[tuple[Haste, int]] = []
        self._tickets = count()
        self._is_taken = False
        self._busy_until = 0.0

    @contextmanager
    def take(self, haste: Haste) -> Iterator[None]:
        self._acquire(haste)
        try:
            yield
        finally:
            self._release(haste)

    def give_way(self, haste: Haste) -> None:
        """Between the steps of a long turn, let the others have theirs."""
        if self._waiting:
            self._release(haste)
            self._acquire(haste)

    def _acquire(self, haste: Haste) -> None:
        with self._changed:
            self._waiting.append(ticket := (haste, next(self._tickets)))
            while True:
                early = self._busy_until - time.monotonic() if haste == Haste.CHECKING else 0
                if not self._is_taken and min(self._waiting) == ticket and early <= 0:
                    break
                self._changed.wait(early if early > 0 else None)
            self._waiting.remove(ticket)
            self._is_taken = True

    def _release(self, haste: Haste) -> None:
        with self._changed:
            self._is_taken = False
            self._busy_until = max(self._busy_until, time.monotonic() + _LULL.get(haste, 0))
            self._changed.notify_all()


TURNS = Turns()  # One for the process, as there is one pdfium.
