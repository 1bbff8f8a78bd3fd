"""A table's rows as cards, in the values that the same cards would have in YAML."""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from deckkit import tables
from deckkit.deck.cards import KEYS, SETTINGS, MadeCard, is_safe_name
from deckkit.deck.reader import ValueReader
from deckkit.deck.table_columns import DEEPEST, HEADINGS, Columns, Stated
from deckkit.deck.table_quantities import NO_COPIES, quantity
from deckkit.deck.values import Entries, Items, Text, Value
from deckkit.problems import Fault, Place, counted, excerpt
from deckkit.tables import Row, Table, totals
from deckkit.tables.rows import check_size

_YES = ("true", "yes", "on")
_WHOLE = re.compile(r"([0-9]+)[.,]00?")


class CardMaker:
    """Makes a card's values of each row of one table."""

    def __init__(
        self, table: Table, columns: Columns, stated: Stated, is_shared: bool, reader: ValueReader
    ) -> None:
        self.table, self.columns, self.reader = table, columns, reader
        self.names = {n: at for n, at in columns.by_name.items() if not (is_shared and n == "set")}
        self.settings = self.names.keys() & set(KEYS) - set(columns.plain_fields)
        self.width = table.header.width if table.header and table.sheet is None else math.inf
        self.makes_ids = bool(stated.get("id"))
        self.ids_by_text = columns.is_keyed and "text" in self.names
        has_ids = "id" in self.settings
        self.named_by = None if has_ids or self.ids_by_text else columns.named_by
        if self.makes_ids:
            same = (name for name, at in self.names.items() if at == self.names["id"])
            self.named_by = next((name for name in same if name != "id"), "id")
        # What these cells hold matters even if no template prints them.
        needed = [*self.settings, self.named_by, *(name for name in self.names if "." in name)]
        self.needed = {self.names[name] for name in needed if name}
        # Past an empty column there is often a summary, which may be longer than the cards.
        used = self.names.values()
        gaps = (at for at in range(min(used, default=0), max(used, default=0)) if at not in used)
        self.first_gap = next((at for at in gaps if not is_private(table, at)), None)
        self.seen: set[tuple[str, ...]] = set()
        self.unnamed: list[int] = []  # Rows of a summary, or of formulas that were filled down.
        self.uncounted: list[int] = []

    def notes(self) -> list[str]:
        """Say which rows were taken for no cards."""
        kinds = ((self.unnamed, "no name"), (self.uncounted, "a dash or n/a for a quantity"))
        return [
            f"{self.table.name}: left out {counted(len(rows), 'row')} with {why}, "
            f"from row {rows[0]}."
            for rows, why in kinds
            if rows
        ]

    def card(self, row: Row) -> MadeCard | None:
        """Return None for a row that is no card, or is faulty and so reported."""
        table, place = self.table, self.table.place(row)
        cells = {name: row.cell(column) for name, column in self.names.items()}
        if repeats_header(table, row) or ("FALSE" in row.cells and is_blank(table, row)):
            return None
        if "copies" in self.settings:
            cells["copies"] = quantity(cells["copies"]) or cells["copies"]
            if cells["copies"].lower() in NO_COPIES:
                self.uncounted.append(row.number)
                return None
            if cells["copies"] == "0":
                return None
        faulty = self.needed.intersection(row.problems)
        if not _fits_header(table, row, lambda column: column < self.width, self.reader):
            return None
        if faulty <= {self.names.get("copies")} and self._is_no_card(row, cells):
            return None
        if faulty:
            self.reader.problems += table.problems_in(row, faulty)
            return None
        own = {key: cells.pop(key) for key in self.columns.plain_fields if key in SETTINGS}
        name = self._name(row, cells)
        if name is not None and "id" in cells:
            typed = cells.pop("id")
            own |= {"id": typed} if typed and self.named_by in (None, "id") else {}
        values = _values(cells, place)
        for key, column in self.names.items() if row.problems else ():
            if key in values and column in row.problems:
                values[key] = Text(cells[key], place, table.problems_in(row, [column])[0])
        own_fields = {key: Text(cell, place) for key, cell in own.items()}
        return MadeCard(values, dict.fromkeys(values, place), place, name, own_fields)

    def _is_no_card(self, row: Row, cells: Mapping[str, str]) -> bool:
        typed = [cell for name, cell in cells.items() if self.names[name] not in row.problems]
        if not any(typed):
            return True
        named_by = self.columns.named_by
        stated = (key for key in (named_by, *self.settings) if key and cells[key])
        if not named_by or any(self.names[key] not in row.problems for key in stated):
            return False
        is_beside = not any(row.cells[: self.first_gap])
        if not is_beside and any(map(str.isalpha, "".join(typed))):
            return False
        self.unnamed.append(row.number)
        return True

    def _name(self, row: Row, cells: Mapping[str, str]) -> str | None:
        """Return the words to make the card's id of, or None if its id or its text gives it."""
        if typed := cells.get("id"):
            is_repeat = row.cells in self.seen
            self.seen.add(row.cells)
            return typed if self.makes_ids or is_repeat or not is_safe_name(typed) else None
        name = cells.get(self.columns.named_by or "", "")
        if self.columns.is_keyed and cells.get("write-in", "").lower() in _YES:
            return None
        if self.ids_by_text:
            return None if cells["text"] else name or None
        if name or cells.get("text"):
            return name or None
        return next((cell for cell in cells.values() if any(map(str.isalpha, cell))), "")


def repeats_header(table: Table, row: Row) -> bool:
    """Tell whether a row is the header again, as when two files were joined."""
    return table.header is not None and row.cells == table.header.cells


def _fits_header(
    table: Table, row: Row, is_headed: Callable[[int], bool], reader: ValueReader
) -> bool:
    for column, cell in enumerate(row.cells):
        if cell and not is_headed(column):
            message = f"{table.where(row, column)} holds {excerpt(cell)}, but has no heading"
            hint = "Give the column a heading; one that starts with # leaves it out."
            if table.sheet is None:
                hint = f"If this is part of the text before it, put that text in quotes. {hint}"
            reader.report("bad-value", message, table.place(row), hint)
            return False
    return True


def _values(cells: Mapping[str, str], place: Place) -> dict[str, Value]:
    given = dict(cells)
    for name in given.keys() & {"copies", "pick"}:
        if whole := _WHOLE.fullmatch(given[name]):
            given[name] = whole[1]
    # An empty cell is an empty field, but it states no setting and adds nothing to a list.
    stated = {n: c for n, c in given.items() if c or n == "text" or not (n in KEYS or "." in n)}
    return _nested(stated, place, 0)


def trimmed(table: Table) -> tuple[Table, list[str]]:
    """Return the table without its totals and section titles, and notes on what is left out."""
    notes = []
    if table.titles:
        first, rows = excerpt(" ".join(table.titles[0].cells)), counted(len(table.titles), "row")
        notes.append(f"{table.name}: {rows} above the header, from {first}, left out as a title.")
    sums = total_rows(table)
    is_keyed = any(name.lower() in HEADINGS for name in table.headings)
    sections = [] if is_keyed else totals.section_rows(table)
    for numbers, kind in ((sums, "total"), (sections, "section's title")):
        if len(numbers) == 1:
            notes.append(f"{table.name}: row {numbers[0]} was left out as a {kind}.")
        elif numbers:
            listed = ", ".join(map(str, numbers[:10])) + (" ..." if numbers[10:] else "")
            notes.append(f"{table.name}: rows {listed} were each left out as a {kind}.")
    left_out = {*sums, *sections}
    return replace(table, rows=tuple(r for r in table.rows if r.number not in left_out)), notes


def total_rows(table: Table) -> list[int]:
    return totals.total_rows(table, HEADINGS)


def columns_of(table: Table, headings: list[str]) -> dict[int, str]:
    """Return each column's field name by index. A private one, headed with #, is named ''."""
    check_size(Place(table.path), cells=len(table.rows) * len(headings))
    columns: dict[int, str] = {}
    taken: dict[str, int] = {}
    parents: set[str] = set()
    place = table.place(table.header) if table.header else Place(table.path)
    for column, name in enumerate(headings):
        if not name or name.startswith("#"):
            columns |= {column: ""} if name else {}
            continue
        known = name.lower().replace("_", "-")
        name = known if known in KEYS else name.strip(".") or name
        steps = name.split(".", DEEPEST)
        above = {".".join(steps[:count]) for count in range(1, len(steps))} - {"back"}
        if clash := ({name} & (taken.keys() | parents)) or (above & taken.keys()):
            message = f"two columns are headed '{min(clash)}'"
            hint = "Rename one, or start its heading with # to leave it out."
            raise Fault("duplicate-key", message, place, hint)
        columns[column], taken[name] = name, column
        parents |= above
    return columns


def is_private(table: Table, column: int) -> bool:
    return bool(table.header and table.header.cell(column).startswith("#"))


def is_blank(table: Table, row: Row) -> bool:
    """Tell whether a row holds nothing but private remarks and unticked boxes."""

    def is_filler(column: int, cell: str) -> bool:
        if cell == "FALSE" and table.header and not is_private(table, column):
            return tables.heading(table.header.cell(column)).lower() not in HEADINGS
        return not cell or is_private(table, column)

    has_problems = any(not is_private(table, column) for column in row.problems)
    return not has_problems and all(is_filler(*each) for each in enumerate(row.cells))


def card_of(
    table: Table, row: Row, columns: Mapping[int, str], reader: ValueReader
) -> Entries | None:
    """Return a row as a card's values, or None if it is blank, or faulty and so reported."""
    place, cells = table.place(row), row.cells
    if faulty := [column for column in row.problems if columns.get(column) != ""]:
        reader.problems += table.problems_in(row, faulty)
        return None
    if repeats_header(table, row) or ("FALSE" in cells and is_blank(table, row)):
        return None
    given = {name: row.cell(column) for column, name in columns.items() if name}
    if not _fits_header(table, row, columns.__contains__, reader) or not any(given.values()):
        return None
    values = _values(given, place)
    return Entries(values, dict.fromkeys(values, place), place)


def _nested(cells: Mapping[str, str], place: Place, depth: int) -> dict[str, Value]:
    """Make mappings of headings like forms.gen, and lists of those like tags.1."""
    values: dict[str, Value] = {}
    groups: dict[str, dict[str, str]] = {}
    for name, cell in cells.items():
        first, dot, rest = name.partition(".")
        if dot and depth < DEEPEST:
            groups.setdefault(first, {})[rest] = cell
        else:
            values[name] = Text(cell, place)
    for name, group in groups.items():
        inner = _nested(group, place, depth + 1)
        if all(key.isdecimal() for key in inner):
            values[name] = Items(tuple(inner.values()), place)
        else:
            values[name] = Entries(inner, dict.fromkeys(inner, place), place)
    return values
