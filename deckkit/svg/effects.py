"""What an element can have done to it once it is drawn, in the order that SVG lays down."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from deckkit.drawing.geometry import Matrix, shift
from deckkit.drawing.model import Group, Node, extent
from deckkit.svg import clips, filters, rasters, values
from deckkit.svg.limits import Unsupported
from deckkit.svg.tree import Element
from deckkit.svg.writer import Blended, SvgWriter
from deckkit.units import Rect

if TYPE_CHECKING:
    from deckkit.svg.reader import Reader

_UNSUPPORTED = ("vector-effect", "textLength", "font", "mask-image", "backdrop-filter")
NAMES = frozenset(
    ("filter", "clip-path", "mask", "mix-blend-mode", "isolation", "transform-origin")
).union(_UNSUPPORTED)
_BLEND_MODES = (
    *("normal", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn"),
    *("hard-light", "soft-light", "difference", "exclusion", "hue", "saturation", "color"),
    "luminosity",
)
_SIDES = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}


def applied(
    nodes: Sequence[Node],
    matrix: Matrix,
    opacity: float,
    element: Element,
    given: Mapping[str, str],
    reader: "Reader",
) -> Sequence[Node]:
    wanted = {name: given[name].strip() for name in NAMES.intersection(given)}
    wanted = {name: text for name, text in wanted.items() if text not in ("none", "normal", "")}
    for name in _UNSUPPORTED:
        if name in wanted:
            raise Unsupported(f"{name}: {wanted[name]}")
    if "transform-origin" in wanted:
        in_box = given.get("transform-box") == "fill-box"
        box = (in_box and rasters.bounds(nodes)) or Rect(0, 0, *reader.viewport)
        x, y = _origin(wanted["transform-origin"], box, reader.unit)
        matrix = shift(x, y) @ matrix @ shift(-x, -y)
    if "filter" in wanted and not reader.is_clipping:
        nodes = filters.filtered(nodes, wanted["filter"], element, reader)
    if "clip-path" in wanted and nodes:
        nodes = clips.clipped(nodes, wanted["clip-path"], element, reader)
    if "mask" in wanted and nodes and not reader.is_clipping:
        nodes = clips.masked(nodes, wanted["mask"], element, reader)
    group = Group(tuple(nodes), matrix, opacity=opacity)
    if "mix-blend-mode" in wanted:
        if (mode := wanted["mix-blend-mode"]) not in _BLEND_MODES:
            raise Unsupported(f"mix-blend-mode: {mode}")
        reader.blending = element
        return [Blended((group,), mode)]
    if reader.blending and wanted.get("isolation") == "isolate":
        return [Blended((group,), "normal")]
    return [group] if nodes else ()


def blended(nodes: Sequence[Node], reader: "Reader") -> Sequence[Node]:
    """Rasterise a whole drawing as far as its last blend mode, and set its text on top."""
    if reader.blending is None:
        return nodes
    mixed, after = rasters.split_at_last_blend(nodes)
    shapes, text = rasters.text_apart(mixed)
    drawn = SvgWriter()
    body, what = drawn.draw(shapes), "a blend mode, with what lies under it,"
    pixels = reader.rasterised(drawn, body, extent(shapes), shapes, what, reader.blending)
    return [*pixels, *text, *after]


def _origin(text: str, box: Rect, unit: float) -> tuple[float, float]:
    across, down, *_ = [*text.split(), "center"]
    if across in ("top", "bottom") or down in ("left", "right"):
        across, down = down, across
    return (
        box.x + values.length(_SIDES.get(across, across), unit, box.width),
        box.y + values.length(_SIDES.get(down, down), unit, box.height),
    )
