"""What a stack holds: texts, pictures and other stacks. Lengths are those at full size."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from deckkit.layout.text_boxes import TextBox
from deckkit.units import Size

LEAST_SCALE = 0.5  # How far pictures and gaps shrink.


class Block(NamedTuple):
    """A picture or a shape, of which only the size matters here."""

    least_scale: float = LEAST_SCALE
    aspect: float | None = None  # Gives it a height, if it has none, from the width that it gets.


class Padding(NamedTuple):
    top: float = 0
    right: float = 0
    bottom: float = 0
    left: float = 0

    @property
    def size(self) -> Size:
        return Size(self.left + self.right, self.top + self.bottom)


class Stack(NamedTuple):
    is_across: bool
    items: "tuple[Item, ...]"
    gap: float = 0
    padding: Padding = Padding()
    align: float = 0  # The share of the spare width that goes on the left.
    valign: float = 0  # The share of the spare height that goes above.
    rtl: bool = False

    @property
    def grows_down(self) -> bool:
        return not self.is_across and any(each.grows for each in self.items)


@dataclass(eq=False)
class Item:
    """A side that is None is set by the content along the stack, and by the stack across it."""

    content: TextBox | Block | Stack
    width: float | None = None
    height: float | None = None
    grows: bool = False  # Its length along the stack is then the least that it may have.
    align: float = 0  # Its share of the room beside it, or above it in a row.
    fills_row: bool = False  # It asks for all the height of a row that states none.

    @cached_property
    def least_scale(self) -> float:
        """How far its own width and height may shrink."""
        content = self.content
        if isinstance(content, TextBox):
            return content.frame.least_size / content.frame.size
        if isinstance(content, Block):
            return content.least_scale
        return max([each.least_scale for each in content.items], default=1)

    @property
    def spans_a_row(self) -> bool:
        """Tell whether, in a row, it takes all the height."""
        content = self.content
        stretches = content.grows_down if isinstance(content, Stack) else isinstance(content, Block)
        return self.fills_row or (stretches and self.height is None)

    def descendants(self) -> "Iterator[Item]":
        """Yield this item and all that are inside it."""
        yield self
        for each in self.content.items if isinstance(self.content, Stack) else ():
            yield from each.descendants()

    def sides(self, scale: float) -> Size:
        """Return its stated sides at a scale. One that is not stated is infinite."""
        factor = 1 if self.grows else max(scale, self.least_scale)
        return Size(*[math.inf if s is None else s * factor for s in (self.width, self.height)])
