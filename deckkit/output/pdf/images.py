"""Bitmaps as PDF images: only the part that shows, and no finer than print needs."""

import io
import math
from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import PIL.Image

from deckkit.drawing.bitmaps import Bitmap, BitmapFile
from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.geometry import IDENTITY, Matrix, union
from deckkit.drawing.model import Group, Image, Node, Page, Picture
from deckkit.output import threads
from deckkit.output.pdf.objects import File, Reference, deflated, numbers
from deckkit.pictures import cache, decoding
from deckkit.pictures.crops import Crop
from deckkit.units import INCH, Rect

Separate = Callable[[Bitmap, Crop], PIL.Image.Image]  # To CMYK.

PRINT_DPI = 300
_DOWNSAMPLE_ABOVE = 1.5  # Resampling by less than this blurs more than it saves.
_CROP_BELOW = 2 / 3  # Of a picture's area. If more shows, all of it is embedded.
_MARGIN = 3  # Pixels beyond what shows, since viewers blend each with its neighbours.
_ALL = Rect(0, 0, 1, 1)

_Encoded = tuple[str, str, bytes, bytes]  # The colour space, filter, samples, and any alpha.


class _Use(NamedTuple):
    bitmap: Bitmap
    matrix: Matrix
    shown: Rect  # The part of its unit square that may lie within its clips.


class _Wanted(NamedTuple):
    bitmap: Bitmap
    crop: Crop


class Images:
    """One PDF's images, each stored once. They are prepared ahead, in the order of the pages."""

    def __init__(
        self, file: File, pages: Sequence[Page], dpi: float, separate: Separate | None
    ) -> None:
        self._file = file
        self._added: dict[bytes, tuple[Reference, str]] = {}
        self._prepared = _prepared(pages, dpi, separate)

    def add(self, bitmap: Bitmap) -> tuple[Reference, str]:
        """Return a bitmap's image, and the operator that places that in the unit square."""
        while bitmap.digest not in self._added:
            (each, crop), encoded = next(self._prepared)
            x, y, width, height = crop.share
            placing = f"{numbers(width, 0, 0, -height, x, y + height, places=7)} cm"
            self._added[each.digest] = self._stream(crop.size, *encoded), placing
        return self._added[bitmap.digest]

    def close(self) -> None:
        self._prepared.close()

    def _stream(
        self, size: tuple[int, int], space: str, coding: str, samples: bytes, alpha: bytes = b""
    ) -> Reference:
        entries = {"Type": "/XObject", "Subtype": "/Image", "Width": size[0], "Height": size[1]}
        entries |= {"BitsPerComponent": 8, "ColorSpace": f"/Device{space}"}
        if alpha:
            entries["SMask"] = self._stream(size, "Gray", "Flate", alpha)
        return self._file.write_now(samples, {**entries, "Filter": f"/{coding}Decode"})


def _prepared(
    pages: Sequence[Page], dpi: float, separate: Separate | None
) -> Generator[tuple[_Wanted, _Encoded], None, None]:
    uses: dict[bytes, list[_Use]] = {}
    for use in _uses([node for page in pages for node in page.content]):
        uses.setdefault(use.bitmap.digest, []).append(use)
    wanted = [_Wanted(each[0].bitmap, _crop(each, dpi)) for each in uses.values()]
    if separate:  # A flattened face has threads of its own, and takes much memory.
        yield from ((each, _in_inks(each, separate)) for each in wanted)
    else:
        yield from threads.mapped(_in_rgb, wanted, lambda each: each.bitmap.pixels_to_decode)


def _uses(nodes: Sequence[Node]) -> Iterator[_Use]:
    for node in nodes:
        if isinstance(node, Image):
            yield _Use(node.bitmap, IDENTITY, _ALL)
        elif isinstance(node, Picture):
            yield from _uses_in(node)
        elif isinstance(node, Group):
            for bitmap, matrix, shown in _uses(node.children):
                if node.clip and matrix.determinant:
                    shown = shown.within(matrix.inverse().bounds(node.clip.hull))
                yield _Use(bitmap, node.matrix @ matrix, shown)


@cached_on_instance
def _uses_in(picture: Picture) -> tuple[_Use, ...]:
    return () if picture.is_all_shapes else tuple(_uses(picture.children))


def _crop(uses: Sequence[_Use], dpi: float) -> Crop:
    """Return the part of a bitmap that any of its uses shows, as fine as the largest needs."""
    own = uses[0].bitmap.whole.size
    printed = (zip(use.matrix.stretch, own, strict=True) for use in uses)
    share = max(length / pixels for each in printed for length, pixels in each) / INCH * dpi
    share = round(share, 9) if share * _DOWNSAMPLE_ABOVE < 1 else 1
    width, height = (math.ceil(side * share) or 1 for side in own)
    shown = union(use.shown for use in uses if min(use.shown.size) > 0) or Rect(0, 0, 0, 0)
    if math.prod(shown.size) > _CROP_BELOW:
        return Crop.whole(width, height)
    # A place on the sheet must not decide the rounding, or moving a card would change its crop.
    left, top = (int(at + 1e-6) - _MARGIN for at in (shown.x * width, shown.y * height))
    right, bottom = (
        int(at + 1e-6) + _MARGIN for at in (shown.right * width, shown.bottom * height)
    )
    box = max(0, left), max(0, top), min(width, right), min(height, bottom)
    return Crop((width, height), box)


def _in_inks(wanted: _Wanted, separate: Separate) -> _Encoded:
    return "CMYK", "Flate", deflated(separate(*wanted).tobytes()), b""


def _in_rgb(wanted: _Wanted) -> tuple[_Wanted, _Encoded]:
    bitmap, crop = wanted
    file = bitmap if isinstance(bitmap, BitmapFile) else None
    if file and file.is_plain_jpeg and crop == file.whole:
        return wanted, ("RGB", "DCT", file.data(), b"")
    make = partial(_encoded, bitmap, crop, bool(file and file.header.format in decoding.JPEGS))
    return wanted, cache.kept(("image", key, crop), make) if (key := bitmap.cache_key) else make()


def _encoded(bitmap: Bitmap, crop: Crop, as_jpeg: bool) -> _Encoded:
    pixels, alpha = bitmap.pixels(crop), b""
    if as_jpeg:
        pixels.save(jpeg := io.BytesIO(), "JPEG", quality=93, subsampling=0)
        return "RGB", "DCT", jpeg.getvalue(), b""
    if pixels.mode == "RGBA" and (mask := pixels.getchannel("A")).getextrema() != (255, 255):
        alpha = deflated(mask.tobytes())
    return "RGB", "Flate", deflated(pixels.tobytes("raw", "RGB")), alpha
