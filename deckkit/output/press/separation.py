"""A drawing with every colour replaced by its inks. Bitmaps wait until they are written."""

import math
from collections.abc import Iterator
from itertools import pairwise

from deckkit.colors import Color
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
_FAINT = 0.5  # At this opacity or less, black is a tint, however large.
_STEPS = 12


class Separation:
    def __init__(self, inks: Inks) -> None:
        self.inks = inks
        self._pictures: dict[tuple[bytes, int], Picture] = {}

    def of(self, picture: Picture, area_scale: float = 1.0) -> Picture:
        """Return the picture in CMYK. `area_scale` is the printed area of one square unit."""
        key = (picture.digest, round(math.log2(area_scale or 1e-30)))
        if key not in self._pictures:
            children = tuple(self._node(child, area_scale) for child in picture.children)
            self._pictures[key] = Picture(children)
        return self._pictures[key]

    def _node(self, node: Node, area_scale: float) -> Node:
        if isinstance(node, Shape):
            fill, stroke = node.fill, node.stroke
            if fill:
                is_large = fill.alpha > _FAINT and node.outline.area * area_scale > LARGE_AREA
                fill = self._paint(fill, is_large)
            stroke = stroke and stroke._replace(paint=self._paint(stroke.paint))
            return node._replace(fill=fill, stroke=stroke)
        if isinstance(node, Lettering):
            return node._replace(color=self._solid(node.color))
        if isinstance(node, Group):
            inner = area_scale * abs(node.matrix.determinant) if node.opacity > _FAINT else 0
            return node._replace(children=tuple(self._node(each, inner) for each in node.children))
        return self.of(node, area_scale) if isinstance(node, Picture) else node

    def _paint(self, paint: Paint, is_large: bool = False) -> Paint:
        if isinstance(paint, Gradient):
            stops = tuple((at, self._solid(color, is_large)) for at, color in _more_stops(paint))
            return paint._replace(stops=stops)
        return self._solid(paint, is_large)

    def _solid(self, color: Solid, is_large: bool = False) -> Ink:
        return color if isinstance(color, Ink) else self.inks.of(color, is_large)


def _more_stops(gradient: Gradient) -> Iterator[tuple[float, Solid]]:
    """Yield the stops with more in between, since CMYK blends to other colours than RGB."""
    yield gradient.stops[0]
    for (start, first), (end, last) in pairwise(gradient.stops):
        for share in (step / _STEPS for step in range(1, _STEPS)):
            blend = (a + (b - a) * share for a, b in zip(first[:3], last[:3], strict=True))
            yield start + (end - start) * share, Color(*blend)
        yield end, last
