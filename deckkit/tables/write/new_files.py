"""Writing rows of text as CSV or XLSX, so that `deckkit.tables` reads the same text back."""

import csv
import io
from collections.abc import Sequence
from datetime import datetime

from deckkit.problems import UsageError, excerpt
from deckkit.tables.delimited import as_text
from deckkit.tables.rows import LONGEST_CELL

Rows = Sequence[Sequence[str]]  # The first is the header.

_MOST_COLUMNS = 16_384


def as_csv(rows: Rows) -> bytes:
    """Return UTF-8 with a byte order mark, which Excel needs to recognise it."""
    out = io.StringIO()
    csv.writer(out).writerows(map(as_text, row) for row in rows)
    return out.getvalue().encode("utf-8-sig")


def as_xlsx(rows: Rows, sheet: str = "Cards") -> bytes:
    """Return a workbook whose columns are formatted as Text, so that Excel converts nothing."""
    import xlsxwriter  # type: ignore[import-untyped]

    for row in rows:
        if len(row) > _MOST_COLUMNS or max(map(len, row), default=0) > LONGEST_CELL:
            what = excerpt(max(row, key=len))
            raise UsageError(f"the row with {what} is too long for a workbook. Write CSV instead.")
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})  # For reproducible bytes.
        page = book.add_worksheet(sheet)
        text = book.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
        bold = book.add_format({"num_format": "@", "bold": True})
        for column in range(len(rows[0]) if rows else 0):
            longest = max(len(row[column]) for row in rows if column < len(row))
            page.set_column(column, column, min(max(longest + 2, 12), 60), text)
        for number, row in enumerate(rows):
            for column, cell in enumerate(row):
                style = text if number else bold
                # XlsxWriter would take such a text for raw XML.
                if cell.startswith("<r>") and cell.endswith("</r>"):
                    page.write_rich_string(number, column, cell[0], cell[1], cell[2:], style)
                elif cell:
                    page.write_string(number, column, cell, style)
        page.freeze_panes(1, 0)
    return out.getvalue()
