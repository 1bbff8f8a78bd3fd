"""Replacing a user's file in one step, and never over a change made since it was read."""

import codecs
import contextlib
import os
import re
import statistics
from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from deckkit import files
from deckkit.files.search import is_inside
from deckkit.output import staging
from deckkit.problems import Fault, Place, UsageError, WriteError

_LINE = re.compile(r"(?<![^\r\n])([^\r\n]*+)(\r\r\n|\r\n?|\n)")

# Cards' ids before a change and after it, from the card that it is about. None is no card.
IdChanges = Sequence[tuple[str | None, str | None]]


class Saved(NamedTuple):
    """A change that has been written, with all that undoing it takes."""

    what: str  # It reads after "Undo", as in "removing 'Tea'".
    contents: Mapping[Path, tuple[bytes | None, bytes | None]]  # Before, after. None is no file.
    ids: IdChanges


ON_SAVE: ContextVar[Callable[[Saved], None] | None] = ContextVar("ON_SAVE", default=None)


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

    @property
    def content(self) -> bytes | None:
        return None if self.is_new else self.data

    @cached_property
    def text(self) -> str:
        return files.decode(self.data, self.path)

    def encode(self, text: str) -> bytes:
        """Encode a text with the file's byte order mark, and each line's end as it is now."""
        has_utf8_mark = self.data.startswith(codecs.BOM_UTF8)
        encoding = "utf-8-sig" if has_utf8_mark else files.marked_encoding(self.data) or "utf-8"
        lines = _LINE.findall(self.data.decode(encoding, "replace").lstrip("\ufeff"))
        ends, usual = dict(lines), statistics.mode([end for _, end in lines] or ["\n"])
        return _LINE.sub(lambda line: line[1] + ends.get(line[1], usual), text).encode(encoding)

    def has_changed(self) -> bool:
        try:
            return files.read_bytes(self.path) != self.data
        except Fault:
            return os.path.lexists(self.path) or not self.is_new


def require_inside(path: Path, *folders: Path) -> None:
    if not any(is_inside(path, folder) for folder in folders):
        raise UsageError(f"{path.name} would be outside the deck's folder, by way of a link")


def replace_together(
    contents: Mapping[EditableFile, bytes | None], what: str = "", ids: IdChanges = ()
) -> Saved:
    """Replace all of these files or none, and tell ON_SAVE. A content of None deletes its file."""
    changed = {file: data for file, data in contents.items() if data != file.content}
    write_together(changed)
    what = what or f"the change to {', '.join(file.path.name for file in changed)}"
    saved = Saved(what, {file.path: (file.content, data) for file, data in changed.items()}, ids)
    if changed and (record := ON_SAVE.get()):
        record(saved)
    return saved


def write_together(contents: Mapping[EditableFile, bytes | None]) -> None:
    """Write without telling ON_SAVE. Each file keeps its permissions, and a link stays a link."""
    modes, targets = {}, {}
    for file, data in contents.items():
        _require_writable(file)
        if data is not None:
            is_link = not file.is_new and file.path.is_symlink()
            target = file.path.resolve() if is_link else file.path.absolute()
            targets[str(target)] = data
            if not file.is_new:
                modes[target] = target.stat().st_mode
    if targets:
        staging.replace_files(Path(next(iter(targets))).parent, targets)
    for target, mode in modes.items():
        with contextlib.suppress(OSError):  # Some drives have no permissions to keep.
            target.chmod(mode)
    for file in (file for file, data in contents.items() if data is None):
        _delete(file.path)


def _require_writable(file: EditableFile) -> None:
    path = file.path
    if file.has_changed():
        raise Conflict(f"{path.name} was being changed just then. Save again.")
    if not file.is_new and not path.stat().st_mode & 0o222:
        raise ReadOnly(f"{path.name} is marked read-only. Nothing was saved.")
    for lock in (f"~${path.name}", f".~lock.{path.name}#"):  # Excel's, and LibreOffice's.
        if path.with_name(lock).exists():
            message = "a spreadsheet program has this file open, and would undo the change"
            hint = f"Close it there. If it is closed already, delete {lock}, beside it."
            raise Fault("bad-value", message, Place(path), hint)


def _delete(path: Path) -> None:
    """Delete a file, and the folders that this leaves empty."""
    try:
        path.unlink()
    except OSError as error:
        raise WriteError(f"cannot delete {path.name}: {error.strerror}.") from error
    with contextlib.suppress(OSError):
        os.removedirs(path.parent)
