"""What a build is asked for, checked once for the command line and the Python API alike."""

import locale
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass

from deckkit import presets
from deckkit.impose.sheets import Setup
from deckkit.problems import UsageError, suggest
from deckkit.units import Size

PARTS = ("cards", "rules", "box")
FLIPS = ("long", "short")
CARD_THICKNESS = 0.32
_LETTER_COUNTRIES = {"US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "NI", "PA", "PR", "SV", "VE"}
_LETTER_COUNTRIES_ON_WINDOWS = {"United States", "Canada", "Mexico"}


@dataclass(frozen=True)
class Options:
    paper: str
    setup: Setup
    parts: tuple[str, ...] = PARTS
    draft: bool = False
    ink_saver: bool = False
    card_thickness: float = CARD_THICKNESS


def read(
    *,
    pdf: bool = True,
    paper: str | None = None,
    flip: str = "long",
    parts: str | Iterable[str] = PARTS,
    draft: bool = False,
) -> Options:
    """Raise UsageError for a value that makes no sense."""
    name, size = _paper(paper or local_paper())
    wanted = [_choice("part", part, PARTS) for part in _listed(parts)]
    if not wanted:
        raise UsageError(f"name at least one part: {', '.join(PARTS)}")
    return Options(
        paper=name,
        setup=Setup(size, flip=_choice("flip edge", flip, FLIPS)),
        parts=tuple(part for part in PARTS if part in wanted),
        draft=draft,
    )


def local_paper() -> str:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    country = re.split("[.@]", name.partition("_")[2])[0]
    return "letter" if country in _LETTER_COUNTRIES | _LETTER_COUNTRIES_ON_WINDOWS else "a4"


def _listed(value: str | Iterable[str]) -> list[str]:
    items = value.split(",") if isinstance(value, str) else value
    return [item.strip() for item in items if item.strip()]


def _choice(what: str, value: str, choices: Iterable[str]) -> str:
    if value.lower() not in choices:
        raise UsageError(f"there is no {what} '{value}'. {suggest(value, choices)}")
    return value.lower()


def _paper(name: str) -> tuple[str, Size]:
    papers = presets.sizes("papers")
    name = _choice("paper", name, papers)
    return name, papers[name]
