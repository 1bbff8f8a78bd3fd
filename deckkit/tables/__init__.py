"""CSV, TSV, XLSX and ODS files, read as rows of text."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from pathlib import Path

from deckkit import files
from deckkit.problems import Fault, Place, suggest
from deckkit.tables import archive, delimited, encodings, ods, xlsx
from deckkit.tables.rows import Row, Table, cell_name, heading

__all__ = ["SUFFIXES", "Row", "Table", "cell_name", "choose", "heading", "read_sheets"]

SUFFIXES = (".csv", ".tsv", ".xlsx", ".ods")
_OLD_OR_LOCKED_WORKBOOK = b"\xd0\xcf\x11\xe0"


def choose(
    found: Sequence[Table],
    sheet: str | None,
    likely: str = "",
    rank: Callable[[Table], tuple[bool, ...]] = lambda table: (table.header is not None,),
) -> Table:
    """Return the sheet named `sheet`, else that named `likely`, else the first of highest rank."""
    path = found[0].path
    names = [table.sheet for table in found if table.sheet]
    for table in found:
        if table.sheet and table.sheet.strip().casefold() == (sheet or likely).casefold():
            return table
    if sheet:
        hint = suggest(sheet, names) if names else "Only .xlsx and .ods files have sheets."
        raise Fault("bad-value", f"{path.name} has no sheet '{sheet}'", hint=hint)
    filled = [table for table in found if (table.header or table.rows) and not table.hidden]
    chosen = max(filled, key=rank, default=found[0])
    if len(filled) < 2:
        return chosen
    note = f"{path.name} has the sheets {', '.join(names)}; only '{chosen.sheet}' was read."
    return replace(chosen, notes=(*chosen.notes, note))


def read_sheets(
    path: Path,
    headings: Collection[str],
    *,
    encoding: str | None = None,
    separator: str | None = None,
    language: str | None = None,
    data: bytes | None = None,
) -> list[Table]:
    """Read every sheet of the file, or of `data` in its place, or raise Fault.

    A sheet's header is the first row to hold one of `headings`, which are in lower case.
    The content decides the format, since files are often misnamed.
    """
    data = files.read_bytes(path) if data is None else data
    if data.startswith(_OLD_OR_LOCKED_WORKBOOK):
        message = "this workbook has a password, or is in the old .xls format"
        raise Fault("syntax", message, Place(path), "Save it as .xlsx, with no password.")
    if data.startswith(b"PK\3\4"):
        workbook = archive.Archive(data, path)
        found = (ods if "content.xml" in workbook else xlsx).read(workbook)
        if not found:
            raise workbook.damaged("it has no sheets")
    else:
        text, encoding, notes = encodings.decode(data, path, encoding, language)
        table = delimited.read(text, path, headings, separator)
        found = [replace(table, notes=(*notes, *table.notes), encoding=encoding)]
    return [table.headed(headings) for table in found]
