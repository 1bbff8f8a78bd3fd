"""The nets of a two-piece box: a tray in which the cards stand on a long edge, and its lid."""

from collections.abc import Callable
from typing import NamedTuple

from deckkit.impose import packing
from deckkit.impose.net import BLEED, BOARD, GLUE_OVERLAP, Box, Net, Panel, Point, with_bleed
from deckkit.impose.packing import Load
from deckkit.units import Rect, Size

TAB = 12.0
DIVIDER_TAB = 5.0
_TAPER = 3.0
_FINGER_ROOM = 4.0  # Along the stack, so that cards can be leafed through.
_LID_CLEARANCE = 0.6
_LID_DEPTH = 26.0
_MOST_SEGMENTS = 40


class _OpenBox(NamedTuple):
    """An open box's outer size, with its base flat on the page and `length` across it."""

    length: float
    width: float
    height: float
    is_lid: bool

    @property
    def role(self) -> str:
        return "lid" if self.is_lid else "tray"

    def wall(self, rect: Rect, visible: Rect, rim_turn: int) -> Panel:
        """Return a wall's panel. `rim_turn` points its top at the rim; a lid's is upside down."""
        turn = (rim_turn + 180) % 360 if self.is_lid else rim_turn
        return Panel("lid-wall" if self.is_lid else "tray-wall", rect, visible, turn)

    def base(self, rect: Rect, visible: Rect) -> Panel:
        return Panel("lid" if self.is_lid else "flap", rect, visible)


def tray_for(load: Load) -> Box:
    """Return the tray's size: width across the cards, height up the walls, depth along them."""
    stack = load.thickness + len(dividers_for(load)) * BOARD
    return Box(
        packing.outer(load.face.height, packing.ROOMY_CLEARANCE),
        packing.outer(load.face.width + DIVIDER_TAB - BOARD, 0.5),
        max(2 * TAB + 2, packing.depth_for(stack, _FINGER_ROOM)),
    )


def dividers_for(load: Load) -> list[str]:
    return list(load.sets) if len(load.sets) > 1 else []


def nets(load: Load, fits: Callable[[Size], bool]) -> list[Net] | None:
    """Return every piece, or None if one is too large however it is divided."""
    box = tray_for(load)
    length, width = max(box.width, box.depth), min(box.width, box.depth)
    tray = _OpenBox(length, width, box.height, is_lid=False)
    # A lid must clear its own glue tabs too. They lie inside its short walls, or its long ones
    # if it is made in pieces.
    more, tabs, depth = 2 * BOARD + _LID_CLEARANCE, 2 * BOARD, min(_LID_DEPTH, 0.6 * box.height)
    lid = _OpenBox(length + more + tabs, width + more, depth, is_lid=True)
    lids = [_one_piece(lid)]
    if not fits(lids[0].size):
        wider = _OpenBox(length + more, width + more + tabs, depth, is_lid=True)
        lids = _several_pieces(wider, fits)
    trays = [whole] if fits((whole := _one_piece(tray)).size) else _several_pieces(tray, fits)
    names = dividers_for(load)
    dividers = [_divider(load.face.turned, name, index) for index, name in enumerate(names)]
    pieces = [*lids, *trays, *dividers]
    return pieces if all(fits(piece.size) for piece in pieces) else None


def _several_pieces(box: _OpenBox, fits: Callable[[Size], bool]) -> list[Net]:
    counts = range(1, _MOST_SEGMENTS)
    count = next((n for n in counts if fits(_segment(box, 0, n).size)), 1)
    segments = [_segment(box, index, count) for index in range(count)]
    return [*segments, _end_wall(box), _end_wall(box)]


def _tab(start: Point, end: Point, depth: float) -> list[Point]:
    """Return a tab on the left of the way from `start` to `end`, along a horizontal or vertical."""
    a, b = complex(*start), complex(*end)
    along = (b - a) / abs(b - a)
    corners = (a, a + along * (_TAPER - 1j * depth), b - along * (_TAPER + 1j * depth), b)
    return [(corner.real, corner.imag) for corner in corners]


def _one_piece(box: _OpenBox) -> Net:
    length, width, h, _ = box
    t, b, g = BOARD, BLEED, GLUE_OVERLAP
    x0, x1, y0, y1 = h, h + length, h, h + width
    size, tab = Size(length + 2 * h, width + 2 * h), min(TAB, h - 1, width / 2 - 1)
    # The long walls end one board short, so that their tabs lie inside the short walls.
    left, right = x0 + t, x1 - t
    tabs = [
        _tab((left, y0), (left, 0), tab),
        _tab((right, 0), (right, y0), tab),
        _tab((right, y1), (right, size.height), tab),
        _tab((left, size.height), (left, y1), tab),
    ]
    outline = (
        *(*tabs[0], *tabs[1], (size.width, y0), (size.width, y1)),
        *(*tabs[2], *tabs[3], (0, y1), (0, y0), (left, y0)),
    )
    creases = (
        *(((left, y), (right, y)) for y in (y0, y1)),
        *(((x, y0), (x, y1)) for x in (x0, x1)),
        *((each[0], each[-1]) for each in tabs),
    )
    base = Rect(x0, y0, length, width)
    north, south = Rect(x0, 0, length, h), Rect(x0, y1, length, h)
    west, east = Rect(0, y0, h, width), Rect(x1, y0, h, width)
    panels = (
        box.wall(west, with_bleed(west, b, 2, 0, 2), 270),
        box.wall(east, with_bleed(east, 0, 2, b, 2), 90),
        box.wall(north, with_bleed(north, g - t, b, g - t, 0), 0),
        box.wall(south, with_bleed(south, g - t, 0, g - t, b), 180),
        box.base(base, base),
    )
    return Net(box.role, size, panels, (outline,), creases)


def _segment(box: _OpenBox, index: int, count: int) -> Net:
    """Return a length of the base with its long walls, and tabs to join the next, if any."""
    length, width, h, _ = box
    run, joins = length / count, index + 1 < count
    ys = (0, h, h + width, 2 * h + width)
    tabs = [_tab((run, ys[n]), (run, ys[n + 1]), TAB) for n in range(3) if joins]
    edge = [point for each in tabs for point in each] or [(run, 0), (run, ys[3])]
    outline = tuple(dict.fromkeys([(0, 0), *edge, (0, ys[3])]))
    left, right = -index * run, length - index * run
    north, base, south = (Rect.between(left, ys[n], right, ys[n + 1]) for n in range(3))

    def shown(rect: Rect, top: float, bottom: float) -> Rect:
        right = GLUE_OVERLAP if joins else BLEED
        return with_bleed(rect._replace(x=0, width=run), BLEED, top, right, bottom)

    panels = (
        box.wall(north, shown(north, BLEED, 0), 0),
        box.wall(south, shown(south, 0, BLEED), 180),
        box.base(base, shown(base, 0, 0)),
    )
    creases = tuple(((0, y), (run, y)) for y in ys[1:3])
    size = Size(run + TAB if joins else run, ys[3])
    return Net(box.role, size, panels, ((*outline, (0, 0)),), creases)


def _end_wall(box: _OpenBox) -> Net:
    """Return a short wall, with tabs for the inside of the long walls and the base."""
    wall = Rect(TAB, 0, box.width - 2 * BOARD, box.height - BOARD)
    corners = [(wall.right, 0.0), (wall.right, wall.bottom), (wall.x, wall.bottom), (wall.x, 0.0)]
    tabs = [_tab(corners[n], corners[n + 1], TAB) for n in range(3)]
    outline = (corners[3], *dict.fromkeys(point for each in tabs for point in each))
    panel = box.wall(wall, with_bleed(wall, GLUE_OVERLAP, BLEED, GLUE_OVERLAP, GLUE_OVERLAP), 0)
    creases = tuple((each[0], each[-1]) for each in tabs)
    size = Size(wall.width + 2 * TAB, wall.height + TAB)
    return Net(box.role, size, (panel,), (outline,), creases)


def _divider(card: Size, set_name: str, index: int) -> Net:
    """Return a card-sized divider, whose tab is on the left and the right by turns."""
    size, top = Size(card.width, card.height + DIVIDER_TAB), DIVIDER_TAB
    x = card.width / 2 * (index % 2)
    tab = _tab((x, top), (x + card.width / 2, top), top)
    body = [(0, top), *tab, (size.width, top), (size.width, size.height), (0, size.height)]
    rect = Rect(0, 0, *size)
    name = "right-divider" if index % 2 else "left-divider"
    panel = Panel(name, rect, rect.grown(BLEED), subject=set_name)
    return Net("dividers", size, (panel,), ((*dict.fromkeys(body), (0, top)),), ())
