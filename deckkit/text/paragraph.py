"""A paragraph shaped into words, and broken into lines. Lengths are in ems of its base size.

A "measure" is the width that a line may take.
"""

import copy
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from deckkit import languages
from deckkit.colors import BLACK, Color
from deckkit.text import bidi, breaking
from deckkit.text.breaking import OBJECT, SOFT_HYPHEN
from deckkit.text.fonts import Font, Shaped, is_invisible
from deckkit.text.library import NO_ITALICS, FontStack

EPSILON = 1e-6  # The rounding error allowed when lengths are compared.
_BALANCE_PRECISION = 0.15
_RUNT_WIDTH = 3.0  # A runt is a last line of one word that is narrower than this.
_NARROWINGS = (0.98, 0.96, 0.94, 0.92, 0.9, 0.87, 0.84)  # Shares of a measure, to avoid a runt.
_BULLETS = ("- ", "• ")
_COMPLEX_SCRIPT = re.compile("[\u0590-\u1cff]")
_LATIN_WORD = re.compile("[!-~À-ſ]+ ?")
_JOINING = re.compile("[\u0620-\u08ff]")


@dataclass(frozen=True, eq=False)
class Style:
    """How a span is set. Reuse a style where you can, since it caches the words shaped in it."""

    fonts: FontStack
    language: str
    color: Color = BLACK
    scale: float = 1.0
    spacing: float = 0.0
    features: tuple[str, ...] = ()
    underline: bool = False
    words: dict[str, "Word"] = field(default_factory=dict, repr=False, init=False)

    @cached_property
    def bolder(self) -> "Style":
        return replace(self, fonts=self.fonts.bolder)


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
    level: int  # Its bidi embedding level: odd is right to left.


class Word(NamedTuple):
    """The text between two places where a line may break."""

    text: str
    pieces: tuple[Piece, ...]
    space: tuple[Piece, ...]  # Set after the word within a line.
    hyphen: tuple[Piece, ...]  # Set after the word at a line's end.
    advance: float  # Its width within a line.
    width: float  # Its width at a line's end.
    missing: str  # Characters that no font has.
    height: float  # Its ink's height if it has tall marks or a tall script; otherwise 0.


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
        self.words = self._words(set(hyphens))
        self.widest = max([word.width for word in self.words], default=0)
        self.indent = 0.0  # Of each line but the first.
        self._widths = [(word.width, word.advance) for word in self.words]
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
        divided = Paragraph(self.spans, self.style, hyphens)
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
        for word in words[-1:]:
            pieces += word.pieces + word.hyphen
        if self._levels:
            pieces = bidi.reorder(pieces, [piece.level for piece in pieces])
        return Line(pieces, sum([piece.width for piece in pieces]))

    def _words(self, hyphens: set[int]) -> list[Word]:
        segments = breaking.segments(self.text, self.style.language)
        if len(self.spans) == 1 and not (hyphens or self._levels or OBJECT in self.text):
            style = self.spans[0].style
            return [
                style.words.get(text)
                or style.words.setdefault(text, self._shape(end - len(text), end))
                for text, end in zip(segments, accumulate(map(len, segments)), strict=True)
            ]
        return list(self._shaped_words(segments, hyphens))

    def _shaped_words(self, segments: Sequence[str], hyphens: set[int]) -> Iterator[Word]:
        start = 0
        for segment in segments:
            end = start + len(segment)
            for cut in sorted(hyphens.intersection(range(start + 1, end))) if hyphens else ():
                yield self._shape(start, cut, breaking.takes_hyphen(self.text[start:cut]))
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
        index = bisect_right(self._ends, start)
        is_simple = end <= self._ends[index] and not (divided or self._levels)
        if is_simple and (word := _plain_word(text, self.spans[index].style)):
            return word
        body_end = start + len(text.rstrip(" "))
        missing: list[str] = []
        pieces = tuple(self._pieces(start, body_end, missing))
        space = tuple(self._pieces(body_end, end, missing))
        if space and pieces and _COMPLEX_SCRIPT.search(text):
            space = tuple(_space_in_script(piece, pieces) for piece in space)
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
        """Shape part of the text, splitting it wherever the style, direction or font changes."""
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
                for font, run in _runs(text, style.fonts):
                    if font is None:
                        missing += _missing_characters(run, style.fonts)
                    around = ("", "")
                    if level % 2 and run == text:  # Arabic letters join across a change of style.
                        around = (self._joining_letter(start - 1), self._joining_letter(stop))
                    yield _piece(run, font or style.fonts.first, style, level, around)
            start = stop

    def _joining_letter(self, index: int) -> str:
        return self.text[index] if index >= 0 and _JOINING.match(self.text, index) else ""


def emphasis_shown(span: Span, base: Style) -> Span:
    """Make a span bolder if its change of slope cannot show, as in Japanese or Arabic."""
    content, style = span
    if style.fonts.italic == base.fonts.italic or not isinstance(content, str):
        return span
    fonts = map((style if style.fonts.italic else base).fonts.font_for, NO_ITALICS.findall(content))
    is_upright = any(font and not font.typeface.italic for font in fonts)
    return Span(content, style.bolder) if is_upright else span


def _plain_word(text: str, style: Style) -> Word | None:
    """Shape a Latin word in one step if the first font has all of it, which is the usual case."""
    font, body = style.fonts.first, text.rstrip(" ")
    if not (_LATIN_WORD.fullmatch(text) and style.fonts.all_in_first(body)):
        return None
    piece = _piece(body, font, style, 0)
    space = (_piece(" ", font, style, 0),) if body != text else ()
    advance = piece.width + (space[0].width if space else 0)
    return Word(text, (piece,), space, (), advance, piece.width, "", 0)


def _runs(text: str, fonts: FontStack) -> list[tuple[Font | None, str]]:
    """Split a text by font, and by complex script, since HarfBuzz shapes one script at a time."""
    characters = breaking.characters(text)
    if not _COMPLEX_SCRIPT.search(text):
        return [(font, "".join(run)) for font, run in groupby(characters, fonts.font_for)]
    runs = groupby(characters, lambda each: (fonts.font_for(each), _script(each[0])))
    return [(font, "".join(run)) for (font, _), run in runs]


def _script(character: str) -> str:
    is_complex = _COMPLEX_SCRIPT.match(character)
    return unicodedata.name(character, "").partition(" ")[0] if is_complex else ""


def _space_in_script(space: Piece, word: Sequence[Piece]) -> Piece:
    """Return a space in the font of the word's script. A Latin font's space is too narrow."""
    for content, style, _, _ in word:
        same_style = style is space.style
        if same_style and isinstance(content, Shaped) and _COMPLEX_SCRIPT.search(content.text):
            return _piece(" ", content.font, style, space.level)
    return space


def _piece(
    text: str, font: Font, style: Style, level: int, around: tuple[str, str] = ("", "")
) -> Piece:
    is_rtl = bool(level % 2)
    shaped = font.shape(text, is_rtl, style.language, style.features, style.spacing, around)
    return Piece(shaped, style, shaped.width * style.scale, level)


def _missing_characters(run: str, fonts: FontStack) -> list[str]:
    """Return the characters that no font has, or all of them if no one font has them together."""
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
