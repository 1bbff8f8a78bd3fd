"""Finding the deck.yaml that a name or a path on the command line stands for."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from deckkit import resources
from deckkit.problems import UsageError, shown, suggest

DECK_FILE = "deck.yaml"


def bundled() -> list[Path]:
    return decks_under(resources.DECKS)


def deck_file(name: str | os.PathLike[str]) -> Path:
    """Resolve a folder, a deck.yaml or the name of a bundled deck."""
    path = Path(os.path.abspath(name))  # noqa: PTH100 - resolve() would rename a linked folder.
    if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on an overlong name.
        return path
    if os.path.lexists(path / DECK_FILE):
        return path / DECK_FILE
    known = {file.parent.name: file for file in (*bundled(), *decks_under(Path.cwd() / "decks"))}
    if str(name) in known:
        return known[str(name)]
    if os.path.isdir(path):  # noqa: PTH112
        raise UsageError(f"there is no {DECK_FILE} in {shown(path)}")
    raise UsageError(f"there is no deck '{name}'. {suggest(str(name), known)}")


def deck_files(names: Sequence[str]) -> list[Path]:
    """Resolve the named decks or, with no names, those that the current folder implies."""
    if names:
        return list(dict.fromkeys(map(deck_file, names)))
    here = Path.cwd()
    if (here / DECK_FILE).exists():
        return [here / DECK_FILE]
    return decks_under(here / "decks") or bundled()


def decks_under(folder: Path) -> list[Path]:
    """Return the deck.yaml of each deck in a folder."""
    return sorted(folder.glob(f"*/{DECK_FILE}"))


def refuse_namesakes(files: Iterable[Path]) -> None:
    """Raise UsageError if these decks cannot be written to one folder."""
    for name, count in Counter(file.parent.name.casefold() for file in files).items():
        if count > 1:
            raise UsageError(
                f"two decks are in folders named '{name}', so their outputs would collide. "
                "Rename one, or build them one at a time with different --out folders."
            )
