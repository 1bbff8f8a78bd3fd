"""Letters and icons as points in their ink, at which the face can be sampled."""

import math
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from deckkit.checks import patches
from deckkit.checks.layers import Layer
from deckkit.colors import BLACK, Color
from deckkit.drawing.geometry import Matrix, Point, onto, union
from deckkit.drawing.model import Lettering, Node, Shape, extent
from deckkit.drawing.outlining import outlined
from deckkit.text.fonts import Cluster, Font, Shaped
from deckkit.units import Rect

_GRID = 24  # Pixels a side.
_LETTER_POINTS, _ICON_POINTS = 24, 100


@dataclass(frozen=True, eq=False)
class Stencil:
    """The ink of a letter or an icon, within the unit square."""

    box: Rect  # What the square stands for: in ems from the letter's origin.
    cells: frozenset[tuple[int, int]]
    points: list[tuple[Point, Color]]  # Spread evenly over the ink, with its own colour there.
    stem: float = 0.0  # The mean width of a letter's strokes, in ems.


class Letter(NamedTuple):
    stencil: Stencil
    matrix: Matrix  # From the unit square to the face.

    @property
    def box(self) -> Rect:
        return self.matrix.bounds(Rect(0, 0, 1, 1))

    def points(self) -> list[Point]:
        return [self.matrix.apply(*point) for point, _ in self.stencil.points]

    def touches(self, other: "Letter") -> bool:
        """Tell whether the ink of the two meets."""
        to_other = other.matrix.inverse() @ self.matrix
        middles = (((x + 0.5) / _GRID, (y + 0.5) / _GRID) for x, y in self.stencil.cells)
        return any(
            (math.floor(x * _GRID), math.floor(y * _GRID)) in other.stencil.cells
            for x, y in (to_other.apply(*middle) for middle in middles)
        )


class Word(NamedTuple):
    layer: Layer
    shaped: Shaped | None = None  # None for an icon.
    x: float = 0.0  # Where it starts on its baseline.

    @property
    def text(self) -> str:
        return self.shaped.text if self.shaped else ""

    @property
    def box(self) -> Rect:
        if not (self.shaped and isinstance(node := self.layer.node, Lettering)):
            return self.layer.box
        height = self.shaped.font.cap_height * node.size
        box = Rect(self.x, node.y - height, self.shaped.width * node.size, height)
        return self.layer.placing.matrix.bounds(box)

    def letters(self) -> Iterator[Letter]:
        """Yield its letters. Punctuation is left out: a rule may well run through a dash."""
        node, matrix, x = self.layer.node, self.layer.placing.matrix, self.x
        if not (self.shaped and isinstance(node, Lettering)):
            if stencil := _icon(node):
                yield Letter(stencil, matrix @ onto(stencil.box))
            return
        has_letters = any(_is_letter(c) for word in node.words for c in word.text)
        for cluster in self.shaped.clusters:
            is_wanted = any(map(_is_letter, cluster.text)) or not has_letters
            if is_wanted and (stencil := _letter(self.shaped.font, cluster)):
                em = Matrix(node.size, 0, 0, node.size, x, node.y)
                yield Letter(stencil, matrix @ em @ onto(stencil.box))
            x += sum([glyph.advance for glyph in cluster.glyphs]) * node.size


def words_of(layer: Layer) -> Iterator[Word]:
    """Yield a line's words and spaces from left to right, or an icon as one word."""
    if not isinstance(node := layer.node, Lettering):
        yield Word(layer)
        return
    x = node.x
    for shaped in node.words:
        yield Word(layer, shaped, x)
        x += shaped.width * node.size


def _is_letter(character: str) -> bool:
    return unicodedata.category(character)[0] in "LNS"


@lru_cache(maxsize=4096)
def _letter(font: Font, cluster: Cluster) -> Stencil | None:
    drawn = outlined(Lettering(0, 0, 1, BLACK, (Shaped(font, cluster.text, (cluster,), 0, b""),)))
    outlines = [each.outline for each in getattr(drawn, "children", ()) if isinstance(each, Shape)]
    box = union(each.bounds for each in outlines)
    if not box or min(box.size) <= 0:
        return None
    stencil = _stencil(
        patches.rendered([drawn], box, (_GRID, _GRID)).tobytes(), box, _LETTER_POINTS
    )
    area = len(stencil.cells) / _GRID**2 * box.width * box.height
    edge = sum(math.dist(*pair) for each in outlines for pair in pairwise(each.flattened()))
    return replace(stencil, stem=2 * area / edge + font.stroke)


@lru_cache(maxsize=64)
def _icon(node: Node) -> Stencil | None:
    box = extent([node])
    if not box or min(box.size) <= 0:
        return None
    image = patches.rendered([node], box, (4 * _GRID, 4 * _GRID))
    # Averaging would blend a thin outline into the fill beside it.
    stencil = _stencil(image.resize((_GRID, _GRID), 0).tobytes(), box, _ICON_POINTS)
    return stencil if stencil.points else None


def _stencil(pixels: bytes, box: Rect, count: int) -> Stencil:
    least = max(1, max(pixels[3::4]) // 2)
    inked = [index for index, alpha in enumerate(pixels[3::4]) if alpha >= least]
    chosen = dict.fromkeys(
        inked[(2 * n + 1) * len(inked) // (2 * count)] for n in range(count) if inked
    )
    points = [
        (
            ((index % _GRID + 0.5) / _GRID, (index // _GRID + 0.5) / _GRID),
            Color(*[level / 255 for level in pixels[4 * index : 4 * index + 3]]),
        )
        for index in chosen
    ]
    return Stencil(box, frozenset((index % _GRID, index // _GRID) for index in inked), points)
