"""A paragraph shaped into words, and broken into lines. Lengths are in ems of its base size."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, groupby
from typing import NamedTuple

from deckkit import languages
from deckkit.colors import BLACK, Color
from deckkit.text import bidi, breaking
from deckkit.text.breaking import OBJECT, SOFT_HYPHEN
from deckkit.text.fonts import Font, Shaped, is_invisible
from deckkit.text.library import FontStack

_SLACK = 1e-6


@dataclass(frozen=True, eq=False)
class Style:
    """How a span is set. Reuse one where you can: it remembers the words shaped in it."""

    fonts: FontStack
    language: str
    color: Color = BLACK
    scale: float = 1.0
    spacing: float = 0.0
    features: tuple[str, ...] = ()
    underline: bool = False
    words: dict[str, "Word"] = field(default_factory=dict, repr=False, init=False)


class Inline(NamedTuple):
    """Room in a line for something that is not text."""

    width: float
    content: object


class Span(NamedTuple):
    content: str | Inline
    style: Style


class Piece(NamedTuple):
    content: Shaped | Inline
    style: Style
    width: float
    level: int


class Word(NamedTuple):
    """The text between two places where a line may break."""

    text: str
    pieces: tuple[Piece, ...]
    space: tuple[Piece, ...]  # Follows it within a line.
    hyphen: tuple[Piece, ...]  # Follows it at a line's end.
    advance: float  # Its width within a line.
    width: float  # Its width at a line's end.
    missing: str  # Characters that no font has.
    height: float  # Of its ink, if it has tall marks or scripts; otherwise 0.


class Line(NamedTuple):
    pieces: list[Piece]  # Left to right.
    width: float


class Paragraph:
    def __init__(self, spans: Sequence[Span], style: Style, hyphens: Iterable[int] = ()) -> None:
        """`style` is the base style, and `hyphens` are offsets at which words may be divided."""
        self.spans, self.style = spans, style
        texts = [span.content if isinstance(span.content, str) else OBJECT for span in spans]
        self.text = "".join(texts)
        self._ends = list(accumulate(map(len, texts)))
        self.rtl = bidi.is_right_to_left(self.text, languages.is_right_to_left(style.language))
        self._levels = bidi.levels(self.text, self.rtl)
        self.words = list(self._words(set(hyphens)))

    def hyphenated(self, wider_than: float) -> "Paragraph":
        """Return the paragraph with its words wider than a measure open to division."""
        hyphens, start = [], 0
        for word in self.words:
            if word.width > wider_than:
                points = breaking.hyphenation_points(word.text, self.style.language)
                hyphens += [start + point for point in points]
            start += len(word.text)
        return Paragraph(self.spans, self.style, hyphens) if hyphens else self

    def breaks(self, measure: float) -> list[int]:
        """Return the index of the word after each line. A word too wide gets a line to itself."""
        ends, used = [], 0.0
        measure += _SLACK
        for index, word in enumerate(self.words):
            if used and used + word.width > measure:
                ends.append(index)
                used = 0.0
            used += word.advance
        return [*ends, len(self.words)]

    def balanced(self, measure: float) -> float:
        """Return the narrowest measure that takes no more lines, so that they come out even."""
        count = len(self.breaks(measure))
        if count == 1:
            return measure
        narrow = max(word.width for word in self.words)
        for _ in range(7):
            middle = (narrow + measure) / 2
            narrow, measure = (
                (middle, measure) if len(self.breaks(middle)) > count else (narrow, middle)
            )
        return measure

    def lines(self, measure: float) -> list[Line]:
        lines, start = [], 0
        for end in self.breaks(measure):
            words, start = self.words[start:end], end
            pieces: list[Piece] = []
            for word in words[:-1]:
                pieces += word.pieces
                pieces += word.space
            for word in words[-1:]:
                pieces += word.pieces + word.hyphen
            if self._levels:
                pieces = bidi.reorder(pieces, [piece.level for piece in pieces])
            lines.append(Line(pieces, sum([piece.width for piece in pieces])))
        return lines

    def _words(self, hyphens: set[int]) -> Iterator[Word]:
        start = 0
        for segment in breaking.segments(self.text, self.style.language):
            end = start + len(segment)
            for cut in sorted(hyphens.intersection(range(start + 1, end))) if hyphens else ():
                yield self._shape(start, cut, divided=True)
                start = cut
            index = bisect_right(self._ends, start)
            content, style = self.spans[index]
            if self._levels or end > self._ends[index] or not isinstance(content, str):
                yield self._shape(start, end)
            else:
                text = self.text[start:end]
                yield style.words.get(text) or style.words.setdefault(text, self._shape(start, end))
            start = end

    def _shape(self, start: int, end: int, divided: bool = False) -> Word:
        text = self.text[start:end]
        body_end = start + len(text.rstrip(" "))
        missing: list[str] = []
        pieces = tuple(self._pieces(start, body_end, missing))
        space = tuple(self._pieces(body_end, end, missing))
        hyphen: tuple[Piece, ...] = ()
        if pieces and (divided or text.endswith(SOFT_HYPHEN)):
            _, style, _, level = pieces[-1]
            hyphen = (_piece("-", style.fonts.font_for("-") or style.fonts.first, style, level),)
        width = sum(piece.width for piece in pieces)
        return Word(
            text,
            pieces,
            space,
            hyphen,
            advance=width + sum(piece.width for piece in space),
            width=width + sum(piece.width for piece in hyphen),
            missing="".join(missing),
            height=max(map(_tall_height, pieces), default=0),
        )

    def _pieces(self, start: int, end: int, missing: list[str]) -> Iterator[Piece]:
        """Shape a stretch, splitting it wherever the style, direction or font changes."""
        while start < end:
            index = bisect_right(self._ends, start)
            content, style = self.spans[index]
            stop = min(end, self._ends[index])
            level = 0
            if self._levels:
                level = self._levels[start]
                stop = next((i for i in range(start, stop) if self._levels[i] != level), stop)
            if isinstance(content, Inline):
                yield Piece(content, style, content.width * style.scale, level)
            elif text := self.text[start:stop].replace(SOFT_HYPHEN, ""):
                for font, group in groupby(breaking.characters(text), style.fonts.font_for):
                    run = "".join(group)
                    if font is None:
                        missing += _lacking(run, style.fonts)
                    yield _piece(run, font or style.fonts.first, style, level)
            start = stop


def _piece(text: str, font: Font, style: Style, level: int) -> Piece:
    shaped = font.shape(text, bool(level % 2), style.language, style.features, style.spacing)
    return Piece(shaped, style, shaped.width * style.scale, level)


def _lacking(run: str, fonts: FontStack) -> list[str]:
    """Name the characters at fault; where each is in some font but none has them all, name all."""
    visible = [character for character in run if not is_invisible(character)]
    return [character for character in visible if not fonts.font_for(character)] or visible


def _tall_height(piece: Piece) -> float:
    shaped = piece.content
    if not isinstance(shaped, Shaped) or not any(_may_be_tall(c) for c in shaped.text):
        return 0
    return sum(shaped.font.ink(shaped)) * piece.style.scale


def _may_be_tall(character: str) -> bool:
    if character < "\u0300" or "\u0370" <= character < "\u0590":
        return False
    return not "\u2000" <= character < "\u2600"
