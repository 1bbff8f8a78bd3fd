"""Internal. Reading files: a deck's through `DeckFiles`, any other through the functions."""

from deckkit.files.deck_files import BUILT_IN, DeckFiles, Stamps
from deckkit.files.reading import (
    CONTROL,
    LARGEST_FILE,
    LINE_END,
    decode,
    marked_encoding,
    read_bytes,
    read_text,
    stamp,
    trimmed,
    unfenced,
)
from deckkit.files.search import find

__all__ = [
    "BUILT_IN",
    "CONTROL",
    "LARGEST_FILE",
    "LINE_END",
    "DeckFiles",
    "Stamps",
    "decode",
    "find",
    "marked_encoding",
    "read_bytes",
    "read_text",
    "stamp",
    "trimmed",
    "unfenced",
]
