"""Replacing a set of files together, or not at all."""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

from deckkit.problems import WriteError, shown


def replace_files(folder: Path, contents: Mapping[str, bytes]) -> list[Path]:
    """Write everything aside first, then move it into place; on any failure, move it back."""
    target = folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        stage = Path(tempfile.mkdtemp(prefix=".deckkit-", dir=folder))
        moved: list[tuple[Path, Path]] = []
        try:
            for index, (name, data) in enumerate(contents.items()):
                target = folder / name
                (stage / f"new-{index}").write_bytes(data)
            for index, name in enumerate(contents):
                target, backup = folder / name, stage / f"old-{index}"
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
    return [folder / name for name in contents]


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
