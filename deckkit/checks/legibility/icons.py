"""Whether an icon stands out. A gold coin on white does, though gold letters would not."""

from collections.abc import Iterable
from functools import lru_cache

from deckkit.checks import contrast
from deckkit.checks.legibility.letters import Letter, Stencil
from deckkit.checks.patches import FlatPatch, Patch
from deckkit.colors import Color
from deckkit.units import Rect

_LEAST_SEEN = 0.05  # Of its ink: an outline is enough.
_LEAST_CONTRAST = 2
_LEAST_HUE = 0.18  # The difference in one channel that shows between two light colours.
_LIGHT = 0.15
WHOLE = Rect(0, 0, 1, 1)


def is_seen(
    icon: Letter, opacity: float, ground: Patch, least: float = _LEAST_CONTRAST, part: Rect = WHOLE
) -> bool:
    """Tell whether enough of it stands out, in this `part` of its unit square alone."""
    if isinstance(ground, FlatPatch):
        return _is_seen_on(icon.stencil, opacity, ground.color, least, part)
    grounds = (ground.at(*icon.matrix.apply(*point)) for point, _ in icon.stencil.points)
    return _stands_out(icon.stencil, opacity, grounds, least, part)


@lru_cache(maxsize=256)
def _is_seen_on(stencil: Stencil, opacity: float, ground: Color, least: float, part: Rect) -> bool:
    return _stands_out(stencil, opacity, [ground] * len(stencil.points), least, part)


def _stands_out(
    stencil: Stencil, opacity: float, grounds: Iterable[Color], least: float, part: Rect
) -> bool:
    seen = 0
    for (point, color), ground in zip(stencil.points, grounds, strict=True):
        if part.holds(Rect(*point, 0, 0)):
            seen += _differ(contrast.over(color.faded(opacity), ground), ground, least)
        if seen >= _LEAST_SEEN * len(stencil.points):
            return True
    return False


def _differ(ink: Color, ground: Color, least: float) -> bool:
    if contrast.between(ink, ground) >= least:
        return True
    is_light = max(contrast.luminance(ink), contrast.luminance(ground)) > _LIGHT
    return is_light and any(abs(a - b) > _LEAST_HUE for a, b in zip(ink, ground, strict=True))
