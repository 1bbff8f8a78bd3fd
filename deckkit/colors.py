"""Colours, as decks and SVG write them."""

import colorsys
import re
from functools import lru_cache
from typing import NamedTuple

from PIL import ImageColor

_HEX = re.compile("#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_FUNCTION = re.compile(r"(rgb|hsl)a?\(([^)]*)\)")
_ARGUMENT = re.compile(r"[-+]?(\d{1,9}(\.\d*)?|\.\d+)(%|deg)?")


class Color(NamedTuple):
    """sRGB and opacity, each from 0 to 1."""

    red: float
    green: float
    blue: float
    alpha: float = 1.0

    def faded(self, opacity: float) -> "Color":
        return self if opacity == 1 else self._replace(alpha=self.alpha * opacity)


BLACK = Color(0, 0, 0)
WHITE = Color(1, 1, 1)
CLEAR = Color(0, 0, 0, 0)


@lru_cache(maxsize=1024)
def parse_color(text: str) -> Color:
    """Read a CSS colour; raise ValueError if it is not one."""
    # Inkscape and Scribus follow a colour with its value in a printer's profile.
    text = text.lower().partition("icc-color(")[0].strip()
    if text == "transparent":
        return CLEAR
    if match := _FUNCTION.fullmatch(text):
        arguments = re.split(r"[\s,/]+", match[2].strip())
        if len(arguments) in (3, 4) and all(map(_ARGUMENT.fullmatch, arguments)):
            return _from_function(match[1], arguments)
    if not (_HEX.fullmatch(text) or text in ImageColor.colormap):
        raise ValueError(f"'{text[:40]}' is not a colour")
    return Color(*(channel / 255 for channel in ImageColor.getrgb(text)))


def _from_function(model: str, arguments: list[str]) -> Color:
    def fraction(text: str, whole: float) -> float:
        value = float(text[:-1]) / 100 if text.endswith("%") else float(text) / whole
        return min(1.0, max(0.0, value))

    first, second, third, *rest = arguments
    alpha = fraction(rest[0], 1) if rest else 1.0
    if model == "rgb":
        return Color(fraction(first, 255), fraction(second, 255), fraction(third, 255), alpha)
    hue = float(first.removesuffix("deg")) / 360 % 1
    return Color(*colorsys.hls_to_rgb(hue, fraction(third, 100), fraction(second, 100)), alpha)
