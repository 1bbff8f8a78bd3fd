"""Work on images spread over the cores. Pillow and zlib let other threads run meanwhile."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
Made = TypeVar("Made")

_MOST_THREADS = 8
_MOST_PIXELS = 20_000_000  # In hand at once, whatever the number of cores.


def mapped(
    make: Callable[[Item], Made], items: Iterable[Item], pixels: Callable[[Item], int]
) -> Generator[Made, None, None]:
    """Yield what is made of each item, in order, working a few items ahead."""
    threads = min(os.cpu_count() or 1, _MOST_THREADS)
    waiting: deque[tuple[Future[Made], int]] = deque()
    pool = ThreadPoolExecutor(threads)
    try:
        for item in items:
            size = pixels(item)
            while waiting and (
                len(waiting) >= 2 * threads or size + sum(n for _, n in waiting) > _MOST_PIXELS
            ):
                yield waiting.popleft()[0].result()
            waiting.append((pool.submit(make, item), size))
        while waiting:
            yield waiting.popleft()[0].result()
    finally:
        pool.shutdown(cancel_futures=True)
