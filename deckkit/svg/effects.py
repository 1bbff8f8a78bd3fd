"""An element's filter, clip, mask, transform, opacity and blend mode, applied in SVG's order."""

from collections.abc import Mapping, Sequence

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
NAMES = ON_PAINT.union(("isolation", "transform-origin"), _UNSUPPORTED)
_BLEND_MODES = (
    *("normal", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn"),
    *("hard-light", "soft-light", "difference", "exclusion", "hue", "saturation", "color"),
    "luminosity",
)
_SIDES = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}


def stated(given: Mapping[str, str], names: frozenset[str]) -> dict[str, str]:
    """Return those of the named effects that are turned on."""
    texts = {name: given[name].strip() for name in names.intersection(given)}
    return {name: text for name, text in texts.items() if text not in ("none", "normal", "")}


def applied(
    nodes: Sequence[Node], element: Element, given: Mapping[str, str], context: Context
) -> Sequence[Node]:
    """Apply an element's effects, transform and opacity to its content."""
    matrix = values.transform(given["transform"]) if "transform" in given else IDENTITY
    if element.tag == "use" and ("x" in given or "y" in given):  # Its clip moves with it.
        matrix @= shift(context.length(given, "x"), context.length(given, "y"))
    opacity = values.fraction(given["opacity"]) if "opacity" in given else 1.0
    opacity = 1.0 if context.is_clipping else opacity
    if not nodes or not opacity or not matrix.determinant:
        return ()
    if "data-stamp" in given and values.is_on(given, "data-stamp"):
        unstamped = {name: text for name, text in given.items() if name != "data-stamp"}
        return [Stamp(without_parts(applied(nodes, element, unstamped, context)))]
    if NAMES.isdisjoint(given):
        is_unchanged = matrix is IDENTITY and opacity == 1
        return nodes if is_unchanged else [Group(tuple(nodes), matrix, opacity=opacity)]
    wanted = stated(given, NAMES)
    for name in _UNSUPPORTED:
        if name in wanted:
            raise Unsupported(f"{name}: {wanted[name]}")
    if "transform-origin" in wanted:
        in_box = given.get("transform-box") == "fill-box"
        box = (in_box and rasters.bounds(nodes)) or Rect(0, 0, *context.viewport)
        x, y = _origin(wanted["transform-origin"], box, context.unit)
        matrix = shift(x, y) @ matrix @ shift(-x, -y)
    if "filter" in wanted and not context.is_clipping:
        nodes = filters.filtered(nodes, wanted["filter"], element, context)
    if "clip-path" in wanted and nodes:
        nodes = clips.clipped(nodes, wanted["clip-path"], element, context)
    if "mask" in wanted and nodes and not context.is_clipping:
        nodes = clips.masked(nodes, wanted["mask"], element, context)
    group = Group(tuple(nodes), matrix, opacity=opacity)
    if "mix-blend-mode" in wanted:
        if (mode := wanted["mix-blend-mode"]) not in _BLEND_MODES:
            raise Unsupported(f"mix-blend-mode: {mode}")
        context.found.blended = element
        return [Blended((group,), mode)]
    if context.found.blended and wanted.get("isolation") == "isolate":
        return [Blended((group,), "normal")]
    return [group] if nodes else ()


def blended(nodes: Sequence[Node], context: Context) -> Sequence[Node]:
    """Rasterise a drawing up to its last blended node, and put the text of that part on top."""
    if (element := context.found.blended) is None:
        return nodes
    mixed, after = rasters.split_at_last_blend(nodes)
    shapes, text = rasters.text_apart(mixed)
    svg, what = SvgWriter(shapes), "a blend mode, with what lies under it,"
    image = rasters.rasterised(svg, svg.draw(shapes), extent(shapes), what, element, context)
    return [*image, *text, *after]


def _origin(text: str, box: Rect, unit: float) -> tuple[float, float]:
    across, down, *_ = [*text.split(), "center"]
    if across in ("top", "bottom") or down in ("left", "right"):
        across, down = down, across
    x = box.x + values.length(_SIDES.get(across, across), unit, box.width)
    y = box.y + values.length(_SIDES.get(down, down), unit, box.height)
    return x, y
