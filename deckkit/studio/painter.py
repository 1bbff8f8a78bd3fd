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

_TRUE_HAIRLINES = 7  # Pixels a millimetre. With fewer, pdfium thickens thin lines.
_LONGEST_DOUBLED = 1800  # Pixels.
_MOST_KEPT = 40_000_000  # Pixels, of four bytes each.
_MOST_SIZES = 8  # Of one drawing.
_LEEWAY = 1.25  # How far kept pixels may be stretched, in a picture that is halved afterwards.


class _Painted(NamedTuple):
    image: Image
    matrix: Matrix  # From the drawing's units to the image's pixels.


class Painter:
    def __init__(self) -> None:
        self._kept: dict[bytes, list[_Painted]] = {}  # By digest, the latest used last.

    def paint(self, page: Page, size: raster.Pixels) -> Image:
        is_coarse = size[0] / page.size.width < _TRUE_HAIRLINES and max(size) < _LONGEST_DOUBLED
        times = 2 if is_coarse else 1
        width, height = size[0] * times, size[1] * times
        matrix = scale(width / page.size.width, height / page.size.height)
        parts = [
            self._pasted(part, _LEEWAY if is_coarse else 1)
            if isinstance(part, layers.Cel)
            else part
            for part in layers.parted(page.content, matrix, Rect(0, 0, width, height))
        ]
        return raster.layered(parts, (width, height)).reduce(times).convert("RGB")

    def _pasted(self, cel: layers.Cel, leeway: float) -> raster.Pasted:
        whole = self._whole(cel, leeway)
        shown = _whole_pixels(cel.crop).within(Rect(whole.x, whole.y, *whole.image.size))
        image = _cut(whole, shown)
        for mask in cel.masks:
            image = ImageChops.multiply(image, _cut(self._whole(mask, leeway), shown))
        return raster.Pasted(image, int(shown.x), int(shown.y))

    def _whole(self, cel: layers.Cel, leeway: float) -> raster.Pasted:
        kept = self._kept.pop(cel.picture.digest, [])
        self._kept[cel.picture.digest] = kept
        if not cel.picture.is_all_shapes:  # Stretched bitmaps would show seams where they abut.
            leeway = 1
        fitting = (each for give in (1, leeway) for each in kept if _fits(each, cel, give))
        if (painted := next(fitting, None)) is None:
            self._keep(painted := _painted(cel), kept)
        image = painted.image
        at = (cel.matrix @ painted.matrix.inverse()).bounds(Rect(0, 0, *image.size))
        if (size := (round(at.width), round(at.height))) != image.size:
            image = image.resize(size, Resampling.BILINEAR)
        return raster.Pasted(image, round(at.x), round(at.y))

    def _keep(self, painted: _Painted, among: list[_Painted]) -> None:
        among.append(painted)
        del among[:-_MOST_SIZES]
        held = sum(map(_pixels, self._kept.values()))
        while held > _MOST_KEPT:
            held -= _pixels(self._kept.pop(next(iter(self._kept))))


def _pixels(painted: list[_Painted]) -> int:
    return sum(math.prod(each.image.size) for each in painted)


def _painted(cel: layers.Cel) -> _Painted:
    assert cel.picture.extent, "what paints nothing is no cel"
    box = _whole_pixels(cel.matrix.bounds(cel.picture.extent).grown(1))
    matrix = shift(-box.x, -box.y) @ cel.matrix
    size = int(box.width), int(box.height)
    return _Painted(raster.on_glass(place(cel.picture, matrix), size), matrix)


def _fits(painted: _Painted, cel: layers.Cel, leeway: float) -> bool:
    a, b, c, d, *_ = cel.matrix @ painted.matrix.inverse()
    slack = 0.1 / max(painted.image.size)
    is_parallel = abs(b) < slack and abs(c) < slack
    return is_parallel and all(1 / leeway - slack < side < leeway + slack for side in (a, d))


def _cut(pasted: raster.Pasted, rect: Rect) -> Image:
    x, y = rect.x - pasted.x, rect.y - pasted.y
    if (x, y, *rect.size) == (0, 0, *pasted.image.size):
        return pasted.image
    return pasted.image.crop((x, y, x + rect.width, y + rect.height))


def _whole_pixels(rect: Rect) -> Rect:
    """Round outwards, as pdfium does with a clip."""
    rect = rect.grown(-1e-4)
    return Rect.between(
        math.floor(rect.x), math.floor(rect.y), math.ceil(rect.right), math.ceil(rect.bottom)
    )
