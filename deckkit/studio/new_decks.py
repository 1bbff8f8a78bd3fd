"""Starting a deck in a new folder of the studio's home."""

import os
import shutil
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from deckkit import files, starters
from deckkit.deck import cards
from deckkit.deck.locate import DECK_FILE
from deckkit.editing import yaml_edit
from deckkit.output import staging
from deckkit.problems import UsageError, WriteError, shown
from deckkit.starters import built_on

_LONGEST_TITLE = 200
# In a home that is itself a deck, a folder of such a name would become a part of that deck.
_RESERVED = ("art", "build", "cards", "decks", "fonts", "lang", "templates")


def checked_title(typed: str) -> str:
    title = " ".join(typed.split())
    if not title or len(title) > _LONGEST_TITLE or files.CONTROL.search(title):
        raise UsageError(f"give the deck a title, of up to {_LONGEST_TITLE} letters")
    return title


def free_folder(home: Path, title: str) -> Path:
    """Return a folder that is named after the title, and is not there yet."""
    name = cards.id_from_name("deck", title)
    names = (f"{name}-{number}" if number > 1 else name for number in count(1))
    # With a starter's name, it would hide a bundled deck from commands and from variants.
    taken = (*_RESERVED, *starters.folders())
    return next(home / n for n in names if n not in taken and not os.path.lexists(home / n))


def from_starter(relation: str, name: str, title: str, target: Path) -> dict[str, bytes]:
    """Return the files of `deckkit new` with --from, --extends or --expands, and this title."""
    is_built_on = relation in ("extends", "expands")
    contents = built_on.contents(relation, name, target) if is_built_on else starters.files_of(name)
    text = yaml_edit.edited(contents[DECK_FILE].decode(), {"title": title}, target / DECK_FILE)
    return contents | {DECK_FILE: text.encode()}


def write(contents: Iterable[tuple[str, bytes]], target: Path) -> Path:
    """Make the folder and fill it, or leave nothing. Return its deck.yaml."""
    try:
        target.mkdir()
    except FileExistsError as error:
        raise UsageError(f"{shown(target)} already exists. Name a new folder.") from error
    except OSError as error:
        raise WriteError(
            f"cannot make a folder in {target.parent}: {error.strerror}. "
            "Open the studio from a folder that you may write in."
        ) from error
    try:
        staging.replace_files(target, contents)
    except BaseException:
        shutil.rmtree(target, ignore_errors=True)
        raise
    return target / DECK_FILE
