"""Finding the header of a table whose headings may be any words at all."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from deckkit.tables.rows import MOST_TITLE_ROWS, Row, Table, heading

_NUMBER = re.compile(r"[-+]?[0-9]+([.,][0-9]+)?")
_MOST_TRIED = 4  # Wide rows. A header lower than these would have cards above it.


def plain(name: str) -> str:
    """Return what two spellings of a heading share: 'Cost (gold)' and 'cost_gold' are one."""
    words = re.split(r"[\s!-/:-@\[-`{-~]+", name.casefold())
    return "_".join(filter(None, words)) or name.strip()


def with_stated(table: Table, stated: Collection[str]) -> Table | None:
    """Return the table headed by the row with most of these headings, if any has one."""
    rows, wanted = table.all_rows, set(map(plain, stated))
    ranks = [
        (len(wanted.intersection(map(plain, row.cells))), min(_filled(row), 2))
        for row in rows[:MOST_TITLE_ROWS]
    ]
    best = max(ranks, default=(0, 0))
    return _headed_at(table, ranks.index(best)) if best[0] else None


def with_guessed(table: Table, usual: Collection[str]) -> Table:
    """Return the table headed by its first wide row, unless one just below is a better header.

    `usual` are headings that such tables often have. A table of one column gets no header, nor
    does one whose first row is like the rest.
    """
    rows = table.all_rows[:MOST_TITLE_ROWS]
    width = max(map(_filled, rows), default=0)

    def known(row: Row) -> int:
        return sum(plain(heading(cell)) in usual for cell in row.cells)

    wide = [
        index
        for index, row in enumerate(rows)
        if _filled(row) > max(1, width / 2) or (_filled(row) > 1 and known(row) > 1)
    ]
    if not wide:
        return table
    best = wide[0]
    for index in wide[1:_MOST_TRIED]:
        above, row, below = rows[best], rows[index], rows[index + 1 :]
        is_fuller = _filled(row) > _filled(above) and not _numbers(row)
        heads_numbers = known(row) >= known(above) and _heads_numbers(row, below)
        if known(row) > max(known(above), 1) or (
            is_fuller and (heads_numbers or known(row) > known(above))
        ):
            best = index
    row, below = rows[best], rows[best + 1 :]
    is_a_card = _numbers(row) and not known(row) and not _heads_numbers(row, below)
    return table if is_a_card and any(map(_numbers, below)) else _headed_at(table, best)


def _headed_at(table: Table, index: int) -> Table:
    rows = table.all_rows
    return replace(table, titles=rows[:index], header=rows[index], rows=rows[index + 1 :])


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def _numbers(row: Row) -> set[int]:
    return {column for column, cell in enumerate(row.cells) if _NUMBER.fullmatch(cell)}


def _heads_numbers(row: Row, below: Sequence[Row]) -> bool:
    """Tell whether the row has a word above a number, as a header would."""
    worded = {column for column, cell in enumerate(row.cells) if cell} - _numbers(row)
    return any(worded & _numbers(each) for each in below)
