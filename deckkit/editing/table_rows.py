"""Changing one row of cards in a CSV file or a workbook, while all else in it stays as it is.

A library that loads and saves a workbook would drop the charts, pictures and styles that it does
not know, and the stored value of every formula.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from deckkit import tables
from deckkit.deck import table_cards, table_columns
from deckkit.deck.cards import KEYS, SETTINGS
from deckkit.deck.model import CardSet, CardTable, Deck
from deckkit.problems import Fault, Place
from deckkit.tables import Row, Table
from deckkit.tables.archive import Archive
from deckkit.tables.headers import plain
from deckkit.tables.write import delimited, formulas, ods, xlsx

Texts = Mapping[str, str]  # By the column's name.

_USE_SPREADSHEET = "Make this change in your spreadsheet program: the studio follows each save."
_MOST_SKIPPED = 1000  # How many hidden or merged rows to pass over for a free one.


def fields_on_offer(card_set: CardSet, table: CardTable) -> list[str]:
    """Name the columns that hold a set's words. If it names none, that is any field's."""
    worded = [name for name in card_set.translate if name in table.columns]
    if worded and worded != ["keyword"]:
        return worded
    counted = table.headings.get("copies")
    fields = (name for name in table.columns if name not in SETTINGS and "." not in name)
    return [name for name in fields if table.headings[name] != counted]


class TableEditor:
    """Returns the bytes of a set's table with one row changed, or raises Fault to refuse."""

    def __init__(self, data: bytes, card_table: CardTable, deck: Deck) -> None:
        self._data, self._card_table = data, card_table
        sources = (each.kept_in for each in deck.sets.values())
        card_tables = (each for each in sources if isinstance(each, CardTable))
        on_file = (each for each in card_tables if each.path == card_table.path)
        self._card_sheets = {each.sheet: each.stated for each in (*on_file, card_table)}
        self._tables = self._read(data)
        self._table = self._tables[card_table.sheet]
        self._columns = _columns(self._table, card_table.stated)
        self._deck = deck

    def texts(self, number: int) -> dict[str, str]:
        """Return what a row holds, by the column's name."""
        row = self._row(number)
        return {name: row.cell(column) for name, column in self._columns.items()}

    def column(self, name: str) -> list[str]:
        return [row.cell(self._columns[name]) for row in self._table.rows]

    def with_added(self, texts: Texts, after: int | None) -> bytes:
        """Add a row below row `after` of a text file, or in a workbook's first free row."""
        table, _ = table_cards.trimmed(self._table)
        filled = [row.number for row in table.rows if not table_cards.is_blank(table, row)]
        last = max(filled, default=table.header.number if table.header else 0)
        if table.sheet is None:
            return self.with_cells(after if after in filled else last, texts, is_below=True)
        workbook, totals = self._workbook, table_cards.total_rows(self._table)
        total = next((number for number in totals if number > last), None)
        for number in range(last + 1, total or last + _MOST_SKIPPED):
            is_merged = any(workbook.is_merged_over(number, self._columns[name]) for name in texts)
            if not (is_merged or workbook.is_hidden(number)):
                return self.with_cells(number, texts)
        hint = "In your spreadsheet program, insert some empty rows below the last card."
        message = "there is no free row above the total" if total else "there is no free row"
        raise self._refusal(message, last, hint)

    @cached_property
    def _workbook(self) -> ods.OdsEditor | xlsx.XlsxEditor:
        archive = Archive(self._data, self._table.path)
        kind = ods.OdsEditor if "content.xml" in archive else xlsx.XlsxEditor
        return kind(archive, self._table)

    def with_cells(self, number: int, texts: Texts, *, is_below: bool = False) -> bytes:
        """Set some cells of row `number`, or of a new row below it."""
        table, cells = self._table, {self._columns[name]: text for name, text in texts.items()}
        if lock := _lock_file(table.path):
            message = "a spreadsheet program has this file open, and would undo the change"
            hint = f"Close it there. If it is closed already, delete {lock.name}, beside it."
            raise self._refusal(message, None, hint)
        if table.sheet is None:
            data = delimited.written(self._data, table, number, cells, is_new=is_below)
        else:
            data = self._workbook.written(number, cells, self._stale_formulas(number, cells))
        old = Row(number, ()) if is_below else self._row(number)
        width = max(len(old.cells), *(column + 1 for column in cells))
        problems = {column: each for column, each in old.problems.items() if column not in cells}
        new = Row(number, tuple(cells.get(at, old.cell(at)) for at in range(width)), problems)
        if table.header and new.cells == table.header.cells:
            raise self._refusal("this row would be taken for the header", number, "Reword it.")
        rows = sorted([*(row for row in table.rows if row != old), new], key=lambda r: r.number)
        self._verify(data, replace(table, rows=tuple(rows)), number)
        return data

    def _stale_formulas(self, number: int, columns: Collection[int]) -> list[formulas.Formula]:
        """Return the formulas that a change makes stale. Refuse it if a card prints one."""
        workbook, sheet = self._workbook, self._table.sheet or ""
        on_sheet = [each for each in workbook.formulas if each.sheet == sheet]
        for column in columns:
            cell = self._table.where(Row(number, ()), column)
            if any(each.fills(number, column) for each in on_sheet):
                message = f"{cell} is a formula, which this would replace"
                raise self._refusal(message, number, _USE_SPREADSHEET)
            if workbook.is_merged_over(number, column):
                raise self._refusal(f"{cell} lies under a merged cell", number, "Unmerge the two.")
        stale = formulas.dependents(workbook.formulas, sheet, columns)
        for table in self._tables.values():
            top = table.header.number if table.header else 1
            totals, unread = table_cards.total_rows(table), self._unread(table)
            for _, rows, filled, _ in (each for each in stale if each.sheet == table.sheet):
                read = [at for at in filled if at not in unread]
                if read and rows[-1] >= top and rows[0] not in totals:
                    cell = table.where(Row(rows[0], ()), read[0])
                    message = f"{cell} is a formula that may depend on this text"
                    hint = f"deckkit cannot work it out again. {_USE_SPREADSHEET}"
                    if table.header:
                        hint += " If no card prints that column, start its heading with #."
                    raise self._refusal(message, rows[0], hint)
        return stale

    def _unread(self, table: Table) -> set[int]:
        """Return the columns that no card takes anything from, whose sums may go out of date."""
        private = {at for at in range(len(table.headings)) if table_cards.is_private(table, at)}
        kept_in = ((each, each.kept_in) for each in self._deck.sets.values())
        readers = [
            (card_set, card_table)
            for card_set, card_table in kept_in
            if isinstance(card_table, CardTable) and card_table.path == table.path
            if card_table.sheet == (table.sheet and table.sheet.strip())
        ]
        files = self._deck.files
        # Finding a name anywhere in these files is enough: a template may compute what it reads.
        sources = plain(table_columns.template_sources(files) + files.read_text(self._deck.file))
        named, read = set(), set()
        for card_set, card_table in readers:
            is_styled = card_set.template or table_columns.names_a_face(card_set.name, files)
            needed = (*KEYS, *table_columns.NAMES, "set", card_table.named_by)
            counted = card_table.headings.get("copies")
            for name, at in _columns(table, card_table.stated).items():
                is_needed = name in needed or card_table.headings.get(name, "") == counted
                is_mentioned = f"_{plain(name.partition('.')[0])}_" in f"_{sources}_"
                named.add(at)
                if is_needed or is_mentioned or not is_styled:
                    read.add(at)
        return (private | named) - read

    def _verify(self, data: bytes, wanted: Table, number: int) -> None:
        """Read the new bytes back, and refuse them if any card differs from what was meant."""
        expected, found = self._tables | {self._card_table.sheet: wanted}, self._read(data)
        compared = ((table, found[name], self._unread(table)) for name, table in expected.items())
        if all(_cards(old, unread) == _cards(new, unread) for old, new, unread in compared):
            return
        hint = _USE_SPREADSHEET
        if found[self._card_table.sheet].encoding != wanted.encoding:
            hint = f"Save it as UTF-8, or give the set 'encoding: {wanted.encoding}' in deck.yaml."
        elif not wanted.header:
            hint = "Head the cards' column 'text', and try again."
        raise self._refusal("with this text, the table would be read differently", number, hint)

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


def _columns(table: Table, stated: Texts) -> dict[str, int]:
    if not table.header:
        return {"text": max((len(row.cells) for row in table.rows), default=1) - 1}
    return table_columns.by_name(table, stated)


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


def _lock_file(path: Path) -> Path | None:
    """Find the lock file that Excel or LibreOffice leaves beside a file while it is open."""
    locks = (path.with_name(name) for name in (f"~${path.name}", f".~lock.{path.name}#"))
    return next((lock for lock in locks if lock.exists()), None)
