"""PNG and JPEG art."""

import hashlib
import io
import warnings
from dataclasses import dataclass
from typing import TYPE_CHECKING

from deckkit.problems import Fault

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PIXELS = 100_000_000
_FORMATS = ("PNG", "JPEG")
_EXIF_ORIENTATION = 0x0112


@dataclass(frozen=True, eq=False)
class Bitmap:
    """An image file, known to be readable. Its size is in pixels, the right way up."""

    data: bytes
    name: str
    width: int
    height: int
    digest: bytes
    is_plain_jpeg: bool  # A PDF can hold such a file as it is.

    def pixels(self) -> "Image":
        """Decode it, upright and in sRGB, as RGB or RGBA."""
        from PIL import ImageOps

        image = ImageOps.exif_transpose(_open(self.data))
        if image.mode.startswith("I"):  # Sixteen-bit grey, which convert() would clip to white.
            image = image.point(lambda level: level / 257)
        upright = image.convert("RGBA" if image.has_transparency_data else "RGB")
        if (profile := image.info.get("icc_profile")) and image.mode in ("RGB", "RGBA", "CMYK"):
            return _in_srgb(image, profile, upright.mode) or upright
        return upright


def read(data: bytes, name: str) -> Bitmap:
    from PIL import Image

    too_big = f"'{name}' has more than {MOST_PIXELS // 1_000_000} megapixels"
    try:
        image = _open(data)
        width, height = image.size
        if width * height > MOST_PIXELS:
            raise Image.DecompressionBombError
        image.draft(None, (1, 1))  # A JPEG can be checked at an eighth of its size.
        image.load()
        orientation = image.getexif().get(_EXIF_ORIENTATION, 1)
    except Image.DecompressionBombError as error:
        raise Fault("limit", too_big, hint="Scale it down to 300 pixels an inch.") from error
    except (OSError, SyntaxError, ValueError) as error:
        message = f"'{name}' is not a readable SVG, PNG or JPEG file"
        raise Fault(
            "bad-value", message, hint="Export it again in one of those formats."
        ) from error
    if orientation in (5, 6, 7, 8):
        width, height = height, width
    plain = (image.format, image.mode, orientation) == ("JPEG", "RGB", 1)
    digest = hashlib.sha256(data).digest()[:16]
    return Bitmap(data, name, width, height, digest, plain and "icc_profile" not in image.info)


def _open(data: bytes) -> "Image":
    from PIL import Image

    with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
        return Image.open(io.BytesIO(data), formats=_FORMATS)


def _in_srgb(image: "Image", profile: bytes, mode: str) -> "Image | None":
    from PIL import ImageCms

    try:
        srgb = ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode)
    except (ImageCms.PyCMSError, OSError):
        return None  # Viewers ignore a broken profile too.
