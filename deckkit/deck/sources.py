"""Where a set's cards come from: a list, a YAML file or a table."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import NamedTuple

from deckkit import tables
from deckkit.deck import table_cards
from deckkit.deck.census import Census
from deckkit.deck.model import CardTable
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Entries, Items, Text, Value, is_empty
from deckkit.problems import excerpt


class Source(NamedTuple):
    read: Callable[[], tuple[Value, ...] | None]  # Gives None if the cards cannot be read.
    kept_in: Path | CardTable | None = None


_UNREADABLE = Source(lambda: None)


def find(
    settings: Entries, name: str, sets: Collection[str], language: str, census: Census
) -> Source:
    """Count a set's cards now, and leave the slow reading until every set has been counted."""
    reader, value = census.reader, settings.values.get("cards")
    suffix = Path(value.value.strip()).suffix.lower() if isinstance(value, Text) else ""
    if isinstance(value, Text) and suffix in tables.SUFFIXES:
        path = reader.file(value)
        source = table_cards.source(path, settings, name, sets, language, census) if path else None
        return Source(*source) if source else _UNREADABLE
    for key in table_cards.SET_KEYS:
        if key in settings.keys:
            message = f"'{key}' is for cards in a table, and these are not"
            reader.report("bad-value", message, settings.keys[key], "Remove it.")
    if not isinstance(value, Text) or is_empty(value):
        return Source(lambda: _listed(value, reader))
    if suffix not in (".yaml", ".yml"):
        message = f"{excerpt(value.value, 80)} is not a .yaml, .csv, .tsv, .xlsx or .ods file"
        hint = (
            "List the cards here, each after '- ', or name such a file. "
            "`deckkit import` reads JSON and plain text."
        )
        reader.report("bad-value", message, value.place, hint)
    elif file := reader.file(value):
        census.add_yaml(file)
        return Source(lambda: _in_file(file, reader), file)
    return _UNREADABLE


def _in_file(path: Path, reader: ValueReader) -> tuple[Value, ...] | None:
    if (value := reader.yaml(path)) is None:
        return None
    if isinstance(value, Entries) and value.values.keys() == {"cards"}:
        value = value.values["cards"]
    return _listed(value, reader)


def _listed(value: Value | None, reader: ValueReader) -> tuple[Value, ...] | None:
    values = reader.items(value, "cards")
    return values if value is None or isinstance(value, Items) or is_empty(value) else None
