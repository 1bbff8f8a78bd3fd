"""A face's layers, sorted into its lines of text and all that lies under or over them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from deckkit.checks import layers
from deckkit.checks.layers import Layer
from deckkit.drawing.geometry import IDENTITY
from deckkit.drawing.model import Image, Lettering, Node, Shape
from deckkit.svg.context import PrintedText
from deckkit.svg.writer import Rendering

_GRAZE = 0.01
_COPY_OFFSET = 0.4  # In ems: how far a shadow may lie from its text.


@dataclass(eq=False)
class Line:
    """A stretch of text in one font, or an icon among words."""

    layer: Layer
    text: PrintedText | None  # None if it is checked elsewhere, as a page's number is.
    depth: int  # How many of the face's `art` layers were painted before it.
    order: int
    is_stand_in: bool = False  # It only shapes a clip or a mask, or fills a pattern.
    paints: list[tuple[Layer, bool]] = field(default_factory=list)  # And whether each is on top.

    def __post_init__(self) -> None:
        node, matrix = self.layer.node, self.layer.placing.matrix
        self.is_icon = not isinstance(node, Lettering)
        self.size = self.layer.box.height  # Its em, as printed.
        if isinstance(node, Lettering):
            self.size = node.size if matrix is IDENTITY else node.size * matrix.stretch[1]

    @cached_property
    def words(self) -> str:
        node = self.layer.node
        return "".join([word.text for word in node.words]) if isinstance(node, Lettering) else ""

    def is_copy_of(self, other: "Line") -> bool:
        """Tell whether the two are one text drawn twice, as for a shadow or an outline."""
        if self.words == other.words:
            return self.offset_from(other) < _COPY_OFFSET
        # A word in another colour splits one copy's line, and not the other's.
        texts = [each.words for each in (self.text, other.text) if each]
        is_same_text = self.text is not other.text and texts[1:] == texts[:1] != []
        short, long = sorted((self, other), key=lambda each: len(each.words))
        lies_within = long.layer.box.grown(_COPY_OFFSET * self.size).holds(short.layer.box)
        return is_same_text and short.words in long.words and lies_within

    def offset_from(self, other: "Line") -> float:
        """Return how far it lies from another line, in ems."""
        pairs = zip(self.layer.box, other.layer.box, strict=True)
        return max(abs(own - theirs) for own, theirs in pairs) / (self.size or 1)


class PaintedFace:
    """`art` is all that is not a text's own: what the words may lie on, or be covered by."""

    def __init__(
        self, nodes: Sequence[Node], texts: Sequence[PrintedText], tallest_icon: float = math.inf
    ) -> None:
        self.art: list[Layer] = []
        self.lines: list[Line] = []
        self._by_text: dict[int, list[Line]] = {}
        owners: dict[int, list[tuple[PrintedText, Lettering | Layer]]] = {}
        for each in reversed(texts):
            for key, part in _own_nodes(each):
                owners.setdefault(id(key), []).append((each, part))
        paints: list[tuple[PrintedText, Layer, int]] = []
        for layer in layers.of(nodes):
            # Equal texts share their nodes, and claim them in turn. The last claims any clones.
            claims = owners.get(id(_identity(layer)))
            text, own = (claims.pop() if claims[1:] else claims[0]) if claims else (None, None)
            depth, order = len(self.art), len(self.lines)
            if isinstance(node := layer.node, Lettering):
                is_stand_in = isinstance(own, Lettering) and own.color != node.color
                is_pattern = bool(text and text.may_be_unseen and layer.placing.clips)
                self._add(Line(layer, text, depth, order, is_stand_in or is_pattern))
            elif text and isinstance(own, Layer) and _is_icon(own, tallest_icon):
                self._add(Line(layer, text, depth, order))
                self.art.append(layer)
            elif text and not text.is_plain:
                paints.append((text, layer, order))
            else:
                self.art.append(layer)
        for text, layer, order in paints:
            for line in self.lines_of(text):
                shared, box = layer.box.within(line.layer.box), line.layer.box
                if shared.width > box.width / 3 and shared.height > box.height / 3:
                    line.paints.append((layer, order > line.order))

    def _add(self, line: Line) -> None:
        self.lines.append(line)
        self._by_text.setdefault(id(line.text), []).append(line)

    def lines_of(self, text: PrintedText) -> Sequence[Line]:
        return self._by_text.get(id(text), ())

    def neighbours(self) -> dict[Line, list[Line]]:
        """Return for each line of words the others whose boxes meet its own, and so for icons."""
        near: dict[Line, list[Line]] = {line: [] for line in self.lines}
        downwards = sorted(self.lines, key=lambda each: each.layer.box.y)
        for index, line in enumerate(downwards, 1):
            left, top, width, height = line.layer.box
            for other in downwards[index:]:
                x, y, across, _ = other.layer.box
                if y >= top + height:
                    break
                meets = x < left + width - _GRAZE and left < x + across - _GRAZE
                if meets and line.is_icon == other.is_icon:
                    near[line].append(other)
                    near[other].append(line)
        return near


def has_words(text: PrintedText) -> bool:
    """Tell whether a text holds letters or icons, and not only blanks to write on."""
    return any(isinstance(own, Lettering) or _is_icon(own, math.inf) for _, own in _own_nodes(text))


def _own_nodes(text: PrintedText) -> Iterator[tuple[object, Lettering | Layer]]:
    """Yield what a text painted, each with its identity."""
    for node in text.nodes:
        if isinstance(node, Lettering):
            yield node.words, node
            continue
        for layer in layers.of([node]):
            yield _identity(layer), layer.node if isinstance(layer.node, Lettering) else layer


def _is_icon(layer: Layer, tallest: float) -> bool:
    """Tell a picture among words from the tiles of a pattern that fills them."""
    return bool(layer.position) and not layer.placing.clips and layer.box.height < tallest


def _identity(layer: Layer) -> object:
    """Return the object that a text's node keeps when effects copy it on its way to the face."""
    node = layer.node
    if isinstance(node, Lettering):
        return node.words
    if isinstance(node, Shape):
        return node.outline
    if isinstance(node, Image) and isinstance(node.bitmap, Rendering) and not layer.position:
        return node.bitmap.root
    return layer.position or layer
