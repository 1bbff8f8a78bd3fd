"""Changing or adding a card where its set keeps it: in a YAML list, or in a table."""

from collections.abc import Iterable, Mapping

from deckkit.deck.cards import SAFE_NAME_HINT, safe_name
from deckkit.deck.model import Card, CardSet, CardTable, Deck
from deckkit.deck.values import Entries, Items, Value, bare
from deckkit.editing.editable_file import GONE, Conflict, EditableFile, Keys
from deckkit.editing.edits import FieldChange
from deckkit.editing.table_rows import Sheet
from deckkit.problems import UsageError, excerpt
from deckkit.studio import entries

Changes = Mapping[str, FieldChange]


def change(deck: Deck, card: Card, changes: Changes) -> None:
    _expect(entries.of_card(card, deck), changes)
    if "text" in changes and not changes["text"].text and card.text.strip():
        raise UsageError("a card needs some text")
    held = EditableFile(card.place.file, deck)
    if table := entries.table_of(card, deck):
        _change_row(held, _sheet(held, table, deck), card, changes)
    else:
        _change_item(held, deck, card, changes)


def add(deck: Deck, cards: CardSet, changes: Changes) -> None:
    entry = entries.new_card(deck, cards.name)
    _expect(entry, changes)
    texts = {name: change.text for name, change in changes.items() if change.text}
    needed = "text" if any(each.name == "text" for each in entry.fields) else "id"
    if needed not in texts:
        raise UsageError(f"a card needs {'some text' if needed == 'text' else 'an id'}")
    if "id" in texts:
        _check_id(texts["id"], deck.faces)
        texts = {"id": texts["id"]} | texts
    held = EditableFile(entry.place.file, deck)
    if isinstance(table := cards.kept_in, CardTable):
        texts |= {"set": cards.name} if table.is_shared else {}
        after = cards.cards[-1].place.line if cards.cards else None
        sheet = _sheet(held, table, deck)
        if "id" in texts:  # A row may hold an id, and be no card yet.
            _check_id(texts["id"], sheet.column("id"))
        held.replace(sheet.with_added(texts, after))
    else:
        keys, listed = _list_of(cards.name, held, deck)
        held.patch((*keys, len(listed)), texts if len(texts) > 1 else texts["text"])


def _expect(entry: entries.EditorItem, changes: Changes) -> None:
    if not changes.keys() <= {each.name for each in entry.fields}:
        raise Conflict(GONE)


def _check_id(typed: str, taken: Iterable[str]) -> None:
    try:
        safe_name(typed)
    except ValueError as error:
        raise UsageError(f"{excerpt(typed)} cannot be an id. {SAFE_NAME_HINT}") from error
    if typed.casefold() in map(str.casefold, taken):
        raise UsageError(f"another card has the id '{typed}'")


def _sheet(held: EditableFile, table: CardTable, deck: Deck) -> Sheet:
    kept = (each.kept_in for each in deck.sets.values())
    sheets = {
        each.sheet for each in kept if isinstance(each, CardTable) and each.path == table.path
    }
    return Sheet(held.data, table, sheets)


def _change_row(held: EditableFile, sheet: Sheet, card: Card, changes: Changes) -> None:
    number = card.place.line or 0
    now = sheet.texts(number)
    # The file may have changed since the deck was read, and this row be another card's.
    if any(card.field_text(name) != text for name, text in now.items() if name in card.fields):
        raise Conflict(GONE)
    for name, each in changes.items():
        each.check(now.get(name, ""))
    if texts := {name: each.text for name, each in changes.items() if each.text != now.get(name)}:
        held.replace(sheet.with_changed(number, texts))


def _change_item(held: EditableFile, deck: Deck, card: Card, changes: Changes) -> None:
    keys, listed = _list_of(card.set, held, deck)
    index = _index_of(card, deck.sets[card.set].cards, listed)
    now = bare(listed[index])
    for name, each in changes.items():
        each.check((now if isinstance(now, dict) else {"text": now}).get(name, ""))
    texts = {name: each.text or None for name, each in changes.items()}
    if isinstance(now, str):  # A card that is a bare line stays one if it can.
        whole = {name: text for name, text in ({"text": now} | texts).items() if text}
        held.patch((*keys, index), whole if len(whole) > 1 else whole["text"])
    else:
        held.patch((*keys, index), texts)


def _list_of(set_name: str, held: EditableFile, deck: Deck) -> tuple[Keys, tuple[Value, ...]]:
    """Find a set's list: in deck.yaml, in a file of its own, or among a pack's added cards."""
    ways: list[Keys] = [(), ("add", set_name), ("cards",)]
    if held.file == deck.file:
        ways = [("sets", set_name, "cards"), ("sets", set_name)]
    for keys in ways:
        if isinstance(found := held.at(keys), Items):
            return keys, found.values
    return ("cards",) if held.file != deck.file and held.at(("cards",)) else ways[0], ()


def _index_of(card: Card, cards: tuple[Card, ...], listed: tuple[Value, ...]) -> int:
    """Several cards may share a line, and the loader leaves out those that it cannot read."""

    def is_it(item: Value) -> bool:
        text = item.values.get("text") if isinstance(item, Entries) else item
        return item.place == card.place and text == card.fields.get("text")

    twins = [each.id for each in cards if (each.place, each.text) == (card.place, card.text)]
    matches = [index for index, item in enumerate(listed) if is_it(item)]
    if len(matches) != len(twins):
        raise Conflict(GONE)
    return matches[twins.index(card.id)]
