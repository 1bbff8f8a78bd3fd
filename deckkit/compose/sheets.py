"""Printable sheets of cards, or of booklet leaves, which are laid out like large cards."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from deckkit import languages
from deckkit.checks import faces
from deckkit.colors import WHITE, Color
from deckkit.compose import seams, sheet_marks
from deckkit.compose.face import Face
from deckkit.compose.renderer import FaceRenderer
from deckkit.compose.seams import Placed
from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.geometry import IDENTITY, Matrix, Outline, rectangle, scale, shift, turn
from deckkit.drawing.lettering import Type
from deckkit.drawing.model import Group, Node, Page, Picture, Shape, Stroke, place
from deckkit.impose import booklet, marks, sheets
from deckkit.impose.sheets import DRIFT, Grid, Setup
from deckkit.layout.text_boxes import label
from deckkit.problems import Fault, Place, Problem
from deckkit.units import PT, Rect, Size

_FOLD_DASHES = (0.5, 0.5)
_DESCENDERS = 1.0
_BETWEEN_LEAVES = 4.0  # Each has half of this for its own bleed.
_FAULT_RED = Color(0.85, 0.05, 0.1)


class Item(NamedTuple):
    """One thing to cut out. Items of one `pile` may share a sheet."""

    front: Picture
    back: Picture
    size: Size
    stated_at: Place  # Of its size.
    pile: str = ""


class Batch(NamedTuple):
    """The items of one sheet."""

    grid: Grid
    items: Sequence[Item]


class Sheets(NamedTuple):
    pages: list[Page]
    sheets: int
    problems: list[Problem]
    notes: Sequence[str] = ()


def grid_for(item: Item, setup: Setup, inset: float = 0) -> Grid:
    if grid := sheets.plan(item.size, setup, inset):
        return grid
    larger = sheets.paper_that_fits(setup, lambda other: sheets.plan(item.size, other, inset))
    hint = f"Print on larger paper: --paper {larger}" if larger else "Make the cards smaller."
    message = f"a card of {item.size} does not fit the printable area, and cards are never scaled"
    raise Fault("bad-value", message, item.stated_at, hint)


def batches(items: Sequence[Item], grid_of: Callable[[Item], Grid]) -> list[Batch]:
    """Share the items among sheets, in order."""
    found = []
    for _, pile in groupby(items, lambda item: (item.pile, item.size)):
        some = list(pile)
        grid = grid_of(some[0])
        starts = range(0, len(some), grid.capacity)
        found += [Batch(grid, some[at : at + grid.capacity]) for at in starts]
    return found


def card_sheets(filled: Sequence[Batch], renderer: FaceRenderer) -> Sheets:
    return _SheetMaker(renderer).sheets(filled)


def booklet_sheets(
    pages: Sequence[Picture], size: Size, setup: Setup, renderer: FaceRenderer
) -> Sheets:
    """Impose for folding. Pages too large for the printable area lose their edges, or shrink."""
    spread, factor = Size(2 * size.width, size.height), 1.0
    style = "ticks" if setup.marks == "both" else setup.marks  # No punch takes a cross off a page.
    setup = replace(setup, layout="duplex", gap=_BETWEEN_LEAVES, marks=style)
    grid, notes = sheets.plan(spread, setup, DRIFT) or sheets.plan(spread, setup), []
    if grid is None:
        overhang = min(*setup.margins, _clear_of_text(pages, size))
        if grid := sheets.plan(spread, setup, -overhang):
            notes = ["The booklet's pages reach into the margin, so their edges stay white."]
    if grid is None:
        border = max(setup.margins) + sheets.BAND + max(map(abs, setup.offset))
        area = Rect(0, 0, *setup.paper).grown(-border).size
        factor = min(area.width / min(spread), area.height / max(spread))
        notes = [f"The booklet is printed at {factor:.0%}, to fit the paper."]

    def side(left: int, right: int) -> Picture:
        bleed = renderer.settings.bleed
        shown = Rect(0, -bleed, size.width + bleed, size.height + 2 * bleed)
        halves = [
            Placed(pages[left], IDENTITY, rectangle(shown._replace(x=-bleed))),
            Placed(pages[right], shift(size.width, 0), rectangle(shown)),
        ]
        return Picture((Group(tuple(seams.butted(halves, size)), scale(factor)),))

    leaves = booklet.leaves(len(pages), languages.is_right_to_left(renderer.deck.language))
    printed, stated_at = Size(*(length * factor for length in spread)), renderer.deck.booklet.place
    items = [Item(side(*leaf.outside), side(*leaf.inside), printed, stated_at) for leaf in leaves]
    filled = batches(items, lambda item: grid or grid_for(item, setup))
    return _SheetMaker(renderer, is_booklet=True).sheets(filled)._replace(notes=notes)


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


class _SheetMaker:
    def __init__(self, renderer: FaceRenderer, is_booklet: bool = False) -> None:
        self.say = renderer.wording.say
        self.footer = sheet_marks.Footer(renderer)
        self.is_booklet = is_booklet

    def sheets(self, filled: Sequence[Batch]) -> Sheets:
        pages, problems = [], []
        for number, (grid, items) in enumerate(filled, 1):
            for back in (False, True) if grid.setup.is_two_sided else (False,):
                nodes = [node for side in grid.sides(back) for node in placed(grid, items, side)]
                nodes.append(self._marks(grid, len(items), back))
                phrases = self._phrases(grid, back, number, len(filled))
                footer = self.footer.draw(grid.band(back), *phrases)
                problems += footer.problems
                pages.append(as_fed(Page(grid.page, (*nodes, *footer.nodes)), grid.setup))
        return Sheets(pages, len(filled), problems)

    def _phrases(self, grid: Grid, back: bool, number: int, count: int) -> list[str]:
        say = self.say
        if grid.setup.layout == "fold":
            return [say("sheet-both", sheet=number, sheets=count), say("sheet-gutterfold")]
        side = say("sheet-back" if back else "sheet-front", sheet=number, sheets=count)
        return [say("sheet-booklet"), side, say("sheet-fold")] if self.is_booklet else [side]

    @cached_on_instance
    def _marks(self, grid: Grid, count: int, back: bool) -> Picture:
        style, lines = grid.setup.marks, []
        for side in grid.sides(back):
            if style == "lines" and not side:
                lines += marks.lines(grid, side)
            elif style in ("both", "ticks", "lines"):
                lines += marks.ticks(grid, side, self.is_booklet)
            if style in ("both", "crosses") and not side:
                lines += marks.crosses(grid, count)
        nodes = sheet_marks.cut_marks(lines)
        if self.is_booklet:
            nodes += sheet_marks.cut_marks(marks.spine_marks(grid, back), _FOLD_DASHES)
        if grid.setup.layout == "fold":
            nodes += sheet_marks.cut_marks([marks.fold_line(grid)], (3, 2))
        return Picture((Group(tuple(nodes), clip=rectangle(grid.setup.printable(grid.page))),))


def feed_matrix(size: Size, setup: Setup) -> Matrix:
    """Return the transform from a page as it is laid out to the sheet as it is fed."""
    return shift(size.height, 0) @ turn(90) if setup.is_turned_upright(size) else IDENTITY


def as_fed(page: Page, setup: Setup) -> Page:
    if (matrix := feed_matrix(page.size, setup)) is IDENTITY:
        return page
    return Page(page.size.turned, (Group(page.content, matrix),))


def placed(grid: Grid, items: Sequence[Item], back: bool) -> list[Node]:
    """Return the items' fronts or backs in their cells."""
    pairs = zip(items, _placements(grid, len(items), back), strict=True)
    faces = [Placed(item.back if back else item.front, *where) for item, where in pairs]
    return seams.butted(faces, grid.item)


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
