"""Excel workbooks. Existing libraries hide formulas with no value, or unpack without limit."""

import posixpath
import re
from datetime import datetime

from deckkit.tables import number_formats, rows
from deckkit.tables.archive import Archive, Attributes
from deckkit.tables.rows import CellProblem, Table

Links = dict[str | None, tuple[str, str]]  # By its id, the kind and name of each linked part.

_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")


def read(workbook: Archive) -> list[Table]:
    main = _main_part(workbook)
    by_kind = dict(links(workbook, main).values())
    elements = workbook.elements(main)
    handler = _XlsxHandler(rows.RowCollector(workbook.path))
    callbacks = handler.start, handler.end, handler.text
    if any(each.get("date1904") in ("1", "true") for _, each in elements):
        handler.epoch = datetime(1904, 1, 1)
    # Programs that cannot calculate store 0 for every formula, and set this flag.
    handler.uncalculated = any(each.get("fullCalcOnLoad") in ("1", "true") for _, each in elements)
    if by_kind.get("styles", "?") in workbook:
        handler.formats = _formats(workbook, by_kind["styles"])
    if by_kind.get("sharedStrings", "?") in workbook:
        workbook.parse(workbook.part(by_kind["sharedStrings"]), *callbacks)
    tables = []
    for sheet, name in sheet_parts(workbook):
        handler.number = 0
        workbook.parse(workbook.part(name), *callbacks)
        hidden = sheet.get("state", "visible") != "visible"
        tables.append(handler.collector.table(sheet.get("name", ""), hidden=hidden))
    return tables


def sheet_parts(workbook: Archive) -> list[tuple[Attributes, str]]:
    """List the sheets in order, each with the name of the part that holds its cells."""
    main = _main_part(workbook)
    linked = links(workbook, main)
    targets = {key: target for key, (kind, target) in linked.items() if kind == "worksheet"}
    sheets = [sheet for tag, sheet in workbook.elements(main) if tag == "sheet"]
    return [(sheet, targets[sheet.get("id")]) for sheet in sheets if sheet.get("id") in targets]


def _main_part(workbook: Archive) -> str:
    """Name the part that lists the sheets, which may be anywhere."""
    by_kind = dict(links(workbook, "", optional=True).values())
    return by_kind.get("officeDocument", "xl/workbook.xml")


def links(workbook: Archive, part: str, *, optional: bool = False) -> Links:
    folder, name = posixpath.split(part)
    listing = posixpath.join(folder, "_rels", f"{name}.rels")
    return {
        link.get("Id"): (
            link.get("Type", "").rpartition("/")[2],
            _resolved(link.get("Target", ""), folder),
        )
        for _, link in (() if optional and listing not in workbook else workbook.elements(listing))
    }


def _resolved(target: str, folder: str) -> str:
    return posixpath.normpath(posixpath.join("/", folder, target.replace("\\", "/"))).lstrip("/")


def _formats(workbook: Archive, part: str) -> dict[str, str]:
    """Return the number format of each cell style."""
    patterns = {str(number): pattern for number, pattern in number_formats.BUILT_IN.items()}
    formats: dict[str, str] = {}
    within = ""
    for tag, attributes in workbook.elements(part):
        if tag in ("numFmts", "cellStyleXfs", "cellXfs", "dxfs"):
            within = tag
        elif (within, tag) == ("numFmts", "numFmt"):
            patterns[attributes.get("numFmtId", "")] = attributes.get("formatCode", "General")
        elif (within, tag) == ("cellXfs", "xf"):
            formats[str(len(formats))] = patterns.get(attributes.get("numFmtId", "0"), "currency")
    return formats


class _XlsxHandler:
    """Handles the XML events of the shared strings, and then of each sheet."""

    def __init__(self, collector: rows.RowCollector) -> None:
        self.collector = collector
        self.strings: list[str] = []
        self.formats: dict[str, str] = {}
        self.epoch = datetime(1899, 12, 30)
        self.number = self.column = 0
        self.row: list[str] = []
        self.problems: dict[int, CellProblem] = {}
        self.cell: Attributes = {}
        self.pieces: dict[str, list[str]] = {"v": [], "t": []}  # Of its value, and of its text.
        self.text_tag: str | None = None
        self.phonetic = self.formula = self.stored = self.uncalculated = False

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "c" or tag == "si":
            self.cell, self.formula, self.stored = attributes, False, False
            self.pieces = {"v": [], "t": []}
        elif tag == "v" or tag == "t":
            self.text_tag, self.stored = None if self.phonetic else tag, True
        elif tag == "row":
            self.number = int(attributes.get("r", self.number + 1))
            self.row, self.problems, self.column = [], {}, -1
        elif tag == "f":
            self.formula = True
        elif tag == "rPh":
            self.phonetic = True

    def text(self, text: str) -> None:
        if self.text_tag:
            self.pieces[self.text_tag].append(text)

    def end(self, tag: str) -> None:
        self.text_tag = None
        if tag == "c":
            name = self.cell.get("r")
            self.column = rows.column_of(name.rstrip("0123456789")) if name else self.column + 1
            text, problem = self._value()
            if problem:
                self.problems[self.column] = problem
            if text:
                self.row += [""] * (self.column + 1 - len(self.row))
                self.row[self.column] = text
        elif tag == "si":
            self.strings.append(self._cell_text())
        elif tag == "row":
            self.collector.add(self.number, self.row, self.problems)
        elif tag == "rPh":
            self.phonetic = False

    def _cell_text(self) -> str:
        """Return the cell's text or its value. Some programs write both."""
        value, text = self.pieces["v"], self.pieces["t"]
        pieces = text or value if self.cell.get("t") == "inlineStr" else value or text
        return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), "".join(pieces))

    def _value(self) -> tuple[str, CellProblem | None]:
        kind, text = self.cell.get("t", "n"), self._cell_text()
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
        cell_format = self.formats.get(self.cell.get("s", "0"), "General")
        return number_formats.number(text, cell_format, self.epoch)
