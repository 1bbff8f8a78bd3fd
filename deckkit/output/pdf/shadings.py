"""Gradients as PDF shading patterns."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from deckkit.drawing.model import Gradient, Ink, Solid

_FIRST, _LAST = 0.001, 0.996  # pdfium samples a shading from 0 to 255/256.


def pattern(gradient: Gradient) -> dict[str, Any]:
    stops = [(0.0, gradient.stops[0][1]), *gradient.stops, (1.0, gradient.stops[-1][1])]
    # A shading is extended with its colours at 0 and 1, so a hard stop there moves a little inside.
    stops[1:-1] = [(_inside(offset, gradient), color) for offset, color in gradient.stops]
    stretches = [(start, end) for start, end in pairwise(stops) if end[0] - start[0] > 1e-6]
    blends = [blend(_levels(start[1]), _levels(end[1])) for start, end in stretches]
    function = {
        "FunctionType": 3,
        "Domain": [0, 1],
        "Functions": blends,
        "Bounds": [start[0] for start, _ in stretches[1:]],
        "Encode": [0, 1] * len(blends),
    }
    shading = {
        "ShadingType": 2 if len(gradient.axis) == 4 else 3,
        "ColorSpace": "/DeviceCMYK" if isinstance(stops[0][1], Ink) else "/DeviceRGB",
        "Coords": gradient.axis,
        "Function": function,
        "Extend": ["true", "true"],
    }
    return {"Type": "/Pattern", "PatternType": 2, "Shading": shading, "Matrix": gradient.matrix}


def _inside(offset: float, gradient: Gradient) -> float:
    is_hard = sum(at == offset for at, _ in gradient.stops) > 1
    return min(max(offset, _FIRST), _LAST) if is_hard else offset


def blend(start: Sequence[float], end: Sequence[float]) -> dict[str, Any]:
    """Return a PDF function that runs linearly from one colour to another."""
    return {"FunctionType": 2, "Domain": [0, 1], "N": 1, "C0": start, "C1": end}


def _levels(color: Solid) -> tuple[float, ...]:
    return color[:4] if isinstance(color, Ink) else color[:3]
