"""A paragraph of words, broken into lines. Lengths are in ems of its base size.

A "measure" is the width that a line may take.
"""

import copy
from collections.abc import Sequence, Set
from itertools import pairwise
from typing import NamedTuple

from deckkit import languages
from deckkit.text import bidi, breaking
from deckkit.text.words import Piece, Shaper, Span, Style, text_of

EPSILON = 1e-6  # The rounding error allowed when lengths are compared.
_BALANCE_PRECISION = 0.15
_RUNT_WIDTH = 3.0  # A runt is a last line of one word that is narrower than this.
_NARROWINGS = (0.98, 0.96, 0.94, 0.92, 0.9, 0.87, 0.84)  # Shares of a measure, to avoid a runt.
_BULLETS = ("- ", "• ")


class Line(NamedTuple):
    pieces: list[Piece]  # Left to right.
    width: float


class Paragraph:
    def __init__(
        self, spans: Sequence[Span], style: Style, hyphens: Set[int] = frozenset()
    ) -> None:
        """`style` is the base style, and `hyphens` are offsets at which words may be divided."""
        self.spans, self.style, self.text = spans, style, text_of(spans)
        self.rtl = bidi.is_right_to_left(self.text, languages.is_right_to_left(style.language))
        self._levels = bidi.levels(self.text, self.rtl)
        self.words = Shaper(spans, self.text, self._levels).words(style.language, hyphens)
        self.scale = max([span.style.scale for span in spans] or [1])  # Of its largest type.
        self.indent = 0.0  # Of each line but the first.
        self._widths = [(word.width, word.advance) for word in self.words]
        self.widest = max(self._widths)[0] if self.words else 0
        self._breaks: dict[float, list[int]] = {}

    def hyphenated(self, wider_than: float, least_letters: int = 0) -> "Paragraph":
        """Return the paragraph with hyphenation points in each word that is so wide and long."""
        hyphens, start = [], 0
        for word in self.words:
            if word.width > wider_than and sum(map(str.isalpha, word.text)) >= least_letters:
                points = breaking.division_points(word.text, self.style.language)
                hyphens += [start + point for point in points]
            start += len(word.text)
        if not hyphens:
            return self
        divided = Paragraph(self.spans, self.style, set(hyphens))
        return divided.hanging() if self.indent else divided

    def hanging(self) -> "Paragraph":
        """Return the paragraph with its later lines indented, if it begins with a bullet."""
        if len(self.words) < 2 or self.words[0].text not in _BULLETS:
            return self
        hung = copy.copy(self)
        hung.indent, hung._breaks = self.words[0].advance, {}
        hung.widest = hung.indent + self.widest
        return hung

    def breaks(self, measure: float) -> list[int]:
        """Return the index of the word after each line. A word too wide gets a line to itself."""
        if measure in self._breaks:
            return self._breaks[measure]
        ends: list[int] = []
        used, limit = 0.0, measure + EPSILON
        for index, (width, advance) in enumerate(self._widths):
            if used + width > limit and used:
                ends.append(index)
                used = self.indent + advance
            else:
                used += advance
        ends.append(len(self.words))
        self._breaks[measure] = ends
        return ends

    def line_end(self, start: int, measure: float) -> int:
        """Return the index of the word after one line. It is `start` if no word fits."""
        used = self.indent if start else 0.0
        for index in range(start, len(self.words)):
            width, advance = self._widths[index]
            if used + width > measure + EPSILON:
                return index
            used += advance
        return len(self.words)

    def balanced(self, measure: float) -> float:
        """Return the narrowest measure that takes no more lines, so that they come out even."""
        count = len(self.breaks(measure))
        if count == 1:
            return measure
        narrow = max(self.widest, sum([width for width, _ in self._widths]) / count)
        while measure - narrow > _BALANCE_PRECISION:
            middle = (narrow + measure) / 2
            if len(self.breaks(middle)) > count:
                narrow = middle
            else:
                measure = middle
        return measure

    def without_runt(self, measure: float) -> float:
        """Return a slightly narrower measure if that moves a second word down to a runt."""
        ends = self.breaks(measure)
        if len(ends) == 1 or not self._is_runt(ends[-2]):
            return measure
        for narrower in (share * measure for share in _NARROWINGS):
            tried = self.breaks(narrower)
            if len(tried) > len(ends) or narrower < self.widest:
                break
            if not self._is_runt(tried[-2]):
                return narrower
        return measure

    def _is_runt(self, start: int) -> bool:
        *others, last = self.words[start:]
        is_one_word = not any(word.space for word in others)
        return is_one_word and sum(word.advance for word in others) + last.width < _RUNT_WIDTH

    def lines(self, measure: float) -> list[Line]:
        return [self.line(start, end) for start, end in pairwise([0, *self.breaks(measure)])]

    def line(self, start: int, end: int) -> Line:
        words = self.words[start:end]
        pieces: list[Piece] = []
        for word in words[:-1]:
            pieces += word.pieces
            pieces += word.space
        if words:
            pieces += words[-1].pieces + words[-1].hyphen
        if self._levels:
            pieces = bidi.reorder(pieces, [piece.level for piece in pieces])
        return Line(pieces, sum([piece.width for piece in pieces]))
