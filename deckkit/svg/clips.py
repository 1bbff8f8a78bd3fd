"""Clip paths and masks. One that is made of solid shapes stays vector; others are rasterised."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, combinations, pairwise

from deckkit.colors import CLEAR, WHITE, Color
from deckkit.drawing.geometry import IDENTITY, Matrix, Outline, onto, rectangle
from deckkit.drawing.model import Group, Lettering, Node, Picture, Shape, extent
from deckkit.drawing.outlining import outlined
from deckkit.svg import definitions, limits, rasters, tree, values, writer
from deckkit.svg.context import Context
from deckkit.svg.limits import Unsupported
from deckkit.svg.style import reference
from deckkit.svg.tree import Element
from deckkit.svg.writer import Blended, SvgWriter
from deckkit.units import Rect

_EMPTY = Rect(0, 0, 0, 0)
_MOST_COMPARED, _MOST_IN_UNION = 64, 10_000
_SCAN_LINES = 24


def clipped(
    nodes: Sequence[Node],
    box: Callable[[], Rect | None],
    link: str,
    element: Element,
    context: Context,
) -> Sequence[Node]:
    if (name := reference(link)) is None:
        raise Unsupported(f"clip-path: {link}", "Draw the shape in a <clipPath>.")
    clip = context.target(name, "clipPath")
    given = context.cascade(clip)
    _check_content(clip, context)
    matrix = context.transform(clip, given, "transform")
    if given.get("clipPathUnits") == "objectBoundingBox":
        matrix = matrix @ onto(box() or _EMPTY)
    if given.get("clip-path", "none") != "none":
        with context.inside(clip):
            nodes = clipped(nodes, box, given["clip-path"], element, context)
    if not matrix.determinant:
        return ()
    cutout = Group((context.content_of(clip),), matrix)
    return _cut_out(nodes, cutout, "alpha", "a clip path", element, context)


def _check_content(clip: Element, context: Context) -> None:
    """Refuse art whose clip has a group in it, which Inkscape clips by and browsers leave out."""
    document = context.document
    if document.is_template or "xmlns:inkscape" in document.root.attributes:
        return
    for child in clip.elements():
        shown = document.ids.get(tree.href(child)[1:], child) if child.tag == "use" else child
        if shown.tag in (*tree.GROUPS, "symbol", "svg", "image"):
            hint = "Put only shapes and text there, ungrouped, or use a <mask>."
            raise Unsupported(f"<{shown.tag}> in a <clipPath>", hint)


def masked(
    nodes: Sequence[Node], box: Rect | None, link: str, element: Element, context: Context
) -> Sequence[Node]:
    if (name := reference(link)) is None:
        raise Unsupported(f"mask: {link}", "Draw it in a <mask>.")
    mask = context.target(name, "mask")
    given, box = context.cascade(mask), box or _EMPTY
    region = definitions.region(mask, given, box, context)
    matrix = onto(box) if given.get("maskContentUnits") == "objectBoundingBox" else IDENTITY
    if given.get("mask", "none") != "none":
        with context.inside(mask):
            nodes = masked(nodes, box, given["mask"], element, context)
    if min(region.size) <= 0 or not matrix.determinant:
        return ()
    kind = values.choice(given, "mask-type", ("luminance", "alpha"))
    cutout = Group((context.content_of(mask),), matrix)
    inside = _cut_out(nodes, cutout, kind, "a mask", element, context)
    return [Group(tuple(inside), clip=rectangle(region))]


def _cut_out(
    nodes: Sequence[Node], cutout: Group, kind: str, what: str, element: Element, context: Context
) -> Sequence[Node]:
    """Show the nodes where the cutout is light, or, if `kind` is "alpha", where it is opaque."""
    is_simple = limits.weight([cutout]) <= _MOST_IN_UNION
    parts = list(_solid_parts([cutout], IDENTITY, kind)) if is_simple else [None]
    context.count_reads(len(parts) // 8, element)
    words = [_invisible(node) for node in rasters.text_apart([cutout])[1]]
    if not parts:
        return ()
    solid = [part for part in parts if part]
    if len(solid) == len(parts) and (whole := _union(solid)):
        return [Group(tuple(nodes), clip=whole.outline, clip_even_odd=whole.even_odd), *words]
    if rasters.text_apart(nodes)[1]:
        hint = "Move the text out of this group, or clip it with one plain shape."
        raise Unsupported(f"text through {what} that is not one solid shape", hint)
    region = (extent(nodes) or _EMPTY).within(extent([cutout]) or _EMPTY)
    svg, area = SvgWriter(nodes, [cutout]), writer.attributes(region._asdict())
    settings = f'maskUnits="userSpaceOnUse" mask-type="{kind}" {area}'
    name = svg.define("mask", settings, svg.draw([cutout]))
    body = f'<g mask="url(#{name})">{svg.draw(nodes)}</g>'
    return [*rasters.rasterised(svg, body, region, what, element, context), *words]


def _invisible(node: Node) -> Node:
    """Make a cutout's text transparent, so that it can still be searched and checked."""
    if isinstance(node, Group):
        return node._replace(children=tuple(map(_invisible, node.children)))
    return node._replace(color=CLEAR) if isinstance(node, Lettering) else node


def _solid_parts(nodes: Sequence[Node], matrix: Matrix, kind: str) -> Iterator[Shape | None]:
    """Yield each of a cutout's fully revealing shapes, and None for each of its other nodes."""
    for node in nodes:
        if isinstance(node, Shape):
            is_opaque = isinstance(node.fill, Color) and node.fill.alpha == 1
            is_solid = is_opaque and not node.stroke and (kind == "alpha" or node.fill == WHITE)
            yield node._replace(outline=node.outline.moved(matrix)) if is_solid else None
        elif isinstance(node, Lettering):
            yield from _solid_parts([outlined(node)] if node.color.alpha else [], matrix, kind)
        elif isinstance(node, Picture) and not isinstance(node, Blended):
            yield from _solid_parts(node.children, matrix, kind)
        elif isinstance(node, Group) and not node.clip and node.opacity == 1:
            yield from _solid_parts(node.children, matrix @ node.matrix, kind)
        else:
            yield None


def _union(parts: Sequence[Shape]) -> Shape | None:
    """Return the union of the shapes as one path, or None if joining them could change it."""
    if len(parts) == 1:
        return parts[0]
    if not any(part.even_odd and part.outline.verbs.count("M") > 1 for part in parts):
        outlines = [part.outline.clockwise() for part in parts]
        if all(
            _adds_up(one, part.even_odd, outlines)
            for one, part in zip(outlines, parts, strict=True)
        ):
            return Shape(Outline.joined(outlines))
    suit_even_odd = all(part.even_odd or _is_plain(part.outline) for part in parts)
    if len(parts) > _MOST_COMPARED or not suit_even_odd:
        return None
    for one, other in combinations(parts, 2):
        if min(one.outline.hull.within(other.outline.hull).size) > 0:
            return None
    return Shape(Outline.joined([part.outline for part in parts]), even_odd=True)


def _adds_up(outline: Outline, even_odd: bool, joined: Sequence[Outline]) -> bool:
    """Tell whether an outline keeps its inside, and that of the others, in one nonzero path."""
    windings = _windings(outline)
    if even_odd and max(map(abs, windings)) > 1:
        return False
    if min(windings) >= 0:
        return True
    overlaps = (min(outline.hull.within(other.hull).size) > 0 for other in joined)
    return len(joined) <= _MOST_COMPARED and sum(overlaps) <= 1


def _is_plain(outline: Outline) -> bool:
    """Tell whether an outline is one subpath with the same inside by either fill rule."""
    return outline.verbs.count("M") == 1 and max(map(abs, _windings(outline))) <= 1


def _windings(outline: Outline) -> set[int]:
    """Return the winding numbers that are met along some lines across an outline."""
    rings = [part.flattened() for part in outline.subpaths()]
    edges = [edge for ring in rings for edge in pairwise([*ring, ring[0]])]
    found, hull = {0}, outline.hull
    for y in (hull.y + hull.height * (n + 0.47) / _SCAN_LINES for n in range(_SCAN_LINES)):
        crossings = sorted(
            (x0 + (x1 - x0) * (y - y0) / (y1 - y0), 1 if y1 < y0 else -1)
            for (x0, y0), (x1, y1) in edges
            if (y0 < y) != (y1 < y)
        )
        totals = accumulate(turn for _, turn in crossings)
        widths = (right[0] - left[0] for left, right in pairwise(crossings))
        found |= {n for n, width in zip(totals, widths, strict=False) if width > hull.width / 500}
    return found
