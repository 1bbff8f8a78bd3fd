"""Stretching a group of shapes behind a stack. A frame keeps its corners, and its sides grow."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeGuard

from deckkit.drawing.geometry import IDENTITY, Outline, Point
from deckkit.drawing.model import Gradient, Group, Node, Shape
from deckkit.svg import values
from deckkit.units import Rect

_CORNER = 1 / 3  # The most that a frame's corner takes of each side.


def stretched(nodes: Sequence[Node], source: Rect, target: Rect) -> tuple[Node, ...]:
    """Move the points of outlines, so that their strokes keep their width."""
    matrix, points = values.fit(source, target, "none"), list(_points(nodes, source))
    zoom = min(1, matrix.a / (2 * _CORNER), matrix.d / (2 * _CORNER))  # Corners must not cross.
    new_x = _along([x for x, _ in points], source.x, source.width, target.x, target.width, zoom)
    new_y = _along([y for _, y in points], source.y, source.height, target.y, target.height, zoom)

    def moved(node: Node) -> Node:
        if _is_plain_group(node):
            return node._replace(children=tuple(map(moved, node.children)))
        if not isinstance(node, Shape):
            return Group((node,), matrix)
        if isinstance(fill := node.fill, Gradient):
            fill = fill._replace(matrix=matrix @ fill.matrix)
        new_points = tuple((new_x(x), new_y(y)) for x, y in node.outline.points)
        return node._replace(outline=Outline(node.outline.verbs, new_points), fill=fill)

    return tuple(map(moved, nodes))


def _along(
    drawn: list[float], start: float, length: float, to: float, to_length: float, zoom: float
) -> Callable[[float], float]:
    """Return what moves one coordinate. Only the middle grows, if no outline turns there."""
    if any(_CORNER < (each - start) / length < 1 - _CORNER for each in drawn):
        zoom = to_length / length
    added = to_length - length * zoom
    return lambda each: to + (each - start) * zoom + (added if each > start + length / 2 else 0)


def _points(nodes: Sequence[Node], source: Rect) -> Iterator[Point]:
    for node in nodes:
        if _is_plain_group(node):
            yield from _points(node.children, source)
        elif isinstance(node, Shape):
            yield from node.outline.points
        else:  # It can only be stretched evenly, as if it had a point in the middle.
            yield source.x + source.width / 2, source.y + source.height / 2


def _is_plain_group(node: Node) -> TypeGuard[Group]:
    if not isinstance(node, Group):
        return False
    return node.matrix is IDENTITY and bool(node.children) and not node.clip
