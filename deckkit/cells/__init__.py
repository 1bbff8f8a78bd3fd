"""Changing one row of cards in a CSV file or a workbook, while all else in it stays as it is.

A library that loads and saves a workbook would drop the charts, pictures and styles that it does
not know, and the stored value of every formula.
"""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

from deckkit.cells import delimited, ods, xlsx
from deckkit.deck import tables
from deckkit.deck.model import CardTable
from deckkit.deck.tables import Row, Table
from deckkit.deck.tables import cards as table_cards
from deckkit.deck.tables.archive import Archive
from deckkit.problems import Fault, Place

Texts = Mapping[str, str]  # By the column's name.

_THERE = "Make this change in your spreadsheet program: the studio follows each save."


class Sheet:
    """A set's table, as these bytes of its file hold it. Every refusal is a Fault."""

    def __init__(self, data: bytes, source: CardTable) -> None:
        self._data, self._source = data, source
        self._tables = self._read(data)
        self._table = tables.choose(self._tables, source.sheet)
        self._columns = _columns(self._table)

    def texts(self, number: int) -> dict[str, str]:
        """Return what a row holds, by the column's name."""
        row = self._row(number)
        return {name: row.cell(column) for name, column in self._columns.items()}

    def with_changed(self, number: int, texts: Texts) -> bytes:
        return self._written(number, texts, is_new=False)

    def with_added(self, texts: Texts, after: int | None) -> bytes:
        """In a text file, the row goes `after` this one. A workbook's rows are never moved."""
        table, _ = table_cards.trimmed(self._table)
        filled = [row.number for row in table.rows if _content(row, table)]
        last = max(filled, default=table.header.number if table.header else 0)
        if table.sheet is None:
            return self._written(after if after in filled else last, texts, is_new=True)
        if self._table.rows[len(table.rows) :] == (self._row(last + 1),):
            hint = "In your spreadsheet program, insert some empty rows above the total."
            self._refuse("the total stands where the new card would go", last + 1, hint)
        return self._written(last + 1, texts, is_new=False)

    def _written(self, number: int, texts: Texts, *, is_new: bool) -> bytes:
        """A new row goes below the one with this number."""
        table, cells = self._table, {self._columns[name]: text for name, text in texts.items()}
        if opener := _open_elsewhere(table.path):
            hint = f"Close it there. If it is closed already, delete {opener.name}, beside it."
            self._refuse(
                "a spreadsheet program has this file open, and would undo the change", None, hint
            )
        if table.sheet is None:
            data = delimited.written(self._data, table, number, cells, is_new=is_new)
        else:
            book = Archive(self._data, table.path)
            data = (ods if "content.xml" in book else xlsx).written(book, table, number, cells)
        old = Row(number, ()) if is_new else self._row(number)
        width = max(len(old.cells), *(column + 1 for column in cells))
        doubts = {column: each for column, each in old.doubts.items() if column not in cells}
        new = Row(number, tuple(cells.get(at, old.cell(at)) for at in range(width)), doubts)
        rows = sorted([*(row for row in table.rows if row != old), new], key=lambda r: r.number)
        self._check(data, replace(table, rows=tuple(rows)), number)
        return data

    def _check(self, data: bytes, wanted: Table, number: int) -> None:
        """Read the file back. Every sheet of cards must hold what it did, but for the change."""
        for before, after in zip(self._tables, self._read(data), strict=True):
            if before is not self._table and not before.header:
                continue
            before = wanted if before is self._table else before
            if _cards(before) == _cards(after):
                continue
            doubted = {(row.number, column) for row in before.rows for column in row.doubts}
            for row in after.rows:
                for column in row.doubts:
                    if (row.number, column) not in doubted and not _is_private(column, after):
                        message = f"{after.where(row, column)} is a formula that may depend on this"
                        self._refuse(f"{message}, and deckkit cannot work it out", row.number)
            hint = (
                "Head the cards' column 'text', and save the file as UTF-8. Or: " + _THERE.lower()
            )
            self._refuse("with this text, the table would be read differently", number, hint)

    def _row(self, number: int) -> Row:
        return next((row for row in self._table.rows if row.number == number), Row(number, ()))

    def _read(self, data: bytes) -> list[Table]:
        source = self._source
        return tables.read_sheets(
            source.path,
            table_cards.HEADINGS,
            encoding=source.encoding,
            separator=source.separator,
            language=source.language,
            data=data,
        )

    def _refuse(self, message: str, number: int | None, hint: str = _THERE) -> NoReturn:
        raise Fault("bad-value", message, Place(self._source.path, number), hint)


def _columns(table: Table) -> dict[str, int]:
    if not table.header:
        return {"text": max((len(row.cells) for row in table.rows), default=1) - 1}
    named = table_cards.columns_of(table, table.headings)
    return {name: column for column, name in named.items() if name}


def _is_private(column: int, table: Table) -> bool:
    return bool(table.header and table.header.cell(column).startswith("#"))


def _content(row: Row, table: Table) -> list[object]:
    """List what a card would take from a row."""
    return [
        (column, row.cell(column), column in row.doubts)
        for column in sorted({*range(len(row.cells)), *row.doubts})
        if (row.cell(column) or column in row.doubts) and not _is_private(column, table)
    ]


def _cards(table: Table) -> list[object]:
    rows = table_cards.trimmed(table)[0].rows
    return [table.headings, *filter(None, (_content(row, table) for row in rows))]


def _open_elsewhere(path: Path) -> Path | None:
    """Find the mark that Excel or LibreOffice leaves beside a file while it is open."""
    marks = (path.with_name(name) for name in (f"~${path.name}", f".~lock.{path.name}#"))
    return next((mark for mark in marks if mark.exists()), None)
