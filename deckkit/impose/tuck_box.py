"""The net of a tuck box with a glued base.

            tuck
            top     dust            dust
    glue    back    left    front   right
            bottom  dust    under   dust

A glued base needs less paper than a second tuck, and a full box cannot fall open.
"""

from itertools import accumulate

from deckkit.impose.net import BLEED, BOARD, GLUE_OVERLAP, Box, Net, Panel, Point, arc, with_bleed
from deckkit.units import Rect, Size

TUCK = 13.0
GLUE_FLAP = 12.0
_SHOULDER = 2.5  # The square part of a dust flap, which the slit catches.
_SLIT_RETURN = 1.2
_SPACER_FOOT = 10.0
_SPACER_PLAY = 2 * BOARD + 1.5  # The box's walls, its glue flap and room to slide.


def size_of(box: Box) -> Size:
    width = _glue_flap(box) + 2 * box.width + 2 * box.depth - BOARD
    return Size(width, _tuck(box) + box.height + 2 * (box.depth - BOARD))


def net(box: Box) -> Net:
    width, height, depth = box
    t, size, tuck = BOARD, size_of(box), _tuck(box)
    x0 = _glue_flap(box)
    # The upright creases, from the left in the diagram above, and then the right edge.
    x1, x2, x3, x4 = x0 + width, x0 + width + depth, x0 + 2 * width + depth, size.width
    y0 = tuck + depth - t
    y1 = y0 + height
    # Flaps that fold first crease one board further in, so that the later ones lie flat on them.
    high, low = y0 + t, y1 - t
    dust = min(0.45 * width, 15.0, depth + tuck - 3)
    low_dust = min(dust, depth - t)
    under = 0.72 * depth
    corner, notch = min(7.0, tuck - 2, width / 3), min(7.5, width / 6, tuck - 2)
    slit, taper = min(6.0, width / 6), min(3.0, depth / 4)

    def locking_flap(front: float, back: float) -> list[Point]:
        """Return a top dust flap, from its edge by the front to its edge by the lid's hinge."""
        way = 1 if back > front else -1
        return [
            (front + way * t, high),
            (front + way * t, high - _SHOULDER),
            (front + way * (t + taper / 2), high - _SHOULDER - 1.5),
            (front + way * (t + taper), high - dust),
            (back - way * (t + taper), high - dust),
            (back - way * t, high),
        ]

    def plain_flap(right: float, left: float, length: float) -> list[Point]:
        tip = low + length
        left, right = left + t, right - t
        return [(right, low), (right - taper, tip), (left + taper, tip), (left, low)]

    outline = [
        *((x0, y0), (x0, tuck), (x0 + t, tuck)),
        *arc(x0 + t + corner, corner, corner, 180, 270),
        *arc(x1 - t - corner, corner, corner, 270, 360),
        *((x1 - t, tuck), (x1, tuck), (x1, high)),
        *reversed(locking_flap(x2, x1)),
        *((x2, high), (x2, y0)),
        *arc((x2 + x3) / 2, y0, notch, 180, 0),
        *((x3, y0), (x3, high)),
        *locking_flap(x3, x4),
        *((x4, high), (x4, low)),
        *plain_flap(x4, x3, low_dust),
        *plain_flap(x3, x2, under),
        *plain_flap(x2, x1, low_dust),
        *((x1, low), (x1, size.height), (x0, size.height), (x0, y1)),
        *((0, y1 - x0 / 3.5), (0, y0 + x0 / 3.5), (x0, y0)),
    ]
    slits = (
        ((x0 + t, tuck), (x0 + slit, tuck), (x0 + slit, tuck + _SLIT_RETURN)),
        ((x1 - t, tuck), (x1 - slit, tuck), (x1 - slit, tuck + _SLIT_RETURN)),
    )
    creases = (
        ((x0, y0), (x0, y1)),
        *(((x, high), (x, low)) for x in (x1, x2, x3)),
        ((x0 + slit, tuck), (x1 - slit, tuck)),
        *(((x0, y), (x1, y)) for y in (y0, y1)),
        *(((a + t, high), (b - t, high)) for a, b in ((x1, x2), (x3, x4))),
        *(((a + t, low), (b - t, low)) for a, b in ((x1, x2), (x2, x3), (x3, x4))),
    )

    def panel(
        name: str, rect: Rect, bleeds: tuple[float, float, float, float], turn: int = 0
    ) -> Panel:
        return Panel(name, rect, with_bleed(rect, *bleeds), turn)

    b, low_bleed = BLEED, min(BLEED, depth - low_dust)
    panels = (
        panel("flap", Rect.between(x1, high - dust, x2, y0), (0, b, b, 0)),
        panel("flap", Rect.between(x3, high - dust, x4, y0), (b, b, b, 0)),
        panel("flap", Rect.between(x1, y1, x2, low + low_dust), (0, 0, 0, low_bleed)),
        panel("flap", Rect.between(x3, y1, x4, low + low_dust), (0, 0, b, low_bleed)),
        panel("flap", Rect(x0, 0, width, tuck), (b, b, b, 0), 180),
        panel("top", Rect.between(x0, tuck, x1, y0), (b, 0, b, 0), 180),
        panel("bottom", Rect.between(x0, y1, x1, size.height), (b, 0, b, b), 180),
        panel("back", Rect(x0, y0, width, height), (GLUE_OVERLAP, 0, 0, 0)),
        panel("left", Rect(x1, y0, depth, height), (0, 0, 0, 0)),
        panel("front", Rect(x2, y0, width, height), (0, b, 0, GLUE_OVERLAP - t)),
        panel("right", Rect.between(x3, y0, x4, y1), (0, 0, b, 0)),
    )
    pocket = Rect.between(x1 + b, 0, x4, high - dust - b - 0.5)
    return Net("tuck", size, panels, (tuple(outline), *slits), creases, pocket)


def spacer(box: Box, depth: float) -> Net:
    """Return a blank strip that folds into a channel this deep, with its feet turned in."""
    width, height = box.width - _SPACER_PLAY, box.height * 0.6
    foot = min(_SPACER_FOOT, width / 3)
    *folds, length = accumulate((foot, depth, width, depth, foot))
    outline = ((0, 0), (length, 0), (length, height), (0, height), (0, 0))
    creases = tuple(((x, 0), (x, height)) for x in folds)
    return Net("spacer", Size(length, height), (), (outline,), creases)


def _glue_flap(box: Box) -> float:
    return min(GLUE_FLAP, box.depth - 2 * BOARD)


def _tuck(box: Box) -> float:
    return min(TUCK, box.height / 3)
