"""One language of one revision of a deck: drawn on demand, and checked whole in the background."""

import threading
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from deckkit import options
from deckkit.compose.assets import AssetCache
from deckkit.compose.faces import FaceSource
from deckkit.compose.unused import picture_files
from deckkit.deck.model import Deck
from deckkit.l10n import catalog
from deckkit.l10n.editions import Editions
from deckkit.l10n.packs import Pack, PackEntry
from deckkit.options import Options
from deckkit.pipeline import components
from deckkit.problems import Problem
from deckkit.studio import card_facts
from deckkit.studio.lock import LOCK, Priority
from deckkit.studio.preview import Preview, check

_MOST_PREVIEWS = 4


class Outdated(Exception):
    """The deck changed while it was being checked."""


class Checked(NamedTuple):
    problems: list[Problem]
    cards: dict[str, card_facts.CardFacts]


@dataclass
class OpenEdition:
    editions: Editions
    language: str
    deck: Deck
    assets: AssetCache
    load_errors: list[Problem]  # With any of these, `deck` is the last good one.

    def __post_init__(self) -> None:
        self.source = self.editions.deck
        self.is_source = self.language == self.source.language
        self.is_outdated = False
        # This cache must not refer to `self`, or an old revision would outlive its last use.
        preview = partial(Preview, self.deck, self.source, self.assets)
        self._previews = lru_cache(_MOST_PREVIEWS)(preview)
        self._checking = threading.Lock()
        self._checked: dict[Options, Checked] = {}

    def preview(self, wanted: Options | None = None) -> Preview:
        return self._previews(wanted or options.read())

    @cached_property
    def packs(self) -> list[tuple[Pack, dict[str, PackEntry]]]:
        """The language's pack and those it falls back to, each with its entries by card."""
        chain = self.editions.chain(self.language)
        return [(pack, catalog.entries_by_card(self.source, pack)) for pack in chain]

    @cached_property
    def sections(self) -> list[catalog.Message]:
        """The booklet's sections, each paired with its translation."""
        chain = self.editions.chain(self.language)
        return list(catalog.of_sections(self.source, chain)) if chain else []

    def checked(self, wanted: Options) -> Checked:
        """Check as `deckkit check` does. This takes the lock itself, and may raise Outdated."""

        def checkpoint() -> None:
            LOCK.let_others_run(Priority.CHECKING)
            if self.is_outdated:
                raise Outdated

        with self._checking:
            if wanted not in self._checked:
                with LOCK.held(Priority.CHECKING):
                    checkpoint()
                    source = FaceSource(self.deck, self.assets, checkpoint)
                    told = check(source, self.source, wanted)
                    told += picture_files.unused(self.deck)  # A build only makes a note of these.
                    faces = source.faces(components.home_settings(wanted))
                    self._checked[wanted] = Checked(told, card_facts.of_cards(faces, told))
        return self._checked[wanted]
