"""The one way in to a deck's files."""

import os
from collections.abc import Sequence
from pathlib import Path

from deckkit import files, resources
from deckkit.files import search
from deckkit.problems import Fault

Stamps = dict[str, tuple[int, ...]]  # By path.
_Scope = tuple[tuple[Path, tuple[Path, ...]], ...]  # Roots in order, each with its folders to try.

_NEVER_READ = ("~", ".pdf", ".swp", ".tmp", ".bak")


class DeckFiles:
    """Finds and reads a deck's files, and records what it found and read.

    It caches nothing, so no answer is stale. The record tells caches what to forget: see `changed`.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.roots = (folder,)  # Searched in order. No name or link may lead out of its root.
        self._reads: set[tuple[Path, tuple[int, ...]]] = set()
        self._finds: set[tuple[str, _Scope, Path | None]] = set()
        self._globs: set[tuple[str, bool, tuple[Path, ...]]] = set()

    def find(self, name: str, near: Sequence[Path] = (), built_in: bool = False) -> Path:
        """Look in each folder of `near`, then from the root, then perhaps among the built-ins.

        A folder is relative to the root, or absolute: then it counts only if it is in the root.
        If there is no such file, raise the Fault that the first root gave.
        """
        scope = [
            (root, (*(root / each for each in near if (root / each).is_relative_to(root)), root))
            for root in self.roots
        ]
        if built_in:
            scope.append((BUILT_IN.folder, (BUILT_IN.folder,)))
        return self._recorded_find(name, tuple(scope))

    def file_at(self, path: Path) -> Path:
        """Return the file at exactly this path. Raise Fault if it is missing or outside."""
        return self._recorded_find(path.name, ((self.folder, (path.parent,)),))

    def optional_file_at(self, path: Path) -> Path | None:
        try:
            return self.file_at(path)
        except Fault:
            if os.path.lexists(path):
                raise
            return None

    def glob(self, pattern: str, *, confined: bool = True) -> list[Path]:
        """List the matches in each root in turn.

        Links that lead outside are listed only if not `confined`, for a caller that reports them.
        """
        found = self._glob(pattern, confined)
        self._globs.add((pattern, confined, found))
        return list(found)

    def holds(self, path: Path) -> bool:
        """Tell whether a path is inside the deck once every link is followed."""
        return any(search.is_inside(path, root) for root in self.roots)

    def read_bytes(self, path: Path) -> bytes:
        self._reads.add((path, _stamp(path)))  # First, so that a save meanwhile is noticed.
        return files.read_bytes(path)

    def read_text(self, path: Path) -> str:
        return files.decode(self.read_bytes(path), path)

    def changed(self) -> set[Path]:
        """Return the files about which the record is out of date, and drop them from it.

        They were saved or deleted since they were read, or a search would no longer find them,
        or they are new and a glob or a failed search would now find them.
        """
        changed = {path for path, stamp in self._reads if _stamp(path) != stamp}
        for name, scope, found in list(self._finds):
            try:
                now = _find(name, scope)
            except Fault:
                now = None
            if now != found and (path := found or now):
                changed.add(path)
                self._finds.remove((name, scope, found))
        for pattern, confined, listed in list(self._globs):
            if differing := set(listed) ^ set(self._glob(pattern, confined)):
                changed |= differing
                self._globs.remove((pattern, confined, listed))
        self._reads = {(path, stamp) for path, stamp in self._reads if path not in changed}
        return changed

    def stamps(self) -> Stamps:
        """Return the stamp of every file that the deck might read, to poll for changes."""
        found: Stamps = {}
        for root in self.roots:
            for parent, folders, names in os.walk(root):
                skipped = ("build", "node_modules") if parent == str(root) else ()
                folders[:] = [name for name in folders if name[0] != "." and name not in skipped]
                for name in names:
                    if not name.startswith((".", "#", "~$")) and not name.endswith(_NEVER_READ):
                        path = os.path.join(parent, name)  # noqa: PTH118 - Path is too slow to poll.
                        found[path] = _stamp(path)
        return found

    @staticmethod
    def changed_between(before: Stamps, after: Stamps) -> set[Path]:
        return {Path(path) for path, _ in before.items() ^ after.items()}

    def _glob(self, pattern: str, confined: bool) -> tuple[Path, ...]:
        start = pattern.partition("*")[0]  # If this is a link to outside, do not even walk it.
        return tuple(
            path
            for root in self.roots
            if not confined or search.is_inside(root / start, root)
            for path in sorted(root.glob(pattern))
            if not confined or search.is_inside(path, root)
        )

    def _recorded_find(self, name: str, scope: _Scope) -> Path:
        found = None
        try:
            found = _find(name, scope)
            return found
        finally:
            self._finds.add((name, scope, found))


BUILT_IN = DeckFiles(resources.TEMPLATES)  # The templates and art that come with deckkit.


def _stamp(path: Path | str) -> tuple[int, ...]:
    """Return a value that changes whenever the file is saved, or () if there is no such file."""
    try:
        stat = os.stat(path)  # noqa: PTH116 - Path is too slow for the studio's polling.
    except OSError:
        return ()
    return stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size, stat.st_ino


def _find(name: str, scope: _Scope) -> Path:
    problems = []  # Not the faults, whose tracebacks would keep every caller alive.
    for root, folders in scope:
        try:
            return search.find(name, root, folders)
        except Fault as fault:
            problems.append(fault.problem)
            if fault.problem.code == "outside-deck":  # A later root must not hide that.
                break
    raise Fault.of(problems[0])
