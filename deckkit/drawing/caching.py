"""Two small caches: one that lasts as long as an object, and one of the latest results."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

Owner = TypeVar("Owner")
Others = ParamSpec("Others")
Result = TypeVar("Result")

_UNKNOWN = object()


def cached_on_instance(
    function: Callable[Concatenate[Owner, Others], Result],
) -> Callable[Concatenate[Owner, Others], Result]:
    """Keep results on the first argument. `lru_cache` would keep discarded drawings alive."""
    name = f"{function.__module__}.{function.__name__}"

    @wraps(function)
    def cached(owner: Owner, /, *others: Others.args, **named: Others.kwargs) -> Result:
        known: dict[Any, Any] = owner.__dict__
        key = (name, *others, *named.items()) if others or named else name
        result: Result = known.get(key, _UNKNOWN)
        if result is _UNKNOWN:
            result = known[key] = function(owner, *others, **named)
        return result

    return cached


def latest(count: int) -> Callable[[Hashable], list[Any]]:
    """Return a function that gives each key a list to keep things in, for the latest keys."""
    return lru_cache(maxsize=count)(lambda _: [])
