"""Changing the rows of cards in a CSV file or a workbook, while all else in it stays as it is.

A library that loads and saves a workbook would drop the charts, pictures and styles that it does
not know, and the stored value of every formula.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import count

from deckkit import tables
from deckkit.deck import table_cards, table_columns
from deckkit.deck.cards import KEYS
from deckkit.deck.model import CardTable, Deck
from deckkit.editing.table_formulas import (
    USE_SPREADSHEET,
    Workbook,
    columns_of,
    made_stale,
    unread_columns,
)
from deckkit.problems import Fault, Place
from deckkit.tables import Row, Table
from deckkit.tables.archive import Archive
from deckkit.tables.write import delimited, ods, xlsx
from deckkit.tables.write.parts import Number

Texts = Mapping[str, str]  # By the column's name.

_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,14}|-?(0|[1-9][0-9]{0,6})\.[0-9]{0,6}[1-9]")
_MOST_SKIPPED = 1000  # How many hidden or merged rows to pass over for a free one.


class TableEditor:
    """Returns the bytes of a set's table with one change, or raises Fault to refuse."""

    def __init__(self, data: bytes, card_table: CardTable, deck: Deck) -> None:
        self._data, self._card_table = data, card_table
        sources = (each.kept_in for each in deck.sets.values())
        card_tables = (each for each in sources if isinstance(each, CardTable))
        on_file = (each for each in card_tables if each.path == card_table.path)
        self._card_sheets = {each.sheet: each.stated for each in (*on_file, card_table)}
        self._tables = self._read(data)
        self._table = self._tables[card_table.sheet]
        self._columns = columns_of(self._table, card_table.stated)
        for name, heading in card_table.headings.items():  # Such as `copies`, guessed to be Qty.
            if (at := table_columns.column_headed(self._table, heading)) is not None:
                self._columns.setdefault(name, at)
        self._deck = deck

    def texts(self, number: int) -> dict[str, str]:
        """Return what a row holds, by the column's name."""
        row = self._row(number)
        return {name: row.cell(column) for name, column in self._columns.items()}

    @property
    def numbers(self) -> list[int]:
        return [row.number for row in self._table.rows]

    def lacking(self, names: Collection[str]) -> list[str]:
        return [name for name in names if name not in self._columns]

    def column(self, name: str) -> list[str]:
        return [row.cell(self._columns[name]) for row in self._table.rows]

    def with_columns(self, names: Sequence[str]) -> bytes:
        """Head a new column with each name, to the right of all that the table holds."""
        table = self._table
        if not table.header and table.sheet is None:
            first, cells = self.numbers[0], {self._columns["text"]: "text"}
            data = delimited.arranged(self._data, table, [first, *self.numbers])
            data = delimited.written(data, table, first, cells, is_new=False)
            return TableEditor(data, self._card_table, self._deck).with_columns(names)
        if not (header := table.header):
            hint = "Add a first row that reads 'text', and try again."
            raise self._refusal(f"the table has no header to add '{names[0]}' to", 1, hint)
        cells = dict(enumerate(names, max(len(row.cells) for row in (header, *table.rows))))
        table = replace(table, separator=",") if table.separator == "\n" else table
        data = self._written(table, header.number, cells)
        return self._verified(data, replace(table, header=_changed(header, cells)), None)

    def with_added(self, texts: Texts, after: int | None) -> tuple[bytes, int]:
        """Add a row below row `after` of a text file, or in a workbook's first free row.

        Return the number of the row that it is below, or of the workbook's row, with the bytes.
        """
        table, _ = table_cards.trimmed(self._table)
        filled = [row.number for row in table.rows if not table_cards.is_blank(table, row)]
        last = max(filled, default=table.header.number if table.header else 0)
        if table.sheet is None:
            above = after if after and after in filled else last
            return self.with_cells(above, texts, is_below=True), above
        workbook, totals = self._workbook, table_cards.total_rows(self._table)
        total = next((number for number in totals if number > last), None)
        for number in range(last + 1, total or last + _MOST_SKIPPED):
            is_merged = any(workbook.is_merged_over(number, self._columns[name]) for name in texts)
            if not (is_merged or workbook.is_hidden(number)):
                return self.with_cells(number, texts), number
        hint = "In your spreadsheet program, insert some empty rows below the last card."
        message = "there is no free row above the total" if total else "there is no free row"
        raise self._refusal(message, last, hint)

    @cached_property
    def _workbook(self) -> Workbook:
        archive = Archive(self._data, self._table.path)
        kind = ods.OdsEditor if "content.xml" in archive else xlsx.XlsxEditor
        return kind(archive, self._table)

    def with_cells(self, number: int, texts: Texts, *, is_below: bool = False) -> bytes:
        """Set some cells of row `number`, or of a new row below it."""
        table, cells = self._table, {self._columns[name]: text for name, text in texts.items()}
        old = Row(number, ()) if is_below else self._row(number)
        new = _changed(old, cells)
        if table.header and new.cells == table.header.cells:
            raise self._refusal("this row would be taken for the header", number, "Reword it.")
        rows = sorted([*(row for row in table.rows if row != old), new], key=lambda r: r.number)
        wanted = replace(table, rows=tuple(rows))
        if table.sheet and (
            numbers := {at: Number(t) for at, t in cells.items() if _NUMBER.fullmatch(t)}
        ):
            with suppress(Fault):  # The cell's format may show a number otherwise, as 500% for 5.
                return self._verified(self._written(table, number, cells | numbers), wanted, number)
        return self._verified(self._written(table, number, cells, is_new=is_below), wanted, number)

    def arranged(self, order: Sequence[int]) -> bytes:
        """Put a text file's rows in this order, which may repeat some and leave others out."""
        table, rows = self._table, {row.number: row for row in self._table.rows}
        if not (order or table.header):  # An empty file would be an error.
            return delimited.written(self._data, table, self.numbers[0], {0: "text"}, is_new=False)
        data = delimited.arranged(self._data, table, order)
        return self._verified(
            data, replace(table, rows=tuple(rows[number] for number in order)), None
        )

    def cleared(self, number: int) -> bytes:
        """Empty a card's row of a workbook. Moving the rows below would break what names them."""
        table, row = self._table, self._row(number)
        # Past an empty column there is often a summary, which is no part of the card.
        keys = (*KEYS, self._card_table.named_by)
        last = max((at for name, at in self._columns.items() if name in keys), default=0)
        gaps = (at for at in count(last) if not any(each.cell(at) for each in table.all_rows))
        sums = [each for each in self._workbook.formulas if each.sheet == table.sheet]
        cells = {
            at: ""
            for at in range(next(gaps))
            if row.cell(at) or at in row.problems
            if not (table_cards.is_private(table, at) and any(f.fills(number, at) for f in sums))
        }
        data = self._written(table, number, cells)
        rows = tuple(_changed(each, cells) if each == row else each for each in table.rows)
        return self._verified(data, replace(table, rows=rows), number)

    def _written(
        self, table: Table, number: int, cells: Mapping[int, str], *, is_new: bool = False
    ) -> bytes:
        if table.sheet is None:
            return delimited.written(self._data, table, number, cells, is_new=is_new)
        stale = made_stale(
            self._workbook, self._table, self._tables.values(), self._deck, number, cells
        )
        return self._workbook.written(number, cells, stale)

    def _verified(self, data: bytes, wanted: Table, number: int | None) -> bytes:
        """Read the new bytes back, and refuse them if any card differs from what was meant."""
        expected, found = self._tables | {self._card_table.sheet: wanted}, self._read(data)
        totals = table_cards.total_rows(self._table)
        if len(table_cards.total_rows(found[self._card_table.sheet])) < len(totals):
            message = "this total would no longer add up, and would be read as a card"
            raise self._refusal(message, totals[-1], "Delete its row, and try again.")
        compared = (
            (table, found[name], unread_columns(table, self._deck))
            for name, table in expected.items()
        )
        if all(_cards(old, unread) == _cards(new, unread) for old, new, unread in compared):
            return data
        hint = USE_SPREADSHEET
        if found[self._card_table.sheet].encoding != wanted.encoding:
            hint = f"Save it as UTF-8, or give the set 'encoding: {wanted.encoding}' in deck.yaml."
        elif not wanted.header:
            hint = "Head the cards' column 'text', and try again."
        raise self._refusal("with this change, the table would be read differently", number, hint)

    def _row(self, number: int) -> Row:
        return next((row for row in self._table.rows if row.number == number), Row(number, ()))

    def _read(self, data: bytes) -> dict[str | None, Table]:
        card_table = self._card_table
        found = tables.read_sheets(
            card_table.path,
            table_columns.headings_to_find(card_table.stated),
            encoding=card_table.encoding,
            separator=card_table.separator,
            language=card_table.language,
            data=data,
        )
        return {
            name: table_columns.headed(tables.choose(found, name), stated)
            for name, stated in self._card_sheets.items()
        }

    def _refusal(self, message: str, number: int | None, hint: str) -> Fault:
        return Fault("bad-value", message, Place(self._card_table.path, number), hint)


def _changed(row: Row, cells: Mapping[int, str]) -> Row:
    width = max(len(row.cells), *(column + 1 for column in cells))
    problems = {column: each for column, each in row.problems.items() if column not in cells}
    return Row(row.number, tuple(cells.get(at, row.cell(at)) for at in range(width)), problems)


def _card_cells(row: Row, unread: Collection[int]) -> list[object]:
    """List what a card would take from a row."""
    return [
        (column, row.cell(column), column in row.problems)
        for column in sorted({*range(len(row.cells)), *row.problems})
        if (row.cell(column) or column in row.problems) and column not in unread
    ]


def _cards(table: Table, unread: Collection[int]) -> list[object]:
    rows = table_cards.trimmed(table)[0].rows
    return [table.headings, *filter(None, (_card_cells(row, unread) for row in rows))]
