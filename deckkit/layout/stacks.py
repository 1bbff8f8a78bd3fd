"""Stacks: items that follow one another, down or across. They shrink as one, and then overflow."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from deckkit.drawing.geometry import union
from deckkit.layout import measuring, text_boxes
from deckkit.layout.items import Item, Stack
from deckkit.layout.measuring import Measured, Measurer
from deckkit.layout.text_boxes import ArrangedText, SharedSizes, TextBox
from deckkit.problems import Problem, counted
from deckkit.text.paragraph import EPSILON
from deckkit.units import Rect, Size, mm

_MOST_PASSES = 12  # In which texts make room for their obstacles, and so move one another.


@dataclass(eq=False)
class StackBox:
    """An outermost stack, and the room that it may take."""

    item: Item
    stack: Stack
    room: Rect


class Overflow(NamedTuple):
    problem: Problem
    cause: Item  # The text that is best cut, or else the stack.


class ArrangedStack(NamedTuple):
    rects: dict[Item, Rect]  # For a stack, the rectangle that its panel covers.
    texts: dict[Item, ArrangedText]
    overflow: Overflow | None


def arranged(box: StackBox, shared: SharedSizes) -> ArrangedStack:
    measurer, rects, texts = Measurer(shared, {}), {}, {}
    measured = measuring.largest(box.item, 1, lambda scale: _measured(box, measurer, scale))
    for each, rect in _placed_in(box, measured):
        rects[each.item] = rect
        if isinstance(text := each.item.content, TextBox):
            texts[each.item] = measurer.text(text, rect, each.scale)
    failed = next((each for each in _descendants(measured) if not each.fits), None)
    return ArrangedStack(rects, texts, failed and _overflow(failed, measurer))


def _measured(box: StackBox, measurer: Measurer, scale: float) -> Measured:
    """Measure at one scale. A text's height depends on its place, if it has obstacles."""
    contents = (each.content for each in box.item.descendants())
    has_obstacles = any(isinstance(each, TextBox) and each.obstacles for each in contents)
    for _ in range(_MOST_PASSES):
        measured = measurer.stack(box.item, box.stack, box.room.size, scale)
        if not (has_obstacles and measured.fits):
            break
        if not (taller := dict(_too_short(_placed_in(box, measured), measurer))):
            break
        measurer = Measurer(measurer.shared, {**measurer.heights, **taller})
    return measured


def _too_short(
    placed: Iterator[tuple[Measured, Rect]], measurer: Measurer
) -> Iterator[tuple[Item, float]]:
    """Yield each text that its obstacles make too long for its place, with its height in ems."""
    for (item, _, size, *_), rect in placed:
        if isinstance(box := item.content, TextBox) and box.obstacles and box.paragraphs:
            from_top = replace(text_boxes.unbounded(box), obstacles=box.obstacles)
            text = measurer.text(from_top, rect._replace(height=math.inf), size)
            if text.bottom > rect.height + EPSILON:
                yield item, text.bottom / text.size


def _placed_in(box: StackBox, measured: Measured) -> Iterator[tuple[Measured, Rect]]:
    """Place an outermost stack. On a side that it does not state, it has no spare room."""
    width = measured.size.width if box.item.width is None else box.room.width
    fills = box.item.height is not None or box.stack.grows_down
    height = box.room.height if fills else measured.size.height
    return _placed(measured, box.room._replace(width=width, height=height), is_outermost=True)


def _placed(
    measured: Measured, rect: Rect, is_outermost: bool = False
) -> Iterator[tuple[Measured, Rect]]:
    """Yield an item and all inside it, each with its place."""
    item, stack = measured.item, measured.item.content
    if not isinstance(stack, Stack):
        yield measured, rect
        return
    top, right, bottom, left = stack.padding
    inner = Rect.between(rect.x + left, rect.y + top, rect.right - right, rect.bottom - bottom)
    gap = measuring.gap(stack, measured.scale)
    taken, rects = (_across if stack.is_across else _down)(stack, measured.inside, inner, gap)
    panel = Rect.between(taken.x - left, taken.y - top, taken.right + right, taken.bottom + bottom)
    if not is_outermost and (item.grows or item.width is not None):
        panel = panel._replace(x=rect.x, width=rect.width)
    if not is_outermost and (item.grows or item.fills_row or item.height is not None):
        panel = panel._replace(y=rect.y, height=rect.height)
    yield measured, panel
    for pair in zip(measured.inside, rects, strict=True):
        yield from _placed(*pair)


def _down(
    stack: Stack, inside: Sequence[Measured], room: Rect, gap: float
) -> tuple[Rect, list[Rect]]:
    """Return the part of the room that is taken, and each item's place."""
    heights, growing = [each.size.height for each in inside], sum(i.grows for i in stack.items)
    spare = max(room.height - sum(heights) - gap * max(len(inside) - 1, 0), 0)
    unused = 0 if growing else spare
    rects, y = [], room.y + unused * stack.valign
    taken = Rect(room.x, y, room.width, room.height - unused)
    for item, (width, height), *_ in inside:
        height += spare / growing if item.grows else 0
        rects.append(Rect(room.x + (room.width - width) * item.align, y, width, height))
        y += height + gap
    return taken, rects


def _across(
    stack: Stack, inside: Sequence[Measured], room: Rect, gap: float
) -> tuple[Rect, list[Rect]]:
    width = sum([each.size.width for each in inside]) + gap * max(len(inside) - 1, 0)
    left = x = room.x + (room.width - width) * (stack.align if width < room.width else stack.rtl)
    rects = []
    for item, size, *_ in reversed(inside) if stack.rtl else inside:
        height = room.height if item.spans_a_row else size.height
        rects.append(
            Rect(x, room.y + max(room.height - height, 0) * item.align, size.width, height)
        )
        x += size.width + gap
    taken = union(rect for rect in rects if rect.height) or room
    return taken._replace(x=left, width=width), rects[::-1] if stack.rtl else rects


def _descendants(measured: Measured) -> Iterator[Measured]:
    yield measured
    for each in measured.inside:
        yield from _descendants(each)


def _overflow(failed: Measured, measurer: Measurer) -> Overflow:
    """Say how much is too much, and what to cut from the longest text if that would mend it."""
    is_wide = failed.excess.width > EPSILON
    excess, side = (failed.excess.width, "wide") if is_wide else (failed.excess.height, "tall")
    items = counted(len(failed.inside), "item")
    message = f"the stack of {items} is {mm(max(excess, 0.01))} mm too {side}, even at its smallest"
    texts = [(m, b) for m in _descendants(failed) if isinstance(b := m.item.content, TextBox)]
    if texts:
        longest, box = max(texts, key=lambda pair: pair[0].size[0 if is_wide else 1])
        width, height = longest.size
        left = Size(width - excess, math.inf) if is_wide else Size(width, height - excess)
        if min(left) > box.frame.leading * longest.scale:
            text = measurer.text(text_boxes.unbounded(box), Rect(0, 0, *left), box.frame.least_size)
            for problem in text.problems[-1:] if text.overflows else ():
                return Overflow(replace(problem, message=message), longest.item)
    larger = "wider" if is_wide else "taller"
    hint = f"Put less in it, make it {larger}, or give what it holds a lower data-min-size."
    return Overflow(Problem("overflow", message, hint=hint), failed.item)
