"""The attributes of a text box: a <text> whose words are fitted to its size, or to its stack."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache

from deckkit.layout.text_boxes import SHARE_ABOVE, TextBox
from deckkit.problems import Fault, Place, Problem, excerpt, nearest
from deckkit.svg import names, values
from deckkit.svg.context import Context
from deckkit.svg.style import InheritedStyle
from deckkit.text.lines import Frame
from deckkit.text.paragraph import Paragraph
from deckkit.units import PT, Size

READABLE_SIZE = 6 * PT
ALIGNS = ("start", "middle", "end")
_REFUSED_IF_MISSPELT = ("min-size", "valign", "line-height", "paragraph-gap", "wrap")
_TEXT_ALIGNS = {"center": "middle", "end": "end", "left": "left", "right": "right"}
_BY_TEXT_ANCHOR = ("start", "justify", "match-parent", "initial")


def read(
    given: Mapping[str, str],
    style: InheritedStyle,
    words: Sequence[Paragraph],
    place: Place,
    context: Context,
) -> TextBox:
    x, y, width, height = context.rect(given, style.font_size)
    settings = tuple([pair for pair in given.items() if pair[0].startswith("data-")])
    frame, ignored = _frame(settings, Size(width, height), style, context.unit)
    context.found.problems += [problem.at(place) for problem in ignored]
    anchor = _TEXT_ALIGNS.get(style.text_align, style.text_anchor)
    if "data-align" in given:
        anchor = values.choice(given, "data-align", ALIGNS)
    elif "text-anchor" in given and "text-align" not in given:  # Its own wins over a group's.
        anchor = style.text_anchor
    return TextBox(words, frame, x, y, anchor, same_size=given.get("data-same-size", "").strip())


def misspelt_setting(name: str) -> str | None:
    """Return what a `data-` attribute was meant to be, if that slip is an error on a text box."""
    return None if name in names.OURS else nearest(name[5:], _REFUSED_IF_MISSPELT, 0.75)


def unused_when_alone(given: Mapping[str, str], place: Place) -> list[Problem]:
    """Warn of the settings that a box cannot follow when it is arranged apart from its face."""
    where = "in art, behind a <use>, or in a plain group inside a stack"
    hint = "Move the text into the template itself, or make its group a stack."
    unused = [name for name in ("data-avoid", "data-same-size") if name in given]
    return [Problem("unused-setting", f"{n} has no effect {where}", place, hint) for n in unused]


@lru_cache(maxsize=256)
def _frame(
    settings: tuple[tuple[str, str], ...], box: Size, style: InheritedStyle, unit: float
) -> tuple[Frame, list[Problem]]:
    """Return the frame, and a warning for each CSS property that cannot be read."""
    given, size, least = dict(settings), style.font_size, READABLE_SIZE / unit
    for name in given:
        if meant := misspelt_setting(name):
            message = f"a text box has no attribute '{name}'"
            raise Fault("template", message, hint=f"Did you mean 'data-{meant}'?")
    ignored = []
    if style.text_align not in (*_TEXT_ALIGNS, *_BY_TEXT_ANCHOR):
        hint = "Write start, center, end, left, right or justify."
        ignored.append(_ignored("text-align", style.text_align, hint))
    if (leading := _line_height(style, unit)) is None:
        hint = "Write a number such as 1.3, a percentage, or a length such as 11pt."
        ignored.append(_ignored("line-height", style.line_height, hint))
    leading = (
        values.number(given["data-line-height"]) if "data-line-height" in given else leading or 1.2
    )
    if "data-min-size" in given:
        least = values.length(given["data-min-size"], unit, size, size)
    if min(*box, least, leading) <= 0:
        raise ValueError("a text box's width, height, least size and line height must be above 0")
    frame = Frame(
        *box,
        size,
        min(size, least),
        leading,
        gap=values.number(given.get("data-paragraph-gap", "0")),
        balance=values.choice(given, "data-wrap", ("normal", "balance")) == "balance",
        justify=style.text_align == "justify",
        most_lines=_most_lines(given),
        valign=SHARE_ABOVE[values.choice(given, "data-valign", tuple(SHARE_ABOVE))],
    )
    return frame, ignored


def _line_height(style: InheritedStyle, unit: float) -> float | None:
    """Return it in ems, or None if it is faulty. 0 is the default: old Inkscape files have that."""
    text, size = style.line_height, style.font_size
    if text in ("normal", "initial"):
        return 0
    try:
        is_number = text[-1:].isdigit()
        ems = values.number(text) if is_number else values.length(text, unit, size, size) / size
    except ValueError:
        return None
    return ems if ems >= 0 else None


def _most_lines(given: Mapping[str, str]) -> float:
    if (text := given.get("data-max-lines")) is None:
        return math.inf
    if not (text.strip().isdecimal() and float(text) >= 1):
        raise ValueError(f"data-max-lines cannot be {excerpt(text)} (it may be 1, 2, 3 and so on)")
    return float(text)


def _ignored(name: str, text: str, hint: str) -> Problem:
    return Problem(
        "unused-setting", f"{name} cannot be {excerpt(text)}, so it is ignored", hint=hint
    )
