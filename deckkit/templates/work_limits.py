"""Counting a template's work in steps, and refusing a call that would do too much."""

import re
from collections.abc import Collection, Mapping
from typing import Any

import jinja2
from jinja2.utils import Namespace

from deckkit.templates.failures import too_much
from deckkit.templates.views import View

MOST_STEPS = 200_000  # A step is about as much work as one turn of a short loop.
CHARACTERS_PER_STEP = 16
_SEQUENCES = (str, bytes, list, tuple)
_WIDEST, _LONGEST_FORMAT, _LARGEST_PRODUCT = 1000, 10_000, 20_000_000
_WIDE_FIELD = re.compile(r"%(\([^%]*\))?[-+# \d.]*(\d{4}|\*)|\{[^{}]*:[^{}]*(\d{4}|\{)")
_PADDING = ("center", "ljust", "rjust", "zfill", "to_bytes", "round", "batch", "slice")
_TRIMMING = ("trim", "strip", "lstrip", "rstrip")
_MULTIPLYING = ("replace", "join", "translate", "format", "format_map", "%", *_TRIMMING)


class WorkLimits:
    _steps: float = 0

    def step(self, count: float) -> bool:
        self._steps += count
        if self._steps > MOST_STEPS:
            raise too_much(f"takes more than {MOST_STEPS:,} steps")
        return True

    def _check(self, name: str, values: list[Any]) -> None:
        """Count a call's steps before it is made. The first value is what it acts on."""
        subject, *others = sizes = [self._size(value) for value in values]
        self.step(1 + sum(sizes) / CHARACTERS_PER_STEP)
        if name in _MULTIPLYING and subject * max(others, default=0) > _LARGEST_PRODUCT:
            raise too_much("builds too long a value")
        if name in _PADDING and any(isinstance(n, int) and abs(n) > _WIDEST for n in values[1:]):
            raise too_much("pads a value too far")
        if name == "sum" and any(isinstance(start, list | tuple) for start in values[1:]):
            raise too_much("adds up lists")
        is_format = name in ("%", "format", "format_map") and isinstance(values[0], str)
        if is_format and (subject > _LONGEST_FORMAT or _WIDE_FIELD.search(values[0])):
            raise too_much("pads a value too far")

    def _size(self, value: Any) -> float:
        """Return roughly the length of a value as text, counting the steps that this takes."""
        if isinstance(value, (str, bytes)):
            return len(value)
        if isinstance(value, (int, float, View, jinja2.Undefined)) or value is None:
            return 8
        if isinstance(value, range):
            return CHARACTERS_PER_STEP * len(value)
        if isinstance(value, Namespace):
            value = value._Namespace__attrs
        if isinstance(value, Mapping):
            value = [*value, *value.values()]
        if not isinstance(value, Collection):  # A method prints the value that it belongs to.
            return 64 + self._size(getattr(value, "__self__", None))
        self.step(4 + len(value))
        return sum([self._size(item) + 2 for item in value])

    def _check_operator(self, symbol: str, left: Any, right: Any) -> None:
        self._check(symbol, [left, right])
        if symbol == "**" and abs(right) > 64:
            raise too_much("raises a number to too high a power")
        for one, other in ((left, right), (right, left)) if symbol == "*" else ():
            if isinstance(one, _SEQUENCES) and isinstance(other, int):
                self.step(self._size(one) * max(other, 0) / CHARACTERS_PER_STEP)
