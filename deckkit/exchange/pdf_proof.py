"""The picture that shows where a PDF's pages were cut."""

import io
import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from deckkit.exchange.pdf_grid import Sheet
from deckkit.units import Rect

_MOST_DENSITY, _LONGEST_SIDE = 4, 1200  # Pixels a millimetre, and pixels, for one page.
_MOST_PIXELS = 50_000_000
_HEADING, _MARGIN = 30, 12
_CUT, _SKIPPED, _GROUND = "#E6007E", "#8A8A8A", "#3A3A3E"


class Cut(NamedTuple):
    cell: Rect
    label: str | None  # None if the cell was skipped.


def of_page(sheet: Sheet, number: int, cuts: Sequence[Cut]) -> Image.Image:
    density = min(_MOST_DENSITY, _LONGEST_SIDE / max(sheet.size))
    width, height = (math.ceil(side * density) for side in sheet.size)
    image = Image.new("RGB", (width + 2 * _MARGIN, height + _HEADING + _MARGIN), _GROUND)
    image.paste(sheet.image.resize((width, height), Image.Resampling.BOX), (_MARGIN, _HEADING))
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(18)
    draw.text((_MARGIN, _HEADING / 2), f"Page {number}", "white", font, "lm")
    for cell, label in sorted(cuts, key=lambda cut: cut.label is not None):
        left, right = (_MARGIN + x * density for x in (cell.x, cell.right))
        top, bottom = (_HEADING + y * density for y in (cell.y, cell.bottom))
        color, middle = _CUT if label else _SKIPPED, ((left + right) / 2, (top + bottom) / 2)
        draw.rectangle((left - 1, top - 1, right, bottom), outline=color, width=2)
        x, y, end, foot = draw.textbbox(middle, label or "empty", font, "mm")
        draw.rounded_rectangle((x - 7, y - 5, end + 7, foot + 5), 6, color)
        draw.text(middle, label or "empty", "white", font, "mm")
    return image


def joined(pages: Sequence[Image.Image]) -> bytes:
    """Return a PNG of the pages, an even number to a row so that backs lie beside their fronts."""
    columns = min(len(pages), 2 * math.ceil(math.sqrt(len(pages)) / 2))
    width, height = (max(side) for side in zip(*(page.size for page in pages), strict=True))
    shrink = math.ceil(math.sqrt(width * height * len(pages) / _MOST_PIXELS))
    width, height = width // shrink, height // shrink
    whole = Image.new("RGB", (columns * width, math.ceil(len(pages) / columns) * height), _GROUND)
    for index, page in enumerate(pages):
        whole.paste(page.reduce(shrink), (index % columns * width, index // columns * height))
    file = io.BytesIO()
    whole.save(file, "PNG", compress_level=3)
    return file.getvalue()
