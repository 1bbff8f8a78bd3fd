"""What a table's columns hold, and how a message names them."""

import re
import shlex

from deckkit.tables import Table, cell_name

COLOUR = "colour of card"  # No heading can have this name, since theirs have no spaces.
UNREAD = "#"
WHOLE_NUMBER = re.compile("([0-9]{1,6})([.,]00?)?")


def cells(table: Table, column: int) -> list[str]:
    return [cell for row in table.rows if (cell := row.cell(column))]


def used(table: Table) -> list[int]:
    return sorted({column for row in table.rows for column, cell in enumerate(row.cells) if cell})


def holds_numbers(table: Table, column: int) -> bool:
    """Tell whether a column holds whole numbers, below a first cell that may be anything."""
    below = [cell for row in table.rows[1:] if (cell := row.cell(column))]
    return all(map(WHOLE_NUMBER.fullmatch, below or [table.rows[0].cell(column)]))


def numbers(table: Table, column: int) -> dict[int, int]:
    """Return a column's whole numbers, by the index of their row."""
    matches = (WHOLE_NUMBER.fullmatch(row.cell(column)) for row in table.rows)
    return {index: int(match[1]) for index, match in enumerate(matches) if match}


def name(table: Table, column: int) -> str:
    return (table.header and table.header.cell(column)) or cell_name(column)


def option(table: Table, key: str, column: int) -> str:
    return f"--column {shlex.quote(f'{key}={name(table, column)}')}"
