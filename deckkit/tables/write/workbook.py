"""The interface that the XLSX and ODS editors share."""

from collections.abc import Collection, Mapping
from typing import Protocol

from deckkit.tables.write.formulas import Formula


class WorkbookEditor(Protocol):
    """Edits one sheet of a workbook. Rows count from 1, and columns from 0."""

    formulas: Collection[Formula]  # From all of its sheets.

    def is_hidden(self, number: int) -> bool: ...

    def is_covered(self, number: int, column: int) -> bool:
        """Tell whether a cell lies under a merged one."""

    def written(self, number: int, cells: Mapping[int, str], stale: Collection[Formula]) -> bytes:
        """Return the file with cells of one row set, and the stale formulas' values dropped."""
