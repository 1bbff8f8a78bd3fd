"""The properties that an element inherits, and how each is read."""

import math
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from deckkit.colors import BLACK, Color, parse_color
from deckkit.problems import excerpt
from deckkit.svg import values
from deckkit.units import Size

SvgPaint = Color | str | None  # A string is a "url(#id)", or a keyword such as "currentColor".
PAINT_ORDER = ("fill", "stroke", "markers")


class InheritedStyle(NamedTuple):
    fill: SvgPaint = BLACK
    fill_opacity: float = 1.0
    fill_rule: str = "nonzero"
    clip_rule: str = "nonzero"
    stroke: SvgPaint = None
    stroke_opacity: float = 1.0
    stroke_width: float = 1.0
    stroke_linecap: str = "butt"
    stroke_linejoin: str = "miter"
    stroke_miterlimit: float = 4.0
    stroke_dasharray: tuple[float, ...] = ()
    stroke_dashoffset: float = 0.0
    paint_order: tuple[str, ...] = PAINT_ORDER
    color: Color = BLACK
    visibility: str = "visible"
    font_family: tuple[str, ...] = ("body",)
    font_size: float = 16.0
    font_weight: int = 400
    font_style: str = "normal"
    font_variant: str = "normal"
    font_feature_settings: tuple[str, ...] = ()
    letter_spacing: float = 0.0  # In ems, so that it shrinks with the text.
    text_anchor: str = "start"
    text_align: str = "start"  # This and `line_height` are read only by text boxes.
    line_height: str = "normal"
    text_transform: str = "none"
    text_decoration: str = "none"
    dominant_baseline: str = "auto"
    marker_start: str | None = None
    marker_mid: str | None = None
    marker_end: str | None = None
    context_paints: tuple[SvgPaint, SvgPaint] = (None, None)  # The nearest <use>'s fill and stroke.


PROPERTIES = frozenset(name.replace("_", "-") for name in InheritedStyle._fields)
BASELINES = {  # How far each lowers the text, in ems.
    "auto": 0,
    "alphabetic": 0,
    "middle": 0.25,
    "central": 0.33,
    "hanging": 0.7,
    "text-before-edge": 0.9,
    "text-after-edge": -0.25,
}
_KEYWORDS = {
    "fill-rule": ("nonzero", "evenodd"),
    "clip-rule": ("nonzero", "evenodd"),
    "stroke-linecap": ("butt", "round", "square"),
    "stroke-linejoin": ("miter", "round", "bevel"),
    "visibility": ("visible", "hidden", "collapse"),
    "font-style": ("normal", "italic", "oblique"),
    "font-variant": ("normal", "small-caps", "all-small-caps"),
    "text-anchor": ("start", "middle", "end"),
    "text-transform": ("none", "uppercase", "lowercase", "capitalize"),
    "text-decoration": ("none", "underline"),
    "dominant-baseline": tuple(BASELINES),
}


def reference(text: str) -> str | None:
    """Return the link inside url(...), or None if the text is something else."""
    found = re.match(r"""\s*url\(\s*['"]?([^'")]*)""", text)
    return found[1].strip() if found else None


def _paint(text: str) -> SvgPaint:
    if text.lower() in _NAMED_PAINTS:
        return _NAMED_PAINTS[text.lower()]
    return text if reference(text) else parse_color(text)


def fallback(paint: str) -> SvgPaint:
    """Return the paint that follows url(...), for use when the link gives none."""
    return _paint(paint.partition(")")[2].strip() or "none")


def _paint_order(text: str) -> tuple[str, ...]:
    named = text.split()
    is_valid = len(set(named).intersection(PAINT_ORDER)) == len(named)
    return tuple(dict.fromkeys([*named, *PAINT_ORDER])) if is_valid else PAINT_ORDER


def _marker(text: str) -> str | None:
    if (link := reference(text)) is None and text != "none":
        raise ValueError
    return link


_NAMED_PAINTS = {
    "none": None,
    "currentcolor": "currentColor",
    "context-fill": "context-fill",
    "context-stroke": "context-stroke",
}
_SAME_AS = {"miter-clip": "miter", "arcs": "miter", "mathematical": "middle"}
_SIZES = {"x-small": 10, "small": 13, "medium": 16, "large": 18, "x-large": 24, "xx-large": 32}
_ENABLED_FEATURE = re.compile(r"\b(\w{4})\b(?!['\"]? +(?:0|off))")
_READERS: dict[str, Callable[[str], Any]] = {
    "fill": _paint,
    "stroke": _paint,
    "color": parse_color,
    "paint-order": _paint_order,
    "fill-opacity": values.fraction,
    "stroke-opacity": values.fraction,
    "stroke-miterlimit": lambda text: max(1.0, values.number(text)),
    **dict.fromkeys(("marker-start", "marker-mid", "marker-end"), _marker),
    **dict.fromkeys(("text-align", "line-height"), str),
    "font-family": lambda text: tuple(name.strip(" '\"") for name in text.split(",")),
    "font-feature-settings": lambda text: tuple(_ENABLED_FEATURE.findall(text)),
}


@lru_cache(maxsize=4096)
def inherit(
    parent: InheritedStyle, declared: tuple[tuple[str, str], ...], unit: float, viewport: Size
) -> InheritedStyle:
    """Apply an element's own properties; raise ValueError naming one that cannot be read."""
    changes: dict[str, Any] = {}
    # Ems depend on the font size, so that goes first.
    for name, text in sorted(declared, key=lambda pair: pair[0] != "font-size"):
        text = text.strip()
        if text in ("inherit", "unset") or (name, text) == ("color", "currentColor"):
            continue
        try:
            em = changes.get("font_size", parent.font_size)
            changes[name.replace("-", "_")] = _read(name, text, parent, unit, em, viewport)
        except ValueError:
            choices = f" (it may be {', '.join(_KEYWORDS[name])})" if name in _KEYWORDS else ""
            raise ValueError(f"{name} cannot be {excerpt(text)}{choices}") from None
    return parent._replace(**changes)


def _read(
    name: str, text: str, parent: InheritedStyle, unit: float, em: float, viewport: Size
) -> object:
    if name in _READERS:
        return _READERS[name](text)
    if name in _KEYWORDS:
        if (text := _SAME_AS.get(text, text)) not in _KEYWORDS[name]:
            raise ValueError
        return text
    if name == "font-weight":
        bolder = 400 if parent.font_weight < 350 else 700 if parent.font_weight < 550 else 900
        lighter = 100 if parent.font_weight < 550 else 400 if parent.font_weight < 750 else 700
        steps = {"bolder": bolder, "lighter": lighter}
        weight = {"normal": 400, "bold": 700, **steps}.get(text) or round(values.number(text))
        return min(900, max(100, weight))
    diagonal = math.hypot(*viewport) / math.sqrt(2)
    if name == "stroke-dasharray":
        parts = [] if text == "none" else text.replace(",", " ").split()
        dashes = tuple(values.length(part, unit, diagonal, em) for part in parts)
        return dashes if any(dashes) and min(dashes) >= 0 else ()
    if name == "letter-spacing":
        return 0.0 if text == "normal" else values.length(text, unit, em=em) / em
    if name != "font-size":
        return values.length(text, unit, diagonal, em)
    named = _SIZES.get(text)
    size = named * values.PIXEL / unit if named else values.length(text, unit, em, em)
    if not 1e-3 <= size <= values.LARGEST:
        raise ValueError
    return size
