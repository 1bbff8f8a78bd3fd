"""The attributes of a text box: a <text> with a width and a height, whose words are fitted."""

from collections.abc import Mapping, Sequence

from deckkit.layout.text_boxes import TextBox
from deckkit.problems import Fault, nearest
from deckkit.svg import values
from deckkit.svg.context import Context
from deckkit.svg.style import InheritedStyle
from deckkit.text import fitting
from deckkit.text.paragraph import Paragraph
from deckkit.units import PT

READABLE_SIZE = 6 * PT
_SETTINGS = ("data-min-size", "data-valign", "data-line-height", "data-paragraph-gap", "data-wrap")


def read(
    given: Mapping[str, str],
    style: InheritedStyle,
    paragraphs: Sequence[Paragraph],
    context: Context,
) -> TextBox:
    for name in given:
        is_unknown = name.startswith("data-") and name not in _SETTINGS
        if is_unknown and (meant := nearest(name[5:], (each[5:] for each in _SETTINGS), 0.75)):
            message = f"a text box has no attribute '{name}'"
            raise Fault("template", message, hint=f"Did you mean 'data-{meant}'?")
    size, unit = style.font_size, context.unit
    rect, least = context.rect(given, size), READABLE_SIZE / unit
    if "data-min-size" in given:
        least = values.length(given["data-min-size"], unit, size, size)
    valign = values.choice(given, "data-valign", ("top", "middle", "bottom"))
    leading = values.number(given.get("data-line-height", "1.2"))
    if min(rect.width, rect.height, least, leading) <= 0:
        raise ValueError("a text box's width, height, least size and line height must be above 0")
    frame = fitting.Frame(
        rect.width,
        rect.height,
        size,
        min(size, least),
        leading=leading,
        gap=values.number(given.get("data-paragraph-gap", "0")),
        balance=values.choice(given, "data-wrap", ("normal", "balance")) == "balance",
    )
    return TextBox(paragraphs, frame, rect.x, rect.y, style.text_anchor, valign)
