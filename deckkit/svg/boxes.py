"""What a filter needs to know of the nodes that it is applied to."""

from collections.abc import Sequence

from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.geometry import union
from deckkit.drawing.model import Group, Image, Node, Picture, Shape
from deckkit.units import Rect


def painted(nodes: Sequence[Node]) -> Rect | None:
    """Return a close box around the shapes and images, with their strokes and effects."""
    return union(map(_painted, nodes))


def _painted(node: Node) -> Rect | None:
    if isinstance(node, Shape):
        return node.outline.bounds.grown(node.stroke.width / 2 if node.stroke else 0)
    if isinstance(node, Picture):
        return _painted_in(node)
    if isinstance(node, Group) and (inner := painted(node.children)):
        return node.matrix.bounds(inner.within(node.clip.bounds) if node.clip else inner)
    return Rect(0, 0, 1, 1) if isinstance(node, Image) else None


@cached_on_instance
def _painted_in(picture: Picture) -> Rect | None:
    return painted(picture.children)


def is_see_through(nodes: Sequence[Node]) -> bool:
    """Tell whether any of the shapes is translucent."""
    return any(map(_is_see_through, nodes))


def _is_see_through(node: Node) -> bool:
    if isinstance(node, Shape):
        return bool(node.fill and 0 < node.fill.alpha < 1)
    if isinstance(node, Group) and node.opacity < 1:
        return True
    return isinstance(node, Group | Picture) and is_see_through(node.children)
