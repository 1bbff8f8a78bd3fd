"""The rules under, over and through a text without a box."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from deckkit.colors import Color
from deckkit.drawing.geometry import rectangle
from deckkit.drawing.model import Node, Shape
from deckkit.svg import font_metrics
from deckkit.svg.context import Context
from deckkit.svg.style import InheritedStyle
from deckkit.svg.text_runs import Extras
from deckkit.text.fonts import Shaped
from deckkit.text.paragraph import Line
from deckkit.text.words import Piece, Style
from deckkit.units import Rect


class Decorator(NamedTuple):
    """Draws the rules of one text, whose font size is `size`."""

    extras: Mapping[Style, Extras]
    size: float
    color_of: Callable[[InheritedStyle], Color]
    context: Context

    def around(
        self, letters: Sequence[Node], line: Line, x: float, y: float, by_letter: bool
    ) -> list[Node]:
        """Return a line's letters with its rules. One that is `by_letter` can follow a path."""
        rules = list(self._rules(line, x, y, by_letter)) if self.extras else []
        behind = [rule for kind, rule in rules if kind != "line-through"]
        return [*behind, *letters, *(rule for kind, rule in rules if kind == "line-through")]

    def _rules(
        self, line: Line, x: float, y: float, by_letter: bool
    ) -> Iterator[tuple[str, Shape]]:
        for style, pieces in groupby(line.pieces, lambda piece: piece.style):
            widths = [width * self.size for piece in pieces for width in _letter_widths(piece)]
            rules = self.extras[style].rules if style in self.extras else {}
            metrics, em = font_metrics.of(style.fonts.first, self.context), self.size * style.scale
            for width in widths if by_letter else [sum(widths)]:
                for kind, paint in rules.items():
                    top = y - (getattr(metrics, kind.replace("-", "_")) + metrics.rule / 2) * em
                    outline = rectangle(Rect(x, top, width, metrics.rule * em))
                    yield kind, Shape(outline, self.color_of(paint))
                x += width


def _letter_widths(piece: Piece) -> list[float]:
    """The last letter takes any room that was added to the piece."""
    clusters = piece.content.clusters[:-1] if isinstance(piece.content, Shaped) else ()
    widths = [sum(glyph.advance for glyph in each.glyphs) * piece.style.scale for each in clusters]
    return [*widths, piece.width - sum(widths)]
