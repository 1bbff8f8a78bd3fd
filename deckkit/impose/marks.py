"""Crop marks."""

from deckkit.impose.sheets import MARK_LENGTH, Grid
from deckkit.units import Rect

Segment = tuple[tuple[float, float], tuple[float, float]]

WEIGHT = 0.12
HALO = 0.44  # A white line under the black one, so that a mark shows on any card.
_CROSS_ARM = 1.2
_CLEAR_OF_TRIM = 0.6


def edge_marks(grid: Grid, back: bool) -> list[Segment]:
    """Return a tick at both ends of every cut, outside the grid."""
    block, room = grid.block(back), grid.room(back).grown(-HALO / 2)
    reach = block.grown(grid.setup.bleed + MARK_LENGTH).within(room)
    near = block.grown(_CLEAR_OF_TRIM)
    cells = _cells(grid, grid.capacity, back)
    marks: list[Segment] = []
    for x in sorted({round(x, 6) for cell in cells for x in (cell.x, cell.right)}):
        ends = ((reach.y, near.y), (near.bottom, reach.bottom))
        marks += [((x, a), (x, b)) for a, b in ends if b > a and room.x <= x <= room.right]
    for y in sorted({round(y, 6) for cell in cells for y in (cell.y, cell.bottom)}):
        ends = ((reach.x, near.x), (near.right, reach.right))
        marks += [((a, y), (b, y)) for a, b in ends if b > a and room.y <= y <= room.bottom]
    return marks


def crosses(grid: Grid, count: int, back: bool) -> list[Segment]:
    """Return a cross on every card corner, for the cuts made after the ticks are trimmed off."""
    room = grid.room(back)
    corners = {
        (round(x, 6), round(y, 6))
        for cell in _cells(grid, count, back)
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
    block, room = grid.block(back), grid.room(back)
    reach = block.grown(grid.setup.bleed + MARK_LENGTH).within(room)
    spines = sorted({cell.x + cell.width / 2 for cell in _cells(grid, grid.columns, back)})
    ends = ((reach.y, block.y), (block.bottom, reach.bottom))
    return [((x, a), (x, b)) for x in spines for a, b in ends if b > a]


def fold_line(grid: Grid) -> Segment:
    area, (width, height) = grid.room(), grid.page
    if grid.mirrors_columns:
        return (width / 2, area.y), (width / 2, area.bottom)
    return (area.x, height / 2), (area.right, height / 2)


def _cells(grid: Grid, count: int, back: bool) -> list[Rect]:
    return [grid.cell(index, side) for side in grid.sides(back) for index in range(count)]
