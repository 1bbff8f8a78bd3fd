"""Boxes as they look when folded: their sizes, and the artwork cut from the net for each side."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from deckkit.compose.boxes.panels import Panels
from deckkit.compose.boxes.plan import Plan
from deckkit.compose.easel import Easel, Face
from deckkit.drawing.geometry import shift, turn
from deckkit.drawing.model import Page, Picture, place
from deckkit.impose import tray_box
from deckkit.impose.net import Box, Net, Panel
from deckkit.pipeline.job import Job

_LID_LIFT = 0.3  # Of the tray's height: the lid hovers, to show the walls that it would hide.


class Solid(NamedTuple):
    box: Box
    sides: Mapping[str, Page]  # By front, back, left, right, top and bottom.
    lift: float = 0  # Of its centre, in mm.


def folded(job: Job) -> list[list[Solid]]:
    """Return the solids of each box: one for a tuck box, or a tray and its lid."""
    plan = _plan(job)
    panels = Panels(plan.kits, job.easel(job.at_home))
    if plan.kits and job.options.box == "tray":
        # However the paper divides them, these are the pieces once they are glued.
        lid_net, tray_net, *_ = tray_box.nets(plan.load, lambda size: True) or []
        tray, lid = _open(tray_net, panels, "bottom"), _open(lid_net, panels, "top")
        rise = (lid.box.height + _LID_LIFT * tray.box.height) / 2
        return [[tray._replace(lift=-rise), lid._replace(lift=tray.box.height * 0.8 - rise)]]
    boxes = []
    for number, (packed, [net]) in enumerate(plan.kits, 1):
        art = panels.draw(net, number)
        sides = {each.name: _upright(art, each) for each in net.panels if each.name != "flap"}
        boxes.append([Solid(packed.box, sides)])
    return boxes


def panel(job: Job, easel: Easel, name: str) -> Face:
    """Draw one side of the first tuck box on another easel, which may have other words."""
    kits = _plan(job).kits
    if not kits:
        return Face(Picture(()), job.deck.card_size)
    net, panels = kits[0].nets[0], Panels(kits, easel)
    [side] = [each for each in net.panels if each.name == name]
    page = _upright(panels.draw(replace(net, panels=(side,)), 1), side)
    return Face(Picture(page.content), page.size, tuple(panels.problems))


def _plan(job: Job) -> Plan:
    wanted, pages = job.options, len(job.booklet(job.at_home).pages)
    return Plan(job.deck, wanted.box, pages, wanted.stock, wanted.setup)


def _open(net: Net, panels: Panels, base: str) -> Solid:
    art = panels.draw(net, 1)
    names = ("left", "right", "back", "front", base)
    sides = {name: _upright(art, panel) for name, panel in zip(names, net.panels, strict=True)}
    return Solid(Box(*sides["front"].size, sides["left"].size.width), sides)


def _upright(art: Picture, panel: Panel) -> Page:
    rect = panel.rect
    size = rect.size.turned if panel.turn % 180 else rect.size
    centred = shift(-rect.x - rect.width / 2, -rect.y - rect.height / 2)
    return Page(
        size, (place(art, shift(size.width / 2, size.height / 2) @ turn(-panel.turn) @ centred),)
    )
