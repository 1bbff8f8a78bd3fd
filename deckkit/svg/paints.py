"""Filling and stroking an outline: with a colour, a gradient or a pattern."""

import math
from collections.abc import Sequence

from deckkit.colors import BLACK, Color
from deckkit.drawing.geometry import IDENTITY, Outline, onto, rectangle, scale, shift
from deckkit.drawing.model import Group, Node, Paint, Picture, Shape, Stroke, extent
from deckkit.svg import gradients, values, writer
from deckkit.svg.context import Context
from deckkit.svg.style import InheritedStyle
from deckkit.svg.tree import Element
from deckkit.svg.writer import SvgWriter
from deckkit.units import Rect, Size

_MOST_VECTOR_TILES = 4  # Viewers show hairlines between tiles, so many are better as pixels.
_LARGEST_TILE = 4000  # Pixels a side.
_MOST_DASHES = 100_000


def painted(
    outline: Outline,
    style: InheritedStyle,
    element: Element,
    context: Context,
    box: Rect | None = None,
) -> Sequence[Node]:
    """`box` is what gradients and patterns are measured by, if not the outline's own."""
    if style.visibility != "visible":
        return ()
    if context.is_clipping:
        return [Shape(outline, BLACK, None, style.clip_rule == "evenodd")]
    fill, ink, even_odd = style.fill, style.stroke, style.fill_rule == "evenodd"
    if style.stroke_width <= 0:
        ink = None
    if ink and style.stroke_dasharray:
        _check_dashes(outline, style.stroke_dasharray)
    if isinstance(fill, str) or isinstance(ink, str):
        inside, edge = Shape(outline, BLACK, None, even_odd), Shape(outline, None, pen(style))
        layers = [
            _served(inside, fill, style.fill_opacity, style, element, context, box),
            _served(edge, ink, style.stroke_opacity, style, element, context, box),
        ]
        return [node for layer in layers[:: -1 if is_stroke_first(style) else 1] for node in layer]
    fill = fill and fill.faded(style.fill_opacity)
    stroke = ink and pen(style, ink.faded(style.stroke_opacity))
    # Painted together in a PDF, a translucent stroke would erase the fill beneath it.
    if fill and stroke and (stroke.paint.alpha < 1 or is_stroke_first(style)):
        apart = [Shape(outline, fill, None, even_odd), Shape(outline, None, stroke)]
        return apart[::-1] if is_stroke_first(style) else apart
    return [Shape(outline, fill, stroke, even_odd)] if fill or stroke else ()


def pen(style: InheritedStyle, paint: Paint = BLACK) -> Stroke:
    return Stroke(paint, *style[6:12])


def is_stroke_first(style: InheritedStyle) -> bool:
    return style.paint_order.replace("markers", "").split()[:1] == ["stroke"]


def _check_dashes(outline: Outline, dashes: tuple[float, ...]) -> None:
    if sum(outline.hull.size) * len(dashes) > _MOST_DASHES * sum(dashes):
        raise ValueError("stroke-dasharray makes dashes too fine to print")


def _with(shape: Shape, paint: Paint) -> Shape:
    if shape.stroke:
        return shape._replace(stroke=shape.stroke._replace(paint=paint))
    return shape._replace(fill=paint)


def _served(
    shape: Shape,
    paint: Color | str | None,
    opacity: float,
    style: InheritedStyle,
    element: Element,
    context: Context,
    box: Rect | None,
) -> Sequence[Node]:
    """Paint a shape that has either a fill or a stroke."""
    if paint in ("context-fill", "context-stroke"):
        style = context.marked_style or InheritedStyle(fill=None)
        paint = style.fill if paint == "context-fill" else style.stroke
    if paint == "currentColor":
        paint = style.color
    if not isinstance(paint, str):
        return [_with(shape, paint.faded(opacity))] if paint else ()
    server = context.target(paint, "linearGradient", "radialGradient", "pattern")
    box, shape = box or shape.outline.bounds, _with(shape, BLACK.faded(opacity))
    if server.tag == "pattern":
        return _patterned(shape, opacity, server, box, element, context)
    found = gradients.read(server, box, context)
    if not isinstance(found, gradients.Wash):
        return [_with(shape, found._replace(alpha=found.alpha * opacity))] if found else ()
    drawn = SvgWriter()
    body = drawn.shape(shape, drawn.gradient(*found))
    what = "a fading gradient" if found.spread == "pad" else "a repeating gradient"
    return context.rasterised(drawn, body, extent([shape]), [shape], what, element)


def _patterned(
    shape: Shape, opacity: float, pattern: Element, box: Rect, element: Element, context: Context
) -> Sequence[Node]:
    given, children = context.with_inherited(pattern)
    tile = context.region(given, "patternUnits", box, ("0",) * 4)
    matrix = values.transform(given.get("patternTransform", ""))
    if min(tile.size) <= 0 or not matrix.determinant:
        return ()
    cell, inner = Rect(0, 0, *tile.size), IDENTITY
    if view := values.view_box(given.get("viewBox")):
        inner = values.fit(view, cell, given.get("preserveAspectRatio"))
    elif given.get("patternContentUnits") == "objectBoundingBox":
        inner = scale(*box.size)
    content = Group((context.content_of(pattern, children),), inner)
    covered = (onto(tile).inverse() @ matrix.inverse()).bounds(shape.outline.bounds).grown(-1e-4)
    columns = range(math.floor(covered.x), math.ceil(covered.right))
    rows = range(math.floor(covered.y), math.ceil(covered.bottom))
    is_few = (covered.width + 1) * (covered.height + 1) < 100
    if shape.fill and is_few and len(columns) * len(rows) <= _MOST_VECTOR_TILES:
        one = Picture((Group((content,), clip=rectangle(cell)),))
        tiles = tuple(
            Group((one,), matrix @ shift(tile.x + x * tile.width, tile.y + y * tile.height))
            for x in columns
            for y in rows
        )
        context.count_shapes(tiles, element)
        return [Group(tiles, IDENTITY, shape.outline, opacity, shape.even_odd)]
    drawn, zoom = SvgWriter(), max(matrix.stretch)
    placing = f"{writer.attributes(tile._asdict())} {writer.transform(matrix, 'patternTransform')}"
    name = drawn.define(
        "pattern", f'patternUnits="userSpaceOnUse" {placing}', drawn.draw([content], zoom)
    )
    drawn.finest = min(drawn.finest, _LARGEST_TILE / max(tile.size) / zoom)
    drawn.tile = Size(tile.width * matrix.stretch[0], tile.height * matrix.stretch[1])
    body = drawn.shape(shape, name)
    return context.rasterised(
        drawn, body, extent([shape]), [shape], "a pattern", element, [content]
    )
