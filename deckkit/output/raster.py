"""Drawings as pixels, by way of the same PDF that would be printed."""

from typing import TYPE_CHECKING

from deckkit.drawing.model import Page
from deckkit.output import pdf

if TYPE_CHECKING:
    from PIL.Image import Image

_TWO_WAY_DPI = 150
_VISIBLE_DIFFERENCE = 56  # Out of 255.
_VISIBLE_PIXELS = 12  # About a third of a square millimetre.


def pixels(page: Page, dpi: float) -> "Image":
    import pypdfium2

    with pypdfium2.PdfDocument(pdf.render([page], pdf.Settings())) as document:
        image: Image = document[0].render(scale=dpi / 72).to_pil().convert("RGB")
    return image


def is_two_way(page: Page) -> bool:
    """Tell whether a page looks the same upside down."""
    from PIL import ImageChops, ImageFilter

    # The blur forgives the half pixel by which the page's centre misses the image's.
    image = pixels(page, _TWO_WAY_DPI).filter(ImageFilter.GaussianBlur(1.5))
    difference = ImageChops.difference(image, image.rotate(180))
    inside = difference.crop((3, 3, image.width - 3, image.height - 3))
    worst = max(sum(band.histogram()[_VISIBLE_DIFFERENCE:]) for band in inside.split())
    return worst < _VISIBLE_PIXELS
