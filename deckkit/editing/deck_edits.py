"""Changing a deck's own texts: a card in a YAML list or a table, the title, or a string."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from deckkit.deck import yaml_tree
from deckkit.deck.cards import SAFE_NAME_HINT, derived_id, safe_name
from deckkit.deck.model import Card, CardSet, CardTable, Deck, KeyPath
from deckkit.deck.values import Entries, Items, Text, Value, bare, is_empty
from deckkit.editing import yaml_edit
from deckkit.editing.editable_file import Conflict, EditableFile
from deckkit.editing.edits import TEXT_GONE, FieldChange, TextAddress
from deckkit.editing.table_rows import TableEditor, fields_on_offer
from deckkit.l10n import catalog
from deckkit.problems import DeckError, UsageError, errors, excerpt

Changes = Mapping[str, FieldChange]  # By the field's name.
Texts = Mapping[str, str]  # The same.


def card_fields(deck: Deck, card: Card) -> list[str]:
    """Name the fields of a card that `change_card` can set."""
    if table := _table_of(deck, card):
        return fields_on_offer(deck.sets[card.set], table)
    if not (card.key_path or deck.files.is_inherited(card.place.file)):  # It is made by `each`.
        return []
    return [
        name
        for name in deck.sets[card.set].translate
        if not isinstance(card.fields.get(name), Items | Entries)
        if name != "keyword" or name in card.fields or card.set == "white"
    ]


def new_card_fields(deck: Deck, card_set: CardSet) -> list[str]:
    """Name the fields that `add_card` takes: the table's columns, or those of the last card."""
    names = ["text"]
    if isinstance(table := card_set.kept_in, CardTable):
        naming = table.named_by or "id"
        names = [*fields_on_offer(card_set, table), *([naming] if naming in table.columns else [])]
    elif card_set.cards:
        last = card_set.cards[-1]
        names += catalog.translatable(last, deck)
        if not last.id.startswith(derived_id(card_set.name, last.text)):
            names.append("id")
    return list(dict.fromkeys(names))


def file_of(deck: Deck, card_set: CardSet) -> Path:
    """Return the file that holds a set's cards."""
    kept_in = card_set.kept_in
    return kept_in.path if isinstance(kept_in, CardTable) else kept_in or deck.file


def change_card(deck: Deck, card: Card, changes: Changes) -> None:
    if not changes.keys() <= set(card_fields(deck, card)):
        raise Conflict(TEXT_GONE)
    if "text" in changes and not changes["text"].text and card.text.strip():
        raise UsageError("a card needs some text")
    if deck.files.is_inherited(card.place.file):
        _override(deck, card, changes)
        return
    file = EditableFile(card.place.file, deck.folder)
    if table := _table_of(deck, card):
        _change_row(
            file, TableEditor(file.data, table, deck), card, changes, _inherited_texts(deck, card)
        )
    else:
        _change_list_item(file, deck, card, changes)


def add_card(deck: Deck, card_set: CardSet, changes: Changes) -> None:
    names = new_card_fields(deck, card_set)
    if not changes.keys() <= set(names):
        raise Conflict(TEXT_GONE)
    texts = {name: change.text for name, change in changes.items() if change.text}
    named_by = card_set.kept_in.named_by if isinstance(card_set.kept_in, CardTable) else None
    needed = named_by or ("text" if "text" in names else "id")
    if needed not in texts:
        what = {"text": "some text", "id": "an id"}.get(needed, f"its '{needed}'")
        raise UsageError(f"a card needs {what}")
    if "id" in texts:
        _check_id(texts["id"], deck.faces)
        texts = {"id": texts["id"]} | texts
    _append(deck, card_set, texts)


def _override(deck: Deck, card: Card, changes: Changes) -> None:
    """Change an inherited card by listing its id, and the new texts, among the deck's own cards."""
    for name, change in changes.items():
        change.check(card.field_text(name))
    texts = {
        name: each.text for name, each in changes.items() if each.text != card.field_text(name)
    }
    card_set = deck.sets[card.set]
    table = card_set.kept_in
    if isinstance(table, CardTable) and (lacking := {"id", *texts} - set(table.columns)):
        raise UsageError(
            f"this card is inherited, and {table.path.name} has no column '{min(lacking)}' "
            "for the row that would change it. Add that column."
        )
    if texts:
        _append(deck, card_set, {"id": card.id} | texts)


def _inherited_texts(deck: Deck, card: Card) -> dict[str, str]:
    """Return the texts that a card has from the base's card that it changes."""
    names = (name for name in card.fields if deck.files.is_inherited(card.place_of(name).file))
    return {name: card.field_text(name) for name in names}


def _append(deck: Deck, card_set: CardSet, texts: dict[str, str]) -> None:
    file = EditableFile(file_of(deck, card_set), deck.folder)
    if isinstance(table := card_set.kept_in, CardTable):
        texts = {**table.new_row, **texts}
        after = card_set.cards[-1].place.line if card_set.cards else None
        editor = TableEditor(file.data, table, deck)
        if "id" in texts:  # A row that is not a card yet may already have the id.
            _check_id(texts["id"], editor.column("id"))
        file.replace(editor.with_added(texts, after))
    else:
        listed = _value_at(file, card_set.key_path)
        if listed and not (isinstance(listed, Items) or is_empty(listed)):
            raise Conflict(TEXT_GONE)
        end = len(listed.values) if isinstance(listed, Items) else 0
        _set_value(file, (*card_set.key_path, end), texts if len(texts) > 1 else texts["text"])


def set_text(deck: Deck, address: TextAddress, change: FieldChange) -> None:
    """Set the deck's title, or one of its strings."""
    file = EditableFile(deck.file, deck.folder)
    key_path = ("title",) if address.part == "title" else ("strings", address.key)
    if isinstance(on_disk := _value_at(file, key_path), Text):
        change.check(on_disk.value)
    _set_value(file, key_path, change.text)


def _table_of(deck: Deck, card: Card) -> CardTable | None:
    """Return the table that holds a card. One that a pack adds is never in its set's table."""
    table = deck.sets[card.set].kept_in
    return table if isinstance(table, CardTable) and table.path == card.place.file else None


def _check_id(typed: str, taken: Iterable[str]) -> None:
    try:
        safe_name(typed)
    except ValueError as error:
        raise UsageError(f"{excerpt(typed)} cannot be an id. {SAFE_NAME_HINT}") from error
    if typed.casefold() in map(str.casefold, taken):
        raise UsageError(f"another card has the id '{typed}'")


def _change_row(
    file: EditableFile, editor: TableEditor, card: Card, changes: Changes, inherited: Texts
) -> None:
    number = card.place.line or 0
    cells = editor.texts(number).items()
    row = {name: text or inherited.get(name, "") for name, text in cells}
    # If the file has changed since the deck was read, this row may be another card's.
    if any(card.field_text(name) != text for name, text in row.items() if name in card.fields):
        raise Conflict(TEXT_GONE)
    for name, change in changes.items():
        change.check(row.get(name, ""))
    if texts := {name: each.text for name, each in changes.items() if each.text != row.get(name)}:
        file.replace(editor.with_cells(number, texts))


def _change_list_item(file: EditableFile, deck: Deck, card: Card, changes: Changes) -> None:
    inherited = _inherited_texts(deck, card)
    item = _value_at(file, card.key_path)
    fields = item.values if isinstance(item, Entries) else {"text": item}
    # If the file has changed since the deck was read, this item may be another card.
    on_disk = {**inherited, **{name: str(bare(each)) for name, each in fields.items() if each}}
    if item is None or item.place != card.place or on_disk.get("text", "") != card.text:
        raise Conflict(TEXT_GONE)
    for name, change in changes.items():
        change.check(on_disk.get(name, ""))
    # An emptied field is removed, unless the base's text would then come back.
    emptied = "" if deck.base else None
    texts = {name: change.text or emptied for name, change in changes.items()}
    if isinstance(item, Text):  # A card that is a single line stays one unless it gains a field.
        whole = {name: text for name, text in ({"text": item.value} | texts).items() if text}
        _set_value(file, card.key_path, whole if len(whole) > 1 else whole["text"])
    else:
        _set_value(file, card.key_path, texts)


def _value_at(file: EditableFile, key_path: KeyPath) -> Value | None:
    """Return what a YAML file holds at a key path. Raise Conflict if its shape has changed."""
    value, problems = yaml_tree.parse(file.text, file.path)
    if errors(problems):
        raise DeckError(errors(problems))
    for key in key_path:
        if value is None or is_empty(value):
            return None
        if isinstance(value, Entries) and isinstance(key, str):
            value = value.values.get(key)
        elif isinstance(value, Items) and isinstance(key, int) and key < len(value.values):
            value = value.values[key]
        else:
            raise Conflict(TEXT_GONE)
    return value


def _set_value(file: EditableFile, key_path: KeyPath, value: Any) -> None:
    for key in reversed(key_path):
        value = {key: value}
    file.replace_text(yaml_edit.edited(file.text, value, file.path))
