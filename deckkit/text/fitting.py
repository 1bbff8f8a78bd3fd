"""Fitting paragraphs into a box: shrink, then hyphenate, and say what does not fit."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from deckkit.problems import Problem, counted, excerpt
from deckkit.text import lines
from deckkit.text.breaking import OBJECT
from deckkit.text.library import describe_missing
from deckkit.text.lines import Frame, Row
from deckkit.text.paragraph import EPSILON, Paragraph
from deckkit.units import PT, mm

SIZE_STEP = 0.25 * PT
_FIRST_STEPS = 8
_TALL_SCRIPT_GAP = 0.3  # In ems, between the ink of one line and the next.
# A word of this many letters is divided, rather than shrink its text below this share of its size.
_LONG_WORD, _FAR_SMALLER = 14, 2 / 3


class Fitted(NamedTuple):
    size: float
    rows: list[Row]
    problems: list[Problem]


def fit(paragraphs: Sequence[Paragraph], frame: Frame) -> Fitted:
    leading = _leading(paragraphs, frame.leading)
    problems = missing_glyphs(paragraphs)
    narrowest = frame.width / frame.least_size
    size = _largest_size(paragraphs, frame, leading)
    if size and size < _FAR_SMALLER * frame.size:
        measure = frame.width / (_FAR_SMALLER * frame.size)
        divided = [paragraph.hyphenated(measure, _LONG_WORD) for paragraph in paragraphs]
        larger = divided != list(paragraphs) and _largest_size(divided, frame, leading)
        if larger and size < _FAR_SMALLER * larger:
            paragraphs, size = divided, larger
    # Divide only the words that could not fit whole; failing that, any word.
    for wider_than in (narrowest, 0):
        if size is None:
            divided = [paragraph.hyphenated(wider_than) for paragraph in paragraphs]
            if size := _largest_size(divided, frame, leading):
                paragraphs, size = divided, size if wider_than else frame.least_size
    if size is None:
        size = frame.least_size
        paragraphs = [paragraph.hyphenated(narrowest) for paragraph in paragraphs]
        problems.append(_overflow(paragraphs, frame, leading))
    return Fitted(size, lines.rows(paragraphs, frame, size, leading), problems)


def missing_glyphs(paragraphs: Sequence[Paragraph]) -> list[Problem]:
    missing = "".join([word.missing for each in paragraphs for word in each.words])
    if not missing:
        return []
    message, hint = describe_missing("".join(dict.fromkeys(missing)))
    return [Problem("missing-glyph", message, hint=hint, character=missing[0])]


def _leading(paragraphs: Sequence[Paragraph], leading: float) -> float:
    """Return the line height, increased if a script's tall marks would touch the next line."""
    tallest = max([word.height for each in paragraphs for word in each.words] or [0])
    return max(leading, tallest + _TALL_SCRIPT_GAP)


def _largest_size(paragraphs: Sequence[Paragraph], frame: Frame, leading: float) -> float | None:
    widest = max([each.widest for each in paragraphs] or [0])

    def size_at(step: int) -> float:
        return max(frame.least_size, frame.size - step * SIZE_STEP)

    def fits(size: float) -> bool:
        if widest * size > frame.width + EPSILON:
            return False
        if frame.obstacles:
            rows = lines.rows(paragraphs, frame, size, leading)
            count, height = len(rows), rows[-1].room.bottom / size
        else:
            count, height = 0, frame.gap * (len(paragraphs) - 1)
            for paragraph in paragraphs:
                taken = len(paragraph.breaks(frame.width / size))
                count, height = count + taken, height + leading * paragraph.scale * taken
        if count == 1 and height <= leading * paragraphs[0].scale + EPSILON:
            height = min(height, frame.leading)  # One line needs no room between lines.
        return count <= frame.most_lines and height * size <= frame.height + EPSILON

    if fits(frame.size):
        return frame.size
    # Most texts need little shrinking, so try doubling steps from the top, then bisect.
    last = math.ceil((frame.size - frame.least_size) / SIZE_STEP)
    too_big, small_enough = 0, min(_FIRST_STEPS, last)
    while not fits(size_at(small_enough)):
        if small_enough == last:
            return None
        too_big, small_enough = small_enough, min(2 * small_enough, last)
    steps = range(too_big + 1, small_enough)
    return size_at(steps.start + bisect_left(steps, True, key=lambda step: fits(size_at(step))))


def _overflow(paragraphs: Sequence[Paragraph], frame: Frame, leading: float) -> Problem:
    size = frame.least_size
    if problem := _too_wide(paragraphs, frame.width, size):
        return problem
    # Justified lines are filled to their ends, which gives the least that must be cut.
    rows = lines.rows(paragraphs, frame._replace(valign=0, justify=True), size, leading)
    in_box = sum(row.room.bottom <= frame.height + EPSILON for row in rows)
    shown = int(min(in_box, frame.most_lines))
    excess = "".join(word.text for p, start, end, _ in rows[shown:] for word in p.words[start:end])
    room = f"there is room for {shown}" if shown == in_box else f"data-max-lines allows {shown}"
    message = (
        f"the text takes {counted(len(rows), 'line')} where {room}, even at {size / PT:.3g} pt"
    )
    if not shown:
        hint = "Make the template's text box taller."
    elif not excess.strip():
        hint = f"Cut {counted(len(rows) - shown, 'line break')}."
    else:
        rest = excerpt(excess.replace(OBJECT, "___"), 24)
        hint = f"Cut about {counted(len(excess.strip()), 'character')}: the room ends at {rest}."
    return Problem("overflow", message, hint=hint)


def _too_wide(paragraphs: Sequence[Paragraph], width: float, size: float) -> Problem | None:
    """Report the widest word, if it is wider than the line."""
    paragraph = max(paragraphs, key=lambda each: each.widest)
    if (excess := paragraph.widest * size - width) <= EPSILON:
        return None
    word = max(paragraph.words, key=lambda word: word.width)
    letters = math.ceil(len(word.text.strip()) * excess / size / word.width)
    message = (
        f"{excerpt(word.text.replace(OBJECT, '___'))} is {mm(excess)} mm "
        f"wider than its line, even at {size / PT:.3g} pt"
    )
    hint = f"Cut {counted(letters, 'character')} from it, or put in a hyphen or a space."
    return Problem("overflow", message, hint=hint)
