"""The one way in to a deck's files."""

import copy
import os
from collections.abc import Iterable, Mapping, Sequence, Set
from contextlib import suppress
from pathlib import Path

from deckkit import files, resources
from deckkit.files import recoloring, search
from deckkit.files.recoloring import Recoloring
from deckkit.problems import Fault

Stamps = dict[str, tuple[int, ...]]  # By path.
_Paths = tuple[Path, ...]
_Scope = tuple[tuple[_Paths, _Paths], ...]  # Searches in order: the roots, and folders in them.

_NEVER_READ = ("~", ".swp", ".tmp", ".bak")


class DeckFiles:
    """Finds and reads a deck's files, and records what it found and read.

    Its roots are the deck's folder and then its bases'. They act as one folder, in which a file
    replaces the one at the same path in a later root. No name or link may lead out of its root.

    It caches nothing, so no answer is stale. The record tells caches what to forget: see `changed`.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.roots: _Paths = (folder,)
        self.recolorings: Mapping[Path, Recoloring] = {}  # For the SVG that is read in a folder.
        self._watched = {folder}
        self._reads: set[tuple[Path, tuple[int, ...]]] = set()
        self._finds: set[tuple[str, _Scope, Path | None]] = set()
        self._globs: set[tuple[str, _Paths, bool, _Paths]] = set()

    def with_roots(
        self, roots: Sequence[Path], recolorings: Mapping[Path, Recoloring] | None = None
    ) -> "DeckFiles":
        """Return the files of these roots. What they find and read goes into this one's record."""
        other = copy.copy(self)
        other.folder, other.roots, other.recolorings = roots[0], tuple(roots), recolorings or {}
        self._watched.update(roots)
        return other

    def find(self, name: str, near: Sequence[Path] = (), built_in: bool = False) -> Path:
        """Look in each folder of `near`, then from the root, then perhaps among the built-ins.

        A folder is relative to the root, or absolute: then it counts only if it is in a root.
        If there is no such file, raise the Fault that the deck's own roots gave.
        """
        folders = [self.relative(each) for each in near]
        scope = [(self.roots, (*(each for each in folders if not each.is_absolute()), Path()))]
        if built_in:
            scope.append((BUILT_IN.roots, (Path(),)))
        return self._recorded_find(name, tuple(scope))

    def replaced_by(self, path: Path) -> Path | None:
        """Return the inherited file that this one replaces, if there is one."""
        if (root := self._root_of(path)) in (None, self.roots[-1]):
            return None
        later = self.roots[self.roots.index(root) + 1 :]
        try:
            return self._recorded_find(self.relative(path).as_posix(), ((later, (Path(),)),))
        except Fault:
            return None

    def file_at(self, path: Path) -> Path:
        """Return the file at exactly this path. Raise Fault if it is missing or outside."""
        root = self._root_of(path) or self.folder
        return self._recorded_find(path.name, (((root,), (path.parent,)),))

    def optional_file_at(self, path: Path) -> Path | None:
        try:
            return self.file_at(path)
        except Fault:
            if os.path.lexists(path):
                raise
            return None

    def glob(self, pattern: str, *, confined: bool = True) -> list[Path]:
        """List the matches in each root in turn, without the files that are replaced.

        Links that lead outside are listed only if not `confined`, for a caller that reports them.
        """
        pattern = search.on_disk(pattern)
        found = _glob(pattern, self.roots, confined)
        self._globs.add((pattern, self.roots, confined, found))
        return list(found)

    def relative(self, path: Path) -> Path:
        """Return a path from its own root. One that is in no root stays as it is."""
        root = self._root_of(path)
        return path.relative_to(root) if root else path

    def is_inherited(self, path: Path) -> bool:
        """Tell whether a file belongs to a deck that this one is built on."""
        return self._root_of(path) not in (None, self.folder)

    def holds(self, path: Path) -> bool:
        """Tell whether a path is inside the deck once every link is followed."""
        return any(search.is_inside(path, root) for root in self.roots)

    def read_bytes(self, path: Path) -> bytes:
        self._reads.add((path, _stamp(path)))  # First, so that a save meanwhile is noticed.
        data = files.read_bytes(path)
        for folder, colors in self.recolorings.items():
            if path.suffix.lower() in recoloring.SUFFIXES and path.is_relative_to(folder):
                return recoloring.recolored(data, colors)
        return data

    def read_text(self, path: Path) -> str:
        return files.decode(self.read_bytes(path), path)

    def joined_text(self, paths: Iterable[Path]) -> str:
        """Return the text of those files that can be read, to search it for a name."""
        found = []
        for path in paths:
            with suppress(Fault):
                found.append(self.read_text(self.file_at(path)))
        return "\n".join(found)

    def paths_read(self) -> set[Path]:
        return {path for path, _ in self._reads}

    def forget_reads(self, but: Set[Path]) -> None:
        self._reads -= {(path, stamp) for path, stamp in self._reads if path not in but}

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
        for pattern, roots, confined, listed in list(self._globs):
            if differing := set(listed) ^ set(_glob(pattern, roots, confined)):
                changed |= differing
                self._globs.remove((pattern, roots, confined, listed))
        self._reads -= {(path, stamp) for path, stamp in self._reads if path in changed}
        return changed

    def stamps(self) -> Stamps:
        """Return the stamp of every file that the deck might read, to poll for changes."""
        found: Stamps = {}
        for root in list(self._watched):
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

    def _root_of(self, path: Path) -> Path | None:
        return next((root for root in self.roots if path.is_relative_to(root)), None)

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


def _glob(pattern: str, roots: _Paths, confined: bool) -> _Paths:
    start = pattern.partition("*")[0]  # If this is a link to outside, do not even walk it.
    found: dict[Path, Path] = {}
    for root in roots:
        if confined and not search.is_inside(root / start, root):
            continue
        pictures = (name for name in found if name.suffix.lower() in search.PICTURE_SUFFIXES)
        replaced = {*found, *(name.with_suffix(".svg") for name in pictures)}
        for path in sorted(root.glob(pattern)):
            name = path.relative_to(root)
            if name not in replaced and (not confined or search.is_inside(path, root)):
                found[name] = path
    return tuple(found.values())


def _find(name: str, scope: _Scope) -> Path:
    problems = []  # Not the faults, whose tracebacks would keep every caller alive.
    for roots, folders in scope:
        try:
            return search.find(name, roots, folders)
        except Fault as fault:
            problems.append(fault.problem)
            if fault.problem.code == "outside-deck":  # A later search must not hide that.
                break
    raise Fault.of(problems[0])
