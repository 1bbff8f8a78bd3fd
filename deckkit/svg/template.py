"""A rendered template, read in parts and then painted. The layout stage comes between the two.

Each <text> and each child of a stack is a part, and so is each run of other elements. Cards mostly
differ in their texts, so the runs come from the cache, and are stored once in a PDF.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple, TypeAlias

from deckkit.drawing.model import Node, Part, Picture, without_parts
from deckkit.layout import Arrangement
from deckkit.layout.stacks import StackBox
from deckkit.layout.text_boxes import TextBox
from deckkit.problems import Fault
from deckkit.svg import effects, placing, rasters, reader, stacks, text, values
from deckkit.svg.context import FAULTS, Context, Findings, Scene
from deckkit.svg.part_cache import PartCache
from deckkit.svg.stacks import ReadStack
from deckkit.svg.style import InheritedStyle
from deckkit.svg.text import BoxedText
from deckkit.svg.tree import GROUPS, Document, Element
from deckkit.units import Rect, Size

_WIDEST_BLEED = 12.7
_CONTAINERS = (*GROUPS, "svg")


class _Group(NamedTuple):
    """A group with text or a stack in it."""

    element: Element
    given: Mapping[str, str]
    children: "list[_Branch]"
    port: placing.Viewport | None = None  # Of a nested <svg>.


_Branch: TypeAlias = Part | BoxedText | ReadStack | _Group


class Template(NamedTuple):
    """A template that has been read, but whose text boxes and stacks are yet to be arranged."""

    branches: list[_Branch]
    context: Context

    @property
    def boxes(self) -> list[TextBox | StackBox]:
        return list(_boxes(self.branches))


def read(document: Document, scene: Scene, size: Size, cache: PartCache) -> Template:
    """Read a template, whose units are millimetres whatever its root says."""
    root, context = document.root, reader.context_for(document, scene, size)
    try:
        box = values.view_box(root.attributes.get("viewBox"))
        if box and box.width > 2 * max(size):
            message = f"the viewBox is {box.width:g} wide, but a template's units are millimetres"
            hint = "Draw in millimetres, or save the drawing as art and place it with <image>."
            raise Fault("template", message, hint=hint)
    except FAULTS as error:
        context.report(error, root)
    return Template(_read_group(root, context.root_style, context, cache), context)


def paint(template: Template, arrangement: Arrangement) -> tuple[Picture, Findings]:
    context = template.context.fresh()
    context.add(template.context.found, context.document.root)
    nodes = _painted(template.branches, arrangement, context)
    typed = (origin for each in context.found.texts for origin in each.origins)
    # A face with no card's words is shared whole, and a blend mode mixes the parts.
    if context.found.blended or not any(origin.is_of_card for origin in typed):
        nodes = without_parts(nodes)
    picture = Picture(tuple(effects.blended(nodes, context)))
    if rasters.renderings(picture):
        visible = Rect(0, 0, *context.viewport).grown(_WIDEST_BLEED)
        picture = rasters.at_print_size(picture, 1, visible)
    return picture, context.found


def _read_group(
    element: Element, parent: InheritedStyle, context: Context, cache: PartCache
) -> list[_Branch]:
    try:
        given = context.cascade(element)
        if given.get("display") == "none":
            return []
        style, port = context.inherit(parent, given), None
        if stacks.is_stack(element):
            return [_Group(element, given, [stacks.read(element, style, context, cache)])]
        is_nested = element.tag == "svg" and element is not context.document.root
        if is_nested and not (port := placing.viewport(given, context)):
            return []
    except FAULTS as error:
        context.report(error, element)
        return []
    children: list[_Branch] = []
    with context.within(port.size if port else context.viewport):
        for with_text, run in groupby(placing.shown_children(element, context), _with_text):
            if with_text and with_text.tag in _CONTAINERS:
                children += _read_group(with_text, style, context, cache)
            elif with_text and _is_box(context.cascade(with_text)):
                children += _box_in_group(with_text, style, context, cache)
            else:
                children += cache.read(list(run), style, context, _read_part)
    return [_Group(element, given, children, port)]


def _with_text(element: Element) -> Element | None:
    """Return the element if it is a <text> or a stack, or a group that holds one."""
    if element.tag not in _CONTAINERS:
        return element if element.tag == "text" else None
    return element if stacks.is_stack(element) or any(map(_with_text, element.elements())) else None


def _is_box(given: Mapping[str, str]) -> bool:
    return text.is_box(given) and given.get("display") != "none"


def _read_part(elements: Sequence[Element], parent: InheritedStyle, context: Context) -> list[Part]:
    nodes = context.read_all(elements, parent)
    return [Part(tuple(nodes))] if nodes else []


def _box_in_group(
    element: Element, parent: InheritedStyle, context: Context, cache: PartCache
) -> list[_Group]:
    try:
        if boxed := cache.read([element], parent, context, _read_box):
            boxed = text.on_this_face(boxed, element, context)
            return [_Group(element, context.cascade(element), [boxed])]
    except FAULTS as error:
        context.report(error, element)
    return []


def _read_box(
    elements: Sequence[Element], parent: InheritedStyle, context: Context
) -> BoxedText | None:
    [element] = elements
    try:
        given = context.cascade(element)
        return text.read_box(element, given, context.inherit(parent, given), context)
    except FAULTS as error:
        context.report(error, element)
        return None


def _boxes(branches: Sequence[_Branch]) -> Iterator[TextBox | StackBox]:
    for branch in branches:
        if isinstance(branch, _Group):
            yield from _boxes(branch.children)
        elif not isinstance(branch, Part):
            yield branch.box


def _painted(
    branches: Sequence[_Branch], arrangement: Arrangement, context: Context
) -> Sequence[Node]:
    nodes: list[Node] = []
    for branch in branches:
        if isinstance(branch, Part):
            nodes.append(branch)
        elif isinstance(branch, BoxedText):
            nodes.append(text.paint_box(branch, arrangement.texts[branch.box], context))
        elif isinstance(branch, ReadStack):
            nodes += stacks.paint(branch, arrangement.stacks[branch.box], context)
        else:
            try:
                inside = _painted_inside(branch, arrangement, context)
                nodes += stacks.with_effects(inside, branch.element, branch.given, context)
            except FAULTS as error:
                context.report(error, branch.element)
    return nodes


def _painted_inside(group: _Group, arrangement: Arrangement, context: Context) -> Sequence[Node]:
    if not group.port:
        return _painted(group.children, arrangement, context)
    with context.within(group.port.size):
        inside = _painted(group.children, arrangement, context)
    return group.port.placed(inside)
