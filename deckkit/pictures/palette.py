"""A deck's colours, taken from its pictures."""

import colorsys
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from PIL import Image

SAMPLE = (32, 32)  # As many pixels of a picture as are looked at.
_COLORS = 12
_MOST_CARDS = 9
_SUNNY = (28, 75)  # Hues, in degrees.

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
        """Return the nearest colour of this hue whose brightness to the eye is in a range."""

        def rgb(lightness: float) -> tuple[float, float, float]:
            return colorsys.hls_to_rgb(self.hue, lightness, min(self.saturation, 0.85))

        def brightness(lightness: float) -> float:
            red, green, blue = rgb(lightness)
            return 0.3 * red + 0.59 * green + 0.11 * blue

        allowed = [
            step / 200 for step in range(201) if darkest <= brightness(step / 200) <= lightest
        ]
        nearest = min(allowed, key=lambda lightness: abs(lightness - self.lightness))
        return "#" + bytes(round(255 * each) for each in rgb(nearest)).hex().upper()


def spread(cards: Sequence[T]) -> list[T]:
    """Choose a few cards from all through a deck, so that each kind has a chance to be seen."""
    count = min(len(cards), _MOST_CARDS)
    return [cards[index * len(cards) // count] for index in range(count)]


def of(fronts: Sequence[Image.Image], back: Image.Image | None) -> dict[str, str]:
    """Return a `ground`, an `accent` that stands out on it, and a dark `heading`.

    The ground is the back's main colour, as on a bought deck, and the accent is any card's.
    """
    shades = _shades([*fronts, *([back] if back else [])])
    ground = max(_shades([back]) if back else shades, key=lambda s: s.pixels * (s.chroma + 0.03))

    def stands_out(shade: _Shade) -> float:
        apart = abs(shade.hue - ground.hue)
        return float(shade.pixels**0.3 * shade.chroma * (0.1 + min(apart, 1 - apart)))

    accent = max(shades, key=stands_out)
    # Yellow and orange turn to mud when they are darkened.
    is_sunny = _SUNNY[0] < ground.hue * 360 < _SUNNY[1] and ground.lightness > 0.4
    if is_sunny and ground.chroma > 0.1:
        dark = accent.hex(0.15, 0.25)
        return {"ground": ground.hex(0.72, 0.88), "accent": dark, "heading": dark}
    return {
        "ground": ground.hex(0.1, 0.27),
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
