"""The paths on a PDF page, read back with pikepdf, in mm from the top left."""

from typing import NamedTuple

import pikepdf
from support import PT


class Painted(NamedTuple):
    subpaths: list
    fill: tuple | None
    stroke: tuple | None
    dashed: bool

    @property
    def box(self):
        xs, ys = zip(*(point for subpath in self.subpaths for point in subpath), strict=True)
        return min(xs), min(ys), max(xs), max(ys)


def painted(pdf, page=0):
    with pikepdf.open(pdf) as document:
        sheet = document.pages[page]
        top_left = pikepdf.Matrix(PT, 0, 0, -PT, 0, float(sheet.MediaBox[3]) * PT)
        return list(_walk(sheet, {"matrix": top_left, "fill": (0,), "stroke": (0,), "dash": False}))


def filled(paths, color):
    """Return the boxes of the paths filled in a colour given as #rrggbb."""
    wanted = [channel / 255 for channel in bytes.fromhex(color[1:])]
    return [
        path.box
        for path in paths
        if path.fill
        and len(path.fill) == 3
        and all(abs(a - b) < 0.002 for a, b in zip(path.fill, wanted, strict=True))
    ]


def _walk(holder, state):
    saved, subpaths = [], []
    for operands, operator in pikepdf.parse_content_stream(holder):
        name = str(operator)
        if name == "q":
            saved.append(dict(state))
        elif name == "Q":
            state = saved.pop()
        elif name == "cm":
            state["matrix"] = pikepdf.Matrix(*map(float, operands)) @ state["matrix"]
        elif name.lower() in ("g", "rg", "k"):
            state["fill" if name.islower() else "stroke"] = tuple(map(float, operands))
        elif name == "d":
            state["dash"] = len(operands[0]) > 0
        elif name in ("m", "l", "c"):
            subpaths += [[]] * (name == "m")
            subpaths[-1].append(state["matrix"].transform(tuple(map(float, operands[-2:]))))
        elif name in ("f", "f*", "S", "B", "B*", "n"):
            if name != "n":
                fill = None if name == "S" else state["fill"]
                stroke = None if name[0] == "f" else state["stroke"]
                yield Painted(subpaths, fill, stroke, state["dash"])
            subpaths = []
        elif name == "Do" and (form := holder.Resources.XObject[operands[0]]).Subtype == "/Form":
            yield from _walk(form, dict(state))
