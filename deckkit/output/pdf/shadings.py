"""Gradients as PDF shading patterns."""

from itertools import pairwise
from typing import Any

from deckkit.drawing.model import Gradient


def pattern(gradient: Gradient) -> dict[str, Any]:
    stops = [(0.0, gradient.stops[0][1]), *gradient.stops, (1.0, gradient.stops[-1][1])]
    stretches = [(start, end) for start, end in pairwise(stops) if end[0] - start[0] > 1e-6]
    blends = [
        {"FunctionType": 2, "Domain": [0, 1], "N": 1, "C0": start[1][:3], "C1": end[1][:3]}
        for start, end in stretches
    ]
    function = {
        "FunctionType": 3,
        "Domain": [0, 1],
        "Functions": blends,
        "Bounds": [start[0] for start, _ in stretches[1:]],
        "Encode": [0, 1] * len(blends),
    }
    shading = {
        "ShadingType": 2 if len(gradient.axis) == 4 else 3,
        "ColorSpace": "/DeviceRGB",
        "Coords": gradient.axis,
        "Function": function,
        "Extend": ["true", "true"],
    }
    return {"Type": "/Pattern", "PatternType": 2, "Shading": shading, "Matrix": gradient.matrix}
