"""A drawing with every colour replaced by its inks."""

import math
from collections.abc import Iterator
from itertools import pairwise

from deckkit.colors import Color
from deckkit.drawing.geometry import signed_area
from deckkit.drawing.model import (
    Gradient,
    Group,
    Ink,
    Lettering,
    Node,
    Paint,
    Picture,
    Shape,
    Solid,
)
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
            if fill == _BLACK and _area(node) * area_scale > LARGE_AREA:
                fill = self.inks.rich_black
            stroke = node.stroke and node.stroke._replace(paint=self._paint(node.stroke.paint))
            return node._replace(fill=fill, stroke=stroke)
        if isinstance(node, Lettering):
            return node._replace(color=self._ink(node.color))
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

    def _ink(self, color: Solid) -> Ink:
        return color if isinstance(color, Ink) else self.inks.of(color)

    def _paint(self, paint: Paint) -> Paint:
        if isinstance(paint, Gradient):
            stops = tuple((at, self._ink(color)) for at, color in _subdivided_stops(paint))
            return paint._replace(stops=stops)
        return self._ink(paint)


def _subdivided_stops(gradient: Gradient) -> Iterator[tuple[float, Solid]]:
    """Yield extra stops in between, since blending in CMYK gives other colours than in RGB."""
    yield gradient.stops[0]
    for (start, first), (end, last) in pairwise(gradient.stops):
        for share in (step / _STEPS for step in range(1, _STEPS)):
            blend = (a + (b - a) * share for a, b in zip(first[:3], last[:3], strict=True))
            yield start + (end - start) * share, Color(*blend)
        yield end, last


def _area(shape: Shape) -> float:
    return abs(signed_area(shape.outline.flattened()))
