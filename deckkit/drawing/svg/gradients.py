"""SVG gradients."""

from collections.abc import Callable, Mapping

from deckkit.colors import Color, parse_color
from deckkit.drawing.geometry import Matrix, Outline, around
from deckkit.drawing.model import Gradient, Paint
from deckkit.drawing.svg import tree, values
from deckkit.drawing.svg.tree import Element
from deckkit.units import Size


def read(
    element: Element,
    ids: Mapping[str, Element],
    cascade: Callable[[Element], Mapping[str, str]],
    outline: Outline,
    viewport: Size,
    unit: float,
) -> Paint | None:
    """Return the paint for one shape; raise NotImplementedError for what PDF shadings lack."""
    chain = [element]
    while (base := ids.get(tree.href(chain[-1])[1:])) and base not in chain:
        chain.append(base)
    given = {key: value for each in reversed(chain) for key, value in each.attributes.items()}
    owned = ([stop for stop in each.elements() if stop.tag == "stop"] for each in chain)
    stops = _stops([cascade(stop) for stop in next(filter(None, owned), [])])
    if len(stops) < 2:
        return stops[0][1] if stops else None
    if given.get("spreadMethod", "pad") != "pad":
        raise NotImplementedError("a repeating gradient")
    if len({color.alpha for _, color in stops}) > 1:
        raise NotImplementedError("a gradient that fades to transparent")

    matrix = values.transform(given.get("gradientTransform", ""))
    if given.get("gradientUnits") != "userSpaceOnUse":
        box, viewport = around(outline.flattened()), Size(1, 1)
        if not (box.width and box.height):
            return None
        matrix = Matrix(box.width, 0, 0, box.height, box.x, box.y) @ matrix

    def length(name: str, default: str) -> float:
        diagonal = ((viewport.width**2 + viewport.height**2) / 2) ** 0.5
        whole = viewport.width if "x" in name else viewport.height if "y" in name else diagonal
        return values.length(given.get(name, default), unit, whole)

    if element.tag == "linearGradient":
        defaults = {"x1": "0", "y1": "0", "x2": "100%", "y2": "0"}
    else:
        cx, cy = given.get("cx", "50%"), given.get("cy", "50%")
        defaults = {"fx": cx, "fy": cy, "fr": "0", "cx": cx, "cy": cy, "r": "50%"}
    axis = tuple(length(name, default) for name, default in defaults.items())
    if axis[: len(axis) // 2] == axis[len(axis) // 2 :]:
        return stops[-1][1]
    return Gradient(axis, tuple(stops), matrix, stops[0][1].alpha)


def _stops(declared: list[Mapping[str, str]]) -> list[tuple[float, Color]]:
    stops, reached = [], 0.0
    for stop in declared:
        reached = max(reached, values.fraction(stop.get("offset", "0")))
        color = parse_color(stop.get("stop-color", "black"))
        stops.append((reached, color.faded(values.fraction(stop.get("stop-opacity", "1")))))
    return stops
