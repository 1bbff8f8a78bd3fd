"""SVG gradients."""

from collections.abc import Sequence
from typing import NamedTuple

from deckkit.colors import Color
from deckkit.drawing.geometry import onto
from deckkit.drawing.model import Gradient
from deckkit.svg import definitions, values
from deckkit.svg.context import Context
from deckkit.svg.tree import Element
from deckkit.units import Rect, Size


class RasterGradient(NamedTuple):
    """A gradient that fades or repeats. A PDF shading can do neither, so it is rasterised."""

    gradient: Gradient
    spread: str


def read(element: Element, box: Rect, context: Context) -> Color | Gradient | RasterGradient | None:
    """Return the paint for a shape with that bounding box."""
    given, children = definitions.read(element, context)
    context.count_reads(len(children) // 8, element)
    stops = _stops(children, context)
    if len(stops) < 2:
        return stops[0][1] if stops else None
    matrix, viewport = context.transform(element, given, "gradientTransform"), context.viewport
    if given.get("gradientUnits") != "userSpaceOnUse":
        matrix, viewport = onto(box) @ matrix, Size(1, 1)
    if not matrix.determinant:
        return None

    def length(name: str, default: str) -> float:
        diagonal = ((viewport.width**2 + viewport.height**2) / 2) ** 0.5
        whole = viewport.width if "x" in name else viewport.height if "y" in name else diagonal
        text = given.get(name, default)
        return values.length(text, context.unit, whole, context.em(element, text))

    if element.tag == "linearGradient":
        defaults = {"x1": "0", "y1": "0", "x2": "100%", "y2": "0"}
    else:
        cx, cy = given.get("cx", "50%"), given.get("cy", "50%")
        defaults = {"fx": cx, "fy": cy, "fr": "0", "cx": cx, "cy": cy, "r": "50%"}
    axis = tuple(length(name, default) for name, default in defaults.items())
    if len(axis) > 4 and axis[2] < 0:
        raise ValueError("a gradient's fr cannot be below 0")
    if len(axis) > 4 and axis[:3] == axis[3:]:  # All of the gradient lies on one circle.
        axis = (*axis[:2], 0.999 * axis[2], *axis[3:])
    if axis[: len(axis) // 2] == axis[len(axis) // 2 :] or (len(axis) > 4 and axis[5] <= 0):
        return stops[-1][1]
    spread = values.choice(given, "spreadMethod", ("pad", "reflect", "repeat"))
    if spread != "pad" or len({color.alpha for _, color in stops}) > 1:
        return RasterGradient(Gradient(axis, tuple(stops), matrix), spread)
    return Gradient(axis, tuple(stops), matrix, stops[0][1].alpha)


def _stops(elements: Sequence[Element], context: Context) -> list[tuple[float, Color]]:
    stops, reached = [], 0.0
    for element in elements:
        given = context.cascade(element)
        reached = max(reached, values.fraction(given.get("offset", "0")))
        color = context.color(element, given.get("stop-color", "black"))
        stops.append((reached, color.faded(values.fraction(given.get("stop-opacity", "1")))))
    return stops
