"""OpenDocument spreadsheets, which store each cell's text as it is shown."""

import re

from deckkit.problems import Place
from deckkit.tables import number_formats, rows
from deckkit.tables.archive import Archive, Attributes
from deckkit.tables.rows import CellProblem, Table

CELLS = ("table-cell", "covered-table-cell")
ROWS, COLUMNS = "table:number-rows-repeated", "table:number-columns-repeated"
_SKIPPED = ("annotation", "frame", "custom-shape", "shapes")
_ERROR = re.compile(r"#[A-Z/0]+[!?]?|Err:\d+")


def read(workbook: Archive) -> list[Table]:
    handler = _OdsHandler(rows.RowCollector(workbook.path))
    workbook.parse(workbook.part("content.xml"), handler.start, handler.end, handler.text)
    return handler.tables


class _OdsHandler:
    def __init__(self, collector: rows.RowCollector) -> None:
        self.collector = collector
        self.tables: list[Table] = []
        self.hidden_styles: set[str] = set()
        self.style = ""
        self.sheet: Attributes = {}
        self.cell: Attributes = {}
        self.row: list[str] = []
        self.problems: dict[int, CellProblem] = {}
        self.pieces: list[str] = []
        self.number = self.times = self.column = self.skipped_depth = self.spaces = 0
        self.in_text = False

    def start(self, tag: str, attributes: Attributes) -> None:
        if self.skipped_depth or tag in _SKIPPED:
            self.skipped_depth += 1
        elif tag in CELLS:
            self.cell, self.pieces = attributes, []
        elif tag == "p":
            self.in_text = True
            self.pieces.append("\n")
        elif tag == "s":
            spaces = count(attributes, "text:c")
            self.spaces += spaces
            self._check(length=self.spaces)
            self.pieces.append(" " * spaces)
        elif tag in ("tab", "line-break"):
            self.pieces.append("\t" if tag == "tab" else "\n")
        elif tag == "table-row":
            self.row, self.problems, self.column = [], {}, 0
            self.times = count(attributes, ROWS)
        elif tag == "table":
            self.sheet, self.number = attributes, 1
        elif tag == "style":
            self.style = attributes.get("style:name", "")
        elif tag == "table-properties" and attributes.get("table:display") == "false":
            self.hidden_styles.add(self.style)

    def text(self, text: str) -> None:
        if self.in_text and not self.skipped_depth:
            self.pieces.append(text)

    def end(self, tag: str) -> None:
        if self.skipped_depth:
            self.skipped_depth -= 1
        elif tag == "p":
            self.in_text = False
        elif tag in CELLS:
            times = count(self.cell, COLUMNS)
            text, problem = self._value()
            if text or problem:
                self._check(columns=self.column + times)
                self.row += [""] * (self.column - len(self.row)) + [text] * times
            if problem:
                self.problems |= dict.fromkeys(range(self.column, self.column + times), problem)
            self.column += times
        elif tag == "table-row":
            self.collector.add(self.number, self.row, self.problems, self.times)
            self.number += self.times
        elif tag == "table":
            hidden = self.sheet.get("table:style-name") in self.hidden_styles
            name = self.sheet.get("table:name", "")
            self.tables.append(self.collector.table(name, hidden=hidden))

    def _check(self, **sizes: int) -> None:
        rows.check_size(Place(self.collector.path, self.number), **sizes)

    def _value(self) -> tuple[str, CellProblem | None]:
        cell, text = self.cell, "".join(self.pieces).strip()
        kind = cell.get("office:value-type")
        if "table:formula" in cell:
            if cell.get("calcext:value-type") == "error" or _ERROR.fullmatch(text):
                return text, number_formats.error(text)
            if not self.pieces and not any(name.endswith("value") for name in cell):
                return "", number_formats.UNSTORED
        if kind == "boolean":  # Shown in the language of the spreadsheet program.
            return cell.get("office:boolean-value", text).upper(), None
        text = text or cell.get(f"office:{kind}-value") or cell.get("office:value", "")
        if kind == "time" or (kind == "date" and not re.fullmatch(r"\d{4}-\d\d-\d\d", text)):
            return text, number_formats.date(text)
        return text, None


def count(attributes: Attributes, name: str) -> int:
    return max(1, int(attributes.get(name, 1)))
