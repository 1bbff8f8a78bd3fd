"""Boxes as they look when folded: their sizes, and the artwork cut from the net for each side."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from deckkit.compose.boxes import panels
from deckkit.compose.boxes.panels import DrawnBoxes
from deckkit.compose.face import Face
from deckkit.compose.faces import Faces
from deckkit.drawing.geometry import shift, turn
from deckkit.drawing.model import Page, Picture, place
from deckkit.impose import tray_box
from deckkit.impose.net import Box, Net, Panel

_LID_LIFT = 0.3  # As a share of the tray's height. A closed lid would hide the tray's walls.


class Solid(NamedTuple):
    box: Box
    sides: Mapping[str, Page]  # By front, back, left, right, top and bottom.
    lift: float = 0  # How far its centre is raised, in mm.


def folded(boxes: DrawnBoxes, style: str, faces: Faces) -> list[list[Solid]]:
    """Return the solids of each box: one for a tuck box, or a tray and its lid."""
    plan = boxes.plan
    if plan.kits and style == "tray":
        # Ask for undivided nets: that is how the pieces look once they are glued.
        lid_net, tray_net, *_ = tray_box.nets(plan.load, lambda size: True) or []
        tray, lid = (
            _open_box(net, panels.draw(net, 1, plan.kits, faces).picture, base)
            for net, base in ((tray_net, "bottom"), (lid_net, "top"))
        )
        rise = (lid.box.height + _LID_LIFT * tray.box.height) / 2
        return [[tray._replace(lift=-rise), lid._replace(lift=tray.box.height * 0.8 - rise)]]
    solids = []
    for (packed, [net], _), art in zip(plan.kits, boxes.pieces, strict=True):
        outside = (each for each in net.panels if each.name != "flap")
        solids.append([Solid(packed.box, {p.name: _upright(art.picture, p) for p in outside})])
    return solids


def panel(boxes: DrawnBoxes | None, name: str, faces: Faces) -> Face:
    """Draw one side of the first tuck box again, with these faces, which may have other words."""
    if not boxes or not (kits := boxes.plan.kits):
        return Face(Picture(()), faces.deck.card_size)
    net = kits[0].nets[0]
    [side] = [each for each in net.panels if each.name == name]
    art = panels.draw(replace(net, panels=(side,)), 1, kits, faces)
    page = _upright(art.picture, side)
    return Face(Picture(page.content), page.size, art.problems)


def _open_box(net: Net, art: Picture, base: str) -> Solid:
    names = ("left", "right", "back", "front", base)
    sides = {name: _upright(art, panel) for name, panel in zip(names, net.panels, strict=True)}
    return Solid(Box(*sides["front"].size, sides["left"].size.width), sides)


def _upright(art: Picture, panel: Panel) -> Page:
    rect = panel.rect
    size = rect.size.turned if panel.turn % 180 else rect.size
    centred = shift(-rect.x - rect.width / 2, -rect.y - rect.height / 2)
    matrix = shift(size.width / 2, size.height / 2) @ turn(-panel.turn) @ centred
    return Page(size, (place(art, matrix),))
