"""A digest of what a picture paints, whatever its groups and shared parts.

Each shape, text and bitmap is described where it lands on the page, to a micrometre. A file
of art, and each clone inside one, is described once and then only placed: expanding them all would
make an illustrated deck half as slow again.
"""

import hashlib
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.geometry import IDENTITY, Matrix, Outline, Point, packed
from deckkit.drawing.model import Gradient, Group, Lettering, Node, Paint, Picture, Shape, Stroke

# Near this number, single precision has steps of 1/1024. Adding it rounds a length when packed.
_ROUNDING = 12288.0
_SPAN = 100  # The length, in its own units, over which the placing of a picture is compared.


@dataclass(frozen=True, eq=False)
class Stamp(Picture):
    """A version or a running number, for which no card is worth printing again."""


class _Setting(NamedTuple):
    """Where some nodes are painted."""

    matrix: Matrix
    clips: bytes  # A digest of those around them.
    in_art: bool
    with_stamps: bool


@cached_on_instance
def of(picture: Picture, with_stamps: bool = True) -> bytes:
    setting = _Setting(IDENTITY, b"", picture.is_art, with_stamps)
    return _digest(b"".join(_marks(picture.children, setting)))


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:16]


@cached_on_instance
def _described(picture: Picture, setting: _Setting) -> bytes:
    return b"".join(_marks(picture.children, setting))


def _marks(nodes: Sequence[Node], setting: _Setting) -> Iterator[bytes]:
    """Describe each thing that is painted."""
    matrix, clips, in_art, with_stamps = setting
    for node in nodes:
        if isinstance(node, Stamp) and not with_stamps:
            continue
        if isinstance(node, Picture) and (node.is_art or in_art):
            corners = _points([(0, 0), (_SPAN, 0), (0, _SPAN)], matrix)
            yield _digest(b"P" + clips + corners + (of(node) if node.is_art else node.digest))
        elif isinstance(node, Picture):
            yield _described(node, setting)
        elif isinstance(node, Lettering):
            x, y, size, color, words = node
            em = _points([(x, y), (x + size, y), (x, y + size)], matrix)
            keys = b"".join([word.key for word in words])
            yield _digest(b"T" + clips + em + packed(color[:4]) + keys)
        elif isinstance(node, Shape):
            fill = node.fill and _paint(node.fill, matrix) + bytes([node.even_odd])
            stroke = node.stroke and _stroke(node.stroke, matrix)
            path = _path(node.outline, matrix)
            yield _digest(b"|".join([clips, path, fill or b"", stroke or b""]))
        elif isinstance(node, Group):
            yield from _group(node, setting)
        else:
            corners = _points([(0, 0), (1, 0), (0, 1)], matrix)
            yield _digest(b"I" + clips + corners + node.bitmap.digest)


def _group(group: Group, outer: _Setting) -> Iterator[bytes]:
    matrix, clips = outer.matrix @ group.matrix, outer.clips
    if group.clip:
        clips = _digest(clips + _path(group.clip, matrix) + bytes([group.clip_even_odd]))
    marks = _marks(group.children, _Setting(matrix, clips, outer.in_art, outer.with_stamps))
    if group.opacity == 1:
        yield from marks
    elif inside := b"".join(marks):  # These fade as one.
        yield _digest(b"O" + packed([group.opacity]) + inside)


def _points(points: Iterable[Point], matrix: Matrix) -> bytes:
    a, b, c, d, e, f = matrix
    e, f = e + _ROUNDING, f + _ROUNDING
    return packed([each for x, y in points for each in (a * x + c * y + e, b * x + d * y + f)])


def _path(outline: Outline, matrix: Matrix) -> bytes:
    return outline.verbs.encode() + _points(outline.points, matrix)


def _paint(paint: Paint, matrix: Matrix) -> bytes:
    if not isinstance(paint, Gradient):
        return packed(paint[:4])
    if len(paint.axis) == 4:
        x, y, end_x, end_y = paint.axis
        points = [(x, y), (end_x, end_y), (x + y - end_y, y + end_x - x)]
    else:
        circles = (paint.axis[:3], paint.axis[3:])
        points = [point for x, y, r in circles for point in ((x, y), (x + r, y), (x, y + r))]
    stops = [number for offset, color in paint.stops for number in (offset, *color[:4])]
    return _points(points, matrix @ paint.matrix) + packed([paint.alpha, *stops])


def _stroke(stroke: Stroke, matrix: Matrix) -> bytes:
    a, b, c, d, *_ = matrix
    zoom = math.sqrt(abs(matrix.determinant)) or 1
    # A transform makes the round pen an ellipse, which these three describe however it is turned.
    pen = [stroke.width * each for each in (math.hypot(a, c), math.hypot(b, d))]
    pen.append(stroke.width * (a * b + c * d) / zoom)
    dashes = [zoom * each for each in (stroke.dash_offset, *stroke.dashes)]
    lengths = packed([each + _ROUNDING for each in (stroke.miter_limit, *pen, *dashes)])
    return f"{stroke.cap} {stroke.join}".encode() + lengths + _paint(stroke.paint, matrix)
