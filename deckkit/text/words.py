"""Styled spans shaped into words. Lengths are in ems of the paragraph's base size."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate, groupby
from typing import NamedTuple

from deckkit.colors import BLACK, Color
from deckkit.text import breaking
from deckkit.text.breaking import OBJECT, SOFT_HYPHEN
from deckkit.text.fonts import Font, Shaped, is_invisible
from deckkit.text.library import NO_ITALICS, FontStack

_COMPLEX_SCRIPT = re.compile("[\u0590-\u1cff]")
_LATIN_WORD = re.compile("[!-~À-ſ‘-„]+ ?")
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

    @cached_property
    def space(self) -> "tuple[Piece]":
        return (_piece(" ", self.fonts.first, self, 0),)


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


def text_of(spans: Sequence[Span]) -> str:
    return "".join([content if isinstance(content, str) else OBJECT for content, _ in spans])


class Shaper:
    """Shapes one paragraph's text. `levels` are its bidi levels, or None if all are 0."""

    def __init__(self, spans: Sequence[Span], text: str, levels: Sequence[int] | None) -> None:
        self.spans, self.text, self._levels = spans, text, levels
        self._ends = [*accumulate([len(c) if isinstance(c, str) else 1 for c, _ in spans])]

    def words(self, language: str, hyphens: Set[int]) -> list[Word]:
        """Return the words, divided at these offsets too."""
        words: list[Word] = []
        start = cached_until = 0
        for text in breaking.segments(self.text, language):
            end = start + len(text)
            if hyphens:
                for cut in sorted(hyphens & {*range(start + 1, end)}):
                    divided = breaking.takes_hyphen(self.text[start:cut])
                    words.append(self._shape(start, cut, divided))
                    start, text = cut, self.text[cut:end]
            if end > cached_until and not self._levels:
                index = bisect_right(self._ends, start)
                content, style = self.spans[index]
                known, cached_until = (
                    style.words,
                    self._ends[index] if isinstance(content, str) else 0,
                )
            if end > cached_until:  # It has an icon, two styles, or letters that run both ways.
                words.append(self._shape(start, end))
            else:
                words.append(known.get(text) or known.setdefault(text, self._shape(start, end)))
            start = end
        return words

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
    slanted = style if style.fonts.italic else base
    fonts = map(slanted.fonts.font_for, re.findall(NO_ITALICS, content))
    is_upright = any(font and not font.typeface.italic for font in fonts)
    return Span(content, style.bolder) if is_upright else span


def _plain_word(text: str, style: Style) -> Word | None:
    """Shape a Latin word in one step if the first font has all of it, which is the usual case."""
    font, body = style.fonts.first, text.rstrip(" ")
    if not (_LATIN_WORD.fullmatch(text) and style.fonts.all_in_first(body)):
        return None
    piece = _piece(body, font, style, 0)
    space = style.space if body != text else ()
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
