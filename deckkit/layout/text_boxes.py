"""Text boxes: their words fitted, and each line given its position."""

from collections.abc import Sequence
from dataclasses import dataclass

from deckkit.drawing import lettering
from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.lettering import Type, Typesetter
from deckkit.drawing.model import Node
from deckkit.problems import Problem
from deckkit.text import fitting
from deckkit.text.paragraph import Line, Paragraph
from deckkit.units import Rect

_SHARE_ABOVE = {"top": 0, "middle": 0.5, "bottom": 1}  # Of a box's spare height.


@dataclass(eq=False)
class TextBox:
    paragraphs: Sequence[Paragraph]
    frame: fitting.Frame
    x: float
    y: float
    anchor: str = "start"
    valign: str = "top"


@dataclass(eq=False)
class ArrangedText:
    lines: list[tuple[Line, float, float]]  # Each with the start of its baseline.
    size: float
    problems: list[Problem]

    def painted(self) -> list[Node]:
        return [node for line in self.lines for node in lettering.draw_line(*line, self.size)]


@cached_on_instance
def arranged(box: TextBox) -> ArrangedText:
    if not box.paragraphs:
        return ArrangedText([], box.frame.size, [])
    fitted, top = fitting.fit(box.paragraphs, box.frame), box.y
    spare = box.frame.height - fitted.height
    if spare > 0 or len(fitted.lines) == 1:
        top += spare * _SHARE_ABOVE[box.valign]
    lines = []
    for line, baseline, rtl in fitted.lines:
        indent = (box.frame.width - line.width * fitted.size) * lettering.alignment(box.anchor, rtl)
        lines.append((line, box.x + indent, top + baseline))
    return ArrangedText(lines, fitted.size, fitted.problems)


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
    frame = fitting.Frame(rect.width, rect.height, size, least_size or size)
    paragraphs = setter.paragraphs([setter.span(text, type_)], type_)
    return arranged(TextBox(paragraphs, frame, rect.x, rect.y, anchor, valign))
