"""An edition composed and checked, with nothing written yet."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

from deckkit.deck.model import Deck
from deckkit.options import Options
from deckkit.problems import Problem, errors

T = TypeVar("T")
Files = Iterable[tuple[str, bytes]]


class Progress(Protocol):
    def __call__(self, items: Sequence[T], label: str) -> Iterable[T]: ...


def silent(items: Sequence[T], label: str) -> Iterable[T]:
    return items


class Output(NamedTuple):
    """A file, or a family of them, ready to be made in a folder."""

    name: str
    summary: str
    files: Callable[[Path, Progress], Files]
    replaces: tuple[str, ...] = ()  # Patterns of the earlier files that these make outdated.
    advice: str = ""  # How to print it.
    sheets: int = 0


@dataclass
class Proof:
    deck: Deck | None  # None if it could not be read.
    options: Options
    problems: list[Problem] = field(default_factory=list)
    outputs: list[Output] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    fingerprints: Callable[[], dict[str, str]] = dict
    outdated: Sequence[str] = ()

    @property
    def may_print(self) -> bool:
        return not errors(self.problems) or (self.options.draft and bool(self.outputs))
