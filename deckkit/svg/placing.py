"""The elements that place other drawings: <use>, <svg>, <image> and <switch>."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deckkit import origins
from deckkit.drawing.geometry import Matrix, Outline, rectangle
from deckkit.drawing.model import Group, Image, Node, Shape
from deckkit.problems import Fault
from deckkit.svg import css, effects, paints, tree, values
from deckkit.svg.context import Context, PlacedImage
from deckkit.svg.style import InheritedStyle
from deckkit.svg.tree import NOT_DRAWN, Element
from deckkit.units import Rect, Size

Given = Mapping[str, str]


class Viewport(NamedTuple):
    """Where a nested <svg> or a <symbol> shows its content."""

    size: Size  # In the content's own units.
    matrix: Matrix
    clip: Outline | None

    def placed(self, nodes: Sequence[Node]) -> list[Node]:
        return [Group((Group(tuple(nodes), self.matrix),), clip=self.clip)]


def viewport(given: Given, context: Context, em: float = 0) -> Viewport | None:
    """Return None if it has no area."""
    port = context.rect({"width": "100%", "height": "100%", **given}, em)
    if min(port.size) < 1e-6:
        return None
    box = values.view_box(given.get("viewBox")) or Rect(0, 0, *port.size)
    clip = None if given.get("overflow") in ("visible", "auto") else rectangle(port)
    return Viewport(box.size, values.fit(box, port, given.get("preserveAspectRatio")), clip)


def natural_size(given: Given, unit: float) -> tuple[Rect, Rect]:
    """Return a drawing's view box, and its page in millimetres."""
    box = values.view_box(given.get("viewBox"))
    stated = [given.get(side, "%").strip() for side in ("width", "height")]
    width, height = (
        0 if side.endswith(("%", "auto")) else values.length(side, unit, em=16) for side in stated
    )
    if box:
        width = width or (height * box.width / box.height) or box.width
        height = height or width * box.height / box.width
    if min(width, height) < 1e-6:
        raise ValueError("the drawing has neither a viewBox nor a width and a height")
    return box or Rect(0, 0, width, height), Rect(0, 0, width * unit, height * unit)


def _use(element: Element, given: Given, style: InheritedStyle, context: Context) -> Sequence[Node]:
    target = context.target(tree.href(element))
    style = paints.for_clone(style, context)
    if target.tag == "svg" and context.cascade(target).get("display") == "none":
        return ()
    if target.tag in ("symbol", "svg"):
        sized = {side: given[side] for side in ("width", "height") if side in given}

        def read() -> Sequence[Node]:
            own = {**context.cascade(target), **sized}
            nodes = _viewport(target, own, context.inherit(style, own), context)
            return effects.applied(nodes, target, own, context)

        return [context.read_once(target, read, style, *sized.items())]
    return [context.read_once(target, lambda: context.read_all([target], style), style)]


def _viewport(
    element: Element, given: Given, style: InheritedStyle, context: Context
) -> Sequence[Node]:
    if (port := viewport(given, context, style.font_size)) is None:
        return ()
    with context.within(port.size):
        return port.placed(context.read_all(element.elements(), style))


def _image(
    element: Element, given: Given, style: InheritedStyle, context: Context
) -> Sequence[Node]:
    if style.visibility != "visible" and not context.is_measuring:
        context.found.is_box_inexact = True
        return ()
    try:
        art = context.scene.image(tree.href(element), element.place).in_color(style.color)
    except Fault as fault:  # If a card named the file, report the card's line.
        named_by = context.document.origins_in(element, attribute="href")
        raise Fault.of(origins.located(fault.problem, named_by, element.place)) from fault
    context.found.problems += art.problems
    context.count_shapes([art.picture], element)
    if "auto" in given.values():
        given = {name: text for name, text in given.items() if text != "auto"}
    x, y, width, height = context.rect(given, style.font_size)
    aspect = art.size.width / art.size.height
    if "width" not in given:
        width = height * aspect if "height" in given else art.size.width / context.unit
        if "height" not in given and not context.document.is_template:
            width = _pixel_width(art.picture.children) or width
    port = Rect(x, y, width, height if "height" in given else width / aspect)
    if min(port.size) < 1e-6:
        return ()
    if context.is_measuring:
        return [Shape(rectangle(port))]
    context.found.images.append(PlacedImage(art, port, tree.href(element), element.place))
    fitting = given.get("preserveAspectRatio", "")
    placed = Group((art.picture,), values.fit(Rect(0, 0, *art.size), port, fitting))
    return [Group((placed,), clip=rectangle(port)) if "slice" in fitting else placed]


def _pixel_width(nodes: Sequence[Node]) -> int:
    """Return a bitmap's width in pixels, or 0 for other art. Browsers default to that width."""
    match nodes:
        case [Group(children=[Image() as image])]:
            return image.bitmap.width
    return 0


def shown_children(element: Element, context: Context) -> Sequence[Element]:
    """Return a group's children or, of a <switch>'s, the first that applies."""
    children = [child for child in element.elements() if child.tag not in NOT_DRAWN]
    if element.tag != "switch":
        return children
    language = context.scene.typesetter.language
    return [c for c in children if c.tag != "foreignObject" and css.applies(c, language)][:1]


BY_TAG = {"use": _use, "svg": _viewport, "image": _image}
