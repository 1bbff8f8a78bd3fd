"""How much room the items of a stack need, and the largest scale at which they fit."""

import math
from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from deckkit.drawing.caching import cached_on_instance
from deckkit.layout import text_boxes
from deckkit.layout.items import LEAST_SCALE, Block, Item, Stack
from deckkit.layout.text_boxes import ArrangedText, SharedSizes, TextBox
from deckkit.text.paragraph import EPSILON
from deckkit.units import Rect, Size

_SCALE_STEP = 0.02
_LONGEST_WHOLE_WORD = 7  # In ems. A row shrinks no further for a longer word, which can be divided.
_NARROWEST = 0.01


class Measured(NamedTuple):
    item: Item
    size: Size  # That it needs, or the room that it was given if that is less.
    scale: float = 1.0  # For a text, its type size instead.
    inside: "Sequence[Measured]" = ()
    excess: Size = Size(0, 0)  # By which a stack's content is too large.

    @property
    def fits(self) -> bool:
        return max(self.excess) <= EPSILON


def largest(item: Item, scale: float, attempt: Callable[[float], Measured]) -> Measured:
    """Return the first attempt that fits, from this scale down, or else the smallest."""
    if (first := attempt(scale)).fits:
        return first
    least = min(LEAST_SCALE, *[each.least_scale for each in item.descendants()])
    steps = range(1, math.ceil((scale - least) / _SCALE_STEP))
    scales = [*(round(scale - step * _SCALE_STEP, 6) for step in steps), min(least, scale)]
    found = bisect_left(scales[:-1], True, key=lambda each: attempt(each).fits)
    return attempt(scales[found])


def gap(stack: Stack, scale: float) -> float:
    return stack.gap * max(scale, LEAST_SCALE)


@dataclass(eq=False)
class Measurer:
    shared: SharedSizes
    heights: Mapping[Item, float]  # The least, in ems, of texts that keep clear of something.

    @cached_on_instance
    def stack(self, item: Item, stack: Stack, room: Size, scale: float) -> Measured:
        """Measure a stack at just this scale. The stacks inside it may shrink further."""
        padding = stack.padding.size
        width = max(room.width - padding.width, _NARROWEST)
        gaps = gap(stack, scale) * max(len(stack.items) - 1, 0)
        if stack.is_across:
            ranges = [self._widths(each, scale) for each in stack.items]
            widths = _shared_out(width - gaps, ranges, [each.grows for each in stack.items])
            inside = [self._item(*pair, scale) for pair in zip(stack.items, widths, strict=True)]
            needed = Size(sum(widths) + gaps, max([m.size.height for m in inside], default=0))
        else:
            inside = [
                self._item(each, _width_in(width, each, scale), scale) for each in stack.items
            ]
            needed = Size(width, sum([each.size.height for each in inside]) + gaps)
        outer = Size(needed.width + padding.width, needed.height + padding.height)
        excess = Size(outer.width - room.width, outer.height - room.height)
        return Measured(item, Size(*map(min, outer, room)), scale, inside, excess)

    def text(self, box: TextBox, rect: Rect, size: float) -> ArrangedText:
        shared = self.shared.get(box.same_size, math.inf)
        return text_boxes.arranged(text_boxes.placed(box, rect, size), shared)

    def _item(self, item: Item, width: float, scale: float) -> Measured:
        content, stated = item.content, item.sides(scale)
        if isinstance(content, Block):
            if item.height is None:
                height = (
                    width / content.aspect * max(scale, item.least_scale) if content.aspect else 0
                )
            elif item.width and stated.width > width and not item.grows:
                height = stated.height * width / stated.width  # Too wide, so it is made smaller.
            else:
                height = stated.height
            return Measured(item, Size(width, height))
        room = Size(width, math.inf if item.grows else stated.height)
        if isinstance(content, Stack):
            measured = largest(item, scale, lambda each: self.stack(item, content, room, each))
        else:
            measured = self._text(item, content, room, scale)
        height = measured.size.height
        height = height if item.height is None else max(height, stated.height)
        return measured._replace(size=Size(width, height))

    def _text(self, item: Item, box: TextBox, room: Size, scale: float) -> Measured:
        size = self._type_size(box, scale)
        if room.height < math.inf or not box.paragraphs:  # It is fitted once it has been placed.
            return Measured(item, Size(room.width, 0), size)
        text = self.text(text_boxes.unbounded(box), Rect(0, 0, *room), size)
        height = max(text.bottom, self.heights.get(item, 0) * text.size)
        return Measured(item, Size(room.width, height), text.size)

    def _type_size(self, box: TextBox, scale: float) -> float:
        size = min(box.frame.size * scale, self.shared.get(box.same_size, math.inf))
        return max(size, box.frame.least_size)

    @cached_on_instance
    def _widths(self, item: Item, scale: float) -> tuple[float, float]:
        """Return the least width that an item can do with, and the most that it has use for."""
        content = item.content
        if item.width is not None:
            return (item.sides(scale).width,) * 2
        if isinstance(content, Block):
            return 0, math.inf if content.aspect else 0
        if isinstance(content, TextBox):
            return self._text_widths(content, item.grows, self._type_size(content, scale))
        ranges = [self._widths(each, scale) for each in content.items] or [(0, 0)]
        if content.is_across:
            gaps = gap(content, scale) * (len(ranges) - 1)
            least, most = (sum(each) + gaps for each in zip(*ranges, strict=True))
        else:
            least, most = map(max, zip(*ranges, strict=True))
        return least + content.padding.size.width, most + content.padding.size.width

    def _text_widths(self, box: TextBox, grows: bool, size: float) -> tuple[float, float]:
        paragraphs = box.paragraphs
        unwrapped = max([each.line(0, len(each.words)).width for each in paragraphs], default=0)
        word = min(max([each.widest for each in paragraphs], default=0), _LONGEST_WHOLE_WORD)
        least = max(word, unwrapped / box.frame.most_lines)
        # A text that grows gets what is left, and shrinks by itself before the row has to.
        return least * (box.frame.least_size if grows else size), max(least, unwrapped) * size


def _width_in(width: float, item: Item, scale: float) -> float:
    """Return an item's width in a stack that runs down. One that spans the stack keeps doing so."""
    is_narrower = item.width is not None and item.width < width - EPSILON
    if item.height is None and not isinstance(item.content, Block):
        scale = 1  # Narrower words would only be taller.
    return item.sides(scale).width if is_narrower else width


def _shared_out(
    room: float, ranges: Sequence[tuple[float, float]], grows: Sequence[bool]
) -> list[float]:
    """Share a row's width. Short texts stay on one line, and long ones get equal parts."""

    def up_to(level: float) -> list[float]:
        return [max(least, min(level, most), _NARROWEST) for least, most in ranges]

    low, high = 0.0, max(room, 0.0)
    if (spare := room - sum(widths := up_to(high))) >= 0:
        return [w + (spare / sum(grows) if g else 0) for w, g in zip(widths, grows, strict=True)]
    while high - low > EPSILON:
        level = (low + high) / 2
        low, high = (level, high) if sum(up_to(level)) <= room else (low, level)
    return up_to(low)
