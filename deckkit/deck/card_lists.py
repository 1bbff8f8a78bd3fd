"""Reading a set's list of cards from deck.yaml, a YAML file of its own, or a table."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from deckkit import tables
from deckkit.deck import card_choice, picture_cards, table_sets
from deckkit.deck.model import CardTable, KeyPath
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Entries, Items, Text, Value, is_empty
from deckkit.problems import excerpt

SET_KEYS = ("each", "where", "label", *table_sets.SET_KEYS)
_WEB_ADDRESS = re.compile(r"\s*(https?://|www\.|docs\.google\.com/)", re.I)


class CardList(NamedTuple):
    values: tuple[Value, ...] | None = None  # None if the cards cannot be read.
    kept_in: Path | CardTable | None = None
    key_path: KeyPath = ()
    indexes: tuple[int | None, ...] | None = None  # Of each value in the list at `key_path`.
    label: str | None = None


def read(
    settings: Entries, name: str, sets: Collection[str], language: str, reader: ValueReader
) -> CardList:
    """Read the cards that the `settings` of the set `name`, one of `sets`, make, list or name."""
    where = card_choice.read_where(settings.values.get("where"), reader)
    made = card_choice.combinations(settings.values.get("each"), reader)
    found = _stated(settings, name, sets, language, where, reader)
    if made is None or found.values is None:
        return found._replace(values=None)
    listed = [*((None, each) for each in made), *enumerate(found.values)]
    fields = card_choice.field_names(value for _, value in listed)
    if isinstance(table := found.kept_in, CardTable):  # Its rows have been chosen already.
        fields |= dict.fromkeys(table.columns)
        listed = [pair for pair in listed if pair[0] is not None or where.keeps(pair[1])]
    elif where.is_known(fields, reader):
        where.report_unmatched([value for _, value in listed], reader)
        listed = [pair for pair in listed if where.keeps(pair[1])]
    else:
        return found._replace(values=None)
    label = card_choice.label(settings.values.get("label"), fields, reader) or found.label
    values, indexes = tuple(value for _, value in listed), tuple(index for index, _ in listed)
    return found._replace(values=values, indexes=indexes, label=label)


def _stated(
    settings: Entries,
    name: str,
    sets: Collection[str],
    language: str,
    where: card_choice.Where,
    reader: ValueReader,
) -> CardList:
    """Read what `cards:` lists or names."""
    value = settings.values.get("cards")
    if isinstance(value, Text) and _WEB_ADDRESS.match(value.value):
        hint = (
            "Download the sheet into the deck's folder, and name that file here. "
            "In Google Sheets, choose File > Download > Microsoft Excel (.xlsx)."
        )
        message = "'cards' is a web address, and deckkit reads only the deck's own files"
        reader.report("outside-deck", message, value.place, hint)
        return CardList()
    suffix = Path(value.value.strip()).suffix.lower() if isinstance(value, Text) else ""
    if isinstance(value, Text) and suffix in tables.SUFFIXES:
        path = reader.file(value)
        found = path and table_sets.read(path, settings, name, sets, language, where, reader)
        return CardList(found.cards, found.kept_in, label=found.label) if found else CardList()
    for key in table_sets.SET_KEYS:
        if key in settings.keys:
            message = f"'{key}' is for cards in a table, and these are not"
            reader.report("bad-value", message, settings.keys[key], "Remove it.")
    if not isinstance(value, Text) or is_empty(value):
        return CardList(_listed(value, reader), None, ("sets", name, "cards"))
    if picture_cards.are_named(value, reader):
        return CardList(picture_cards.read(value, settings, reader), None, ("sets", name, "cards"))
    if suffix not in (".yaml", ".yml"):
        message = f"{excerpt(value.value, 80)} is not a .yaml, .csv, .tsv, .xlsx or .ods file"
        hint = (
            "List the cards here, each after '- ', or name such a file, or a folder of pictures. "
            "`deckkit import` reads JSON and plain text."
        )
        if suffix in (".xls", ".xlsm", ".numbers", ".gsheet"):
            hint = "Save or export it as .xlsx, and name that file here."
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
