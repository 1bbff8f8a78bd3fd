"""The pictures, shapes and plain groups in a stack: their own sizes, and drawing them in place."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from deckkit.drawing.geometry import Outline
from deckkit.drawing.model import Group, Node, Part, without_parts
from deckkit.problems import Fault
from deckkit.svg import avoiding, rasters, shapes, stretching, tree, values
from deckkit.svg.context import Context
from deckkit.svg.part_cache import PartCache
from deckkit.svg.style import InheritedStyle
from deckkit.svg.tree import Element
from deckkit.units import Rect

_THINNEST = 1e-3


class Resizable(NamedTuple):
    """An element that takes an x, a y, a width and a height. It is read once it has its place."""

    element: Element
    given: Mapping[str, str]
    style: InheritedStyle  # Its parent's.
    aspect: float | None  # Of its picture, if that keeps its shape.
    outline: Outline | None = None  # Of a panel that is some other shape.


class Rigid(NamedTuple):
    """Any other element. It is read as it stands, and then moved and scaled."""

    nodes: Sequence[Node]
    bounds: Rect


def read(
    element: Element, style: InheritedStyle, is_panel: bool, context: Context, cache: PartCache
) -> Resizable | Rigid | None:
    """Return None if the element draws nothing."""
    given, tag = context.cascade(element), element.tag
    symbol = context.target(tree.href(element)) if tag == "use" else element
    is_turned = "transform" in given and "width" in given and "height" in given and not is_panel
    if not is_turned and (tag in ("rect", "image") or symbol.tag in ("symbol", "svg")):
        if is_panel and tag == "image":
            given = {"preserveAspectRatio": "none", **given}
        box = values.view_box(symbol.attributes.get("viewBox"))
        aspect = (
            _image_aspect(element, context) if tag == "image" else box and box.width / box.height
        )
        has_size = "width" in given and "height" in given
        if aspect or has_size or tag != "use":
            return Resizable(element, given, style, aspect)
    if is_panel and tag in shapes.TAGS:
        return _shaped_panel(element, style, context)
    nodes = cache.read([element], style, context, _read_part)
    bounds = rasters.bounds(nodes) if is_panel else avoiding.painted_bounds(nodes)
    if bounds is None:
        return None
    return Rigid(nodes, _with_area(bounds))


def painted(
    block: Resizable | Rigid, rect: Rect, is_panel: bool, context: Context, cache: PartCache
) -> Sequence[Node]:
    if min(rect.size) < _THINNEST / 2:
        return ()
    if isinstance(block, Resizable):
        return cache.read([_placed(block, rect)], block.style, context, _read_part)
    if is_panel:
        return stretching.stretched(without_parts(block.nodes), block.bounds, rect)
    return [Group(tuple(block.nodes), values.fit(block.bounds, rect, None))]


def _placed(block: Resizable, rect: Rect) -> Element:
    """Return a copy of the element at this place. Its `style` is among its properties already."""
    given = {name: text for name, text in block.given.items() if name != "style"}
    if not block.outline:
        sides = {name: f"{side:.4f}" for name, side in rect._asdict().items()}
        return replace(block.element, attributes=given | sides)
    outline = block.outline.moved(values.fit(_with_area(block.outline.bounds), rect, "none"))
    steps = (verb + " ".join(f"{x:.4f} {y:.4f}" for x, y in to) for verb, to in outline.steps())
    return replace(block.element, tag="path", attributes=given | {"d": "".join(steps)})


def _shaped_panel(element: Element, style: InheritedStyle, context: Context) -> Resizable | None:
    """Keep a shape's outline, to stretch that and not its stroke or shadow."""
    given = {"r": "1", "rx": "1", **context.cascade(element)}  # A circle needs no size here.
    matrix = values.transform(given.pop("transform", ""))
    outline = shapes.outline(element.tag, given, lambda name: context.length(given, name))
    return Resizable(element, given, style, None, outline.moved(matrix)) if outline else None


def _with_area(rect: Rect) -> Rect:
    return Rect(rect.x, rect.y, *[max(side, _THINNEST) for side in rect.size])


def _image_aspect(element: Element, context: Context) -> float | None:
    try:
        size = context.scene.image(tree.href(element), element.place).size
    except Fault:  # Reading the element reports this, at the line that names the file.
        return 1
    return size.width / size.height


def _read_part(elements: Sequence[Element], style: InheritedStyle, context: Context) -> list[Node]:
    nodes = context.read_all(elements, style)
    return [Part(tuple(nodes))] if nodes else []
