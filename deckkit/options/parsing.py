"""Reading one option's value. Each function raises UsageError, saying what is allowed."""

import locale
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from deckkit import presets
from deckkit.impose.sheets import USUAL_MARGINS, Margins
from deckkit.options.choices import CHOICES
from deckkit.problems import UsageError, suggest
from deckkit.units import Size, mm, parse_length

FLIPS = CHOICES["flip"].values
LARGEST_OFFSET = 20
_LETTER_COUNTRIES = {
    *("US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "NI", "PA", "PR", "SV", "VE"),
    *("United States", "Canada", "Mexico"),  # As Windows names them.
}


def choice(what: str, value: str | None, choices: Iterable[str]) -> str:
    """Return the value in lower case, or the first choice if there is none."""
    if value is None:
        return next(iter(choices))
    if value.lower() not in choices:
        raise UsageError(f"there is no {what} '{value}'. {suggest(value, choices)}")
    return value.lower()


def listed(flag: str, value: str | Iterable[str] | None) -> list[str]:
    if value is None:
        return []
    items = [item.strip() for item in (value.split(",") if isinstance(value, str) else value)]
    if not any(items):
        raise UsageError(f"--{flag} names nothing")
    return list(filter(None, items))


def length(flag: str, value: str | float | None, most: float, default: float) -> float:
    try:
        found = default if value is None else parse_length(str(value))
    except ValueError:
        found = -1
    if not 0 <= found <= most:
        raise UsageError(f"--{flag} must be a length from 0 to {most} mm, not '{value}'")
    return found


def margins(value: str | float | Sequence[str | float] | None) -> Margins:
    if value is None:
        return USUAL_MARGINS
    # A lone comma is a decimal one, as in 6,35.
    if isinstance(value, str) and value.count(",") > 1:
        value = value.split(",")
    sides = [value] * 4 if isinstance(value, str) or not isinstance(value, Sequence) else value
    try:
        top, right, bottom, left = (length("margin", side, 50, 0) for side in sides)
    except ValueError as error:
        given = ",".join(map(str, value)) if sides is value else value
        raise UsageError(
            "--margin must be a length from 0 to 50 mm, or four for the top, right, bottom "
            f"and left, such as 3,3,12,3; not '{given}'"
        ) from error
    return Margins(top, right, bottom, left)


def offset(value: str | tuple[float, float] | None) -> tuple[float, float]:
    parts = value.split(",") if isinstance(value, str) else value or (0, 0)
    try:
        x, y = (parse_length(str(part)) for part in parts)
        if max(abs(x), abs(y)) > LARGEST_OFFSET:
            raise ValueError
    except ValueError as error:
        raise UsageError(
            f"--offset must be two lengths of up to {LARGEST_OFFSET} mm, right and down, "
            f"such as 1.5,-0.75; not '{value}'"
        ) from error
    return x, y


def paper(value: str | None) -> tuple[str, Size]:
    """Return the paper's name in file names, and its size upright."""
    value, papers = (value or _local_paper()).lower(), presets.sizes("papers")
    if value in papers:
        return value, papers[value]
    try:
        size = presets.size(value).upright
    except ValueError as error:
        hint = f"{suggest(value, papers)} Or give its size, such as 200x300mm."
        raise UsageError(f"there is no paper '{value}'. {hint}") from error
    if size.width < 50 or size.height > 2000:
        raise UsageError(f"paper must be from 50 to 2000 mm a side, and this is {size}")
    return f"{mm(size.width)}x{mm(size.height)}mm", size


def file(value: str | os.PathLike[str] | None) -> Path | None:
    if value is not None and Path(value).is_dir():
        raise UsageError(f"'{value}' is a folder: name the file in it")
    if value is not None and not Path(value).is_file():
        raise UsageError(f"there is no file '{value}'")
    return None if value is None else Path(value).absolute()


def _local_paper() -> str:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "letter" if re.split("[.@]", name.partition("_")[2])[0] in _LETTER_COUNTRIES else "a4"
