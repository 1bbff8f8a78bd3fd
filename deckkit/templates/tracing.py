"""Carrying the origins of texts through one run of a template."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import Any

from markupsafe import Markup

from deckkit import origins
from deckkit.origins import Trace


class Tracer:
    def __init__(self) -> None:
        # Jinja copies the output of a macro or a block into a Markup, which cannot hold traces.
        self._of_markup: dict[str, Sequence[Trace]] = {}

    def traces_of(self, value: object) -> Sequence[Trace]:
        if isinstance(value, Markup):
            return self._of_markup.get(value, ())
        return origins.traces_of(value)

    def joined(self, parts: Sequence[str]) -> str:
        """Join the output of a template, macro or block, and remember its traces."""
        traces = [
            (start + at, origin)
            for part, start in zip(parts, accumulate(map(len, parts), initial=0), strict=False)
            if type(part) is not str
            for at, origin in self.traces_of(part)
        ]
        self._of_markup[text := "".join(parts)] = traces
        return origins.with_traces(text, traces)

    def result(self, result: Any, arguments: Iterable[Any]) -> Any:
        """Give what a filter, a method or an operator returned the origins of its arguments."""
        if type(result) not in (str, Markup, list, tuple):
            return result
        sources = [each for each in _texts_in(arguments) if self.traces_of(each)]
        if not sources:
            return result
        if isinstance(result, str) and result in sources:  # The others played no part.
            sources = [sources[sources.index(result)]]
        traces = list({(0, o): None for each in sources for _, o in self.traces_of(each)})
        if not isinstance(result, str):
            return type(result)(self._traced(item, traces) for item in result)
        if len(sources) == 1 and "<" in result:
            traces = _in_same_tags(self.traces_of(sources[0]), sources[0], result) or traces
        return self._traced(result, traces)

    def _traced(self, value: Any, traces: Sequence[Trace]) -> Any:
        if isinstance(value, Markup):
            self._of_markup[value] = traces
        return origins.with_traces(value, traces) if type(value) is str else value


def _texts_in(values: Iterable[Any]) -> Iterator[str]:
    for value in values:
        if isinstance(value, str):
            yield value
        elif type(value) in (list, tuple, dict):
            yield from _texts_in(value.values() if isinstance(value, dict) else value)


def _in_same_tags(traces: Sequence[Trace], before: str, after: str) -> list[Trace]:
    """Move traces so that each stays in its element when a filter is applied to some SVG."""
    old, new = (
        [0, *(m.end() for m in re.finditer("[<>]", f"{each}<"))] for each in (before, after)
    )
    moved = []
    for at, origin in traces if len(old) == len(new) else ():
        index = bisect_right(old, at) - 1
        moved.append((min(new[index] + at - old[index], new[index + 1] - 1), origin))
    return moved
