"""A translation as a spreadsheet: one text a row."""

import re
from collections.abc import Sequence
from pathlib import Path

from deckkit.deck import tables
from deckkit.deck.tables import Row, Table
from deckkit.problems import Fault, Place, Problem, excerpt
from deckkit.translation.edits import parse_address
from deckkit.translation.units import Received, Unit

_STALE = "stale"
_TRANSLATION = re.compile(r"translation(?:_?\((.+)\))?")
_COLUMNS = ("id", "source", "translation", "status", "previous_source")
_CHECK_IT = "The source has changed. Check the translation, then empty the status cell."


def rows(units: Sequence[Unit], language: str) -> list[list[str]]:
    header = ["id", "source", f"translation ({language})", "status", "previous source", "notes"]
    return [header] + [
        [
            *(str(unit.address), unit.source, unit.translation, _STALE * unit.stale, unit.previous),
            "\n".join([_CHECK_IT] * unit.stale + [*unit.notes]),
        ]
        for unit in units
    ]


def read(path: Path, language: str) -> Received:
    """Raise Fault if the file is not such a table. Columns may come in any order, among others."""
    table = tables.read(path, ("id", "source"), likely_sheet=language, language=language)
    columns, stated = _columns(table)
    units, problems = [], []
    for row in table.rows:
        if faults := table.problems_in(row, columns.values()) or _stray_cells(table, row):
            problems += faults
        elif table.header and row.cells != table.header.cells:
            name, source, text, status, previous = (
                row.cell(columns[each]) if each in columns else "" for each in _COLUMNS
            )
            is_stale = status.lower() == _STALE
            place = table.place(row)
            units.append(Unit(parse_address(name), source, text, is_stale, previous, place=place))
    # The apostrophes that guard a cell in CSV are deckkit's own, and no news to anyone.
    notes = [note for note in table.notes if "apostrophe" not in note]
    return Received(units, stated, problems, notes)


def _columns(table: Table) -> tuple[dict[str, int], str | None]:
    place = table.place(table.header) if table.header else Place(table.path, 1)
    columns: dict[str, int] = {}
    language = None
    for column, heading in enumerate(each.lower() for each in table.headings):
        if match := _TRANSLATION.fullmatch(heading):
            heading, language = "translation", match[1]
        if heading in _COLUMNS and columns.setdefault(heading, column) != column:
            message = f"two columns are headed '{heading}'"
            raise Fault("duplicate-key", message, place, "Rename or delete one of them.")
    for name in ("id", "translation"):
        if name not in columns:
            hint = "Keep the row of headings that `deckkit lang export` writes."
            raise Fault("bad-value", f"{table.name} has no column headed '{name}'", place, hint)
    return columns, language


def _stray_cells(table: Table, row: Row) -> list[Problem]:
    """In CSV, a row that is too long, or a status that is none, is a text cut at its comma."""
    headings = [heading.lower() for heading in table.headings]
    for column, cell in enumerate(row.cells if table.sheet is None else ()):
        is_status = headings[column : column + 1] == ["status"]
        if cell and (column >= len(headings) or (is_status and cell.lower() != _STALE)):
            message = f"{table.where(row, column)} should not hold {excerpt(cell)}"
            hint = (
                "If this is part of the translation, put the whole translation in quotes. "
                f"A status is '{_STALE}' or empty."
            )
            return [Problem("bad-value", message, table.place(row), hint)]
    return []
