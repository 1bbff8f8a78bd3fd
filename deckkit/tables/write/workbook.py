"""What changing a row asks of a workbook, in either format."""

from collections.abc import Collection, Mapping
from typing import Protocol

from deckkit.tables.write.formulas import Formula


class Workbook(Protocol):
    """One sheet of it is the one being changed. Rows count from 1, and columns from 0."""

    formulas: Collection[Formula]  # Of every sheet.

    def is_hidden(self, number: int) -> bool: ...

    def is_covered(self, number: int, column: int) -> bool:
        """Tell whether a cell lies under a merged one."""

    def written(self, number: int, cells: Mapping[int, str], stale: Collection[Formula]) -> bytes:
        """Set cells of one row, which need not exist yet, and drop the stale formulas' values."""
