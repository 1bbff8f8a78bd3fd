"""What each target, and a whole build, returns. It is all data: nothing is written yet."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

from deckkit.deck.model import Deck
from deckkit.drawing.model import Page
from deckkit.options import Options
from deckkit.output import pdf, staging
from deckkit.problems import Problem, errors

T = TypeVar("T")
Files = staging.Files  # Their paths are within the edition's folder.


class Progress(Protocol):
    def __call__(self, items: Sequence[T], label: str) -> Iterable[T]: ...


def silent(items: Sequence[T], label: str) -> Iterable[T]:
    return items


class Content(Protocol):
    """What an output holds. Making its bytes is slow, so that waits until they are written."""

    def files(self, name: str, deck: Deck, folder: Path, progress: Progress) -> Files: ...


class PdfFile(NamedTuple):
    pages: Sequence[Page]
    settings: pdf.Settings = pdf.Settings()

    def files(self, name: str, deck: Deck, folder: Path, progress: Progress) -> Files:
        stamp = staging.stamp(name)
        settings = replace(self.settings, title=deck.title, language=deck.language, stamp=stamp)
        yield name, pdf.pieces(self.pages, settings, partial(progress, label=name))


class Output(NamedTuple):
    """A file, or a family of them."""

    name: str
    summary: str
    content: Content
    replaces: tuple[str, ...] = ()  # Patterns of the earlier files that these make outdated.
    advice: str = ""  # How to print it.
    sheets: int = 0
    parts: tuple[str, ...] = ("cards",)  # What it shows: cards, rules or box.


class Result(NamedTuple):
    outputs: Sequence[Output] = ()
    problems: Sequence[Problem] = ()
    notes: Sequence[str] = ()
    outdated: Sequence[str] = ()  # Earlier files that nothing replaces.


def combined(*results: Result) -> Result:
    return Result(
        [output for each in results for output in each.outputs],
        [problem for each in results for problem in each.problems],
        [note for each in results for note in each.notes],
        [name for each in results for name in each.outdated],
    )


@dataclass(frozen=True)
class BuildPlan:
    """One edition, composed and checked."""

    deck: Deck | None  # None if it could not be read.
    options: Options
    outputs: Sequence[Output] = ()
    problems: Sequence[Problem] = ()
    notes: Sequence[str] = ()
    outdated: Sequence[str] = ()
    fingerprints: Mapping[str, str] | None = None  # By card, if the plan is to be written.
    versions: Mapping[str, str] = field(default_factory=dict)  # By part, likewise.

    @property
    def replaced(self) -> list[str]:
        """List the patterns of the earlier files that are outdated once these are written."""
        return [*(pattern for each in self.outputs for pattern in each.replaces), *self.outdated]

    @property
    def may_print(self) -> bool:
        return not errors(self.problems) or (self.options.draft and bool(self.outputs))
