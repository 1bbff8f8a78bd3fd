"""A drawing with every colour replaced by its inks."""

import math
from collections.abc import Iterator
from itertools import pairwise

from deckkit.colors import Color
from deckkit.drawing.model import Gradient, Group, Ink, Lettering, Node, Paint, Picture, Shape
from deckkit.output.press.inks import Inks

LARGE_AREA = 400.0  # Square millimetres. Black ink alone looks grey over more than this.
_STEPS = 12
_BLACK = Ink(0, 0, 0, 1)


class Separation:
    def __init__(self, inks: Inks) -> None:
        self.inks = inks
        self._pictures: dict[tuple[bytes, int], Picture] = {}

    def of(self, node: Node, area_scale: float = 1.0) -> Node:
        """Return the node in CMYK. `area_scale` is the printed area of one square unit."""
        if isinstance(node, Shape):
            fill = node.fill and self._paint(node.fill)
            if fill == _BLACK and node.outline.area * area_scale > LARGE_AREA:
                fill = self.inks.rich_black
            stroke = node.stroke and node.stroke._replace(paint=self._paint(node.stroke.paint))
            return node._replace(fill=fill, stroke=stroke)
        if isinstance(node, Lettering):
            return node._replace(color=self.inks.of(node.color))
        if isinstance(node, Group):
            inner = area_scale * abs(node.matrix.determinant)
            return node._replace(children=tuple(self.of(child, inner) for child in node.children))
        if isinstance(node, Picture):
            key = (node.digest, round(math.log2(area_scale or 1)))
            if key not in self._pictures:
                children = tuple(self.of(child, area_scale) for child in node.children)
                self._pictures[key] = Picture(children)
            return self._pictures[key]
        return node

    def _paint(self, paint: Paint) -> Paint:
        if isinstance(paint, Gradient):
            return paint._replace(stops=tuple(self._stops(paint)))
        return self.inks.of(paint)

    def _stops(self, gradient: Gradient) -> Iterator[tuple[float, Ink]]:
        """Yield the stops with more in between, since CMYK blends to other colours than RGB."""
        start, first = gradient.stops[0]
        yield start, self.inks.of(first)
        for (start, first), (end, last) in pairwise(gradient.stops):
            for share in (step / _STEPS for step in range(1, _STEPS)):
                blend = (a + (b - a) * share for a, b in zip(first[:3], last[:3], strict=True))
                yield start + (end - start) * share, self.inks.of(Color(*blend))
            yield end, self.inks.of(last)
