"""Choosing all of a booklet's page breaks at once, as Knuth and Plass choose a paragraph's lines.

Every run of rows that fits a page has a cost, and the cheapest chain of them is found by dynamic
programming. A page holds a bounded number of rows, and each row is reached with a bounded number
of page counts, so the time is linear in the booklet's length.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from deckkit.compose.booklet.flow import FIGURE_SCALES, Break, FlowRow, Heading, stacked
from deckkit.drawing.model import Node
from deckkit.problems import Place

_TIGHTEST, _LOOSEST = 0.7, 1.6  # How far the gaps between blocks may be scaled.
_LOW_ON_PAGE = 0.7  # A section should not begin further down than this.
# Costs, on the scale of `Break`.
_EMPTY = 400  # Times the empty share of a page, cubed. The last page's power is more lenient.
_TIGHT, _SHRUNK = 4, 3
_SECTION_MID_PAGE, _SECTION_LOW = 12, 40
_PAGE_TURN = 1.5  # A break is this much worse where the text goes on overleaf.
_SPARE_PAGES = (0, 10, 260, 510)  # One page for house rules is welcome, and a run of them is not.
# The page counts that are followed up, by how many pages they would leave spare.
_LEEWAY = range(-2, 6)


class Column(NamedTuple):
    """The text of one page."""

    nodes: Sequence[Node] = ()
    rows: Sequence[FlowRow] = ()
    places: Sequence[Place] = ()  # Where each row was typed, but for a repeated table header.

    @property
    def headings(self) -> list[Heading]:
        return [each.heading for each in self.rows if each.heading]


class _Page(NamedTuple):
    """A way to fill a page: with the rows from `start` up to `end`."""

    start: int
    end: int
    cost: float  # Of how it looks, without the break that ends it.
    spacing: float
    shrinking: int  # How many steps smaller its figures are.
    is_forced: bool  # It has tight gaps, a section that begins low, or a forbidden break.


class PageBreaks:
    def __init__(self, rows: Sequence[FlowRow], height: float, loosest: float = _LOOSEST) -> None:
        self._rows, self._height, self._loosest = rows, height + 1e-6, loosest
        self._shrunk = [[each.shrunk(n) for each in rows] for n in range(len(FIGURE_SCALES))]
        self._tops = [[0, *accumulate(each.height for each in size)] for size in self._shrunk]
        self._break_costs = [0, *map(_break_cost, rows, rows[1:]), 0]  # Above each row.
        self._pages = [list(self._pages_from(start)) for start in range(len(rows))]
        # From each row on: the fewest forced pages, and with those, the fewest pages.
        needs = [(0, 0)] * (len(rows) + 1)
        for start in reversed(range(len(rows))):
            needs[start] = min(
                (needs[page.end][0] + page.is_forced, needs[page.end][1] + 1)
                for page in self._pages[start]
            )
        self._pages_needed = [count for _, count in needs]
        self.fewest = self._pages_needed[0]

    def best(self, most: int, first_number: int) -> tuple[list[Column], float]:
        """Return the best pages and their cost. `most` is from `fewest` to three more."""
        # For each row, and each count of pages above it: the least cost, and the last such page.
        chains: list[dict[int, tuple[float, _Page]]] = [{} for _ in self._pages_needed]
        for start, pages in enumerate(self._pages):
            costs = {n: cost for n, (cost, _) in chains[start].items()} if start else {0: 0.0}
            for count, so_far in costs.items():
                if most - count - self._pages_needed[start] not in _LEEWAY or count == most:
                    continue
                weight = _PAGE_TURN if (first_number + count) % 2 else 1
                for page in pages:
                    cost = so_far + page.cost + weight * self._break_costs[page.end]
                    known = chains[page.end].get(count + 1)
                    if known is None or cost < known[0]:
                        chains[page.end][count + 1] = cost, page
        totals = ((cost + _SPARE_PAGES[(most - n) % 4], n) for n, (cost, _) in chains[-1].items())
        total, count = min(totals, default=(0, 0))
        columns, end = [], len(self._rows)
        for number in range(count, 0, -1):
            _, page = chains[end][number]
            columns.append(self._column(page))
            end = page.start
        return columns[::-1], total

    def _pages_from(self, start: int) -> Iterator[_Page]:
        height, header = self._height, sum(each.height for each in self._header(start))
        gaps = least = 0.0
        sections, has_low_section = 0, False
        for end in range(start + 1, len(self._rows) + 1):
            row, is_first = self._rows[end - 1], end == start + 1
            if not is_first:
                gaps += row.space_before
                if row.heading and row.heading.is_section:
                    sections += 1
                    has_low_section |= least + gaps > _LOW_ON_PAGE * height
            sizes = [header + tops[end] - tops[start] for tops in self._tops]
            least = sizes[-1]
            if least + _TIGHTEST * gaps > height and not is_first:
                return
            shrinking = sum(size + _TIGHTEST * gaps > height for size in sizes[:-1])
            room = height - sizes[shrinking]
            spacing = min(room / gaps, self._loosest) if gaps else 1
            empty = max(room - gaps * spacing, 0) / height
            cost = _EMPTY * empty ** (5 if end == len(self._rows) else 3)
            cost += _SHRUNK * shrinking + _TIGHT * (spacing < 1)
            cost += _SECTION_MID_PAGE * sections + _SECTION_LOW * has_low_section
            is_forbidden = self._break_costs[end] >= Break.FORBIDDEN
            is_forced = least + gaps > height or has_low_section or is_forbidden
            yield _Page(start, end, cost, spacing, shrinking, is_forced)

    def _header(self, start: int) -> list[FlowRow]:
        row = self._rows[start]
        return [row.header] if row.header and row.header.height + row.height <= self._height else []

    def _column(self, page: _Page) -> Column:
        own = self._shrunk[page.shrinking][page.start : page.end]
        rows = [*self._header(page.start), *own]
        return Column(stacked(rows, page.spacing)[0], rows, [each.place for each in own])


def _break_cost(above: FlowRow, below: FlowRow) -> int:
    if below.is_figure and not above.is_figure:
        return above.break_cost + Break.STRANDING
    return 0 if below.heading and above.break_cost < Break.FORBIDDEN else above.break_cost
