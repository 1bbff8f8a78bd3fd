"""A file being changed. It is replaced in one step, and never over a change made meanwhile."""

import codecs
import contextlib
from functools import cached_property
from pathlib import Path
from typing import Any

from deckkit import files
from deckkit.deck import yaml_tree
from deckkit.deck.model import Deck
from deckkit.deck.values import Entries, Value
from deckkit.editing import yaml_edit
from deckkit.output import staging
from deckkit.problems import DeckError, UsageError, errors

GONE = "This text has been reworded or removed on disk since you began. Nothing was saved."

Keys = tuple[str | int, ...]


class Conflict(Exception):
    """The file no longer holds what the writer saw."""


def keep_inside(file: Path, deck: Deck) -> None:
    if not file.resolve().is_relative_to(deck.folder.resolve()):
        raise UsageError(f"{file.name} would be outside the deck's folder, by way of a link")


class EditableFile:
    """A file as it was read."""

    def __init__(self, file: Path, deck: Deck) -> None:
        keep_inside(file, deck)
        self.file = file
        self.data = self._read()

    @cached_property
    def text(self) -> str:
        return files.decode(self.data, self.file)

    def at(self, keys: Keys) -> Value | None:
        """Return what a YAML file holds under these keys."""
        value = self._tree
        for key in keys:
            value = value.values.get(str(key)) if isinstance(value, Entries) else None
        return value

    def patch(self, keys: Keys, value: Any) -> None:
        for key in reversed(keys):
            value = {key: value}
        self.replace_text(yaml_edit.edited(self.text, value, self.file))

    def replace_text(self, text: str) -> None:
        if text != self.text:
            self.replace(encoded(text, self.file))

    def replace(self, data: bytes) -> None:
        target = self.file.resolve()
        mode = target.stat().st_mode if target.exists() else None
        if mode is not None and not mode & 0o222:
            raise UsageError(f"{self.file.name} is marked read-only. Nothing was saved.")
        if self._read() != self.data:
            raise Conflict(f"{self.file.name} was being changed just then. Save again.")
        staging.replace_files(target.parent, {target.name: data})
        if mode is not None:
            with contextlib.suppress(OSError):  # Some drives have no permissions to keep.
                target.chmod(mode)

    @cached_property
    def _tree(self) -> Value | None:
        tree, problems = yaml_tree.parse(self.text, self.file)
        if errors(problems):
            raise DeckError(errors(problems))
        return tree

    def _read(self) -> bytes:
        return files.read_bytes(self.file) if self.file.exists() else b""


def encoded(text: str, file: Path) -> bytes:
    """Keep the line ends and the byte order mark that the translator's editor gave the file."""
    old = files.read_bytes(file) if file.is_file() else b""
    mark = "utf-8-sig" if old.startswith(codecs.BOM_UTF8) else files.marked_encoding(old)
    line_end = "\r\n" if "\r\n" in old.decode(mark or "utf-8", "replace") else "\n"
    return text.replace("\n", line_end).encode(mark or "utf-8")
