"""Worker processes, any of which may be killed at any moment.

Each has a pipe of its own, which ends when it does. The workers of a ProcessPoolExecutor share
one, so the command would wait for ever for the rest of a result whose sender was killed.
"""

import contextlib
import gc
import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from multiprocessing.connection import Connection, wait
from typing import Any, NamedTuple, TypeVar, cast

from deckkit.cli import memory, report
from deckkit.pipeline import Progress

T = TypeVar("T")
_Task = Callable[[Progress], Iterable[Any]]

_TELL_EVERY = 0.1  # Seconds.


class _Bar(NamedTuple):
    began: float
    label: str
    done: int
    total: int


class _Outcome(NamedTuple):
    yielded: list[Any]
    error: Exception | None = None


class Pool:
    """Hands out the tasks in order, each to the first worker that is free."""

    def __init__(self, tasks: Sequence[_Task]) -> None:
        self._tasks = tasks
        self._waiting = iter(range(len(tasks)))
        self._workers: list[multiprocessing.Process] = []
        self._running: dict[Connection, int] = {}
        self._news: dict[int, _Bar | _Outcome] = {}  # The latest of each task.

    def add_worker(self) -> None:
        ours, theirs = multiprocessing.Pipe()
        with theirs:
            given = theirs, self._tasks, gc.get_threshold()
            worker = multiprocessing.Process(target=_serve, args=given)
            worker.start()
        self._workers.append(worker)
        self._hand_out(ours)

    def follow(self, index: int) -> Iterator[Any]:
        """Show a task's progress until it ends. Then yield and raise what it did."""
        while not isinstance(news := self._news.get(index), _Outcome):
            if news and news.done < news.total:
                for item in report.progress(range(news.total), news.label):
                    while self._is_at(index, news, item):
                        self._listen()
            else:
                self._listen()
        yield from news.yielded
        if news.error:
            raise news.error

    def kill(self) -> None:
        for worker in self._workers:
            worker.kill()
            worker.join()

    def _is_at(self, index: int, bar: _Bar, item: int) -> bool:
        now = self._news[index]
        return isinstance(now, _Bar) and now.began == bar.began and now.done <= item

    def _listen(self) -> None:
        """Wait for news of any task."""
        for pipe in cast(list[Connection], wait(list(self._running))):
            try:
                news = pipe.recv()
            except (EOFError, OSError):
                news = _Outcome([], memory.WorkerEnded())
            self._news[self._running[pipe]] = news
            if isinstance(news, _Outcome):
                del self._running[pipe]
                if not news.error:  # No later task's result would be taken.
                    self._hand_out(pipe)

    def _hand_out(self, pipe: Connection) -> None:
        if (index := next(self._waiting, None)) is not None:
            self._running[pipe] = index
            with contextlib.suppress(OSError):  # If the worker has ended, listening will show it.
                pipe.send(index)


def _serve(pipe: Connection, tasks: Sequence[_Task], gc_rate: tuple[int, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(*gc_rate)
    with contextlib.suppress(RuntimeError):  # With no memory for a thread, the task will say so.
        threading.Thread(target=_end_with_parent, daemon=True).start()
    with contextlib.suppress(EOFError, OSError, MemoryError):  # Only the command prints.
        while True:
            pipe.send(_run(tasks[pipe.recv()], partial(_told, pipe)))


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(task: _Task, progress: Progress) -> _Outcome:
    yielded = []
    try:
        for each in task(progress):
            yielded.append(each)
    except Exception as error:
        if not memory.ran_out(error):
            error.add_note(traceback.format_exc())  # A traceback does not cross processes.
            return _Outcome(yielded, error)
    else:
        return _Outcome(yielded)
    return _Outcome(yielded, MemoryError())  # Only out here has the task's memory been freed.


def _told(pipe: Connection, items: Sequence[T], label: str) -> Iterator[T]:
    """Yield the items, and tell the command now and then how many are done."""
    began = due = time.perf_counter()
    for done, item in enumerate(items):
        if (now := time.perf_counter()) >= due:
            due = now + _TELL_EVERY
            pipe.send(_Bar(began, label, done, len(items)))
        yield item
    pipe.send(_Bar(began, label, len(items), len(items)))
