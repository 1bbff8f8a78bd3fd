"""Remembering what is worked out from a picture or an outline, for as long as that lives."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

Thing = TypeVar("Thing")
Result = TypeVar("Result")


def cached_on_instance(work: Callable[[Thing], Result]) -> Callable[[Thing], Result]:
    """Keep the result on the thing itself. `lru_cache` would keep discarded drawings alive."""
    name = f"{work.__module__}.{work.__name__}"

    @wraps(work)
    def recall(thing: Thing) -> Result:
        known: dict[str, Result] = thing.__dict__
        if name not in known:
            known[name] = work(thing)
        return known[name]

    return recall
