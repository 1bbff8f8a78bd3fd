"""Choosing the boxes for a deck: the stated size checked, or one computed."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from deckkit.deck.model import Deck
from deckkit.impose import booklet, nesting, packing, tray_box, tuck_box
from deckkit.impose.net import BOARD, Box, Net
from deckkit.impose.packing import Load, Packed
from deckkit.impose.sheets import Setup, paper_that_fits
from deckkit.presets import Stock
from deckkit.problems import Problem, counted
from deckkit.units import Size, mm

USUAL_STOCK = Stock(0.32, sheet=0.32)
# A booklet at most this much larger than the cards still goes in with them, unless the deck says.
_BOOKLET_OVERHANG = 10.0
_THINNEST_SPACER = 8.0


class Kit(NamedTuple):
    """One box to make: what it holds, and its pieces."""

    packed: Packed
    nets: list[Net]
    spacer: Net | None = None  # For a box that is much too deep. A print shop does not get it.

    @property
    def pieces(self) -> list[Net]:
        return [*self.nets, self.spacer] if self.spacer else self.nets


class BoxPlan(NamedTuple):
    load: Load
    kits: Sequence[Kit] = ()  # Empty if there are problems.
    problems: Sequence[Problem] = ()
    notes: Sequence[str] = ()


def plan(deck: Deck, style: str, booklet_pages: int, stock: Stock | None, setup: Setup) -> BoxPlan:
    card, is_folded = stock or USUAL_STOCK, setup.layout == "fold"
    if is_folded:
        card = card._replace(thickness=card.thickness + card.sheet)
    load, notes = _load(deck, booklet_pages, card)
    if is_folded and not card.sheet:
        notes.append(
            f"The box is for folded cards of {mm(card.thickness)} mm. "
            f"If that is one layer, give --stock {mm(2 * card.thickness)}."
        )
    if style == "tray":
        found = _tray(deck, load, setup)
    else:
        enlarged_for = "folded cards" if is_folded else "this stock" if stock else None
        found = _tuck(deck, load, setup, enlarged_for)
    return found._replace(notes=[*notes, *found.notes])


def _load(deck: Deck, booklet_pages: int, stock: Stock) -> tuple[Load, list[str]]:
    """Return what the box must hold, and a note if the booklet is too large to go in."""
    sets = {name: count for name in deck.sets if (count := deck.count(name))}
    sides = zip(*(deck.sets[name].size.upright for name in sets), strict=True)
    face = Size(*(max(side) + stock.sleeve for side in sides))
    page, cards_alone = deck.booklet_size.upright, Load(face, sets, stock.thickness, 0)
    if not booklet_pages or deck.booklet.boxed is False:
        return cards_alone, []
    overhang = max(page.width - face.width, page.height - face.height)
    if not (deck.booklet.boxed or deck.box.places) and overhang > _BOOKLET_OVERHANG:
        return cards_alone, [f"The booklet, at {page}, stays outside the box."]
    thickness = booklet.thickness(booklet_pages)
    return Load(Size(*map(max, face, page)), sets, stock.thickness, thickness), []


def _all_in(box: Box, load: Load) -> Packed:
    return Packed(box, load.sets, load.booklet_thickness > 0)


def _tray(deck: Deck, load: Load, setup: Setup) -> BoxPlan:
    def nets(on: Setup) -> list[Net] | None:
        return tray_box.nets(load, lambda size: bool(nesting.page_for(size, on, has_pocket=False)))

    note = "The size in deck.yaml is a tuck box's, so the tray's is computed."
    notes = [note] if deck.box.places else []
    if found := nets(setup):
        return BoxPlan(load, [Kit(_all_in(tray_box.tray_for(load), load), found)], notes=notes)
    problem = _too_large("a piece of the tray", deck, setup, nets, ["choose --box tuck"])
    return BoxPlan(load, problems=[problem], notes=notes)


def _tuck(deck: Deck, load: Load, setup: Setup, enlarged_for: str | None) -> BoxPlan:
    stated = deck.box
    given = (stated.width, stated.height, stated.depth)
    roomy, least = packing.roomy_box(load), packing.least_box(load)
    if (stated.width or 0) > (stated.height or roomy.height):  # The cards lie on their sides.
        roomy, least = (Box(each.height, each.width, each.depth) for each in (roomy, least))
    box = Box(*(side or computed for side, computed in zip(given, roomy, strict=True)))
    may_split, notes = stated.depth is None, []
    sides = zip(box, least, roomy, strict=True)
    larger = Box(*(has if has >= needs - 1e-6 else room for has, needs, room in sides))
    if enlarged_for and larger != box:
        notes = [f"The box is enlarged from {box} to {larger}, to hold {enlarged_for}."]
        box, may_split = larger, True
    if problems := list(_too_small(box, least, deck, load)):
        return BoxPlan(load, problems=problems, notes=notes)

    def fits(box: Box, on: Setup = setup) -> bool:
        # A depth that deckkit chooses also leaves room for the ticks.
        flat = Size(*(side + (1 if may_split else 0) for side in tuck_box.size_of(box)))
        return bool(nesting.page_for(flat, on, has_pocket=True))

    if fits(box):
        spare = box.depth - packing.depth_for(load.thickness)
        spacer = tuck_box.spacer(box, spare) if stated.depth and spare >= _THINNEST_SPACER else None
        if spacer:
            notes.append(
                f"The box is {mm(spare)} mm deeper than it need be. Made at home, it has a spacer."
            )
        return BoxPlan(load, [Kit(_all_in(box, load), [tuck_box.net(box)], spacer)], notes=notes)
    if boxes := may_split and packing.split(load, box, fits):
        larger_paper = paper_that_fits(setup, lambda on: fits(box, on))
        remedy = f"--paper {larger_paper} or --box tray" if larger_paper else "--box tray"
        notes.append(
            f"One box is too large for the paper, so there are {len(boxes)}. {remedy} makes one."
        )
        return BoxPlan(load, [Kit(each, [tuck_box.net(each.box)]) for each in boxes], notes=notes)
    box = box._replace(depth=packing.SHALLOWEST) if may_split else box
    remedies = [] if may_split else ["remove its depth, to have the deck split among boxes"]
    what = f"the box, at {tuck_box.size_of(box)} laid flat,"
    problem = _too_large(what, deck, setup, lambda on: fits(box, on), remedies)
    return BoxPlan(load, problems=[problem], notes=notes)


def _too_large(
    what: str, deck: Deck, setup: Setup, fits: Callable[[Setup], object], remedies: list[str]
) -> Problem:
    if larger := paper_that_fits(setup, fits):
        remedies = [f"print it on larger paper with --paper {larger}", *remedies]
    hint = f"You can {', or '.join([*remedies, 'leave the box out with --parts cards,rules'])}."
    return Problem("bad-value", f"{what} is too large for the paper", deck.box.place, hint)


def _too_small(box: Box, least: Box, deck: Deck, load: Load) -> Iterator[Problem]:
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
        yield Problem("box-too-small", message, deck.box.places.get(side, deck.box.place), hint)
