"""The bytes of a file that is needed again later, but is too large to keep until then."""

import hashlib
from pathlib import Path

from deckkit import files
from deckkit.problems import DeckError, Fault, Place, Problem


class Contents:
    """Given the `path` that they were read from, the bytes are not kept, but read again."""

    def __init__(self, data: bytes, path: Path | None = None) -> None:
        self.checksum, self.path = hashlib.sha256(data).digest(), path
        self._data = b"" if path else data

    def read(self) -> bytes:
        """Raise DeckError if the file is no longer what was checked and fingerprinted."""
        if not self.path:
            return self._data
        try:
            data = files.read_bytes(self.path)
        except Fault as fault:
            raise DeckError([fault.problem]) from fault
        if hashlib.sha256(data).digest() != self.checksum:
            message = f"'{self.path.name}' was changed while the deck was being drawn"
            raise DeckError([Problem("bad-value", message, Place(self.path), "Try again.")])
        return data
