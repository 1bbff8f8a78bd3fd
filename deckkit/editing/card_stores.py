"""The YAML lists and the tables that hold a deck's cards, behind one interface.

A card's slot is its index in a list, or the number of its row.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from deckkit.deck.model import Card, CardSet, CardTable, Deck, KeyPath
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Items, Text, bare, is_empty
from deckkit.drawing.caching import cached_on_instance
from deckkit.editing import card_fields, card_values, yaml_lists, yaml_patch
from deckkit.editing.card_values import Values
from deckkit.editing.editable_file import Conflict
from deckkit.editing.edits import TEXT_GONE
from deckkit.editing.pending import PendingChange
from deckkit.editing.table_rows import TableEditor
from deckkit.problems import UsageError

StoreName = tuple[Path, KeyPath | str | None]  # A file, and a list's key path or a table's sheet.
Moves = dict[int, int | None]  # The new slot of each old one that has changed. None if it is gone.


def spot(deck: Deck, card: Card) -> tuple[StoreName, int] | None:
    """Return where the deck's own files hold a card. None if it is inherited or made by `each`."""
    if table := card_fields.table_of(deck, card):
        return (table.path, table.sheet), card.place.line or 0
    key_path, index = card.key_path[:-1], card.key_path and card.key_path[-1]
    if isinstance(index, int) and not deck.files.is_inherited(card.place.file):
        return (card.place.file, key_path), index
    return None


def file_of(deck: Deck, card_set: CardSet) -> Path:
    """Return the file that a set's new cards go into."""
    kept_in = card_set.kept_in
    return kept_in.path if isinstance(kept_in, CardTable) else kept_in or deck.file


def of_set(change: PendingChange, card_set: CardSet) -> "Store":
    """Return the store that a set's new cards go into."""
    if isinstance(card_set.kept_in, CardTable):
        return TableStore(change, card_set.kept_in)
    return ListStore(change, file_of(change.deck, card_set), card_set.key_path)


def of_card(change: PendingChange, deck: Deck, card: Card) -> "Store":
    """Return the store of a card that has a spot."""
    if table := card_fields.table_of(deck, card):
        return TableStore(change, table)
    return ListStore(change, card.place.file, card.key_path[:-1])


def is_inherited(deck: Deck, card: Card) -> bool:
    """Tell whether a card comes from the base, even if the deck changes some of its fields."""
    if deck.files.is_inherited(card.place.file):
        return True
    if not ((base := deck.base) and deck.expanded is base.expanded and card.id in base.faces):
        return False
    theirs = base.faces[card.id].place.file
    is_replaced = theirs != base.file and deck.files.replaced_by(card.place.file) == theirs
    return not is_replaced and card.id.casefold() not in map(str.casefold, dropped(deck))


@cached_on_instance
def dropped(deck: Deck) -> list[str]:
    value = PendingChange(deck).value_at(deck.file, ("drop",))
    return [text.value.strip() for text in ValueReader(deck.files).names(value, "drop")]


class ListStore:
    def __init__(self, change: PendingChange, path: Path, key_path: KeyPath) -> None:
        self._change, self._path, self._key_path = change, path, key_path
        self.name: StoreName = (path, key_path)
        self.moves: Moves = {}
        listed = change.value_at(path, key_path)
        if listed and not (isinstance(listed, Items) or is_empty(listed)):
            raise Conflict(TEXT_GONE)
        self._items = list(listed.values) if isinstance(listed, Items) else []
        self.slots = list(range(len(self._items)))

    def holds(self, slot: int, card: Card) -> bool:
        """Tell whether a slot still has the card: the file may be newer than the deck."""
        if slot not in self.slots or self._items[slot].place != card.place:
            return False
        given = self.values(slot).items()
        return all(bare(card.fields[key]) == value for key, value in given if key in card.fields)

    def values(self, slot: int) -> Values:
        item = self._items[slot]
        return {"text": item.value} if isinstance(item, Text) else dict(bare(item))

    def change(self, slot: int, values: Values) -> None:
        old, new = self.values(slot), _written(values)
        if isinstance(self._items[slot], Text):
            patch = _item(old | new)
        else:
            patch = {key: yaml_patch.difference(old.get(key), value) for key, value in new.items()}
            patch = {key: {} for key in old} | patch  # New keys go last.
        self._change.patch(self._path, (*self._key_path, slot), patch)

    def add(self, values: Values, after: int | None = None) -> int:
        """Add a card at the end, and return its slot."""
        self._change.patch(self._path, (*self._key_path, len(self.slots)), _item(_written(values)))
        return len(self.slots)

    def prepend(self, items: Sequence[Values]) -> None:
        """Put these items before the others. Open the store again to go on."""
        old = len(self.slots)
        self._change.patch(self._path, self._key_path, dict(enumerate(items, old)))
        store = ListStore(self._change, self._path, self._key_path)
        store.arrange([*store.slots[old:], *store.slots[:old]])

    def arrange(self, order: Sequence[int]) -> None:
        """Put the slots in this order, which may repeat one or leave one out."""
        text = self._change.text(self._path)
        text = yaml_lists.arranged(text, self._key_path, order, self._path)
        self._change.put_text(self._path, text)
        self._items = [self._items[slot] for slot in order]
        self.moves = _moves(self.slots, order, range(len(order)))
        self.slots = list(range(len(order)))


class TableStore:
    def __init__(self, change: PendingChange, table: CardTable) -> None:
        self._change, self._table = change, table
        self.name: StoreName = (table.path, table.sheet)
        self.moves: Moves = {}
        self._editor = TableEditor(change.data(table.path), table, change.deck)
        self.slots = self._editor.numbers

    def holds(self, slot: int, card: Card) -> bool:
        is_inherited = self._change.deck.files.is_inherited
        own = (name for name in card.fields if not is_inherited(card.place_of(name).file))
        cells = self._editor.texts(slot)
        return all(card.field_text(name) == cells[name] for name in own if name in cells)

    def values(self, slot: int) -> Values:
        return {name: cell for name, cell in self._editor.texts(slot).items() if cell}

    def change(self, slot: int, values: Values) -> None:
        at = self.slots.index(slot)  # A header that is added moves the rows down.
        if cells := self._cells(values, self._editor.texts(slot)):
            self._put(self._editor.with_cells(self.slots[at], cells), self.slots)

    def add(self, values: Values, after: int | None = None) -> int:
        """Add a row, in a text file below the row `after`, and return its slot."""
        cells = self._cells({**self._table.new_row, **values}, {})
        # A row that is not a card yet may already have the id. Made ids are numbered instead.
        stated = "" if self._table.named_by else cells.get("id", "").casefold()
        if stated and stated in map(str.casefold, self._editor.column("id")):
            raise UsageError(f"another row has the id '{cells['id']}'")
        data, number = self._editor.with_added(cells, self.moves.get(after or 0, after))
        at = sum(slot <= number for slot in self.slots)
        self._put(data, [*self.slots[:at], number, *self.slots[at:]])
        return self.slots[at] if self._table.sheet is None else number

    def arrange(self, order: Sequence[int]) -> None:
        """Put the slots in this order. A workbook can only leave one out."""
        if self._table.sheet is None:
            self._put(self._editor.arranged(order), order)
        else:
            [gone] = set(self.slots) - set(order)
            self._put(self._editor.cleared(gone), order)
            self.moves = {gone: None}

    def _put(self, data: bytes, order: Sequence[int]) -> None:
        """Take the new bytes. In a text file, a row is numbered by its line, which may change."""
        self._change.put(self._table.path, data)
        self._editor = TableEditor(data, self._table, self._change.deck)
        if self._table.sheet is None:
            step = _moves(self.slots, order, self._editor.numbers)
            self.moves = {old: new and step[new] for old, new in self.moves.items()} or step
        self.slots = self._editor.numbers

    def _cells(self, values: Values, row: dict[str, str]) -> dict[str, str]:
        """Return the cells that must change for a row to have these values, adding any column."""
        cells = {name: "" for name in row if name.partition(".")[0] in values}
        for name, value in values.items():
            cells |= self._flattened(name, value)
        cells = {name: cell for name, cell in cells.items() if cell != row.get(name, "")}
        if lacking := self._editor.lacking(cells):
            self._put(self._editor.with_columns(lacking), self.slots)
        if lacking := self._editor.lacking(cells):
            raise UsageError(f"'{lacking[0]}' cannot head a column. Write it in small letters.")
        return cells

    def _flattened(self, name: str, value: Any) -> Iterator[tuple[str, str]]:
        """Spread a value over columns such as stats.hp and tags.1. One cell may hold all tags."""
        inside = (
            each.removeprefix(f"{name}.")
            for each in self._table.columns
            if each.startswith(f"{name}.")
        )
        steps = list(dict.fromkeys(each.partition(".")[0] for each in inside))
        if isinstance(value, list) and name == "tags" and not steps:
            value = ", ".join(value)
        elif isinstance(value, list):
            steps += (str(number + 1) for number in range(len(steps), len(value)))
            value = dict(zip(steps, value, strict=False))
        if isinstance(value, dict):
            yield name, ""
            for key, item in value.items():
                yield from self._flattened(f"{name}.{key}", item)
        else:
            yield name, value or ""


Store = ListStore | TableStore


def _moves(old: Sequence[int], order: Sequence[int], new: Sequence[int]) -> Moves:
    """Pair the old slots with the new. Of one that is repeated, the first is the original."""
    moves: Moves = dict.fromkeys(old)
    moves.update(reversed(list(zip(order, new, strict=False))))
    return moves


def _written(values: Values) -> Values:
    return {name: card_values.as_written(name, value) for name, value in values.items()}


def _item(values: Values) -> Any:
    """Return a list's item. A card that has only a text is a single line."""
    kept = {name: values[name] for name in ("id", *values) if values.get(name) is not None}
    return kept["text"] if kept.keys() == {"text"} else kept
