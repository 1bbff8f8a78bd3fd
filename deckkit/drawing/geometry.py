"""Transforms and paths."""

import hashlib
import math
from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise
from typing import NamedTuple

from deckkit.units import Rect

Point = tuple[float, float]
POINTS_PER_VERB = {"M": 1, "L": 1, "C": 3, "Z": 0}


class Matrix(NamedTuple):
    """An affine transform, as in SVG. `outer @ inner` applies `inner` first."""

    a: float = 1.0
    b: float = 0.0
    c: float = 0.0
    d: float = 1.0
    e: float = 0.0
    f: float = 0.0

    def __matmul__(self, inner: "Matrix") -> "Matrix":
        if self is IDENTITY or inner is IDENTITY:
            return inner if self is IDENTITY else self
        a, b, c, d, e, f = self
        g, h, i, j, k, m = inner
        return Matrix(
            a * g + c * h,
            b * g + d * h,
            a * i + c * j,
            b * i + d * j,
            a * k + c * m + e,
            b * k + d * m + f,
        )

    def apply(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def bounds(self, rect: Rect) -> Rect:
        if self is IDENTITY:
            return rect
        a, b, c, d, e, f = self
        left, top, width, height = rect
        # Each term is least at one side of the rectangle, and greatest at the other.
        right, bottom = left + width, top + height
        ax, bx = (a * left, a * right), (b * left, b * right)
        cy, dy = (c * top, c * bottom), (d * top, d * bottom)
        x, y = min(ax) + min(cy) + e, min(bx) + min(dy) + f
        return Rect(x, y, max(ax) + max(cy) + e - x, max(bx) + max(dy) + f - y)

    def inverse(self) -> "Matrix":
        a, b, c, d, e, f = self
        parts = d, -b, -c, a, c * f - d * e, b * e - a * f
        return Matrix(*(part / self.determinant for part in parts))

    @property
    def determinant(self) -> float:
        return self.a * self.d - self.b * self.c

    @property
    def stretch(self) -> tuple[float, float]:
        """The factors by which it scales lengths along x and along y."""
        return math.hypot(self.a, self.b), math.hypot(self.c, self.d)


IDENTITY = Matrix()


def shift(x: float, y: float = 0) -> Matrix:
    return Matrix(1, 0, 0, 1, x, y)


def scale(x: float, y: float | None = None) -> Matrix:
    return Matrix(x, 0, 0, x if y is None else y, 0, 0)


def onto(rect: Rect) -> Matrix:
    """Map the unit square onto a rectangle."""
    return Matrix(rect.width, 0, 0, rect.height, rect.x, rect.y)


def turn(degrees: float, x: float = 0, y: float = 0) -> Matrix:
    """Rotate clockwise about a point."""
    cos, sin = (round(f(math.radians(degrees)), 12) for f in (math.cos, math.sin))
    return Matrix(cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y)


def around(points: Sequence[Point]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect.between(min(xs), min(ys), max(xs), max(ys))


def union(rects: Iterable[Rect | None]) -> Rect | None:
    corners = [p for r in rects if r for p in ((r.x, r.y), (r.x + r.width, r.y + r.height))]
    return around(corners) if corners else None


def packed(numbers: Iterable[float]) -> bytes:
    """Pack numbers for a digest. Single precision hides the last-digit noise between machines."""
    return array("f", numbers).tobytes()


@dataclass(frozen=True, eq=False)
class Outline:
    """A path. `verbs` has a letter for each step: Move, Line, cubic Curve, or Z to close."""

    verbs: str
    points: tuple[Point, ...]

    @classmethod
    def joined(cls, parts: Sequence["Outline"]) -> "Outline":
        points = tuple([point for part in parts for point in part.points])
        return cls("".join([part.verbs for part in parts]), points)

    def steps(self) -> Iterator[tuple[str, tuple[Point, ...]]]:
        index = 0
        for verb in self.verbs:
            end = index + POINTS_PER_VERB[verb]
            yield verb, self.points[index:end]
            index = end

    @cached_property
    def hull(self) -> Rect:
        """The box around all points, control points included. It is quicker than `bounds`."""
        return around(self.points)

    @cached_property
    def bounds(self) -> Rect:
        """The tight box around the path."""
        return around(self.flattened())

    @property
    def area(self) -> float:
        return abs(_signed_area(self.flattened()))

    @cached_property
    def digest(self) -> bytes:
        numbers = packed(list(chain.from_iterable(self.points)))
        return hashlib.sha256(self.verbs.encode() + numbers).digest()[:16]

    def flattened(self, count: int = 16) -> list[Point]:
        """Return the path as a polyline, with so many segments for each curve."""
        found: list[Point] = []
        start = 0
        for verb, points in self.steps():
            if verb == "M":
                start = len(found)
            elif verb == "Z":
                found.append(found[start])
            elif verb == "C":
                a, b, c, d = (complex(*point) for point in (found[-1], *points))
                for t in (step / count for step in range(1, count)):
                    u = 1 - t
                    on_curve = u**3 * a + 3 * u * t * (u * b + t * c) + t**3 * d
                    found.append((on_curve.real, on_curve.imag))
            found += points[-1:]
        return found

    def subpaths(self) -> Iterator["Outline"]:
        start = 0
        for verbs in self.verbs.split("M")[1:]:
            end = start + 1 + verbs.count("L") + 3 * verbs.count("C")
            yield Outline(f"M{verbs}", self.points[start:end])
            start = end

    def chords(self, count: int = 16) -> list[tuple[Point, Point]]:
        """Return the straight steps of the flattened path, without the moves between subpaths."""
        steps = (step for part in self.subpaths() for step in pairwise(part.flattened(count)))
        return [(start, end) for start, end in steps if start != end]

    def moved(self, matrix: Matrix) -> "Outline":
        if matrix == IDENTITY:
            return self
        return Outline(self.verbs, tuple([matrix.apply(x, y) for x, y in self.points]))

    def clockwise(self) -> "Outline":
        """Return the path winding clockwise overall, so that adding it to another unites them."""
        points = self.points
        if _signed_area(points) >= 0:
            return self
        subpaths = reversed(self.verbs.replace("Z", "").split("M")[1:])
        return Outline("".join(f"M{verbs[::-1]}Z" for verbs in subpaths), points[::-1])


def _signed_area(points: Sequence[Point]) -> float:
    """Return a polygon's area, which is negative if it winds anticlockwise."""
    edges = zip(points, [*points[1:], *points[:1]], strict=True)
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges) / 2


def polyline(points: Sequence[Point], closed: bool = False) -> Outline:
    return Outline("M" + "L" * (len(points) - 1) + ("Z" if closed else ""), tuple(points))


def segments(pairs: Sequence[tuple[Point, Point]]) -> Outline:
    return Outline("ML" * len(pairs), tuple(point for pair in pairs for point in pair))


def rectangle(rect: Rect, rx: float = 0, ry: float | None = None) -> Outline:
    left, top, right, bottom = rect.x, rect.y, rect.right, rect.bottom
    rx, ry = min(rx, rect.width / 2), min(rx if ry is None else ry, rect.height / 2)
    if rx <= 0 or ry <= 0:
        return polyline([(left, top), (right, top), (right, bottom), (left, bottom)], closed=True)
    hx, hy = rx * 0.447715, ry * 0.447715  # Where a quarter circle's handles end.
    points = (
        *((left + rx, top), (right - rx, top)),
        *((right - hx, top), (right, top + hy), (right, top + ry), (right, bottom - ry)),
        *((right, bottom - hy), (right - hx, bottom), (right - rx, bottom), (left + rx, bottom)),
        *((left + hx, bottom), (left, bottom - hy), (left, bottom - ry), (left, top + ry)),
        *((left, top + hy), (left + hx, top), (left + rx, top)),
    )
    return Outline("MLCLCLCLCZ", points)


def ellipse(x: float, y: float, rx: float, ry: float) -> Outline:
    kx, ky = rx * 0.552285, ry * 0.552285
    points = (
        (x + rx, y),
        *((x + rx, y + ky), (x + kx, y + ry), (x, y + ry)),
        *((x - kx, y + ry), (x - rx, y + ky), (x - rx, y)),
        *((x - rx, y - ky), (x - kx, y - ry), (x, y - ry)),
        *((x + kx, y - ry), (x + rx, y - ky), (x + rx, y)),
    )
    return Outline("MCCCCZ", points)
