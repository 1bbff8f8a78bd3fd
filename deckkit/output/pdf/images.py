"""Bitmaps as PDF images, no finer than print needs."""

import io
import math
from collections.abc import Callable

from PIL.Image import Image, Resampling

from deckkit.drawing.bitmaps import Bitmap
from deckkit.output.pdf.objects import File, Reference
from deckkit.units import INCH, Size

Separate = Callable[[Bitmap, tuple[int, int]], Image]  # To CMYK, at a size in pixels.

PRINT_DPI = 300
_DOWNSAMPLE_ABOVE = 1.5  # Resampling by less than this blurs more than it saves.


def embed(bitmap: Bitmap, printed: Size, file: File, separate: Separate | None) -> Reference:
    """Add an image whose largest size on paper is `printed`. `separate` converts it to CMYK."""
    share = max(printed.width / bitmap.width, printed.height / bitmap.height) / INCH * PRINT_DPI
    size = (bitmap.width, bitmap.height)
    if share * _DOWNSAMPLE_ABOVE < 1:
        size = (math.ceil(bitmap.width * share) or 1, math.ceil(bitmap.height * share) or 1)
    grid = {"Width": size[0], "Height": size[1], "BitsPerComponent": 8}
    common = {"Type": "/XObject", "Subtype": "/Image", **grid}
    if separate:
        inks = separate(bitmap, size).tobytes()
        return file.stream(inks, {**common, "ColorSpace": "/DeviceCMYK"})
    entries = {**common, "ColorSpace": "/DeviceRGB"}
    if bitmap.is_plain_jpeg and size == (bitmap.width, bitmap.height):
        return file.stream(bitmap.data, {**entries, "Filter": "/DCTDecode"})

    pixels = bitmap.pixels().resize(size, Resampling.LANCZOS)
    if bitmap.data.startswith(b"\xff\xd8"):
        jpeg = io.BytesIO()
        pixels.save(jpeg, "JPEG", quality=93, subsampling=0)
        return file.stream(jpeg.getvalue(), {**entries, "Filter": "/DCTDecode"})
    if pixels.mode == "RGBA" and (alpha := pixels.getchannel("A")).getextrema() != (255, 255):
        entries["SMask"] = file.stream(alpha.tobytes(), {**common, "ColorSpace": "/DeviceGray"})
    return file.stream(pixels.convert("RGB").tobytes(), entries)
