"""A box's artwork, a template a panel."""

from collections.abc import Mapping, Sequence

from deckkit.compose.boxes.plan import Kit
from deckkit.compose.easel import Easel
from deckkit.drawing.geometry import rectangle, shift, turn
from deckkit.drawing.model import Group, Node, Picture, place
from deckkit.games.ruleset import Component
from deckkit.impose.net import Net
from deckkit.problems import Problem
from deckkit.templates.sandbox import View
from deckkit.units import Size

_TEMPLATES = {
    **dict.fromkeys(("left", "right"), "side"),
    **dict.fromkeys(("top", "bottom", "lid-wall", "tray-wall"), "end"),
    **dict.fromkeys(("left-divider", "right-divider"), "divider"),
}


class Panels:
    def __init__(self, kits: Sequence[Kit], easel: Easel) -> None:
        self.kits, self.easel = kits, easel
        self.problems: list[Problem] = []

    def label(self, number: int) -> str:
        return self.easel.wording.say("box-number", box=number, boxes=len(self.kits))

    def draw(self, net: Net, number: int) -> Picture:
        """Draw one piece of the box of this number, counted from 1."""
        nodes: list[Node] = []
        for panel in net.panels:
            rect = panel.rect
            size = Size(
                *(round(side, 6) for side in (rect.size.turned if panel.turn % 180 else rect.size))
            )
            name = f"box/{_TEMPLATES.get(panel.name, panel.name)}"
            face = self.easel.built_in(
                name, size, box=self._about(number, panel.subject), panel=panel.name
            )
            self.problems += face.problems
            centre = shift(rect.x + rect.width / 2, rect.y + rect.height / 2)
            matrix = centre @ turn(panel.turn) @ shift(-size.width / 2, -size.height / 2)
            # A hair of overlap keeps a viewer from showing white between two panels.
            nodes.append(
                Group((place(face.picture, matrix),), clip=rectangle(panel.visible.grown(0.05)))
            )
        return Picture(tuple(nodes))

    def _about(self, number: int, set_name: str | None) -> View:
        """Tell a template which box this is, and what goes in it, or behind this divider."""
        packed, wording = self.kits[number - 1].packed, self.easel.wording
        several = len(self.kits) > 1
        if set_name:
            contents = wording.components(self._counted({set_name: packed.sets[set_name]}))
        else:
            contents = wording.components(
                self._counted(packed.sets) if several else self.easel.review.components
            )
            contents += [wording.say("box-booklet")] if packed.has_booklet else []
        label = self.label(number) if several else ""
        return View(
            "the box",
            {"number": number, "count": len(self.kits), "label": label, "contents": contents},
        )

    def _counted(self, sets: Mapping[str, int]) -> list[Component]:
        """Name the sets as the game does, where it counts by set."""
        deck, components = self.easel.deck, self.easel.review.components
        if all(Component(f"count-{name}", deck.count(name)) in components for name in sets):
            return [Component(f"count-{name}", count) for name, count in sets.items()]
        return [Component("count-cards", sum(sets.values()))]
