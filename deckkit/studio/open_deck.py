"""One deck, kept up to date with its files, and with its last good state while they are broken."""

import threading
import time
from pathlib import Path

from deckkit import resources, tables
from deckkit.compose.assets import AssetCache
from deckkit.deck import loader
from deckkit.deck.model import Deck
from deckkit.files.deck_files import DeckFiles, Stamps
from deckkit.l10n.editions import Editions
from deckkit.l10n.packs import Pack
from deckkit.problems import DeckError, Problem, errors
from deckkit.studio.edition import Edition
from deckkit.studio.lock import TURNS, Haste

_WORDS = (".yaml", ".yml", ".md", *tables.SUFFIXES)  # No pack depends on these, but for its own.
_POLL, _SETTLE = 0.08, 0.02  # Seconds.


class OpenDeck:
    """Except for `wait`, use it only during a turn."""

    def __init__(self, file: Path) -> None:
        self.file, self.folder = file, file.parent
        self.files = DeckFiles(self.folder)
        self.is_bundled = self.folder.resolve().parent == resources.DECKS.resolve()
        self.revision = 0
        self.broken: list[Problem] = []  # Why `book` is out of date, or missing.
        self._book: Editions | None = None
        self._stamps: Stamps = {}
        self._editions: dict[str, Edition] = {}
        self._last_good: dict[str, Edition] = {}
        self._assets: dict[str, AssetCache] = {}
        self._packs: dict[Path, Pack] = {}

    @property
    def book(self) -> Editions:
        """Raise DeckError if the deck has never been readable."""
        if not self.revision:
            self.refresh()
        if self._book is None:
            raise DeckError(self.broken)
        return self._book

    def wait(self, revision: int, seconds: float, closing: threading.Event) -> None:
        """Return once there is another revision than this, or the time is up."""
        deadline = time.monotonic() + seconds
        while self.revision == revision and time.monotonic() < deadline:
            began = time.thread_time()
            seen = self.files.stamps()
            if seen == self._stamps and self.revision:
                # A folder of very many files is looked at less often.
                if closing.wait(max(_POLL, 10 * (time.thread_time() - began))):
                    return
                continue
            time.sleep(_SETTLE)  # Many editors empty a file before they fill it.
            if self.files.stamps() == seen:
                with TURNS.take(Haste.TYPING):
                    self.refresh()

    def refresh(self) -> None:
        stamps = self.files.stamps()
        if self.revision and stamps == self._stamps:
            return
        self._forget(self.files.changed() | DeckFiles.changed_between(self._stamps, stamps))
        self._stamps = stamps
        for edition in self._editions.values():
            edition.is_outdated = True
        self._editions = {}
        try:
            deck = loader.read_deck(self.file, self.files)
            self.broken = _breakage(deck)
            if not (self.broken and self._book and not _breakage(self._book.deck)):
                self._book = Editions(deck, known=self._packs)
        except DeckError as error:
            self.broken = errors(error.problems)
        # Counting on from the clock, a page that outlives the server sees that it is another.
        self.revision = (self.revision or time.time_ns() // 1_000_000) + 1

    def _forget(self, changed: set[Path]) -> None:
        """Let go of what was read from these files, or by way of them."""
        is_words = all(path.suffix.lower() in _WORDS for path in changed)
        for assets in self._assets.values():
            assets.forget(changed)
        folders = {path.parent for path in changed}
        for file in list(self._packs):
            if file.parent in folders or not is_words:
                del self._packs[file]

    def edition(self, language: str | None) -> Edition:
        """A language that the deck does not have gives the deck's own."""
        book = self.book
        if language is None or language not in book.languages:
            language = book.deck.language
        if language not in self._editions:
            broken = self.broken
            try:
                deck = book.edition(language)
                if faults := [each for each in _breakage(deck) if each not in book.deck.problems]:
                    raise DeckError(faults)
            except DeckError as error:
                broken = [*broken, *errors(error.problems)]
                earlier = self._last_good.get(language)
                deck = earlier.deck if earlier else book.deck
            assets = self._assets.setdefault(language, AssetCache())
            edition = Edition(book, language, deck, broken, assets)
            self._editions[language] = self._last_good[language] = edition
        return self._editions[language]


def _breakage(deck: Deck) -> list[Problem]:
    """Return the errors that leave cards missing, or guessed at, as a half-typed line does."""
    found = errors(deck.problems)
    if deck.sets and [each.message for each in found] == [loader.NO_CARDS]:
        return []  # The first can be added here.
    return [each for each in found if each.code == "syntax" or not deck.whole]
