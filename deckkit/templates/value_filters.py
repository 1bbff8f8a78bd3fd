"""Jinja's filters and tests, where they would take a field for a mere string."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import pairwise
from typing import Any

import jinja2
from jinja2 import filters

from deckkit import origins
from deckkit.origins import TracedText
from deckkit.problems import excerpt
from deckkit.templates import field_values, operators, printing
from deckkit.templates.field_values import Empty, Numeral, Switch, calculable
from deckkit.templates.operators import Ambiguity

# These take each field that they are given as a number.
FOR_NUMBERS = frozenset(
    ("range", "abs", "round", "filesizeformat", "is odd", "is even", "is divisibleby")
)
# These take the fields after the first value as numbers.
WITH_A_COUNT = frozenset(("batch", "slice", "center", "ljust", "rjust", "zfill", "truncate"))
# These take a list as the text that it prints as.
FOR_TEXT = frozenset(
    (
        *("string", "upper", "lower", "title", "capitalize", "trim", "replace", "center"),
        *("truncate", "wordcount", "safe", "e", "escape", "forceescape"),
    )
)
# What these leave of a field is read as a field: '3/1' splits into two numerals.
_KEEPING = frozenset(
    (
        *("trim", "strip", "lstrip", "rstrip", "upper", "lower", "casefold", "title"),
        *("capitalize", "split", "rsplit", "splitlines", "partition", "rpartition"),
        *("replace", "removeprefix", "removesuffix"),
    )
)


def arguments(name: str, values: list[Any]) -> list[Any]:
    """Return a call's values, of which the first is what it acts on, with numbers where due."""
    if name in ("map", "select", "reject") and isinstance(values[0], Switch):
        return [field_values.as_text(values[0]), *values[1:]]  # Else a no would have no letters.
    if name in FOR_NUMBERS:
        numbers = [calculable(each) for each in values]
        return [None, *map(_count, numbers[1:])] if name == "range" else numbers
    return [*values[:1], *map(calculable, values[1:])] if name in WITH_A_COUNT else values


def _count(value: Any) -> Any:
    """Return a bound of `range`, which may have been calculated: 4 / 2 will do."""
    if isinstance(value, str):
        raise operators.not_a_number(value)
    if isinstance(value, float) and not value.is_integer():
        raise ValueError(f"range cannot count to {value:g}\nRound it with '| round | int'.")
    return int(value) if isinstance(value, float) else value


def result(name: str, value: Any, subject: Any) -> Any:
    """Return what a filter or method made of its subject, as the kind of value that it is."""
    if name == "string":
        return field_values.as_text(value)
    if name not in _KEEPING or type(subject) is field_values.PlainText:
        return value
    if type(value) in (list, tuple):
        return type(value)(result(name, each, None) for each in value)
    if not origins.traces_of(value) or not (len(value) or isinstance(subject, Empty)):
        return value
    return field_values.read(value, switches=isinstance(subject, Switch))


def ambiguity(name: str, values: list[Any]) -> Ambiguity | None:
    if name in ("sort", "min", "max") and isinstance(values[0], list | tuple):
        found = (operators.ambiguity("lt", *pair) for pair in pairwise(values[0]))
        return next(filter(None, found), None) if _has_odd_number(values[0]) else None
    return _joined_letters(values[0], str(values[1])) if name == "join" and values[1:] else None


def _has_odd_number(items: Iterable[Any]) -> bool:
    """Tell whether some item is like 50%. A mere word, such as X, sorts after every numeral."""
    return any(type(each) is TracedText and each[:1].isdecimal() for each in items)


def _joined_letters(text: Any, separator: str) -> Ambiguity | None:
    """Tell whether a field is joined as if it were a list. A bare line break stacks its letters."""
    sources = [] if type(text) is field_values.PlainText else origins.origins_of(text)
    separates_words = separator == "," or (len(separator) > 1 and separator.strip())
    if separates_words and sources and sources[0].is_of_card and len(text) > 1:
        message = f"{excerpt(text)} in {sources[0].field} is no list, so its letters are joined"
        return message, "Write the field as a list, or .split(',') it. For letters, add '| list'."
    return None


def _number(value: Any, default: Any, name: str) -> Any:
    """Read a text for `int` or `float`, which left alone would make 0 of '1,5' and of 'K'."""
    if not isinstance(value, str) or not value.strip():
        return str(value) if isinstance(value, str) else value
    if (number := field_values.number_in(value)) is not None:
        return number
    with suppress(ValueError):
        if any(map(str.isdecimal, value)):  # Not 'inf' or 'nan'.
            return float(value)
    if default is None:
        hint = f"Correct it in the card, or write '| {name}(0)' to take such a text as 0."
        raise ValueError(f"{excerpt(value)} is not a number\n{hint}")
    return value


def _int(value: Any, default: Any = None, base: int = 10) -> Any:
    value = _number(value, default, "int") if base == 10 else value
    return filters.do_int(value, 0 if default is None else default, base)


def _float(value: Any, default: Any = None) -> Any:
    number = filters.do_float(_number(value, default, "float"), 0.0 if default is None else default)
    return printing.Decimals(number) if isinstance(number, float) else number


def _round(value: Any, precision: int = 0, method: Any = "common") -> Any:
    rounded = filters.do_round(value, precision, method)
    return rounded if precision > 0 else printing.calculated(rounded)


def _abs(value: Any) -> Any:
    return printing.calculated(abs(value), value)


@jinja2.pass_environment
def _sum(environment: jinja2.Environment, items: Any, attribute: Any = None, start: Any = 0) -> Any:
    items = map(filters.make_attrgetter(environment, attribute), items)
    numbers = [_summand(each) for each in items]
    return printing.calculated(sum(numbers, calculable(start)), *numbers)


def _summand(item: Any) -> Any:
    return (_number(item, None, "int") or 0) if isinstance(item, str) else item


def _default(value: Any, default_value: Any = "", boolean: bool = False) -> Any:
    """Stand in for whatever is missing. A field that says no is not missing."""
    if isinstance(value, Switch):
        is_missing = str(value) == "null"
    else:
        is_missing = value is None or isinstance(value, jinja2.Undefined | Empty)
        is_missing = is_missing or (boolean and not value)
    if not is_missing:
        return value
    return field_values.read(default_value) if type(default_value) is str else default_value


def _is_true(value: Any) -> bool:
    return value is True or (isinstance(value, Switch) and bool(value))


def _is_false(value: Any) -> bool:
    return value is False or (isinstance(value, Switch) and not value)


def _typed(value: Any) -> Any:
    return calculable(value) if isinstance(value, Numeral) else value


FILTERS = {
    "int": _int,
    "float": _float,
    "round": _round,
    "abs": _abs,
    "sum": _sum,
    "default": _default,
    "d": _default,
}
TESTS = {
    "true": _is_true,
    "false": _is_false,
    "boolean": lambda value: isinstance(value, bool | Switch),
    "sameas": lambda a, b: _is_true(a) if b is True else _is_false(a) if b is False else a is b,
    "number": lambda value: isinstance(_typed(value), int | float),
    "integer": lambda value: type(_typed(value)) is int,
    "float": lambda value: isinstance(_typed(value), float),
}
