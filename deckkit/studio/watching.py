"""Noticing that a deck's files have changed. Polling works on every system and network drive."""

import os
from pathlib import Path

from deckkit import files

Stamps = dict[str, tuple[int, ...]]

_NOT_READ = ("~", ".pdf", ".swp", ".tmp", ".bak")


def stamps(folder: Path) -> Stamps:
    """Return, by path, what changes whenever a file is saved."""
    found: Stamps = {}
    for parent, folders, names in os.walk(folder):
        skipped = ("build", "node_modules") if parent == str(folder) else ()
        folders[:] = [name for name in folders if name[0] != "." and name not in skipped]
        for name in names:
            if name[0] not in ".#" and not name.startswith("~$") and not name.endswith(_NOT_READ):
                path = os.path.join(parent, name)  # noqa: PTH118 - this runs ten times a second.
                found[path] = files.stamp(path)
    return found


def changed(before: Stamps, after: Stamps) -> set[Path]:
    return {Path(path) for path, _ in before.items() ^ after.items()}
