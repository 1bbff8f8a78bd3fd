"""Printable sheets of cards, or of booklet leaves, which are laid out like large cards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from deckkit import languages
from deckkit.checks import faces
from deckkit.colors import WHITE, Color
from deckkit.compose import sheet_marks
from deckkit.compose.face import Face
from deckkit.compose.renderer import FaceRenderer
from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.geometry import Matrix, Outline, rectangle, scale, shift, turn
from deckkit.drawing.lettering import Type
from deckkit.drawing.model import Group, Node, Page, Picture, Shape, Stroke, place
from deckkit.impose import booklet, marks, sheets
from deckkit.impose.sheets import Grid, Setup
from deckkit.layout.text_boxes import label
from deckkit.problems import Fault, Place, Problem
from deckkit.units import PT, Rect, Size

_FOLD_DASHES = (0.5, 0.5)
_DESCENDERS = 1.0
_FAULT_RED = Color(0.85, 0.05, 0.1)


class Item(NamedTuple):
    """One thing to cut out. Items of one `pile` may share a sheet."""

    front: Picture
    back: Picture
    size: Size
    stated_at: Place  # Of its size.
    pile: str = ""


class Sheets(NamedTuple):
    pages: list[Page]
    sheets: int
    problems: list[Problem]
    notes: Sequence[str] = ()


def _grid_for(size: Size, setup: Setup, stated_at: Place) -> Grid:
    if grid := sheets.plan(size, setup):
        return grid
    larger = sheets.paper_that_fits(setup, lambda other: sheets.plan(size, other))
    hint = f"Print on larger paper: --paper {larger}" if larger else "Make the cards smaller."
    message = f"a card of {size} does not fit the printable area, and cards are never scaled"
    raise Fault("bad-value", message, stated_at, hint)


def card_sheets(items: Sequence[Item], setup: Setup, renderer: FaceRenderer) -> Sheets:
    batches: list[tuple[Grid, Sequence[Item]]] = []
    for (_, size), pile in groupby(items, lambda item: (item.pile, item.size)):
        some = list(pile)
        batches += _batches(_grid_for(size, setup, some[0].stated_at), some)
    return _SheetMaker(renderer, setup).sheets(batches)


def booklet_sheets(
    pages: Sequence[Picture], size: Size, setup: Setup, renderer: FaceRenderer
) -> Sheets:
    """Impose for folding. Pages too large for the printable area lose their edges, or shrink."""
    spread, factor = Size(2 * size.width, size.height), 1.0
    stated_at = renderer.deck.booklet.place
    setup = replace(setup, layout="duplex", gap=0)
    grid, notes = sheets.plan(spread, setup), []
    if grid is None:
        margin = max(0, setup.margin - _clear_of_text(pages, size))
        if grid := sheets.plan(spread, replace(setup, margin=margin)):
            notes = ["The booklet's pages reach into the margin, so their edges stay white."]
    if grid is None:
        area = setup.printable(setup.paper).grown(-sheets.BAND - max(map(abs, setup.offset))).size
        factor = min(area.upright.width / min(spread), area.upright.height / max(spread))
        grid = _grid_for(Size(spread.width * factor, spread.height * factor), setup, stated_at)
        notes = [f"The booklet is printed at {factor:.0%}, to fit the paper."]

    def side(left: int, right: int) -> Picture:
        bleed, tall = renderer.settings.bleed, size.height + 2 * renderer.settings.bleed
        halves = (
            place(pages[left], clip=Rect(-bleed, -bleed, size.width + bleed, tall)),
            place(pages[right], shift(size.width, 0), Rect(0, -bleed, size.width + bleed, tall)),
        )
        return Picture((Group(halves, scale(factor)),))

    leaves = booklet.leaves(len(pages), languages.is_right_to_left(renderer.deck.language))
    items = [Item(side(*leaf.outside), side(*leaf.inside), grid.item, stated_at) for leaf in leaves]
    maker = _SheetMaker(renderer, setup, is_booklet=True)
    return maker.sheets(list(_batches(grid, items)))._replace(notes=notes)


def _clear_of_text(pages: Sequence[Picture], size: Size) -> float:
    """Return how much of every page's edge can be lost with no word touched."""
    boxes = (box for page in pages for box in faces.text_boxes(page))
    nearest = (min(b.x, b.y, size.width - b.right, size.height - b.bottom) for b in boxes)
    return max(0, min(nearest, default=0) - _DESCENDERS)


def marked_faulty(front: Face, faults: Sequence[Problem], renderer: FaceRenderer) -> Face:
    """Frame a draft's card in red, and name its faults."""
    trim = Rect(0, 0, *front.size)
    strip = Rect(0, trim.height - 6, trim.width, 6)
    codes = ", ".join(dict.fromkeys(fault.code for fault in faults))
    type_ = Type(("sans",), weight=700, color=WHITE)
    text = label(renderer.typesetter, codes, type_, strip.grown(-1), 9 * PT, 4 * PT, "middle")
    frame = Shape(rectangle(trim.grown(-0.75)), None, Stroke(_FAULT_RED, 1.5))
    marked = (place(front.picture, clip=trim), frame, Shape(rectangle(strip), _FAULT_RED))
    return front._replace(picture=Picture((*marked, *text.painted())))


def _batches(grid: Grid, items: Sequence[Item]) -> Iterator[tuple[Grid, Sequence[Item]]]:
    return ((grid, items[at : at + grid.capacity]) for at in range(0, len(items), grid.capacity))


class _SheetMaker:
    def __init__(self, renderer: FaceRenderer, setup: Setup, is_booklet: bool = False) -> None:
        self.setup = setup  # A booklet's grid may have a narrower margin than the printer.
        self.say = renderer.wording.say
        self.footer = sheet_marks.Footer(renderer)
        self.is_booklet = is_booklet

    def sheets(self, batches: Sequence[tuple[Grid, Sequence[Item]]]) -> Sheets:
        pages, problems = [], []
        for number, (grid, items) in enumerate(batches, 1):
            for back in (False, True) if grid.setup.layout == "duplex" else (False,):
                nodes = list(_placed(grid, items, back))
                if grid.setup.layout == "fold":
                    nodes += _placed(grid, items, back=True)
                nodes.append(self._marks(grid, len(items), back))
                phrases = self._phrases(grid, back, number, len(batches))
                footer = self.footer.draw(_band(grid, back, self.setup), *phrases)
                nodes += footer.nodes
                problems += footer.problems
                if grid.setup.margin < self.setup.margin:
                    nodes = [Group(tuple(nodes), clip=rectangle(self.setup.printable(grid.page)))]
                pages.append(_as_fed(Page(grid.page, tuple(nodes)), grid))
        return Sheets(pages, len(batches), problems)

    def _phrases(self, grid: Grid, back: bool, number: int, count: int) -> list[str]:
        say = self.say
        if grid.setup.layout == "fold":
            return [say("sheet-both", sheet=number, sheets=count), say("sheet-gutterfold")]
        side = say("sheet-back" if back else "sheet-front", sheet=number, sheets=count)
        return [say("sheet-booklet"), side, say("sheet-fold")] if self.is_booklet else [side]

    @cached_on_instance
    def _marks(self, grid: Grid, count: int, back: bool) -> Picture:
        style = grid.setup.marks
        lines = marks.edge_marks(grid, back) if style in ("both", "ticks") else []
        lines += marks.crosses(grid, count, back) if style in ("both", "crosses") else []
        nodes = sheet_marks.cut_marks(lines)
        if self.is_booklet:
            nodes += sheet_marks.cut_marks(marks.spine_marks(grid, back), _FOLD_DASHES)
        if grid.setup.layout == "fold":
            nodes += sheet_marks.cut_marks([marks.fold_line(grid)], (3, 2))
        return Picture((Group(tuple(nodes), clip=rectangle(grid.setup.printable(grid.page))),))


@lru_cache(maxsize=64)
def _band(grid: Grid, back: bool, setup: Setup) -> sheets.Band | None:
    if (band := grid.band(back)) is None:
        return None
    rect = band.rect.within(setup.printable(grid.page))
    return band._replace(rect=rect) if min(rect.size) > sheets.BAND - 1e-3 else None


def _as_fed(page: Page, grid: Grid) -> Page:
    if not grid.setup.is_turned_upright(page.size):
        return page
    return Page(page.size.turned, (Group(page.content, shift(page.size.height, 0) @ turn(90)),))


def _placed(grid: Grid, items: Sequence[Item], back: bool) -> Iterator[Node]:
    for item, (matrix, clip) in zip(items, _placements(grid, len(items), back), strict=True):
        yield Group((item.back if back else item.front,), matrix, clip)


@lru_cache(maxsize=64)
def _placements(grid: Grid, count: int, back: bool) -> list[tuple[Matrix, Outline]]:
    """Return each card's place, and what may show of it, in its own millimetres."""
    found = []
    for trim, visible, upside_down in grid.slots(count, back):
        if upside_down:
            matrix = undo = shift(trim.right, trim.bottom) @ turn(180)
        else:
            matrix, undo = shift(trim.x, trim.y), shift(-trim.x, -trim.y)
        found.append((matrix, rectangle(undo.bounds(visible))))
    return found
