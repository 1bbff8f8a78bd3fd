"""Excel workbooks. The libraries hide unstored formulas, or set no bound on what they unpack."""

import posixpath
import re
from datetime import datetime

from deckkit.tables import number_formats, rows
from deckkit.tables.archive import Archive, Attributes
from deckkit.tables.rows import CellProblem, Table

Links = dict[str | None, tuple[str, str]]  # By its id, the kind and name of each linked part.

_WORKBOOK = "xl/workbook.xml"
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")


def read(book: Archive) -> list[Table]:
    linked, about = links(book, _WORKBOOK), book.elements(_WORKBOOK)
    by_kind = dict(linked.values())
    cells = _Cells(rows.Collector(book.path))
    if any(each.get("date1904") in ("1", "true") for _, each in about):
        cells.epoch = datetime(1904, 1, 1)
    # Programs that cannot calculate store 0 for every formula, and ask for this instead.
    cells.uncalculated = any(each.get("fullCalcOnLoad") in ("1", "true") for _, each in about)
    if by_kind.get("styles", "?") in book:
        cells.formats = _formats(book, by_kind["styles"])
    if by_kind.get("sharedStrings", "?") in book:
        book.parse(book.part(by_kind["sharedStrings"]), cells.start, cells.end, cells.text)
    tables = []
    for sheet, name in _sheets(linked, about):
        cells.number = 0
        book.parse(book.part(name), cells.start, cells.end, cells.text)
        hidden = sheet.get("state", "visible") != "visible"
        tables.append(cells.collector.table(sheet.get("name", ""), hidden=hidden))
    return tables


def sheet_parts(book: Archive) -> list[tuple[Attributes, str]]:
    """List the sheets in order, each with the name of the part that holds its cells."""
    return _sheets(links(book, _WORKBOOK), book.elements(_WORKBOOK))


def links(book: Archive, part: str, *, optional: bool = False) -> Links:
    folder, name = posixpath.split(part)
    listing = f"{folder}/_rels/{name}.rels"
    return {
        link.get("Id"): (
            link.get("Type", "").rpartition("/")[2],
            posixpath.normpath(posixpath.join("/", folder, link.get("Target", ""))).lstrip("/"),
        )
        for _, link in (() if optional and listing not in book else book.elements(listing))
    }


def _sheets(linked: Links, about: list[tuple[str, Attributes]]) -> list[tuple[Attributes, str]]:
    targets = {key: target for key, (kind, target) in linked.items() if kind == "worksheet"}
    return [
        (sheet, targets[sheet.get("id")])
        for tag, sheet in about
        if tag == "sheet" and sheet.get("id") in targets
    ]


def _formats(book: Archive, part: str) -> dict[str, str]:
    """Return the number format of each cell style."""
    patterns = {str(number): pattern for number, pattern in number_formats.BUILT_IN.items()}
    formats: dict[str, str] = {}
    within = ""
    for tag, attributes in book.elements(part):
        if tag in ("numFmts", "cellStyleXfs", "cellXfs", "dxfs"):
            within = tag
        elif (within, tag) == ("numFmts", "numFmt"):
            patterns[attributes.get("numFmtId", "")] = attributes.get("formatCode", "General")
        elif (within, tag) == ("cellXfs", "xf"):
            formats[str(len(formats))] = patterns.get(attributes.get("numFmtId", "0"), "currency")
    return formats


class _Cells:
    """Follows the XML of the shared strings, and then of each sheet."""

    def __init__(self, collector: rows.Collector) -> None:
        self.collector = collector
        self.strings: list[str] = []
        self.formats: dict[str, str] = {}
        self.epoch = datetime(1899, 12, 30)
        self.number = self.column = 0
        self.row: list[str] = []
        self.doubts: dict[int, CellProblem] = {}
        self.cell: Attributes = {}
        self.pieces: list[str] = []
        self.listening = self.phonetic = self.formula = self.stored = self.uncalculated = False

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "c" or tag == "si":
            self.cell, self.pieces, self.formula, self.stored = attributes, [], False, False
        elif tag == "v" or tag == "t":
            self.listening, self.stored = not self.phonetic, True
        elif tag == "row":
            self.number = int(attributes.get("r", self.number + 1))
            self.row, self.doubts, self.column = [], {}, -1
        elif tag == "f":
            self.formula = True
        elif tag == "rPh":
            self.phonetic = True

    def text(self, text: str) -> None:
        if self.listening:
            self.pieces.append(text)

    def end(self, tag: str) -> None:
        self.listening = False
        if tag == "c":
            name = self.cell.get("r")
            self.column = rows.column_of(name.rstrip("0123456789")) if name else self.column + 1
            text, doubt = self._value()
            if doubt:
                self.doubts[self.column] = doubt
            if text:
                self.row += [""] * (self.column + 1 - len(self.row))
                self.row[self.column] = text
        elif tag == "si":
            self.strings.append(self._gathered())
        elif tag == "row":
            self.collector.add(self.number, self.row, self.doubts)
        elif tag == "rPh":
            self.phonetic = False

    def _gathered(self) -> str:
        text = "".join(self.pieces)
        return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text) if "_x" in text else text

    def _value(self) -> tuple[str, CellProblem | None]:
        kind, text = self.cell.get("t", "n"), self._gathered()
        if self.formula and not (kind == "str" and self.stored):
            placeholder = text == "0" and self.uncalculated
            if placeholder or not text:
                return "", number_formats.UNSTORED
        if not text or kind in ("str", "inlineStr"):
            return text, None
        if kind == "s":
            return self.strings[int(text)], None
        if kind == "b":
            return "FALSE" if text == "0" else "TRUE", None
        if kind in ("e", "d"):
            return text, number_formats.error(text) if kind == "e" else number_formats.date(text)
        return number_formats.number(
            text, self.formats.get(self.cell.get("s", "0"), "General"), self.epoch
        )
