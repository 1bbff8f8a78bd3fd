"""Removing transparency, which PDF/X-1a forbids, by rasterising it with whatever lies beneath."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckkit.drawing import bitmaps
from deckkit.drawing.geometry import scale, shift
from deckkit.drawing.model import Group, Image, Lettering, Node, Page, Picture, Shape, extent, place
from deckkit.output import raster
from deckkit.units import Rect

DPI = 400


class _Layer(NamedTuple):
    """One thing painted, inside the groups that place and clip it."""

    node: Node
    is_opaque: bool
    is_text: bool


class Flattener:
    def __init__(self) -> None:
        self._opaque: dict[Picture, bool] = {}
        self._done: dict[tuple[bytes, Rect], Picture] = {}

    def of(self, picture: Picture, area: Rect) -> Picture:
        """Return the picture made opaque within the area. Text stays text unless it is covered."""
        if self.is_opaque(picture):
            return picture
        if (picture.digest, area) not in self._done:
            layers = list(self._layers(picture.children))
            end = 1 + max(index for index, layer in enumerate(layers) if not layer.is_opaque)
            under: list[Node] = []
            kept_text: list[Node] = []
            for index, layer in enumerate(layers[:end]):
                is_uncovered_text = layer.is_text and not _is_covered(
                    layer.node, layers[index + 1 : end]
                )
                (kept_text if is_uncovered_text else under).append(layer.node)
            above = (layer.node for layer in layers[end:])
            self._done[picture.digest, area] = Picture((_as_image(under, area), *kept_text, *above))
        return self._done[picture.digest, area]

    def is_opaque(self, node: Node) -> bool:
        if isinstance(node, Shape):
            paints = (node.fill, node.stroke and node.stroke.paint)
            return all(paint.alpha == 1 for paint in paints if paint)
        if isinstance(node, Lettering):
            return node.color.alpha == 1
        if isinstance(node, Image):
            return node.bitmap.is_plain_jpeg or node.bitmap.pixels().mode == "RGB"
        if isinstance(node, Group):
            return node.opacity == 1 and all(map(self.is_opaque, node.children))
        if node not in self._opaque:
            self._opaque[node] = all(map(self.is_opaque, node.children))
        return self._opaque[node]

    def _layers(self, nodes: Sequence[Node]) -> Iterator[_Layer]:
        for node in nodes:
            if isinstance(node, Group) and node.opacity == 1:
                for layer in self._layers(node.children):
                    yield layer._replace(node=node._replace(children=(layer.node,)))
            elif isinstance(node, Picture) and not (node.is_all_shapes and self.is_opaque(node)):
                yield from self._layers(node.children)
            else:
                opaque = self.is_opaque(node)
                yield _Layer(node, opaque, opaque and isinstance(node, Lettering))


def _is_covered(text: Node, later: Sequence[_Layer]) -> bool:
    box = extent([text])
    others = (extent([layer.node]) for layer in later if not layer.is_text)
    return any(box and other and min(box.within(other).size) > 0 for other in others)


def _as_image(nodes: Sequence[Node], area: Rect) -> Node:
    page = Page(area.size, (Group(tuple(nodes), shift(-area.x, -area.y)),))
    bitmap = bitmaps.read(raster.png(raster.pixels(page, DPI), "flattened", DPI), "flattened")
    return place(Image(bitmap), shift(area.x, area.y) @ scale(*area.size))
