"""What a print shop would send a card back for, beyond the checks that every build makes."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from deckkit.checks import faces
from deckkit.colors import Color
from deckkit.drawing.model import Group, Lettering, Node, Page, Picture, Shape, leaves
from deckkit.options.vendors import Vendor
from deckkit.problems import Problem, excerpt
from deckkit.svg.rasters import text_apart
from deckkit.units import INCH, PT

if TYPE_CHECKING:
    from PIL.Image import Image

_GROUND_DPI = 50


class Preflight:
    def __init__(self, vendor: Vendor, pixels: Callable[[Page, float], "Image"]) -> None:
        self.vendor, self.pixels = vendor, pixels
        self._thinnest: dict[Picture, float] = {}

    def problems(self, face: Page) -> list[Problem]:
        return [*self._fine_work(face), *self._contrast(face)]

    def _fine_work(self, face: Page) -> Iterator[Problem]:
        vendor, needs = self.vendor, f"{self.vendor.name} needs"
        if (line := self._thinnest_line(face.content)) < vendor.least_line - 1e-4:
            message = f"a line is {_points(line)} wide, and {needs} {_points(vendor.least_line)}"
            yield Problem("hairline", message, hint="Thicken it, or place its drawing larger.")
        texts = [
            (node.size * min(matrix.stretch), "".join(word.text for word in node.words))
            for node, matrix in leaves(face.content)
            if isinstance(node, Lettering)
        ]
        size, words = min(texts, default=(vendor.least_type, ""))
        if size < vendor.least_type - 1e-4:
            message = (
                f"{excerpt(words)} is {_points(size)}, and {needs} {_points(vendor.least_type)}"
            )
            yield Problem(
                "small-type", message, hint="Shorten it, or raise its size in the template."
            )

    def _thinnest_line(self, nodes: Sequence[Node]) -> float:
        widths = [float("inf")]
        for node in nodes:
            if isinstance(node, Shape) and node.stroke:
                widths.append(node.stroke.width)
            elif isinstance(node, Group):
                widths.append(self._thinnest_line(node.children) * min(node.matrix.stretch))
            elif isinstance(node, Picture):
                if node not in self._thinnest:
                    self._thinnest[node] = self._thinnest_line(node.children)
                widths.append(self._thinnest[node])
        return min(widths)

    def _contrast(self, face: Page) -> Iterator[Problem]:
        """Measure the ground under text that lies on art. Flat grounds are checked already."""
        on_art = [
            (text, box) for text, box, ground in faces.lettering_on(face.content) if not ground
        ]
        if not on_art:
            return
        art, _ = text_apart(face.content)
        image = self.pixels(Page(face.size, tuple(art)), _GROUND_DPI)
        for text, box in on_art:
            left, top, right, bottom = (
                int(v / INCH * _GROUND_DPI) for v in (box.x, box.y, box.right, box.bottom)
            )
            patch = image.crop((left, top, right + 1, bottom + 1))
            mean = patch.reduce(patch.size).tobytes()
            if problem := faces.low_contrast(text.color, Color(*(level / 255 for level in mean))):
                yield problem
                return


def _points(length: float) -> str:
    return f"{length / PT:.2g} pt"
