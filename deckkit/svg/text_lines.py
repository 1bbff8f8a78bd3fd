"""Text without a box: set at a point, letter by letter, or along a path."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby, pairwise

from deckkit.colors import Color
from deckkit.drawing import lettering
from deckkit.drawing.geometry import turn
from deckkit.drawing.model import Group, Node
from deckkit.problems import Problem
from deckkit.svg import font_metrics, text_paths, text_runs
from deckkit.svg.context import Context
from deckkit.svg.limits import Unsupported
from deckkit.svg.style import InheritedStyle
from deckkit.svg.text_rules import Decorator
from deckkit.svg.text_runs import RIGHT_TO_LEFT, Extras, Run
from deckkit.svg.text_spans import Token
from deckkit.text import fitting
from deckkit.text.fonts import Shaped
from deckkit.text.paragraph import Line, Paragraph
from deckkit.text.words import Piece, Span, Style

_DIRECTION_MARKS = {"ltr": "\u200e", "rtl": "\u200f"}
_SPACES = " \u00a0"


def read(
    tokens: Sequence[Token],
    base: InheritedStyle,
    color_of: Callable[[InheritedStyle], Color],
    context: Context,
) -> tuple[list[Node], list[Problem]]:
    """Set and draw a text. `color_of` gives the colour of the rules in a style."""
    runs, extras = text_runs.read(tokens, context)
    nodes: list[Node] = []
    problems: list[Problem] = []
    size, x, y, margin = base.font_size, 0.0, 0.0, 0.0
    decorator = Decorator(extras, size, color_of, context)
    is_art = not context.document.is_template
    # In a template, the letters of each text decide its direction, whatever language fills it.
    direction = base.direction if is_art else ""
    for path, chunks in groupby(_chunks(runs, is_art), lambda chunk: chunk[0].path):
        x, y = (0, 0) if path else (x, y)
        drawn: list[Node] = []
        words = ""
        for chunk in chunks:
            first = chunk[0]
            paragraphs = _paragraphs(chunk, direction)
            problems += fitting.missing_glyphs(paragraphs)
            lines = [_spaced(_line(each, direction), extras, size) for each in paragraphs]
            lines = _kerned(lines, chunk) if is_art else lines
            width = sum([line.width * size for line in lines])
            width += sum(run.at.get("dx", 0) for run in chunk[1:])
            margin = first.at.get("x", margin)
            if is_art or not path:
                x = margin if "x" in first.at or "break" in first.at else x
            y = y if path else first.at.get("y", y) + first.at.get("break", 0) * 1.2 * size
            x -= width * lettering.alignment(first.tag.style.text_anchor, direction == "rtl")
            for run, line in zip(chunk, lines, strict=True):
                x, y = x + run.at.get("dx", 0), y + run.at.get("dy", 0)
                letters = list(_letters(line, x, y + run.drop, size))
                letters = decorator.around(letters, line, x, y + run.drop, by_letter=bool(path))
                angle = run.at.get("rotate")
                drawn += [Group(tuple(letters), turn(angle, x, y))] if angle else letters
                x += line.width * size
            words += "".join(paragraph.text for paragraph in paragraphs)
        if path:
            drawn, (x, y) = text_paths.along(drawn, x, path, words, problems, context)
        nodes += drawn
    return nodes, problems


def _chunks(runs: Sequence[Run], is_art: bool) -> list[list[Run]]:
    """Return SVG's text chunks, which `text-anchor` aligns as wholes."""
    chunks: list[list[Run]] = []
    for run in runs:
        is_placed = bool(run.at.keys() & {"x", "y", "break"})
        if run.path:
            is_placed = is_art and "x" in run.at
        if not chunks or is_placed or run.path is not chunks[-1][-1].path:
            chunks.append([])
        chunks[-1].append(run)
    return chunks


def _paragraphs(chunk: Sequence[Run], direction: str) -> list[Paragraph]:
    paragraphs = [Paragraph(run.spans, run.spans[0].style) for run in chunk]
    if len(chunk) > 1 and sum(bool(RIGHT_TO_LEFT.search(each.text)) for each in paragraphs) > 1:
        hint = "Give each part an x of its own, or leave out dx, dy and baseline-shift."
        raise Unsupported("right-to-left words that are moved within their line", hint)
    for index, each in enumerate(paragraphs):
        if direction and each.rtl != (direction == "rtl"):
            mark = Span(_DIRECTION_MARKS[direction], each.style)
            paragraphs[index] = Paragraph([mark, *each.spans], each.style)
    return paragraphs


def _line(paragraph: Paragraph, direction: str) -> Line:
    """Set a paragraph on one line, keeping its last space, since more may follow."""
    [line] = paragraph.lines(math.inf)
    space = list(paragraph.words[-1].space) if paragraph.words else []
    pieces = space + line.pieces if paragraph.rtl else line.pieces + space
    if direction:
        pieces = [each for each in pieces if _text(each) != _DIRECTION_MARKS[direction]]
    return Line(pieces, line.width + sum([piece.width for piece in space]))


def _text(piece: Piece) -> str:
    return piece.content.text if isinstance(piece.content, Shaped) else ""


def _spaced(line: Line, extras: Mapping[Style, Extras], size: float) -> Line:
    if not extras:
        return line
    return _widened(line, [_word_spacing(piece, extras) / size for piece in line.pieces])


def _kerned(lines: list[Line], runs: Sequence[Run]) -> list[Line]:
    """Restore the kerning between those letters of one element that are moved or turned."""
    kerned = list(lines)
    for index, (line, after) in enumerate(pairwise(lines)):
        if runs[index].tag is runs[index + 1].tag and line.pieces and after.pieces:
            last = _kerning(line.pieces[-1], after.pieces[0])
            kerned[index] = _widened(line, [*[0] * (len(line.pieces) - 1), last])
    return kerned


def _widened(line: Line, added: Sequence[float]) -> Line:
    pairs = zip(line.pieces, added, strict=True)
    pieces = [piece._replace(width=piece.width + more) for piece, more in pairs]
    return Line(pieces, line.width + sum(added))


def _word_spacing(piece: Piece, extras: Mapping[Style, Extras]) -> float:
    own = extras.get(piece.style)
    return own.word_spacing * sum(map(_text(piece).count, _SPACES)) if own else 0


def _kerning(left: Piece, right: Piece) -> float:
    """Return the kerning between two pieces that were shaped apart, if it would be seen."""
    one, other, style = left.content, right.content, left.style
    if not (isinstance(one, Shaped) and isinstance(other, Shaped)) or one.rtl or other.rtl:
        return 0
    pair = one.text[-1] + other.text[0]
    if one.font is not other.font or style is not right.style or " " in pair:
        return 0
    together, *apart = (
        one.font.shape(text, False, style.language, (*style.features, "-liga"), 0).width
        for text in (pair, *pair)
    )
    kerning = together - sum(apart)
    return kerning * style.scale if abs(kerning) > font_metrics.UNSEEN else 0


def _letters(line: Line, x: float, y: float, size: float) -> Iterator[Node]:
    """Draw a line, starting afresh after each piece that has been widened."""
    start = 0
    for end, piece in enumerate(line.pieces, 1):
        content = piece.content
        is_wider = isinstance(content, Shaped) and piece.width != content.width * piece.style.scale
        if is_wider or end == len(line.pieces):
            part = line.pieces[start:end]
            width = sum([each.width for each in part])
            yield from lettering.draw_line(Line(part, width), x, y, size)
            x, start = x + width * size, end
