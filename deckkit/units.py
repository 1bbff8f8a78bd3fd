"""Lengths. Everything inside deckkit is in millimetres, with y running down."""

import re
from typing import NamedTuple

INCH = 25.4
PT = INCH / 72
MM_PER = {"mm": 1.0, "cm": 10.0, "in": INCH, "pt": PT}

_LENGTH = re.compile(r"\s*([-+]?(?:\d{1,9}(?:[.,]\d+)?|\.\d+))\s*(mm|cm|in|pt)?\s*", re.I)


class Size(NamedTuple):
    width: float
    height: float

    @property
    def turned(self) -> "Size":
        return Size(self.height, self.width)

    @property
    def upright(self) -> "Size":
        return Size(min(self), max(self))

    def __str__(self) -> str:
        return f"{mm(self.width)} x {mm(self.height)} mm"


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def between(cls, left: float, top: float, right: float, bottom: float) -> "Rect":
        return cls(left, top, right - left, bottom - top)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    def grown(self, by: float) -> "Rect":
        x, y, width, height = self
        return Rect(x - by, y - by, width + 2 * by, height + 2 * by)

    def within(self, other: "Rect") -> "Rect":
        """Return the part of this rectangle that lies in the other."""
        (left, top, across, down), (x, y, width, height) = self, other
        right, bottom = min(left + across, x + width), min(top + down, y + height)
        left, top = max(left, x), max(top, y)
        return Rect(left, top, max(left, right) - left, max(top, bottom) - top)

    def holds(self, other: "Rect") -> bool:
        (left, top, across, down), (x, y, width, height) = self, other
        return left <= x and top <= y and left + across >= x + width and top + down >= y + height


def mm(length: float) -> str:
    """Format a length for a message, with at most two decimals."""
    return f"{round(length, 2):g}"


def parse_length(text: str, unit: str = "mm") -> float:
    """Read '3mm', '0.125in' or a bare number of `unit`s; raise ValueError otherwise."""
    match = _LENGTH.fullmatch(text)
    if not match:
        raise ValueError(f"'{text}' is not a length")
    return float(match[1].replace(",", ".")) * MM_PER[(match[2] or unit).lower()]


def parse_size(text: str) -> Size:
    """Read '63x88mm' or '2.5 x 3.5in'; raise ValueError otherwise."""
    sides = re.split("[x×]", text.lower())
    if len(sides) != 2:
        raise ValueError(f"'{text}' is not a size")
    unit = next((unit for unit in MM_PER if sides[1].strip().endswith(unit)), "mm")
    return Size(parse_length(sides[0], unit), parse_length(sides[1], unit))
