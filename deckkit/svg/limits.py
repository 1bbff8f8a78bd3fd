"""Limits on the size of a drawing, and the faults for too large or unsupported SVG."""

import math
from collections.abc import Sequence

from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.model import Group, Image, Node, Picture, Shape
from deckkit.problems import Fault
from deckkit.svg.tree import MOST_ELEMENTS, SIMPLIFY, Document, Element
from deckkit.svg.writer import NO_WORK, Rendering, Work

MOST_SHAPES = 1_000_000
MOST_REREAD = 20_000  # Elements read again, because a clone restyles them.
_POINTS_PER_SHAPE = 16


class TooLarge(Fault):
    """A fault that stops the whole document. Any other fault skips only its element."""


class Unsupported(Fault):
    def __init__(self, what: str, hint: str = "") -> None:
        plain = "Convert it to plain paths, or export that part as a PNG and place it with <image>."
        super().__init__("unsupported-svg", f"deckkit cannot draw {what}", hint=hint or plain)


def too_large(what: str, element: Element) -> TooLarge:
    return TooLarge("limit", what, element.place, SIMPLIFY)


def weight(nodes: Sequence[Node]) -> int:
    """Count the shapes that a printer would draw; a long path counts as several."""
    total = len(nodes)
    for node in nodes:
        if isinstance(node, Shape):
            total += len(node.outline.points) // _POINTS_PER_SHAPE
        elif isinstance(node, Group):
            total += weight(node.children)
        elif isinstance(node, Picture):
            total += _picture_weight(node)
        elif isinstance(node, Image) and isinstance(node.bitmap, Rendering):
            total += node.bitmap.weight
    return total


@cached_on_instance
def _picture_weight(picture: Picture) -> int:
    return weight(picture.children)


def work(nodes: Sequence[Node], own: Work = NO_WORK) -> Work:
    """Add up the work of the filters in some nodes."""
    parts = [own]
    for node in nodes:
        if isinstance(node, Group):
            parts.append(work(node.children).times(abs(node.matrix.determinant)))
        elif isinstance(node, Picture) and not node.is_all_shapes:
            parts.append(_picture_work(node))
        elif isinstance(node, Image) and isinstance(node.bitmap, Rendering):
            parts.append(node.bitmap.work.times(1 / math.prod(node.bitmap.region.size)))
    return Work(*map(sum, zip(*parts, strict=True)))


@cached_on_instance
def _picture_work(picture: Picture) -> Work:
    return work(picture.children)


def most_reads(document: Document) -> int:
    """Return the limit on element reads: two each, and two more for each of a template's texts."""
    times = 2 + 2 * document.text_count if document.is_template else 2
    return min(times * len(document.elements), 2 * MOST_ELEMENTS) + MOST_REREAD
