"""The outlines of SVG's basic shapes."""

from collections.abc import Callable, Mapping

from deckkit.drawing import geometry
from deckkit.drawing.geometry import Outline
from deckkit.svg import paths, values
from deckkit.units import Rect

TAGS = frozenset(("path", "rect", "circle", "ellipse", "line", "polyline", "polygon"))


def outline(tag: str, given: Mapping[str, str], length: Callable[[str], float]) -> Outline | None:
    """Return None for a shape with no extent. `length` reads an attribute, as 0 if it is absent."""
    if tag == "path":
        path = paths.parse(given.get("d", ""))
        return path if path.verbs.strip("M") else None
    if tag == "line":
        return geometry.polyline([(length("x1"), length("y1")), (length("x2"), length("y2"))])
    if tag in ("polyline", "polygon"):
        numbers = values.numbers(given.get("points", ""))
        points = list(zip(numbers[::2], numbers[1::2], strict=False))
        return geometry.polyline(points, closed=tag == "polygon") if len(points) > 1 else None
    if tag == "circle":
        rx = ry = length("r")
    else:
        radii = [length(name) for name in ("rx", "ry") if given.get(name, "auto") != "auto"]
        radii = [radius for radius in radii if radius >= 0] or [0]
        rx, ry = radii[0], radii[-1]
    if tag != "rect":
        return geometry.ellipse(length("cx"), length("cy"), rx, ry) if min(rx, ry) > 0 else None
    rect = Rect(length("x"), length("y"), length("width"), length("height"))
    return geometry.rectangle(rect, rx, ry) if min(rect.size) > 0 else None
