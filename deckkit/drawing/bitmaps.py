"""PNG and JPEG art."""

import hashlib
import io
import struct
import warnings
from dataclasses import dataclass

from PIL import Image, ImageCms

from deckkit.problems import Fault

MOST_PIXELS = 100_000_000
_FORMATS = ("PNG", "JPEG")
_EXIF_ORIENTATION = 0x0112
_TURNS = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}


@dataclass(frozen=True, eq=False)
class Bitmap:
    """An image file, known to be readable. Its size is in pixels, the right way up."""

    data: bytes
    name: str
    width: int
    height: int
    digest: bytes
    is_plain_jpeg: bool  # A PDF can hold such a file as it is.
    orientation: int = 1  # As EXIF numbers it.

    def pixels(self) -> Image.Image:
        """Return the decoded image, upright and in sRGB, as RGB or RGBA."""
        image = _open(self.data)
        if image.mode.startswith("I"):  # Sixteen-bit grey, which convert() would clip to white.
            image = image.point(lambda level: level / 257).convert("L")
            if "transparency" in image.info:
                image.info["transparency"] //= 257
        plain = image.convert("RGBA" if image.has_transparency_data else "RGB")
        if profile := image.info.get("icc_profile"):
            source = image if image.mode == "CMYK" else plain
            plain = _in_srgb(source, profile, plain.mode) or plain
        turn = _TURNS.get(self.orientation)
        return plain.transpose(Image.Transpose[turn]) if turn else plain


def read(data: bytes, name: str) -> Bitmap:
    too_big = f"'{name}' has more than {MOST_PIXELS // 1_000_000} megapixels"
    try:
        image = _open(data)
        width, height = image.size
        if width * height > MOST_PIXELS:
            raise Image.DecompressionBombError
        image.draft(None, (1, 1))  # A JPEG can be checked at an eighth of its size.
        image.load()
        orientation = _orientation(image)
    except Image.DecompressionBombError as error:
        raise Fault("limit", too_big, hint="Scale it down to 300 pixels an inch.") from error
    except (OSError, SyntaxError, ValueError) as error:
        message = f"'{name}' is not a readable SVG, PNG or JPEG file"
        hint = "Export it again in one of those formats."
        raise Fault("bad-value", message, hint=hint) from error
    if orientation in (5, 6, 7, 8):
        width, height = height, width
    is_upright_jpeg = (image.format, image.mode, orientation) == ("JPEG", "RGB", 1)
    is_plain_jpeg = is_upright_jpeg and "icc_profile" not in image.info
    digest = hashlib.sha256(data).digest()[:16]
    return Bitmap(data, name, width, height, digest, is_plain_jpeg, orientation)


def _orientation(image: Image.Image) -> int:
    try:
        with warnings.catch_warnings(action="ignore"):
            found = image.getexif().get(_EXIF_ORIENTATION)
    except (SyntaxError, ValueError, struct.error):
        return 1  # Damaged EXIF does not harm the pixels.
    return found if isinstance(found, int) and found in _TURNS else 1


def _open(data: bytes) -> Image.Image:
    with warnings.catch_warnings(action="ignore"):
        return Image.open(io.BytesIO(data), formats=_FORMATS)


def _in_srgb(image: Image.Image, profile: bytes, mode: str) -> Image.Image | None:
    try:
        srgb = ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode)
    except (ImageCms.PyCMSError, OSError):
        return None  # Viewers ignore a broken profile too.
