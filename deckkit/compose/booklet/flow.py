"""The booklet as one long column of rows, each with the cost of ending a page after it."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from deckkit.drawing.geometry import shift
from deckkit.drawing.model import Group, Node
from deckkit.problems import Place

FIGURE_SCALES = (1, 0.9, 0.78)  # A figure's full size, and its `smaller` ones.


class Break(IntEnum):
    """What a page break costs. For comparison, a page that is half empty costs 50."""

    BETWEEN_BLOCKS = 6
    BETWEEN_ITEMS = 12
    IN_PARAGRAPH = 24
    STRANDING = 150  # It parts a first or last item from its list, or a figure from its text.
    FORBIDDEN = 10_000  # Taken only where what belongs together is taller than a page.


class Heading(NamedTuple):
    title: str
    is_section: bool  # Otherwise it is one level down.


class FlowRow(NamedTuple):
    """Something that cannot be split between pages: a line of text, a table row or pictures."""

    nodes: tuple[Node, ...]
    height: float
    place: Place
    space_before: float = 0.0  # Dropped at the top of a page.
    break_cost: int = Break.BETWEEN_BLOCKS  # Of ending a page after this row.
    heading: Heading | None = None  # Set on the first line of a heading.
    is_figure: bool = False
    smaller: tuple["FlowRow", ...] = ()  # A figure shrinks to these, rather than leave a gap.
    header: "FlowRow | None" = None  # Repeated above a table's row that opens a page.

    def held(self, cost: int = Break.FORBIDDEN) -> "FlowRow":
        """Return this row, held to the next one: a break between them costs that much more."""
        return self._replace(break_cost=self.break_cost + cost)

    def shrunk(self, steps: int) -> "FlowRow":
        least = min((self, *self.smaller[:steps]), key=lambda each: each.height)
        return self if least is self else self._replace(nodes=least.nodes, height=least.height)


def as_list(items: Sequence[Sequence[FlowRow]]) -> list[FlowRow]:
    """Join the rows of a list's items, so that neither end is left on a page by itself."""
    rows = []
    for index, item in enumerate(items):
        after = len(items) - index - 1
        is_an_end = len(items) > 1 and 0 in (index, after)
        inside = Break.STRANDING if is_an_end else Break.BETWEEN_ITEMS
        below = Break.STRANDING if index == 0 or after == 1 else Break.BETWEEN_ITEMS
        rows += [each.held(inside) for each in item[:-1]]
        rows.append(item[-1].held(below) if after else item[-1])
    return rows


def stacked(rows: Sequence[FlowRow], spacing: float = 1) -> tuple[tuple[Node, ...], float]:
    """Return the rows one under another, and their height. `spacing` scales the gaps."""
    nodes, y = [], 0.0
    for index, each in enumerate(rows):
        y += each.space_before * spacing if index else 0
        nodes.append(Group(each.nodes, shift(0, y)))
        y += each.height
    return tuple(nodes), y
