"""Excel's ranges of cells, and its tables, which are ranges with named columns."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckkit.tables import cell_name, xlsx
from deckkit.tables.archive import Archive
from deckkit.tables.rows import column_of
from deckkit.tables.write.parts import PartElement, Splice, XmlPart, with_attributes

_RANGE = re.compile(r"([A-Z]{1,3})([0-9]{1,7})(?::([A-Z]{1,3})([0-9]{1,7}))?")
_NAME = r"(?:[^\[\]']|'.)"
_COLUMNS = re.compile(rf'"(?:[^"]|"")*"|(?P<table>[\w.]*)\[(?P<inside>(?:{_NAME}|\[{_NAME}*\])*)\]')


class CellRange(NamedTuple):
    rows: range
    columns: range

    @classmethod
    def of(cls, element: PartElement) -> "CellRange":
        """Read an element's `ref`. One that is missing or damaged holds no cells."""
        if not (found := _RANGE.fullmatch(element.attributes.get("ref", ""))):
            return cls(range(0), range(0))
        left, top, right, bottom = found[1], found[2], found[3] or found[1], found[4] or found[2]
        return cls(range(int(top), int(bottom) + 1), range(column_of(left), column_of(right) + 1))


def lengthened(element: PartElement, number: int) -> Iterator[Splice]:
    """Make an element's range reach down to this row."""
    rows, columns = CellRange.of(element)
    if rows and columns and rows[-1] < number:
        ref = f"{cell_name(columns[0])}{rows[0]}:{cell_name(columns[-1])}{number}"
        yield with_attributes(element, {"ref": ref})


class ExcelTable:
    def __init__(self, sheet: str, part: XmlPart) -> None:
        self.sheet, self.part, self._element = sheet, part, part.root.children[0]
        self.name = self._element.attributes.get("displayName", "")
        self.range = CellRange.of(self._element)
        names = (each.attributes.get("name", "") for each in self._element.find_all("tableColumn"))
        self.columns = dict(zip(names, self.range.columns, strict=False))

    def grown(self, number: int, column: int) -> Iterator[Splice]:
        """Extend the table over a cell that is just below it, as Excel does."""
        if number == self.range.rows.stop and column in self.range.columns:
            for each in (self._element, *self._element.find_all("autoFilter")):
                yield from lengthened(each, number)


def tables_on(archive: Archive, sheet: str, part: str) -> Iterator[ExcelTable]:
    for kind, target in xlsx.links(archive, part, optional=True).values():
        if kind == "table" and target in archive:
            yield ExcelTable(sheet, XmlPart(archive, target))


def resolved(formula: str, sheet: str, tables: Sequence[ExcelTable]) -> str:
    """Rewrite a reference such as Cards[[#This Row],[cost]] as columns, where they are certain."""

    def respelt(found: re.Match[str]) -> str:
        if (inside := found["inside"]) is None:
            return found[0]
        named = found["table"]
        meant = [each for each in tables if (each.name == named if named else each.sheet == sheet)]
        names = re.findall(rf"\[({_NAME}*)\]", inside) or [inside.removeprefix("@")]
        names = [re.sub("'(.)", r"\1", name) for name in names if not name.startswith("#")]
        if len(meant) != 1 or not names or not all(name in meant[0].columns for name in names):
            return found[0]
        columns = [meant[0].columns[name] for name in names]
        quoted = meant[0].sheet.replace("'", "''")
        return f"'{quoted}'!{cell_name(min(columns))}:{cell_name(max(columns))}"

    return _COLUMNS.sub(respelt, formula)
