"""Drawings as pixels, by way of the same PDF that would be printed."""

import io
import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

from PIL import ImageChops, ImageFilter
from PIL.Image import Image

from deckkit.drawing.geometry import scale
from deckkit.drawing.model import Group, Node, Page
from deckkit.output import fine_lines, pdf, staging, threads
from deckkit.pictures.pdfs import PDFIUM
from deckkit.units import INCH, PT, Size

Pixels = tuple[int, int]

_DETAIL = 1.5  # How much finer than the page its bitmaps stay, since pdfium resamples them again.
_PIXELS_A_PDF = 6_000_000  # pdfium holds each image that it has drawn until the PDF is closed.
_TWO_WAY_DPI = 150
_VISIBLE_DIFFERENCE = 56  # Out of 255.
_VISIBLE_PIXELS = 12  # About a third of a square millimetre.


class PlacedImage(NamedTuple):
    """An RGBA image, and where its top left corner goes."""

    image: Image
    x: int
    y: int


def size_at(size: Size, dpi: float) -> Pixels:
    return max(1, round(size.width / INCH * dpi)), max(1, round(size.height / INCH * dpi))


def images(pages: Sequence[tuple[Page, Pixels]], detail: float = _DETAIL) -> Iterator[Image]:
    """Render each page to exactly its number of pixels, a few pages at a time."""
    step = _PIXELS_A_PDF // max((math.prod(size) for _, size in pages), default=1) or 1
    for start in range(0, len(pages), step):
        yield from _images(pages[start : start + step], detail)


def _images(pages: Sequence[tuple[Page, Pixels]], detail: float) -> Iterator[Image]:
    import pypdfium2

    # Scale each page to one point a pixel. It is a hair smaller, or pdfium rounds its size up.
    stretched = []
    for page, (columns, rows) in pages:
        width, height = columns * PT, rows * PT
        content = Group(page.content, scale(width / page.size.width, height / page.size.height))
        nodes = fine_lines.lightened([content], 1 / PT)
        stretched.append(Page(Size(width - 1e-3, height - 1e-3), nodes))
    data = pdf.render(stretched, pdf.Settings(dpi=72 * detail))
    with PDFIUM:
        document = pypdfium2.PdfDocument(data)
    try:
        for index in range(len(pages)):
            with PDFIUM, closing(document[index]) as drawn:
                image = drawn.render(scale=1).to_pil().convert("RGB")
            yield image
    finally:
        with PDFIUM:
            document.close()


def layered(layers: Sequence[Node | PlacedImage], size: Pixels) -> Image:
    """Paint layers from the bottom up, on white, as RGBX. Their unit is the pixel."""
    import pypdfium2
    from pypdfium2 import raw

    bitmap = pypdfium2.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGRx, rev_byteorder=True)
    image: Image = bitmap.to_pil()  # The two share their memory.
    image.paste("white", (0, 0, *size))
    drawn = [each for each in layers if not isinstance(each, PlacedImage)] or [Group(())]
    data = _pixel_pdf(drawn, size)
    with PDFIUM, pypdfium2.PdfDocument(data) as document:
        loaded = iter(document)
        for layer in layers:
            if isinstance(layer, PlacedImage):
                image.paste(layer.image, (layer.x, layer.y), layer.image)
            else:
                page = next(loaded)
                raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, raw.FPDF_REVERSE_BYTE_ORDER)
                page.close()
    return image


def transparent(node: Node, size: Pixels) -> Image:
    """Paint on a transparent background, as RGBA. The node's unit is the pixel."""
    import pypdfium2
    from pypdfium2 import raw

    # In reversed byte order, pdfium gets the alpha of a translucent rectangle wrong.
    bitmap = pypdfium2.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGRA)
    data = _pixel_pdf([node], size)
    with PDFIUM, pypdfium2.PdfDocument(data) as document:
        raw.FPDF_RenderPageBitmap(bitmap, document[0], 0, 0, *size, 0, 0)
    image: Image = bitmap.to_pil()
    return image


def _pixel_pdf(nodes: Sequence[Node], size: Pixels) -> bytes:
    """Return a PDF with a page for each node, at one point a pixel."""
    paper = Size(size[0] * PT, size[1] * PT)
    pages = [Page(paper, (Group(fine_lines.lightened([each], 1), scale(PT)),)) for each in nodes]
    return pdf.render(pages, pdf.Settings(dpi=72 * _DETAIL))


def pixels(page: Page, dpi: float) -> Image:
    [image] = images([(page, size_at(page.size, dpi))])
    return image


def png(image: Image, name: str, dpi: float) -> bytes:
    from PIL.PngImagePlugin import PngInfo

    info, file = PngInfo(), io.BytesIO()
    info.add_text("Software", staging.stamp(name))
    info.add(b"sRGB", b"\0")
    image.save(file, "PNG", dpi=(dpi, dpi), pnginfo=info, compress_level=1)
    return file.getvalue()


def pngs(named: Iterable[tuple[str, Image]], dpi: float) -> Iterator[tuple[str, bytes]]:
    """Yield PNGs in order, encoded in threads: that is the slow step, and releases the GIL."""
    return threads.mapped(
        lambda each: (each[0], png(each[1], each[0], dpi)),
        named,
        lambda each: math.prod(each[1].size),
    )


def is_two_way(page: Page) -> bool:
    """Tell whether a page looks the same upside down."""
    # Blur first, because pdfium does not round edges alike in both directions.
    image = pixels(page, _TWO_WAY_DPI).filter(ImageFilter.GaussianBlur(2))
    difference = ImageChops.difference(image, image.rotate(180))
    inside = difference.crop((3, 3, image.width - 3, image.height - 3))
    worst = max(sum(band.histogram()[_VISIBLE_DIFFERENCE:]) for band in inside.split())
    return worst < _VISIBLE_PIXELS
