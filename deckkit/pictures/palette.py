"""A deck's colours, taken from its pictures."""

import colorsys
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from PIL import Image

SAMPLE = (32, 32)  # As many pixels of a picture as are looked at.
_COLORS = 12
_MOST_CARDS = 9

T = TypeVar("T")


class _Shade(NamedTuple):
    hue: float
    lightness: float
    saturation: float
    pixels: int

    @property
    def chroma(self) -> float:
        return self.saturation * (1 - abs(2 * self.lightness - 1))

    def hex(self, darkest: float, lightest: float) -> str:
        lightness = min(lightest, max(darkest, self.lightness))
        rgb = colorsys.hls_to_rgb(self.hue, lightness, min(self.saturation, 0.75))
        return "#" + bytes(round(255 * each) for each in rgb).hex().upper()


def spread(cards: Sequence[T]) -> list[T]:
    """Choose a few cards from all through a deck, so that each kind has a chance to be seen."""
    count = min(len(cards), _MOST_CARDS)
    return [cards[index * len(cards) // count] for index in range(count)]


def of(fronts: Sequence[Image.Image], back: Image.Image | None) -> dict[str, str]:
    """Return a dark `ground`, a light `accent` that stands out on it, and a dark `heading`.

    The ground is the back's main colour, as on a bought deck, and the accent is any card's.
    """
    shades = _shades([*fronts, *([back] if back else [])])
    ground = max(_shades([back]) if back else shades, key=lambda s: s.pixels * (s.chroma + 0.03))

    def stands_out(shade: _Shade) -> float:
        apart = abs(shade.hue - ground.hue)
        return float(shade.pixels**0.3 * shade.chroma * (0.1 + min(apart, 1 - apart)))

    accent = max(shades, key=stands_out)
    return {
        "ground": ground.hex(0.1, 0.24),
        "accent": accent.hex(0.72, 0.85),
        "heading": ground.hex(0.15, 0.27),
    }


def _shades(images: Sequence[Image.Image]) -> list[_Shade]:
    strip = Image.new("RGB", (SAMPLE[0] * len(images), SAMPLE[1]), "white")
    for index, image in enumerate(images):
        small = image.resize(SAMPLE, Image.Resampling.NEAREST).convert("RGBA")
        strip.paste(small, (index * SAMPLE[0], 0), small)
    reduced = strip.quantize(_COLORS, Image.Quantize.MAXCOVERAGE, kmeans=1)
    levels = [level / 255 for level in reduced.getpalette() or ()]
    return [
        _Shade(*colorsys.rgb_to_hls(*levels[3 * index : 3 * index + 3]), count)
        for index, count in enumerate(reduced.histogram())
        if count
    ]
