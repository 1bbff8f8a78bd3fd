"""A PDF's pages as pixels. Pages are only drawn: no script is run, and no link is followed."""

import io
import math
import re
import statistics
import threading
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PIL import Image

from deckkit.files.contents import Contents
from deckkit.pictures import MOST_PIXELS, pdf_trial
from deckkit.problems import Fault, counted
from deckkit.units import INCH, PT, Rect, Size

if TYPE_CHECKING:
    from pypdfium2 import PdfDocument, PdfPage

DPI = (
    432  # Six pixels a point, and under the 450 dpi from which deckkit's PDFs scale pictures down.
)
MOST_PAGES = 5000
LONGEST_SIDE = 1200  # In mm: A0 fits.
_MOST_DRAWN = 40_000_000  # Pixels. A larger area is drawn less finely.
_MOST_FLAT_COLORS = 20_000  # With more, a picture is taken for a photograph.
_MOST_BLEED = 6.35
_LARGEST_STREAM = 4 * MOST_PIXELS
_COMPRESSED = re.compile(rb">>\s{0,9}stream\r?\n(x[\x01\x9c\xda].*?)(?:endstream|\Z)", re.S)
_MAY_PRINT = 4  # A bit of a PDF's permissions.

PDFIUM = threading.RLock()  # Held for each use of pdfium, which cannot run on several threads.
_read = lru_cache(maxsize=1)(Contents.read)  # Pages mostly come from one file after another.


def is_pdf(data: bytes) -> bool:
    return data[:1024].lstrip(b"\xef\xbb\xbf\0 \t\r\n").startswith(b"%PDF-")


class Page(NamedTuple):
    """A page as a viewer shows it: cropped and turned. Lengths are mm from its top left."""

    number: int
    size: Size
    raw: "PdfPage"
    dpi: float  # What it takes to keep all its detail.

    def trim_and_bleed(self) -> tuple[Rect, float] | None:
        """Return where the page says that it is cut, and how much bleed lies all around that."""
        stated, shown = self.raw.get_trimbox(fallback_ok=False), self.raw.get_bbox()
        if stated is None:
            return None
        margins = _margins(stated, shown)
        bleed = min(*margins, *_margins(stated, self.raw.get_bleedbox()), _MOST_BLEED)
        turns = self.raw.get_rotation() // 90
        left, bottom, right, top = margins[turns:] + margins[:turns]
        trim = Rect.between(left, top, self.size.width - right, self.size.height - bottom)
        return (trim, max(0, bleed)) if max(margins) > 0.1 and min(trim.size) > 1 else None

    def text_angle(self) -> int:
        """Return how far clockwise most of the page's text is turned, to a right angle."""
        from pypdfium2 import raw

        with closing(self.raw.get_textpage()) as text:
            letters = range(text.count_chars())
            typed = (index for index in letters if not raw.FPDFText_IsGenerated(text, index))
            turns = [round(raw.FPDFText_GetCharAngle(text, each) / math.tau * 4) for each in typed]
        return int(90 * statistics.mode(turns or [0]) + self.raw.get_rotation()) % 360

    def pixels(self, area: Rect, dpi: float, *, on_paper: bool = True) -> Image.Image:
        """Draw exactly this area: as RGB on white paper, or else as RGBA."""
        from pypdfium2 import PdfBitmap, raw

        density = min(dpi / INCH, (_MOST_DRAWN / area.width / area.height) ** 0.5)
        width, height = (max(1, round(side * density)) for side in area.size)
        across, down = width / area.width, height / area.height
        matrix = raw.FS_MATRIX(across * PT, 0, 0, down * PT, -area.x * across, -area.y * down)
        kind = raw.FPDFBitmap_BGRx if on_paper else raw.FPDFBitmap_BGRA
        with closing(PdfBitmap.new_native(width, height, kind)) as bitmap:
            bitmap.fill_rect((255, 255, 255, 255 if on_paper else 0), 0, 0, width, height)
            clip, flags = raw.FS_RECTF(0, 0, width, height), raw.FPDF_ANNOT | raw.FPDF_PRINTING
            raw.FPDF_RenderPageBitmapWithMatrix(bitmap, self.raw, matrix, clip, flags)
            image: Image.Image = bitmap.to_pil().convert("RGB" if on_paper else "RGBA")
        return image


class Pdf:
    """A PDF that is known to open. It is opened afresh for each use, as pdfium keeps every image
    that it has drawn until then. If its `path` is given, it is read again for that too.
    """

    def __init__(self, data: bytes, name: str, path: Path | None = None) -> None:
        from pypdfium2 import PDFIUM_INFO, raw

        self._file, self.name = Contents(data, path), name
        self.key = self._file.checksum, str(PDFIUM_INFO)  # What decides its pages' pixels.
        with self._opened() as document:
            # pdfium shows what is left of a file that was cut short, with no word of the rest.
            if b"%%EOF" not in data.rstrip(b"\0 \r\n")[-4096:]:
                raise self._damaged()
            if raw.FPDF_GetSecurityHandlerRevision(document) < 0:  # It is not encrypted.
                self._check_streams(data)
            if not raw.FPDF_GetDocPermissions(document) & _MAY_PRINT:
                raise self._encrypted()
            self.count = len(document)
            edges = {raw.DuplexFlipLongEdge: "long", raw.DuplexFlipShortEdge: "short"}
            self.flip = edges.get(raw.FPDF_VIEWERREF_GetDuplex(document))  # If it asks for duplex.
        if self.count > MOST_PAGES:
            message = f"'{name}' has {self.count:,} pages; the limit is {MOST_PAGES:,}"
            raise Fault("limit", message, hint="Split it into several files.")
        if page := pdf_trial.first_overloaded_page(data):
            message = f"{self.page_name(page)} has too much in it to be drawn"
            raise Fault("limit", message, hint="Export its pages as PNG, and use those.")

    def sizes(self) -> list[Size]:
        with self._opened() as document:
            sizes = [document.get_page_size(index) for index in range(self.count)]
        return [Size(width * PT, height * PT) for width, height in sizes]

    @contextmanager
    def page(self, number: int) -> Iterator[Page]:
        if not 1 <= number <= self.count:
            hint = f"It has {counted(self.count, 'page')}."
            raise Fault("bad-value", f"'{self.name}' has no page {number}", hint=hint)
        with self._opened() as document, closing(document[number - 1]) as page:
            size, name = Size(*(side * PT for side in page.get_size())), self.page_name(number)
            if min(size) < 1 or max(size) > LONGEST_SIDE:
                message = f"{name} is {size}, and a side may be from 1 to {LONGEST_SIDE:,} mm"
                raise Fault("limit", message, hint="Export it at the size that it is printed.")
            yield Page(number, size, page, _needed_dpi(page, name))

    def page_name(self, number: int) -> str:
        return f"page {number} of '{self.name}'"

    @contextmanager
    def _opened(self) -> Iterator["PdfDocument"]:
        from pypdfium2 import PdfDocument, PdfiumError, raw

        try:
            with PDFIUM, PdfDocument(_read(self._file)) as document:
                yield document
        except PdfiumError as error:
            is_locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
            raise (self._encrypted() if is_locked else self._damaged()) from error

    def _check_streams(self, data: bytes) -> None:
        """Unpack what is compressed. pdfium draws a damaged stream as blank, and any size of it."""
        for found in _COMPRESSED.finditer(data):
            rest, unpacker, size = found[1], zlib.decompressobj(), 0
            try:
                while rest and not unpacker.eof and size <= _LARGEST_STREAM:
                    size += len(unpacker.decompress(rest, 1 << 24))
                    rest = unpacker.unconsumed_tail
            except zlib.error as error:
                raise self._damaged() from error
            if size > _LARGEST_STREAM:
                most = _LARGEST_STREAM // 1_000_000
                message = f"a part of '{self.name}' unpacks to more than {most} MB"
                raise Fault("limit", message, hint="Export it again at 300 pixels an inch.")

    def _damaged(self) -> Fault:
        hint = "Download or export it again."
        return Fault("bad-value", f"'{self.name}' is damaged, or is not a PDF", hint=hint)

    def _encrypted(self) -> Fault:
        message = f"'{self.name}' is encrypted, and needs a password to be printed"
        return Fault("bad-value", message, hint="Save a copy without the password, and use that.")


def encoded(image: Image.Image, dpi: float) -> tuple[bytes, str]:
    """Return a file and its suffix: PNG, or the finest JPEG where PNG would take megabytes."""
    file = io.BytesIO()
    if image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    if image.mode == "RGB" and image.getcolors(_MOST_FLAT_COLORS) is None:
        image.save(file, "JPEG", quality=96, subsampling=0, dpi=(dpi, dpi))
        return file.getvalue(), ".jpg"
    image.save(file, "PNG", compress_level=2, dpi=(dpi, dpi))
    return file.getvalue(), ".png"


def _margins(inner: tuple[float, ...], outer: tuple[float, ...]) -> list[float]:
    """Return the mm between two of a page's boxes: left, bottom, right and top."""
    signs = (1, 1, -1, -1)
    return [sign * (a - b) * PT for sign, a, b in zip(signs, inner, outer, strict=True)]


def _needed_dpi(page: "PdfPage", name: str) -> float:
    """Return DPI, or less for a page of nothing but scans: finer pixels would only blur them."""
    from pypdfium2 import PdfImage

    finest = 0.0
    for each in page.get_objects():
        if not isinstance(each, PdfImage):
            finest = DPI
            continue
        width, height = each.get_px_size()
        if width * height > MOST_PIXELS:
            message = f"{name} has a picture of more than {MOST_PIXELS // 1_000_000} megapixels"
            raise Fault("limit", message, hint="Export it again at 300 pixels an inch.")
        matrix = each.get_matrix()
        finest = max(finest, 72 * width / (abs(complex(matrix.a, matrix.b)) or 1))
    return min(DPI, max(72, round(finest or DPI)))
