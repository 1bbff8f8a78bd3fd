"""The Python API. `deckkit` exports it; this module's name is internal."""

import os
import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from deckkit import options, pipeline
from deckkit.deck import loader, locate
from deckkit.deck.model import Deck
from deckkit.l10n import editions
from deckkit.problems import DeckError, Problem, errors

__all__ = ["DeckError", "build", "check", "load"]

StrPath = str | os.PathLike[str]

# Calls take turns, since pdfium, ICU's iterators and Python's warning filters are not thread-safe.
_ONE_AT_A_TIME = threading.RLock()


@dataclass(frozen=True)
class Built:
    files: list[Path]
    problems: list[Problem]


def load(deck: StrPath) -> Deck:
    """Read a folder, a deck.yaml or a bundled deck. Raise DeckError if it has errors of form."""
    with _ONE_AT_A_TIME:
        loaded = loader.read_deck(locate.deck_file(deck))
    if errors(loaded.problems):
        raise DeckError(loaded.problems)
    return loaded


def check(
    deck: Deck | StrPath, *, lang: str = editions.ALL, pack: StrPath | None = None, **settings: Any
) -> list[Problem]:
    """Return every problem that a build would find. `settings` are the command line's options."""
    with _ONE_AT_A_TIME:
        return _problems(_plans(deck, lang, pack, settings))


def build(
    deck: Deck | StrPath,
    *,
    out: StrPath = "build",
    lang: str | None = None,
    pack: StrPath | None = None,
    **settings: Any,
) -> Built:
    """Check, then write. Raise DeckError, having written nothing, if there are errors."""
    with _ONE_AT_A_TIME:
        plans = list(_plans(deck, lang, pack, settings, to_write=True))
        problems = _problems(plans)
        if not all(plan.may_print for plan in plans):
            raise DeckError(problems)
        return Built([file for plan in plans for file in pipeline.write(plan, Path(out))], problems)


def _problems(plans: Iterable[pipeline.BuildPlan]) -> list[Problem]:
    return pipeline.distinct(problem for plan in plans for problem in plan.problems)


def _plans(
    deck: Deck | StrPath,
    lang: str | None,
    pack: StrPath | None,
    settings: dict[str, Any],
    to_write: bool = False,
) -> Iterator[pipeline.BuildPlan]:
    source = deck if isinstance(deck, Deck) else locate.deck_file(deck)
    packs = [pack] if pack else []
    return pipeline.plans(source, options.read(**settings), lang, packs, to_write=to_write)
