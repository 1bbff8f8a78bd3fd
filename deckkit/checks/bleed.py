"""Colour that stops at the trim, where a cut that strays would show the paper."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import groupby

from deckkit.checks import layers, patches
from deckkit.checks.layers import Layer
from deckkit.colors import WHITE, Color
from deckkit.drawing.model import Lettering, Picture, Shape
from deckkit.problems import Place, Problem
from deckkit.svg.context import Findings
from deckkit.units import Rect, Size, mm

_ENOUGH = 0.75  # Of the bleed that is asked for: 3 mm will do for an eighth of an inch.
_NEAR = 0.3  # Colours are compared this far to each side of an edge.
_SHORTEST = 4  # Millimetres of an edge.
_VISIBLE = 0.06  # The difference in one channel that shows.


def problems(
    picture: Picture, size: Size, needed: Rect, at: Place | None, found: Findings | None = None
) -> list[Problem]:
    """Find the sides of a face on which colour does not reach the edge of the `needed` area."""
    bleeds = {
        "left": -needed.x,
        "top": -needed.y,
        "right": needed.right - size.width,
        "bottom": needed.bottom - size.height,
    }
    if (most := max(bleeds.values())) <= 0:
        return []
    art = [each for each in layers.of(picture.children) if not isinstance(each.node, Lettering)]
    sides = [side for side, bleed in bleeds.items() if _stops_short(art, size, side, bleed)]
    if not sides:
        return []
    where = f"the {sides[0]} edge" if len(sides) == 1 else f"the edges ({', '.join(sides)})"
    message = f"colour stops short of the {mm(most)} mm of bleed at {where}"
    hint = (
        'Draw what touches an edge past it, as in x="{{ -bleed }}" '
        'width="{{ width + 2 * bleed }}". A cut may stray that far.'
    )
    if found and at:
        at = _place_of_cause(art, size, sides[0], bleeds[sides[0]], found, at)
    return [Problem("no-bleed", message, at, hint, cause="bleed")]


def _place_of_cause(
    art: Sequence[Layer], size: Size, side: str, bleed: float, found: Findings, at: Place
) -> Place:
    """Return the line of a shape or picture whose painting makes a side stop short."""
    places = {id(outline): element.place for outline, element in found.outlines}
    for image in found.images:
        places |= {id(each.node): image.place for each in layers.of([image.art.picture])}
    count = bisect_left(
        range(len(art)), True, key=lambda n: _stops_short(art[: n + 1], size, side, bleed)
    )
    node = art[count].node
    place = places.get(id(node.outline if isinstance(node, Shape) else node), at)
    return place if place.file == at.file else at


def _stops_short(art: Sequence[Layer], size: Size, side: str, bleed: float) -> bool:
    if (reach := _ENOUGH * bleed) < _NEAR:
        return False
    is_upright = side in ("left", "right")
    trim = {"right": size.width, "bottom": size.height}.get(side, 0)
    outwards = 1 if trim else -1
    start = min(trim - outwards * 2 * _NEAR, trim + outwards * (reach + _NEAR))
    depth = reach + 3 * _NEAR
    strip = Rect(start, 0, depth, size.height) if is_upright else Rect(0, start, size.width, depth)
    patch = patches.painted(art, strip, WHITE)
    if isinstance(patch, patches.FlatPatch):
        return False

    def colors(beyond: float) -> Iterator[Color]:
        """Yield the colour at each millimetre of a line that is this far beyond the trim."""
        across = trim + outwards * beyond
        for along in range(int(size.height if is_upright else size.width)):
            yield patch.at(across, along + 0.5) if is_upright else patch.at(along + 0.5, across)

    def steps(beyond: float) -> list[bool]:
        return list(map(_differ, colors(beyond - _NEAR), colors(beyond + _NEAR)))

    # Inside a picture, only a step to white at the trim tells a margin from what it shows.
    is_white = (not _differ(each, WHITE) for each in colors(reach))
    if _has_run([a and b for a, b in zip(steps(0), is_white, strict=True)]):
        return True
    for layer in layers.touching(art, strip):
        box = layer.shown
        first, last = (box.x, box.right) if is_upright else (box.y, box.bottom)
        inner, outer = sorted(outwards * (each - trim) for each in (first, last))
        begins, ends = (box.y, box.bottom) if is_upright else (box.x, box.right)
        ends_early = inner < -_NEAR and -_NEAR / 2 < outer < reach
        if ends_early and _has_run(steps(outer)[max(0, int(begins)) : max(0, round(ends))]):
            return True
    return False


def _differ(one: Color, other: Color) -> bool:
    return any(abs(a - b) > _VISIBLE for a, b in zip(one, other, strict=True))


def _has_run(steps: Sequence[bool]) -> bool:
    return any(is_step and len(list(run)) >= _SHORTEST for is_step, run in groupby(steps))
