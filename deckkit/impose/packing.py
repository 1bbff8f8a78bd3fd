"""How many boxes a deck needs, how big, and what goes in each."""

import math
from collections.abc import Callable, Mapping
from itertools import count
from typing import NamedTuple

from deckkit.impose.net import BOARD, Box
from deckkit.units import Size

CLEARANCE = 1.0  # The least gap between the cards and the box.
_STACK_CLEARANCE = 0.05  # As a share of the stack, since every card may be a little thicker.
ROOMY_CLEARANCE = 2.0  # Across a computed box, since cards cut by hand vary.
SHALLOWEST = 10.0  # Any less is too fiddly to fold.
_STEP = 0.1


class Load(NamedTuple):
    """What is to be boxed."""

    face: Size  # The largest outline among the cards and the booklet, upright.
    sets: Mapping[str, int]
    card_thickness: float
    booklet_thickness: float

    @property
    def thickness(self) -> float:
        return sum(self.sets.values()) * self.card_thickness + self.booklet_thickness


class Packed(NamedTuple):
    box: Box
    sets: Mapping[str, int]
    has_booklet: bool


def outer(inner: float, clearance: float = CLEARANCE) -> float:
    """Return the outer measure that holds this much, rounded up to a tenth."""
    return round(math.ceil(round((inner + clearance + 2 * BOARD) / _STEP, 6)) * _STEP, 1)


def depth_for(stack: float, least_clearance: float = CLEARANCE) -> float:
    """Return the outer measure in which a stack this thick slides easily."""
    return outer(stack, max(least_clearance, _STACK_CLEARANCE * stack))


def least_box(load: Load) -> Box:
    return Box(outer(load.face.width), outer(load.face.height), outer(load.thickness))


def roomy_box(load: Load) -> Box:
    width, height = (outer(side, ROOMY_CLEARANCE) for side in load.face)
    return Box(width, height, max(SHALLOWEST, depth_for(load.thickness)))


def split(load: Load, box: Box, fits: Callable[[Box], bool]) -> list[Packed] | None:
    """Divide the load among the fewest equal boxes that `fits` allows, or return None."""
    total = sum(load.sets.values())
    booklet_cards = math.ceil(load.booklet_thickness / load.card_thickness)
    if not fits(
        box._replace(depth=max(SHALLOWEST, depth_for((booklet_cards + 1) * load.card_thickness)))
    ):
        return None
    for boxes in count(2):
        each = max(booklet_cards + 1, math.ceil((total + booklet_cards) / boxes))
        box = box._replace(depth=max(SHALLOWEST, depth_for(each * load.card_thickness)))
        if fits(box):
            break
    packed: list[Packed] = []
    waiting = dict(load.sets)
    while any(waiting.values()):
        room, sets = each - (0 if packed else booklet_cards), {}
        for name, left in waiting.items():
            if taken := min(room, left):
                sets[name], waiting[name], room = taken, left - taken, room - taken
        packed.append(Packed(box, sets, booklet_cards > 0 and not packed))
    return packed
