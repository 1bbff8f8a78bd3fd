"""Colours, as decks and SVG write them."""

import re
from functools import lru_cache
from typing import NamedTuple

_FUNCTION = re.compile(r"(rgb|hsl)a?\(([^)]*)\)")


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


@lru_cache(maxsize=1024)
def parse_color(text: str) -> Color:
    """Read a CSS colour; raise ValueError if it is not one."""
    text = text.strip().lower()
    if text == "transparent":
        return Color(0, 0, 0, 0)
    if match := _FUNCTION.fullmatch(text):
        return _from_function(match[1], re.split(r"[\s,/]+", match[2].strip()))
    if re.fullmatch("#[0-9a-f]{6}", text):
        return Color(*(channel / 255 for channel in bytes.fromhex(text[1:])))
    from PIL import ImageColor

    return Color(*(channel / 255 for channel in ImageColor.getrgb(text)))


def _from_function(model: str, arguments: list[str]) -> Color:
    def share(text: str, whole: float) -> float:
        value = float(text[:-1]) / 100 if text.endswith("%") else float(text) / whole
        return min(1.0, max(0.0, value))

    first, second, third, *rest = arguments
    alpha = share(rest[0], 1) if rest else 1.0
    if model == "rgb":
        return Color(share(first, 255), share(second, 255), share(third, 255), alpha)
    import colorsys

    hue = float(first.removesuffix("deg")) / 360 % 1
    return Color(*colorsys.hls_to_rgb(hue, share(third, 100), share(second, 100)), alpha)
