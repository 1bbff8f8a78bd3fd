"""One deck, kept up to date with its files, and with its last good state while they are broken."""

import threading
import time
from pathlib import Path

from deckkit import resources, tables
from deckkit.compose.assets import AssetCache
from deckkit.deck import card_sets, loader
from deckkit.deck.model import Deck
from deckkit.files.deck_files import DeckFiles, Stamps
from deckkit.l10n.editions import Editions
from deckkit.l10n.packs import Pack
from deckkit.problems import DeckError, Problem, errors
from deckkit.studio.lock import LOCK, Priority
from deckkit.studio.open_edition import OpenEdition

# A change to one of these files affects a pack only if it is in the pack's own folder.
_TEXT_SUFFIXES = (".yaml", ".yml", ".md", *tables.SUFFIXES)
_POLL_INTERVAL, _SAVE_DELAY = 0.08, 0.02  # Seconds.


class OpenDeck:
    """Hold LOCK to use it. Only `wait` takes the lock itself."""

    def __init__(self, file: Path) -> None:
        self.file, self.folder = file, file.parent
        self.files = DeckFiles(self.folder)
        self.is_bundled = self.folder.resolve().parent == resources.DECKS.resolve()
        self.revision = 0
        self.load_errors: list[Problem] = []  # Why `_loaded` is out of date, or missing.
        self._loaded: Editions | None = None
        self._stamps: Stamps = {}
        self._opened: dict[str, OpenEdition] = {}
        self._last_good: dict[str, Deck] = {}
        self._assets: dict[str, AssetCache] = {}
        self._packs: dict[Path, Pack] = {}

    def wait(self, revision: int, seconds: float, closing: threading.Event) -> None:
        """Poll the files until the deck has left this revision, or the time is up."""
        deadline = time.monotonic() + seconds
        while self.revision == revision and time.monotonic() < deadline:
            began = time.thread_time()
            seen = self.files.stamps()
            if seen == self._stamps and self.revision:
                # A folder of very many files is looked at less often.
                if closing.wait(max(_POLL_INTERVAL, 10 * (time.thread_time() - began))):
                    return
                continue
            time.sleep(_SAVE_DELAY)  # Many editors empty a file before they fill it.
            if self.files.stamps() == seen:
                with LOCK.held(Priority.TYPING):
                    self.refresh()

    def refresh(self) -> None:
        stamps = self.files.stamps()
        if self.revision and stamps == self._stamps:
            return
        self._forget(self.files.changed() | DeckFiles.changed_between(self._stamps, stamps))
        self._stamps = stamps
        for edition in self._opened.values():
            edition.is_outdated = True
        self._opened = {}
        try:
            deck = loader.read_deck(self.file, self.files)
            self.load_errors = _load_errors(deck)
            if not self.load_errors or not self._loaded or _load_errors(self._loaded.deck):
                self._loaded = Editions(deck, known=self._packs)
        except DeckError as error:
            self.load_errors = errors(error.problems)
        self._stamps = self.files.stamps() | stamps  # With those of a base that is newly known.
        # Revisions start from the clock, so that an open page notices a restarted server.
        self.revision = (self.revision or time.time_ns() // 1_000_000) + 1

    def _forget(self, changed: set[Path]) -> None:
        """Drop the cached assets and packs that depend on these files."""
        is_only_text = all(path.suffix.lower() in _TEXT_SUFFIXES for path in changed)
        for assets in self._assets.values():
            assets.forget(changed)
        folders = {path.parent for path in changed}
        for file in list(self._packs):
            if file.parent in folders or not is_only_text:
                del self._packs[file]

    def edition(self, language: str | None) -> OpenEdition:
        """Return the edition in a language, or in the deck's own if it has no such language."""
        if not self.revision:
            self.refresh()
        if (editions := self._loaded) is None:
            raise DeckError(self.load_errors)
        source = editions.deck
        if language is None or language not in editions.languages:
            language = source.language
        if language not in self._opened:
            try:
                deck = editions.edition(language)
                faults = [each for each in _load_errors(deck) if each not in source.problems]
            except DeckError as error:
                deck, faults = source, errors(error.problems)
            if faults:
                deck = self._last_good.get(language, source)
            self._last_good[language] = deck
            assets = self._assets.setdefault(language, AssetCache(thorough=True))
            faults = [*self.load_errors, *faults]
            self._opened[language] = OpenEdition(editions, language, deck, assets, faults)
        return self._opened[language]


def _load_errors(deck: Deck) -> list[Problem]:
    """Return the errors that leave cards missing, or guessed at, as a half-typed line does."""
    found = errors(deck.problems)
    if deck.sets and [each.message for each in found] == [card_sets.NO_CARDS]:
        return []  # The first card can be added in the studio.
    return [each for each in found if each.code == "syntax" or not deck.whole]
