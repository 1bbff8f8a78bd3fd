"""Paragraphs broken into the lines of a frame, at one type size."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckkit.text.paragraph import EPSILON, Paragraph
from deckkit.units import Rect

_CLEARANCE = 0.35  # In ems, between an obstacle and the words beside it.
_MOST_STARTS = 100  # Heights at which a text may try to start, to be aligned around obstacles.


class Frame(NamedTuple):
    """A text box's size and type settings. Lengths are in mm; `leading` and `gap` are in ems."""

    width: float
    height: float
    size: float
    least_size: float
    leading: float = 1.2
    gap: float = 0.0  # Between paragraphs.
    balance: bool = False
    justify: bool = False
    most_lines: float = math.inf
    valign: float = 0.0  # The share of the spare height that goes above the text.
    obstacles: tuple[Rect, ...] = ()  # Measured from the frame's top left corner.


class Row(NamedTuple):
    """The words of one line, and the room that it has in the frame."""

    paragraph: Paragraph
    start: int  # This and `end` are indexes of the paragraph's words.
    end: int
    room: Rect


def rows(paragraphs: Sequence[Paragraph], frame: Frame, size: float, leading: float) -> list[Row]:
    """Break the lines and align them vertically. Those that do not fit run past the bottom."""
    if frame.obstacles:
        return _aligned_around_obstacles(paragraphs, frame, size, leading)
    found, top, full = [], 0.0, frame.width / size
    for paragraph in paragraphs:
        height, start = leading * paragraph.scale, 0
        narrowed = paragraph.balanced if frame.balance else paragraph.without_runt
        for end in paragraph.breaks(full if frame.justify else narrowed(full)):
            found.append((paragraph, start, end, top * size, height * size))
            top, start = top + height, end
        top += frame.gap
    spare = frame.height - (top - frame.gap) * size
    down = spare * frame.valign if frame.valign and (spare > 0 or len(found) <= 1) else 0
    return [Row(p, a, b, Rect(0, y + down, frame.width, height)) for p, a, b, y, height in found]


def _aligned_around_obstacles(
    paragraphs: Sequence[Paragraph], frame: Frame, size: float, leading: float
) -> list[Row]:
    """Where the text starts decides its height, so start it as low as its alignment allows."""
    height = sum(leading * p.scale * len(p.breaks(frame.width / size)) for p in paragraphs)
    height = (height + frame.gap * (len(paragraphs) - 1)) * size
    while True:
        top = max(0.0, frame.height - height) * frame.valign if frame.valign else 0.0
        found = list(_around_obstacles(paragraphs, frame, size, leading, top))
        if not top or found[-1].room.bottom <= top + height + EPSILON:
            return found
        height += max(leading * size, frame.height / _MOST_STARTS)


def _around_obstacles(
    paragraphs: Sequence[Paragraph], frame: Frame, size: float, leading: float, top: float
) -> Iterator[Row]:
    for paragraph in paragraphs:
        height, start = leading * paragraph.scale * size, 0
        while True:
            line = Rect(0, top, frame.width, height)
            beside = [each for each in frame.obstacles if _narrows(each, line)]
            room = _widest_gap(line, beside, _CLEARANCE * size)
            end = paragraph.line_end(start, room.width / size)
            if end == start and paragraph.words:
                if beside:  # No word fits here, so go on below.
                    top = min(each.bottom for each in beside)
                    continue
                end += 1
            yield Row(paragraph, start, end, room)
            top, start = top + height, end
            if end == len(paragraph.words):
                break
        top += frame.gap * size


def _narrows(obstacle: Rect, line: Rect) -> bool:
    is_level = obstacle.y + EPSILON < line.bottom and obstacle.bottom - EPSILON > line.y
    return is_level and obstacle.x < line.right and obstacle.right > line.x


def _widest_gap(line: Rect, obstacles: Sequence[Rect], clearance: float) -> Rect:
    gaps, left = [], line.x
    for obstacle in sorted(obstacles):
        gaps.append((left, obstacle.x - clearance))
        left = max(left, obstacle.right + clearance)
    left, right = max([*gaps, (left, line.right)], key=lambda gap: gap[1] - gap[0])
    return Rect(left, line.y, max(0.0, right - left), line.height)
