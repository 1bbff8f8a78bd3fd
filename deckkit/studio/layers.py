"""A page parted into its drawings, which are slow to paint and seldom change, and all the rest."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from deckkit.colors import WHITE
from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.geometry import IDENTITY, Matrix, rectangle
from deckkit.drawing.model import Group, Image, Node, Picture, Shape, extent
from deckkit.units import Rect

# Weights count a path's points. Below this one, painting costs less than keeping the pixels.
_HEAVY = 1000
_OF_A_NODE, _OF_A_BITMAP = 10, 50 * _HEAVY
_LARGEST_CEL = 4_000_000  # Pixels, or else twice as many as are on view.


class Cel(NamedTuple):
    """A drawing whose pixels are worth keeping. It shows within `crop`, and through `masks`."""

    picture: Picture
    matrix: Matrix
    crop: Rect
    masks: tuple["Cel", ...] = ()


def parted(nodes: Sequence[Node], matrix: Matrix, view: Rect) -> Iterator[Cel | Node]:
    """Yield what `matrix` brings into view, from the bottom up, placed in the view's pixels."""
    for node, is_cel in _pieces([Group(tuple(nodes), matrix)], IDENTITY, view):
        yield _peeled(node, view) if is_cel else node


def _pieces(nodes: Sequence[Node], matrix: Matrix, view: Rect) -> Iterator[tuple[Node, bool]]:
    """Each piece is wrapped in the groups that held it, so it can be painted alone."""
    pieces = (piece for node in nodes for piece in _split(node, matrix, view))
    for is_cel, run in groupby(pieces, lambda piece: piece[1]):
        found = tuple(node for node, _ in run)
        yield from ((each, is_cel) for each in (found if is_cel else [Group(found)]))


def _split(node: Node, matrix: Matrix, view: Rect) -> Iterator[tuple[Node, bool]]:
    if isinstance(node, Shape) or (weight := _weight(node)) < _HEAVY:
        yield node, False
        return
    box = extent([node])
    if not (box and matrix.determinant and _area((box := matrix.bounds(box)).within(view))):
        return
    may_keep = _may_keep(box, view)
    if isinstance(node, Group) and node.opacity == 1:
        for piece, is_cel in _pieces(node.children, matrix @ node.matrix, view):
            yield node._replace(children=(piece,)), is_cel
    elif isinstance(node, Picture) and not (may_keep and _is_one_drawing(node, weight)):
        yield from _pieces(node.children, matrix, view)
    else:
        yield node, may_keep


def _is_one_drawing(picture: Picture, weight: int) -> bool:
    """A face is not, if it is mostly the art that it places: it changes when that does not."""
    if picture.is_art:
        return True
    own = weight - _placed(picture.children)
    return own >= _HEAVY and 4 * own >= weight


def _placed(nodes: Sequence[Node]) -> int:
    """Weigh the heavy pictures among these nodes."""
    total = 0
    for node in nodes:
        if isinstance(node, Group):
            total += _placed(node.children)
        elif isinstance(node, Picture) and (weight := _weight(node)) >= _HEAVY:
            total += weight
    return total


def _weight(node: Node) -> int:
    if isinstance(node, Shape):
        return _OF_A_NODE + len(node.outline.points)
    if isinstance(node, Group):
        return sum(map(_weight, node.children))
    if isinstance(node, Picture):
        return _picture_weight(node)
    return _OF_A_BITMAP if isinstance(node, Image) else _OF_A_NODE


@cached_on_instance
def _picture_weight(picture: Picture) -> int:
    return sum(map(_weight, picture.children))


def _peeled(node: Node, view: Rect) -> Cel:
    """Take off the groups that place and clip a drawing: it is the same one without them."""
    matrix, crop, masks = IDENTITY, view, []
    while isinstance(node, Group) and node.opacity == 1:
        inner = matrix @ node.matrix
        if clip := node.clip:
            box, is_upright = inner.bounds(clip.hull), inner.b == inner.c == 0
            if not (is_upright and clip.digest == rectangle(clip.hull).digest):
                if not _may_keep(box, view):
                    break
                shape = Shape(clip, WHITE, even_odd=node.clip_even_odd)
                masks.append(Cel(Picture((shape,)), inner, view))
            crop = crop.within(box)
        matrix, [node] = inner, node.children
    return Cel(Picture((node,)), matrix, crop, tuple(masks))


def _may_keep(box: Rect, view: Rect) -> bool:
    return _area(box.grown(2)) <= max(_LARGEST_CEL, 2 * _area(view))


def _area(rect: Rect) -> float:
    return rect.width * rect.height
