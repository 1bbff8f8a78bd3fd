"""Replacing a set of files together, or not at all."""

import contextlib
import errno
import hashlib
import os
import re
import shutil
import signal
import threading
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from deckkit.problems import WriteError, shown

_STAMP_WITHIN = 2048  # Except in a PDF or WebP, the stamp lies within this many bytes of the start.
_STAGING_NAME = re.compile(r"\.deckkit-((?P<process>[0-9]{1,9})-)?\w{8}")
_LOCK = ".deckkit-lock"
_LOCK_TIMEOUT = 20  # Seconds. A lock that is older was left by a build that was killed.

Files = Iterable[tuple[str, bytes | Iterable[bytes]]]  # By path. A large file comes in pieces.


def stamp(name: str) -> str:
    """Return the text that marks a file as deckkit's output. A renamed copy loses the mark."""
    return "deckkit " + hashlib.sha256(PurePosixPath(name).name.encode()).hexdigest()[:12]


def replace_files(
    folder: Path,
    contents: Mapping[str, bytes] | Files,
    outdated: Iterable[str] = (),
) -> list[Path]:
    """Write all of the files or none. See `Stage.move_in` for `outdated`."""
    with Stage(folder) as stage:
        staged = stage.add(contents.items() if isinstance(contents, Mapping) else contents)
        return stage.move_in(staged, outdated)


class StagedFile(NamedTuple):
    target: Path
    temporary: Path


class Stage:
    """A hidden folder in which files wait to be moved into the folder around it.

    Any process may add files. The one that made the stage moves them in, and removes it.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._path = folder / f".deckkit-{os.getpid()}-{os.urandom(4).hex()}"
        self._new_folders = [
            each for each in (folder, *folder.parents) if not os.path.lexists(each)
        ]

    def __enter__(self) -> "Stage":
        return self

    def __exit__(self, *_: object) -> None:
        """Remove the stage, and the folders that were made for it if nothing was moved in."""
        with _deferred_interrupts(), contextlib.suppress(OSError):
            if self._path.exists():
                shutil.rmtree(self._path, ignore_errors=True)
                for folder in self._new_folders:
                    folder.rmdir()

    def add(self, contents: Files) -> list[StagedFile]:
        target, staged = self.folder, []
        try:
            self._path.mkdir(parents=True, exist_ok=True)
            _remove_abandoned_staging(self.folder)
            for name, data in contents:
                target, temporary = self.folder / name, self._path / os.urandom(8).hex()
                with temporary.open("wb") as file:
                    file.writelines([data] if isinstance(data, bytes) else data)
                staged.append(StagedFile(target, temporary))
        except OSError as error:
            raise write_error(error, target) from error
        return staged

    def move_in(self, staged: Sequence[StagedFile], outdated: Iterable[str] = ()) -> list[Path]:
        """Move the files into place; on failure, undo that.

        Then remove deckkit's own files that match an `outdated` pattern and are not among them.
        """
        target, targets = self.folder, [each.target for each in staged]
        moved: list[tuple[Path, Path]] = []
        try:
            with _deferred_interrupts() as interrupts, _folder_lock(self.folder):
                try:
                    for target, temporary in staged:
                        backup = temporary.with_suffix(".old")
                        target.parent.mkdir(parents=True, exist_ok=True)
                        if target.is_file():
                            _back_up(target, backup)
                        moved.append((target, backup))
                        temporary.replace(target)
                    if interrupts:
                        raise KeyboardInterrupt
                except BaseException:
                    _undo(moved)
                    raise
                _remove_outdated(self.folder, outdated, targets)
        except OSError as error:
            raise write_error(error, target) from error
        return targets


def write_error(error: OSError, target: Path) -> WriteError:
    message = f"cannot write {shown(target)}: {error.strerror or error}."
    return WriteError(f"{message} {_remedy(error, target)}")


def _remedy(error: OSError, target: Path) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return "Free some space, or write to another disk."
    if error.errno in (errno.EEXIST, errno.ENOTDIR, errno.EISDIR):
        return "A file stands where a folder must go, or the reverse: move it, or write elsewhere."
    if os.path.isfile(target):  # noqa: PTH113 (Path.is_file raises in a closed folder.)
        return "Close it if it is open in another program, or check its permissions."
    return "Check the folder's permissions, or write elsewhere."


def _remove_abandoned_staging(folder: Path) -> None:
    """Remove the staging folders of builds that were killed."""
    for stage in folder.glob(".deckkit-*"):
        match = _STAGING_NAME.fullmatch(stage.name)
        if match and match["process"] != str(os.getpid()):
            import psutil

            if not match["process"] or not psutil.pid_exists(int(match["process"])):
                shutil.rmtree(stage, ignore_errors=True)


@contextlib.contextmanager
def _deferred_interrupts() -> Iterator[list[int]]:
    """Delay Ctrl-C until the block ends. Yield a list that records each press."""
    interrupts: list[int] = []
    usual = signal.default_int_handler
    is_main = threading.current_thread() is threading.main_thread()
    if not is_main or signal.getsignal(signal.SIGINT) is not usual:
        yield interrupts
        return
    signal.signal(signal.SIGINT, lambda number, _: interrupts.append(number))
    try:
        yield interrupts
    finally:
        signal.signal(signal.SIGINT, usual)
    if interrupts:
        raise KeyboardInterrupt


@contextlib.contextmanager
def _folder_lock(folder: Path) -> Iterator[None]:
    """Let one build at a time move its files in, so that a folder never holds a mixture."""
    lock = folder / _LOCK
    while True:
        try:
            lock.mkdir()
            break
        except FileExistsError:
            with contextlib.suppress(FileNotFoundError):
                if abs(time.time() - lock.lstat().st_mtime) > _LOCK_TIMEOUT:
                    lock.rmdir()
            time.sleep(0.02)
    try:
        yield
    finally:
        with contextlib.suppress(OSError):
            lock.rmdir()


def _remove_outdated(folder: Path, patterns: Iterable[str], written: Iterable[Path]) -> None:
    current = {str(each).casefold() for each in written}
    for file in {file for pattern in patterns for file in folder.glob(pattern)}:
        with contextlib.suppress(OSError):
            if str(file).casefold() not in current and has_stamp(file):
                file.unlink()


def has_stamp(file: Path) -> bool:
    with file.open("rb") as opened:
        data = opened.read(-1 if file.suffix in (".pdf", ".webp") else _STAMP_WITHIN)
    return stamp(file.name).encode() in data


def _back_up(file: Path, backup: Path) -> None:
    """Link or copy the old file. Moving it would leave a moment in which it is missing."""
    try:
        os.link(file, backup)
    except OSError:
        shutil.copyfile(file, backup)


def _undo(moved: list[tuple[Path, Path]]) -> None:
    for target, backup in moved:
        with contextlib.suppress(OSError):
            if backup.exists():
                backup.replace(target)
            else:
                target.unlink()
