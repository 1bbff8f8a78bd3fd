"""Colours laid over each other, and their contrast as WCAG 2 defines it."""

from functools import lru_cache

from deckkit.colors import Color

LEAST = 2.5
WEIGHTS = (0.2126, 0.7152, 0.0722)


def over(top: Color, bottom: Color) -> Color:
    if top.alpha == 1 or not top.alpha:
        return top if top.alpha else bottom
    through = bottom.alpha * (1 - top.alpha)
    alpha = top.alpha + through
    pairs = zip(top[:3], bottom[:3], strict=True)
    red, green, blue = [(own * top.alpha + under * through) / alpha for own, under in pairs]
    return Color(red, green, blue, alpha)


def linear(level: float) -> float:
    return level / 12.92 if level <= 0.04045 else float(((level + 0.055) / 1.055) ** 2.4)


@lru_cache(maxsize=4096)
def luminance(color: Color) -> float:
    return sum([weight * linear(level) for weight, level in zip(WEIGHTS, color, strict=False)])


def ratio(one: float, other: float) -> float:
    """Return the contrast of two luminances, from 1 to 21."""
    return (max(one, other) + 0.05) / (min(one, other) + 0.05)


def between(one: Color, other: Color) -> float:
    return ratio(luminance(one), luminance(other))


@lru_cache(maxsize=256)
def is_enough(ink: Color, ground: Color) -> bool:
    return between(over(ink, ground), ground) >= LEAST


def least_against(ink: Color, darkest: float, lightest: float) -> float:
    """Return the least contrast that an ink has on grounds within this range of luminance."""
    ends = [
        luminance(over(ink, _grey(end))) if ink.alpha < 1 else luminance(ink)
        for end in (darkest, lightest)
    ]
    if (ends[0] > darkest) != (ends[1] > lightest):
        return 1.0
    return min(ratio(ends[0], darkest), ratio(ends[1], lightest))


def _grey(luminance: float) -> Color:
    level = luminance * 12.92 if luminance <= 0.0031308 else 1.055 * luminance ** (1 / 2.4) - 0.055
    return Color(level, level, level)
