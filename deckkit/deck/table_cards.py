"""A table's rows as cards, in the values that the same cards would have in YAML."""

import math
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from deckkit import tables
from deckkit.deck import table_columns
from deckkit.deck.card_choice import Where, field_named
from deckkit.deck.cards import KEYS, SETTINGS, MadeCard, is_safe_name
from deckkit.deck.model import CardTable
from deckkit.deck.reader import ValueReader
from deckkit.deck.table_columns import DEEPEST, HEADINGS, Columns, Stated
from deckkit.deck.values import Entries, Items, Text, Value
from deckkit.problems import Fault, Place, counted, excerpt, suggest
from deckkit.tables import Row, Table, delimited, encodings, number_formats
from deckkit.tables.rows import check_size

SET_KEYS = ("columns", "sheet", "encoding", "separator")
_TOTAL = re.compile(r"(grand )?(totals?|sum):?", re.I)
_NUMBER = re.compile(r"[0-9]{1,12}([.,][0-9]+)?")
_YES = ("true", "yes", "on")
_WHOLE = re.compile(r"([0-9]+)[.,]00?")


class TableCards(NamedTuple):
    cards: tuple[Value, ...]
    kept_in: CardTable
    label: str | None = None  # The column that names the cards best.


def read(
    path: Path,
    settings: Entries,
    name: str,
    sets: Collection[str],
    language: str,
    where: Where,
    reader: ValueReader,
) -> TableCards | None:
    """Return the cards of the set `name`, one of `sets`, or None if the table cannot be read."""
    given, before = settings.values, len(reader.problems)
    sheet = reader.parsed(given.get("sheet"), "sheet", str, "")
    hint = "Write a name such as utf-8, cp1250 or cp1252."
    encoding = reader.parsed(given.get("encoding"), "encoding", encodings.known, hint)
    hint = f"Write one of: {', '.join(delimited.SEPARATORS)}."
    separator = reader.parsed(given.get("separator"), "separator", delimited.named, hint)
    headings = reader.texts(given.get("columns"), "columns")
    if len(reader.problems) > before:
        return None
    stated = {key: text.value.strip() for key, text in headings.items()}
    try:
        wanted = table_columns.headings_to_find(stated)
        if (key := (path, encoding, separator, wanted)) not in reader.sheets:
            data = reader.files.read_bytes(path)
            reader.sheets[key] = tables.read_sheets(
                path, wanted, encoding=encoding, separator=separator, language=language, data=data
            )
        table = table_columns.chosen(reader.sheets[key], sheet, name, stated)
        _note(table.notes, reader)
        sheet_name = table.sheet and table.sheet.strip()
        kept_in = CardTable(path, sheet_name, encoding, separator, language, stated=stated)
        if not (header := table.header):
            listed = _cards_without_header(table, reader)
            is_known = _has_headings(table, headings, reader) and where.is_known(["text"], reader)
            return TableCards(tuple(filter(where.keeps, listed)), kept_in) if is_known else None
        check_size(Place(path), cells=len(table.rows) * len(table.header.cells))
        if not _has_headings(table, headings, reader):
            return None
        table, notes = trimmed(table)
        columns = table_columns.read(table, stated, name, reader.files)
        _check_has_text(table, columns, settings, name, reader)
    except Fault as fault:
        reader.problems.append(fault.at(settings.keys.get("sheet", settings.keys["cards"])))
        return None
    _note([*notes, *columns.notes], reader)
    if not where.is_known(columns.by_name, reader):
        return None
    is_shared = _is_shared(table, columns, stated, where, sets)
    rows = _rows_of_set(table, columns.by_name["set"], name, sets, reader) if is_shared else None
    maker = CardMaker(table, columns, stated, is_shared, reader)
    chosen = _chosen(table, table.rows if rows is None else rows, columns, where, reader)
    cards = tuple(filter(None, map(maker.card, chosen)))
    if unnamed := maker.unnamed:
        reason = f"no name and no words, from row {unnamed[0]}"
        _note([f"{table.name}: left out {counted(len(unnamed), 'row')} with {reason}."], reader)
    typed = {name: header.cell(column) or name for name, column in maker.names.items()}
    kept_in = kept_in._replace(
        columns=tuple(typed), is_shared=is_shared, headings=typed, named_by=maker.named_by
    )
    return TableCards(cards, kept_in, columns.label)


def _note(notes: Collection[str], reader: ValueReader) -> None:
    reader.notes += [note for note in notes if note not in reader.notes]


def _has_headings(table: Table, headings: Mapping[str, Text], reader: ValueReader) -> bool:
    """Tell whether the table has every heading that `columns` states, and report the others."""
    missing = [
        text
        for text in headings.values()
        if text.value.strip() and table_columns.column_headed(table, text.value.strip()) is None
    ]
    for text in missing:
        message = f"{table.name} has no column headed {excerpt(text.value)}"
        cells = filter(None, (table.header or table.rows[0]).cells)
        reader.report("bad-value", message, text.place, suggest(text.value[:80], cells))
    return not missing


def _check_has_text(
    table: Table, columns: Columns, settings: Entries, name: str, reader: ValueReader
) -> None:
    """Refuse once, and not for each row, a table that gives the built-in designs no text."""
    has_design = "template" in settings.keys or table_columns.names_a_face(name, reader.files)
    has_templates = "template" in columns.by_name and "template" not in columns.plain_fields
    has_text = columns.is_keyed or "text" in columns.by_name
    if table.header and not (has_text or has_design or has_templates):
        message = f"{table.name} has no column 'text' or 'id', and '{name}' has no template"
        longest = max(
            range(len(table.header.cells)),
            key=lambda column: sum(len(row.cell(column)) for row in table.rows[:200]),
        )
        hint = (
            f"Print its columns in templates/{name}.svg.j2, which `deckkit import` can write. "
            f"For the built-in design, give the set 'columns: {{text: "
            f"{table_columns.as_yaml(table.header.cell(longest))}}}'. "
            "If each line is one card, say 'separator: none'."
        )
        raise Fault("bad-value", message, table.place(table.header), hint)


def _chosen(
    table: Table, rows: Sequence[Row], columns: Columns, where: Where, reader: ValueReader
) -> Sequence[Row]:
    """Return the rows that `where` keeps. The others may be unfinished, so they are not read."""
    for key in where.wanted:
        column = columns.by_name[field_named(key, columns.by_name) or key]
        where.report_slips(key, (row.cell(column) for row in table.rows), reader)
        reader.problems += [problem for row in rows for problem in table.problems_in(row, [column])]
        rows = [row for row in rows if where.accepts(key, [row.cell(column)])]
    return rows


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
        self.seen: set[tuple[str, ...]] = set()
        self.unnamed: list[int] = []  # Rows of sums, or of formulas that were filled down.

    def card(self, row: Row) -> MadeCard | None:
        """Return None for a row that is no card, or is faulty and so reported."""
        table, place = self.table, self.table.place(row)
        cells = {name: row.cell(column) for name, column in self.names.items()}
        if _repeats_header(table, row) or ("FALSE" in row.cells and is_blank(table, row)):
            return None
        if "copies" in self.settings:
            cells["copies"] = table_columns.quantity(cells["copies"]) or cells["copies"]
            if cells["copies"] == "0":
                return None
        if faulty := self.needed.intersection(row.problems):
            self.reader.problems += table.problems_in(row, faulty)
            return None
        if not _fits_header(table, row, lambda column: column < self.width, self.reader):
            return None
        if self._is_no_card(row, cells):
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
        if not named_by or any(cells.get(key) for key in (named_by, *self.settings)):
            return False
        if any(character.isalpha() for character in "".join(typed)):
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
        if self.ids_by_text:
            keeps_its_id = cells["text"] or cells.get("write-in", "").lower() in _YES
            return None if keeps_its_id else name or None
        return name or (None if cells.get("text") else " ".join(row.cells))


def _repeats_header(table: Table, row: Row) -> bool:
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
    """Return the table without a last row of sums, and notes on the rows that are left out."""
    notes = []
    if table.titles:
        first, rows = excerpt(" ".join(table.titles[0].cells)), counted(len(table.titles), "row")
        notes.append(f"{table.name}: {rows} above the header, from {first}, left out as a title.")
    if (total := total_row(table)) is not None:
        notes.append(f"{table.name}: row {total} was left out as a total.")
        table = replace(table, rows=table.rows[:-1])
    return table, notes


def total_row(table: Table) -> int | None:
    """Return the number of the last row, if it is a row of sums."""
    rows = table.rows
    return rows[-1].number if len(rows) > 2 and _is_total(rows[-1], rows[:-1]) else None


def _is_total(last: Row, above: Sequence[Row]) -> bool:
    if not any(_TOTAL.fullmatch(cell) for cell in last.cells[:3]):
        return False
    if number_formats.UNSTORED in last.problems.values():  # A sum that was never calculated.
        return True

    def number(cell: str) -> float:
        return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else 0

    return any(
        math.isclose(number(cell), sum(number(row.cell(column)) for row in above))
        for column, cell in enumerate(last.cells[:50])
        if number(cell)
    )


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
    if _repeats_header(table, row) or ("FALSE" in cells and is_blank(table, row)):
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


def _cards_without_header(table: Table, reader: ValueReader) -> tuple[Value, ...]:
    used = {column for row in table.rows for column, cell in enumerate(row.cells) if cell}
    if len(used) > 1:
        message = f"{table.name} has several columns, and no header"
        hint = (
            "Add a first row that names the columns. "
            "If each line is one card, say 'separator: none'."
        )
        widest = max(table.rows[:30], key=lambda row: len(row.cells))
        raise Fault("bad-value", message, table.place(widest), hint)
    if not table.rows:
        raise Fault("bad-value", f"{table.name} is empty", hint="Write one card a row.")
    reader.problems += [problem for row in table.rows for problem in table.problems_in(row)]
    cards = tuple(Text(row.cells[-1], table.place(row)) for row in table.rows if not row.problems)
    if cards:
        reader.notes.append(
            f"{table.name} has no header 'text', so every row is a card, "
            f"from {excerpt(cards[0].value)}."
        )
    return cards


def _is_shared(
    table: Table, columns: Columns, stated: Stated, where: Where, sets: Collection[str]
) -> bool:
    """Tell whether a column `set` names the deck's sets. Then it chooses rows, and is no field."""
    if "set" not in columns.by_name or stated.get("set") == "" or field_named("set", where.wanted):
        return False
    folded, column = {each.casefold() for each in sets}, columns.by_name["set"]
    return not table.rows or any(row.cell(column).casefold() in folded for row in table.rows)


def _rows_of_set(
    table: Table, column: int, name: str, sets: Collection[str], reader: ValueReader
) -> list[Row]:
    folded = {each.casefold() for each in sets}
    reported = {problem.place for problem in reader.problems}
    for row in table.rows:
        cell, place = row.cell(column), table.place(row)
        if not (cell.casefold() in folded or place in reported or _repeats_header(table, row)):
            message = f"the deck has no set {excerpt(cell)}" if cell else "this row names no set"
            hint = (
                f"{suggest(cell[:80], sets)} If the column means something else, "
                "give the set 'columns: {set: \"\"}'."
            )
            reader.report("bad-value", message, place, hint)
    return [row for row in table.rows if row.cell(column).casefold() == name.casefold()]
