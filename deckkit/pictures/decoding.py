"""PNG, JPEG, WebP, TIFF, GIF and BMP files: checked, measured, and decoded as far as is needed."""

import io
import re
import struct
import threading
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import NamedTuple

from PIL import Image, ImageCms, ImageFile, ImageFilter, PngImagePlugin

from deckkit import files
from deckkit.pictures import MOST_PIXELS, cache, names
from deckkit.pictures.crops import Crop
from deckkit.problems import Fault

# Photoshop writes megabytes of XMP into a PNG, and Pillow refuses more than one.
PngImagePlugin.MAX_TEXT_CHUNK = files.LARGEST_FILE

JPEGS = ("JPEG", "MPO")  # The second is a camera's, with more pictures after the first.
_FORMATS = ("PNG", "JPEG", "WEBP", "TIFF", "GIF", "BMP")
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
# Solid inks on coated paper: none, C, M, CM, Y, CY, MY and CMY; without black, then with it.
_OVERPRINTS = (
    "FFFFFF 00AEEF EC008C 2E3192 FFF200 00A651 ED1C24 363639",
    "231F20 000F24 240000 000002 1C1A00 001300 220000 000000",
)
_JPEG_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7]")  # Any that ends a scan.
_JPEG_END = b"\xff\xd9"
# Pillow says the last two of a damaged WebP as well.
_MAYBE_NO_MEMORY = re.compile("out of memory|create decoder object|read next frame")
_SMALL_PNG = 50_000  # Bytes. So few may not hold the pixels that the header claims.
_SPARE_DETAIL = 1.25  # A JPEG is decoded at least this much finer than it is needed.

_filtering_warnings = threading.Lock()


class Header(NamedTuple):
    """What a file says of itself. Its size is in pixels, the right way up."""

    width: int
    height: int
    orientation: int  # As EXIF numbers it.
    dpi: float
    mode: str
    format: str
    has_profile: bool
    has_alpha: bool


def header(data: bytes, checksum: bytes, name: str, *, thorough: bool = False) -> Header:
    """Raise Fault unless the file is whole. It is decoded only if its structure cannot tell.

    A faulty program can write bad pixels under a PNG's right checksums: `thorough` finds those.
    """
    with faults(name):
        image = _open(file := io.BytesIO(data))
        if image.width * image.height > MOST_PIXELS:
            raise Image.DecompressionBombError
        if image.format == "TIFF" and image.mode in ("F", "I"):  # No level is agreed to be white.
            message = f"'{name}' has 32-bit or signed levels of grey"
            raise Fault("bad-value", message, hint="Export it again with 8 or 16 bits a channel.")
        if image.format == "PNG" and not thorough and _is_whole_png(data, image.tile[0].offset - 8):
            return _header(image, image.size)
        if image.format in JPEGS and _is_whole_jpeg(data, scan := file.tell()):
            _check_tables(data[:scan], image.size)
            return _header(image, image.size)
        return Header._make(cache.kept(("header", checksum), lambda: (*_decoded_header(image),)))


def unchecked_header(data: bytes) -> Header:
    image = _open(io.BytesIO(data))
    return _header(image, image.size)


@contextmanager
def faults(name: str) -> Iterator[None]:
    """Turn what Pillow raises at a bad file into a Fault."""
    try:
        yield
    except Image.DecompressionBombError as error:
        message = f"'{name}' has more than {MOST_PIXELS // 1_000_000} megapixels"
        raise Fault("limit", message, hint="Scale it down to 300 pixels an inch.") from error
    except (OSError, SyntaxError, ValueError, TypeError, EOFError, struct.error) as error:
        if _MAYBE_NO_MEMORY.search(str(error)):
            bytes(8 * MOST_PIXELS)  # This raises MemoryError if that is the cause.
        message = f"'{name}' is not a readable {names.FORMATS} file"
        hint = "Export it again in one of those formats."
        raise Fault("bad-value", message, hint=hint) from error


def cropped(data: bytes, orientation: int, crop: Crop, *, as_inks: bool = False) -> Image.Image:
    """Return a part of the upright picture: as RGB or RGBA in sRGB, or in a CMYK file's inks."""
    image, crop = _open(io.BytesIO(data)), crop.as_stored(orientation)
    width, height = (round(_SPARE_DETAIL * side) for side in crop.scaled)
    drafted = image.draft(None, (width, height))  # A JPEG decodes quicker to 1/2, 1/4 or 1/8.
    _load(image)
    part = crop.of(image, drafted[1][2:] if drafted else None, None if as_inks else _in_srgb)
    turn = _TURNS.get(orientation)
    return part.transpose(Image.Transpose[turn]) if turn else part


def drafted(data: bytes, least: tuple[int, int]) -> Image.Image:
    """Return a JPEG as it is stored, at the least of its sizes that has so many pixels."""
    image = _open(io.BytesIO(data))
    image.draft(None, least)
    _load(image)
    return image


def _is_whole_png(data: bytes, at: int) -> bool:
    """Tell whether nothing but pixels, with the right checksums, lies from here to the end."""
    view = memoryview(data)
    while data[at + 4 : at + 8] == b"IDAT":
        end = at + 8 + int.from_bytes(view[at : at + 4])
        if zlib.crc32(view[at + 4 : end]).to_bytes(4) != data[end : end + 4]:
            return False
        at = end + 4
    return data[at + 4 : at + 8] == b"IEND" and len(data) > _SMALL_PNG


def _is_whole_jpeg(data: bytes, scan: int) -> bool:
    """Tell whether one scan runs unbroken from here to the end."""
    return (marker := _JPEG_MARKER.search(data, scan)) is not None and marker[0] == _JPEG_END


def _check_tables(head: bytes, size: tuple[int, int]) -> None:
    """Decode a JPEG without its scan, as one row of pixels."""
    before, frame, after = head.rpartition(struct.pack(">BHH", 8, *size[::-1]))
    one_row = before + (frame and struct.pack(">BHH", 8, 1, size[0])) + after
    _load(_open(io.BytesIO(one_row + _JPEG_END)))


def _decoded_header(image: Image.Image) -> Header:
    size = image.size
    image.draft(None, (1, 1))
    _load(image)
    return _header(image, size)


def _header(image: Image.Image, size: tuple[int, int]) -> Header:
    orientation, dpi = _orientation(image), float(min(image.info.get("dpi", [0])))
    width, height = size[::-1] if orientation > 4 else size
    extras = "icc_profile" in image.info, image.has_transparency_data
    return Header(width, height, orientation, dpi, image.mode, image.format or "", *extras)


def _orientation(image: Image.Image) -> int:
    try:
        with _quietly():  # A PNG's own getexif() would decode it.
            found = Image.Image.getexif(image).get(_EXIF_ORIENTATION)
    except (SyntaxError, ValueError, struct.error):
        return 1  # Damaged EXIF does not harm the pixels.
    return found if isinstance(found, int) and found in _TURNS else 1


@contextmanager
def _quietly() -> Iterator[None]:
    """Ignore Pillow's warnings. All threads share the filters, so they take turns."""
    with _filtering_warnings, warnings.catch_warnings(action="ignore"):
        yield


def _open(file: io.BytesIO) -> ImageFile.ImageFile:
    with _quietly():
        return Image.open(file, formats=_FORMATS)


def _load(image: Image.Image) -> None:
    with _quietly() if image.format == "TIFF" else nullcontext():  # It warns of faulty tags.
        image.load()


def _in_srgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # Sixteen-bit grey, which convert() would clip to white.
        image = image.convert("I").point(lambda level: level / 257).convert("L")
        if "transparency" in image.info:
            image.info["transparency"] //= 257
    plain = _by_profile(image) or (_as_inks(image) if image.mode == "CMYK" else None)
    if image.has_transparency_data:
        with_alpha = image if image.mode == "RGBA" else image.convert("RGBA")
        if plain:
            plain.putalpha(with_alpha.getchannel("A"))
        plain = plain or with_alpha
    return plain or (image if image.mode == "RGB" else image.convert("RGB"))


def _by_profile(image: Image.Image) -> Image.Image | None:
    """Convert to sRGB, as RGB, if the image has a colour profile."""
    if not (data := image.info.get("icc_profile")):
        return None
    try:
        profile = ImageCms.ImageCmsProfile(io.BytesIO(data))
        mode = {"GRAY": "L", "CMYK": "CMYK"}.get(profile.profile.xcolor_space.strip(), "RGB")
        if mode != "RGB" and image.mode not in (mode, mode + "A"):
            return None
        source = image.convert("RGBA") if image.mode == "P" else image
        srgb = ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(source.convert(mode), profile, srgb, outputMode="RGB")
    except (ImageCms.PyCMSError, OSError):
        return None  # Viewers ignore a broken profile too.


def _as_inks(image: Image.Image) -> Image.Image:
    """Show CMYK that has no profile as a press prints it, by mixing the inks' overprints."""
    *colored, black = image.point(lambda ink: round(255 * (ink / 255) ** 0.9)).split()  # Dot gain.
    cmy = Image.merge("RGB", colored)
    without_black, with_black = (
        cmy.filter(ImageFilter.Color3DLUT(2, [level / 255 for level in bytes.fromhex(colors)]))
        for colors in _OVERPRINTS
    )
    return Image.composite(with_black, without_black, black)
