"""Writing cells of an ODS file, where one element may stand for a run of rows or cells."""

import re
from collections.abc import Collection, Iterator, Mapping
from html import escape

from deckkit.tables import Table
from deckkit.tables.archive import Archive, Attributes
from deckkit.tables.ods import CELLS, COLUMNS, ROWS, count
from deckkit.tables.write import formulas, parts
from deckkit.tables.write.formulas import Formula
from deckkit.tables.write.parts import PartElement, Splice, XmlPart, replacing, tag

_VALUE = re.compile(r"(office|calcext):(.*value(-type)?|currency)")
_MOST_SPANNED = 1 << 20

_Run = tuple[range, PartElement]  # The rows or columns that an element stands for.


class OdsEditor:
    def __init__(self, archive: Archive, table: Table) -> None:
        self._archive, self._part = archive, XmlPart(archive, "content.xml")
        sheets = {
            each.attributes.get("table:name", ""): _runs(each.find_all("table-row"), ROWS, 1)
            for each in self._part.root.find_all("table")
        }
        self._rows = sheets[table.sheet or ""]
        self._cells = dict(pair for sheet in sheets.items() for pair in _formulas(*sheet))
        self.formulas: Collection[Formula] = self._cells.keys()  # From all of its sheets.

    def is_hidden(self, number: int) -> bool:
        row = _at(self._rows, number)
        return bool(row and row.attributes.get("table:visibility", "visible") != "visible")

    def is_merged_over(self, number: int, column: int) -> bool:
        row = _at(self._rows, number)
        cell = _at(_cells(row), column) if row else None
        return bool(cell and cell.tag == "covered-table-cell")

    def written(self, number: int, cells: Mapping[int, str], stale: Collection[Formula]) -> bytes:
        """Return the file with cells of one row set, and the stale formulas' values dropped."""
        part = self._part
        splices = [
            replacing(cell, tag(cell.name, _without_value(cell), _attachments(part, cell)))
            for cell in map(self._cells.__getitem__, stale)
        ]
        rows, row = next((run for run in self._rows if number in run[0]), self._rows[-1])
        if number in rows:
            within = [each for each in splices if row.start <= each.start < row.end]
            splices = [each for each in splices if each not in within]
            same, changed = part.inner_xml(row, within), _row_xml(part, row, cells, within)
            pieces = ((same, number - rows.start), (changed, 1), (same, rows[-1] - number))
            new = "".join(_repeated(row.name, row.attributes, text, ROWS, n) for text, n in pieces)
            splices.append(replacing(row, new))
        else:
            gap = _repeated(row.name, {}, "<table:table-cell/>", ROWS, number - rows.stop)
            new = gap + tag(row.name, {}, _cells_past_end(0, cells))
            splices.append(Splice(row.end, row.end, new))
        return parts.zipped(self._archive, {part.name: part.spliced(splices)})


def _runs(elements: Iterator[PartElement], repeat: str, first: int) -> list[_Run]:
    runs = []
    for element in elements:
        runs.append((range(first, first := first + count(element.attributes, repeat)), element))
    return runs


def _cells(row: PartElement) -> list[_Run]:
    return _runs(row.find_all(*CELLS), COLUMNS, 0)


def _at(runs: list[_Run], index: int) -> PartElement | None:
    return next((element for span, element in runs if index in span), None)


def _formulas(sheet: str, runs: list[_Run]) -> Iterator[tuple[Formula, PartElement]]:
    def spanned(own: range, cell: PartElement, what: str) -> range:
        more = count(cell.attributes, f"table:number-matrix-{what}-spanned") - 1
        return range(own.start, own.stop + min(more, _MOST_SPANNED))

    for rows, row in runs:
        for columns, cell in _cells(row):
            if text := cell.attributes.get("table:formula"):
                filled = spanned(rows, cell, "rows"), spanned(columns, cell, "columns")
                yield Formula(sheet, *filled, formulas.from_open_document(text)), cell


def _row_xml(part: XmlPart, row: PartElement, cells: Mapping[int, str], more: list[Splice]) -> str:
    """Write a row's content with these cells in it, and with `more` splices made."""
    splices, width = list(more), 0
    for columns, cell in _cells(row):
        width = columns.stop
        if texts := {at - columns.start: text for at, text in cells.items() if at in columns}:
            splices.append(replacing(cell, _split_run(part, cell, len(columns), texts)))
    return part.inner_xml(row, splices) + _cells_past_end(width, cells)


def _split_run(part: XmlPart, cell: PartElement, width: int, texts: Mapping[int, str]) -> str:
    """Write a run of repeated cells, split around those that change."""
    pieces, done, same = [], 0, part.inner_xml(cell)
    for at, text in sorted(texts.items()):
        pieces.append(_repeated(cell.name, cell.attributes, same, COLUMNS, at - done))
        pieces.append(_cell(cell.name, _without_value(cell), _attachments(part, cell), text))
        done = at + 1
    return "".join([*pieces, _repeated(cell.name, cell.attributes, same, COLUMNS, width - done)])


def _cells_past_end(width: int, cells: Mapping[int, str]) -> str:
    """Write the cells that lie past the end of a row."""
    columns = range(width, max(cells) + 1)
    return "".join(_cell("table:table-cell", {}, "", cells.get(at, "")) for at in columns)


def _cell(name: str, attributes: Attributes, attachments: str, text: str) -> str:
    lines = text.split("\n") if text else []
    paragraphs = "".join(tag("text:p", {}, _escaped(line)) for line in lines)
    kind = {"office:value-type": "string"} if text else {}
    if isinstance(text, parts.Number):
        kind = {"office:value-type": "float", "office:value": text}
    return _repeated(name, attributes | kind, attachments + paragraphs, COLUMNS, 1)


def _escaped(line: str) -> str:
    """Escape markup and collapsible spaces. Tabs stay: LibreOffice drops <text:tab/>."""
    return re.sub(r"(?<!\S) | (?!.)", "<text:s/>", escape(line, quote=False))


def _without_value(cell: PartElement) -> Attributes:
    return {name: value for name, value in cell.attributes.items() if not _VALUE.fullmatch(name)}


def _attachments(part: XmlPart, cell: PartElement) -> str:
    """Return the XML of a cell's comment, and of the pictures that are anchored to it."""
    return "".join(part.outer_xml(each) for each in cell.children if each.tag != "p")


def _repeated(name: str, attributes: Attributes, content: str, repeat: str, times: int) -> str:
    others = {key: value for key, value in attributes.items() if key != repeat}
    return tag(name, others | ({repeat: str(times)} if times > 1 else {}), content) if times else ""
