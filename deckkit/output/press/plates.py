"""A drawing rasterised to CMYK, with the inks that its shapes, text and pictures would have had.

pdfium paints only RGB, so the inks are painted as the channels of two plates: C, M and Y on one,
and on the other K and how much translucent paint there is. Inks blend to other colours than light
does, so under such paint the plates give way to the drawing as a screen shows it, converted.
"""

import hashlib
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from typing import NamedTuple

import PIL.Image
from PIL.ImageChops import darker, invert, lighter

from deckkit.colors import Color
from deckkit.drawing import model
from deckkit.drawing.bitmaps import Bitmap
from deckkit.drawing.model import Node, Page, Picture
from deckkit.output import raster
from deckkit.output.press.inks import Inks
from deckkit.output.press.separation import Separation
from deckkit.pictures.crops import Crop

_separating = threading.Lock()  # The second plate waits for the first, and shares its work.


def rasterised(page: Page, dpi: float, separation: Separation) -> Bitmap:
    """Return a CMYK bitmap of a page. It is painted when it is written, to spare memory."""
    size, digest = raster.size_at(page.size, dpi), _digest(page.content, page.size)
    return _Raster("flattened", *size, digest, page=page, separation=separation)


@dataclass(frozen=True, eq=False, kw_only=True)
class _Raster(Bitmap):
    page: Page
    separation: Separation

    def inks(self, crop: Crop) -> PIL.Image.Image:
        page, inks = self.page, self.separation.inks
        separated = self.separation.of(Picture(page.content)).children
        drawings = [page.content, *(_Plate(inks, each).of(separated) for each in (False, True))]
        pages = [(Page(page.size, each), (self.width, self.height)) for each in drawings]
        # The plates are finer than a press needs, so their bitmaps need be no finer than they are.
        on_screen, first, second = raster.images(pages, detail=1)
        colored, (black, translucent, _) = invert(first).split(), invert(second).split()
        # The plates stay under paint that is faint or nearly opaque, and where black is alone.
        gives_way = darker(
            translucent.point(lambda level: min(2 * level, 3 * (255 - level))),
            reduce(lighter, colored).point(lambda level: 8 * level),
        )
        plates = PIL.Image.merge("CMYK", [*colored, black])
        return crop.of(PIL.Image.composite(inks.of_pixels(on_screen), plates, gives_way))


class _Plate(NamedTuple):
    inks: Inks
    is_second: bool
    is_faded: bool = False  # Inside a translucent group.

    def of(self, nodes: Sequence[Node]) -> tuple[Node, ...]:
        return tuple(map(self._node, nodes))

    def _node(self, node: Node) -> Node:
        if isinstance(node, model.Shape):
            stroke = node.stroke and node.stroke._replace(paint=self._paint(node.stroke.paint))
            return node._replace(fill=node.fill and self._paint(node.fill), stroke=stroke)
        if isinstance(node, model.Lettering):
            return node._replace(color=self._color(node.color, node.color.alpha))
        if isinstance(node, model.Group):
            inner = self._replace(is_faded=self.is_faded or node.opacity < 1)
            return node._replace(children=inner.of(node.children))
        if isinstance(node, Picture):
            return Picture(self.of(node.children))
        own, digest = node.bitmap, _digest([node], self[1:])
        size = own.width, own.height
        return model.Image(_Channels(own.name, *size, digest, source=own, plate=self))

    def _paint(self, paint: model.Paint) -> model.Paint:
        if isinstance(paint, model.Gradient):
            stops = tuple((at, self._color(ink, paint.alpha)) for at, ink in paint.stops)
            return paint._replace(stops=stops)
        return self._color(paint, paint.alpha)

    def _color(self, ink: model.Solid, alpha: float) -> Color:
        if self.is_second:
            return Color(1 - ink[3], 0 if alpha < 1 or self.is_faded else 1, 1, ink.alpha)
        return Color(1 - ink[0], 1 - ink[1], 1 - ink[2], ink.alpha)


@dataclass(frozen=True, eq=False, kw_only=True)
class _Channels(Bitmap):
    """A bitmap as it is painted on one plate."""

    source: Bitmap
    plate: _Plate

    def pixels(self, crop: Crop | None = None) -> PIL.Image.Image:
        with _separating:
            *colored, black, alpha = _separated(self.source, crop or self.whole, self.plate.inks)
        translucent = alpha.point(lambda level: 255 * (level < 255 or self.plate.is_faded))
        channels = [black, translucent, translucent] if self.plate.is_second else colored
        return PIL.Image.merge("RGBA", [*map(invert, channels), alpha])


@lru_cache(maxsize=4)  # Both plates of a face need them, and often the next face too.
def _separated(bitmap: Bitmap, crop: Crop, inks: Inks) -> tuple[PIL.Image.Image, ...]:
    """Return a bitmap's C, M, Y, K and alpha."""
    pixels = bitmap.pixels(crop)
    return *inks.separate(bitmap, crop, pixels).split(), pixels.convert("RGBA").getchannel("A")


def _digest(nodes: Sequence[Node], variant: object) -> bytes:
    return hashlib.sha256(Picture(tuple(nodes)).digest + repr(variant).encode()).digest()[:16]
