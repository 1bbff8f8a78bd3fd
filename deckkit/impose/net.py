"""A box's net: the box unfolded flat, with its panels, cuts and creases."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from deckkit.units import Rect, Size, mm

Point = tuple[float, float]
Polyline = tuple[Point, ...]

BOARD = 0.4  # The thickness of the card that the box is cut from.
BLEED = 3.0
GLUE_OVERLAP = 0.8  # Ink runs this far past a glue flap's crease, to cover the bend and no more.


class Box(NamedTuple):
    """A size in three dimensions, as the box stands with its front towards you."""

    width: float
    height: float
    depth: float

    def __str__(self) -> str:
        return f"{' x '.join(map(mm, self))} mm"


class Panel(NamedTuple):
    """A printed area. Its artwork is turned clockwise, so as to be upright on the folded box."""

    name: str
    rect: Rect
    visible: Rect  # With its bleed.
    turn: int = 0
    subject: str | None = None  # The set that a divider stands before.


@dataclass(frozen=True)
class Net:
    """One flat piece, seen from the printed side, so its creases give the box's outer size."""

    role: str  # "tuck", "tray", "lid", "dividers" or "spacer".
    size: Size
    panels: tuple[Panel, ...]
    cuts: tuple[Polyline, ...]  # The outline first, ending where it began; then the slits.
    creases: tuple[Polyline, ...]
    pocket: Rect | None = None  # Waste within `size`, where instructions may be printed.

    @property
    def faces(self) -> list[Rect]:
        """The areas that are seen on the finished box. A tuck box's flaps are inside it."""
        seen = (each for each in self.panels if (self.role, each.name) != ("tuck", "flap"))
        return [panel.rect.within(panel.visible) for panel in seen]


def arc(x: float, y: float, radius: float, start: float, end: float) -> list[Point]:
    """Return an arc as a polyline, true to within 0.02 mm. Angles are degrees, clockwise."""
    count = math.ceil(abs(end - start) / 6)
    angles = (math.radians(start + (end - start) * step / count) for step in range(count + 1))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def with_bleed(rect: Rect, left: float, top: float, right: float, bottom: float) -> Rect:
    return Rect.between(rect.x - left, rect.y - top, rect.right + right, rect.bottom + bottom)
