"""SVG gradients."""

from collections.abc import Mapping
from typing import NamedTuple

from deckkit.colors import Color, parse_color
from deckkit.drawing.geometry import onto
from deckkit.drawing.model import Gradient
from deckkit.svg import values
from deckkit.svg.context import Context
from deckkit.svg.tree import Element
from deckkit.units import Rect, Size


class RasterGradient(NamedTuple):
    """A gradient that fades or repeats. A PDF shading can do neither, so it is rasterised."""

    gradient: Gradient
    spread: str


def read(element: Element, box: Rect, context: Context) -> Color | Gradient | RasterGradient | None:
    """Return the paint for a shape with that bounding box."""
    given, children = context.with_inherited(element)
    context.count_reads(len(children) // 8, element)
    stops = _stops([context.cascade(stop) for stop in children if stop.tag == "stop"], given)
    if len(stops) < 2:
        return stops[0][1] if stops else None
    matrix, viewport = values.transform(given.get("gradientTransform", "")), context.viewport
    if given.get("gradientUnits") != "userSpaceOnUse":
        matrix, viewport = onto(box) @ matrix, Size(1, 1)
    if not matrix.determinant:
        return None

    def length(name: str, default: str) -> float:
        diagonal = ((viewport.width**2 + viewport.height**2) / 2) ** 0.5
        whole = viewport.width if "x" in name else viewport.height if "y" in name else diagonal
        return values.length(given.get(name, default), context.unit, whole)

    if element.tag == "linearGradient":
        defaults = {"x1": "0", "y1": "0", "x2": "100%", "y2": "0"}
    else:
        cx, cy = given.get("cx", "50%"), given.get("cy", "50%")
        defaults = {"fx": cx, "fy": cy, "fr": "0", "cx": cx, "cy": cy, "r": "50%"}
    axis = tuple(length(name, default) for name, default in defaults.items())
    if axis[: len(axis) // 2] == axis[len(axis) // 2 :] or (len(axis) > 4 and axis[5] <= 0):
        return stops[-1][1]
    spread = values.choice(given, "spreadMethod", ("pad", "reflect", "repeat"))
    if spread != "pad" or len({color.alpha for _, color in stops}) > 1:
        return RasterGradient(Gradient(axis, tuple(stops), matrix), spread)
    return Gradient(axis, tuple(stops), matrix, stops[0][1].alpha)


def _stops(
    declared: list[Mapping[str, str]], owner: Mapping[str, str]
) -> list[tuple[float, Color]]:
    stops, reached = [], 0.0
    for stop in declared:
        reached = max(reached, values.fraction(stop.get("offset", "0")))
        name = stop.get("stop-color", "black")
        if name.lower() == "currentcolor":
            name = stop.get("color") or owner.get("color", "black")
        opacity = values.fraction(stop.get("stop-opacity", "1"))
        stops.append((reached, parse_color(name).faded(opacity)))
    return stops
