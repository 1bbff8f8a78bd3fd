"""Styled text as paragraphs for the text engine, and its lines as nodes of a drawing."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from deckkit import languages, markup
from deckkit.colors import BLACK, Color
from deckkit.drawing.geometry import rectangle, scale, shift
from deckkit.drawing.model import Lettering, Node, Picture, Shape, place
from deckkit.markup.vocabulary import Icon, Vocabulary
from deckkit.problems import Problem
from deckkit.text.fonts import Shaped
from deckkit.text.library import FontLibrary
from deckkit.text.paragraph import Line, Paragraph
from deckkit.text.words import Inline, Piece, Span, Style, emphasis_shown
from deckkit.units import Rect, Size

BLANK_WIDTH = 3.6  # Ems.
_RULE_WEIGHT, _RULE_DROP = 0.055, 0.07
_ICON_HEIGHT, _ICON_DROP = 0.95, 0.15
# For each anchor: in left-to-right text, and in right-to-left.
_SHARE_ON_LEFT = {
    "start": (0, 1),
    "middle": (0.5, 0.5),
    "end": (1, 0),
    "left": (0, 0),
    "right": (1, 1),
}

Declarations = tuple[tuple[str, str], ...]  # SVG properties, each with its value.


class Artwork(NamedTuple):
    """A picture that fills `size` from the origin."""

    picture: Picture
    size: Size
    problems: tuple[Problem, ...] = ()  # To be reported wherever it is placed.
    recolor: "Callable[[Color], Artwork] | None" = None  # Set if it paints with `currentColor`.

    def in_color(self, color: Color) -> "Artwork":
        return self.recolor(color) if self.recolor and color != BLACK else self


class Type(NamedTuple):
    """Font settings. `scale` is relative to the text box's size, and `spacing` is in ems."""

    families: tuple[str, ...] = ("body",)
    weight: int = 400
    italic: bool = False
    color: Color = BLACK
    scale: float = 1.0
    spacing: float = 0.0
    features: tuple[str, ...] = ()
    underline: bool = False
    transform: str = "none"  # As in CSS.
    icon_color: Color | None = None  # For text that has no one plain colour.

    def emphasised(self, bold: bool, italic: bool) -> "Type":
        if not (bold or italic):
            return self
        weight = min(900, max(700, self.weight + 200)) if bold else self.weight
        return self._replace(weight=weight, italic=self.italic != italic)


class _BlankLine(NamedTuple):
    number: int | None  # Printed above the line.


class Typesetter:
    """Turns the text of one language into styled spans and paragraphs."""

    def __init__(self, fonts: FontLibrary) -> None:
        self.fonts = fonts
        self.language = fonts.language
        self.vocabulary = Vocabulary()
        self.load_icon: Callable[[str], Artwork]  # Set with a vocabulary that has icons.
        self.named_styles: Mapping[str, Declarations] = {}
        self._styles: dict[Type, Style] = {}

    def style(self, type_: Type) -> Style:
        if not (style := self._styles.get(type_)):
            stack = self.fonts.stack(type_.families, type_.weight, type_.italic)
            style = self._styles[type_] = Style(stack, self.language, *type_[3:8])
        return style

    def span(self, text: str, type_: Type) -> Span:
        return Span(languages.cased(str(text), type_.transform, self.language), self.style(type_))

    def marked_up(
        self, text: str, type_in: Callable[[Declarations], Type], blanks: bool = False
    ) -> tuple[list[Span], list[Problem]]:
        """Set a text that has card markup. `type_in` gives its type in some named styles."""
        runs, problems = markup.read(text, blanks=blanks)
        pieces, misspelt = self.vocabulary.apply([run.content for run in runs])
        gaps = [run.content for run in runs if isinstance(run.content, markup.Blank)]
        # Numbers matter only where the answers are not simply read in order.
        numbered = len(gaps) > 1 and markup.need_numbers(gaps)
        spans = []
        for index, content, styles in pieces:
            type_ = type_in(self.declarations(styles) if styles else ())
            if isinstance(content, markup.Blank):
                line = _BlankLine(content.answer if numbered else None)
                spans.append(Span(Inline(BLANK_WIDTH, line), self.style(type_)))
            elif isinstance(content, Icon):
                spans.append(self.picture(art := self.load_icon(content.name), type_))
                problems += art.problems
            else:
                spans.append(self.span(str(content), type_.emphasised(*runs[index][1:])))
        return spans, problems + misspelt

    def declarations(self, styles: Sequence[str]) -> Declarations:
        return tuple([pair for name in styles for pair in self.named_styles[name]])

    def picture(self, art: Artwork, type_: Type) -> Span:
        art = art.in_color(type_.icon_color or type_.color)
        return Span(Inline(_ICON_HEIGHT * art.size.width / art.size.height, art), self.style(type_))

    def paragraphs(self, spans: Iterable[Span], type_: Type) -> list[Paragraph]:
        """Split spans at line breaks, and collapse their spaces."""
        groups: list[list[Span]] = [[]]
        for span in spans:
            if not isinstance(span.content, str):
                groups[-1].append(span)
                continue
            for index, text in enumerate(span.content.replace("\t", " ").split("\n")):
                if index:
                    groups.append([])
                last = groups[-1][-1].content if groups[-1] else " "
                while "  " in text:
                    text = text.replace("  ", " ")
                if isinstance(last, str) and last.endswith(" "):
                    text = text.lstrip(" ")
                if text:
                    groups[-1].append(Span(text, span.style))
        base = self.style(type_)
        return [Paragraph([emphasis_shown(each, base) for each in group], base) for group in groups]


def alignment(anchor: str, rtl: bool) -> float:
    """Return the fraction of a line's unused width that goes on its left."""
    return _SHARE_ON_LEFT[anchor][rtl]


def draw_line(line: Line, x: float, y: float, size: float) -> list[Node]:
    """Draw a line, with one node for each stretch in one style and font."""
    nodes: list[Node] = []
    words: list[Shaped] = []
    start, style, font = x, None, None
    for piece in line.pieces:
        content = piece.content
        if isinstance(content, Shaped) and piece.style is style and content.font is font:
            words.append(content)
        else:
            if style:
                nodes += _draw_words(words, style, start, x, y, size)
            if isinstance(content, Shaped):
                words, start, style, font = [content], x, piece.style, content.font
            else:
                nodes += _draw_inline(piece, content.content, x, y, size)
                style = None
        x += piece.width * size
    return nodes + _draw_words(words, style, start, x, y, size) if style else nodes


def _draw_words(
    words: Sequence[Shaped], style: Style, start: float, end: float, y: float, size: float
) -> list[Node]:
    letters = Lettering(start, y, size * style.scale, style.color, tuple(words))
    if not style.underline:
        return [letters]
    return [letters, _rule(start, y + 0.06 * size, end - start, size, style.color)]


def _rule(x: float, y: float, width: float, size: float, color: Color) -> Shape:
    return Shape(rectangle(Rect(x, y + _RULE_DROP * size, width, _RULE_WEIGHT * size)), color)


def _draw_inline(piece: Piece, content: object, x: float, y: float, size: float) -> Iterator[Node]:
    width, style = piece.width * size, piece.style
    size *= style.scale
    if isinstance(content, Artwork):
        top = y - (_ICON_HEIGHT - _ICON_DROP) * size
        yield place(content.picture, shift(x, top) @ scale(width / content.size.width))
    elif isinstance(content, _BlankLine):
        yield _rule(x + 0.05 * size, y, width - 0.1 * size, size, style.color)
        if content.number:
            font = style.fonts.font_for("1") or style.fonts.first
            digits = font.shape(str(content.number), False, style.language, ("lnum",), 0)
            small = 0.6 * size
            left = x + (width - digits.width * small) / 2
            yield Lettering(left, y - 0.08 * size, small, style.color, (digits,))
