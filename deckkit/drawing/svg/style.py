"""The properties that an element inherits, and how each is read."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from deckkit.colors import BLACK, Color, parse_color
from deckkit.drawing.svg import values


class Style(NamedTuple):
    """Paints are a colour, "currentColor", "#id" of a gradient, or None."""

    fill: Color | str | None = BLACK
    fill_opacity: float = 1.0
    fill_rule: str = "nonzero"
    clip_rule: str = "nonzero"
    stroke: Color | str | None = None
    stroke_opacity: float = 1.0
    stroke_width: float = 1.0
    stroke_linecap: str = "butt"
    stroke_linejoin: str = "miter"
    stroke_miterlimit: float = 4.0
    stroke_dasharray: tuple[float, ...] = ()
    stroke_dashoffset: float = 0.0
    paint_order: str = "normal"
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
    text_transform: str = "none"
    text_decoration: str = "none"
    dominant_baseline: str = "auto"


PROPERTIES = frozenset(name.replace("_", "-") for name in Style._fields)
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
    "text-transform": ("none", "uppercase"),
    "text-decoration": ("none", "underline"),
    "dominant-baseline": tuple(BASELINES),
}


def reference(text: str) -> str | None:
    """Read url(#id)."""
    found = re.match(r"""\s*url\(\s*['"]?([^'")]*)""", text)
    return found[1].strip() if found else None


def _paint(text: str) -> Color | str | None:
    if text.lower() in ("none", "currentcolor"):
        return None if text.lower() == "none" else "currentColor"
    return reference(text) or parse_color(text)


_PLAIN: dict[str, Callable[[str], Any]] = {
    "fill": _paint,
    "stroke": _paint,
    "color": parse_color,
    "fill-opacity": values.fraction,
    "stroke-opacity": values.fraction,
    "stroke-miterlimit": lambda text: max(1.0, values.number(text)),
    "paint-order": str,
    "font-family": lambda text: tuple(name.strip(" '\"") for name in text.split(",")),
    "font-feature-settings": lambda text: tuple(
        re.findall(r"\b(\w{4})\b(?!['\"]? +(?:0|off))", text)
    ),
}


@lru_cache(maxsize=4096)
def inherit(parent: Style, declared: tuple[tuple[str, str], ...], unit: float) -> Style:
    """Apply an element's own properties; raise ValueError naming one that cannot be read."""
    changes: dict[str, Any] = {}
    # Ems depend on the font size, so that goes first.
    for name, text in sorted(declared, key=lambda pair: pair[0] != "font-size"):
        if (text := text.strip()) == "inherit":
            continue
        try:
            em = changes.get("font_size", parent.font_size)
            changes[name.replace("-", "_")] = _read(name, text, parent, unit, em)
        except ValueError:
            choices = f" (it may be {', '.join(_KEYWORDS[name])})" if name in _KEYWORDS else ""
            raise ValueError(f"{name} cannot be '{text}'{choices}") from None
    return parent._replace(**changes)


def _read(name: str, text: str, parent: Style, unit: float, em: float) -> object:
    if name in _PLAIN:
        return _PLAIN[name](text)
    if name in _KEYWORDS:
        if text not in _KEYWORDS[name]:
            raise ValueError
        return text
    if name == "font-weight":
        steps = {"bolder": parent.font_weight + 300, "lighter": parent.font_weight - 300}
        weight = {"normal": 400, "bold": 700, **steps}.get(text) or round(values.number(text))
        return min(900, max(100, weight))
    if name == "stroke-dasharray":
        parts = [] if text == "none" else text.replace(",", " ").split()
        dashes = tuple(abs(values.length(part, unit, em=em)) for part in parts)
        return dashes if any(dashes) else ()
    if name == "letter-spacing":
        return 0.0 if text == "normal" else values.length(text, unit, em=em) / em
    length = values.length(text, unit, whole=em, em=em) if text != "medium" else em
    if name == "font-size" and length < 1e-3:
        raise ValueError
    return length
