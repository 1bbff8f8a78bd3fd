"""Strokes that are narrower than a pixel, which pdfium paints a whole pixel wide."""

import math
from collections.abc import Sequence

from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.model import Group, Node, Picture, Shape


def lightened(nodes: Sequence[Node], zoom: float) -> tuple[Node, ...]:
    """Fade each such stroke to the share of a pixel that it covers. A unit is `zoom` pixels."""
    found: list[Node] = []
    for node in nodes:
        if isinstance(node, Shape) and (stroke := node.stroke) and stroke.width * zoom < 1:
            paint = stroke.paint._replace(alpha=stroke.paint.alpha * stroke.width * zoom)
            # Painted together in a PDF, a translucent stroke would erase the fill beneath it.
            found += [node._replace(stroke=None)] if node.fill else []
            found.append(Shape(node.outline, None, stroke._replace(paint=paint)))
        elif isinstance(node, Group):
            found.append(node._replace(children=lightened(node.children, zoom * _zoom(node))))
        elif isinstance(node, Picture) and _finest_in(node) * zoom < 1:
            found.append(_lightened_picture(node, float(f"{zoom:.2g}")))
        else:
            found.append(node)
    return tuple(found)


@cached_on_instance
def _lightened_picture(picture: Picture, zoom: float) -> Picture:
    return Picture(lightened(picture.children, zoom), is_art=picture.is_art)


def _zoom(group: Group) -> float:
    """Return how much a group widens strokes, as pdfium reckons it."""
    return sum(group.matrix.stretch) / 2


@cached_on_instance
def _finest_in(picture: Picture) -> float:
    return min(map(_finest, picture.children), default=math.inf)


def _finest(node: Node) -> float:
    if isinstance(node, Group):
        return min(map(_finest, node.children), default=math.inf) * _zoom(node)
    if isinstance(node, Picture):
        return _finest_in(node)
    return node.stroke.width if isinstance(node, Shape) and node.stroke else math.inf
