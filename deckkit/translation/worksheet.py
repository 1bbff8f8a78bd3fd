"""A translation as a spreadsheet: one text a row."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path

from deckkit import tables
from deckkit.editing.edits import parse_address
from deckkit.problems import Fault, Place, Problem, excerpt
from deckkit.tables import Row, Table
from deckkit.translation.messages import ImportedFile, TextPair

_STALE = "stale"
_TRANSLATION = re.compile(r"translation(?:_?\((.+)\))?")
_COLUMNS = ("id", "source", "translation", "status", "previous_source")
_CHECK_IT = "The source has changed. Check the translation, then empty the status cell."


def rows(units: Sequence[TextPair], language: str) -> list[list[str]]:
    header = ["id", "source", f"translation ({language})", "status", "previous source", "notes"]
    return [header] + [
        [
            *(str(unit.address), unit.source, unit.translation, _STALE * unit.stale, unit.previous),
            "\n".join([_CHECK_IT] * unit.stale + [*unit.notes]),
        ]
        for unit in units
    ]


def read(path: Path, language: str) -> ImportedFile:
    """Raise Fault if the file is not such a table. Columns may come in any order, among others."""
    table = tables.choose(
        tables.read_sheets(path, ("id", "source"), language=language), None, language
    )
    columns, stated = _columns(table)
    units, problems = [], []
    for row in table.rows:
        if faults := table.problems_in(row, columns.values()) or _stray(table, row, columns):
            problems += faults
        elif table.header and row.cells != table.header.cells:
            name, source, text, status, previous = (
                row.cell(columns[each]) if each in columns else "" for each in _COLUMNS
            )
            address, place = parse_address(name), table.place(row)
            units.append(TextPair(address, source, text, bool(status), previous, place=place))
    # The apostrophes that guard a cell in CSV are deckkit's own, and no news to anyone.
    notes = [note for note in table.notes if "apostrophe" not in note]
    return ImportedFile(units, stated, problems, notes)


def _columns(table: Table) -> tuple[dict[str, int], str | None]:
    place = table.place(table.header) if table.header else Place(table.path, 1)
    columns: dict[str, int] = {}
    language = None
    for column, heading in enumerate(map(_folded, table.headings)):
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


def _folded(word: str) -> str:
    return unicodedata.normalize("NFKC", word).lower().rstrip(".")


def _stray(table: Table, row: Row, columns: Mapping[str, int]) -> list[Problem]:
    """Refuse a status that means nothing, and in CSV a text that was cut at its comma."""
    is_csv = table.sheet is None
    for column, cell in enumerate(row.cells):
        is_status = column == columns.get("status")
        is_beyond = is_csv and column >= len(table.headings)
        if cell and (is_beyond or (is_status and _folded(cell) != _STALE)):
            message = f"{table.where(row, column)} should not hold {excerpt(cell)}"
            hint = f"A status is '{_STALE}', or empty once the translation is right. " * is_status
            hint += "If this belongs to the text before it, put that text in quotes." * is_csv
            return [Problem("bad-value", message, table.place(row), hint.strip())]
    return []
