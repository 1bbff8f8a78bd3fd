"""Lines and dashes that have no length or no area, which PDF paints differently from SVG."""

from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.geometry import Outline, polyline
from deckkit.drawing.model import Shape, Stroke

_DOT = 0.001  # The length of a line that is drawn only for its caps.


def for_pdf(shape: Shape) -> Shape:
    """Return a shape that looks in a PDF as this one does in SVG."""
    outline, fill, stroke, even_odd = shape
    if fill and "C" not in outline.verbs and _is_flat(outline):
        fill = None  # It would be painted as a hairline.
    if stroke and stroke.cap != "butt":
        outline = _with_dots(outline) or outline
    if stroke and stroke.dashes:
        stroke = _with_exact_dashes(stroke, is_closed="Z" in outline.verbs)
    is_same = outline is shape.outline and fill is shape.fill and stroke is shape.stroke
    return shape if is_same else Shape(outline, fill, stroke, even_odd)


def _is_flat(outline: Outline) -> bool:
    """Tell whether a path of straight lines has no inside."""
    return "LL" not in outline.verbs or not min(outline.hull.size)


@cached_on_instance
def _with_dots(outline: Outline) -> Outline | None:
    """Give each subpath of no length a tiny one, for its caps. Return None if there is none."""
    parts, changed = list(outline.subpaths()), False
    for index, part in enumerate(parts):
        if part.verbs != "M" and len(set(part.points)) == 1:
            x, y = part.points[0]
            parts[index], changed = polyline([(x, y), (x + _DOT * max(1, abs(x) / 100), y)]), True
    return Outline.joined(parts) if changed else None


def _with_exact_dashes(stroke: Stroke, is_closed: bool) -> Stroke:
    """Avoid two slips of pdfium: it lengthens an empty dash, and bends one that meets a corner."""
    lengths = stroke.dashes * (1 + len(stroke.dashes) % 2)
    mended: list[float] = []
    least = max(sum(lengths) / 20_000, 2e-6)
    for dash, gap in zip(lengths[::2], lengths[1::2], strict=True):
        drawn = max(dash - 2 * least, least)
        if dash or stroke.cap != "butt" or not mended:
            mended += drawn, max(0, dash + gap - drawn)
        else:
            mended[-1] += gap
    # A closed path's first dash stays at its start, where it may join the last.
    offset = stroke.dash_offset - (0 if is_closed else least)
    return stroke._replace(dashes=tuple(mended), dash_offset=offset)
