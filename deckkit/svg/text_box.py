"""A <text> with a width and a height, whose words are wrapped and fitted to it."""

import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from deckkit.drawing import lettering
from deckkit.drawing.lettering import Type
from deckkit.drawing.model import Group, Node
from deckkit.problems import Fault, Problem, nearest
from deckkit.svg import values
from deckkit.svg.style import Style
from deckkit.text import fitting
from deckkit.text.paragraph import Span
from deckkit.units import PT, Rect

if TYPE_CHECKING:
    from deckkit.svg.reader import Reader, Scene

# A value's own line breaks travel as this, since SVG folds those of its source into spaces.
LINE_BREAK = "\u2028"
READABLE_SIZE = 6 * PT
WHITE_SPACE = re.compile(r"[ \t\n\r]+")
HOLE = re.compile("[ \t\n\r]*\ufdd2([0-9]{1,6})\ufdd3[ \t\n\r]*")  # Between non-characters.
_SETTINGS = ("data-min-size", "data-valign", "data-line-height", "data-paragraph-gap", "data-wrap")


class TextBox(NamedTuple):
    scene: "Scene"
    rect: Rect
    frame: fitting.Frame
    type: Type
    anchor: str
    valign: str

    def set(self, spans: Iterable[Span]) -> tuple[list[Node], list[Problem]]:
        paragraphs = self.scene.typesetter.paragraphs(spans, self.type)
        while paragraphs and not paragraphs[-1].text.strip():
            paragraphs.pop()
        if not paragraphs:
            return [], []
        x, y, _, _ = self.rect
        text = lettering.set_in_box(paragraphs, self.frame, x, y, self.anchor, self.valign)
        return text.nodes, text.problems


class Hole(NamedTuple):
    """A text box left empty, to be filled in for each card. `marker` holds its place."""

    number: int
    box: TextBox
    marker: Group

    def filled(self, text: str) -> list[Node] | None:
        """Return None if the text has a problem."""
        scene, type_ = self.box.scene, self.box.type
        text = text.replace(LINE_BREAK, "\n").replace("\r", " ")
        nodes, problems = self.box.set(scene.typesetter.marked_up(text, type_, scene.blanks))
        return None if problems else nodes


def hole_for(number: int) -> str:
    return f"\ufdd2{number}\ufdd3"


def read(given: Mapping[str, str], style: Style, type_: Type, reader: "Reader") -> TextBox:
    for name in given:
        is_unknown = name.startswith("data-") and name not in _SETTINGS
        if is_unknown and (meant := nearest(name[5:], (each[5:] for each in _SETTINGS), 0.75)):
            message = f"a text box has no attribute '{name}'"
            raise Fault("template", message, hint=f"Did you mean 'data-{meant}'?")
    size, unit = style.font_size, reader.unit
    box, least = reader.rect(given, size), READABLE_SIZE / unit
    if "data-min-size" in given:
        least = values.length(given["data-min-size"], unit, size, size)
    valign = values.choice(given, "data-valign", ("top", "middle", "bottom"))
    leading = values.number(given.get("data-line-height", "1.2"))
    if min(box.width, box.height, least, leading) <= 0:
        raise ValueError("a text box's width, height, least size and line height must be above 0")
    frame = fitting.Frame(
        box.width,
        box.height,
        size,
        min(size, least),
        leading=leading,
        gap=values.number(given.get("data-paragraph-gap", "0")),
        balance=values.choice(given, "data-wrap", ("normal", "balance")) == "balance",
    )
    return TextBox(reader.scene, box, frame, type_, style.text_anchor, valign)
