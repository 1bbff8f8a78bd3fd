"""Art made of pixels: picture files, and the pages of PDFs. Pixels are not held."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from PIL import Image

from deckkit.files.contents import Contents
from deckkit.pictures import cache, decoding, pdfs
from deckkit.pictures.crops import Crop
from deckkit.problems import DeckError, Fault, Place
from deckkit.units import INCH, Rect, Size

NATURAL_DPI = 300  # For a bitmap that is placed without a size.
_SCREEN_DPI = 100  # Programs write 72 or 96 when they know of no size.


class BadPixels(DeckError):
    """A file that looked whole would not decode. A thorough reading says what names it."""


@dataclass(frozen=True, eq=False)
class Bitmap:
    """Pixels that are made when they are needed. Its size is in pixels, the right way up."""

    name: str
    width: int
    height: int
    digest: bytes

    @property
    def whole(self) -> Crop:
        return Crop.whole(self.width, self.height)

    @property
    def cache_key(self) -> object:
        """All that decides its pixels, if they may be kept between runs."""
        return None

    @property
    def pixels_to_decode(self) -> int:
        return self.width * self.height

    def pixels(self, crop: Crop | None = None) -> Image.Image:
        """Return a part, or else all of it, upright and in sRGB, as RGB or RGBA."""
        raise NotImplementedError

    def inks(self, crop: Crop) -> Image.Image | None:
        """Return a part with its own inks, if it is CMYK."""
        return None

    @cached_property
    def is_opaque(self) -> bool:
        return _is_opaque(self.pixels())


@dataclass(frozen=True, eq=False)
class BitmapFile(Bitmap):
    """A picture file that is known to be whole."""

    header: decoding.Header
    checksum: bytes  # Of the file, where the digest may be of what that was made from.
    data: Callable[[], bytes]
    path: Path | None = None
    stated_size: Size | None = None  # In mm, if the file gives one.
    stated_bleed: float | None = None  # By a PDF page's trim box.

    @property
    def cache_key(self) -> object:
        return self.checksum

    @property
    def natural_size(self) -> Size:
        return Size(self.width / NATURAL_DPI * INCH, self.height / NATURAL_DPI * INCH)

    @property
    def is_plain_jpeg(self) -> bool:
        """Whether a PDF can hold the file as it is."""
        own = self.header
        return (own.format, own.mode, own.orientation) == ("JPEG", "RGB", 1) and not own.has_profile

    def pixels(self, crop: Crop | None = None) -> Image.Image:
        with self._opened() as data:
            return decoding.cropped(data, self.header.orientation, crop or self.whole)

    def inks(self, crop: Crop) -> Image.Image | None:
        if self.header.mode != "CMYK":
            return None
        with self._opened() as data:
            return decoding.cropped(data, self.header.orientation, crop, as_inks=True)

    @cached_property
    def is_opaque(self) -> bool:
        key = ("opaque", self.checksum)
        return not self.header.has_alpha or cache.kept(key, lambda: _is_opaque(self.pixels()))

    def reduced(self, columns: int, rows: int) -> Image.Image:
        """Return it as RGBA, quickly shrunk to less than twice this size."""

        def make() -> tuple[tuple[int, int], bytes]:
            if self.is_plain_jpeg:
                with self._opened() as data:
                    image = decoding.drafted(data, (columns, rows))
            else:
                image = self.pixels()
            image = image.reduce((image.width // columns or 1, image.height // rows or 1))
            return image.size, image.convert("RGBA").tobytes()

        key = ("reduced", self.checksum, columns, rows)
        return Image.frombytes("RGBA", *cache.kept(key, make))

    @contextmanager
    def _opened(self) -> Iterator[bytes]:
        """Yield the file to decode. A faulty program can write a whole file that will not."""
        data = self.data()
        try:
            with decoding.faults(self.name):
                yield data
        except Fault as fault:
            raise BadPixels([fault.at(Place(self.path)) if self.path else fault.problem]) from fault


def read(data: bytes, name: str, path: Path | None = None, *, thorough: bool = False) -> BitmapFile:
    """Check and measure a file. If its `path` is given, it is read again when it is needed."""
    file = Contents(data, path)
    header = decoding.header(data, file.checksum, name, thorough=thorough)
    width, height, _, dpi, *_ = header
    size = Size(width / dpi * INCH, height / dpi * INCH) if dpi > _SCREEN_DPI else None
    digest = file.checksum[:16]
    return BitmapFile(name, width, height, digest, header, file.checksum, file.read, path, size)


def made(data: bytes, name: str, digest: bytes) -> BitmapFile:
    """Return a file of deckkit's own making, which needs no check."""
    file, header = Contents(data), decoding.unchecked_header(data)
    return BitmapFile(name, header.width, header.height, digest, header, file.checksum, file.read)


def of_page(pdf: pdfs.Pdf, number: int) -> BitmapFile:
    """Draw a page. One that says where it is cut loses the marks outside its bleed."""
    drawn = partial(cache.kept, ("page", pdf.key, number), partial(_drawn, pdf, number))
    data, digest, size, bleed = drawn()
    name = pdf.name if pdf.count == 1 else f"{pdf.name}#page={number}"
    page = made(data, name, digest)
    return replace(page, data=lambda: drawn()[0], stated_size=Size(*size), stated_bleed=bleed)


def _drawn(pdf: pdfs.Pdf, number: int) -> tuple[bytes, bytes, tuple[float, ...], float | None]:
    with pdf.page(number) as page:
        trim, bleed = page.trim_and_bleed() or (Rect(0, 0, *page.size), None)
        area = trim.grown(bleed or 0)
        image = page.pixels(area, page.dpi, on_paper=False)
    # The digest is of the pixels, since machines compress them differently.
    digest = hashlib.sha256(image.tobytes()).digest()[:16]
    return pdfs.encoded(image, page.dpi)[0], digest, tuple(area.size), bleed


def _is_opaque(image: Image.Image) -> bool:
    return image.mode != "RGBA" or image.getchannel("A").getextrema() == (255, 255)
