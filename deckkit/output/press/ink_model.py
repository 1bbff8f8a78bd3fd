"""From sRGB to CMYK without a profile, by a model of four inks on coated paper.

It is Yule and Nielsen's form of the Neugebauer model: the square root of a tint's XYZ is a
multilinear blend of those of the solid overprints. XYZ is relative to the paper's white.
"""

from collections.abc import Sequence
from functools import cache, reduce

from PIL import Image, ImageChops
from PIL.ImageFilter import Color3DLUT

from deckkit.checks.contrast import linear

Triple = tuple[float, float, float]

# The CIELAB of no ink, C, M, CM, Y, CY, MY and CMY; without black, then with it.
_OVERPRINTS = (
    ((100, 0, 0), (58, -40, -52), (52, 81, -7), (25, 25, -55),
     (95, -6, 90), (52, -72, 31), (53, 74, 55), (23, 0, -2)),
    ((12, 0, 0), (4, 0, -15), (3, 15, 5), (0, 0, -1),
     (9, -2, 13), (4, -9, 6), (3, 14, 5), (0, 0, 0)),
)  # fmt: skip
_TO_XYZ = ((0.4522, 0.3994, 0.1484), (0.2225, 0.7169, 0.0606), (0.0169, 0.1177, 0.8654))
_DOT_GAIN = 1.1  # Ink spreads, so a plate needs the wanted coverage to this power.
_KNEE = 6 / 29  # Below this, CIELAB's cube root is a straight line.
_ROUNDS = 6
_TABLE_SIZE = 13
_COLORED = 0.2  # A colour whose channels differ by this much may be darker than black ink.


def build(rgb: Sequence[float]) -> tuple[float, float, float, float]:
    """Return the C, M, Y and K that come nearest to a colour. A grey gets black ink alone."""
    chroma, solid_black = max(rgb) - min(rgb), _SOLIDS[1][0][1]
    # Black gives way to the other inks as a colour gets stronger.
    black = min(1, (1 - linear(min(1, max(rgb) + chroma)) ** 0.5) / (1 - solid_black))
    xyz = [sum(share * linear(v) for share, v in zip(row, rgb, strict=True)) for row in _TO_XYZ]
    lift = max(0, solid_black**2 * (1 - chroma / _COLORED) - xyz[1])
    wanted = [(each + lift) ** 0.5 for each in xyz]
    slopes = [max(each, 0.15) ** (-1 / 3) for each in wanted]
    misses = [_miss(_mixed(a, b, black), wanted, slopes) for a, b in zip(*_SOLIDS, strict=True)]
    cyan, magenta, yellow, black = (each**_DOT_GAIN for each in (*_least_miss(misses), black))
    return cyan, magenta, yellow, black


def separate(rgb: Image.Image) -> Image.Image:
    """Return an image as CMYK. Greys bypass the table, which would tint them between its rows."""
    table, tints = _tables()
    most, least = (reduce(pick, rgb.split()) for pick in (ImageChops.lighter, ImageChops.darker))
    is_colored = ImageChops.difference(most, least).point(lambda chroma: 16 * chroma)
    none = Image.new("L", rgb.size)
    greys = Image.merge("CMYK", [none, none, none, rgb.convert("L").point(tints)])
    return Image.composite(rgb.filter(table), greys, is_colored)


@cache
def _tables() -> tuple[Color3DLUT, list[int]]:
    table = Color3DLUT.generate(_TABLE_SIZE, lambda *rgb: build(rgb), 4, "CMYK")
    return table, [round(255 * build([level / 255] * 3)[3]) for level in range(256)]


def _miss(printed: Triple, wanted: Sequence[float], slopes: Sequence[float]) -> Triple:
    """Return a difference in CIELAB, which is taken to be linear around the wanted colour."""
    x, y, z = ((a - b) * slope for a, b, slope in zip(printed, wanted, slopes, strict=True))
    return 116 * y, 500 * (x - y), 200 * (y - z)


def _least_miss(corners: Sequence[Triple]) -> list[float]:
    """Find the coverage of C, M and Y. The miss is linear in each, so solve one at a time."""
    cover = {1: 0.0, 2: 0.0, 4: 0.0}  # By the ink's bit in a corner's index.
    for ink, second, third in ((1, 2, 4), (2, 4, 1), (4, 1, 2)) * _ROUNDS:
        edges = [
            _mixed(corners[at], corners[at + second], cover[second])
            for at in (0, third, ink, ink + third)
        ]
        bare = _mixed(edges[0], edges[1], cover[third])
        solid = _mixed(edges[2], edges[3], cover[third])
        x, y, z = solid[0] - bare[0], solid[1] - bare[1], solid[2] - bare[2]
        best = -(x * bare[0] + y * bare[1] + z * bare[2]) / (x * x + y * y + z * z)
        cover[ink] = min(1.0, max(0.0, best))
    return list(cover.values())


def _mixed(a: Triple, b: Triple, share: float) -> Triple:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share


def _root_of_xyz(lightness: float, a: float, b: float) -> Triple:
    middle = (lightness + 16) / 116
    x, y, z = (
        max(0, f**3 if f > _KNEE else 3 * _KNEE**2 * (f - 4 / 29)) ** 0.5
        for f in (middle + a / 500, middle, middle - b / 200)
    )
    return x, y, z


_SOLIDS = [[_root_of_xyz(*lab) for lab in row] for row in _OVERPRINTS]
