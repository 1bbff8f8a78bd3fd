"""Writing cells of an Excel workbook."""

import re
from collections.abc import Collection, Iterator, Mapping
from html import escape, unescape

from deckkit.problems import Fault, Place
from deckkit.tables import Table, cell_name, xlsx
from deckkit.tables.archive import Archive
from deckkit.tables.rows import LONGEST_CELL, column_of
from deckkit.tables.write import parts, ranges
from deckkit.tables.write.formulas import Formula
from deckkit.tables.write.parts import PartElement, Splice, XmlPart, replacing, tag
from deckkit.tables.write.ranges import CellRange


class XlsxEditor:
    def __init__(self, archive: Archive, table: Table) -> None:
        self._archive, self._table = archive, table
        names = {each.get("name", ""): name for each, name in xlsx.sheet_parts(archive)}
        self._parts = {sheet: XmlPart(archive, name) for sheet, name in names.items()}
        self._tables = [each for pair in names.items() for each in ranges.tables_on(archive, *pair)]
        self._cells = dict(pair for sheet in names for pair in self._formulas(sheet))
        self._sheet = self._parts[table.sheet or ""]
        self._rows = dict(_rows(self._sheet))
        self._merged = [CellRange.of(each) for each in self._sheet.root.find_all("mergeCell")]
        self.formulas: Collection[Formula] = self._cells.keys()  # From all of its sheets.

    def is_hidden(self, number: int) -> bool:
        return number in self._rows and self._rows[number].attributes.get("hidden") in ("1", "true")

    def is_merged_over(self, number: int, column: int) -> bool:
        return any(
            number in rows and column in columns and (number, column) != (rows[0], columns[0])
            for rows, columns in self._merged
        )

    def written(self, number: int, cells: Mapping[int, str], stale: Collection[Formula]) -> bytes:
        """Return the file with cells of one row set, and the stale formulas' values dropped."""
        if any(len(text) > LONGEST_CELL for text in cells.values()):
            message = f"a cell holds {LONGEST_CELL:,} characters at most"
            raise Fault("limit", message, Place(self._table.path, number), "Shorten the text.")
        splices = {self._sheet: list(self._row(number, cells))}
        # Some programs ignore rows past the sheet's stated dimension.
        for each in self._sheet.root.find_all("dimension"):
            splices[self._sheet] += ranges.lengthened(each, number)
        for table in self._tables:
            if table.sheet == self._table.sheet:
                splices[table.part] = list(table.grown(number, min(cells)))
        for formula in stale:
            values = (replacing(value, "") for value in self._cells[formula].find_all("v"))
            splices.setdefault(self._parts[formula.sheet], []).extend(values)
        changed = {part.name: part.spliced(each) for part, each in splices.items()}
        return parts.zipped(self._archive, changed)

    def _formulas(self, sheet: str) -> Iterator[tuple[Formula, PartElement]]:
        part = self._parts[sheet]
        shared: dict[tuple[str | None, int], str | None] = {}
        for number, row in _rows(part):
            for column, cell in _cells(row).items():
                for each in cell.find_all("f"):
                    stored = unescape(part.inner_xml(each))
                    text = ranges.resolved(stored, sheet, self._tables) or None
                    filled = CellRange(range(number, number + 1), range(column, column + 1))
                    if each.attributes.get("t") == "shared":  # Only its first cell has the text.
                        text = shared.setdefault((each.attributes.get("si"), column), text)
                    elif CellRange.of(each).rows:
                        filled = CellRange.of(each)
                    yield Formula(sheet, *filled, text), cell

    def _row(self, number: int, texts: Mapping[int, str]) -> Iterator[Splice]:
        data, header = next(self._sheet.root.find_all("sheetData")), self._table.header
        previous = max((each for each in self._rows if each < number), default=0)
        above, row = self._rows.get(previous), self._rows.get(number)
        own = _cells(row) if row else {}
        # A new cell takes the style of the one above it, unless that is the header.
        is_below_header = header and header.number == previous
        styled_like = (_cells(above) if above and not is_below_header else {}) | own
        added: list[Splice] = []
        for column, text in sorted(texts.items()):
            like = styled_like[column].attributes if column in styled_like else {}
            style = {"s": like["s"]} if "s" in like else {}
            cell = _cell(data, {"r": f"{cell_name(column)}{number}", **style}, text)
            before = [each.end for at, each in own.items() if at < column]
            at = max(before, default=row.inner if row else 0)
            added.append(replacing(own[column], cell) if column in own else Splice(at, at, cell))
        content = "".join(each.text for each in added)
        if row and row.inner < row.end:
            yield from added
        elif row:
            yield replacing(row, tag(row.name, row.attributes, content))
        else:
            at = above.end if above else data.inner
            yield Splice(at, at, tag(data.name_for("row"), {"r": str(number)}, content))


def _rows(part: XmlPart) -> Iterator[tuple[int, PartElement]]:
    number = 0
    for data in part.root.find_all("sheetData"):
        for row in data.find_all("row"):
            yield (number := int(row.attributes.get("r", number + 1))), row


def _cells(row: PartElement) -> dict[int, PartElement]:
    found, column = {}, -1
    for cell in row.find_all("c"):
        name = cell.attributes.get("r")
        column = column_of(name.rstrip("0123456789")) if name else column + 1
        found[column] = cell
    return found


def _cell(data: PartElement, attributes: Mapping[str, str], text: str) -> str:
    if not text:
        return tag(data.name_for("c"), attributes)
    if isinstance(text, parts.Number):
        return tag(data.name_for("c"), attributes, tag(data.name_for("v"), {}, text))
    text = re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", escape(text, quote=False))
    string = tag(data.name_for("is"), {}, tag(data.name_for("t"), {"xml:space": "preserve"}, text))
    return tag(data.name_for("c"), {**attributes, "t": "inlineStr"}, string)
