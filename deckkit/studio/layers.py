"""Splitting a page into sprites (drawings whose pixels are worth caching) and all the rest."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from deckkit.colors import WHITE
from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.geometry import IDENTITY, Matrix, rectangle
from deckkit.drawing.model import Group, Image, Node, Picture, Shape, extent
from deckkit.units import Rect

# A weight estimates the time to paint, in path points. Anything lighter than this is not cached.
_HEAVY = 1000
_NODE_WEIGHT, _BITMAP_WEIGHT = 10, 50 * _HEAVY
_LARGEST_SPRITE = 4_000_000  # Pixels. Up to twice the view's area is allowed too.


class Sprite(NamedTuple):
    """A drawing that is slow to paint. It shows within `crop`, and through `masks`."""

    picture: Picture
    matrix: Matrix
    crop: Rect
    masks: tuple["Sprite", ...] = ()


def split_into_layers(nodes: Sequence[Node], matrix: Matrix, view: Rect) -> Iterator[Sprite | Node]:
    """Yield the layers that are in view, from the bottom up, in the view's pixels."""
    for node, is_sprite in _pieces([Group(tuple(nodes), matrix)], IDENTITY, view):
        yield _as_sprite(node, view) if is_sprite else node


def _pieces(nodes: Sequence[Node], matrix: Matrix, view: Rect) -> Iterator[tuple[Node, bool]]:
    """Yield (piece, is a sprite). A piece keeps its enclosing groups, to be painted alone."""
    pieces = (piece for node in nodes for piece in _split(node, matrix, view))
    for is_sprite, run in groupby(pieces, lambda piece: piece[1]):
        found = tuple(node for node, _ in run)
        yield from ((each, is_sprite) for each in (found if is_sprite else [Group(found)]))


def _split(node: Node, matrix: Matrix, view: Rect) -> Iterator[tuple[Node, bool]]:
    if isinstance(node, Shape) or (weight := _weight(node)) < _HEAVY:
        yield node, False
        return
    box = extent([node])
    if not (box and matrix.determinant and _area((box := matrix.bounds(box)).within(view))):
        return
    may_cache = _is_small_enough(box, view)
    if isinstance(node, Group) and node.opacity == 1:
        for piece, is_sprite in _pieces(node.children, matrix @ node.matrix, view):
            yield node._replace(children=(piece,)), is_sprite
    elif isinstance(node, Picture) and not (may_cache and _is_cached_whole(node, weight)):
        yield from _pieces(node.children, matrix, view)
    else:
        yield node, may_cache


def _is_cached_whole(picture: Picture, weight: int) -> bool:
    """Tell whether to cache a picture whole. For a face that is mostly art, cache the art alone."""
    if picture.is_art:
        return True
    own = weight - _art_weight(picture.children)
    return own >= _HEAVY and 4 * own >= weight


def _art_weight(nodes: Sequence[Node]) -> int:
    """Return the total weight of the heavy pictures among these nodes."""
    total = 0
    for node in nodes:
        if isinstance(node, Group):
            total += _art_weight(node.children)
        elif isinstance(node, Picture) and (weight := _weight(node)) >= _HEAVY:
            total += weight
    return total


def _weight(node: Node) -> int:
    if isinstance(node, Shape):
        return _NODE_WEIGHT + len(node.outline.points)
    if isinstance(node, Group):
        return sum(map(_weight, node.children))
    if isinstance(node, Picture):
        return _picture_weight(node)
    return _BITMAP_WEIGHT if isinstance(node, Image) else _NODE_WEIGHT


@cached_on_instance
def _picture_weight(picture: Picture) -> int:
    return sum(map(_weight, picture.children))


def _as_sprite(node: Node, view: Rect) -> Sprite:
    """Unwrap a drawing from the groups that place and clip it, so that its uses share pixels."""
    matrix, crop, masks = IDENTITY, view, []
    while isinstance(node, Group) and node.opacity == 1:
        inner = matrix @ node.matrix
        if clip := node.clip:
            box, is_upright = inner.bounds(clip.hull), inner.b == inner.c == 0
            if not (is_upright and clip.digest == rectangle(clip.hull).digest):
                if not _is_small_enough(box, view):
                    break
                shape = Shape(clip, WHITE, even_odd=node.clip_even_odd)
                masks.append(Sprite(Picture((shape,)), inner, view))
            crop = crop.within(box)
        matrix, [node] = inner, node.children
    return Sprite(Picture((node,)), matrix, crop, tuple(masks))


def _is_small_enough(box: Rect, view: Rect) -> bool:
    return _area(box.grown(2)) <= max(_LARGEST_SPRITE, 2 * _area(view))


def _area(rect: Rect) -> float:
    return rect.width * rect.height
