"""Pictures that a template finds by a card's id, as in `art/{{ card.id }}.svg`."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from deckkit.deck import table_columns
from deckkit.editing.pending import PendingChange
from deckkit.pictures import names
from deckkit.problems import UsageError

_READS_ID = re.compile(r"""\.id\b|\[["']id["']\]""")


def follow(change: PendingChange, ids: Iterable[tuple[str, str]]) -> None:
    """Copy the pictures of each old id to its new one. Something else may name the originals."""
    deck, ids = change.deck, list(ids)
    if not (ids and _READS_ID.search(table_columns.template_sources(deck.files))):
        return
    for old, new in ids:
        for path in _pictures_of(old, change):
            copy = deck.folder / deck.files.relative(path).with_stem(new)
            data = deck.files.read_bytes(path)
            if not copy.exists():
                change.put(copy, data)
            elif new in deck.faces and change.data(copy) != data:
                raise UsageError(
                    f"that would give the card '{old}' the id '{new}', and so the picture "
                    f"{copy.name} in place of {path.name}. First give it a name or id of its own."
                )


def _pictures_of(card_id: str, change: PendingChange) -> Iterator[Path]:
    files = change.deck.files
    for path in files.glob(f"**/{card_id}.*"):
        is_built = files.relative(path).parts[0] == "build"
        if path.stem == card_id and names.is_picture(path.name) and not is_built:
            yield path
