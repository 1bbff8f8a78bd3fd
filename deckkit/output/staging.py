"""Replacing a set of files together, or not at all."""

import contextlib
import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath

from deckkit.problems import WriteError, shown

_STAMP_REACH = 2048  # Bytes from the start, in any format but PDF.


def stamp(name: str) -> str:
    """Return the mark by which deckkit knows a file of its own. A renamed copy is the user's."""
    return "deckkit " + hashlib.sha256(PurePosixPath(name).name.encode()).hexdigest()[:12]


def replace_files(
    folder: Path,
    contents: Mapping[str, bytes] | Iterable[tuple[str, bytes]],
    outdated: Iterable[str] = (),
) -> list[Path]:
    """Write everything aside first, then move it into place; on any failure, move it back.

    Then remove deckkit's own files that match the `outdated` patterns and were not just written.
    """
    target = folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        stage = Path(tempfile.mkdtemp(prefix=".deckkit-", dir=folder))
        targets: list[Path] = []
        moved: list[tuple[Path, Path]] = []
        try:
            for name, data in contents.items() if isinstance(contents, Mapping) else contents:
                target = folder / name
                (stage / f"new-{len(targets)}").write_bytes(data)
                targets.append(target)
            for index, target in enumerate(targets):
                backup = stage / f"old-{index}"
                target.parent.mkdir(parents=True, exist_ok=True)
                if target.is_file():
                    _keep(target, backup)
                moved.append((target, backup))
                (stage / f"new-{index}").replace(target)
        except BaseException:
            _undo(moved)
            raise
        finally:
            shutil.rmtree(stage, ignore_errors=True)
    except OSError as error:
        hint = "Close it if it is open in another program, or check the folder and the disk."
        reason = error.strerror or str(error)
        raise WriteError(f"cannot write {shown(target)}: {reason}. {hint}") from error
    current = {str(each).casefold() for each in targets}
    for file in {file for pattern in outdated for file in folder.glob(pattern)}:
        with contextlib.suppress(OSError):
            if str(file).casefold() not in current and _is_ours(file):
                file.unlink()
    return targets


def _is_ours(file: Path) -> bool:
    with file.open("rb") as opened:
        return stamp(file.name).encode() in opened.read(
            -1 if file.suffix == ".pdf" else _STAMP_REACH
        )


def _keep(file: Path, backup: Path) -> None:
    """Hold on to the old file without moving it, so that its name is never empty."""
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
