"""A table's rows as cards, in the values that the same cards would have in YAML."""

import math
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from deckkit import tables
from deckkit.deck.cards import KEYS
from deckkit.deck.model import CardTable
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Entries, Items, Text, Value
from deckkit.problems import Fault, Place, counted, excerpt, suggest
from deckkit.tables import Row, Table, delimited, encodings, number_formats
from deckkit.tables.rows import check_size

SET_KEYS = ("sheet", "encoding", "separator")
HEADINGS = ("text", "id")
_DEEPEST = 8
_TOTAL = re.compile(r"(grand )?(totals?|sum):?", re.I)
_NUMBER = re.compile(r"[0-9]{1,12}([.,][0-9]+)?")
_WHOLE = re.compile(r"([0-9]+)[.,]00?")


def read(
    path: Path,
    settings: Entries,
    name: str,
    sets: Collection[str],
    language: str,
    reader: ValueReader,
) -> tuple[tuple[Value, ...], CardTable] | None:
    """Return the cards of the set `name`, one of `sets`, or None if the table cannot be read."""
    given, before = settings.values, len(reader.problems)
    sheet = reader.parsed(given.get("sheet"), "sheet", str, "")
    hint = "Write a name such as utf-8, cp1250 or cp1252."
    encoding = reader.parsed(given.get("encoding"), "encoding", encodings.known, hint)
    hint = f"Write one of: {', '.join(delimited.SEPARATORS)}."
    separator = reader.parsed(given.get("separator"), "separator", delimited.named, hint)
    if len(reader.problems) > before:
        return None
    try:
        if (key := (path, encoding, separator)) not in reader.sheets:
            data = reader.files.read_bytes(path)
            reader.sheets[key] = tables.read_sheets(
                path, HEADINGS, encoding=encoding, separator=separator, language=language, data=data
            )
        table = tables.choose(reader.sheets[key], sheet, name)
        reader.notes += [note for note in table.notes if note not in reader.notes]
        sheet_name = table.sheet and table.sheet.strip()
        kept_in = CardTable(path, sheet_name, encoding, separator, language)
        if not table.header:
            return _cards_without_header(table, reader), kept_in
        columns = columns_of(table, table.headings)
    except Fault as fault:
        reader.problems.append(fault.at(settings.keys.get("sheet", settings.keys["cards"])))
        return None
    table, notes = trimmed(table)
    reader.notes += notes
    has_sets = "set" in columns.values()
    rows = _rows_of_set(table, columns, name, sets, reader)
    names = tuple(filter(None, columns.values()))
    return (
        tuple(card for row in rows if (card := card_of(table, row, columns, reader))),
        kept_in._replace(columns=names, is_shared=has_sets and "set" not in names),
    )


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
        steps = name.split(".", _DEEPEST)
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
    if table.header and cells == table.header.cells:  # A header repeated by joining two files.
        return None
    if "FALSE" in cells and is_blank(table, row):
        return None
    for column, cell in enumerate(cells):
        if cell and column not in columns:
            message = f"{table.where(row, column)} holds {excerpt(cell)}, but has no heading"
            hint = "Give the column a heading; one that starts with # leaves it out."
            if table.sheet is None:
                hint = f"If this is part of the text before it, put that text in quotes. {hint}"
            reader.report("bad-value", message, place, hint)
            return None
    given = {name: row.cell(column) for column, name in columns.items() if name}
    if not any(given.values()):
        return None
    for name in given.keys() & {"copies", "pick"}:
        if whole := _WHOLE.fullmatch(given[name]):
            given[name] = whole[1]
    # An empty cell is an empty field, but it states no setting and adds nothing to a list.
    stated = {n: c for n, c in given.items() if c or n == "text" or not (n in KEYS or "." in n)}
    values = _nested(stated, place, 0)
    return Entries(values, dict.fromkeys(values, place), place)


def _nested(cells: Mapping[str, str], place: Place, depth: int) -> dict[str, Value]:
    """Make mappings of headings like forms.gen, and lists of those like tags.1."""
    values: dict[str, Value] = {}
    groups: dict[str, dict[str, str]] = {}
    for name, cell in cells.items():
        first, dot, rest = name.partition(".")
        if dot and depth < _DEEPEST:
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
        message = f"{table.name} has several columns, and none is headed 'text' or 'id'"
        hint = (
            "In the first row, head the cards' words 'text', or a column of unique names 'id'. "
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


def _rows_of_set(
    table: Table, columns: dict[int, str], name: str, sets: Collection[str], reader: ValueReader
) -> list[Row]:
    """Return one set's rows. A column `set` that names sets chooses them, and is no field."""
    column = next((column for column, heading in columns.items() if heading == "set"), None)
    folded = {each.casefold() for each in sets}
    if column is None or (
        table.rows and not any(row.cell(column).casefold() in folded for row in table.rows)
    ):
        return list(table.rows)
    columns[column] = ""
    reported = {problem.place for problem in reader.problems}
    for row in table.rows:
        cell, place = row.cell(column), table.place(row)
        repeats_header = table.header and row.cells == table.header.cells
        if cell.casefold() not in folded and place not in reported and not repeats_header:
            message = f"the deck has no set {excerpt(cell)}" if cell else "this row names no set"
            reader.report("bad-value", message, place, suggest(cell[:80], sets))
    return [row for row in table.rows if row.cell(column).casefold() == name.casefold()]
