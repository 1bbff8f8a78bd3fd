"""SVG text: a text box where it has a width and a height, and otherwise lines at a point."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from deckkit import origins
from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.model import Node, Part
from deckkit.layout.text_boxes import ArrangedText, TextBox, arranged
from deckkit.problems import Problem, excerpt
from deckkit.svg import avoiding, font_metrics, text_box, text_lines, text_paints, text_spans
from deckkit.svg.context import Context, PrintedText
from deckkit.svg.limits import Unsupported
from deckkit.svg.style import InheritedStyle
from deckkit.svg.text_runs import RIGHT_TO_LEFT
from deckkit.svg.text_spans import StartTag, Token, Words
from deckkit.svg.tree import Element
from deckkit.text.lines import Frame
from deckkit.text.words import Span, emphasis_shown

_TIGHTEST = -0.2  # In ems: the letter-spacing at which letters merge.
_EMPTY_BOX = TextBox((), Frame(1, 1, 1, 1), 0, 0)


class BoxedText(NamedTuple):
    """A text box that has been read, and is yet to be arranged and painted."""

    words: Words
    box: TextBox


def is_box(given: Mapping[str, str]) -> bool:
    return "width" in given and "height" in given


def read(
    element: Element, given: Mapping[str, str], style: InheritedStyle, context: Context
) -> Sequence[Node]:
    """Read and paint a <text>. A box in art, or behind a reference, is arranged by itself."""
    if is_box(given):
        boxed = read_box(element, given, style, context)
        context.found.problems += text_box.unused_when_alone(given, element.place)
        return paint_box(boxed, arranged(boxed.box), context).children
    if "width" in given or "height" in given:
        raise ValueError("a text box needs both a width and a height")
    words = text_spans.read(element, given, style, context, is_box=False)
    if not words.tokens:
        return []
    base = context.scene.typesetter.style(words.type)
    tokens = [emphasis_shown(t, base) if isinstance(t, Span) else t for t in words.tokens]
    _check_drawable(tokens, is_box=False)
    if context.document.is_template or not _shows_last_spaces(tokens):
        tokens = _trimmed(tokens)
    color_of = partial(text_paints.color_of, styles=words.paints, context=context)
    lines, problems = text_lines.read(tokens, style, color_of, context)
    if context.is_measuring:
        return list(font_metrics.as_cells(lines, context))
    context.found.is_box_inexact |= not context.document.is_template
    nodes = text_paints.applied(lines, words.paints, element, context)
    context.found.texts.append(_printed(words, nodes, problems))
    return nodes


def read_box(
    element: Element, given: Mapping[str, str], style: InheritedStyle, context: Context
) -> BoxedText:
    words = text_spans.read(element, given, style, context, is_box=True)
    if not words.tokens:
        return BoxedText(words, _EMPTY_BOX)
    _check_drawable(words.tokens, is_box=True)
    paragraphs = context.scene.typesetter.paragraphs(_in_lines(words.tokens), words.type)
    while paragraphs and not paragraphs[-1].text.strip():
        paragraphs.pop()
    return BoxedText(words, text_box.read(given, style, paragraphs, element.place, context))


def on_this_face(boxed: BoxedText, element: Element, context: Context) -> BoxedText:
    """Give a box, which may have been read for another card, its origins and its obstacles."""
    words, box = boxed
    if words.element is not element:
        words = words._replace(element=element, origins=context.document.origins_in(element))
    if "data-avoid" in element.attributes:
        box = avoiding.with_obstacles(box, element, context)
    return BoxedText(words, box)


def paint_box(boxed: BoxedText, lines: ArrangedText, context: Context) -> Part:
    words = boxed.words
    fields = [each.text.split() for each in words.origins if each.is_of_card]
    part = _in_plain_colors(lines, len(fields) == 1 and fields[0] == words.text.split())
    if words.paints:
        nodes = text_paints.applied(part.children, words.paints, words.element, context)
        part = replace(part, children=tuple(nodes))
    context.found.texts.append(_printed(words, part.children, lines.problems))
    return part


@cached_on_instance
def _in_plain_colors(lines: ArrangedText, is_one_field: bool) -> Part:
    return Part(tuple(lines.painted()), is_one_field)


def _printed(words: Words, nodes: Sequence[Node], problems: Sequence[Problem]) -> PrintedText:
    place = words.element.place
    located = [origins.located(problem, words.origins, place) for problem in problems]
    if words.type.spacing < _TIGHTEST and re.search(r"[^\W_]{3}", words.text):
        message = f"the letters of {excerpt(words.text)} print over each other"
        hint = 'Give this text a letter-spacing nearer to 0, such as "-0.02em".'
        located.append(Problem("overlap", message, place, hint, cause="letter-spacing"))
    return PrintedText(
        place, words.text, words.origins, nodes, located, not words.paints, words.may_be_unseen
    )


def _check_drawable(tokens: Sequence[Token], *, is_box: bool) -> None:
    tags = [each for each in tokens if isinstance(each, StartTag)]
    if (mode := tags[0].style.writing_mode).startswith(("tb", "vertical", "sideways")):
        raise Unsupported(f"writing-mode: {mode}")
    for _, given, style in tags:
        if "override" in given.get("unicode-bidi", "") and _is_reversed(tokens, style):
            raise Unsupported(f"unicode-bidi: {given['unicode-bidi']}")
        if is_box and style.word_spacing:
            raise Unsupported("word-spacing in a text box", "Use letter-spacing, or leave it out.")
        if is_box and style.text_decoration not in ("none", "underline", ""):
            hint = "Underline it, or give the <text> no width and height."
            raise Unsupported(f"{style.text_decoration} in a text box", hint)


def _is_reversed(tokens: Sequence[Token], style: InheritedStyle) -> bool:
    contents = (each.content for each in tokens if isinstance(each, Span))
    words = "".join(each for each in contents if isinstance(each, str))
    return style.direction == "rtl" or bool(RIGHT_TO_LEFT.search(words))


def _shows_last_spaces(tokens: Sequence[Token]) -> bool:
    """Tell whether a text preserves the spaces at its end, and they move or lengthen anything."""
    style = [each for each in tokens if isinstance(each, StartTag)][-1].style
    is_seen = style.text_anchor != "start" or style.text_decoration != "none"
    return is_seen and style.white_space == "preserve"


def _trimmed(tokens: list[Token]) -> list[Token]:
    """Take the spaces off the end of the last span."""
    index, last = [(i, each) for i, each in enumerate(tokens) if isinstance(each, Span)][-1]
    if isinstance(last.content, str):
        tokens[index] = Span(last.content.rstrip(" "), last.style)
    return tokens


def _in_lines(tokens: Sequence[Token]) -> list[Span]:
    """Return a box's spans. A <tspan> that a drawing program has put on a new line starts one."""
    spans = [each for each in tokens if isinstance(each, Span)]
    if len(tokens) == len(spans) + 2:  # It has no <tspan>.
        return spans
    spans, baseline = [], None
    for token in tokens[1:]:
        if isinstance(token, Span):
            spans += [token] if spans or token.content != " " else []
        elif token:
            moves = token.given.get("y", baseline) != baseline or "dy" in token.given
            baseline = token.given.get("y", baseline)
            if spans and (moves or ("x" in token.given and "y" not in token.given)):
                spans.append(Span("\n", spans[-1].style))
    return spans
