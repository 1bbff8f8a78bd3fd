"""From sRGB to a press's four inks.

A colour's build is its amounts of C, M, Y and K. The deck may state one. Otherwise greys use black
ink alone, and the rest go through the ICC profile or, with none, K = 1 - max(R, G, B),
C = (1 - R - K) / (1 - K), and M and Y likewise. Over the ink limit, C, M and Y are cut back alike.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import product
from pathlib import Path

from PIL import Image, ImageCms
from PIL.ImageFilter import Color3DLUT

from deckkit.colors import Color
from deckkit.drawing.model import Ink, Solid
from deckkit.problems import UsageError

_NEAR_BLACK = 0.14  # No channel is lighter than this.
_NEUTRAL = 0.012  # The channels differ by less than this.
_TABLE_SIZE = 25
_ROUNDING_ROOM = 0.012  # Four inks, each rounded to a byte.


class Inks:
    """Converts colours to CMYK. The arguments are in per cent, as decks and print shops give."""

    def __init__(
        self,
        limit: float,
        rich_black: Sequence[float],
        builds: Mapping[Color, Sequence[float]],
        profile: Path | None = None,
    ) -> None:
        self.limit = limit / 100
        self.rich_black = _limited([ink / 100 for ink in rich_black], self.limit)
        self._known = {
            color: _limited([ink / 100 for ink in build], self.limit)
            for color, build in builds.items()
        }
        self._profile = _transform(profile) if profile else None

    def of(self, color: Solid) -> Ink:
        if isinstance(color, Ink):
            return color
        if color not in self._known:
            rgb = color[:3]
            if max(rgb) <= _NEAR_BLACK and max(rgb) - min(rgb) < 0.04:
                self._known[color] = Ink(0, 0, 0, 1)
            elif max(rgb) - min(rgb) < _NEUTRAL:
                self._known[color] = Ink(0, 0, 0, 1 - max(rgb))
            else:
                self._known[color] = _limited(self._converted([rgb])[0], self.limit)
        return self._known[color]

    def separate(self, image: Image.Image) -> Image.Image:
        return image.convert("RGB").filter(self._table)

    @cached_property
    def _table(self) -> Color3DLUT:
        """A lookup table for images. Interpolating between its entries stays under the limit."""
        levels = [step / (_TABLE_SIZE - 1) for step in range(_TABLE_SIZE)]
        grid = [(red, green, blue) for blue, green, red in product(levels, repeat=3)]
        builds = (_limited(each, self.limit - _ROUNDING_ROOM) for each in self._converted(grid))
        table = [ink for build in builds for ink in build[:4]]
        return Color3DLUT(_TABLE_SIZE, table, channels=4, target_mode="CMYK")

    def _converted(self, colors: Sequence[Sequence[float]]) -> list[Sequence[float]]:
        if self._profile is None:
            return [
                [*(1 - v / (max(rgb) or 1) if max(rgb) else 0 for v in rgb), 1 - max(rgb)]
                for rgb in colors
            ]
        levels = bytes(round(v * 255) for rgb in colors for v in rgb)
        inks = self._profile.apply(Image.frombytes("RGB", (len(colors), 1), levels)).tobytes()
        return [[level / 255 for level in inks[at : at + 4]] for at in range(0, len(inks), 4)]


def _limited(build: Sequence[float], limit: float) -> Ink:
    cyan, magenta, yellow, black = build
    if sum(build) <= limit + 1e-9:
        return Ink(cyan, magenta, yellow, black)
    share = max(0, limit - black - 0.002) / (sum(build[:3]) or 1)
    return Ink(cyan * share, magenta * share, yellow * share, black)


def _transform(profile: Path) -> ImageCms.ImageCmsTransform:
    try:
        return ImageCms.buildTransform(
            ImageCms.createProfile("sRGB"),
            str(profile),
            "RGB",
            "CMYK",
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except (ImageCms.PyCMSError, OSError) as error:
        message = f"{profile.name} is not a CMYK output profile. Ask the shop for theirs."
        raise UsageError(message) from error
