"""SVG text: a text box where it has a width and a height, and otherwise lines at a point."""

import math
import re
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from deckkit.colors import Color
from deckkit.drawing import lettering
from deckkit.drawing.lettering import Type
from deckkit.drawing.model import Node
from deckkit.drawing.svg import values
from deckkit.drawing.svg.style import BASELINES, Style
from deckkit.drawing.svg.tree import Element
from deckkit.problems import Problem
from deckkit.text import fitting
from deckkit.text.paragraph import Span
from deckkit.units import PT, Rect

if TYPE_CHECKING:
    from deckkit.drawing.svg.reader import Reader

# A value's own line breaks travel as this, since SVG folds those of its source into spaces.
LINE_BREAK = "\u2028"
READABLE_SIZE = 6 * PT
_WHITE_SPACE = re.compile(r"[ \t\n\r]+")
_SMALL_CAPS = {"normal": (), "small-caps": ("smcp",), "all-small-caps": ("smcp", "c2sc")}
_POSITIONS = ("x", "y", "dx", "dy")


class TextReport(NamedTuple):
    """One <text> as it was set, so that its problems can be traced to the words' source."""

    element: Element
    words: str
    problems: list[Problem]
    nodes: list[Node]


class _Move(NamedTuple):
    """A <tspan> that sets its own position."""

    given: Mapping[str, str]
    style: Style


def read(element: Element, given: Mapping[str, str], style: Style, reader: "Reader") -> list[Node]:
    parts = list(_parts(element, style, style, reader))
    spans = [part for part in parts if isinstance(part, Span)]
    if all(isinstance(span.content, str) and not span.content.strip() for span in spans):
        return []
    if "width" in given and "height" in given:
        # In a box, a <tspan> that a drawing program has positioned starts a line.
        line_break = Span("\n", spans[0].style)
        first = parts.index(next(span for span in spans if span.content != " "))
        spans = [part if isinstance(part, Span) else line_break for part in parts[first:]]
        nodes, problems = _box(spans, reader.rect(given), given, style, reader)
    elif "width" in given or "height" in given:
        raise ValueError("a text box needs both a width and a height")
    else:
        nodes, problems = _lines([_Move(given, style), *parts], style, reader)
    reader.texts.append(TextReport(element, _words(element), problems, nodes))
    return nodes


def _words(element: Element) -> str:
    return "".join(each if isinstance(each, str) else _words(each) for each in element.children)


def _type(style: Style, base: Style) -> Type:
    color = style.color if style.fill == "currentColor" else style.fill
    if style.stroke is not None and style.stroke_width:
        raise NotImplementedError("text with a stroke")
    if isinstance(color, str):
        raise NotImplementedError("text filled with a gradient")
    shown = color is not None and style.visibility == "visible"
    return Type(
        families=style.font_family,
        weight=style.font_weight,
        italic=style.font_style != "normal",
        color=color.faded(style.fill_opacity) if color and shown else Color(0, 0, 0, 0),
        scale=style.font_size / base.font_size,
        spacing=style.letter_spacing,
        features=style.font_feature_settings + _SMALL_CAPS[style.font_variant],
        underline=style.text_decoration == "underline",
        capitals=style.text_transform == "uppercase",
    )


def _parts(element: Element, style: Style, base: Style, reader: "Reader") -> Iterator[Span | _Move]:
    type_ = _type(style, base)
    for child in element.children:
        if isinstance(child, str):
            text = _WHITE_SPACE.sub(" ", child).replace(LINE_BREAK, "\n")
            if reader.scene.is_template:
                yield from reader.scene.typesetter.marked_up(text, type_, reader.scene.blanks)
            else:
                yield reader.scene.typesetter.span(text, type_)
        elif child.tag in ("tspan", "a"):
            given = reader.cascade(child)
            if given.get("display") != "none":
                inner = reader.inherit(style, given)
                if any(name in given for name in _POSITIONS):
                    yield _Move(given, inner)
                yield from _parts(child, inner, base, reader)
        elif child.tag not in ("", "title", "desc"):
            raise NotImplementedError(f"<{child.tag}> inside <text>")


def _box(
    spans: list[Span], box: Rect, given: Mapping[str, str], style: Style, reader: "Reader"
) -> tuple[list[Node], list[Problem]]:
    size, unit = style.font_size, reader.unit
    least = READABLE_SIZE / unit
    if "data-min-size" in given:
        least = values.length(given["data-min-size"], unit, size, size)
    valign = given.get("data-valign", "top")
    if valign not in ("top", "middle", "bottom"):
        raise ValueError(f"data-valign cannot be '{valign}' (it may be top, middle, bottom)")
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
        balance=given.get("data-wrap") == "balance",
    )
    paragraphs = reader.scene.typesetter.paragraphs(spans, _type(style, style))
    while not paragraphs[-1].text.strip():
        paragraphs.pop()
    text = lettering.set_in_box(paragraphs, frame, box.x, box.y, style.text_anchor, valign)
    return text.nodes, text.problems


def _lines(
    parts: list[Span | _Move], base: Style, reader: "Reader"
) -> tuple[list[Node], list[Problem]]:
    chunks: list[tuple[_Move, list[Span]]] = []
    for part in parts:
        if isinstance(part, _Move):
            chunks.append((part, []))
        else:
            chunks[-1][1].append(part)
    nodes: list[Node] = []
    problems: list[Problem] = []
    size, x, y = base.font_size, 0.0, 0.0
    for (given, style), spans in chunks:
        if "rotate" in given or any(len(given.get(name, "").split()) > 1 for name in _POSITIONS):
            raise NotImplementedError("letters positioned one by one")
        at = {name: reader.length(given, name, style.font_size) for name in _POSITIONS}
        x = (at["x"] if "x" in given else x) + at["dx"]
        y = (at["y"] if "y" in given else y) + at["dy"]
        paragraphs = reader.scene.typesetter.paragraphs(spans, _type(base, base))
        problems += fitting.missing_glyphs(paragraphs)
        baseline = y + BASELINES[style.dominant_baseline] * size
        share, width = lettering.alignment(style.text_anchor, rtl=False), 0.0
        for paragraph in paragraphs:
            [line] = paragraph.lines(math.inf)
            width = line.width * size
            nodes += lettering.draw_line(line, x - width * share, baseline, size)
            baseline += 1.2 * size
        x += width * (1 - share)
    return nodes, problems
