"""A sheet's cut and crease lines alone, true to size, for cutting machines."""

from collections.abc import Sequence
from typing import NamedTuple

from deckkit.drawing.geometry import Matrix
from deckkit.impose.net import Polyline
from deckkit.output import staging
from deckkit.units import Rect, Size

_MILLIMETRES = 4


class Layer(NamedTuple):
    name: str
    lines: Sequence[Polyline]
    color: str
    dxf_color: int


class Dieline(NamedTuple):
    page: Size
    cuts: Sequence[Polyline]
    creases: Sequence[Polyline] = ()
    marks: Sequence[Polyline] = ()  # A cutter's registration marks, to line the file up by.

    def moved(self, matrix: Matrix) -> "Dieline":
        lines = ([tuple(matrix.apply(*at) for at in line) for line in each] for each in self[1:])
        return Dieline(matrix.bounds(Rect(0, 0, *self.page)).size, *lines)

    @property
    def layers(self) -> list[Layer]:
        """Creases come before cuts, and slits before outlines: the sheet must hold the piece."""
        return [
            *([Layer("regmarks", self.marks, "#000000", 7)] if self.marks else []),
            Layer("crease", self.creases[::-1], "#0000FF", 5),
            Layer("cut", self.cuts[::-1], "#FF0000", 1),
        ]


def svg(dieline: Dieline, name: str) -> bytes:
    width, height = (f"{side:g}" for side in dieline.page)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f"<!-- {staging.stamp(name)} -->",
        '<svg xmlns="http://www.w3.org/2000/svg"'
        ' xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
        f' width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}">',
    ]
    for layer, polylines, color, _ in dieline.layers:
        lines.append(
            f' <g id="{layer}" inkscape:groupmode="layer" inkscape:label="{layer}"'
            f' fill="none" stroke="{color}" stroke-width="0.1">'
        )
        for line in polylines:
            points, closed = _points(line)
            data = "M" + " L".join(f"{x:.3f},{y:.3f}" for x, y in points) + (" Z" if closed else "")
            lines.append(f'  <path d="{data}"/>')
        lines.append(" </g>")
    return "\n".join([*lines, "</svg>", ""]).encode()


def dxf(dieline: Dieline, name: str) -> bytes:
    """Return a DXF of release 12, which every cutter reads. In DXF, y runs up."""
    pairs: list[tuple[int, object]] = [
        *((999, staging.stamp(name)), (0, "SECTION"), (2, "HEADER")),
        *((9, "$ACADVER"), (1, "AC1009"), (9, "$INSUNITS"), (70, _MILLIMETRES), (0, "ENDSEC")),
        *((0, "SECTION"), (2, "TABLES"), (0, "TABLE"), (2, "LTYPE"), (70, 1), (0, "LTYPE")),
        *((2, "CONTINUOUS"), (70, 0), (3, "Solid"), (72, 65), (73, 0), (40, 0.0), (0, "ENDTAB")),
        *((0, "TABLE"), (2, "LAYER"), (70, len(dieline.layers))),
    ]
    for layer, _, _, color in dieline.layers:
        pairs += [(0, "LAYER"), (2, layer.upper()), (70, 0), (62, color), (6, "CONTINUOUS")]
    pairs += [(0, "ENDTAB"), (0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")]
    for layer, polylines, _, _ in dieline.layers:
        on_layer = (8, layer.upper())
        for line in polylines:
            points, closed = _points(line)
            pairs += [(0, "POLYLINE"), on_layer, (66, 1), (10, 0.0), (20, 0.0), (70, int(closed))]
            for x, y in points:
                y_up = dieline.page.height - y
                pairs += [(0, "VERTEX"), on_layer, (10, f"{x:.3f}"), (20, f"{y_up:.3f}")]
            pairs += [(0, "SEQEND"), on_layer]
    pairs += [(0, "ENDSEC"), (0, "EOF")]
    return "".join(f"{code:>3}\r\n{value}\r\n" for code, value in pairs).encode()


def _points(line: Polyline) -> tuple[Sequence[tuple[float, float]], bool]:
    """Return a line's points, without a last one that repeats the first, and whether it did."""
    return (line[:-1], True) if line[0] == line[-1] else (line, False)
