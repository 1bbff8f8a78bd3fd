"""Working on several editions at once, so that nothing but the time shows it.

A task is a generator that changes nothing outside its staging folder. The command takes what the
tasks yield in their order, and does the printing and the moving of files itself.
"""

import contextlib
import ctypes
import gc
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, wait
from functools import partial
from typing import Any, TypeVar

import click

from deckkit.cli import AS_PROGRAM, memory, report
from deckkit.pipeline import Progress

T = TypeVar("T")
Task = Callable[[Progress], Iterable[T]]

_MOST_WORKERS = 4  # Each may take 500 MB, and has threads of its own for pictures.
_LOOK_EVERY = 0.05  # Seconds.


class _Bar(ctypes.Structure):
    """A task's progress, in shared memory. `step` counts the bars that it has begun."""

    _fields_ = (
        ("label", ctypes.c_wchar * 256),
        *((name, ctypes.c_int) for name in ("step", "done", "total")),
    )


_work: list[tuple[Task[Any], _Bar]] = []  # In a worker: every task.
_thread_failures: list[threading.ExceptHookArgs] = []  # In the command: of the pool's threads.


@contextlib.contextmanager
def results(tasks: Sequence[Task[T]]) -> Iterator[Iterator[T]]:
    """Yield what the tasks yield, up to the first exception. No process outlives the block."""
    # A spawned process imports the main module again, which only deckkit's own is sure to allow.
    is_program = click.get_current_context().obj == AS_PROGRAM
    count = min(len(tasks), _cores(), _MOST_WORKERS) if is_program else 1
    pool = None
    if count > 1:
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor

        with contextlib.suppress(OSError):  # Some containers have no shared memory.
            bars = multiprocessing.RawArray(_Bar, len(tasks))
            pool = ProcessPoolExecutor(count, None, _start, (tasks, bars, gc.get_threshold()))
    if not pool:
        yield (each for task in tasks for each in task(report.progress))
        return
    usual_hook, threading.excepthook = threading.excepthook, _thread_failures.append
    try:
        with _interrupts_blocked():
            futures = [pool.submit(_run, index) for index in range(len(tasks))]
        yield (each for pair in zip(futures, bars, strict=True) for each in _followed(*pair))
    finally:
        with _interrupts_blocked():
            for worker in multiprocessing.active_children():
                worker.kill()
                worker.join()
            threading.excepthook = usual_hook
            pool.shutdown()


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


def _followed(future: Future[tuple[list[T], Exception | None]], bar: _Bar) -> Iterator[T]:
    """Show a task's progress until it ends. Then yield and raise what it did."""
    shown = 0
    while _is_running(future):
        if bar.step != shown:
            shown = bar.step
            for index in report.progress(range(bar.total), bar.label):
                while bar.step == shown and bar.done <= index and _is_running(future):
                    pass
    yielded, error = future.result()
    yield from yielded
    if error:
        raise error


def _is_running(future: Future[Any]) -> bool:
    """Wait a moment. If the pool has lost a thread, as to a lack of memory, no task will end."""
    if _thread_failures:
        raise RuntimeError("the pool has failed") from _thread_failures[0].exc_value
    return not wait([future], _LOOK_EVERY).done


def _start(tasks: Sequence[Task[Any]], bars: Iterable[_Bar], gc_rate: tuple[int, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(*gc_rate)
    _work.extend(zip(tasks, bars, strict=True))
    with contextlib.suppress(RuntimeError):  # With no memory for a thread, the task will say so.
        threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(index: int) -> tuple[list[Any], Exception | None]:
    task, bar = _work[index]
    yielded = []
    try:
        for each in task(partial(_counted, bar)):
            yielded.append(each)
    except Exception as error:
        if not memory.ran_out(error):
            error.add_note(traceback.format_exc())  # A traceback does not cross processes.
            return yielded, error
    else:
        return yielded, None
    return yielded, MemoryError()  # Only out here has the task's memory been freed.


def _counted(bar: _Bar, items: Sequence[T], label: str) -> Iterator[T]:
    bar.label, bar.done, bar.total = label[:100], 0, len(items)
    bar.step += 1
    for item in items:
        yield item
        bar.done += 1
