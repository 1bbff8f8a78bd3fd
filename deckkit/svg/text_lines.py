"""Text without a box: set at a point, letter by letter, or along a path."""

import cmath
import math
import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from deckkit.drawing import lettering
from deckkit.drawing.geometry import Outline, shift, turn
from deckkit.drawing.model import Group, Lettering, Node
from deckkit.problems import Problem, excerpt
from deckkit.svg import rasters, shapes, tree, values
from deckkit.svg.context import Context
from deckkit.svg.limits import Unsupported
from deckkit.svg.style import BASELINES, InheritedStyle
from deckkit.svg.text_spans import StartTag, Token
from deckkit.text import breaking, fitting
from deckkit.text.fonts import Shaped
from deckkit.text.paragraph import Line, Paragraph, Span
from deckkit.units import mm

POSITIONS = ("x", "y", "dx", "dy", "rotate")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")
_SHIFTS = {"baseline": "0", "super": "0.35em", "sub": "-0.2em"}


class _Run(NamedTuple):
    """Text that is shaped together. `at` holds the x, y, dx, dy, rotate or break before it."""

    at: dict[str, float]
    spans: list[Span]
    tag: StartTag
    drop: float
    path: StartTag | None


def read(
    tokens: Sequence[Token], base: InheritedStyle, context: Context
) -> tuple[list[Node], list[Problem]]:
    chunks: list[list[_Run]] = []  # SVG's text chunks, which `text-anchor` aligns as wholes.
    for run in _runs(tokens, context):
        is_placed = not run.path and ("x" in run.at or "y" in run.at or "break" in run.at)
        if not chunks or is_placed or run.path is not chunks[-1][-1].path:
            chunks.append([])
        chunks[-1].append(run)
    nodes: list[Node] = []
    problems: list[Problem] = []
    size, x, y, margin = base.font_size, 0.0, 0.0, 0.0
    for chunk in chunks:
        first = chunk[0]
        paragraphs = [Paragraph(run.spans, run.spans[0].style) for run in chunk]
        problems += fitting.missing_glyphs(paragraphs)
        lines = list(map(_line, paragraphs))
        width = sum([line.width * size for line in lines]) + sum(r.at.get("dx", 0) for r in chunk)
        margin = first.at.get("x", margin)
        x = margin if "x" in first.at or "break" in first.at else x
        y = first.at.get("y", y) + first.at.get("break", 0) * 1.2 * size
        x, y = (0, 0) if first.path else (x, y)
        x -= width * lettering.alignment(first.tag.style.text_anchor, rtl=False)
        drawn: list[Node] = []
        for run, line in zip(chunk, lines, strict=True):
            x, y = x + run.at.get("dx", 0), y + run.at.get("dy", 0)
            letters = lettering.draw_line(line, x, y + run.drop, size)
            angle = run.at.get("rotate")
            drawn += [Group(tuple(letters), turn(angle, x, y))] if angle else letters
            x += line.width * size
        if first.path:
            words = "".join(paragraph.text for paragraph in paragraphs)
            drawn = _along(drawn, first.path, words, problems, context)
        nodes += drawn
    return nodes, problems


def _line(paragraph: Paragraph) -> Line:
    """Set a paragraph on one line, keeping its last space, since more may follow."""
    [line] = paragraph.lines(math.inf)
    space = list(paragraph.words[-1].space) if paragraph.words else []
    pieces = space + line.pieces if paragraph.rtl else line.pieces + space
    return Line(pieces, line.width + sum([piece.width for piece in space]))


def _runs(tokens: Sequence[Token], context: Context) -> list[_Run]:
    runs: list[_Run] = []
    # For each open element: its unused positions, last first, and its baseline shift.
    stack: list[tuple[StartTag, dict[str, list[float]], float]] = []
    breaks = 0
    for token in tokens:
        if token is None:
            stack.pop()
            continue
        if isinstance(token, StartTag):
            shifted = stack[-1][2] - _baseline_shift(token, context) if stack else 0.0
            stack.append((token, _positions(token, context), shifted))
            continue
        tag, _, drop = stack[-1]
        drop += BASELINES[tag.style.dominant_baseline] * tag.style.font_size
        path = next((each for each, _, _ in stack if each.element.tag == "textPath"), None)
        lists = [each for _, each, _ in stack]
        by_letter = any(len(v) > 1 or n == "rotate" for each in lists for n, v in each.items())
        for span in _pieces(token, by_letter):
            if span.content == "\n":
                breaks += 1
                continue
            at: dict[str, float] = {"break": breaks} if breaks else {}
            for positions in lists:
                for name, left in positions.items():
                    if left:  # The last angle holds for all the letters after it.
                        at[name] = left[0] if name == "rotate" and len(left) == 1 else left.pop()
            at = {name: value for name, value in at.items() if value or name in ("x", "y")}
            last = runs[-1] if runs else None
            if at or not last or "rotate" in last.at or last.drop != drop or last.path is not path:
                runs.append(_Run(at, [], tag, drop, path))
            _extend(runs[-1].spans, span)
            breaks = 0
    return runs


def _pieces(span: Span, by_letter: bool) -> list[Span]:
    """Split a span into letters if they are placed one by one, and otherwise at line breaks."""
    if not isinstance(span.content, str):
        return [span]
    if by_letter and _RIGHT_TO_LEFT.search(span.content):
        raise Unsupported("right-to-left letters placed one by one", "Remove the manual kerning.")
    texts = breaking.characters(span.content) if by_letter else re.split("(\n)", span.content)
    return [Span(text, span.style) for text in texts if text]


def _extend(spans: list[Span], span: Span) -> None:
    last = spans[-1] if spans and spans[-1].style is span.style else None
    if last and isinstance(last.content, str) and isinstance(span.content, str):
        spans[-1] = Span(last.content + span.content, span.style)
    else:
        spans.append(span)


def _positions(tag: StartTag, context: Context) -> dict[str, list[float]]:
    given, em = tag.given, tag.style.font_size
    return {
        name: [
            context.length({name: word}, name, em)
            for word in reversed(given[name].replace(",", " ").split())
        ]
        for name in POSITIONS
        if name in given
    }


def _baseline_shift(tag: StartTag, context: Context) -> float:
    text, em = tag.given.get("baseline-shift", "0").strip(), tag.style.font_size
    return values.length(_SHIFTS.get(text, text), context.unit, em, em)


def _along(
    nodes: Sequence[Node], tag: StartTag, words: str, problems: list[Problem], context: Context
) -> list[Node]:
    """Bend a line of text that starts at the origin along a path."""
    points = [complex(*point) for point in _path_of(tag, context).flattened()]
    steps = [(start, end) for start, end in pairwise(points) if start != end]
    if not steps:
        raise ValueError("the text's path has no length")
    ends = list(accumulate(abs(end - start) for start, end in steps))
    offset = values.length(tag.given.get("startOffset", "0"), context.unit, ends[-1])
    placed: list[Node] = []
    overrun = 0.0
    for node, middle in _letters(nodes):
        distance = offset + middle
        overrun = max(overrun, -distance, distance - ends[-1])
        index = min(bisect_left(ends, distance), len(steps) - 1)
        start, end = steps[index]
        point = end - (end - start) / abs(end - start) * (ends[index] - distance)
        heading = turn(math.degrees(cmath.phase(end - start)))
        placed.append(Group((node,), shift(point.real, point.imag) @ heading @ shift(-middle, 0)))
    if overrun:
        message = f"{excerpt(words)} runs {mm(overrun * context.unit)} mm past the end of its path"
        problems.append(Problem("overflow", message, hint="Shorten it, or lengthen the path."))
    return placed


def _path_of(tag: StartTag, context: Context) -> Outline:
    target = context.target(tree.href(tag.element), "path", *sorted(shapes.TAGS))
    given = context.cascade(target)
    outline = shapes.outline(target.tag, given, lambda name: context.length(given, name))
    if outline is None:
        raise ValueError("the text's path is empty")
    context.count_reads(len(outline.points) // 8, target)
    return outline.moved(values.transform(given.get("transform", "")))


def _letters(nodes: Sequence[Node]) -> Iterator[tuple[Node, float]]:
    """Yield each letter, already shaped, with the x of its middle."""
    for node in nodes:
        if not isinstance(node, Lettering):
            if box := rasters.bounds([node]):
                yield node, box.x + box.width / 2
            continue
        x = node.x
        for word in node.words:
            for index, cluster in enumerate(word.clusters):
                width = sum(glyph.advance for glyph in cluster.glyphs)
                key = f"{word.key}{index}"
                alone = Shaped(word.font, cluster.text, (cluster,), width, key, word.rtl)
                yield node._replace(x=x, words=(alone,)), x + width * node.size / 2
                x += width * node.size
