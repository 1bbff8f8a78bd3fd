"""Looking for a named file in one root folder, and never outside it."""

import os
import unicodedata
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath

from deckkit.problems import Fault, excerpt, nearest, shown

LONGEST_NAME = 1000


def find(name: str, root: Path, folders: Sequence[Path]) -> Path:
    """Return the named file, looked for in `folders` but never outside `root`."""
    outside = Fault(
        "outside-deck",
        f"'{name}' is outside the deck's folder",
        hint="Copy the file into the deck and name it by its path from there.",
    )
    if PureWindowsPath(name).anchor or "://" in name or "\0" in name:
        raise outside
    if len(name) > LONGEST_NAME:
        raise Fault("missing-file", f"there is no file {excerpt(name)}", hint="Write its path.")
    relative = name.replace("\\", "/")
    inside = []
    for folder in folders:
        # A name typed on one system may be stored decomposed on another.
        for form in ("NFC", "NFD"):
            path = Path(os.path.normpath(folder / _on_disk(unicodedata.normalize(form, relative))))
            if is_inside(path, root):
                if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on an overlong name.
                    return path
                inside.append(path)
            elif os.path.lexists(path):
                raise outside
    if not inside:
        raise outside
    if relative.endswith("/"):
        hint = "Add the file's name. If it comes from a card's field, that field is empty."
        raise Fault("missing-file", f"'{name}' names a folder, not a file", hint=hint)
    # Base the hint on the first candidate whose folder exists: the author probably meant that one.
    meant = next((path for path in inside if os.path.isdir(path.parent)), inside[-1])  # noqa: PTH112
    raise Fault("missing-file", f"there is no file '{name}'", hint=_missing_hint(meant))


def is_inside(path: Path, root: Path) -> bool:
    """Tell whether a path is still inside `root` once every link is followed."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root))


def _on_disk(name: str) -> str:
    """Return the name as Python lists it: under an ASCII locale, its UTF-8 bytes are escaped."""
    try:
        os.fsencode(name)
    except UnicodeEncodeError:
        return os.fsdecode(name.encode(errors="replace"))
    return name


def _missing_hint(path: Path) -> str:
    try:
        match = nearest(path.name, sorted(entry.name for entry in path.parent.iterdir()))
    except OSError:
        match = None
    return f"Did you mean '{match}'?" if match else f"deckkit looked for {shown(path)}."
