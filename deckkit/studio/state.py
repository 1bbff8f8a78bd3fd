"""What a running studio holds: its open decks, and the pictures and downloads in hand."""

import threading
from dataclasses import dataclass, field
from pathlib import Path

from deckkit import starters
from deckkit.deck import bases, loader, locate
from deckkit.deck.values import Text
from deckkit.files.deck_files import DeckFiles
from deckkit.problems import DeckError
from deckkit.studio import pictures
from deckkit.studio.open_deck import OpenDeck
from deckkit.studio.responses import Json


@dataclass
class Studio:
    home: Path  # Where new decks and copies go.
    decks: dict[str, OpenDeck] = field(default_factory=dict)
    pictures: "pictures.Pictures" = field(default_factory=pictures.Pictures)
    printing: dict[str, Json] = field(default_factory=dict)  # Progress, by the page's ticket.
    closing: threading.Event = field(default_factory=threading.Event)
    _opening: threading.Lock = field(default_factory=threading.Lock)

    def open(self, file: Path) -> str:
        """Return the name that the deck has in URLs, opening it if it is not open."""
        with self._opening:
            for name, deck in self.decks.items():
                if deck.file.resolve() == file.resolve():
                    return name
            name = file.parent.name.encode(errors="replace").decode() or "deck"
            while name in self.decks:
                name += "+"
            self.decks = self.decks | {name: OpenDeck(file)}  # Other threads may be listing them.
            return name

    def open_home(self) -> None:
        """Open the decks in the home folder too: those that were started or copied there."""
        for file in locate.decks_under(self.home):
            self.open(file)

    def copies_of(self, original: OpenDeck) -> list[str]:
        """Name the user's own copies of a bundled deck."""
        own = ((name, deck) for name, deck in self.decks.items() if not deck.is_bundled)
        return [name for name, deck in own if starters.is_copy(deck.folder, original.folder)]

    def bases(self) -> list[Path]:
        """List the decks that a new one could extend or expand."""
        found = (*locate.bundled(), *locate.decks_under(self.home))
        return list({file.parent.name: file for file in found}.values())


def title_of(file: Path) -> str:
    """Return a deck's title without reading its cards, or its folder's name if it has none."""
    try:
        layers = bases.layers(file, DeckFiles(file.parent), loader.DECK_KEYS)
    except DeckError:
        return file.parent.name
    title = bases.settings(layers).values.get("title")
    return (isinstance(title, Text) and title.value.strip()) or file.parent.name
