"""SVG path data, reduced to moves, lines and cubic curves."""

import cmath
import math
import re
from collections.abc import Iterator
from functools import lru_cache

from deckkit.drawing.geometry import Outline, Point
from deckkit.problems import excerpt
from deckkit.svg.values import LARGEST, NUMBER

_COMMAND = re.compile(r"([MmLlHhVvCcSsQqTtAaZz])([^MmLlHhVvCcSsQqTtAaZz]*)")
_STRAY = re.compile(r"[^\s,\d.eE+\-MmLlHhVvCcSsQqTtAaZz]")
_NUMBER = re.compile(NUMBER)
_GAP = r"[\s,]*+"
# An arc's flags need no separator: "a1 1 0 011 1" is valid.
_ARC = re.compile(_GAP.join([f"({NUMBER})"] * 3 + ["([01])"] * 2 + [f"({NUMBER})"] * 2))
_ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7, "Z": 0}
_ARGUMENTS |= {letter.lower(): count for letter, count in _ARGUMENTS.items()}
_LARGE = re.compile(r"[eE]|\d{8}")
_AFTER_A_MOVE = {"M": "L", "m": "l"}


def parse(data: str) -> Outline:
    """Read a `d` attribute; raise ValueError if it is not path data."""
    return _parse(data)[0]


def added_steps(data: str) -> list[int]:
    """Return the indices of the steps that end at no vertex of the data, such as within an arc."""
    return _parse(data)[1]


@lru_cache(maxsize=8192)
def _parse(data: str) -> tuple[Outline, list[int]]:
    if _STRAY.search(data) or data.lstrip()[:1] not in ("M", "m", ""):
        raise ValueError(f"{excerpt(data)} is not path data")
    verbs: list[str] = []
    points: list[Point] = []
    added: list[int] = []
    x = y = 0.0
    start, control = (x, y), 0j
    previous = ""
    for letter, numbers in _commands(data):
        command = letter.upper()
        if command == "Z":
            verbs.append("Z")
            (x, y), previous = start, "Z"
            continue
        if previous == "Z" and command != "M":
            added.append(len(verbs))
            verbs.append("M")
            points.append(start)
        dx, dy = (0.0, 0.0) if letter == command else (x, y)
        if command == "C":
            a, b, c, d, x, y = numbers
            x, y = x + dx, y + dy
            points += (a + dx, b + dy), (c + dx, d + dy), (x, y)
            verbs.append("C")
        elif command in "MLHV":
            x = x if command == "V" else numbers[0] + dx
            y = y if command == "H" else numbers[-1] + dy
            points.append((x, y))
            verbs.append("M" if command == "M" else "L")
            start = (x, y) if command == "M" else start
        else:
            here, origin = complex(x, y), complex(dx, dy)
            end = origin + complex(*numbers[-2:])
            if command == "A":
                new = _arc(here, end, *numbers[:5])
            elif command == "S":
                first = 2 * here - complex(*points[-2]) if previous in ("C", "S") else here
                new = [first, origin + complex(*numbers[:2]), end]
            else:
                if command == "Q":
                    control = origin + complex(*numbers[:2])
                else:
                    control = 2 * here - control if previous in ("Q", "T") else here
                new = [(here + 2 * control) / 3, (end + 2 * control) / 3, end]
            added += range(len(verbs), len(verbs) + len(new) // 3 - 1)
            verbs += "L" if len(new) == 1 else "C" * (len(new) // 3)
            points += [(point.real, point.imag) for point in new]
            x, y = end.real, end.imag
        previous = command
    return Outline("".join(verbs), tuple(points)), added


def _commands(data: str) -> Iterator[tuple[str, list[float]]]:
    """Yield each command with one set of its numbers."""
    may_be_large = _LARGE.search(data)
    for letter, text in _COMMAND.findall(data):
        if not (count := _ARGUMENTS[letter]):
            yield letter, []
            continue
        if letter in "Aa":
            found = [] if _NUMBER.search(_ARC.sub("", text)) else _ARC.findall(text)
            numbers = [float(number) for arc in found for number in arc]
        else:
            try:  # Splitting is twice as quick as the pattern, and works for most drawings.
                numbers = [*map(float, text.replace(",", " ").replace("-", " -").split())]
            except ValueError:
                numbers = [*map(float, _NUMBER.findall(text))]
        is_large = may_be_large and max(map(abs, numbers), default=0) > LARGEST
        if not numbers or len(numbers) % count or is_large:
            raise ValueError(f"the path command {excerpt(letter + text)} has the wrong numbers")
        if len(numbers) == count:
            yield letter, numbers
            continue
        for index in range(0, len(numbers), count):
            yield letter, numbers[index : index + count]
            letter = _AFTER_A_MOVE.get(letter, letter)


def _arc(
    start: complex, end: complex, rx: float, ry: float, angle: float, large: float, sweep: float
) -> list[complex]:
    """Return the cubics of an arc, worked out on the unit circle and stretched back."""
    rx, ry = abs(rx), abs(ry)
    if min(rx, ry, abs(end - start)) < 1e-9:
        return [end]
    tilt = cmath.rect(1, math.radians(angle))
    half = (start - end) / 2 / tilt
    half = complex(half.real / rx, half.imag / ry)
    if abs(half) > 1:
        rx, ry, half = rx * abs(half), ry * abs(half), half / abs(half)
    reach = math.sqrt(max(0, 1 / abs(half) ** 2 - 1))
    centre = half * reach * (1j if large == sweep else -1j)
    first = cmath.phase(half - centre)
    span = (cmath.phase(-half - centre) - first) % math.tau - (0 if sweep else math.tau)
    count = max(1, math.ceil(abs(span) / (math.pi / 2) - 1e-6))
    control = 4j / 3 * math.tan(span / count / 4)
    points = []
    for index in range(count):
        a, b = (cmath.rect(1, first + span * step / count) for step in (index, index + 1))
        for point in (centre + a + a * control, centre + b - b * control, centre + b):
            points.append(complex(point.real * rx, point.imag * ry) * tilt + (start + end) / 2)
    return points
