"""The files of a folder inside a zip file."""

import os
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from deckkit.files.deck_files import DeckFiles
from deckkit.problems import Fault, suggest


class ZippedFiles(DeckFiles):
    """Finds names among `paths` alone, so that nothing on the disk can be reached."""

    def __init__(self, folder: Path, paths: Sequence[Path]) -> None:
        super().__init__(folder)
        inside = (path for path in paths if path.is_relative_to(folder))
        self._by_name = {path.relative_to(folder).as_posix(): path for path in inside}

    def find(self, name: str, near: Sequence[Path] = (), built_in: bool = False) -> Path:
        path = Path(os.path.normpath(self.folder / name.replace("\\", "/")))
        if not path.is_relative_to(self.folder):
            hint = "Copy the file into the pack and name it by its path from there."
            raise Fault("outside-deck", f"'{name}' is outside the pack", hint=hint)
        if path not in self._by_name.values():
            hint = suggest(name, self._by_name)
            raise Fault("missing-file", f"there is no file '{name}'", hint=hint)
        return path

    def file_at(self, path: Path) -> Path:
        return self.find(self.relative(path).as_posix())

    def glob(self, pattern: str, *, confined: bool = True) -> list[Path]:
        flat = pattern.replace("**/", "")  # To fnmatch, one star crosses folders.
        return [path for name, path in self._by_name.items() if fnmatchcase(name, flat)]
