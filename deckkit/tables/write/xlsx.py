"""Cells of an Excel workbook."""

import re
from collections.abc import Collection, Iterator, Mapping
from html import escape, unescape

from deckkit.problems import Fault, Place
from deckkit.tables import Table, cell_name, xlsx
from deckkit.tables.archive import Archive
from deckkit.tables.rows import LONGEST_CELL, column_of
from deckkit.tables.write import parts, ranges
from deckkit.tables.write.formulas import Formula
from deckkit.tables.write.parts import Element, Part, Splice, instead_of, only, tag
from deckkit.tables.write.ranges import Range


class Workbook:
    def __init__(self, book: Archive, table: Table) -> None:
        self._book, self._table = book, table
        names = {each.get("name", ""): name for each, name in xlsx.sheet_parts(book)}
        self._parts = {sheet: Part(book, name) for sheet, name in names.items()}
        self._tables = [each for pair in names.items() for each in ranges.tables_on(book, *pair)]
        self._cells = dict(pair for sheet in names for pair in self._formulas(sheet))
        self._own = self._parts[table.sheet or ""]
        self._rows = dict(_rows(self._own))
        self._merged = [Range.of(each) for each in self._own.root.all("mergeCell")]
        self.formulas: Collection[Formula] = self._cells.keys()

    def is_hidden(self, number: int) -> bool:
        return number in self._rows and self._rows[number].attributes.get("hidden") in ("1", "true")

    def is_covered(self, number: int, column: int) -> bool:
        return any(
            number in rows and column in columns and (number, column) != (rows[0], columns[0])
            for rows, columns in self._merged
        )

    def written(self, number: int, cells: Mapping[int, str], stale: Collection[Formula]) -> bytes:
        if any(len(text) > LONGEST_CELL for text in cells.values()):
            message = f"a cell holds {LONGEST_CELL:,} characters at most"
            raise Fault("limit", message, Place(self._table.path, number), "Shorten the text.")
        splices = {self._own: list(self._row(number, cells))}
        # Some programs read no further than the sheet says that it reaches.
        for each in self._own.root.all("dimension"):
            splices[self._own] += ranges.lengthened(each, number)
        for table in self._tables:
            if table.sheet == self._table.sheet:
                splices[table.part] = list(table.grown(number, min(cells)))
        for formula in stale:
            values = (instead_of(value, "") for value in self._cells[formula].all("v"))
            splices.setdefault(self._parts[formula.sheet], []).extend(values)
        changed = {part.name: part.spliced(each) for part, each in splices.items()}
        return parts.zipped(self._book, changed)

    def _formulas(self, sheet: str) -> Iterator[tuple[Formula, Element]]:
        part = self._parts[sheet]
        shared: dict[tuple[str | None, int], str | None] = {}
        for number, row in _rows(part):
            for column, cell in _cells(row).items():
                for each in cell.all("f"):
                    text = ranges.resolved(unescape(part.inside(each)), sheet, self._tables) or None
                    filled = Range(range(number, number + 1), range(column, column + 1))
                    if each.attributes.get("t") == "shared":  # Only the first is written out.
                        text = shared.setdefault((each.attributes.get("si"), column), text)
                    elif Range.of(each).rows:
                        filled = Range.of(each)
                    yield Formula(sheet, *filled, text), cell

    def _row(self, number: int, texts: Mapping[int, str]) -> Iterator[Splice]:
        data, header = next(self._own.root.all("sheetData")), self._table.header
        previous = max((each for each in self._rows if each < number), default=0)
        above, row = self._rows.get(previous), self._rows.get(number)
        own = _cells(row) if row else {}
        # A new cell looks like the one above it, unless that is the header.
        like = (_cells(above) if above and not (header and header.number == previous) else {}) | own
        added: list[Splice] = []
        for column, text in sorted(texts.items()):
            style = only(like[column].attributes, ["s"]) if column in like else {}
            cell = _cell(data, {"r": f"{cell_name(column)}{number}", **style}, text)
            before = [each.end for at, each in own.items() if at < column]
            at = max(before, default=row.inner if row else 0)
            added.append(instead_of(own[column], cell) if column in own else Splice(at, at, cell))
        content = "".join(each.text for each in added)
        if row and row.inner < row.end:
            yield from added
        elif row:
            yield instead_of(row, tag(row.name, row.attributes, content))
        else:
            at = above.end if above else data.inner
            yield Splice(at, at, tag(data.sibling("row"), {"r": str(number)}, content))


def _rows(part: Part) -> Iterator[tuple[int, Element]]:
    number = 0
    for data in part.root.all("sheetData"):
        for row in data.all("row"):
            yield (number := int(row.attributes.get("r", number + 1))), row


def _cells(row: Element) -> dict[int, Element]:
    found, column = {}, -1
    for cell in row.all("c"):
        name = cell.attributes.get("r")
        column = column_of(name.rstrip("0123456789")) if name else column + 1
        found[column] = cell
    return found


def _cell(data: Element, attributes: Mapping[str, str], text: str) -> str:
    if not text:
        return tag(data.sibling("c"), attributes)
    text = re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", escape(text, quote=False))
    string = tag(data.sibling("is"), {}, tag(data.sibling("t"), {"xml:space": "preserve"}, text))
    return tag(data.sibling("c"), {**attributes, "t": "inlineStr"}, string)
