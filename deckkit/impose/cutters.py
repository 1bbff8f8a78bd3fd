"""Where a cutting machine can work, and the marks by which a Silhouette finds the print."""

import math
from dataclasses import replace

from deckkit.impose.net import Polyline, arc
from deckkit.impose.sheets import BAND, Band, Grid, Margins, Setup
from deckkit.units import INCH, Rect, Size

GAP = 3.0  # Between cards, unless the user says. Each has half of it for its bleed.
LEAST_BLEED = 1.0

SQUARE, ARM, THICKNESS = 5.0, 20.0, 0.3  # Of a Silhouette's marks.
_USUAL_INSET = 10
_CLEAR_OF_MARKS = ARM + 1

CRICUT_AREA = Size(6.75 * INCH, 9.25 * INCH)


def card_outlines(grid: Grid, count: int, radius: float, back: bool = False) -> list[Polyline]:
    outlines, radius = [], min(radius, min(grid.item) / 2)
    for index in range(count):
        centres = grid.cell(index, back).grown(-radius)
        points = [
            *arc(centres.x, centres.y, radius, 180, 270),
            *arc(centres.right, centres.y, radius, 270, 360),
            *arc(centres.right, centres.bottom, radius, 0, 90),
            *arc(centres.x, centres.bottom, radius, 90, 180),
        ]
        outlines.append((*points, points[0]))
    return outlines


def silhouette_inset(printer: Setup) -> int:
    """Return how far the marks' outer corners are from the paper's edges."""
    return max(_USUAL_INSET, math.ceil(max(printer.margins)))


def silhouette_marks(printer: Setup) -> list[Polyline]:
    """Return the outlines of the square and the two Ls, on an upright sheet."""
    frame = Rect(0, 0, *printer.paper).grown(-silhouette_inset(printer))
    square = [(0.0, 0.0), (SQUARE, 0), (SQUARE, SQUARE), (0, SQUARE), (0, 0)]
    thin = THICKNESS
    ell = [(0.0, 0.0), (ARM, 0), (ARM, thin), (thin, thin), (thin, ARM), (0, ARM), (0, 0)]
    return [
        tuple((frame.x + x, frame.y + y) for x, y in square),
        tuple((frame.right - x, frame.y + y) for x, y in ell),
        tuple((frame.x + x, frame.bottom - y) for x, y in ell),
    ]


def silhouette_setups(printer: Setup) -> list[Setup]:
    """Return the two areas that leave the marks' corners empty: the wide one, and the tall one."""
    near = silhouette_inset(printer)
    far = near + _CLEAR_OF_MARKS
    both = (Margins(far, near, far, near), Margins(near, far, near, far))
    return [replace(printer, margins=each, gap=printer.gap or GAP, marks="none") for each in both]


def silhouette_band(setup: Setup) -> Band:
    """Return a strip for a footer between two marks, outside the area of one of those setups."""
    area, inset = setup.printable(setup.paper), min(setup.margins)
    between = Rect(0, 0, *setup.paper).grown(-inset - _CLEAR_OF_MARKS)
    if area.y > inset:
        return Band(between._replace(y=inset + ARM / 2, height=BAND), sideways=False)
    return Band(between._replace(x=inset + ARM / 2, width=BAND), sideways=True)


def cricut_setup(printer: Setup) -> Setup:
    """Return the area as if it were paper. Design Space adds the margins and the marks."""
    margins, gap = Margins(0, 0, 0, 0), printer.gap or GAP
    return Setup(CRICUT_AREA, margins, gap=gap, layout=printer.layout, is_fixed_area=True)


def cricut_grid(item: Size, setup: Setup) -> Grid | None:
    """Return the grid that holds the most, with no room kept for a footer."""
    grids = []
    for page in (setup.paper, setup.paper.turned):
        sides = zip(page, item, strict=True)
        columns, rows = (int((room + setup.gap) // (own + setup.gap)) for room, own in sides)
        grids.append(Grid(setup, page, item, columns, rows, 0, 0, mirrors_columns=True))
    best = max(grids, key=lambda grid: grid.capacity)
    return best if best.capacity else None
