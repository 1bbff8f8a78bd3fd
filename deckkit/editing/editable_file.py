"""Replacing a user's file in one step, and never over a change made since it was read."""

import codecs
import contextlib
import os
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from deckkit import files
from deckkit.files.search import is_inside
from deckkit.output import staging
from deckkit.problems import Fault, UsageError, WriteError


class Conflict(WriteError):
    """The file no longer holds what the change was based on."""


class ReadOnly(WriteError):
    """The file is marked read-only."""


class EditableFile:
    """A file as it was when it was read. It need not exist yet."""

    def __init__(self, path: Path, *folders: Path) -> None:
        """Refuse a link that leads out of all of `folders`."""
        require_inside(path, *folders)
        self.path = path
        self.is_new = not files.exists(path)
        self.data = b"" if self.is_new else files.read_bytes(path)

    @cached_property
    def text(self) -> str:
        return files.decode(self.data, self.path)

    def encode(self, text: str) -> bytes:
        """Encode a text with the line ends and byte order mark that the file has now."""
        has_utf8_mark = self.data.startswith(codecs.BOM_UTF8)
        encoding = "utf-8-sig" if has_utf8_mark else files.marked_encoding(self.data) or "utf-8"
        line_end = "\r\n" if "\r\n" in self.data.decode(encoding, "replace") else "\n"
        return text.replace("\n", line_end).encode(encoding)

    def replace(self, data: bytes) -> None:
        replace_together({self: data})

    def replace_text(self, text: str) -> None:
        if text != self.text:
            self.replace(self.encode(text))

    def has_changed(self) -> bool:
        try:
            return files.read_bytes(self.path) != self.data
        except Fault:
            return os.path.lexists(self.path) or not self.is_new


def require_inside(path: Path, *folders: Path) -> None:
    if not any(is_inside(path, folder) for folder in folders):
        raise UsageError(f"{path.name} would be outside the deck's folder, by way of a link")


def replace_together(contents: Mapping[EditableFile, bytes]) -> None:
    """Replace all of these files or none. Each keeps its permissions, and a link stays a link."""
    modes, targets = {}, {}
    for file, data in contents.items():
        if file.has_changed():
            raise Conflict(f"{file.path.name} was being changed just then. Save again.")
        is_link = not file.is_new and file.path.is_symlink()
        target = file.path.resolve() if is_link else file.path.absolute()
        targets[str(target)] = data
        if not file.is_new:
            modes[target] = target.stat().st_mode
            if not modes[target] & 0o222:
                raise ReadOnly(f"{file.path.name} is marked read-only. Nothing was saved.")
    staging.replace_files(Path(next(iter(targets))).parent, targets)
    for target, mode in modes.items():
        with contextlib.suppress(OSError):  # Some drives have no permissions to keep.
            target.chmod(mode)
