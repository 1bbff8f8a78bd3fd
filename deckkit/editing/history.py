"""Undoing and redoing what was saved, by putting back the bytes of each file that it changed."""

from pathlib import Path

from deckkit.editing.editable_file import Conflict, EditableFile, Saved, write_together
from deckkit.problems import UsageError

_MOST_CHANGES, _MOST_BYTES = 200, 100_000_000


class History:
    """The changes to one deck, oldest first. Set ON_SAVE to `record` to fill it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.done: list[Saved] = []
        self.undone: list[Saved] = []

    def record(self, saved: Saved) -> None:
        self.done, self.undone = [*self.done, saved][-_MOST_CHANGES:], []
        while self.done[1:] and sum(map(_size, self.done)) > _MOST_BYTES:
            del self.done[0]

    def undo(self) -> Saved:
        """Take back the last change. Return the change that this makes."""
        return self._reverse(self.done, self.undone, "undo")

    def redo(self) -> Saved:
        return self._reverse(self.undone, self.done, "redo")

    def _reverse(self, taken_from: list[Saved], put_on: list[Saved], verb: str) -> Saved:
        if not taken_from:
            raise UsageError(f"there is nothing to {verb}")
        what, contents, ids = taken_from[-1]
        files = {path: EditableFile(path, self._folder) for path in contents}
        for path, (_, after) in contents.items():
            if files[path].content != after:
                raise Conflict(
                    f"Cannot {verb} {what}: {path.relative_to(self._folder).as_posix()} has been "
                    "changed elsewhere since, and that change would be lost."
                )
        write_together({files[path]: before for path, (before, _) in contents.items()})
        swapped = {path: (after, before) for path, (before, after) in contents.items()}
        taken_from.pop()
        put_on.append(Saved(what, swapped, [(new, old) for old, new in ids]))
        return put_on[-1]


def _size(saved: Saved) -> int:
    return sum(len(data or b"") for pair in saved.contents.values() for data in pair)
