"""Setting a proof's pages: headings, lines of text, and pictures in pairs."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from deckkit.colors import WHITE, Color
from deckkit.drawing.geometry import polyline, rectangle, scale, shift
from deckkit.drawing.lettering import Type, Typesetter
from deckkit.drawing.model import Group, Node, Page, Picture, Shape, Stroke
from deckkit.layout import text_boxes
from deckkit.units import PT, Rect, Size

PLAIN = Type(("sans",), color=Color(0.1, 0.1, 0.1))
BOLD = PLAIN._replace(weight=700)
GREY = PLAIN._replace(color=Color(0.4, 0.4, 0.4))
ERROR = PLAIN._replace(color=Color(0.75, 0.08, 0.1))
WARNING = PLAIN._replace(color=Color(0.62, 0.36, 0))
COMMENT = PLAIN._replace(color=Color(0.1, 0.32, 0.6), italic=True)
_EDGE = Stroke(Color(0.6, 0.6, 0.6), 0.15)
_MARGIN, _GUTTER, _PAIR_GAP = 12.0, 8.0, 1.2
_LEGIBLE = 5.2 * PT  # Pictures shrink to save paper, as long as their type stays this large.

Words = Sequence[tuple[str, Type]]


class Pair(NamedTuple):
    """One thing as it is printed in the source and in the translation. Either may be absent."""

    pictures: tuple[Picture | None, Picture | None]
    size: Size
    caption: Words
    type_size: float
    flag: Type | None = None  # Its colour frames the translation.


class _Row(NamedTuple):
    nodes: tuple[Node, ...]
    height: float
    space_before: float = 0
    keep_with_next: bool = False
    heading: str = ""


class ProofPages:
    """Collects rows from the top down, and breaks them into pages."""

    def __init__(self, setter: Typesetter, paper: Size) -> None:
        self._setter, self._paper = setter, paper
        self._area = Rect(_MARGIN, _MARGIN, paper.width - 2 * _MARGIN, paper.height - 2 * _MARGIN)
        self._rows: list[_Row] = []

    def heading(self, title: str) -> None:
        first, *_ = self._lines([(title, BOLD)], self._area.width, 12)
        nodes = (*first.nodes, self._rule(first.height + 0.5, Stroke(PLAIN.color, 0.25)))
        row = _Row(nodes, first.height + 1, 7, keep_with_next=True, heading=title)
        self._rows.append(row)

    def text(self, words: Words, points: float = 8, space: float = 1.5) -> None:
        self._add([(0, self._lines(words, self._area.width, points))], space)

    def table_row(self, cells: Sequence[Words], shares: Sequence[float]) -> None:
        """Add cells side by side, each taking its share of the width."""
        columns, x = [], 0.0
        for words, share in zip(cells, shares, strict=True):
            columns.append((x, self._lines(words, share * self._area.width - 3, 7.5)))
            x += share * self._area.width
        self._add(columns, 1.2)
        self._rows[-1] = self._rows[-1]._replace(keep_with_next=True)
        self._rows.append(_Row((self._rule(1, _EDGE),), 1))

    def pairs(self, pairs: Sequence[Pair]) -> None:
        """Add pairs in rows of up to three, with their captions beneath."""
        shelf: list[tuple[float, Pair]] = []
        used = 0.0
        for pair in pairs:
            width = self._width(pair)
            if used + width > self._area.width + 0.01:
                self._shelf(shelf)
                shelf, used = [], 0
            shelf.append((used, pair))
            used += width + _GUTTER
        if shelf:
            self._shelf(shelf)

    def pages(self, footer: str) -> tuple[list[Page], list[tuple[str, int]]]:
        """Return the pages, and the index of the page on which each heading is."""
        area, pages = self._area, []
        columns = list(_broken(self._rows, area.height))
        for number, column in enumerate(columns, 1):
            [words, *_] = self._lines([(footer, GREY)], area.width - 25, 7)
            [count] = self._lines([(f"{number} / {len(columns)}", GREY)], area.width, 7, "right")
            foot = Group((*words.nodes, *count.nodes), shift(0, area.height + 1))
            pages.append(
                Page(self._paper, (Group((*_stacked(column), foot), shift(area.x, area.y)),))
            )
        headings = ((row.heading, n) for n, column in enumerate(columns) for row in column)
        return pages, [(heading, n) for heading, n in headings if heading]

    def _width(self, pair: Pair) -> float:
        widths = [(self._area.width + _GUTTER) / across - _GUTTER for across in (3, 2, 1)]
        legible = (each for each in widths if self._scale(pair, each) * pair.type_size >= _LEGIBLE)
        return next(
            legible, next(w for w in widths if w == widths[-1] or self._scale(pair, w) == 1)
        )

    def _scale(self, pair: Pair, width: float) -> float:
        across = (width - _PAIR_GAP) / 2 / pair.size.width
        return min(1, across, 0.44 * self._area.height / pair.size.height)

    def _shelf(self, shelf: Sequence[tuple[float, Pair]]) -> None:
        nodes: list[Node] = []
        height = 0.0
        for x, pair in shelf:
            factor = self._scale(pair, self._width(pair))
            nodes.append(Group(tuple(_pictures(pair, factor)), shift(x, 0)))
            height = max(height, factor * pair.size.height + 0.8)
        self._rows.append(_Row(tuple(nodes), height, 2.5, keep_with_next=True))
        self._add([(x, self._lines(p.caption, self._width(p), 6.5)) for x, p in shelf], 0)

    def _add(self, columns: Sequence[tuple[float, list[_Row]]], space: float) -> None:
        """Add columns of lines. They stay on one page if a page can hold them."""
        lines = list(zip_longest(*(rows for _, rows in columns)))
        for index, across in enumerate(lines):
            present = [(x, row) for (x, _), row in zip(columns, across, strict=True) if row]
            nodes = tuple(Group(row.nodes, shift(x, 0)) for x, row in present)
            height, is_last = max(row.height for _, row in present), index == len(lines) - 1
            self._rows.append(_Row(nodes, height, 0 if index else space, not is_last))

    def _lines(self, words: Words, width: float, points: float, anchor: str = "left") -> list[_Row]:
        spans = [self._setter.span(text, type_) for text, type_ in words]
        paragraphs = self._setter.paragraphs(spans, PLAIN)
        text = text_boxes.column(paragraphs, width, points * PT, anchor, False)
        return [_Row(nodes, height) for nodes, height in text.painted_apart()]

    def _rule(self, y: float, stroke: Stroke) -> Shape:
        return Shape(polyline([(0, y), (self._area.width, y)]), None, stroke)


def _broken(rows: Sequence[_Row], height: float) -> Iterator[list[_Row]]:
    """Fill each page, and end it after the last row that need not keep with the next."""
    page: list[_Row] = []
    for row in rows:
        while page and sum(r.height + r.space_before for r in (*page, row)) > height:
            ends = [index for index, each in enumerate(page, 1) if not each.keep_with_next]
            end = max(ends, default=len(page))
            yield page[:end]
            page = page[end:]
        page.append(row)
    yield page


def _stacked(rows: Sequence[_Row]) -> Iterator[Node]:
    y = -rows[0].space_before
    for row in rows:
        yield Group(row.nodes, shift(0, y + row.space_before))
        y += row.space_before + row.height


def _pictures(pair: Pair, factor: float) -> Iterator[Node]:
    width, height = factor * pair.size.width, factor * pair.size.height
    strokes = _EDGE, Stroke(pair.flag.color, 0.6) if pair.flag else _EDGE
    for side, picture in enumerate(pair.pictures):
        x = side * (width + _PAIR_GAP)
        edge = rectangle(Rect(x, 0, width, height), 1.2)
        if picture:
            placed = Group((picture,), shift(x, 0) @ scale(factor))
            yield Group((Shape(edge, WHITE), placed), clip=edge)
        yield Shape(edge, None, strokes[side] if picture else _EDGE._replace(dashes=(1, 1)))
