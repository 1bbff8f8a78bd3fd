"""Fitting paragraphs into a box: shrink first, hyphenate last, and say what does not fit."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from deckkit import languages
from deckkit.problems import Problem, counted, excerpt
from deckkit.text.breaking import OBJECT
from deckkit.text.library import describe_missing
from deckkit.text.paragraph import Line, Paragraph
from deckkit.units import PT, mm

SIZE_STEP = 0.25 * PT
_FIRST_STRIDE = 8
_SLACK = 1e-6
_TALL_SCRIPT_GAP = 0.3


@dataclass(frozen=True)
class Frame:
    """A text box's room and type. Lengths are in mm; `leading` and `gap` are in ems."""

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
    size = _largest(paragraphs, frame, leading)
    # Divide only the words that could not fit whole; failing that, any word.
    for wider_than in (narrowest, 0):
        if size is None:
            divided = [paragraph.hyphenated(wider_than) for paragraph in paragraphs]
            if size := _largest(divided, frame, leading):
                paragraphs, size = divided, size if wider_than else frame.least_size
    if size is None:
        size = frame.least_size
        paragraphs = [paragraph.hyphenated(narrowest) for paragraph in paragraphs]
        problems.append(_overflow(paragraphs, frame, leading))

    lines, top = [], 0.0
    # Among Arabic or Hebrew lines, one of Latin words alone keeps to the same edge.
    mirrored = any(p.rtl and languages.is_right_to_left(p.style.language) for p in paragraphs)
    for paragraph in paragraphs:
        measure = frame.width / size
        pitch = _pitch(paragraph, leading)
        # Capitals sit in the middle of the line, so that a centred label looks centred.
        drop = (pitch + paragraph.style.fonts.first.cap_height) / 2
        measure = paragraph.balanced(measure) if frame.balance else paragraph.without_runt(measure)
        for line in paragraph.lines(measure):
            lines.append(SetLine(line, (top + drop) * size, mirrored or paragraph.rtl))
            top += pitch
        top += frame.gap
    return Fitted(size, lines, (top - frame.gap) * size, problems)


def leading_for(paragraphs: Sequence[Paragraph], leading: float) -> float:
    """Open the lines up where a script's marks would otherwise touch."""
    tallest = max([word.height for each in paragraphs for word in each.words], default=0)
    return max(leading, tallest + _TALL_SCRIPT_GAP)


def missing_glyphs(paragraphs: Sequence[Paragraph]) -> list[Problem]:
    missing = "".join([word.missing for each in paragraphs for word in each.words])
    if not missing:
        return []
    message, hint = describe_missing("".join(dict.fromkeys(missing)))
    return [Problem("missing-glyph", message, hint=hint)]


def too_wide(paragraphs: Sequence[Paragraph], width: float, size: float) -> Problem | None:
    """Report the widest word, if it is wider than the line."""
    words = [word for paragraph in paragraphs for word in paragraph.words]
    word = max(words, key=lambda word: word.width, default=None)
    if word is None or word.width * size <= width + _SLACK:
        return None
    excess = math.ceil(len(word.text.strip()) * (1 - width / size / word.width))
    message = (
        f"{excerpt(word.text.replace(OBJECT, '___'))} is {mm(word.width * size - width)} mm "
        f"wider than its line, even at {size / PT:.3g} pt"
    )
    hint = f"Cut {counted(excess, 'character')} from it, or put in a hyphen or a space."
    return Problem("overflow", message, hint=hint)


def _pitch(paragraph: Paragraph, leading: float) -> float:
    return leading * max((span.style.scale for span in paragraph.spans), default=1)


def _largest(paragraphs: Sequence[Paragraph], frame: Frame, leading: float) -> float | None:
    widest = max([each.widest for each in paragraphs], default=0)
    pitches = [_pitch(paragraph, leading) for paragraph in paragraphs]

    def size_at(step: int) -> float:
        return max(frame.least_size, frame.size - step * SIZE_STEP)

    def fits(size: float) -> bool:
        if widest * size > frame.width + _SLACK:
            return False
        height = frame.gap * (len(paragraphs) - 1)
        for paragraph, pitch in zip(paragraphs, pitches, strict=True):
            height += pitch * len(paragraph.breaks(frame.width / size))
        if len(paragraphs) == 1 and height == pitches[0]:
            height = min(height, frame.leading)  # One line needs no room between lines.
        return height * size <= frame.height + _SLACK

    if fits(frame.size):
        return frame.size
    # Most texts need only a little shrinking, so stride down from the top, then halve.
    last = math.ceil((frame.size - frame.least_size) / SIZE_STEP)
    too_big, small_enough = 0, min(_FIRST_STRIDE, last)
    while not fits(size_at(small_enough)):
        if small_enough == last:
            return None
        too_big, small_enough = small_enough, min(2 * small_enough, last)
    while small_enough - too_big > 1:
        middle = (too_big + small_enough) // 2
        too_big, small_enough = (
            (too_big, middle) if fits(size_at(middle)) else (middle, small_enough)
        )
    return size_at(small_enough)


def _overflow(paragraphs: Sequence[Paragraph], frame: Frame, leading: float) -> Problem:
    size = frame.least_size
    if problem := too_wide(paragraphs, frame.width, size):
        return problem
    room, lines, shown, excess = frame.height / size + _SLACK, 0, 0, ""
    for paragraph in paragraphs:
        start = 0
        for end in paragraph.breaks(frame.width / size):
            lines += 1
            room -= _pitch(paragraph, leading)
            if room >= 0:
                shown += 1
            else:
                excess += "".join(word.text for word in paragraph.words[start:end])
            start = end
        room -= frame.gap
    message = (
        f"the text takes {counted(lines, 'line')} where there is room for {shown}, "
        f"even at {size / PT:.3g} pt"
    )
    if not shown:
        return Problem("overflow", message, hint="Make the template's text box taller.")
    if not excess.strip():
        return Problem("overflow", message, hint=f"Cut {counted(lines - shown, 'line break')}.")
    rest = excerpt(excess.replace(OBJECT, "___"), 24)
    hint = f"Cut about {counted(len(excess.strip()), 'character')}: the room ends at {rest}."
    return Problem("overflow", message, hint=hint)
