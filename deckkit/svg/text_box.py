"""The attributes of a text box: a <text> with a width and a height, whose words are fitted."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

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
    given: Mapping[str, str], style: InheritedStyle, words: Sequence[Paragraph], context: Context
) -> TextBox:
    x, y, width, height = context.rect(given, style.font_size)
    settings = tuple([pair for pair in given.items() if pair[0].startswith("data-")])
    frame, valign = _frame(settings, width, height, style.font_size, context.unit)
    return TextBox(words, frame, x, y, style.text_anchor, valign)


@lru_cache(maxsize=256)
def _frame(
    settings: tuple[tuple[str, str], ...], width: float, height: float, size: float, unit: float
) -> tuple[fitting.Frame, str]:
    given, least = dict(settings), READABLE_SIZE / unit
    for name in given:
        is_unknown = name not in _SETTINGS
        if is_unknown and (meant := nearest(name[5:], (each[5:] for each in _SETTINGS), 0.75)):
            message = f"a text box has no attribute '{name}'"
            raise Fault("template", message, hint=f"Did you mean 'data-{meant}'?")
    if "data-min-size" in given:
        least = values.length(given["data-min-size"], unit, size, size)
    valign = values.choice(given, "data-valign", ("top", "middle", "bottom"))
    leading = values.number(given.get("data-line-height", "1.2"))
    if min(width, height, least, leading) <= 0:
        raise ValueError("a text box's width, height, least size and line height must be above 0")
    gap = values.number(given.get("data-paragraph-gap", "0"))
    balance = values.choice(given, "data-wrap", ("normal", "balance")) == "balance"
    return fitting.Frame(width, height, size, min(size, least), leading, gap, balance), valign
