"""A box's artwork, a template a panel."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deckkit.checks import bleed
from deckkit.compose.boxes.plan import BoxPlan, Kit
from deckkit.compose.face import Face
from deckkit.compose.faces import Faces
from deckkit.compose.renderer import FaceRenderer
from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.geometry import rectangle, shift, turn
from deckkit.drawing.model import Group, Node, Picture, place
from deckkit.games.ruleset import Component
from deckkit.impose.net import Net
from deckkit.problems import Problem
from deckkit.templates.views import View
from deckkit.units import Rect, Size

PANEL_TEMPLATES = {
    **dict.fromkeys(("left", "right"), "side"),
    **dict.fromkeys(("top", "bottom", "lid-wall", "tray-wall"), "end"),
    **dict.fromkeys(("left-divider", "right-divider"), "divider"),
}


class DrawnBoxes(NamedTuple):
    plan: BoxPlan
    art: list[dict[Net, Face]]  # For each kit, by piece.

    @property
    def pieces(self) -> list[Face]:
        kits = zip(self.plan.kits, self.art, strict=True)
        return [art[net] for kit, art in kits for net in kit.nets]


def draw_all(plan: BoxPlan, faces: Faces) -> DrawnBoxes:
    """Draw the boxes, unless another paper or the manifest has needed the same ones."""
    known = _drawn_with(faces)
    art = next((each.art for each in known if each.plan.kits == plan.kits), None)
    if art is None:
        kits = enumerate(plan.kits, 1)
        art = [{net: draw(net, n, plan.kits, faces) for net in kit.pieces} for n, kit in kits]
        known.append(DrawnBoxes(plan, art))
    return DrawnBoxes(plan, art)


@cached_on_instance
def _drawn_with(faces: Faces) -> list[DrawnBoxes]:
    return []


def draw(net: Net, number: int, kits: Sequence[Kit], faces: Faces) -> Face:
    """Draw one piece of the box of this number, counted from 1."""
    nodes: list[Node] = []
    problems: list[Problem] = []
    for panel in net.panels:
        rect = panel.rect
        upright = rect.size.turned if panel.turn % 180 else rect.size
        size = Size(*(round(side, 6) for side in upright))
        box = _box_variable(number, panel.subject, kits, faces.renderer)
        template = f"box/{PANEL_TEMPLATES.get(panel.name, panel.name)}"
        face = faces.page(template, size, box=box, panel=panel.name)
        problems += face.problems
        centre = shift(rect.x + rect.width / 2, rect.y + rect.height / 2)
        matrix = centre @ turn(panel.turn) @ shift(-size.width / 2, -size.height / 2)
        if (most := faces.renderer.settings.needed_bleed) and not face.problems:
            needed = matrix.inverse().bounds(panel.visible).within(Rect(0, 0, *size).grown(most))
            problems += bleed.problems(face.picture, size, needed, face.place)
        # A hair of overlap keeps a viewer from showing white between two panels.
        clip = rectangle(panel.visible.grown(0.05))
        nodes.append(Group((place(face.picture, matrix),), clip=clip))
    return Face(Picture(tuple(nodes)), net.size, tuple(problems))


def _box_variable(
    number: int, set_name: str | None, kits: Sequence[Kit], renderer: FaceRenderer
) -> View:
    """Tell a template which box this is, and what goes in it, or behind this set's divider."""
    packed, wording, several = kits[number - 1].packed, renderer.wording, len(kits) > 1
    if set_name:
        contents = wording.components(_counted({set_name: packed.sets[set_name]}, renderer))
    else:
        components = _counted(packed.sets, renderer) if several else renderer.review.components
        contents = wording.components(components)
        contents += [wording.say("box-booklet")] if packed.has_booklet else []
    numbered = wording.say("box-number", box=number, boxes=len(kits)) if several else ""
    label = (
        f"{wording.selection} · {numbered}"
        if wording.selection and several
        else wording.selection or numbered
    )
    about = {"number": number, "count": len(kits), "label": label, "contents": contents}
    return View("the box", about)


def _counted(sets: Mapping[str, int], renderer: FaceRenderer) -> list[Component]:
    """Name the sets as the game does, where it counts by set."""
    deck, components = renderer.deck, renderer.review.components
    if all(Component(f"count-{name}", deck.count(name)) in components for name in sets):
        return [Component(f"count-{name}", count) for name, count in sets.items()]
    return [Component("count-cards", sum(sets.values()))]
