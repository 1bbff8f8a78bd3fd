"""SVG path data, reduced to moves, lines and cubic curves."""

import cmath
import math
import re
from collections.abc import Iterator
from functools import lru_cache

from deckkit.drawing.geometry import Outline
from deckkit.drawing.svg.values import LARGEST, NUMBER
from deckkit.problems import excerpt

_COMMAND = re.compile(r"([MmLlHhVvCcSsQqTtAaZz])([^MmLlHhVvCcSsQqTtAaZz]*)")
_STRAY = re.compile(r"[^\s,\d.eE+\-MmLlHhVvCcSsQqTtAaZz]")
_NUMBER = re.compile(NUMBER)
_GAP = r"[\s,]*+"
# An arc's flags need no separator: "a1 1 0 011 1" is valid.
_ARC = re.compile(_GAP.join([f"({NUMBER})"] * 3 + ["([01])"] * 2 + [f"({NUMBER})"] * 2))
_ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}
_AFTER_A_MOVE = {"M": "L", "m": "l"}


@lru_cache(maxsize=8192)
def parse(data: str) -> Outline:
    """Raise ValueError if it is not path data."""
    if _STRAY.search(data) or data.lstrip()[:1] not in ("M", "m", ""):
        raise ValueError(f"{excerpt(data)} is not path data")
    verbs: list[str] = []
    points: list[complex] = []
    here = start = handle = 0j
    previous = ""
    for letter, numbers in _commands(data):
        command = letter.upper()
        origin = here if letter != command else 0j
        if command == "Z":
            verbs.append("Z")
            here, previous = start, "Z"
            continue
        if previous == "Z" and command != "M":
            verbs.append("M")
            points.append(start)
        if command == "C":  # Most of any drawing, so a whole run of them goes the short way.
            pairs = map(complex, numbers[::2], numbers[1::2])
            for first, second, last in zip(pairs, pairs, pairs, strict=True):
                origin = here if letter == "c" else 0j
                handle, here = origin + second, origin + last
                points += origin + first, handle, here
            verbs.append("C" * (len(numbers) // 6))
            previous = "C"
            continue
        if command == "H":
            given = [complex(origin.real + numbers[0], here.imag)]
        elif command == "V":
            given = [complex(here.real, origin.imag + numbers[0])]
        else:
            starts = range(len(numbers) % 2 * 5, len(numbers), 2)
            given = [origin + complex(numbers[i], numbers[i + 1]) for i in starts]
        end = given[-1]
        if command in "ST":
            smooth = previous in (("C", "S") if command == "S" else ("Q", "T"))
            given.insert(0, 2 * here - handle if smooth else here)
        if command in "SQT":
            handle = given[-2]
        if command in "QT":
            given = [(here + 2 * handle) / 3, (end + 2 * handle) / 3, end]
        elif command == "A":
            given = _arc(here, end, *numbers[:5])
        elif command == "M":
            start = end
        verbs.append("M" if command == "M" else "L" if len(given) == 1 else "C" * (len(given) // 3))
        points += given
        here, previous = end, command
    return Outline("".join(verbs), tuple([(point.real, point.imag) for point in points]))


def _commands(data: str) -> Iterator[tuple[str, list[float]]]:
    for letter, text in _COMMAND.findall(data):
        if letter in "Zz":
            yield letter, []
            continue
        if letter in "Aa":
            found = [] if _NUMBER.search(_ARC.sub("", text)) else _ARC.findall(text)
            numbers = [float(number) for arc in found for number in arc]
        else:
            numbers = list(map(float, _NUMBER.findall(text)))
        count = _ARGUMENTS[letter.upper()]
        if not numbers or len(numbers) % count or max(map(abs, numbers)) > LARGEST:
            raise ValueError(f"the path command {excerpt(letter + text)} has the wrong numbers")
        if letter in "Cc" or len(numbers) == count:
            yield letter, numbers
            continue
        yield letter, numbers[:count]
        letter = _AFTER_A_MOVE.get(letter, letter)
        for index in range(count, len(numbers), count):
            yield letter, numbers[index : index + count]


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
    pull = 4j / 3 * math.tan(span / count / 4)
    points = []
    for index in range(count):
        a, b = (cmath.rect(1, first + span * step / count) for step in (index, index + 1))
        for point in (centre + a + a * pull, centre + b - b * pull, centre + b):
            points.append(complex(point.real * rx, point.imag * ry) * tilt + (start + end) / 2)
    return points
