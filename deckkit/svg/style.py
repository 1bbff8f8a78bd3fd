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
    font_kerning: str = "auto"
    font_variant_ligatures: str = "normal"
    font_variant_numeric: str = "normal"
    letter_spacing: float = 0.0  # In ems, so that it shrinks with the text.
    has_fixed_spacing: bool = False  # Whether it keeps its length where the font size changes.
    word_spacing: float = 0.0
    white_space: str = "normal"  # Or `xml:space`.
    writing_mode: str = "horizontal-tb"
    direction: str = "ltr"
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

    @property
    def features(self) -> tuple[str, ...]:
        """The font's OpenType features. One that starts with "-" is turned off."""
        named = f"{self.font_variant} {self.font_variant_ligatures} {self.font_variant_numeric}"
        tags = [tag for word in named.split() for tag in _FEATURES.get(word, "").split()]
        kerning = ["-kern"] if self.font_kerning == "none" else []
        return (*self.font_feature_settings, *tags, *kerning)


_DERIVED = {"context-paints", "has-fixed-spacing"}
PROPERTIES = frozenset(
    {n.replace("_", "-") for n in InheritedStyle._fields} - _DERIVED | {"xml:space"}
)
BASELINES = {  # Each keyword's field in `font_metrics.Metrics`.
    **dict.fromkeys(("auto", "alphabetic", "use-script"), "alphabetic"),
    **{name: name for name in ("middle", "mathematical", "central", "hanging")},
    **dict.fromkeys(("text-before-edge", "before-edge"), "before_edge"),
    **dict.fromkeys(("text-after-edge", "after-edge", "ideographic"), "after_edge"),
}
_FEATURES = {
    "small-caps": "smcp",
    "all-small-caps": "smcp c2sc",
    "none": "-liga -clig -calt",
    "no-common-ligatures": "-liga -clig",
    "no-contextual": "-calt",
    "discretionary-ligatures": "dlig",
    "historical-ligatures": "hlig",
    "lining-nums": "lnum",
    "oldstyle-nums": "onum",
    "proportional-nums": "pnum",
    "tabular-nums": "tnum",
    "diagonal-fractions": "frac",
    "stacked-fractions": "afrc",
    "ordinal": "ordn",
    "slashed-zero": "zero",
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


def _decoration(text: str) -> str:
    lines = [word for word in text.split() if word != "solid"]
    if not {"none", "underline", "overline", "line-through"}.issuperset(lines):
        raise ValueError
    return " ".join(lines)


def _feature_settings(text: str) -> tuple[str, ...]:
    """Return the features that are turned on, and those turned off that are on unless stated."""
    found = re.findall(r"""\b(\w{4})\b(['"]? +(?:0|off))?""", text)
    usual = ("kern", "liga", "clig", "calt")
    return tuple(f"-{tag}" if off else tag for tag, off in found if not off or tag in usual)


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
_SAME_AS = {"miter-clip": "miter", "arcs": "miter"}
_SIZES = {"x-small": 10, "small": 13, "medium": 16, "large": 18, "x-large": 24, "xx-large": 32}
_SIZES["xx-small"] = 9
_RELATIVE_SIZES = {"larger": "120%", "smaller": "83.333%"}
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
    "font-feature-settings": _feature_settings,
    **dict.fromkeys(("font-kerning", "font-variant-ligatures", "font-variant-numeric"), str),
    **dict.fromkeys(("white-space", "writing-mode"), str),
    "direction": lambda text: "rtl" if text == "rtl" else "ltr",
    "text-decoration": _decoration,
}


@lru_cache(maxsize=4096)
def inherit(
    parent: InheritedStyle, declared: tuple[tuple[str, str], ...], unit: float, viewport: Size
) -> InheritedStyle:
    """Apply an element's own properties; raise ValueError naming one that cannot be read."""
    changes: dict[str, Any] = {}
    # Ems depend on the font size, so that goes first.
    for name, text in sorted(declared, key=lambda pair: pair[0] != "font-size"):
        name, text = "white-space" if name == "xml:space" else name, text.strip()
        if text in ("inherit", "unset") or (name, text) == ("color", "currentColor"):
            continue
        try:
            em = changes.get("font_size", parent.font_size)
            changes[name.replace("-", "_")] = _read(name, text, parent, unit, em, viewport)
        except ValueError:
            choices = f" (it may be {', '.join(_KEYWORDS[name])})" if name in _KEYWORDS else ""
            raise ValueError(f"{name} cannot be {excerpt(text)}{choices}") from None
    if "text_decoration" in changes and unit != 1:  # In art, decorations add up, as in CSS.
        lines = {*parent.text_decoration.split(), *changes["text_decoration"].split()} - {"none"}
        changes["text_decoration"] = " ".join(sorted(lines)) or "none"
    if "letter_spacing" in changes:  # In a template, ems are those of the text that inherits them.
        changes["has_fixed_spacing"] = unit != 1 or not re.search(
            "em|%", dict(declared)["letter-spacing"]
        )
    elif parent.has_fixed_spacing and "font_size" in changes:
        changes["letter_spacing"] = parent.letter_spacing * parent.font_size / changes["font_size"]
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
    if name in ("letter-spacing", "word-spacing"):
        whole = (
            em if unit == 1 else diagonal
        )  # A template's percentages are a designer's: of an em.
        spacing = 0.0 if text in ("normal", "initial") else values.length(text, unit, whole, em)
        return spacing / em if name == "letter-spacing" else spacing
    if name != "font-size":
        return values.length(text, unit, diagonal, em)
    named, text = _SIZES.get(text), _RELATIVE_SIZES.get(text, text)
    size = named * values.PIXEL / unit if named else values.length(text, unit, em, em)
    if not 1e-3 <= size <= values.LARGEST:
        raise ValueError
    return size
