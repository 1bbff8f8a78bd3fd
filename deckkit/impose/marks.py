"""Crop marks."""

from deckkit.impose.sheets import DRIFT, MARK_LENGTH, Grid
from deckkit.units import Rect

Segment = tuple[tuple[float, float], tuple[float, float]]

WEIGHT = 0.12
HALO = 0.44  # A white line under the black one, so that a mark shows on any card.
_CROSS_ARM = 1.2
_CLEAR_OF_TRIM = 0.6
_SHORTEST_TICK = 3.2  # Long enough to lay a rule against.


def ticks(grid: Grid, back: bool, is_booklet: bool) -> list[Segment]:
    """Return a tick at both ends of every cut, outside the grid.

    Where the margin is too narrow, a front's tick runs on along the cut, and a back has none.
    """
    near = grid.block(back).grown(DRIFT if back or is_booklet else _CLEAR_OF_TRIM)
    marks: list[Segment] = []
    for start, end in lines(grid, back):
        is_upright = start[0] == end[0]
        first, last = (start[1], end[1]) if is_upright else (start[0], end[0])
        low, high = (near.y, near.bottom) if is_upright else (near.x, near.right)
        if not back:
            low, high = max(low, first + _SHORTEST_TICK), min(high, last - _SHORTEST_TICK)
        for a, b in ((first, low), (high, last)):
            tick = ((start[0], a), (start[0], b)) if is_upright else ((a, start[1]), (b, start[1]))
            marks += [tick] if b - a > HALO else []
    return marks


def lines(grid: Grid, back: bool) -> list[Segment]:
    """Return every cut that can be printed, from one margin to the other."""
    reach, cells = _reach(grid, back), [grid.cell(index, back) for index in range(grid.capacity)]
    across = _printable({x for cell in cells for x in (cell.x, cell.right)}, reach.x, reach.right)
    down = _printable({y for cell in cells for y in (cell.y, cell.bottom)}, reach.y, reach.bottom)
    return [
        *(((x, reach.y), (x, reach.bottom)) for x in across),
        *(((reach.x, y), (reach.right, y)) for y in down),
    ]


def crosses(grid: Grid, count: int) -> list[Segment]:
    """Return a cross on every front's corners, for the cuts made once the ticks are trimmed off."""
    room = grid.room()
    corners = {
        (round(x, 6), round(y, 6))
        for cell in map(grid.cell, range(count))
        for x in (cell.x, cell.right)
        for y in (cell.y, cell.bottom)
    }
    marks: list[Segment] = []
    for x, y in sorted(corners):
        arms = Rect(x, y, 0, 0).grown(_CROSS_ARM).within(room)
        marks += [((arms.x, y), (arms.right, y)), ((x, arms.y), (x, arms.bottom))]
    return marks


def spine_marks(grid: Grid, back: bool) -> list[Segment]:
    """Return a tick above and below each column of booklet spreads, where they fold."""
    near, reach = grid.block(back).grown(DRIFT), _reach(grid, back)
    spines = [grid.cell(column, back).x + grid.item.width / 2 for column in range(grid.columns)]
    ends = ((reach.y, near.y), (near.bottom, reach.bottom))
    return [((x, a), (x, b)) for x in spines for a, b in ends if b > a]


def fold_line(grid: Grid) -> Segment:
    area, (width, height) = grid.room(), grid.page
    if grid.mirrors_columns:
        return (width / 2, area.y), (width / 2, area.bottom)
    return (area.x, height / 2), (area.right, height / 2)


def _reach(grid: Grid, back: bool) -> Rect:
    return grid.block(back).grown(grid.setup.bleed + MARK_LENGTH).within(grid.room(back))


def _printable(cuts: set[float], low: float, high: float) -> list[float]:
    """Keep the cuts within bounds. One on the very edge moves in by half a line, to print whole."""
    inside = {round(cut, 6) for cut in cuts if low - 1e-3 < cut < high + 1e-3}
    return sorted(min(max(cut, low + WEIGHT / 2), high - WEIGHT / 2) for cut in inside)
