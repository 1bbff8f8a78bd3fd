"""Finding the formulas that depend on a cell: deckkit cannot recalculate their stored values.

Dependence is judged by whole columns, so it may find too many.
"""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from deckkit.tables.rows import column_of

Column = tuple[str, int]  # A sheet's name, case-folded, and a column of it.

_SHEET = r"'(?:[^']|'')*'|[^\W\d][\w.]*"
_PIECE = re.compile(
    rf"""
      "(?:[^"]|"")*" | \#[A-Z/0]+[!?]? | (?:TRUE|FALSE)\b
    | (?!(?:INDIRECT|OFFSET)\()[\w.]+\(
    | (?:(?P<sheet>{_SHEET})!)?
      \$?(?P<first>[A-Z]{{1,3}})(?:\$?\d+|(?=:))(?::\$?(?P<last>[A-Z]{{1,3}})(?:\$?\d+)?)?(?![\w.!:])
    | \d+(?:\.\d*)?(?:E[-+]?\d+)?(?!:)
    | (?P<unknown>[\w\[':])
    """,
    re.X,
)
_OPEN_DOCUMENT = re.compile(
    r'"(?:[^"]|"")*"'
    r"|\[\$?(?P<sheet>'(?:[^']|'')*'|[^.\]]*)\.(?P<first>[$\w]+)(?::(?:\$?(?P=sheet))?\.(?P<last>[$\w]+))?\]"
)


class Formula(NamedTuple):
    sheet: str
    rows: range  # An array formula fills several cells.
    columns: range
    text: str | None  # In Excel's syntax. None if it is unknown, and so may read any cell.

    def fills(self, number: int, column: int) -> bool:
        return number in self.rows and column in self.columns


def dependents(formulas: Collection[Formula], sheet: str, columns: Iterable[int]) -> list[Formula]:
    """Find the formulas that read these columns, directly or through other formulas."""
    changed = {(sheet.casefold(), column) for column in columns}
    while True:
        found = [each for each in formulas if _reads(each, changed)]
        filled = {(each.sheet.casefold(), column) for each in found for column in each.columns}
        if filled <= changed:
            return found
        changed |= filled


def from_open_document(text: str) -> str:
    """Convert a formula such as of:=LEN([$Cards.B2]) to Excel's syntax."""

    def respelt(found: re.Match[str]) -> str:
        if not found["first"]:
            return found[0]
        sheet = f"{found['sheet']}!" if found["sheet"] else ""
        return sheet + ":".join(filter(None, (found["first"], found["last"])))

    return _OPEN_DOCUMENT.sub(respelt, text.partition("=")[2])


def _reads(formula: Formula, changed: Collection[Column]) -> bool:
    spans = None if formula.text is None else _spans(formula.text)
    return spans is None or any(
        (named or formula.sheet).casefold() == sheet and column in span
        for named, span in spans
        for sheet, column in changed
    )


@lru_cache(maxsize=4096)
def _spans(text: str) -> list[tuple[str, range]] | None:
    """List the columns that a formula reads. None if it uses a name, INDIRECT or OFFSET."""
    spans = []
    for piece in _PIECE.finditer(text):
        if piece["unknown"]:
            return None
        if piece["first"]:
            sheet = re.sub("^'|'$", "", piece["sheet"] or "").replace("''", "'")
            first, last = sorted(map(column_of, (piece["first"], piece["last"] or piece["first"])))
            spans.append((sheet, range(first, last + 1)))
    return spans
