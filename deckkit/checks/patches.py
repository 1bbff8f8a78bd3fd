"""What some layers paint on a part of a face: one colour if geometry can tell, or else pixels."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import groupby
from typing import cast

import PIL.Image
from PIL import ImageChops

from deckkit.checks import contrast
from deckkit.checks.layers import Layer, Placing, on_grid, opened, touching
from deckkit.colors import BLACK, CLEAR, Color
from deckkit.drawing.bitmaps import BitmapFile
from deckkit.drawing.geometry import onto, rectangle
from deckkit.drawing.model import Image, Node, Picture, Shape
from deckkit.svg import writer
from deckkit.units import Rect

PER_MM = 5  # Pixels.
_GRID = 8  # Patches are widened to this many millimetres, so that cards share them.
_WINDOW = 17 * _GRID  # One holds any card, with its bleed.
_FARTHEST = Rect(-16, -16, 800, 800)  # No face that is larger is looked at whole.


class FlatPatch:
    def __init__(self, color: Color) -> None:
        self.color = color

    def at(self, x: float, y: float) -> Color:
        return self.color

    def sets_off(self, ink: Color, box: Rect) -> bool:
        return contrast.is_enough(ink, self.color)

    def alpha_in(self, box: Rect) -> tuple[float, float]:
        return self.color.alpha, self.color.alpha


class PixelPatch:
    def __init__(self, image: PIL.Image.Image, area: Rect) -> None:
        self.image, self.area = image, area

    def at(self, x: float, y: float) -> Color:
        column, row = self._pixel(x, y)
        start = 4 * (row * self.image.width + column)
        return _color(self._bytes[start : start + 4])

    def sets_off(self, ink: Color, box: Rect) -> bool:
        """Tell whether an ink is sure to have enough contrast everywhere in a box."""
        least = contrast.least_against(ink, *self._extremes(self._luminance, box))
        return least >= 1.1 * contrast.LEAST  # The extremes are only to the nearest level.

    def alpha_in(self, box: Rect) -> tuple[float, float]:
        return self._extremes(self._alpha, box)

    @cached_property
    def _bytes(self) -> bytes:
        return self.image.tobytes()

    @cached_property
    def _luminance(self) -> PIL.Image.Image:
        linear = self.image.convert("RGB").point(_LINEAR * 3)
        return linear.convert("L", (*contrast.WEIGHTS, 0))

    @cached_property
    def _alpha(self) -> PIL.Image.Image:
        return self.image.getchannel("A")

    def _pixel(self, x: float, y: float) -> tuple[int, int]:
        width, height = self.image.size
        column, row = int((x - self.area.x) * PER_MM), int((y - self.area.y) * PER_MM)
        return min(max(column, 0), width - 1), min(max(row, 0), height - 1)

    def _extremes(self, band: PIL.Image.Image, box: Rect) -> tuple[float, float]:
        right, bottom = self._pixel(box.right, box.bottom)
        part = band.crop((*self._pixel(box.x, box.y), right + 1, bottom + 1))
        least, most = cast(tuple[int, int], part.getextrema())
        return least / 255, most / 255


Patch = FlatPatch | PixelPatch
_LINEAR = [round(255 * contrast.linear(level / 255)) for level in range(256)]


@lru_cache(maxsize=4096)
def _color(pixel: bytes) -> Color:
    return Color(*[level / 255 for level in pixel])


def painted(layers: Sequence[Layer], box: Rect, base: Color = CLEAR, margin: float = 0) -> Patch:
    """Return what layers paint on a base colour, in a box. Pixels reach `margin` beyond it."""
    flat, stack, is_in_doubt = CLEAR, [], False
    for layer in _downwards(layers, box):
        if (color := layer.color_in(box)) is None:
            is_in_doubt = True
        elif color.alpha == 1:
            base = color
            break
        elif not color.alpha:
            continue
        else:
            flat = contrast.over(flat, color)
        stack.append(layer)
    if not is_in_doubt:
        return FlatPatch(contrast.over(flat, base))
    return _patch(tuple(stack[::-1]), _on_grid(box.grown(margin)), base)


def _downwards(layers: Sequence[Layer], box: Rect) -> Iterator[Layer]:
    for layer in reversed(touching(layers, box)):
        yield from reversed(opened(layer, box))


def unclipped(layer: Layer, margin: float) -> Patch:
    """Return a patch that is opaque where a layer's clips let it show."""
    if not layer.is_clipped_in(layer.box):
        return FlatPatch(BLACK)
    area = _on_grid(layer.box.grown(margin))
    filled = Layer(Shape(rectangle(area), BLACK), Placing(clips=layer.placing.clips), area)
    return _patch((filled,), area, CLEAR)


def _on_grid(box: Rect) -> Rect:
    return on_grid(box.within(_FARTHEST), _GRID)


@lru_cache(maxsize=128)
def _patch(layers: tuple[Layer, ...], area: Rect, base: Color) -> PixelPatch:
    image = PIL.Image.new("RGBA", _size(area), tuple(round(255 * each) for each in base))
    window = on_grid(area._replace(x=area.x + _GRID, y=area.y + _GRID), _WINDOW)
    window = window._replace(x=window.x - _GRID, y=window.y - _GRID)
    for is_heavy, run in groupby(layers, lambda each: isinstance(each.node, Image | Picture)):
        if not is_heavy:
            image.alpha_composite(_shapes(tuple(run), area))
            continue
        for layer in run:
            whole, (x, y, _, _) = _whole(layer, window)
            image.alpha_composite(whole, _size(Rect(0, 0, x - area.x, y - area.y)))
    return PixelPatch(image, area)


@lru_cache(maxsize=256)
def _shapes(layers: tuple[Layer, ...], area: Rect) -> PIL.Image.Image:
    """Return shapes as pixels. A panel is often the same where the picture under it is not."""
    return rendered([each.placed for each in layers], area, _size(area))


def _size(area: Rect) -> tuple[int, int]:
    return round(area.width * PER_MM), round(area.height * PER_MM)


@lru_cache(maxsize=32)
def _whole(layer: Layer, window: Rect) -> tuple[PIL.Image.Image, Rect]:
    """Return a bitmap or a drawing as pixels, and their area. It is slow, so done for a window."""
    area, node = _on_grid(layer.shown.within(window)), layer.node
    size = _size(area)
    bitmap = node.bitmap if isinstance(node, Image) else None
    if not (isinstance(bitmap, BitmapFile) and layer.placing.matrix.determinant):
        return rendered([layer.placed], area, size), area
    # Pillow places a photograph many times quicker than it can be handed to resvg.
    source = bitmap.reduced(*(math.ceil(side * PER_MM) for side in layer.placing.matrix.stretch))
    to_face = onto(area) @ onto(Rect(0, 0, *size)).inverse()
    a, b, c, d, e, f = onto(Rect(0, 0, *source.size)) @ layer.placing.matrix.inverse() @ to_face
    image = source.transform(size, PIL.Image.Transform.AFFINE, (a, c, e, b, d, f))
    if layer.placing.clips or layer.placing.opacity < 1:
        placing = Placing(clips=layer.placing.clips, opacity=layer.placing.opacity)
        mask = _shapes((Layer(Shape(rectangle(area), BLACK), placing, area),), area)
        image.putalpha(ImageChops.multiply(image.getchannel("A"), mask.getchannel("A")))
    return image, area


def rendered(nodes: Sequence[Node], area: Rect, size: tuple[int, int]) -> PIL.Image.Image:
    """Return an area of a drawing as an RGBA image of this size."""
    svg = writer.SvgWriter(nodes)
    body = svg.draw(nodes)
    try:
        return writer.pixels(body, svg.definitions, area, size)
    except ValueError:  # Writing the file reports what resvg cannot draw.
        return PIL.Image.new("RGBA", size)
