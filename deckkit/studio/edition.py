"""One language of one revision of a deck: drawn on demand, and checked whole in the background."""

import threading
from functools import cached_property

from deckkit import options, pipeline
from deckkit.compose.assets import AssetCache
from deckkit.compose.faces import FaceSource
from deckkit.deck.model import Deck
from deckkit.l10n import catalog
from deckkit.l10n.editions import Editions
from deckkit.l10n.packs import Pack, PackEntry
from deckkit.options import Options
from deckkit.problems import Problem
from deckkit.studio.lock import TURNS, Haste
from deckkit.studio.preview import Preview

_MOST_PREVIEWS = 4


class Outdated(Exception):
    """The deck changed while it was being checked."""


class Edition:
    def __init__(
        self, book: Editions, language: str, deck: Deck, broken: list[Problem], assets: AssetCache
    ) -> None:
        self.book, self.language, self.deck, self.assets = book, language, deck, assets
        self.broken = broken  # With any of these, `deck` is the last good one.
        self.is_outdated = False
        self.showing: dict[str, tuple[str, str] | None] = {}  # For each string, a face that has it.
        self._previews: dict[Options, Preview] = {}
        self._checking = threading.Lock()
        self._checked: list[Problem] | None = None

    @property
    def is_source(self) -> bool:
        return self.language == self.book.deck.language

    def preview(self, wanted: Options | None = None) -> Preview:
        wanted = wanted or options.read()
        if (preview := self._previews.pop(wanted, None)) is None:
            preview = Preview(FaceSource(self.deck, self.assets), wanted)
        self._previews[wanted] = preview
        if len(self._previews) > _MOST_PREVIEWS:
            del self._previews[next(iter(self._previews))]
        return preview

    @cached_property
    def packs(self) -> list[tuple[Pack, dict[str, PackEntry]]]:
        """The language's pack and those it falls back to, each with its entries by card."""
        chain = self.book.chain(self.language)
        return [(pack, catalog.entries_by_card(self.book.deck, pack)) for pack in chain]

    @cached_property
    def sections(self) -> list[catalog.Message]:
        """The booklet's sections, each paired with its translation."""
        chain = self.book.chain(self.language)
        return list(catalog.of_sections(self.book.deck, chain)) if chain else []

    @cached_property
    def known_problems(self) -> list[Problem]:
        """The problems that are found without drawing anything."""
        return [*self.deck.problems, *self.preview().faces.renderer.review.problems]

    def all_problems(self) -> list[Problem]:
        """Check as `deckkit check` does. This takes its own turns, and may raise Outdated."""

        def pause() -> None:
            TURNS.give_way(Haste.CHECKING)
            if self.is_outdated:
                raise Outdated

        with self._checking:
            if self._checked is None:
                with TURNS.take(Haste.CHECKING):
                    pause()
                    source = FaceSource(self.deck, self.assets, checkpoint=pause)
                    self._checked = list(pipeline.plan(source, options.read()).problems)
        return self._checked
