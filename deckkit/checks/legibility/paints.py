"""The colours that a line's letters are painted in: their fill and their outline."""

from typing import NamedTuple

from deckkit.checks.layers import Layer
from deckkit.checks.legibility.lines import Line
from deckkit.colors import CLEAR, Color
from deckkit.drawing.model import Gradient, Lettering, Shape

_THINNEST_OUTLINE = 0.015  # In ems: the least that shows.


class TextOutline(NamedTuple):
    color: Color
    width: float  # In ems.
    is_on_top: bool


def fill_of(line: Line) -> Color:
    """Return the plain colour of a line's letters, which is clear if they have none."""
    node = line.layer.node
    color = node.color if isinstance(node, Lettering) and isinstance(node.color, Color) else CLEAR
    return color.faded(line.layer.placing.opacity)


def stroke_in(layer: Layer) -> tuple[Color, float] | None:
    """Return the colour and the printed width of a layer's stroke."""
    if not (
        isinstance(layer.node, Shape) and (stroke := layer.node.stroke) and not layer.node.fill
    ):
        return None
    paint = stroke.paint
    if isinstance(paint, Gradient):
        paint = paint.stops[len(paint.stops) // 2][1]
    color = Color(*paint[:3], stroke.paint.alpha).faded(layer.placing.opacity)
    return color, stroke.width * max(layer.placing.matrix.stretch)


def outline_of(line: Line) -> TextOutline | None:
    for layer, is_on_top in line.paints:
        if (stroke := stroke_in(layer)) and stroke[1] >= _THINNEST_OUTLINE * line.size > 0:
            return TextOutline(stroke[0], stroke[1] / line.size, is_on_top)
    return None
