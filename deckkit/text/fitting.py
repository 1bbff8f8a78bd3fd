"""Fitting paragraphs into a box: shrink first, hyphenate last, and say what does not fit."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from deckkit import languages
from deckkit.problems import Problem, counted, excerpt
from deckkit.text.breaking import OBJECT
from deckkit.text.library import describe_missing
from deckkit.text.paragraph import EPSILON, Line, Paragraph
from deckkit.units import PT, mm

SIZE_STEP = 0.25 * PT
_FIRST_STEPS = 8
_TALL_SCRIPT_GAP = 0.3  # In ems, between the ink of one line and the next.


class Frame(NamedTuple):
    """A text box's size and type settings. Lengths are in mm; `leading` and `gap` are in ems."""

    width: float
    height: float
    size: float
    least_size: float
    leading: float = 1.2
    gap: float = 0.0  # Between paragraphs.
    balance: bool = False


class SetLine(NamedTuple):
    line: Line
    baseline: float  # In mm from the top.
    rtl: bool  # Whether it starts at the right edge.


class Fitted(NamedTuple):
    size: float
    lines: list[SetLine]
    height: float
    problems: list[Problem]


def fit(paragraphs: Sequence[Paragraph], frame: Frame) -> Fitted:
    leading = leading_for(paragraphs, frame.leading)
    problems = missing_glyphs(paragraphs)
    narrowest = frame.width / frame.least_size
    size = _largest_size(paragraphs, frame, leading)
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

    lines, top = [], 0.0
    # In Arabic or Hebrew text, a paragraph of Latin words starts at the right edge too.
    mirrored = any(p.rtl and languages.is_right_to_left(p.style.language) for p in paragraphs)
    for paragraph in paragraphs:
        measure = frame.width / size
        line_height = _line_height(paragraph, leading)
        # Capitals sit in the middle of the line, so that a centred label looks centred.
        ascent = (line_height + paragraph.style.fonts.first.cap_height) / 2
        measure = paragraph.balanced(measure) if frame.balance else paragraph.without_runt(measure)
        for line in paragraph.lines(measure):
            lines.append(SetLine(line, (top + ascent) * size, mirrored or paragraph.rtl))
            top += line_height
        top += frame.gap
    return Fitted(size, lines, (top - frame.gap) * size, problems)


def leading_for(paragraphs: Sequence[Paragraph], leading: float) -> float:
    """Return the line height, increased if a script's tall marks would touch the next line."""
    tallest = max([word.height for each in paragraphs for word in each.words], default=0)
    return max(leading, tallest + _TALL_SCRIPT_GAP)


def missing_glyphs(paragraphs: Sequence[Paragraph]) -> list[Problem]:
    missing = "".join([word.missing for each in paragraphs for word in each.words])
    if not missing:
        return []
    message, hint = describe_missing("".join(dict.fromkeys(missing)))
    return [Problem("missing-glyph", message, hint=hint, character=missing[0])]


def too_wide(paragraphs: Sequence[Paragraph], width: float, size: float) -> Problem | None:
    """Report the widest word, if it is wider than the line."""
    words = [word for paragraph in paragraphs for word in paragraph.words]
    word = max(words, key=lambda word: word.width, default=None)
    if word is None or word.width * size <= width + EPSILON:
        return None
    excess = math.ceil(len(word.text.strip()) * (1 - width / size / word.width))
    message = (
        f"{excerpt(word.text.replace(OBJECT, '___'))} is {mm(word.width * size - width)} mm "
        f"wider than its line, even at {size / PT:.3g} pt"
    )
    hint = f"Cut {counted(excess, 'character')} from it, or put in a hyphen or a space."
    return Problem("overflow", message, hint=hint)


def _line_height(paragraph: Paragraph, leading: float) -> float:
    return leading * max((span.style.scale for span in paragraph.spans), default=1)


def _largest_size(paragraphs: Sequence[Paragraph], frame: Frame, leading: float) -> float | None:
    widest = max([each.widest for each in paragraphs], default=0)
    line_heights = [_line_height(paragraph, leading) for paragraph in paragraphs]

    def size_at(step: int) -> float:
        return max(frame.least_size, frame.size - step * SIZE_STEP)

    def fits(size: float) -> bool:
        if widest * size > frame.width + EPSILON:
            return False
        height = frame.gap * (len(paragraphs) - 1)
        for paragraph, line_height in zip(paragraphs, line_heights, strict=True):
            height += line_height * len(paragraph.breaks(frame.width / size))
        if len(paragraphs) == 1 and height == line_heights[0]:
            height = min(height, frame.leading)  # One line needs no room between lines.
        return height * size <= frame.height + EPSILON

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
    if problem := too_wide(paragraphs, frame.width, size):
        return problem
    room, lines, shown, excess = frame.height / size + EPSILON, 0, 0, ""
    for paragraph in paragraphs:
        start = 0
        for end in paragraph.breaks(frame.width / size):
            lines += 1
            room -= _line_height(paragraph, leading)
            if room >= 0:
                shown += 1
            else:
                excess += "".join(word.text for word in paragraph.words[start:end])
            start = end
        room -= frame.gap
    taken, points = counted(lines, "line"), size / PT
    message = f"the text takes {taken} where there is room for {shown}, even at {points:.3g} pt"
    if not shown:
        return Problem("overflow", message, hint="Make the template's text box taller.")
    if not excess.strip():
        return Problem("overflow", message, hint=f"Cut {counted(lines - shown, 'line break')}.")
    rest = excerpt(excess.replace(OBJECT, "___"), 24)
    hint = f"Cut about {counted(len(excess.strip()), 'character')}: the room ends at {rest}."
    return Problem("overflow", message, hint=hint)
