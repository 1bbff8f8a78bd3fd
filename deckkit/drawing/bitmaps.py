"""Art made of pixels: PNG, JPEG, WebP, TIFF, GIF and BMP files, and the pages of PDFs."""

import hashlib
import io
import struct
import warnings
from dataclasses import dataclass, field, replace

from PIL import Image, ImageCms, ImageFilter, PngImagePlugin

from deckkit import files
from deckkit.pictures import MOST_PIXELS as MOST_PIXELS
from deckkit.pictures import names, pdfs
from deckkit.problems import Fault
from deckkit.units import INCH, Rect, Size

# Photoshop writes megabytes of XMP into a PNG, and Pillow refuses more than one.
PngImagePlugin.MAX_TEXT_CHUNK = files.LARGEST_FILE

NATURAL_DPI = 300  # For a bitmap that is placed without a size.
_FORMATS = ("PNG", "JPEG", "WEBP", "TIFF", "GIF", "BMP")
_SCREEN_DPI = 100  # Programs write 72 or 96 when they know of no size.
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
    stated_size: Size | None = field(default=None, kw_only=True)  # In mm, if the file gives one.
    stated_bleed: float | None = field(default=None, kw_only=True)  # By a PDF page's trim box.

    @property
    def natural_size(self) -> Size:
        return Size(self.width / NATURAL_DPI * INCH, self.height / NATURAL_DPI * INCH)

    def pixels(self) -> Image.Image:
        """Return the decoded image, upright and in sRGB, as RGB or RGBA."""
        image = _open(self.data)
        _load(image)
        if image.mode.startswith("I"):  # Sixteen-bit grey, which convert() would clip to white.
            image = image.convert("I").point(lambda level: level / 257).convert("L")
            if "transparency" in image.info:
                image.info["transparency"] //= 257
        plain = _by_profile(image) or (_as_inks(image) if image.mode == "CMYK" else None)
        if image.has_transparency_data:
            with_alpha = image.convert("RGBA")
            if plain:
                plain.putalpha(with_alpha.getchannel("A"))
            plain = plain or with_alpha
        return self._upright(plain or image.convert("RGB"))

    def inks(self) -> Image.Image | None:
        """Return the image upright and with its own inks, if its file is CMYK."""
        if not self.data or (image := _open(self.data)).mode != "CMYK":
            return None
        _load(image)
        return self._upright(image)

    def _upright(self, image: Image.Image) -> Image.Image:
        turn = _TURNS.get(self.orientation)
        return image.transpose(Image.Transpose[turn]) if turn else image


def read(data: bytes, name: str) -> Bitmap:
    too_big = f"'{name}' has more than {MOST_PIXELS // 1_000_000} megapixels"
    try:
        image = _open(data)
        width, height = image.size
        if width * height > MOST_PIXELS:
            raise Image.DecompressionBombError
        image.draft(None, (1, 1))  # A JPEG can be checked at an eighth of its size.
        _load(image)
        orientation, dpi = _orientation(image), float(min(image.info.get("dpi", [0])))
    except Image.DecompressionBombError as error:
        raise Fault("limit", too_big, hint="Scale it down to 300 pixels an inch.") from error
    except (OSError, SyntaxError, ValueError, TypeError, EOFError, struct.error) as error:
        message = f"'{name}' is not a readable {names.FORMATS} file"
        hint = "Export it again in one of those formats."
        raise Fault("bad-value", message, hint=hint) from error
    if orientation in (5, 6, 7, 8):
        width, height = height, width
    is_upright_jpeg = (image.format, image.mode, orientation) == ("JPEG", "RGB", 1)
    is_plain_jpeg = is_upright_jpeg and "icc_profile" not in image.info
    digest = hashlib.sha256(data).digest()[:16]
    size = Size(width / dpi * INCH, height / dpi * INCH) if dpi > _SCREEN_DPI else None
    return Bitmap(data, name, width, height, digest, is_plain_jpeg, orientation, stated_size=size)


def of_page(pdf: pdfs.Pdf, number: int) -> Bitmap:
    """Draw a page. One that says where it is cut loses the marks outside its bleed."""
    with pdf.page(number) as page:
        trim, bleed = page.trim_and_bleed() or (Rect(0, 0, *page.size), None)
        area = trim.grown(bleed or 0)
        image = page.pixels(area, page.dpi, on_paper=False)
    data, suffix = pdfs.encoded(image, page.dpi)
    name = pdf.name if pdf.count == 1 else f"{pdf.name}#page={number}"
    # The digest is of the pixels, since machines compress them differently.
    digest = hashlib.sha256(image.tobytes()).digest()[:16]
    bitmap = Bitmap(data, name, *image.size, digest, suffix == ".jpg")
    return replace(bitmap, stated_size=area.size, stated_bleed=bleed)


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


def _load(image: Image.Image) -> None:
    with warnings.catch_warnings(action="ignore"):  # About a TIFF's faulty tags.
        image.load()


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
