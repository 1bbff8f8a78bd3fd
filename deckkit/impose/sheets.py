"""Where cards go on a sheet, and where their backs must go to meet them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from deckkit import presets
from deckkit.impose.net import with_bleed
from deckkit.units import Rect, Size

BAND = 3.4  # The height of a Band.
MARK_LENGTH = 4.0
DRIFT = 1.25  # Marks keep this far from a back, since a printer may miss by a millimetre.
FOLD_CLEARANCE = 5.0
_BAND_FROM_BACK = DRIFT - 0.3  # The edges of a band are blank.
_TOLERANCE = 1e-6
_AMERICAN_PAPERS = ("letter", "legal", "tabloid")


class Margins(NamedTuple):
    """What a printer cannot reach on each side of an upright sheet."""

    top: float
    right: float
    bottom: float
    left: float


USUAL_MARGINS = Margins(6.35, 6.35, 6.35, 6.35)


@dataclass(frozen=True)
class Setup:
    """The paper, the printer and the layout that sheets are made for."""

    paper: Size
    margins: Margins = USUAL_MARGINS
    bleed: float = 2.0
    gap: float = 0.0
    layout: str = "duplex"  # Or "manual", "fold" or "fronts".
    flip: str = "long"
    offset: tuple[float, float] = (0, 0)  # Moves the backs right and down, on an upright sheet.
    marks: str = "both"  # Or "ticks", "crosses", "lines" or "none".
    is_fixed_area: bool = False  # `paper` is a machine's area, so larger paper would not help.

    @property
    def is_two_sided(self) -> bool:
        return self.layout in ("duplex", "manual")

    def is_turned_upright(self, page: Size) -> bool:
        """Tell whether deckkit turns this landscape page clockwise itself. It must for an offset or
        uneven margins: those are measured on an upright sheet, and printers turn pages either way.
        """
        is_lopsided = (self.is_two_sided and any(self.offset)) or len(set(self.margins)) > 1
        return is_lopsided and page.width > page.height

    def offset_on(self, page: Size) -> tuple[float, float]:
        right, down = self.offset if self.is_two_sided else (0, 0)
        return (down, -right) if self.is_turned_upright(page) else (right, down)

    def printable(self, page: Size) -> Rect:
        top, right, bottom, left = self.margins
        if self.is_turned_upright(page):
            top, right, bottom, left = right, bottom, left, top
        return Rect.between(left, top, page.width - right, page.height - bottom)


def mirrored(rect: Rect, page: Size, mirrors_columns: bool) -> Rect:
    """Return where a part of the page lies once the sheet is turned over, or folded."""
    if mirrors_columns:
        return rect._replace(x=page.width - rect.right)
    return rect._replace(y=page.height - rect.bottom)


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
        if not back:
            return Rect(x, y, width, height)
        x, y, *_ = mirrored(Rect(x, y, width, height), self.page, self.mirrors_columns)
        dx, dy = self.setup.offset_on(self.page)
        return Rect(x + dx, y + dy, width, height)

    def sides(self, back: bool) -> tuple[bool, ...]:
        """Return the values of `back` for a page's cells. A folded sheet has fronts and backs."""
        return (False, True) if self.setup.layout == "fold" else (back,)

    def block(self, *sides: bool) -> Rect:
        """Return the box around the fronts (False), the backs (True), or both."""
        cells = [self.cell(index, side) for index in (0, self.capacity - 1) for side in sides]
        left, top = min(cell.x for cell in cells), min(cell.y for cell in cells)
        return Rect.between(left, top, max(c.right for c in cells), max(c.bottom for c in cells))

    def band(self, back: bool = False) -> Band | None:
        """Return the footer's strip in the widest margin, or None if none is wide enough."""
        block, area = self.block(*self.sides(back)), self.setup.printable(self.page)
        rooms = {
            "bottom": area.bottom - block.bottom,
            "top": block.y - area.y,
            "left": block.x - area.x,
            "right": area.right - block.right,
        }
        side = max(rooms, key=lambda name: round(rooms[name], 3))
        if rooms[side] < BAND + (_BAND_FROM_BACK if any(self.sides(back)) else 0) - _TOLERANCE:
            return None
        distance = min(rooms[side] - BAND, self.setup.bleed + MARK_LENGTH + 0.5)
        if side in ("bottom", "top"):
            y = block.bottom + distance if side == "bottom" else block.y - distance - BAND
            return Band(Rect(area.x, y, area.width, BAND), sideways=False)
        x = block.right + distance if side == "right" else block.x - distance - BAND
        return Band(Rect(x, area.y, BAND, area.height), sideways=True)

    def room(self, back: bool = False) -> Rect:
        """Return the area that bleed and marks may use: all that is printable, up to the band."""
        area, band = self.setup.printable(self.page), self.band(back)
        if band is None:
            return area
        strip, card = band.rect, self.cell(0, back)
        left, top, right, bottom = area.x, area.y, area.right, area.bottom
        if band.sideways:
            left, right = (strip.right, right) if strip.x < card.x else (left, strip.x)
        else:
            top, bottom = (strip.bottom, bottom) if strip.y < card.y else (top, strip.y)
        return Rect.between(left, top, right, bottom)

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


def plan(item: Size, setup: Setup, inset: float = 0) -> Grid | None:
    """Return the grid that holds the most, or None if not even one fits.

    Items keep `inset` from the margins, and may reach into them if it is negative.
    """

    def merit(grid: Grid) -> tuple[int, ...]:
        has_room_for_ticks = grid.room().holds(grid.block(False).grown(2))
        return bool(grid.band()), grid.capacity, bool(grid.band(back=True)), has_room_for_ticks

    pages = (setup.paper, setup.paper.turned)  # Ties go to portrait, and to a centred grid.
    grids = [grid for page in pages for grid in _grids(item, setup, page, inset)]
    return max(grids, key=merit, default=None)


def paper_that_fits(setup: Setup, fits: Callable[[Setup], object]) -> str | None:
    """Name the smallest paper that will do, if possible one sold where this one is."""
    if setup.is_fixed_area:
        return None
    papers = presets.sizes("papers")
    is_american = any(papers[name] == setup.paper for name in _AMERICAN_PAPERS)
    names = sorted(papers, key=lambda name: (name in _AMERICAN_PAPERS) != is_american)
    return next((name for name in names if fits(replace(setup, paper=papers[name]))), None)


def _rooms(setup: Setup, page: Size) -> Iterator[tuple[bool, Rect]]:
    """Yield each way in which backs may mirror fronts, with the area where both can be printed."""
    area = setup.printable(page)
    if setup.layout == "fold":
        gutter = FOLD_CLEARANCE + setup.bleed
        left = Rect(0, 0, page.width / 2 - gutter, page.height)
        top = Rect(0, 0, page.width, page.height / 2 - gutter)
        for mirrors_columns, half in ((True, left), (False, top)):
            yield mirrors_columns, area.within(mirrored(area, page, mirrors_columns)).within(half)
        return
    mirrors_columns = (page.width <= page.height) == (setup.flip == "long")
    if setup.is_two_sided:
        area = area.within(mirrored(area, page, mirrors_columns))
    dx, dy = map(abs, setup.offset_on(page))
    yield mirrors_columns, Rect(area.x + dx, area.y + dy, area.width - 2 * dx, area.height - 2 * dy)


def _grids(item: Size, setup: Setup, page: Size, inset: float) -> Iterator[Grid]:
    pitch = Size(item.width + setup.gap, item.height + setup.gap)
    for mirrors_columns, room in _rooms(setup, page):
        most_columns = int((room.width - 2 * inset + setup.gap + _TOLERANCE) // pitch.width)
        most_rows = int((room.height - 2 * inset + setup.gap + _TOLERANCE) // pitch.height)
        for fewer_columns, fewer_rows in ((0, 0), (1, 0), (0, 1)):
            columns, rows = most_columns - fewer_columns, most_rows - fewer_rows
            if min(columns, rows) < 1:
                continue
            spare_x = room.width - (columns * pitch.width - setup.gap)
            spare_y = room.height - (rows * pitch.height - setup.gap)
            lefts, tops = _starts(spare_x), [spare_y - each for each in _starts(spare_y)]
            if setup.layout == "fold":  # Against the gutter.
                lefts, tops = ([spare_x], tops) if mirrors_columns else (lefts, [spare_y])
            for left, top in product(lefts, tops):
                x, y = room.x + left, room.y + top
                yield Grid(setup, page, item, columns, rows, x, y, mirrors_columns)


def _starts(spare: float) -> list[float]:
    """Return the space to leave on one side: half, or else enough for the band."""
    if not BAND <= spare < 2 * (BAND + DRIFT):
        return [spare / 2]
    return [spare / 2, min(spare, max(BAND + DRIFT, (spare + BAND) / 2))]
