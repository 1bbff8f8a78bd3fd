"""What a running studio holds: its open decks, and the pictures and downloads in hand."""

import threading
from dataclasses import dataclass, field
from pathlib import Path

from deckkit.studio import pictures
from deckkit.studio.open_deck import OpenDeck
from deckkit.studio.responses import Json


@dataclass
class Studio:
    home: Path  # Where the copy of a bundled deck goes.
    decks: dict[str, OpenDeck] = field(default_factory=dict)
    pictures: "pictures.Pictures" = field(default_factory=pictures.Pictures)
    printing: dict[str, Json] = field(default_factory=dict)  # Progress, by the page's ticket.
    closing: threading.Event = field(default_factory=threading.Event)

    def open(self, file: Path) -> str:
        name = file.parent.name or "deck"
        while name in self.decks:
            name += "+"
        self.decks[name] = OpenDeck(file)
        return name
