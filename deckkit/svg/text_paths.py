"""A line of text, bent along the path of a <textPath>."""

import cmath
import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate

from deckkit.drawing.geometry import Matrix, Point, shift, turn
from deckkit.drawing.model import Group, Lettering, Node, Picture
from deckkit.problems import Problem, excerpt
from deckkit.svg import rasters, shapes, tree, values
from deckkit.svg.context import Context
from deckkit.svg.text_spans import StartTag
from deckkit.text.fonts import Shaped
from deckkit.units import mm


def along(
    nodes: Sequence[Node],
    end_x: float,
    tag: StartTag,
    words: str,
    problems: list[Problem],
    context: Context,
) -> tuple[list[Node], Point]:
    """Bend a line that starts at the origin. Return it, and the point where `end_x` lands."""
    steps, stated = _steps(tag, context)
    ends = list(accumulate(abs(end - start) for start, end in steps))
    text = tag.given.get("startOffset", "0")
    offset = values.length(text, context.unit, ends[-1], tag.style.font_size)
    if stated > 0 and "%" not in text:
        offset *= ends[-1] / stated

    def placing(x: float) -> Matrix:
        index = min(bisect_left(ends, offset + x), len(steps) - 1)
        start, end = steps[index]
        point = end - (end - start) / abs(end - start) * (ends[index] - (offset + x))
        heading = turn(math.degrees(cmath.phase(end - start)))
        return shift(point.real, point.imag) @ heading @ shift(-x, 0)

    letters = list(_letters(nodes))
    overrun = max((max(-offset - x, offset + x - ends[-1]) for _, x in letters), default=0)
    if overrun > 0:
        message = f"{excerpt(words)} runs {mm(overrun * context.unit)} mm past the end of its path"
        problems.append(Problem("overflow", message, hint="Shorten it, or lengthen the path."))
    return [Group((node,), placing(x)) for node, x in letters], placing(end_x).apply(end_x, 0)


def _steps(tag: StartTag, context: Context) -> tuple[list[tuple[complex, complex]], float]:
    """Return the path's straight steps, and its `pathLength` or 0."""
    target = context.target(tree.href(tag.element), "path", *sorted(shapes.TAGS))
    given = context.cascade(target)
    outline = shapes.outline(target.tag, given, lambda name: context.length(given, name))
    if outline is None:
        raise ValueError("the text's path is empty")
    context.count_reads(len(outline.points) // 8, target)
    # The rules of a decoration show every kink, so they need finer steps than letters do.
    count = 16 if tag.style.text_decoration == "none" or len(outline.points) > 1000 else 96
    if not (chords := outline.moved(context.transform(target, given, "transform")).chords(count)):
        raise ValueError("the text's path has no length")
    steps = [(complex(*start), complex(*end)) for start, end in chords]
    return steps, values.number(given.get("pathLength", "0"))


def _letters(nodes: Sequence[Node]) -> Iterator[tuple[Node, float]]:
    """Yield each letter, already shaped, with the x of its middle."""
    for node in nodes:
        if not isinstance(node, Lettering):
            inside = node.children if isinstance(node, Group) else ()
            is_turned = inside and not isinstance(inside[0], Picture)  # Else an icon, or a rule.
            if box := rasters.bounds(inside if is_turned else [node]):
                yield node, box.x + box.width / 2
            continue
        x = node.x
        for word in node.words:
            for index, cluster in enumerate(word.clusters):
                width = sum(glyph.advance for glyph in cluster.glyphs)
                key = b"%s%d" % (word.key, index)
                alone = Shaped(word.font, cluster.text, (cluster,), width, key, word.rtl)
                yield node._replace(x=x, words=(alone,)), x + width * node.size / 2
                x += width * node.size
