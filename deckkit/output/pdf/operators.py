"""Paths, transforms, colours and pens as PDF operators. Cards repeat them, so they are cached."""

from functools import lru_cache
from itertools import chain

from deckkit.colors import Color
from deckkit.drawing import model
from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.geometry import Matrix, Outline
from deckkit.output.pdf.objects import number, numbers

_PATH_OPERATORS = str.maketrans(
    {"M": "%s %s m ", "L": "%s %s l ", "C": "%s %s %s %s %s %s c ", "Z": "h "}
)
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}

Setting = tuple[str, str]  # A part of the graphics state, and the operator that sets it.


@lru_cache(maxsize=1024)
def opaque_paint(
    paints: tuple[model.Paint | None, model.Stroke | None, bool],
) -> tuple[list[Setting], str] | None:
    """Return cached operators for opaque RGB paints, the common case; otherwise None."""
    fill, stroke, _ = paints
    used = [each for each in (fill, stroke and stroke.paint) if each]
    if not all(isinstance(each, Color) and each.alpha == 1 for each in used):
        return None
    settings = [("fill", color(fill))] if fill else []
    settings += [("stroke", color(stroke.paint).upper()), *pen(*stroke[1:])] if stroke else []
    return settings, painting(*paints)


def painting(fill: model.Paint | None, stroke: model.Stroke | None, even_odd: bool) -> str:
    if not fill:
        return "S"
    return ("B" if stroke else "f") + ("*" if even_odd else "")


@cached_on_instance
def path(outline: Outline) -> str:
    values = tuple(chain.from_iterable(outline.points))
    return _format(outline.verbs.translate(_PATH_OPERATORS).rstrip(), values)


@lru_cache(maxsize=16384)
def transform(matrix: Matrix) -> str:
    return _format("%s %s %s %s %s %s cm", matrix)


def _format(pattern: str, values: tuple[float, ...]) -> str:
    """Fill a pattern with numbers. `%g` is quick, but may write an exponent, which PDF lacks."""
    # -0.0 equals 0.0 as a cache's key, so it must be written as 0.0 is.
    text = (pattern.replace("%s", "%.7g") % values).replace("-0 ", "0 ")
    return pattern % tuple([number(value, 7) for value in values]) if "e" in text else text


@lru_cache(maxsize=1024)
def color(solid: model.Solid) -> str:
    if isinstance(solid, model.Ink):
        return f"{numbers(*solid[:4])} k"
    if solid.red == solid.green == solid.blue:
        return f"{number(solid.red)} g"  # Printers set grey in black ink alone.
    return f"{numbers(*solid[:3])} rg"


@lru_cache(maxsize=256)
def pen(
    width: float, cap: str, join: str, miter_limit: float, dashes: tuple[float, ...], offset: float
) -> tuple[Setting, ...]:
    phase = offset % (2 * sum(dashes)) if dashes else 0
    dash = f"[{numbers(*dashes, places=6)}]{number(phase, 6)} d"
    style = f"{_CAPS[cap]} J {_JOINS[join]} j {number(miter_limit)} M{dash}"
    return ("width", f"{number(width, 3 if width > 0.1 else 6)} w"), ("pen", style)


@lru_cache(maxsize=256)
def text_scale(size: float, slant: float) -> str:
    return numbers(size, 0, slant * size, -size, places=4)
