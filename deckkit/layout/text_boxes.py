"""Text boxes: their words fitted, and each line given its position."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from deckkit import languages
from deckkit.drawing import lettering
from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.lettering import Type, Typesetter
from deckkit.drawing.model import Node
from deckkit.problems import Problem
from deckkit.text import fitting
from deckkit.text.justifying import justified
from deckkit.text.lines import Frame, Row
from deckkit.text.paragraph import Line, Paragraph
from deckkit.units import Rect

SHARE_ABOVE = {"top": 0.0, "middle": 0.5, "bottom": 1.0}  # Of the spare height.

SharedSizes = Mapping[str, float]  # The type size for each name of `data-same-size`.


@dataclass(eq=False)
class TextBox:
    paragraphs: Sequence[Paragraph]
    frame: Frame
    x: float
    y: float
    anchor: str = "start"  # Also "middle", "end", "left" or "right".
    rtl: bool = False  # Whether even a text that is all left to right starts at the right edge.
    same_size: str = ""  # The name that it shares with the boxes whose type size it shares.
    obstacles: tuple[Rect, ...] = ()  # What its lines keep clear of.


@dataclass(eq=False)
class ArrangedText:
    box: TextBox
    size: float
    rows: list[Row]
    problems: list[Problem]

    @property
    def bottom(self) -> float:
        """Where its last line ends, measured from the top of the box."""
        return self.rows[-1].room.bottom

    @property
    def overflows(self) -> bool:
        return any(problem.code == "overflow" for problem in self.problems)

    def painted(self) -> list[Node]:
        nodes: list[Node] = []
        for line, x, y, _ in self._lines():
            nodes += lettering.draw_line(line, x, y, self.size)
        return nodes

    def painted_apart(self) -> Iterator[tuple[tuple[Node, ...], float]]:
        """Yield each line as if it were the first, with its height, to flow from page to page."""
        for line, x, y, room in self._lines():
            yield tuple(lettering.draw_line(line, x, y - room.y, self.size)), room.height

    def _lines(self) -> Iterator[tuple[Line, float, float, Rect]]:
        """Yield each line, the left end of its baseline, and its room within the box."""
        box, size = self.box, self.size
        # In Arabic or Hebrew text, a paragraph of Latin words starts at the right edge too.
        rtl = box.rtl or any(
            each.rtl and languages.is_right_to_left(each.style.language) for each in box.paragraphs
        )
        for row in self.rows:
            paragraph, start, end, room = row
            line, indent = paragraph.line(start, end), paragraph.indent * size if start else 0
            left, width = room.x + (0 if paragraph.rtl else indent), room.width - indent
            if box.frame.justify and end < len(paragraph.words):
                line = justified(line, width / size, _bullet(row, line))
            share = lettering.alignment(box.anchor, rtl or paragraph.rtl)
            # Capitals sit in the middle of the line, so that a centred label looks centred.
            baseline = room.y + (room.height + paragraph.style.fonts.first.cap_height * size) / 2
            yield line, box.x + left + (width - line.width * size) * share, box.y + baseline, room


@cached_on_instance
def arranged(box: TextBox, shared_size: float = math.inf) -> ArrangedText:
    """Fit a box's words. They take the shared size if they can, and are never larger."""
    frame = box.frame
    if not box.paragraphs:
        return ArrangedText(replace(box), frame.size, [], [])
    if box.obstacles:
        moved = (each._replace(x=each.x - box.x, y=each.y - box.y) for each in box.obstacles)
        frame = frame._replace(obstacles=tuple(moved))
    if shared_size <= frame.size:
        frame = frame._replace(size=max(shared_size, frame.least_size))
        if not (exact := _in_frame(box, frame._replace(least_size=frame.size))).overflows:
            return exact
    return _in_frame(box, frame)


@cached_on_instance
def placed(box: TextBox, rect: Rect, size: float) -> TextBox:
    """Return a box with the same words, in another place and with another largest size."""
    frame = box.frame._replace(width=rect.width, height=rect.height, size=size)
    return replace(box, frame=frame, x=rect.x, y=rect.y)


@cached_on_instance
def unbounded(box: TextBox) -> TextBox:
    """Return the box as it is measured before it has a place: from the top, with no obstacles."""
    return replace(box, frame=box.frame._replace(valign=0), obstacles=())


def _in_frame(box: TextBox, frame: Frame) -> ArrangedText:
    paragraphs = box.paragraphs
    hanging = paragraphs if box.anchor == "middle" else [each.hanging() for each in paragraphs]
    fitted = fitting.fit(hanging, frame)
    if fitted.problems and list(hanging) != list(paragraphs):  # An indent gives way to the words.
        flush = fitting.fit(paragraphs, frame)
        fitted = flush if len(flush.problems) < len(fitted.problems) else fitted
    # The box keeps this result, so the result holds a copy of it, to make no reference cycle.
    return ArrangedText(TextBox(paragraphs, frame, box.x, box.y, box.anchor, box.rtl), *fitted)


def _bullet(row: Row, line: Line) -> range:
    """Return the positions of a hanging bullet's pieces in its line."""
    if row.start or not row.paragraph.indent:
        return range(0)
    bullet, count = row.paragraph.words[0], len(line.pieces)
    taken = len(bullet.pieces + bullet.space)
    return range(count - taken, count) if row.paragraph.rtl else range(taken)


def column(
    paragraphs: Sequence[Paragraph], width: float, size: float, anchor: str, rtl: bool
) -> ArrangedText:
    """Set paragraphs at one size, as far down as they reach. Centred lines are balanced."""
    frame = Frame(max(width, 0.1), math.inf, size, size, balance=anchor == "middle")
    return arranged(TextBox(paragraphs, frame, 0, 0, anchor, rtl))


def label(
    setter: Typesetter,
    text: str,
    type_: Type,
    rect: Rect,
    size: float,
    least_size: float | None = None,
    anchor: str = "start",
    valign: str = "middle",
) -> ArrangedText:
    """Fit a plain text into a rectangle."""
    frame = Frame(rect.width, rect.height, size, least_size or size, valign=SHARE_ABOVE[valign])
    paragraphs = setter.paragraphs([setter.span(text, type_)], type_)
    return arranged(TextBox(paragraphs, frame, rect.x, rect.y, anchor))
