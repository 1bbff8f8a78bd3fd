"""Choosing the boxes for a deck: the stated size checked, or one computed."""

from collections.abc import Callable
from typing import NamedTuple

from deckkit.deck.model import Deck
from deckkit.impose import booklet, nesting, packing, tray_box, tuck_box
from deckkit.impose.net import BOARD, Box, Net
from deckkit.impose.packing import Load, Packed
from deckkit.impose.sheets import Setup, paper_that_fits
from deckkit.presets import Stock
from deckkit.problems import Problem, counted
from deckkit.units import Size, mm

USUAL_STOCK = Stock(0.32)
# A booklet at most this much larger than the cards still goes in with them, unless the deck says.
_BOOKLET_OVERHANG = 10.0


class Kit(NamedTuple):
    """One box to make: what it holds, and its pieces."""

    packed: Packed
    nets: list[Net]


class Plan:
    """`kits` is empty if there are problems."""

    def __init__(
        self, deck: Deck, style: str, booklet_pages: int, stock: Stock | None, setup: Setup
    ) -> None:
        self.deck, self.setup = deck, setup
        self.problems: list[Problem] = []
        self.notes: list[str] = []
        self.load = self._load(booklet_pages, stock or USUAL_STOCK)
        self.kits = self._tray() if style == "tray" else self._tuck(may_enlarge=stock is not None)

    def _load(self, booklet_pages: int, stock: Stock) -> Load:
        deck = self.deck
        sets = {name: count for name in deck.sets if (count := deck.count(name))}
        sides = zip(*(deck.sets[name].size.upright for name in sets), strict=True)
        face = Size(*(max(side) + stock.sleeve for side in sides))
        page, boxed = deck.booklet_size.upright, deck.booklet.boxed
        if boxed is None:
            overhang = max(page.width - face.width, page.height - face.height)
            boxed = bool(deck.box.places) or overhang <= _BOOKLET_OVERHANG
            if booklet_pages and not boxed:
                self.notes.append(f"The booklet, at {page}, stays outside the box.")
        if not (boxed and booklet_pages):
            return Load(face, sets, stock.thickness, 0)
        return Load(
            Size(*map(max, face, page)), sets, stock.thickness, booklet.thickness(booklet_pages)
        )

    def _whole(self, box: Box) -> Packed:
        return Packed(box, self.load.sets, self.load.booklet_thickness > 0)

    def _tray(self) -> list[Kit]:
        def nets(setup: Setup) -> list[Net] | None:
            return tray_box.nets(
                self.load, lambda size: bool(nesting.page_for(size, setup, has_pocket=False))
            )

        if self.deck.box.places:
            self.notes.append("The size in deck.yaml is a tuck box's, so the tray's is computed.")
        if found := nets(self.setup):
            return [Kit(self._whole(tray_box.tray_for(self.load)), found)]
        self._too_large(
            "a piece of the tray", lambda setup: bool(nets(setup)), ["choose --box tuck"]
        )
        return []

    def _tuck(self, may_enlarge: bool) -> list[Kit]:
        stated, load = self.deck.box, self.load
        given = (stated.width, stated.height, stated.depth)
        roomy, least = packing.roomy_box(load), packing.least_box(load)
        if (stated.width or 0) > (stated.height or roomy.height):  # The cards lie on their sides.
            roomy, least = (Box(each.height, each.width, each.depth) for each in (roomy, least))
        box = Box(*(side or computed for side, computed in zip(given, roomy, strict=True)))
        may_split = stated.depth is None
        sides = zip(box, least, roomy, strict=True)
        larger = Box(*(has if has >= needs - 1e-6 else room for has, needs, room in sides))
        if may_enlarge and larger != box:
            self.notes.append(f"The box is enlarged from {box} to {larger}, to hold this stock.")
            box, may_split = larger, True
        if self._too_small(box, least):
            return []

        def fits(box: Box, setup: Setup = self.setup) -> bool:
            return bool(nesting.page_for(tuck_box.size_of(box), setup, has_pocket=True))

        boxes = (
            [self._whole(box)]
            if fits(box)
            else packing.split(load, box, fits)
            if may_split
            else None
        )
        if boxes:
            return [Kit(each, [tuck_box.net(each.box)]) for each in boxes]
        box = box._replace(depth=packing.SHALLOWEST) if may_split else box
        remedies = [] if may_split else ["remove its depth, to have the deck split among boxes"]
        self._too_large(
            f"the box, at {tuck_box.size_of(box)} laid flat,",
            lambda setup: fits(box, setup),
            remedies,
        )
        return []

    def _too_large(self, what: str, fits: Callable[[Setup], bool], remedies: list[str]) -> None:
        if larger := paper_that_fits(self.setup, fits):
            remedies = [f"print it on larger paper with --paper {larger}", *remedies]
        hint = f"You can {', or '.join([*remedies, 'leave the box out with --parts cards,rules'])}."
        self.problems.append(
            Problem("bad-value", f"{what} is too large for the paper", self.deck.box.place, hint)
        )

    def _too_small(self, box: Box, least: Box) -> bool:
        deck, load = self.deck, self.load
        with_booklet = " and the booklet" if load.booklet_thickness else ""
        for side, has, needs in zip(Box._fields, box, least, strict=True):
            if has >= needs - 1e-6:
                continue
            contents = f"the cards{with_booklet}, at {load.face},"
            if side == "depth":
                cards = counted(sum(load.sets.values()), "card")
                contents = f"{cards} of {mm(load.card_thickness)} mm{with_booklet}"
            message = (
                f"the box's {side} is {mm(has)} mm, and {contents} need {mm(needs)} mm, counting "
                f"{mm(packing.CLEARANCE)} mm of clearance and two walls of {mm(BOARD)} mm"
            )
            hint = f"Write '{side}: {mm(needs)}mm' or more, or remove the line to have it computed."
            if deck.booklet.size and load.booklet_thickness:
                hint += " To keep the booklet out of the box, add 'boxed: false' under 'booklet'."
            place = deck.box.places.get(side, deck.box.place)
            self.problems.append(Problem("box-too-small", message, place, hint))
        return bool(self.problems)
