"""Pages painted for the screen. Each drawing is painted once, and pasted wherever it appears."""

import math
from typing import NamedTuple

from PIL import ImageChops
from PIL.Image import Image, Resampling

from deckkit.drawing.geometry import Matrix, scale, shift
from deckkit.drawing.model import Page, place
from deckkit.output import raster
from deckkit.studio import layers
from deckkit.units import Rect

# Below this many pixels a millimetre pdfium thickens thin lines, so paint at double size and halve.
_SUPERSAMPLE_BELOW = 7
_LONGEST_SUPERSAMPLED = 1800  # Pixels.
_MOST_CACHED_PIXELS = 40_000_000  # Four bytes each.
_MOST_SIZES = 8  # How many sizes of one sprite are cached.
_MOST_STRETCH = 1.25  # How far cached pixels may be resized, if the page is halved afterwards.


class _Painted(NamedTuple):
    image: Image
    matrix: Matrix  # From the drawing's units to the image's pixels.


class Painter:
    def __init__(self) -> None:
        self._cache: dict[bytes, list[_Painted]] = {}  # By digest, least recently used first.

    def paint(self, page: Page, size: raster.Pixels) -> Image:
        is_coarse = size[0] / page.size.width < _SUPERSAMPLE_BELOW
        is_doubled = is_coarse and max(size) < _LONGEST_SUPERSAMPLED
        times, stretch = (2, _MOST_STRETCH) if is_doubled else (1, 1)
        width, height = size[0] * times, size[1] * times
        matrix = scale(width / page.size.width, height / page.size.height)
        parts = [
            self._clipped_image(part, stretch) if isinstance(part, layers.Sprite) else part
            for part in layers.split_into_layers(page.content, matrix, Rect(0, 0, width, height))
        ]
        return raster.layered(parts, (width, height)).reduce(times).convert("RGB")

    def _clipped_image(self, sprite: layers.Sprite, stretch: float) -> raster.PlacedImage:
        whole = self._cached_image(sprite, stretch)
        shown = _whole_pixels(sprite.crop).within(Rect(whole.x, whole.y, *whole.image.size))
        image = _crop(whole, shown)
        for mask in sprite.masks:
            image = ImageChops.multiply(image, _crop(self._cached_image(mask, stretch), shown))
        return raster.PlacedImage(image, int(shown.x), int(shown.y))

    def _cached_image(self, sprite: layers.Sprite, stretch: float) -> raster.PlacedImage:
        sizes = self._cache.pop(sprite.picture.digest, [])
        self._cache[sprite.picture.digest] = sizes
        if not sprite.picture.is_all_shapes:  # Stretched bitmaps would show seams where they abut.
            stretch = 1
        fitting = (each for by in (1, stretch) for each in sizes if _is_reusable(each, sprite, by))
        if (painted := next(fitting, None)) is None:
            self._store(painted := _paint_sprite(sprite), sizes)
        image = painted.image
        at = (sprite.matrix @ painted.matrix.inverse()).bounds(Rect(0, 0, *image.size))
        if (size := (round(at.width), round(at.height))) != image.size:
            image = image.resize(size, Resampling.BILINEAR)
        return raster.PlacedImage(image, round(at.x), round(at.y))

    def _store(self, painted: _Painted, sizes: list[_Painted]) -> None:
        sizes.append(painted)
        del sizes[:-_MOST_SIZES]
        total = sum(map(_pixel_count, self._cache.values()))
        while total > _MOST_CACHED_PIXELS:
            total -= _pixel_count(self._cache.pop(next(iter(self._cache))))


def _pixel_count(painted: list[_Painted]) -> int:
    return sum(math.prod(each.image.size) for each in painted)


def _paint_sprite(sprite: layers.Sprite) -> _Painted:
    assert sprite.picture.extent, "a sprite always paints something"
    box = _whole_pixels(sprite.matrix.bounds(sprite.picture.extent).grown(1))
    matrix = shift(-box.x, -box.y) @ sprite.matrix
    size = int(box.width), int(box.height)
    return _Painted(raster.transparent(place(sprite.picture, matrix), size), matrix)


def _is_reusable(painted: _Painted, sprite: layers.Sprite, stretch: float) -> bool:
    a, b, c, d, *_ = sprite.matrix @ painted.matrix.inverse()
    slack = 0.1 / max(painted.image.size)
    is_parallel = abs(b) < slack and abs(c) < slack
    return is_parallel and all(1 / stretch - slack < side < stretch + slack for side in (a, d))


def _crop(placed: raster.PlacedImage, rect: Rect) -> Image:
    x, y = rect.x - placed.x, rect.y - placed.y
    if (x, y, *rect.size) == (0, 0, *placed.image.size):
        return placed.image
    return placed.image.crop((x, y, x + rect.width, y + rect.height))


def _whole_pixels(rect: Rect) -> Rect:
    """Round outwards, as pdfium does with a clip."""
    rect = rect.grown(-1e-4)
    left, top = math.floor(rect.x), math.floor(rect.y)
    return Rect.between(left, top, math.ceil(rect.right), math.ceil(rect.bottom))
