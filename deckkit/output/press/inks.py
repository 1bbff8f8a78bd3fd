"""From sRGB to a press's four inks.

A colour's build is its amounts of C, M, Y and K. The deck may state one. Otherwise it comes from
the ICC profile or, with none, from a model. Over the ink limit, C, M and Y are cut back alike.
"""

import io
import math
from collections.abc import Mapping, Sequence
from functools import reduce
from pathlib import Path

from PIL import Image, ImageChops, ImageCms, ImageMath

from deckkit.colors import BLACK, Color
from deckkit.drawing.bitmaps import Bitmap, BitmapFile
from deckkit.drawing.model import Ink
from deckkit.output.press import ink_model
from deckkit.pictures import cache
from deckkit.pictures.crops import Crop
from deckkit.problems import UsageError
from deckkit.svg.writer import Rendering

_BLACK_INK = Ink(0, 0, 0, 1)
_NEAR_BLACK = 0.14  # No channel is lighter than this.
_NEUTRAL = 0.012  # The channels differ by less than this.
_LARGE_PATCH = 48  # In pixels, about 4 mm: wider than the stroke of a letter.
_SOLID_PATCH = 200  # Its mean alpha, out of 255.
_BAND = 128  # Rows that are cut back at a time, since the sums take 30 bytes a pixel.
_SAME_LEVEL = 2  # Out of 255. A translucent pixel's colour is rounded by about this much.


class Profile:
    """A shop's ICC profile, used relative colorimetric with black point compensation."""

    def __init__(self, path: Path) -> None:
        srgb = ImageCms.createProfile("sRGB")
        how = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
        try:
            self.data = path.read_bytes()
            own = ImageCms.ImageCmsProfile(io.BytesIO(self.data))
            self.to_inks = ImageCms.buildTransform(srgb, own, "RGB", "CMYK", *how)
            to_screen = ImageCms.buildTransform(own, srgb, "CMYK", "RGB", *how)
        except (ImageCms.PyCMSError, OSError) as error:
            message = f"{path.name} is not a CMYK output profile. Ask the shop for theirs."
            raise UsageError(message) from error
        self.name = (own.profile.profile_description or "").strip() or path.stem
        tints = bytes(ink for black in range(256) for ink in (0, 0, 0, black))
        ramp = to_screen.apply(Image.frombytes("CMYK", (256, 1), tints))
        self._greys = ramp.convert("L").tobytes()

    def build(self, rgb: Sequence[float]) -> list[float]:
        pixel = Image.frombytes("RGB", (1, 1), bytes(round(level * 255) for level in rgb))
        return [ink / 255 for ink in self.to_inks.apply(pixel).tobytes()]

    def tint(self, grey: float) -> float:
        """Return the amount of black ink alone that prints as light as this grey."""
        return min(range(256), key=lambda black: abs(self._greys[black] - grey * 255)) / 255


class Inks:
    """Converts colours to CMYK. The arguments are in per cent, as decks and print shops give."""

    def __init__(
        self,
        limit: float,
        rich_black: Sequence[float],
        builds: Mapping[Color, Sequence[float]],
        profile: Profile | None = None,
    ) -> None:
        self.limit, self.profile = limit / 100, profile
        self._rich_black = _limited([ink / 100 for ink in rich_black], self.limit)
        self._stated = {
            color: _limited([ink / 100 for ink in build], self.limit)
            for color, build in builds.items()
        }
        self._known: dict[tuple[Color, bool], Ink] = {}

    def of(self, color: Color, is_large: bool = False) -> Ink:
        """Return a colour's build. Only a large area of black or grey gets more than black ink."""
        if (key := (color, is_large)) not in self._known:
            solid = color._replace(alpha=1)
            ink = self._stated.get(solid) or self._converted(solid[:3], is_large)
            ink = self._rich_black if is_large and ink == _BLACK_INK else ink
            self._known[key] = ink._replace(alpha=color.alpha)
        return self._known[key]

    def separate(
        self, bitmap: Bitmap, crop: Crop, pixels: Image.Image | None = None
    ) -> Image.Image:
        """Return a part of a bitmap as CMYK. One that is CMYK already keeps its inks.

        `pixels` are that part's, if the caller has decoded them.
        """
        if own := bitmap.inks(crop):
            return _within(own, self.limit)
        pixels = pixels or bitmap.pixels(crop)
        inks = self.of_pixels(rgb := pixels.convert("RGB"))
        if isinstance(bitmap, Rendering):  # It was shapes and text, which keep their builds.
            for color in dict.fromkeys([BLACK, *self._stated]):
                mask = _where(rgb, color)
                patches = ImageChops.darker(mask, pixels.getchannel("A")).reduce(_LARGE_PATCH)
                is_large = any(patches.histogram()[_SOLID_PATCH:])
                inks.paste(_levels(self.of(color, is_large)[:4]), mask=mask)
        return _within(inks, self.limit)

    def cuts_back(self, bitmap: Bitmap) -> bool:
        """Tell whether a CMYK file has pixels over the limit, by more than JPEG's noise."""
        if not (isinstance(bitmap, BitmapFile) and bitmap.header.mode == "CMYK"):
            return False

        def is_over() -> bool:
            own = bitmap.inks(bitmap.whole)
            return own is not None and _within(own, self.limit + 0.03) is not own

        return cache.kept(("over the ink limit", bitmap.checksum, self.limit), is_over)

    def of_pixels(self, rgb: Image.Image) -> Image.Image:
        """Return an RGB image as CMYK, whatever builds the deck states."""
        return self.profile.to_inks.apply(rgb) if self.profile else ink_model.separate(rgb)

    def _converted(self, rgb: Sequence[float], is_large: bool) -> Ink:
        level, chroma = sum(rgb) / 3, max(rgb) - min(rgb)
        if max(rgb) <= _NEAR_BLACK and chroma < 0.04:
            return _BLACK_INK
        if chroma < _NEUTRAL and not self.profile:
            return Ink(0, 0, 0, ink_model.build([level] * 3)[3])
        if chroma < _NEUTRAL and self.profile and not is_large:
            return Ink(0, 0, 0, self.profile.tint(level))
        return _limited((self.profile or ink_model).build(rgb), self.limit)


def _levels(shares: Sequence[float]) -> tuple[int, ...]:
    return tuple(round(share * 255) for share in shares)


def _where(rgb: Image.Image, color: Color) -> Image.Image:
    """Return a mask of the pixels that have this colour."""
    near = [abs(level - own) <= _SAME_LEVEL for own in _levels(color[:3]) for level in range(256)]
    return reduce(ImageChops.darker, rgb.point([255 * each for each in near]).split())


def _limited(build: Sequence[float], limit: float) -> Ink:
    cyan, magenta, yellow, black = build
    if sum(build) <= limit + 1e-9:
        return Ink(cyan, magenta, yellow, black)
    share = max(0, limit - black - 0.002) / (sum(build[:3]) or 1)
    return Ink(cyan * share, magenta * share, yellow * share, black)


def _within(image: Image.Image, limit: float) -> Image.Image:
    """Cut back each pixel to less than the ink limit. Return the same image if none is over."""
    result = image
    for top in range(0, image.height, _BAND):
        band = image.crop((0, top, image.width, min(top + _BAND, image.height)))
        if (cut := _band_within(band, limit)) is not band:
            result = image.copy() if result is image else result
            result.paste(cut, (0, top))
    return result


def _band_within(image: Image.Image, limit: float) -> Image.Image:
    most, (cyan, magenta, yellow, black) = math.ceil(limit * 255) - 1, image.split()
    has = ImageMath.lambda_eval(lambda v: v["c"] + v["m"] + v["y"], c=cyan, m=magenta, y=yellow)
    may = ImageMath.lambda_eval(lambda v: v["min"](v["has"], most - v["k"]), has=has, k=black)
    if may == has:
        return image
    colored = (
        ImageMath.lambda_eval(lambda v: v["ink"] * v["may"] / v["has"], ink=ink, may=may, has=has)
        for ink in (cyan, magenta, yellow)
    )
    return Image.merge("CMYK", [*(each.convert("L") for each in colored), black])
