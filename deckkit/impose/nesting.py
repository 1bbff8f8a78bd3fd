"""Where the pieces of a box go on the paper."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckkit.impose.box_marks import TICK_END, TICK_ROOM
from deckkit.impose.net import BLEED, Net, Polyline
from deckkit.impose.sheets import BAND, Setup
from deckkit.units import Rect, Size

_EDGE_BLEED = 1.0  # The least bleed that a piece must have room for.
_GAP = 2 * TICK_END + 1
_PADDING = 3.0
_FOOTER_ROOM = BLEED + _PADDING + BAND + 1e-3


class Placed(NamedTuple):
    net: Net
    x: float
    y: float

    @property
    def rect(self) -> Rect:
        return Rect(self.x, self.y, *self.net.size)


class Nest(NamedTuple):
    """One sheet of pieces."""

    page: Size
    area: Rect  # What can be printed on.
    pieces: list[Placed]

    def lines(self, role: str) -> list[Polyline]:
        """Return the `cuts` or the `creases`, on the page."""
        lines = ((each, line) for each in self.pieces for line in getattr(each.net, role))
        return [tuple((x + each.x, y + each.y) for x, y in line) for each, line in lines]

    def free_rooms(self) -> Iterator[Rect]:
        """Yield the empty parts of the page, the best place for instructions first."""
        area, (net, x, y), clear = self.area, self.pieces[0], BLEED + _PADDING
        right, bottom = _far_corner(self.pieces)
        yield Rect.between(area.x, bottom + clear, area.right, area.bottom)
        if pocket := net.pocket:
            yield Rect.between(x + pocket.x + _PADDING, area.y, area.right, y + pocket.bottom - 1)
        yield Rect.between(right + clear, area.y, area.right, area.bottom)


def page_for(size: Size, setup: Setup, has_pocket: bool) -> Size | None:
    """Return the paper, turned if need be, that holds the piece and a footer; or None."""
    for page in (setup.paper, setup.paper.turned):
        area = setup.printable(page)
        spare = (area.width - size.width, area.height - size.height)
        if min(spare) >= _EDGE_BLEED and (has_pocket or max(spare) >= BLEED + _FOOTER_ROOM):
            return page
    return None


def nest(nets: Sequence[Net], setup: Setup) -> list[Nest]:
    """Put the pieces on sheets in order, in rows. Every piece must fit a sheet."""
    nests: list[Nest] = []
    for net in nets:
        if nests and (spot := _place_on(nests[-1], net)):
            nests[-1].pieces.append(spot)
            continue
        page = page_for(net.size, setup, net.pocket is not None)
        assert page is not None
        area = setup.printable(page)
        spare = Size(area.width - net.size.width, area.height - net.size.height)
        # If paper is short, a tuck box gives up the room by its glue flap and its tuck, which
        # need neither bleed nor ticks.
        x, y = (min(side / 2, max(0, side - BLEED)) if net.pocket else side / 2 for side in spare)
        x, y = min(x, TICK_END) if len(nets) > 1 else x, min(y, TICK_END)
        nests.append(Nest(page, area, [Placed(net, area.x + x, area.y + y)]))
    return nests


def _far_corner(pieces: Sequence[Placed]) -> tuple[float, float]:
    return max(each.rect.right for each in pieces), max(each.rect.bottom for each in pieces)


def _place_on(nest: Nest, net: Net) -> Placed | None:
    last, (_, lowest) = nest.pieces[-1], _far_corner(nest.pieces)
    beside = Placed(net, last.rect.right + _GAP, last.y)
    below = Placed(net, nest.area.x + TICK_END, lowest + _GAP)
    for spot in (beside, below):
        right, bottom = _far_corner([*nest.pieces, spot])
        spare = max(nest.area.right - right, nest.area.bottom - bottom)
        if nest.area.holds(spot.rect.grown(TICK_ROOM)) and spare >= _FOOTER_ROOM:
            return spot
    return None
