"""What is wrong, where it is, and how to mend it."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, NamedTuple

ERRORS = (
    *("syntax", "unknown-key", "bad-value", "duplicate-key", "duplicate-id", "empty-card"),
    *("missing-file", "outside-deck", "limit", "newer-format"),
    *("overflow", "missing-glyph", "template", "unsupported-svg"),
    *("too-few-cards", "pick-mismatch", "bad-components", "box-too-small"),
    *("broken-check", "blank-mismatch"),
)
WARNINGS = (
    *("lost-text", "unused-field", "low-resolution", "outside-safe-zone", "low-contrast"),
    *("hidden-text", "overlap", "cropped-picture", "no-bleed"),
    *("ambiguous-value", "stray-markup", "unused-file", "unused-setting"),
    *("hairline", "small-type", "ink-limit", "shop-size"),
    *("short-game", "stray-blank", "bad-keyword", "duplicate-text", "marked-back"),
    *("untranslated", "stale", "orphan", "translation-mismatch"),
)


class Place(NamedTuple):
    """A file, and a line in it counted from 1."""

    file: Path
    line: int | None = None

    def __str__(self) -> str:
        return shown(self.file) + (f":{self.line}" if self.line else "")


@dataclass(frozen=True, slots=True)
class Problem:
    """One fault in a deck."""

    code: str
    message: str
    place: Place | None = None
    hint: str | None = None
    card: str | None = None
    lang: str | None = None
    character: str = field(default="", compare=False, repr=False)  # The one that no font has.
    # Problems of one code and place are told once if this is equal, whatever words they quote.
    cause: str = field(default="", compare=False, repr=False)
    label: str = field(default="", compare=False, repr=False)  # The card's name.

    def __post_init__(self) -> None:
        if self.code not in ERRORS and self.code not in WARNINGS:
            raise ValueError(f"unknown problem code {self.code!r}")

    @property
    def severity(self) -> Literal["error", "warning"]:
        return "error" if self.code in ERRORS else "warning"

    @property
    def file(self) -> str | None:
        return shown(self.place.file) if self.place else None

    @property
    def line(self) -> int | None:
        return self.place.line if self.place else None

    def at(self, place: Place | None) -> "Problem":
        """Return the problem with this place, unless it has one already."""
        return self if self.place else replace(self, place=place)

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place else ""
        return f"{where}{self.severity}[{self.code}]: {self.message}"


class Fault(Exception):
    """Carries a problem up to the stage that collects it."""

    def __init__(
        self, code: str, message: str, place: Place | None = None, hint: str | None = None
    ) -> None:
        super().__init__(message)
        self.problem = Problem(code, message, place, hint)

    @classmethod
    def of(cls, problem: Problem) -> "Fault":
        return cls(problem.code, problem.message, problem.place, problem.hint)

    def at(self, place: Place | None) -> Problem:
        return self.problem.at(place)


class DeckError(Exception):
    """The deck has errors. `problems` holds them all, with any warnings."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__("\n".join(map(str, errors(self.problems))))

    def __reduce__(self) -> tuple[object, ...]:  # To cross from one process to another.
        return DeckError, (self.problems,)


class UsageError(ValueError):
    """An option or a deck's name makes no sense, whatever the deck holds."""


class WriteError(OSError):
    """A file could not be written. What was there before is untouched."""


def errors(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


def shown(path: Path) -> str:
    """Write a path as the user would type it from the current folder."""
    try:
        return str(path.relative_to(Path.cwd()))
    except ValueError:
        return str(path)


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    by_folded = {choice.casefold(): choice for choice in choices}
    matches = difflib.get_close_matches(word.casefold(), by_folded, 1, cutoff)
    return by_folded[matches[0]] if matches else None


def suggest(word: str, choices: Iterable[str]) -> str:
    """Return a hint naming the likeliest choice, or else listing them."""
    names = list(choices)
    if match := nearest(word, names):
        return f"Did you mean '{match}'?"
    if not names:
        return "There are none to choose from."
    return f"Choose from: {', '.join(names[:16])}{', ...' if len(names) > 16 else '.'}"


def excerpt(text: str, length: int = 40) -> str:
    """Quote the start of a text on one line."""
    flat = " ".join(text.split())
    return f"'{flat}'" if len(flat) <= length else f"'{flat[:length].rstrip()}...'"


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
