"""Working on several editions at once, so that nothing but the time shows it.

A task is a generator that changes nothing outside its staging folder. The command takes what the
tasks yield in their order, and does the printing and the moving of files itself.
"""

import contextlib
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

import click

from deckkit.cli import AS_PROGRAM, report
from deckkit.pipeline import Progress

T = TypeVar("T")
Task = Callable[[Progress], Iterable[T]]

_MOST_WORKERS = 4  # Each may take 500 MB, and has threads of its own for pictures.


@contextlib.contextmanager
def results(tasks: Sequence[Task[T]]) -> Iterator[Iterator[T]]:
    """Yield what the tasks yield, up to the first exception. No process outlives the block."""
    # A spawned process imports the main module again, which only deckkit's own is sure to allow.
    is_program = click.get_current_context().obj == AS_PROGRAM
    count = min(len(tasks), _cores(), _MOST_WORKERS) if is_program else 1
    if count <= 1:
        yield (each for task in tasks for each in task(report.progress))
        return
    from deckkit.cli.pool import Pool

    pool = Pool(tasks)
    try:
        with _interrupts_blocked():
            for _ in range(count):
                pool.add_worker()
        yield (each for index in range(len(tasks)) for each in pool.follow(index))
    finally:
        with _interrupts_blocked():
            pool.kill()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


@contextlib.contextmanager
def _interrupts_blocked() -> Iterator[None]:
    """Delay Ctrl-C. A process that is started meanwhile never gets it, even while it loads."""
    if sys.platform == "win32":
        yield
        return
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)
