"""Text without a box, split into runs wherever SVG moves or turns a letter."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from deckkit.svg import font_metrics, values
from deckkit.svg.context import Context
from deckkit.svg.font_metrics import Metrics
from deckkit.svg.limits import Unsupported
from deckkit.svg.style import BASELINES, InheritedStyle
from deckkit.svg.text_spans import StartTag, Token
from deckkit.text import breaking
from deckkit.text.words import Span, Style

POSITIONS = ("x", "y", "dx", "dy", "rotate")
RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")
_SHIFTS = {"baseline": "alphabetic", "super": "superscript", "sub": "subscript"}


class Run(NamedTuple):
    """Text that is shaped together. `at` holds the x, y, dx, dy, rotate or break before it."""

    at: dict[str, float]
    spans: list[Span]
    tag: StartTag
    drop: float
    path: StartTag | None


class Extras(NamedTuple):
    """What SVG adds to a span, and the text engine does not know of."""

    word_spacing: float
    rules: dict[str, InheritedStyle]  # Each decoration, with the style that it is painted in.


class _Open(NamedTuple):
    """An element whose end tag is yet to come."""

    tag: StartTag
    positions: dict[str, list[float]]  # Those unused, the last first.


def read(tokens: Sequence[Token], context: Context) -> tuple[list[Run], dict[Style, Extras]]:
    """Return the runs. A span that has extras gets a style of its own, by which they are found."""
    runs: list[Run] = []
    extras: dict[Style, Extras] = {}
    stack: list[_Open] = []
    breaks = 0
    for token in tokens:
        if token is None:
            stack.pop()
            continue
        if isinstance(token, StartTag):
            stack.append(_Open(token, _positions(token, context)))
            continue
        tags = [each.tag for each in stack]
        path = _path_among(tags, context)
        drop = _drop(tags, font_metrics.of(token.style.fonts.first, context), context)
        if own := _extras(tags, token.style, bool(path), context):
            token = Span(token.content, replace(token.style, underline=False))
            extras[token.style] = own
        lists = [each.positions for each in stack]
        by_letter = any(len(v) > 1 or n == "rotate" for each in lists for n, v in each.items())
        for span in _pieces(token, by_letter):
            if span.content == "\n":
                breaks += 1
                continue
            at: dict[str, float] = {"break": breaks} if breaks else {}
            at |= _next_position(lists, len(span.content) if isinstance(span.content, str) else 1)
            last = runs[-1] if runs else None
            if at or not last or "rotate" in last.at or last.drop != drop or last.path is not path:
                runs.append(Run(at, [], tags[-1], drop, path))
            _extend(runs[-1].spans, span)
            breaks = 0
    return runs, extras


def _path_among(tags: Sequence[StartTag], context: Context) -> StartTag | None:
    paths = [tag for tag in tags if tag.element.tag == "textPath"]
    is_in_span = paths and tags[1].element.tag == "tspan" and not context.document.is_template
    if len(paths) > 1 or is_in_span:
        raise Unsupported("a <textPath> inside a <tspan> or another", "Put it right in the <text>.")
    return paths[0] if paths else None


def _positions(tag: StartTag, context: Context) -> dict[str, list[float]]:
    given, em = tag.given, tag.style.font_size
    if tag.element.tag == "textPath" and not context.document.is_template:
        return {}
    return {
        name: [
            context.length({name: word}, name, em)
            for word in reversed(given[name].replace(",", " ").split())
        ]
        for name in POSITIONS
        if name in given
    }


def _next_position(lists: Sequence[dict[str, list[float]]], count: int) -> dict[str, float]:
    """Take the positions of so many characters, and return those of the first."""
    at = {}
    for positions in lists:
        for name, left in positions.items():
            if left:
                at[name] = left[-1]
                del left[max(len(left) - count, name == "rotate") :]  # The last angle holds on.
    return {name: value for name, value in at.items() if value or name in ("x", "y")}


def _drop(tags: Sequence[StartTag], metrics: Metrics, context: Context) -> float:
    """Return how far a span's baseline lies below the point where it is set."""
    drop = 0.0
    for _, given, style in tags[1:]:
        text, em = given.get("baseline-shift", "0").strip(), style.font_size
        is_named = text in _SHIFTS
        drop -= (
            getattr(metrics, _SHIFTS[text]) * em
            if is_named
            else values.length(text, context.unit, em, em)
        )
    style = tags[-1].style
    baseline = BASELINES[style.dominant_baseline]
    if baseline == "alphabetic" or not context.document.is_template:
        aligned = (tag.given.get("alignment-baseline", "auto") for tag in reversed(tags))
        baseline = BASELINES.get(next((a for a in aligned if a != "auto"), ""), baseline)
    return drop + float(getattr(metrics, baseline)) * style.font_size


def _extras(
    tags: Sequence[StartTag], set_in: Style, is_on_path: bool, context: Context
) -> Extras | None:
    own = tags[-1].style
    # A decoration belongs to the element that asks for it, and the elements inside cannot end it.
    rules = {
        line: tag.style
        for tag in tags
        for line in tag.style.text_decoration.split()
        if line != "none" and (tag is tags[0] or line in tag.given.get("text-decoration", ""))
    }
    if context.document.is_template:  # Its underlines are those of its text boxes.
        rules.pop("underline", None)
        if not (rules or own.word_spacing or is_on_path):
            return None
    if set_in.underline:
        rules.setdefault("underline", own)
    rules = rules if own.visibility == "visible" else {}
    return Extras(own.word_spacing, rules) if rules or own.word_spacing else None


def _pieces(span: Span, by_letter: bool) -> list[Span]:
    """Split a span into letters if they are placed one by one, and otherwise at line breaks."""
    if not isinstance(span.content, str):
        return [span]
    if by_letter and RIGHT_TO_LEFT.search(span.content):
        raise Unsupported("right-to-left letters placed one by one", "Remove the manual kerning.")
    texts = breaking.characters(span.content) if by_letter else re.split("(\n)", span.content)
    return [Span(text, span.style) for text in texts if text]


def _extend(spans: list[Span], span: Span) -> None:
    last = spans[-1] if spans and spans[-1].style is span.style else None
    if last and isinstance(last.content, str) and isinstance(span.content, str):
        spans[-1] = Span(last.content + span.content, span.style)
    else:
        spans.append(span)
