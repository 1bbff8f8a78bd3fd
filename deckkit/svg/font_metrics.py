"""Where a font has its baselines, its rules and the edges of its letters' cells."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from uharfbuzz import OTMetricsTag as Tag

from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.geometry import rectangle
from deckkit.drawing.model import Group, Lettering, Node, Shape
from deckkit.svg.context import Context
from deckkit.text.fonts import Font
from deckkit.units import Rect

UNSEEN = 0.015  # Ems. Letters that move by less than this look the same.
_TOLERANCES = {"top": 0.06, "bottom": 0.06, "overline": 0, "line_through": 0, "rule": 0}


class Metrics(NamedTuple):
    """Heights above the alphabetic baseline, in ems. The defaults suit most Latin fonts."""

    alphabetic: float = 0
    middle: float = 0.25
    mathematical: float = 0.25
    central: float = 0.33
    hanging: float = 0.7
    before_edge: float = 0.9
    after_edge: float = -0.25
    superscript: float = 0.35
    subscript: float = -0.2
    underline: float = -0.1575  # This and the next two are the middles of rules.
    overline: float = 0.9
    line_through: float = 0.3
    rule: float = 0.055  # Its thickness.
    top: float = 0.95  # This and `bottom` are the edges of a cell.
    bottom: float = -0.3


_NOMINAL = Metrics()


def of(font: Font, context: Context) -> Metrics:
    """Art is set by its font's metrics. A template's text stays in place when its font changes."""
    return _NOMINAL if context.document.is_template else _own(font)


@cached_on_instance
def _own(font: Font) -> Metrics:
    def metric(tag: Tag) -> float:
        return float(font.hb.get_metric_position_with_fallback(tag) / font.em)

    top, bottom = metric(Tag.HORIZONTAL_ASCENDER), metric(Tag.HORIZONTAL_DESCENDER)
    own = Metrics(
        middle=metric(Tag.X_HEIGHT) / 2,
        mathematical=top / 2,
        central=(top + bottom) / 2,
        hanging=0.8 * top,
        before_edge=top,
        after_edge=bottom,
        superscript=metric(Tag.SUPERSCRIPT_EM_Y_OFFSET),
        subscript=-metric(Tag.SUBSCRIPT_EM_Y_OFFSET),
        underline=metric(Tag.UNDERLINE_OFFSET),
        overline=top,
        line_through=metric(Tag.STRIKEOUT_OFFSET),
        rule=metric(Tag.UNDERLINE_SIZE),
        top=top,
        bottom=bottom,
    )
    # A value that looks like the default keeps it, and so keeps its cards' fingerprints.
    seen = {
        name: value
        for name, value, usual in zip(own._fields, own, _NOMINAL, strict=True)
        if not math.isclose(value, usual, abs_tol=_TOLERANCES.get(name, UNSEEN))
    }
    return _NOMINAL._replace(**seen)


def as_cells(nodes: Sequence[Node], context: Context) -> Iterator[Node]:
    """Replace letters by their cells, which make a text's bounding box."""
    for node in nodes:
        if isinstance(node, Lettering):
            metrics, size = of(node.words[0].font, context), node.size
            width = sum(word.width for word in node.words) * size
            height = round(metrics.top - metrics.bottom, 6) * size
            yield Shape(rectangle(Rect(node.x, node.y - metrics.top * size, width, height)))
        elif isinstance(node, Group):
            yield node._replace(children=tuple(as_cells(node.children, context)))
        else:
            yield node
