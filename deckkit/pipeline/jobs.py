"""Which editions a command asks for, in a form that can be sent to another process."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from deckkit.deck import loader
from deckkit.deck.model import Deck
from deckkit.l10n.editions import Editions
from deckkit.problems import DeckError


@dataclass
class DeckSource:
    """A deck or its deck.yaml, with the packs of --pack. Each process reads them once."""

    deck: Deck | Path
    packs: Sequence[str | os.PathLike[str]] = ()

    @cached_property
    def editions(self) -> Editions:
        deck = self.deck if isinstance(self.deck, Deck) else loader.read_deck(self.deck)
        self._read_to_load = deck.files.paths_read()
        return Editions(deck, self.packs)

    def edition(self, language: str) -> Deck:
        """Return an edition with no record of what others read, which would change its findings."""
        self.editions.deck.files.forget_reads(but=self._read_to_load)
        return self.editions.edition(language)

    def jobs(self, lang: str | None) -> list["Job"]:
        """List the editions of --lang. An unreadable deck has one, which reports that."""
        try:
            editions = self.editions
        except DeckError as error:
            return [Job(self, "", error)]
        return [Job(self, language) for language in editions.chosen(lang)]

    def __reduce__(self) -> tuple[Any, ...]:
        return DeckSource, (self.deck, self.packs)


class Job(NamedTuple):
    """One deck in one language."""

    source: DeckSource
    language: str
    failure: DeckError | None = None

    def edition(self) -> Deck:
        """Raise DeckError if the deck or a pack is unreadable."""
        if self.failure:
            raise self.failure
        return self.source.edition(self.language)

    def folder(self, out: Path, selection: str | None) -> Path:
        """Return the folder to which it will be written, without making the edition."""
        if self.failure:
            return out
        deck = self.source.editions.deck
        part = replace(deck, selection=deck.selections.get(selection or ""))
        return out / part.output_name / self.language
