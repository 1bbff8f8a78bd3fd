"""An element's filter, clip, mask, transform, opacity and blend mode, applied in SVG's order."""

from collections.abc import Mapping, Sequence
from functools import partial

from deckkit.drawing.fingerprints import Stamp
from deckkit.drawing.geometry import IDENTITY, shift
from deckkit.drawing.model import Group, Node, extent, without_parts
from deckkit.svg import clips, filters, rasters, values
from deckkit.svg.context import Context
from deckkit.svg.limits import Unsupported
from deckkit.svg.tree import Element
from deckkit.svg.writer import Blended, SvgWriter
from deckkit.units import Rect

_UNSUPPORTED = ("vector-effect", "textLength", "font", "mask-image", "backdrop-filter")
ON_PAINT = frozenset(("filter", "clip-path", "mask", "mix-blend-mode"))  # They change the painting.
NAMES = ON_PAINT.union(("isolation",), _UNSUPPORTED)
_BLEND_MODES = (
    *("normal", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn"),
    *("hard-light", "soft-light", "difference", "exclusion", "hue", "saturation", "color"),
    "luminosity",
)
_ON_BOX = frozenset(("filter", "clip-path", "mask", "transform-box"))


def stated(given: Mapping[str, str], names: frozenset[str]) -> dict[str, str]:
    """Return those of the named effects that are turned on."""
    if names.isdisjoint(given):
        return {}
    texts = {name: given[name].strip() for name in names.intersection(given)}
    return {name: text for name, text in texts.items() if text not in ("none", "normal", "")}


def need_box(given: Mapping[str, str]) -> bool:
    """Tell whether an element's effects may depend on its bounding box."""
    return bool(stated(given, _ON_BOX))


def applied(
    nodes: Sequence[Node],
    element: Element,
    given: Mapping[str, str],
    context: Context,
    box: Rect | None = None,
) -> Sequence[Node]:
    """Apply an element's effects, transform and opacity. `box` replaces its content's bounds."""
    matrix = values.transform(given["transform"]) if "transform" in given else IDENTITY
    if "transform-origin" in given or ("transform-box" in given and "transform" in given):
        in_box = given.get("transform-box", "view-box") != "view-box"
        around = _bounds(nodes, box) if in_box else None
        matrix = context.transform(element, given, "transform", around)
    if element.tag == "use" and ("x" in given or "y" in given):  # Its clip moves with it.
        em = context.em(element, given.get("x", ""), given.get("y", ""))
        matrix @= shift(context.length(given, "x", em), context.length(given, "y", em))
    if context.is_measuring:
        return [Group(tuple(nodes), matrix)]
    opacity = values.fraction(given["opacity"]) if "opacity" in given else 1.0
    opacity = 1.0 if context.is_clipping else opacity
    if not (nodes or "filter" in given) or not opacity or not matrix.determinant:
        context.found.is_box_inexact |= not opacity
        return ()
    if "data-stamp" in given and values.is_on(given, "data-stamp"):
        unstamped = {name: text for name, text in given.items() if name != "data-stamp"}
        return [Stamp(without_parts(applied(nodes, element, unstamped, context, box)))]
    if NAMES.isdisjoint(given):
        is_unchanged = matrix is IDENTITY and opacity == 1
        return nodes if is_unchanged else [Group(tuple(nodes), matrix, opacity=opacity)]
    wanted = stated(given, NAMES)
    for name in _UNSUPPORTED:
        if name in wanted:
            raise Unsupported(f"{name}: {wanted[name]}")
    bounds = partial(_bounds, nodes, box)  # Slow for a whole drawing, and few clips need it.
    if "filter" in wanted and not context.is_clipping:
        nodes = filters.filtered(nodes, bounds(), wanted["filter"], element, context)
    if "clip-path" in wanted and nodes:
        nodes = clips.clipped(nodes, bounds, wanted["clip-path"], element, context)
    if "mask" in wanted and nodes and not context.is_clipping:
        nodes = clips.masked(nodes, bounds(), wanted["mask"], element, context)
    context.found.is_box_inexact |= not nodes
    group = Group(tuple(nodes), matrix, opacity=opacity)
    if "mix-blend-mode" in wanted and nodes and not context.is_clipping:
        if (mode := wanted["mix-blend-mode"]) not in _BLEND_MODES:
            raise Unsupported(f"mix-blend-mode: {mode}")
        context.found.blended = element
        return [Blended((group,), mode)]
    if context.found.blended and wanted.get("isolation") == "isolate":
        return [Blended((group,), "normal")]
    return [group] if nodes else ()


def _bounds(nodes: Sequence[Node], box: Rect | None) -> Rect | None:
    return box or rasters.bounds(nodes)


def blended(nodes: Sequence[Node], context: Context) -> Sequence[Node]:
    """Rasterise a drawing up to its last blended node, and put the text of that part on top."""
    if (element := context.found.blended) is None:
        return nodes
    mixed, after = rasters.split_at_last_blend(nodes)
    shapes, text = rasters.text_apart(mixed)
    svg, what = SvgWriter(shapes), "a blend mode, with what lies under it,"
    image = rasters.rasterised(svg, svg.draw(shapes), extent(shapes), what, element, context)
    return [*image, *text, *after]
