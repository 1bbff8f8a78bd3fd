"""Where cards go on a sheet, and where their backs must go to meet them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from deckkit import presets
from deckkit.impose.net import with_bleed
from deckkit.units import Rect, Size

BAND = 3.4  # The height of a Band.
MARK_LENGTH = 4.0
FOLD_CLEARANCE = 5.0
_TOLERANCE = 1e-6
_AMERICAN_PAPERS = ("letter", "legal", "tabloid")


@dataclass(frozen=True)
class Setup:
    """The paper, the printer and the layout that sheets are made for."""

    paper: Size
    margin: float = 6.35
    bleed: float = 2.0
    gap: float = 0.0
    layout: str = "duplex"  # Or "fold", or "fronts".
    flip: str = "long"
    offset: tuple[float, float] = (0, 0)  # Moves the backs right and down, on an upright sheet.
    marks: str = "both"  # Or "ticks", "crosses" or "none".

    def is_turned_upright(self, page: Size) -> bool:
        """Tell whether deckkit turns this landscape page clockwise itself. It must if there is an
        offset, since that is measured on an upright sheet and printers turn pages either way.
        """
        return self.layout == "duplex" and any(self.offset) and page.width > page.height

    def offset_on(self, page: Size) -> tuple[float, float]:
        right, down = self.offset if self.layout == "duplex" else (0, 0)
        return (down, -right) if self.is_turned_upright(page) else (right, down)

    def printable(self, page: Size) -> Rect:
        return Rect(0, 0, *page).grown(-self.margin)


class Slot(NamedTuple):
    trim: Rect
    visible: Rect  # The trim, and the bleed wherever there is room for it.
    upside_down: bool


class Band(NamedTuple):
    """The strip in a margin that holds the footer and the ruler."""

    rect: Rect
    sideways: bool


@dataclass(frozen=True)
class Grid:
    """Rows and columns of equal items on a page. `x` and `y` place the first front."""

    setup: Setup
    page: Size
    item: Size
    columns: int
    rows: int
    x: float
    y: float
    mirrors_columns: bool  # Otherwise backs mirror the rows, and stand on their heads.

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def cell(self, index: int, back: bool = False) -> Rect:
        row, column = divmod(index, self.columns)
        width, height = self.item
        x = self.x + column * (width + self.setup.gap)
        y = self.y + row * (height + self.setup.gap)
        if back:
            dx, dy = self.setup.offset_on(self.page)
            x = (self.page.width - x - width if self.mirrors_columns else x) + dx
            y = (y if self.mirrors_columns else self.page.height - y - height) + dy
        return Rect(x, y, width, height)

    def sides(self, back: bool) -> tuple[bool, ...]:
        """Return the values of `back` for a page's cells. A folded sheet has fronts and backs."""
        return (False, True) if self.setup.layout == "fold" else (back,)

    def block(self, back: bool = False) -> Rect:
        """Return the box around all the cells of a page."""
        sides = self.sides(back)
        cells = [self.cell(index, side) for index in (0, self.capacity - 1) for side in sides]
        left, top = min(cell.x for cell in cells), min(cell.y for cell in cells)
        return Rect.between(left, top, max(c.right for c in cells), max(c.bottom for c in cells))

    def band(self, back: bool = False) -> Band | None:
        """Return the footer's strip in the widest margin, or None if none is wide enough."""
        block, area = self.block(back), self.setup.printable(self.page)
        rooms = {
            "bottom": area.bottom - block.bottom,
            "top": block.y - area.y,
            "left": block.x - area.x,
            "right": area.right - block.right,
        }
        side = max(rooms, key=lambda name: round(rooms[name], 3))
        if rooms[side] < BAND - _TOLERANCE:
            return None
        distance = min(rooms[side] - BAND, self.setup.bleed + MARK_LENGTH + 0.5)
        if side in ("bottom", "top"):
            y = block.bottom + distance if side == "bottom" else block.y - distance - BAND
            return Band(Rect(area.x, y, area.width, BAND), sideways=False)
        x = block.right + distance if side == "right" else block.x - distance - BAND
        return Band(Rect(x, area.y, BAND, area.height), sideways=True)

    def room(self, back: bool = False) -> Rect:
        """Return the area that bleed and marks may use: the same distance on opposite sides."""
        block, area, band = self.block(back), self.setup.printable(self.page), self.band(back)
        if band is None:
            return area
        if band.sideways:
            reach = max(band.rect.x - block.right, block.x - band.rect.right)
            return area.within(Rect(block.x - reach, area.y, block.width + 2 * reach, area.height))
        reach = max(band.rect.y - block.bottom, block.y - band.rect.bottom)
        return area.within(Rect(area.x, block.y - reach, area.width, block.height + 2 * reach))

    def slots(self, count: int, back: bool = False) -> Iterator[Slot]:
        room, bleed = self.room(back), self.setup.bleed
        between = min(bleed, self.setup.gap / 2)
        for index in range(count):
            column = index % self.columns
            left = between if column else bleed
            right = between if column + 1 < self.columns and index + 1 < count else bleed
            top = between if index >= self.columns else bleed
            bottom = between if index + self.columns < count else bleed
            if back and self.mirrors_columns:
                left, right = right, left
            elif back:
                top, bottom = bottom, top
            trim = self.cell(index, back)
            visible = with_bleed(trim, left, top, right, bottom)
            yield Slot(trim, visible.within(room), back and not self.mirrors_columns)


def plan(item: Size, setup: Setup) -> Grid | None:
    """Return the grid that holds the most, or None if not even one fits. Ties go to portrait."""
    grids = [*_grids(item, setup, setup.paper), *_grids(item, setup, setup.paper.turned)]
    return max(grids, key=lambda grid: (grid.band() is not None, grid.capacity), default=None)


def paper_that_fits(setup: Setup, fits: Callable[[Setup], object]) -> str | None:
    """Name the smallest paper that will do, if possible one sold where this one is."""
    papers = presets.sizes("papers")
    is_american = any(papers[name] == setup.paper for name in _AMERICAN_PAPERS)
    names = sorted(papers, key=lambda name: (name in _AMERICAN_PAPERS) != is_american)
    return next((name for name in names if fits(replace(setup, paper=papers[name]))), None)


def _grids(item: Size, setup: Setup, page: Size) -> Iterator[Grid]:
    area = setup.printable(page)
    if setup.layout == "fold":
        gutter = FOLD_CLEARANCE + setup.bleed
        halves = {
            True: area._replace(width=area.width / 2 - gutter),
            False: area._replace(height=area.height / 2 - gutter),
        }
    else:
        dx, dy = map(abs, setup.offset_on(page))
        area = Rect(area.x + dx, area.y + dy, area.width - 2 * dx, area.height - 2 * dy)
        halves = {(page.width <= page.height) == (setup.flip == "long"): area}
    pitch = Size(item.width + setup.gap, item.height + setup.gap)
    for mirrors_columns, room in halves.items():
        most_columns = int((room.width + setup.gap + _TOLERANCE) // pitch.width)
        most_rows = int((room.height + setup.gap + _TOLERANCE) // pitch.height)
        for fewer_columns, fewer_rows in ((0, 0), (1, 0), (0, 1)):
            columns, rows = most_columns - fewer_columns, most_rows - fewer_rows
            if min(columns, rows) < 1:
                continue
            spare_x = room.width - (columns * pitch.width - setup.gap)
            spare_y = room.height - (rows * pitch.height - setup.gap)
            left, top = spare_x / 2, spare_y / 2
            if setup.layout == "fold":  # Against the gutter.
                left, top = (spare_x, top) if mirrors_columns else (left, spare_y)
            elif BAND <= max(spare_x, spare_y) < 2 * BAND:  # Off centre, to make room for the band.
                left, top = (BAND, top) if spare_x > spare_y else (left, spare_y - BAND)
            x, y = room.x + left, room.y + top
            yield Grid(setup, page, item, columns, rows, x, y, mirrors_columns)
