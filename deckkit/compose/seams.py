"""Hiding the pale seam that a viewer or a driver leaves between butted cards.

Each card covers only part of the pixels on a joint, so some paper shows through. Overlapping the
cards would change them. Instead, where both have one flat colour, the joint is painted over in it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from operator import itemgetter
from typing import NamedTuple

from deckkit.checks import layers, patches
from deckkit.checks.layers import Layer
from deckkit.colors import WHITE, Color
from deckkit.compose.face import BLEED
from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.geometry import Matrix, Outline, rectangle
from deckkit.drawing.model import Group, Lettering, Node, Picture, Shape
from deckkit.units import Rect, Size

_DEPTH = 0.75  # How far a cover reaches into each card: a whole pixel at 34 dpi.
_STRETCHES = 24  # The parts of an edge, each of which is covered or not. The bleed adds two.
_TRIM = 0.01  # A ground that ends at the trim still counts as covering the edge.

Span = tuple[float, float]
Edge = tuple[Color | None, ...]  # Each stretch's one colour. None if it has more, or is white.


class Edges(NamedTuple):
    left: Edge
    top: Edge
    right: Edge
    bottom: Edge


class Placed(NamedTuple):
    picture: Picture
    matrix: Matrix
    clip: Outline  # What may show of it, in its own millimetres.


def butted(faces: Sequence[Placed], size: Size) -> list[Node]:
    """Return the faces in their places, and what to paint over their joints."""
    found: dict[Color, list[Outline]] = defaultdict(list)
    for first, second, is_beside in _neighbours(tuple(face.matrix for face in faces), size):
        (one, place, clip), (other, _, other_clip) = faces[first], faces[second]
        shown = clip.hull.within(other_clip.hull)
        span = (shown.y, shown.bottom) if is_beside else (shown.x, shown.right)
        before, after = _edges(one, size), _edges(other, size)
        facing = (before.right, after.left) if is_beside else (before.bottom, after.top)
        for color, strip in _strips(*facing, size, is_beside, span, place):
            found[color].append(strip)
    covers = [Shape(Outline.joined(strips), color) for color, strips in found.items()]
    return [*(Group((picture,), matrix, clip) for picture, matrix, clip in faces), *covers]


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
def _strips(
    one: Edge, other: Edge, size: Size, is_beside: bool, shown: Span, place: Matrix
) -> list[tuple[Color, Outline]]:
    """Return the parts of a joint that have one colour on both sides, on the page."""
    shared = (a if a == b else None for a, b in zip(one, other, strict=True))
    stretches = zip(shared, _spans(size.height if is_beside else size.width), strict=True)
    strips = []
    for color, run in groupby(stretches, itemgetter(0)):
        ends = [end for _, span in run for end in span]
        start, end = max(ends[0], shown[0]), min(ends[-1], shown[1])
        if color and start < end:
            joint = size.width if is_beside else size.height
            strip = _rect((joint - _DEPTH, joint + _DEPTH), (start, end), is_beside)
            strips.append((color, rectangle(place.bounds(strip))))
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
    def edge(across: Span, is_upright: bool) -> Iterator[Color | None]:
        spans = _spans(size.height if is_upright else size.width)
        whole = (spans[1][0], spans[-2][1])
        # The bleed is looked at apart, since a card that has none may still be flat.
        for part, own in ((spans[0], spans[:1]), (whole, spans[1:-1]), (spans[-1], spans[-1:])):
            patch = patches.painted(art, _rect(across, part, is_upright).grown(-_TRIM), WHITE)
            for stretch in (_rect(across, span, is_upright).grown(-_TRIM) for span in own):
                has_words = any(min(stretch.within(box).size) > 0 for box in words)
                color = None if has_words else _one_color(patch, stretch)
                yield None if color == WHITE else color

    near, right, bottom = (0, _DEPTH), *((side - _DEPTH, side) for side in size)
    sides = ((near, True), (near, False), (right, True), (bottom, False))
    return Edges(*(tuple(edge(*side)) for side in sides))


def _spans(length: float) -> list[Span]:
    inside = (length * at / _STRETCHES for at in range(_STRETCHES + 1))
    return list(pairwise([-BLEED, *inside, length + BLEED]))


def _rect(across: Span, along: Span, is_upright: bool) -> Rect:
    (left, right), (top, bottom) = (across, along) if is_upright else (along, across)
    return Rect.between(left, top, right, bottom)


def _one_color(patch: patches.Patch, box: Rect) -> Color | None:
    if isinstance(patch, patches.FlatPatch):
        return patch.color
    x, y = (box.x - patch.area.x) * patches.PER_MM, (box.y - patch.area.y) * patches.PER_MM
    right, bottom = x + box.width * patches.PER_MM, y + box.height * patches.PER_MM
    pixels = patch.image.crop((int(x), int(y), int(right) + 1, int(bottom) + 1))
    return patch.at(box.x, box.y) if pixels.getcolors(1) else None
