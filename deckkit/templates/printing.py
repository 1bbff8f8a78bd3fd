"""Lists and calculated numbers as a reader would write them, where Python has its own spelling."""

import re
from bisect import bisect_right
from collections.abc import Collection, Mapping
from decimal import Decimal
from itertools import accumulate
from typing import Any

import jinja2
from markupsafe import Markup

from deckkit import languages, origins

# The point may have been replaced by a comma, or escaped for Markdown.
_LONG_NUMBER = r"(?<!\d)(?P<whole>\d+)(?P<point>[^\w\s<>])(?P<decimals>\d*e-\d+|\d{9,}+)"
_SMALL_NUMBER = r"(?<![\d.])(?P<tiny>\de-\d+)"
_UNTIDY = re.compile(f"{_LONG_NUMBER}|{_SMALL_NUMBER}")
_TEXT_TAG = r"<(?:text|tspan|textPath|/tspan|/textPath|/?a)\b[^<>]*+>"
_WITH_DIGITS = re.compile(_TEXT_TAG + r"([^<\d]*+\d[^<]*+)")


class Whole(float):
    """A calculation that came out whole: 6 / 2 prints as 3."""

    def __repr__(self) -> str:
        return super().__repr__().removesuffix(".0")


class Decimals(float):
    """What `| float` returns. It keeps its point in any calculation, as the author asked."""


Whole.__name__ = Decimals.__name__ = "float"


def calculated(result: Any, *operands: Any) -> Any:
    """Return a calculation's result as the kind of number that prints as expected."""
    if type(result) is not float:
        return result
    if Decimals in map(type, operands):
        return Decimals(result)
    return Whole(result) if result.is_integer() else result


def is_listing(value: Any) -> bool:
    """Tell whether a value prints item by item. A tuple of numbers is a point or a colour."""
    if isinstance(value, tuple) and all(isinstance(each, int | float) for each in value):
        return False
    return isinstance(value, Collection) and not isinstance(value, str | jinja2.Undefined)


def listed(values: Collection[Any], language: str) -> str:
    """Write a list's items one after another, and a mapping's with their keys."""
    items = [_item(each, language) for each in values]
    if isinstance(values, Mapping):
        pairs = zip(items, values.values(), strict=True)
        items = [f"{key}: {_item(value, language)}" for key, value in pairs]
    separator = languages.list_separator(language)
    is_markup = any(isinstance(each, Markup) for each in items)
    return (Markup(separator) if is_markup else separator).join(filter(len, items))


def _item(value: Any, language: str) -> str:
    if is_listing(value):
        return listed(value, language)
    return value if isinstance(value, str) else "" if value is None else str(value)


def is_untidy(number: float) -> bool:
    return bool(_UNTIDY.search(repr(number)))


def with_short_fractions(text: str, fractions: Collection[float], is_svg: bool) -> str:
    """Shorten these calculated numbers where they are read. In attributes they stay exact."""
    spans = [found.span(1) for found in _WITH_DIGITS.finditer(text)] if is_svg else [(0, len(text))]
    changes = [
        (found, _short(number).replace(".", found["point"] or "."))
        for span in spans
        for found in _UNTIDY.finditer(text, *span)
        if (number := _number(found)) in fractions
    ]
    if not changes:
        return text
    plain, starts = str(text), [found.start() for found, _ in changes]
    ends = [0, *(found.end() for found, _ in changes)]
    shorts = [short for _, short in changes]
    pieces = zip(ends, [*starts, len(plain)], [*shorts, ""], strict=True)
    shortened = "".join(plain[start:end] + short for start, end, short in pieces)
    lost = list(accumulate((len(found[0]) - len(short) for found, short in changes), initial=0))
    traces = [(at - lost[bisect_right(ends, at) - 1], each) for at, each in origins.traces_of(text)]
    return origins.with_traces(shortened, traces)


def _number(found: re.Match[str]) -> float:
    return float(found["tiny"] or f"{found['whole']}.{found['decimals']}")


def _short(number: float) -> str:
    """Drop the noise of binary arithmetic. A fraction without end gets two decimals or digits."""
    short = round(number, 8)
    if abs(short - number) > 1e-12 * max(number, 1):
        short = round(number, 2) if number >= 0.1 else float(f"{number:.2g}")
    return f"{Decimal(repr(short)).normalize():f}"
