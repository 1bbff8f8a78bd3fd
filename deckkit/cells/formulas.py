"""Which formulas a change may reach. deckkit cannot calculate, so their stored values must go.

This goes by whole columns, and errs towards too many.
"""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple, TypeVar

from deckkit.deck.tables import Row, Table
from deckkit.deck.tables.rows import column_of
from deckkit.problems import Fault, Place

Column = tuple[str, int]  # A sheet's name, case-folded, and a column of it.
T = TypeVar("T")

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
    column: int
    text: str | None  # In Excel's spelling. None if it may read anything.
    width: int = 1  # How many columns it fills.


def reached(formulas: Iterable[tuple[Formula, T]], sheet: str, columns: Collection[int]) -> list[T]:
    """Return what goes with each formula that reads these columns, even by way of others."""
    changed = {(sheet.casefold(), column) for column in columns}
    waiting, found = list(formulas), []
    while hit := {formula for formula, _ in waiting if _reads(formula, changed)}:
        found += [item for formula, item in waiting if formula in hit]
        waiting = [pair for pair in waiting if pair[0] not in hit]
        changed |= {(f.sheet.casefold(), f.column + n) for f in hit for n in range(f.width)}
    return found


def from_open_document(text: str) -> str:
    """Spell of:=LEN([$Cards.B2]) as Excel does."""

    def respelt(found: re.Match[str]) -> str:
        if not found["first"]:
            return found[0]
        sheet = f"{found['sheet']}!" if found["sheet"] else ""
        return sheet + ":".join(filter(None, (found["first"], found["last"])))

    return _OPEN_DOCUMENT.sub(respelt, text.partition("=")[2])


def in_the_way(table: Table, number: int, column: int) -> Fault:
    message = f"{table.where(Row(number, ()), column)} is a formula, which this would replace"
    hint = "Change it in your spreadsheet program: the studio follows each save."
    return Fault("bad-value", message, Place(table.path, number), hint)


def _reads(formula: Formula, changed: Collection[Column]) -> bool:
    spans = None if formula.text is None else _spans(formula.text)
    return spans is None or any(
        (named or formula.sheet).casefold() == sheet and column in span
        for named, span in spans
        for sheet, column in changed
    )


@lru_cache(maxsize=4096)
def _spans(text: str) -> list[tuple[str, range]] | None:
    """List the columns that a formula names. None if it has a name, or makes up its references."""
    spans = []
    for piece in _PIECE.finditer(text):
        if piece["unknown"]:
            return None
        if piece["first"]:
            sheet = re.sub("^'|'$", "", piece["sheet"] or "").replace("''", "'")
            first, last = sorted(map(column_of, (piece["first"], piece["last"] or piece["first"])))
            spans.append((sheet, range(first, last + 1)))
    return spans
