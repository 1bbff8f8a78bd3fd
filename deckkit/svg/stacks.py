"""A <g data-stack>, read for the layout stage and then painted."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from deckkit import origins
from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.model import Node, without_parts
from deckkit.layout import stacks
from deckkit.layout.items import Item
from deckkit.layout.stacks import ArrangedStack, StackBox
from deckkit.layout.text_boxes import TextBox
from deckkit.problems import Fault
from deckkit.svg import effects, placing, stack_blocks, stack_settings, text, values
from deckkit.svg.context import FAULTS, Context
from deckkit.svg.part_cache import NoCache, PartCache
from deckkit.svg.stack_blocks import Resizable, Rigid
from deckkit.svg.stack_settings import Settings
from deckkit.svg.style import InheritedStyle
from deckkit.svg.text import BoxedText
from deckkit.svg.tree import Element
from deckkit.units import Rect, Size

DEEPEST = 6  # Each stack may try several scales for each that the one around it tries.
MOST_ITEMS = 500
_MARGIN = 4  # In mm, at most, between the face's edge and a stack that states no size.


class _Children(NamedTuple):
    panels: list[Resizable | Rigid]
    items: "list[_Child]"


_Content: TypeAlias = BoxedText | Resizable | Rigid | _Children | None


class _Child(NamedTuple):
    element: Element
    item: Item
    content: _Content


class ReadStack(NamedTuple):
    """An outermost stack that is yet to be arranged and painted."""

    box: StackBox
    element: Element
    children: _Children
    cache: PartCache


def is_stack(element: Element) -> bool:
    return element.tag == "g" and "data-stack" in element.attributes


def draw(element: Element, style: InheritedStyle, context: Context) -> Sequence[Node]:
    """Read and paint a stack in art, behind a reference, or in a plain group of another stack."""
    stack = read(element, style, context, NoCache())
    return without_parts(paint(stack, stacks.arranged(stack.box, {}), context))


def read(element: Element, style: InheritedStyle, context: Context, cache: PartCache) -> ReadStack:
    """Read an outermost stack. With no width or height, it has the rest of the face."""
    given, em, page = context.cascade(element), style.font_size, context.viewport
    x, y = context.length(given, "x", em), context.length(given, "y", em)
    width = stack_settings.side(given, "width", page.width, em, context.unit)
    height = stack_settings.side(given, "height", page.height, em, context.unit)
    margin = _MARGIN / context.unit
    room = Size(
        page.width - x - min(abs(x), margin) if width is None else width,
        page.height - y - min(abs(y), margin) if height is None else height,
    )
    if min(room) <= 0:
        raise ValueError("a stack's width and height must be above 0")
    settings = stack_settings.read(given, room, em, None, context)
    children = _Reader(context, cache).children(element, style, settings)
    stack = settings.stack._replace(items=tuple(each.item for each in children.items))
    box = StackBox(Item(stack, width, height), stack, Rect(x, y, *room))
    if sum(1 for _ in box.item.descendants()) > MOST_ITEMS:
        hint = "Put fewer in it, or print their number."
        raise Fault("limit", f"this stack holds more than {MOST_ITEMS} items", hint=hint)
    return ReadStack(box, element, children, cache)


@dataclass
class _Reader:
    context: Context
    cache: PartCache
    depth: int = 1

    def children(self, stack: Element, style: InheritedStyle, settings: Settings) -> _Children:
        if self.depth > DEEPEST:
            hint = "Join stacks that run the same way."
            raise Fault("limit", f"stacks are nested more than {DEEPEST} deep", hint=hint)
        context, found = self.context, _Children([], [])
        for element in placing.shown_children(stack, context):
            try:
                given = context.cascade(element)
                if given.get("display") == "none":
                    continue
                if values.is_on(given, "data-behind"):
                    found.panels.extend(self._panel(element, style))
                elif child := self._child(element, given, style, settings):
                    found.items.append(child)
            except FAULTS as error:
                context.report(error, element)
        return found

    def _panel(self, element: Element, style: InheritedStyle) -> list[Resizable | Rigid]:
        if element.tag == "text" or is_stack(element):
            raise ValueError("data-behind is for a shape or a picture, not a text or a stack")
        block = stack_blocks.read(element, style, True, self.context, self.cache)
        return [block] if block else []

    def _child(
        self, element: Element, given: Mapping[str, str], parent: InheritedStyle, outer: Settings
    ) -> _Child | None:
        """Return None for a child that takes no room."""
        context, grows = self.context, values.is_on(given, "data-grow")
        style = context.inherit(parent, given)
        outer = outer._replace(em=style.font_size)
        fills_row = outer.stack.is_across and not outer.has_height and given.get("height") == "100%"
        if fills_row:  # The row is as tall as its other children make it.
            given = {**given, "height": "auto"}
        width, height = (outer.length(given, name) for name in Size._fields)
        if 0 in (width, height) and not grows:
            return None
        if is_stack(element):
            room = outer.room._replace(width=width or outer.room.width)
            room = room._replace(height=height or room.height)
            settings = stack_settings.read(given, room, style.font_size, outer, context)
            children = _Reader(context, self.cache, self.depth + 1).children(
                element, style, settings
            )
            stack = settings.stack._replace(items=tuple(each.item for each in children.items))
            # One that states its breadth aligns its content inside that, and not itself.
            breadth = height if outer.stack.is_across else width
            align = outer.item_align({} if breadth else given)
            item = Item(stack, width, height, grows, align, fills_row)
            is_only_panel = bool(children.panels and width and height)
            return (
                _Child(element, item, children) if stack.items or grows or is_only_panel else None
            )
        if element.tag == "text":
            boxed = self._text(element, parent, outer)
            item = Item(boxed.box, width, height, grows, outer.item_align(given))
            if boxed.box.paragraphs:
                return _Child(element, item, boxed)
            return (
                _Child(element, stack_settings.block_item(None, given, outer), None)
                if grows
                else None
            )
        block = stack_blocks.read(element, parent, False, context, self.cache)
        if not (block or grows):
            return None
        return _Child(element, stack_settings.block_item(block, given, outer), block)

    def _text(self, element: Element, parent: InheritedStyle, outer: Settings) -> BoxedText:
        """Read a text, which is aligned as its stack is unless it says otherwise."""
        if outer.aligns_text and "text-align" not in self.context.cascade(element):
            parent = parent._replace(text_anchor=outer.align)
        words, box = self.cache.read([element], parent, self.context, _read_text)
        boxed = BoxedText(words, _directed(box, outer.stack.rtl))
        return text.on_this_face(boxed, element, self.context)


@cached_on_instance
def _directed(box: TextBox, rtl: bool) -> TextBox:
    return replace(box, rtl=rtl)


def _read_text(elements: Sequence[Element], parent: InheritedStyle, context: Context) -> BoxedText:
    given = context.cascade(elements[0])
    any_size = {**given, "width": "1", "height": "1"}
    return text.read_box(elements[0], any_size, context.inherit(parent, given), context)


def paint(stack: ReadStack, arranged: ArrangedStack, context: Context) -> list[Node]:
    """Return a stack's content, without the effects of its own element."""
    if not stack.children.items:
        return []
    root = _Child(stack.element, stack.box.item, stack.children)
    first_text = len(context.found.texts)
    nodes = _painted(root, arranged, context, stack.cache)
    if arranged.overflow:
        problem, cause = arranged.overflow
        element, _, content = next(each for each in _descendants(root) if each.item is cause)
        typed = content.words.origins if isinstance(content, BoxedText) else ()
        problem = origins.located(problem, typed, element.place)
        context.found.problems.append(problem)
        # Its texts are misplaced, and the checks pass over a text that has a problem.
        texts = context.found.texts
        texts[first_text:] = [
            each._replace(problems=[*(p for p in each.problems if p.code != "overflow"), problem])
            for each in texts[first_text:]
        ]
    return nodes


def _painted(
    child: _Child, arranged: ArrangedStack, context: Context, cache: PartCache
) -> list[Node]:
    content, rect = child.content, arranged.rects[child.item]
    if isinstance(content, BoxedText):
        return [text.paint_box(content, arranged.texts[child.item], context)]
    if not isinstance(content, _Children):
        return list(stack_blocks.painted(content, rect, False, context, cache)) if content else []
    nodes: list[Node] = []
    for panel in content.panels:
        nodes += stack_blocks.painted(panel, rect, True, context, cache)
    for each in content.items:
        try:
            inside: Sequence[Node] = _painted(each, arranged, context, cache)
            if isinstance(each.content, BoxedText | _Children):
                inside = with_effects(inside, each.element, context.cascade(each.element), context)
            nodes += inside
        except FAULTS as error:
            context.report(error, each.element)
    return nodes


def with_effects(
    nodes: Sequence[Node], element: Element, given: Mapping[str, str], context: Context
) -> Sequence[Node]:
    """Apply an element's effects to content that has parts in it."""
    if context.found.blended or effects.stated(given, effects.ON_PAINT):
        nodes = without_parts(nodes)  # An effect works on what is painted.
    return effects.applied(nodes, element, given, context)


def _descendants(child: _Child) -> Iterator[_Child]:
    yield child
    for each in child.content.items if isinstance(child.content, _Children) else ():
        yield from _descendants(each)
