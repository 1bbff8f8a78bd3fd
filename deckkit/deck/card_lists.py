"""Reading a set's list of cards from deck.yaml, a YAML file of its own, or a table."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from deckkit import tables
from deckkit.deck import table_cards
from deckkit.deck.model import CardTable, KeyPath
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Entries, Items, Text, Value, is_empty
from deckkit.problems import excerpt


class CardList(NamedTuple):
    values: tuple[Value, ...] | None = None  # None if the cards cannot be read.
    kept_in: Path | CardTable | None = None
    key_path: KeyPath = ()


def read(
    settings: Entries, name: str, sets: Collection[str], language: str, reader: ValueReader
) -> CardList:
    """Read what `cards:` lists or names in the `settings` of the set `name`, one of `sets`."""
    value = settings.values.get("cards")
    suffix = Path(value.value.strip()).suffix.lower() if isinstance(value, Text) else ""
    if isinstance(value, Text) and suffix in tables.SUFFIXES:
        path = reader.file(value)
        found = table_cards.read(path, settings, name, sets, language, reader) if path else None
        return CardList(*found) if found else CardList()
    for key in table_cards.SET_KEYS:
        if key in settings.keys:
            message = f"'{key}' is for cards in a table, and these are not"
            reader.report("bad-value", message, settings.keys[key], "Remove it.")
    if not isinstance(value, Text) or is_empty(value):
        return CardList(_listed(value, reader), None, ("sets", name, "cards"))
    if suffix not in (".yaml", ".yml"):
        message = f"{excerpt(value.value, 80)} is not a .yaml, .csv, .tsv, .xlsx or .ods file"
        hint = (
            "List the cards here, each after '- ', or name such a file. "
            "`deckkit import` reads JSON and plain text."
        )
        reader.report("bad-value", message, value.place, hint)
    elif file := reader.file(value):
        return _in_file(file, reader)
    return CardList()


def _in_file(path: Path, reader: ValueReader) -> CardList:
    if (value := reader.yaml(path)) is None:
        return CardList(None, path)
    if isinstance(value, Entries) and value.values.keys() == {"cards"}:
        return CardList(_listed(value.values["cards"], reader), path, ("cards",))
    return CardList(_listed(value, reader), path)


def _listed(value: Value | None, reader: ValueReader) -> tuple[Value, ...] | None:
    values = reader.items(value, "cards")
    return values if value is None or isinstance(value, Items) or is_empty(value) else None
