"""SVG attribute values: numbers, lengths, transforms and view boxes. Bad ones raise ValueError."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from deckkit.drawing.geometry import IDENTITY, Matrix, scale, shift, turn
from deckkit.problems import excerpt
from deckkit.units import MM_PER, PT, Rect

NUMBER = r"[-+]?(?:\d++\.?+\d*+|\.\d++)(?:[eE][-+]?\d++)?+"
PIXEL = 25.4 / 96
LARGEST = 1e7
WEIGHTS = {  # Longer names come before those that they contain.
    "thin": 100,
    "extralight": 200,
    "light": 300,
    "medium": 500,
    "semibold": 600,
    "extrabold": 800,
    "bold": 700,
    "black": 900,
}

_NUMBERS = re.compile(f"({NUMBER})")
_LENGTH = re.compile(rf"\s*+({NUMBER})\s*+([a-zQ%]*+)\s*+")
_TRANSFORM = re.compile(r"[\s,]*(\w+)\s*\(([^()]*)\)[\s,]*")
# Each transform function, with how many arguments it may take.
_TRANSFORMS: dict[str, tuple[Callable[..., Matrix], tuple[int, ...]]] = {
    "matrix": (Matrix, (6,)),
    "translate": (shift, (1, 2)),
    "translateX": (shift, (1,)),
    "translateY": (lambda y: shift(0, y), (1,)),
    "scale": (scale, (1, 2)),
    "scaleX": (lambda x: scale(x, 1), (1,)),
    "scaleY": (lambda y: scale(1, y), (1,)),
    "rotate": (turn, (1, 3)),
    "skewX": (lambda degrees: Matrix(c=math.tan(math.radians(degrees))), (1,)),
    "skewY": (lambda degrees: Matrix(b=math.tan(math.radians(degrees))), (1,)),
}
_PHYSICAL = {**MM_PER, "pc": 12 * PT, "Q": 0.25}
_RELATIVE = {"em": 1, "ex": 0.5}
_DEGREES = {"": 1, "deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360}
_SIDES = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}
_ALIGN = {"min": 0.0, "mid": 0.5, "max": 1.0}


def number(text: str) -> float:
    if not _NUMBERS.fullmatch(text.strip()):
        raise ValueError(f"{excerpt(text)} is not a number")
    if not abs(value := float(text)) <= LARGEST:
        raise ValueError(f"the number {excerpt(text)} is too large")
    return value


def angle(text: str) -> float:
    if not (found := _LENGTH.fullmatch(text)) or found[2] not in _DEGREES:
        raise ValueError(f"{excerpt(text)} is not an angle")
    return number(found[1]) * _DEGREES[found[2]]


def choice(given: Mapping[str, str], name: str, choices: Sequence[str]) -> str:
    """Read a keyword. The first choice is the default."""
    if (text := given.get(name, choices[0]).strip()) not in choices:
        raise ValueError(f"{name} cannot be {excerpt(text)} (it may be {', '.join(choices)})")
    return text


def is_on(given: Mapping[str, str], name: str) -> bool:
    """Read a switch. A template may print it from a test, as True or False."""
    return choice({name: given.get(name, "").lower() or "false"}, name, ("true", "false")) == "true"


def numbers(text: str) -> list[float]:
    pieces = _NUMBERS.split(text)  # What lies between the numbers, and the numbers, in turn.
    if "".join(pieces[::2]).replace(",", "").strip():
        raise ValueError(f"{excerpt(text)} is not a list of numbers")
    found = list(map(float, pieces[1::2]))
    if found and max(map(abs, found)) > LARGEST:
        raise ValueError(f"a number in {excerpt(text)} is too large")
    return found


def fraction(text: str) -> float:
    """Read an opacity or an offset: 0.5 or 50%."""
    return min(1.0, max(0.0, length(text, 1, whole=1)))


@lru_cache(maxsize=4096)
def length(text: str, unit: float, whole: float = 0, em: float = 0) -> float:
    """Read a length in user units that are `unit` mm long. Percentages are of `whole`."""
    if match := _LENGTH.fullmatch(text):
        value, suffix = number(match[1]), match[2]
        if suffix in ("", "px"):
            return value
        if suffix in _PHYSICAL:
            return value * _PHYSICAL[suffix] / unit
        if suffix in _RELATIVE and (em or not value):
            return value * em * _RELATIVE[suffix]
        if suffix == "%":
            return value * whole / 100
    raise ValueError(f"{excerpt(text)} is not a length")


@lru_cache(maxsize=4096)
def transform(text: str) -> Matrix:
    matrix, position = IDENTITY, 0
    text = "" if text.strip() == "none" else text.strip()
    while position < len(text):
        if not (found := _TRANSFORM.match(text, position)):
            raise ValueError(f"{excerpt(text)} is not a transform")
        position = found.end()
        arguments = numbers(found[2].replace("deg", "").replace("px", ""))
        make, counts = _TRANSFORMS.get(found[1], (Matrix, ()))
        if len(arguments) not in counts:
            raise ValueError(f"'{found[0].strip()}' is not a transform")
        matrix @= make(*arguments)
    if not sum(map(abs, matrix)) <= 6 * LARGEST:
        raise ValueError(f"'{text}' is too large a transform")
    return matrix


def origin(text: str, box: Rect, unit: float, em: float) -> tuple[float, float]:
    """Read a `transform-origin`, as a point in a box."""
    across, down, *_ = [*text.split(), "center"]
    if across in ("top", "bottom") or down in ("left", "right"):
        across, down = down, across
    x = box.x + length(_SIDES.get(across, across), unit, box.width, em)
    y = box.y + length(_SIDES.get(down, down), unit, box.height, em)
    return x, y


def view_box(text: str | None) -> Rect | None:
    if text is None:
        return None
    found = numbers(text)
    if len(found) != 4 or min(found[2:]) < 1 / LARGEST:
        raise ValueError(f"'{text}' is not a viewBox")
    return Rect(*found)


def fit(content: Rect, viewport: Rect, aspect: str | None) -> Matrix:
    """Map content into a viewport, as `preserveAspectRatio` says."""
    pattern = r"(?:defer )?(?:none|x(min|mid|max)y(min|mid|max))(?: (meet|slice))?"
    found = re.fullmatch(pattern, " ".join((aspect or "xMidYMid").lower().split()))
    if not found:
        raise ValueError(f"'{aspect}' is not a preserveAspectRatio")
    sx, sy = viewport.width / content.width, viewport.height / content.height
    if found[1]:
        sx = sy = max(sx, sy) if found[3] == "slice" else min(sx, sy)
    x = viewport.x + (viewport.width - content.width * sx) * _ALIGN.get(found[1], 0)
    y = viewport.y + (viewport.height - content.height * sy) * _ALIGN.get(found[2], 0)
    return Matrix(sx, 0, 0, sy, x - content.x * sx, y - content.y * sy)
