"""Internal. What an author starts from: small decks to copy, and schemas for the editor."""

import os
from functools import cache
from pathlib import Path

from deckkit.deck import locate
from deckkit.output import staging
from deckkit.problems import UsageError, shown, suggest

DEFAULT = "party"
_DECKS = Path(__file__).resolve().parent / "decks"


def folders() -> dict[str, Path]:
    """Return, by name, each starter and each bundled deck."""
    files = [*sorted(_DECKS.glob(f"*/{locate.DECK_FILE}")), *locate.bundled()]
    return {file.parent.name: file.parent for file in files}


def copy(name: str, target: Path) -> list[Path]:
    """Write a starter into a folder."""
    return write(files_of(name), target)


def files_of(name: str) -> dict[str, bytes]:
    known = folders()
    if name not in known:
        raise UsageError(f"there is no starter '{name}'. {suggest(name, known)}")
    return {each: (known[name] / each).read_bytes() for each in _file_names(known[name])}


def is_copy(folder: Path, original: Path) -> bool:
    """Tell a copy by its having most of the files that only the original has, under any title."""
    names = _names_only_in(original)
    return 2 * sum(os.path.lexists(folder / name) for name in names) > len(names)


@cache  # The studio asks for each of the user's decks, and this lists every starter.
def _names_only_in(original: Path) -> frozenset[str]:
    others = (each for name, each in folders().items() if name != original.name)
    return frozenset(_file_names(original)).difference(*map(_file_names, others))


def write(contents: dict[str, bytes], target: Path) -> list[Path]:
    """Write a new deck's files, or write nothing if any of them is already there."""
    if os.path.lexists(target) and not target.is_dir():
        raise UsageError(f"{shown(target)} is a file. Name a new folder.")
    # Check deck.yaml first, since naming it gives the clearest message.
    for each in (locate.DECK_FILE, *contents):
        if os.path.lexists(target / each):
            taken = shown(target / each)
            raise UsageError(f"{taken} already exists, so nothing was written. Name a new folder.")
    return staging.replace_files(target, contents)


def _file_names(folder: Path) -> list[str]:
    names = [path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file()]
    return [
        name.as_posix()
        for name in names
        # The starter's folder may hold the output of a build.
        if name.parts[0] != "build" and not any(part.startswith(".") for part in name.parts)
    ]
