"""Removing transparency, which PDF/X-1a forbids, by rasterising it with whatever lies beneath."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.geometry import scale, shift
from deckkit.drawing.model import Group, Image, Lettering, Node, Page, Picture, Shape, extent, place
from deckkit.output.press import plates
from deckkit.output.press.separation import Separation
from deckkit.units import Rect

DPI = 400


class _Layer(NamedTuple):
    """One thing painted, inside the groups that place and clip it."""

    node: Node
    is_opaque: bool
    is_text: bool


def flattened(picture: Picture, area: Rect, separation: Separation) -> Picture:
    """Return the picture made opaque within the area. Text stays text unless it is covered."""
    if is_opaque(picture):
        return picture
    layers = list(_layers(picture.children))
    end = 1 + max(index for index, layer in enumerate(layers) if not layer.is_opaque)
    under: list[Node] = []
    kept_text: list[Node] = []
    for index, layer in enumerate(layers[:end]):
        is_uncovered_text = layer.is_text and not _is_covered(layer.node, layers[index + 1 : end])
        (kept_text if is_uncovered_text else under).append(layer.node)
    return Picture(
        (_as_image(under, area, separation), *kept_text, *(layer.node for layer in layers[end:]))
    )


@cached_on_instance
def is_opaque(picture: Picture) -> bool:
    return all(map(_is_opaque, picture.children))


def _is_opaque(node: Node) -> bool:
    if isinstance(node, Shape):
        paints = (node.fill, node.stroke and node.stroke.paint)
        return all(paint.alpha == 1 for paint in paints if paint)
    if isinstance(node, Lettering):
        return node.color.alpha == 1
    if isinstance(node, Image):
        return node.bitmap.is_opaque
    if isinstance(node, Group):
        return node.opacity == 1 and all(map(_is_opaque, node.children))
    return is_opaque(node)


def _layers(nodes: Sequence[Node]) -> Iterator[_Layer]:
    for node in nodes:
        if isinstance(node, Group) and node.opacity == 1:
            for layer in _layers(node.children):
                yield layer._replace(node=node._replace(children=(layer.node,)))
        elif isinstance(node, Picture) and not (node.is_all_shapes and is_opaque(node)):
            yield from _layers(node.children)
        else:
            opaque = _is_opaque(node)
            yield _Layer(node, opaque, opaque and isinstance(node, Lettering))


def _is_covered(text: Node, later: Sequence[_Layer]) -> bool:
    box = extent([text])
    others = (extent([layer.node]) for layer in later if not layer.is_text)
    return any(box and other and min(box.within(other).size) > 0 for other in others)


def _as_image(nodes: Sequence[Node], area: Rect, separation: Separation) -> Node:
    page = Page(area.size, (Group(tuple(nodes), shift(-area.x, -area.y)),))
    bitmap = plates.rasterised(page, DPI, separation)
    return place(Image(bitmap), shift(area.x, area.y) @ scale(*area.size))
