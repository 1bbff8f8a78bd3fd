"""Hiding the pale seam that a viewer or a driver leaves between butted cards.

Each card covers only part of the pixels on a joint, so some paper shows through. Overlapping the
cards would change them. Instead, where both have one flat colour, the joint is painted over in it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from deckkit.checks import layers, patches
from deckkit.checks.layers import Layer
from deckkit.colors import WHITE, Color
from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.geometry import Matrix, Outline, rectangle
from deckkit.drawing.model import Lettering, Picture, Shape
from deckkit.units import Rect, Size

_DEPTH = 0.75  # How far a cover reaches into each card: a whole pixel at 34 dpi.
_STRETCHES = 24  # The parts of an edge, each of which is covered or not.
_TRIM = 0.01  # A ground that ends at the trim still counts as covering the edge.

Edge = tuple[Color | None, ...]  # Each stretch's one colour. None if it has more, or is white.


class Edges(NamedTuple):
    left: Edge
    top: Edge
    right: Edge
    bottom: Edge


def covers(pictures: Sequence[Picture], places: Sequence[Matrix], size: Size) -> list[Shape]:
    """Return what to paint over the joints of these cards."""
    found: dict[Color, list[Outline]] = defaultdict(list)
    for first, second, is_beside in _neighbours(tuple(places), size):
        one, other = _edges(pictures[first], size), _edges(pictures[second], size)
        facing = (one.right, other.left) if is_beside else (one.bottom, other.top)
        for color, strip in _strips(*facing, size, is_beside):
            found[color].append(rectangle(places[first].bounds(strip)))
    return [Shape(Outline.joined(strips), color) for color, strips in found.items()]


@lru_cache(maxsize=64)
def _neighbours(places: tuple[Matrix, ...], size: Size) -> list[tuple[int, int, bool]]:
    """Pair each card with those that touch its own right edge (True) and bottom edge (False)."""

    def on_page(place: Matrix, x: float, y: float) -> tuple[float, ...]:
        return tuple(round(each, 4) for each in place.apply(x, y))

    by_corner = {on_page(place, 0, 0): index for index, place in enumerate(places)}
    return [
        (index, other, is_beside)
        for index, place in enumerate(places)
        for is_beside, corner in ((True, (size.width, 0)), (False, (0, size.height)))
        if (other := by_corner.get(on_page(place, *corner))) is not None
    ]


@lru_cache(maxsize=256)
def _strips(one: Edge, other: Edge, size: Size, is_beside: bool) -> list[tuple[Color, Rect]]:
    """Return the parts of a joint that have one colour on both sides, on the first card."""
    step, start, strips = (size.height if is_beside else size.width) / _STRETCHES, 0.0, []
    for color, run in groupby(a if a == b else None for a, b in zip(one, other, strict=True)):
        length = step * len(list(run))
        if color and is_beside:
            strips.append((color, Rect(size.width - _DEPTH, start, 2 * _DEPTH, length)))
        elif color:
            strips.append((color, Rect(start, size.height - _DEPTH, length, 2 * _DEPTH)))
        start += length
    return strips


@cached_on_instance
def _edges(picture: Picture, size: Size) -> Edges:
    middle = Rect(0, 0, *size).grown(-_DEPTH)
    near = [each for each in layers.of(picture.children) if not middle.holds(_inked(each))]
    words = tuple(_inked(each) for each in near if isinstance(each.node, Lettering))
    art = tuple(each for each in near if not isinstance(each.node, Lettering))
    return _edges_of(art, words, size)


def _inked(layer: Layer) -> Rect:
    """Return a layer's box, with room for a text's accents and descenders."""
    is_text = isinstance(layer.node, Lettering)
    return layer.box.grown(0.35 * min(layer.box.size)) if is_text else layer.shown


@lru_cache(maxsize=256)
def _edges_of(art: tuple[Layer, ...], words: tuple[Rect, ...], size: Size) -> Edges:
    def edge(strip: Rect) -> Iterator[Color | None]:
        patch = patches.painted(art, strip, WHITE)
        for stretch in _stretches(strip):
            has_words = any(min(stretch.within(box).size) > 0 for box in words)
            color = None if has_words else _one_color(patch, stretch)
            yield None if color == WHITE else color

    card = Rect(0, 0, *size).grown(-_TRIM)
    left, top = card._replace(width=_DEPTH), card._replace(height=_DEPTH)
    right, bottom = left._replace(x=card.right - _DEPTH), top._replace(y=card.bottom - _DEPTH)
    return Edges(*(tuple(edge(strip)) for strip in (left, top, right, bottom)))


def _stretches(strip: Rect) -> Iterator[Rect]:
    for a, b in pairwise(max(strip.size) * at / _STRETCHES for at in range(_STRETCHES + 1)):
        if strip.height > strip.width:
            yield strip._replace(y=strip.y + a, height=b - a)
        else:
            yield strip._replace(x=strip.x + a, width=b - a)


def _one_color(patch: patches.Patch, box: Rect) -> Color | None:
    if isinstance(patch, patches.FlatPatch):
        return patch.color
    x, y = (box.x - patch.area.x) * patches.PER_MM, (box.y - patch.area.y) * patches.PER_MM
    right, bottom = x + box.width * patches.PER_MM, y + box.height * patches.PER_MM
    pixels = patch.image.crop((int(x), int(y), int(right) + 1, int(bottom) + 1))
    return patch.at(box.x, box.y) if pixels.getcolors(1) else None
