"""A drawing as a list of layers in painting order, and what geometry alone can tell of them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice, pairwise
from operator import add
from typing import NamedTuple

from deckkit.colors import CLEAR, Color
from deckkit.drawing import geometry
from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.geometry import IDENTITY, Matrix, Outline, Point
from deckkit.drawing.model import Group, Image, Lettering, Node, Part, Picture, Shape, extent
from deckkit.units import Rect

_MOST_STEPS = 64  # A longer path is left to the pixels.
_MOST_OPENED = 24
_GRAZE = 1e-3


class Clip(NamedTuple):
    outline: Outline  # In the face's own space.
    even_odd: bool


class Placing(NamedTuple):
    """What the groups around a node do to it."""

    matrix: Matrix = IDENTITY
    clips: tuple[Clip, ...] = ()
    opacity: float = 1.0

    def inside(self, group: Group) -> "Placing":
        matrix = self.matrix @ group.matrix
        clip = (Clip(group.clip.moved(matrix), group.clip_even_odd),) if group.clip else ()
        return Placing(matrix, self.clips + clip, self.opacity * group.opacity)


@dataclass(eq=False)
class Layer:
    """One shape, stretch of text, bitmap or whole drawing. Layers that paint alike are equal."""

    node: Shape | Lettering | Image | Picture
    placing: Placing
    box: Rect  # Of text, from its baseline to the top of its capitals. Clips are not counted.
    position: Matrix | None = None  # Of a picture, the very matrix of the group that places it.

    def __post_init__(self) -> None:
        self.shown = self.box  # The part of its box that is not clipped away.
        for clip in self.placing.clips:
            self.shown = self.shown.within(clip.outline.hull)

    @cached_property
    def placed(self) -> Picture:
        """The layer as a drawing in the face's own space."""
        node = Group((self.node,), self.placing.matrix, opacity=self.placing.opacity)
        for outline, even_odd in self.placing.clips:
            node = Group((node,), clip=outline, clip_even_odd=even_odd)
        return Picture((node,))

    def __hash__(self) -> int:
        return hash(self.placed.digest)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layer) and self.placed.digest == other.placed.digest

    def is_clipped_in(self, box: Rect) -> bool:
        """Tell whether a clip may take something from this part of the face."""
        clips = self.placing.clips
        return bool(clips) and not all(_encloses(*clip, box) for clip in clips)

    def color_in(self, box: Rect) -> Color | None:
        """Return the one colour that it lays on all of a box, which may be clear, or else None."""
        if not isinstance(shape := self.node, Shape):
            return None
        outline, reach = self._outline
        is_inside = _encloses(outline, shape.even_odd, box.grown(reach) if reach else box)
        if is_inside is None:
            return None
        if not (is_inside and shape.fill):
            return CLEAR
        if isinstance(shape.fill, Color) and not self.is_clipped_in(box):
            return shape.fill.faded(self.placing.opacity)
        return None

    @cached_property
    def _outline(self) -> tuple[Outline, float]:
        """A shape's outline in the face's space, and how far its stroke reaches from that."""
        assert isinstance(self.node, Shape)
        matrix, stroke = self.placing.matrix, self.node.stroke
        reach = stroke.width / 2 * max(matrix.stretch) if stroke else 0
        return self.node.outline.moved(matrix), reach


_UNPLACED = Placing()


def of(nodes: Sequence[Node], placing: Placing = _UNPLACED) -> list[Layer]:
    """Return the layers of a drawing. Those of a part are worked out once for all its faces."""
    layers: list[Layer] = []
    matrix = placing.matrix
    for node in nodes:
        if isinstance(node, Lettering):
            layers.append(Layer(node, placing, matrix.bounds(box_of(node))))
        elif isinstance(node, Group):
            inside = of(node.children, placing.inside(node))
            if len(inside) == 1 == len(node.children) and type(node.children[0]) is Picture:
                inside = [Layer(inside[0].node, inside[0].placing, inside[0].box, node.matrix)]
            layers += inside
        elif isinstance(node, Part):
            layers += _of_part(node, placing)
        elif isinstance(node, Picture) and not (node.is_art or node.is_all_shapes):
            layers += of(node.children, placing)
        elif isinstance(node, Shape):
            reach = node.stroke.width / 2 if node.stroke else 0
            layers.append(Layer(node, placing, matrix.bounds(node.outline.hull.grown(reach))))
        elif whole := extent([node]):
            layers.append(Layer(node, placing, matrix.bounds(whole)))
    return layers


def box_of(text: Lettering) -> Rect:
    """Return the box from a text's baseline to the top of its capitals."""
    x, y, size, _, words = text
    height = words[0].font.cap_height * size
    return Rect(x, y - height, sum([word.width for word in words]) * size, height)


@cached_on_instance
def _of_part(part: Part, placing: Placing) -> list[Layer]:
    return of(part.children, placing)


def opened(layer: Layer, box: Rect) -> Sequence[Layer]:
    """Return the few shapes of a drawing that are near a box. An intricate one stays whole."""
    if not isinstance(layer.node, Picture):
        return (layer,)
    return _opened(layer, on_grid(box, 1))


@lru_cache(maxsize=1024)
def _opened(layer: Layer, box: Rect) -> Sequence[Layer]:
    near = list(islice(_near([layer.node], layer.placing, box), _MOST_OPENED + 1))
    return near if len(near) <= _MOST_OPENED else (layer,)


def _near(nodes: Sequence[Node], placing: Placing, box: Rect) -> Iterator[Layer]:
    if not placing.matrix.determinant:
        return
    local = placing.matrix.inverse().bounds(box)
    for node in nodes:
        if isinstance(node, Group):
            inside = placing.inside(node)
            if not node.clip or _encloses(*inside.clips[-1], box) is not False:
                yield from _near(node.children, inside, box)
        elif (whole := extent([node])) and min(whole.within(local).size) > 0:
            if isinstance(node, Picture):
                yield from _near(node.children, placing, box)
            else:
                yield from (each for each in of([node], placing) if each.color_in(box) != CLEAR)


def around(layers: Sequence[Layer]) -> Rect:
    xs, ys, widths, heights = zip(*[each.box for each in layers], strict=True)
    return Rect.between(min(xs), min(ys), max(map(add, xs, widths)), max(map(add, ys, heights)))


def on_grid(box: Rect, step: int) -> Rect:
    """Widen a box to whole steps."""
    left, top = math.floor(box.x / step), math.floor(box.y / step)
    right, bottom = math.floor(box.right / step) + 1, math.floor(box.bottom / step) + 1
    return Rect(left * step, top * step, (right - left) * step, (bottom - top) * step)


def touching(layers: Sequence[Layer], box: Rect) -> list[Layer]:
    left, top = box.x + _GRAZE, box.y + _GRAZE
    right, bottom = box.x + box.width - _GRAZE, box.y + box.height - _GRAZE
    return [
        layer
        for layer in layers
        for x, y, width, height in [layer.shown]
        if y < bottom and top < y + height and x < right and left < x + width
    ]


def _encloses(outline: Outline, even_odd: bool, box: Rect) -> bool | None:
    """Tell whether a box is wholly inside a path or wholly outside. None if it may be neither."""
    if len(outline.verbs) > _MOST_STEPS:
        return None
    left, top, right, bottom = box.x, box.y, box.x + box.width, box.y + box.height
    winding = 0
    for (x, y, width, height), start, end in _sides(outline):
        if y <= bottom and top <= y + height and x <= right:
            if left <= x + width:
                return None
            winding += (end > top) - (start > top)  # It lies to the left of the box.
    return bool(winding % 2 if even_odd else winding)


@cached_on_instance
def _sides(outline: Outline) -> list[tuple[Rect, float, float]]:
    """Return the box around each line or curve of a path, and the y at which it starts and ends."""
    return [(geometry.around(points), points[0][1], points[-1][1]) for points in _closed(outline)]


def _closed(outline: Outline) -> Iterator[tuple[Point, ...]]:
    subpaths: list[list[tuple[Point, ...]]] = []
    for verb, points in outline.steps():
        if verb == "M":
            subpaths.append([])
        subpaths[-1].append(points or subpaths[-1][0])
    for steps in subpaths:
        yield from ((before[-1], *points) for before, points in pairwise([*steps, steps[0]]))
