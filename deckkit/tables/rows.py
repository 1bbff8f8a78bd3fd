"""A table's rows, whatever file they came from."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from deckkit import files
from deckkit.problems import Fault, Place, Problem

MOST_ROWS = 100_000
MOST_COLUMNS = 1000
MOST_CELLS = 2_000_000
MOST_TITLE_ROWS = 30
LONGEST_CELL = 32_767  # Characters: the most that Excel opens in a cell.

_LOWEST_ONE_WORD_HEADER = 4  # Lower down, a lone 'Text' is more likely a card.


class CellProblem(NamedTuple):
    """Why a cell's text may not be what was typed. `reason` follows the cell's name."""

    reason: str
    hint: str
    code: str = "bad-value"


class Row(NamedTuple):
    number: int  # From 1. In a text file, the line on which the row starts.
    cells: tuple[str, ...]  # Trimmed and in NFC, up to the last that is not empty.
    problems: Mapping[int, CellProblem] = {}  # By column.
    width: int = 0  # Its cells in the file, with the empty ones at the end.

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    path: Path
    rows: tuple[Row, ...]  # Below the header, without the empty ones.
    header: Row | None = None
    titles: tuple[Row, ...] = ()  # Above the header.
    sheet: str | None = None
    hidden: bool = False
    notes: tuple[str, ...] = ()  # Guesses that the user should know.
    encoding: str = "utf-8"  # This and the separator are for text files only.
    separator: str = ","

    @property
    def headings(self) -> list[str]:
        return [heading(cell) for cell in self.header.cells] if self.header else []

    @property
    def all_rows(self) -> tuple[Row, ...]:
        return (*self.titles, *([self.header] if self.header else []), *self.rows)

    @property
    def name(self) -> str:
        return self.path.name + (f", sheet '{self.sheet}'" if self.sheet else "")

    def place(self, row: Row) -> Place:
        return Place(self.path, row.number)

    def where(self, row: Row, column: int) -> str:
        if self.sheet is None:
            return f"column {cell_name(column)}"
        return f"cell {cell_name(column)}{row.number} of '{self.sheet}'"

    def problems_in(self, row: Row, columns: Collection[int] | None = None) -> list[Problem]:
        """Return a problem for each cell whose text is lost, such as a date or an error."""
        return [
            Problem(code, f"{self.where(row, column)} {reason}", self.place(row), hint)
            for column, (reason, hint, code) in row.problems.items()
            if columns is None or column in columns
        ]

    def headed(self, headings: Collection[str]) -> "Table":
        index = header_index([row.cells for row in self.rows[:MOST_TITLE_ROWS]], headings)
        if index is None:
            return self
        rows = self.rows
        return replace(self, titles=rows[:index], header=rows[index], rows=rows[index + 1 :])


def header_index(rows: list[tuple[str, ...]], headings: Collection[str]) -> int | None:
    """Return the header's index. A one-word row above a wider header is taken for a title."""
    named = [
        index
        for index, cells in enumerate(rows)
        if any(heading(cell).lower() in headings for cell in cells if len(cell) < 80)
    ]
    wide = (index for index in named if sum(map(bool, rows[index])) > 1)
    return next(wide, named[0] if named and named[0] <= _LOWEST_ONE_WORD_HEADER else None)


def heading(cell: str) -> str:
    """Turn 'Mana Cost' into 'mana_cost'. A name in camelCase stays as it is."""
    name = "_".join(cell.rstrip(":*").split())
    return name if name[:1].islower() and "_" not in name else name.lower()


def cell_name(column: int) -> str:
    """Name a column, counted from 0, as spreadsheets do."""
    higher, letter = divmod(column, 26)
    return (cell_name(higher - 1) if higher else "") + chr(ord("A") + letter)


@lru_cache(maxsize=1024)
def column_of(letters: str) -> int:
    """Undo `cell_name`, or raise ValueError."""
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise ValueError(letters)
    return sum((ord(c) - 64) * 26**power for power, c in enumerate(reversed(letters))) - 1


def check_size(
    place: Place, rows: int = 0, cells: int = 0, length: int = 0, columns: int = 0
) -> None:
    if rows > MOST_ROWS + 1:  # The header does not count.
        what = f"{MOST_ROWS:,} rows"
    elif columns > MOST_COLUMNS:
        what = f"{MOST_COLUMNS:,} columns"
    elif cells > MOST_CELLS:
        what = f"{MOST_CELLS:,} cells"
    elif length > files.LARGEST_FILE:
        what = f"{files.LARGEST_FILE / 1e6:.0f} MB of text"
    else:
        return
    hint = "Split it, and delete any rows and columns that are not needed."
    raise Fault("limit", f"the table has more than {what}", place, hint)


class RowCollector:
    """Gathers a file's rows, and refuses it once they pass a limit, repeats included."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.rows: list[Row] = []
        self.count = self.cells = self.length = 0

    def add(
        self, number: int, raw: list[str], problems: dict[int, CellProblem], times: int = 1
    ) -> None:
        self.cells += len(raw) * times
        self.length += sum(map(len, raw)) * times
        place = Place(self.path, number)
        check_size(place, cells=self.cells, length=self.length)
        cells = list(map(str.strip, raw))
        whole = "".join(cells)
        if not whole.isprintable() or not unicodedata.is_normalized("NFC", whole):
            cells = [_tidied(cell, column, problems) for column, cell in enumerate(cells)]
        while cells and not cells[-1]:
            cells.pop()
        if cells or problems:
            self.count += times
            check_size(place, self.count, columns=len(cells))
            numbers = range(number, number + times)
            self.rows += [Row(each, tuple(cells), problems, len(raw)) for each in numbers]

    def table(self, sheet: str | None = None, *, hidden: bool = False) -> Table:
        rows, self.rows = tuple(self.rows), []
        return Table(self.path, rows, sheet=sheet, hidden=hidden)


def _tidied(cell: str, column: int, problems: dict[int, CellProblem]) -> str:
    cell = files.LINE_END.sub("\n", cell)
    if control := files.CONTROL.search(cell):
        reason = f"holds an invisible control character, U+{ord(control[0]):04X}"
        problems[column] = CellProblem(reason, "Type the cell again.", "syntax")
        cell = files.CONTROL.sub("", cell)
    return files.trimmed(cell)
