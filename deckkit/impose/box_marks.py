"""Marks to make a box by, placed so that none is left on it once it is cut out and folded."""

from collections.abc import Iterator
from itertools import pairwise

from deckkit.impose.net import Net, Point, Polyline
from deckkit.units import Rect

KEEP_CLEAR = 0.55  # Round each outer face, so that a cut may be half a millimetre off.
TICK_END = 4.5  # From the outline.
_STAND_OFF = 0.75  # From a cut to the middle of the line beside it.
_SHORTEST_TICK = 1.2
_FLAP_TAPER = 4.0
TICK_ROOM = _STAND_OFF + _SHORTEST_TICK


def cut_lines(net: Net) -> tuple[list[Polyline], list[Polyline]]:
    """Return the lines to cut by: on the cut round a hidden flap, and beside it along a face.

    The first list must be clipped away from the faces. The second is of notches, which lie in
    a face's rectangle.
    """
    outline, *slits = net.cuts
    faces = net.faces
    lines: list[Polyline] = []
    notches: list[Polyline] = []
    # A slit has no outside, so it gets a line each way, and the one on the face is clipped.
    for cut in (outline, *slits, *(slit[::-1] for slit in slits)):
        for (start, end), beside in zip(pairwise(cut), pairwise(_beside(cut)), strict=True):
            middle = Rect((start[0] + end[0]) / 2, (start[1] + end[1]) / 2, 0, 0)
            if any(face.grown(-_STAND_OFF).holds(middle) for face in faces):
                notches.append(beside)
            elif any(face.grown(0.01).holds(middle) for face in faces):
                lines.append(beside)
            else:
                lines.append((start, end))
    return lines, notches


def crease_ticks(net: Net, area: Rect) -> Iterator[Polyline]:
    """Yield two ticks in line with each crease, one each side of the piece and, unless that
    would leave too little of it to see, within the printable area.
    """
    limits = ((area.x, area.right), (area.y, area.bottom))
    axes = ((int(start[0] == end[0]), start) for start, end in net.creases)
    for axis, at in dict.fromkeys((axis, start[1 - axis]) for axis, start in axes):
        near, wide = (list(_along(net.cuts[0], axis, at, by)) for by in (_STAND_OFF, _FLAP_TAPER))
        low, high = limits[axis]
        # A tick between two flaps runs on past their ends, where it is seen at a glance.
        before = min(min(near) - TICK_ROOM, max(low, min(wide) - TICK_END))
        after = max(max(near) + TICK_ROOM, min(high, max(wide) + TICK_END))
        for ends in ((min(near) - _STAND_OFF, before), (max(near) + _STAND_OFF, after)):
            yield tuple((at, end) if axis else (end, at) for end in ends)


def _along(outline: Polyline, axis: int, at: float, within: float) -> Iterator[float]:
    """Yield the places, along a line that runs with this axis, where the outline is so near."""
    for start, end in pairwise(outline):
        a, b = start[1 - axis] - at, end[1 - axis] - at
        if abs(a) <= within:
            yield start[axis]
        for side in (-within, within):
            if min(a, b) < side < max(a, b):
                yield start[axis] + (end[axis] - start[axis]) * (side - a) / (b - a)


def _beside(line: Polyline) -> list[Point]:
    """Move a line to its left, which is the outside of a clockwise outline, mitring its corners."""
    points = [complex(*point) for point in line]
    lefts = [-1j * (b - a) / abs(b - a) if b != a else 0j for a, b in pairwise(points)]
    first, last = (lefts[-1], lefts[0]) if line[0] == line[-1] else (lefts[0], lefts[-1])
    moved = (
        point + _STAND_OFF * (a + b) / max(0.02, 1 + (a * b.conjugate()).real)
        for point, (a, b) in zip(points, pairwise([first, *lefts, last]), strict=True)
    )
    return [(point.real, point.imag) for point in moved]
