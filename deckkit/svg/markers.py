"""Arrowheads and other markers on a path's vertices."""

import cmath
import math
from collections.abc import Iterator

from deckkit.drawing.geometry import IDENTITY, Outline, rectangle, scale, shift, turn
from deckkit.drawing.model import Group, Node
from deckkit.svg import paths, values
from deckkit.svg.context import Context
from deckkit.svg.style import InheritedStyle
from deckkit.svg.tree import Element
from deckkit.units import Rect

TAGS = frozenset(("path", "line", "polyline", "polygon"))


def along(
    outline: Outline, style: InheritedStyle, element: Element, context: Context
) -> Iterator[Node]:
    added = set(paths.added_steps(context.cascade(element).get("d", "")))
    vertices = [each for index, each in enumerate(_vertices(outline)) if index not in added]
    for link, chosen, is_start in (
        (style.marker_start, vertices[:1], True),
        (style.marker_mid, vertices[1:-1], False),
        (style.marker_end, vertices[-1:], False),
    ):
        if link is None:
            continue
        marker = context.target(link, "marker")
        given = context.cascade(marker)
        nodes = _marker_nodes(marker, style, context)
        orient = given.get("orient", "0").strip()
        for point, heading in chosen if nodes else ():
            angle = heading if orient.startswith("auto") else values.angle(orient)
            angle += 180 if is_start and orient == "auto-start-reverse" else 0
            placed = Group(nodes, shift(point.real, point.imag) @ turn(angle))
            context.count_shapes([placed], element)
            yield placed


def _marker_nodes(marker: Element, style: InheritedStyle, context: Context) -> tuple[Node, ...]:
    given = context.cascade(marker)
    size = {side: given.get(f"marker{side.title()}", "3") for side in ("width", "height")}
    origin = {"x": given.get("refX", "0"), "y": given.get("refY", "0")}
    em = context.em(marker, *size.values(), *origin.values())
    port, anchor = context.rect(size, em), context.rect(origin, em)
    zoom = 1 if given.get("markerUnits") == "userSpaceOnUse" else style.stroke_width
    if min(*port.size, zoom) <= 0:
        return ()
    view = values.view_box(given.get("viewBox"))
    inner = values.fit(view, port, given.get("preserveAspectRatio")) if view else IDENTITY
    x, y = inner.apply(anchor.x, anchor.y)
    outer, context.marked_style = context.marked_style, style
    try:
        content = Group((context.content_of(marker),), inner)
    finally:
        context.marked_style = outer
    clipped = given.get("overflow") not in ("visible", "auto")
    clip = rectangle(Rect(0, 0, *port.size)) if clipped else None
    return (Group((content,), scale(zoom) @ shift(-x, -y), clip),)


def _vertices(outline: Outline) -> list[tuple[complex, float]]:
    """Return each vertex, with the angle halfway between its incoming and outgoing directions."""
    found: list[list[complex]] = []  # Each point, its incoming and its outgoing direction.
    start = 0
    for index, (verb, pairs) in enumerate(outline.steps()):
        points = [complex(*pair) for pair in pairs] or [found[start][0]]
        if verb == "M":
            start = index
            found.append([points[0], 0, 0])
            continue
        (here, before, _), end = found[-1], points[-1]
        found[-1][2] = next((point - here for point in points if point != here), before)
        incoming = next((end - point for point in [*points[::-1], here] if point != end), before)
        found.append([end, incoming, found[start][2] if verb == "Z" else 0])
        if verb == "Z":
            found[start][1] = incoming
    headings = []
    for point, incoming, outgoing in found:
        first = cmath.phase(incoming or outgoing)
        bend = cmath.phase(outgoing / incoming) if incoming and outgoing else 0
        headings.append((point, math.degrees(first + bend / 2)))
    return headings
