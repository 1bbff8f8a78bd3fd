"""Choosing the boxes for a deck: the stated size checked, or one computed."""

from dataclasses import replace
from typing import NamedTuple

from deckkit import presets
from deckkit.deck.model import Deck
from deckkit.impose import booklet, packing, tuck_box
from deckkit.impose.net import BOARD, Box
from deckkit.impose.packing import Load, Packed
from deckkit.impose.sheets import Setup
from deckkit.problems import Problem, counted
from deckkit.units import Size, mm

# A booklet at most this much larger than the cards still goes in with them, unless the deck says.
_BOOKLET_OVERHANG = 10.0
_EDGE_BLEED = 1.0  # The least bleed that a net must have room for.


class Plan(NamedTuple):
    boxes: list[Packed]
    problems: list[Problem]
    notes: list[str]


def page_for(net: Size, setup: Setup) -> Size | None:
    """Return the paper the way up that holds a net."""
    for page in (setup.paper, setup.paper.turned):
        area = setup.printable(page)
        if net.width + _EDGE_BLEED <= area.width and net.height + _EDGE_BLEED <= area.height:
            return page
    return None


def plan(deck: Deck, booklet_pages: int, card_thickness: float, setup: Setup) -> Plan:
    load, notes = _load(deck, booklet_pages, card_thickness)
    stated = deck.box
    box = Box(
        *(
            getattr(stated, side) or computed
            for side, computed in packing.roomy_box(load)._asdict().items()
        )
    )
    if problems := _too_small(deck, box, load):
        return Plan([], problems, notes)

    def fits(box: Box, setup: Setup = setup) -> bool:
        return page_for(tuck_box.size_of(box), setup) is not None

    if fits(box):
        return Plan([Packed(box, load.sets, load.booklet_thickness > 0)], [], notes)
    if stated.depth is None:
        if boxes := packing.split(load, box, fits):
            return Plan(boxes, [], notes)
        box = box._replace(depth=packing.SHALLOWEST)
    papers = presets.sizes("papers").items()
    larger = next((name for name, paper in papers if fits(box, replace(setup, paper=paper))), None)
    remedies = [f"print it on larger paper with --paper {larger}"] if larger else []
    remedies += ["remove its depth, to have the deck split among boxes"] if stated.depth else []
    hint = f"You can {', or '.join([*remedies, 'leave the box out with --parts cards,rules'])}."
    message = f"the box is {tuck_box.size_of(box)} laid flat, which is more than the paper holds"
    return Plan([], [Problem("bad-value", message, stated.place, hint)], notes)


def _load(deck: Deck, booklet_pages: int, card_thickness: float) -> tuple[Load, list[str]]:
    sets = {name: count for name in deck.sets if (count := deck.count(name))}
    face = Size(*map(max, zip(*(deck.sets[name].size.upright for name in sets), strict=True)))
    page, boxed = deck.booklet_size.upright, deck.booklet.boxed
    if boxed is None:
        overhang = max(page.width - face.width, page.height - face.height)
        boxed = bool(deck.box.places) or overhang <= _BOOKLET_OVERHANG
    if not (boxed and booklet_pages):
        left_out = booklet_pages and deck.booklet.boxed is None
        notes = [f"The booklet, at {page}, stays outside the box."] if left_out else []
        return Load(face, sets, card_thickness, 0), notes
    return Load(
        Size(*map(max, face, page)), sets, card_thickness, booklet.thickness(booklet_pages)
    ), []


def _too_small(deck: Deck, box: Box, load: Load) -> list[Problem]:
    least = packing.least_box(load)
    if box.width > box.height:  # The cards lie on their sides.
        least = least._replace(width=least.height, height=least.width)
    with_booklet = " and the booklet" if load.booklet_thickness else ""
    problems = []
    for side, has, needs in zip(Box._fields, box, least, strict=True):
        if has >= needs - 1e-6:
            continue
        if side == "depth":
            cards = counted(sum(load.sets.values()), "card")
            contents = f"{cards} of {mm(load.card_thickness)} mm{with_booklet}"
        else:
            contents = f"the cards{with_booklet}, at {load.face},"
        message = (
            f"the box's {side} is {mm(has)} mm, and {contents} need {mm(needs)} mm, counting "
            f"{mm(packing.CLEARANCE)} mm of clearance and two walls of {mm(BOARD)} mm"
        )
        hint = f"Write '{side}: {mm(needs)}mm' or more, or remove the line to have it computed."
        if deck.booklet.size and load.booklet_thickness:
            hint += " To keep the booklet out of the box, add 'boxed: false' under 'booklet'."
        problems.append(
            Problem("box-too-small", message, deck.box.places.get(side, deck.box.place), hint)
        )
    return problems
