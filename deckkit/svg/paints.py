"""Filling and stroking an outline: with a colour, a gradient or a pattern."""

import math
from collections.abc import Sequence

from deckkit.colors import BLACK
from deckkit.drawing.geometry import IDENTITY, Outline, onto, rectangle, scale, shift
from deckkit.drawing.model import Group, Node, Paint, Picture, Shape, Stroke, extent
from deckkit.svg import definitions, gradients, rasters, values, writer
from deckkit.svg.context import Context
from deckkit.svg.limits import Unsupported
from deckkit.svg.style import InheritedStyle, SvgPaint, fallback, reference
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
    marks: Sequence[Node] = (),
) -> Sequence[Node]:
    """Fill, stroke and mark an outline. `box` replaces its bounds in gradients and patterns."""
    if style.visibility != "visible":
        return ()
    if context.is_clipping:
        return [Shape(outline, BLACK, None, style.clip_rule == "evenodd")]
    fill, ink, even_odd = style.fill, style.stroke, style.fill_rule == "evenodd"
    if style.stroke_width <= 0:
        ink = None
    if ink and style.stroke_dasharray:
        _check_dashes(outline, style.stroke_dasharray)
    if not (isinstance(fill, str) or isinstance(ink, str)):
        color = fill and fill.faded(style.fill_opacity)
        stroke = ink and _stroke(style, ink.faded(style.stroke_opacity))
        # Painted together in a PDF, a translucent stroke would erase the fill beneath it.
        is_apart = color and stroke and (stroke.paint.alpha < 1 or is_stroke_first(style))
        if not is_apart and (not marks or style.paint_order[2] == "markers"):
            return [Shape(outline, color, stroke, even_odd), *marks] if color or stroke else marks
    fill, ink = _resolved(fill, style, context), _resolved(ink, style, context)
    inside, edge = Shape(outline, BLACK, None, even_odd), Shape(outline, None, _stroke(style))
    filled = _in_paint(inside, fill, style.fill_opacity, box, element, context)
    stroked = _in_paint(edge, ink, style.stroke_opacity, box, element, context)
    layers = {"fill": filled, "stroke": stroked, "markers": marks}
    return [node for name in style.paint_order for node in layers[name]]


def _stroke(style: InheritedStyle, paint: Paint = BLACK) -> Stroke:
    return Stroke(paint, *style[6:12])


def is_stroke_first(style: InheritedStyle) -> bool:
    return style.paint_order.index("stroke") < style.paint_order.index("fill")


def with_dashes_scaled(style: InheritedStyle, outline: Outline, stated: float) -> InheritedStyle:
    """Scale the dashes of a path whose `pathLength` states its length."""
    zoom = sum(math.dist(*step) for step in outline.chords()) / stated if stated > 0 else 1
    dashes = tuple(zoom * dash for dash in style.stroke_dasharray) if zoom else ()
    return style._replace(stroke_dasharray=dashes, stroke_dashoffset=zoom * style.stroke_dashoffset)


def for_clone(style: InheritedStyle, context: Context) -> InheritedStyle:
    """Return the style that a <use> hands on, whose paints are those of the clone's context."""
    own = _resolved(style.fill, style, context), _resolved(style.stroke, style, context)
    return style if own == style.context_paints else style._replace(context_paints=own)


def _check_dashes(outline: Outline, dashes: tuple[float, ...]) -> None:
    if sum(outline.hull.size) * len(dashes) > _MOST_DASHES * sum(dashes):
        raise ValueError("stroke-dasharray makes dashes too fine to print")


def _with_paint(shape: Shape, paint: Paint) -> Shape:
    if shape.stroke:
        return shape._replace(stroke=shape.stroke._replace(paint=paint))
    return shape._replace(fill=paint)


def _resolved(paint: SvgPaint, style: InheritedStyle, context: Context) -> SvgPaint:
    """Replace a keyword with the paint that it stands for."""
    if paint in ("context-fill", "context-stroke"):
        index = paint == "context-stroke"
        style = context.marked_style or style
        paint = ((style.fill, style.stroke) if context.marked_style else style.context_paints)[
            index
        ]
        paint = None if paint in ("context-fill", "context-stroke") else paint
        if isinstance(paint, str) and reference(paint):
            raise Unsupported("a gradient or a pattern as context paint", "Name it directly.")
    return style.color if paint == "currentColor" else paint


def _in_paint(
    shape: Shape, paint: SvgPaint, alpha: float, box: Rect | None, at: Element, context: Context
) -> Sequence[Node]:
    """Paint a shape that has either a fill or a stroke."""
    if not isinstance(paint, str):
        return [_with_paint(shape, paint.faded(alpha))] if paint else ()
    link, box = reference(paint) or "", box or shape.outline.bounds
    has_fallback = bool(paint.partition(")")[2].strip())
    if has_fallback and _cannot_paint(link, box, context):
        spare = _resolved(fallback(paint), context.style_of(at), context)
        return _in_paint(shape, spare, alpha, box, at, context)
    target = context.target(link, "linearGradient", "radialGradient", "pattern")
    shape = _with_paint(shape, BLACK.faded(alpha))
    if target.tag == "pattern":
        return _patterned(shape, alpha, target, box, at, context)
    found = gradients.read(target, box, context)
    if not isinstance(found, gradients.RasterGradient):
        return [_with_paint(shape, found._replace(alpha=found.alpha * alpha))] if found else ()
    svg = SvgWriter([shape])
    body = svg.shape(shape, svg.gradient(*found))
    what = "a fading gradient" if found.spread == "pad" else "a repeating gradient"
    return rasters.rasterised(svg, body, extent([shape]), what, at, context)


def _cannot_paint(link: str, box: Rect, context: Context) -> bool:
    """Tell whether a link is broken, or its paint is fitted to a box that has no area."""
    if link.startswith("#") and link[1:] not in context.document.ids:
        context.found.references[link[1:]] = None
        return True
    given, _ = definitions.read(context.target(link), context)
    units = given.get("gradientUnits") or given.get("patternUnits")
    return units != "userSpaceOnUse" and not min(box.size)


def _patterned(
    shape: Shape, opacity: float, pattern: Element, box: Rect, element: Element, context: Context
) -> Sequence[Node]:
    given, children = definitions.read(pattern, context)
    tile = definitions.region(pattern, given, box, context)
    matrix = context.transform(pattern, given, "patternTransform")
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
    svg, zoom = SvgWriter([shape], [content]), max(matrix.stretch)
    placing = f"{writer.attributes(tile._asdict())} {writer.transform(matrix, 'patternTransform')}"
    settings = f'patternUnits="userSpaceOnUse" {placing}'
    body = svg.shape(shape, svg.define("pattern", settings, svg.draw([content], zoom)))
    svg.max_density = min(svg.max_density, _LARGEST_TILE / max(tile.size) / zoom)
    svg.tile = Size(tile.width * matrix.stretch[0], tile.height * matrix.stretch[1])
    return rasters.rasterised(svg, body, extent([shape]), "a pattern", element, context)
