"""Carrying the origins of texts through one run of a template."""

from collections.abc import Iterable, Sequence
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
        if type(result) not in (str, Markup, list):
            return result
        items = (
            item for each in arguments for item in (each if type(each) in (list, tuple) else [each])
        )
        sources = [item for item in items if isinstance(item, str) and self.traces_of(item)]
        if not sources:
            return result
        traces = list({(0, o): None for each in sources for _, o in self.traces_of(each)})
        if isinstance(result, list):
            return [self._traced(item, traces) for item in result]
        [source, *others] = sources
        if not others and len(result.strip()) == len(source.strip()):
            # Under `trim` or `upper`, each text in a macro's SVG stays in its own element.
            shift = len(result) - len(result.lstrip()) - len(source) + len(source.lstrip())
            traces = [(max(0, at + shift), origin) for at, origin in self.traces_of(source)]
        return self._traced(result, traces)

    def _traced(self, value: Any, traces: Sequence[Trace]) -> Any:
        if isinstance(value, Markup):
            self._of_markup[value] = traces
        return origins.with_traces(value, traces) if type(value) is str else value
