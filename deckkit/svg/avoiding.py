"""`data-avoid`: where the elements lie that a text box keeps clear of."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.geometry import IDENTITY, Matrix, union
from deckkit.drawing.model import Group, Node, Picture, Shape
from deckkit.layout.text_boxes import TextBox
from deckkit.problems import Fault, Problem, excerpt
from deckkit.svg import placing, rasters, values
from deckkit.svg.context import Context
from deckkit.svg.tree import NOT_DRAWN, Document, Element
from deckkit.units import Rect


def with_obstacles(box: TextBox, element: Element, context: Context) -> TextBox:
    """Return the box with the obstacles that its element names. An absent one is passed over."""
    links = element.attributes.get("data-avoid", "")
    if any(not link.startswith("#") for link in links.replace(",", " ").split()):
        raise ValueError(f"data-avoid cannot be {excerpt(links)} (write ids, as in '#badge #gem')")
    if not (
        to_page := _to_page(element, context) @ _transform(context.cascade(element))
    ).determinant:
        return box
    if context.entered:  # It is part of another text's obstacle, and two might avoid each other.
        return box
    found = []
    for name in _names(element):
        target = context.document.ids.get(name)
        if target and (bounds := _bounds_of(target, name, element, context)):
            found.append((to_page.inverse() @ _to_page(target, context)).bounds(bounds))
    return replace(box, obstacles=tuple(found))


def misnamed(document: Document, read_file: Callable[[Path], bytes]) -> Iterator[Problem]:
    """Find each `data-avoid` whose id is written nowhere. A badge on only some cards is fine."""
    waiting = [document.root]
    for element in waiting:  # The list grows as it is read.
        waiting += element.elements()
        for name in (each for each in _names(element) if each not in document.ids):
            quoted = re.compile(rf"(?<![#\w.-]){re.escape(name)}[\"']".encode())
            if not any(quoted.search(read_file(f)) for f in (element.place.file, element.file)):
                message = f"data-avoid names '#{name}', but nothing has that id"
                hint = f'Write id="{name}" on what the text should keep clear of.'
                yield Problem("unused-setting", message, element.place, hint)


def painted_bounds(nodes: Sequence[Node]) -> Rect | None:
    """Return the box around what shows, with strokes and without what is clipped away."""
    return union(map(_painted_bounds, nodes))


def _names(element: Element) -> list[str]:
    links = element.attributes.get("data-avoid", "").replace(",", " ").split()
    return [link[1:] for link in dict.fromkeys(links) if link.startswith("#")]


def _bounds_of(target: Element, name: str, text: Element, context: Context) -> Rect | None:
    """Return the box around an element, in its parent's units."""
    ancestors, around_text = context.document.ancestors(target), context.document.ancestors(text)
    stack = next((each for each in ancestors if "data-stack" in each.attributes), None)
    if target is text or target in around_text:
        hint = "Name the badge itself, or move the text out of it."
        raise Fault("template", f"this text is part of '#{name}', so cannot avoid it", hint=hint)
    if stack in around_text:
        return None  # A stack keeps its items apart already.
    if stack:
        hint = "Give the outermost stack an id, and avoid that."
        raise Fault("template", f"'#{name}' is in a stack, so it has no fixed place", hint=hint)
    if any(each.tag in NOT_DRAWN for each in (*ancestors, target)):
        hint = "Give the <use> that draws it an id, and avoid that."
        raise Fault("template", f"'#{name}' is not drawn where it is defined", hint=hint)
    style, own = context.root_style, context.fresh()  # Its findings come from where it is drawn.
    for given in map(context.cascade, ancestors):
        if given.get("display") == "none":
            return None
        style = context.inherit(style, given)
    with own.inside(text):
        nodes = own.read_all([target], style)
    context.count_reads(own.found.reads, text)
    return painted_bounds(nodes)


def _to_page(element: Element, context: Context) -> Matrix:
    """Return the transform of all that holds an element."""
    matrix = IDENTITY
    for holder in context.document.ancestors(element):
        matrix @= _transform(given := context.cascade(holder))
        is_nested = holder.tag == "svg" and holder is not context.document.root
        if is_nested and (port := placing.viewport(given, context)):
            matrix @= port.matrix
    return matrix


def _transform(given: Mapping[str, str]) -> Matrix:
    return values.transform(given.get("transform", ""))


def _painted_bounds(node: Node) -> Rect | None:
    if isinstance(node, Shape):
        return node.outline.bounds.grown(node.stroke.width / 2 if node.stroke else 0)
    if isinstance(node, Picture):
        return _picture_bounds(node)
    if not isinstance(node, Group) or rasters.rendering_in(node):  # A shadow does not count.
        return rasters.bounds([node])
    inner = painted_bounds(node.children)
    return inner and node.matrix.bounds(inner.within(node.clip.bounds) if node.clip else inner)


@cached_on_instance
def _picture_bounds(picture: Picture) -> Rect | None:
    return painted_bounds(picture.children)
