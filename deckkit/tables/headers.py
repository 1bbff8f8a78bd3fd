"""Finding the header of a table whose headings may be any words at all."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from deckkit.tables.rows import MOST_TITLE_ROWS, Row, Table

_USUAL = {
    *("id", "name", "title", "type", "cost", "text", "effect", "description"),
    *("copies", "qty", "quantity", "count", "amount", "duplication"),
}
_NUMBER = re.compile(r"[-+]?[0-9]+([.,][0-9]+)?")
_MOST_TRIED = 4  # Wide rows. A header lower than these would have cards above it.


def plain(name: str) -> str:
    """Return what two spellings of a heading share: 'Cost (gold)' and 'cost_gold' are one."""
    words = re.split(r"[\s!-/:-@\[-`{-~]+", name.casefold())
    return "_".join(filter(None, words)) or name.strip()


def usual_headings(cells: Sequence[str]) -> int:
    """Count the cells that are headings such as many designers' tables have."""
    return sum(plain(cell) in _USUAL for cell in cells if len(cell) < 80)


def looks_headed(rows: Sequence[Sequence[str]]) -> bool:
    """Tell whether lines that were split at some mark are a table, and not a list of sentences."""
    for index, cells in enumerate(rows[:MOST_TITLE_ROWS]):
        below, words = rows[index + 1 :], [cell for cell in cells if cell.strip()]
        split = [row for row in below if len(row) > 1]
        if len(words) < 2 or len(split) < 0.7 * len(below):
            continue
        if usual_headings(words) > 1:
            return True
        is_short = all(len(cell) < 40 and not _NUMBER.match(cell.strip()) for cell in words)
        numbered = sum(any(_NUMBER.fullmatch(c.strip()) for c in row[1:]) for row in split)
        is_even = all(len(row) <= len(cells) for row in split)
        if index < _MOST_TRIED and is_short and is_even and numbered > 0.7 * len(below):
            return True
    return False


def with_stated(table: Table, stated: Collection[str]) -> Table | None:
    """Return the table headed by the row with most of these headings, if any has one."""
    rows, wanted = table.all_rows, set(map(plain, stated))
    ranks = [
        (len(wanted.intersection(map(plain, row.cells))), min(_filled(row), 2))
        for row in rows[:MOST_TITLE_ROWS]
    ]
    best = max(ranks, default=(0, 0))
    return _headed_at(table, ranks.index(best)) if best[0] else None


def with_guessed(table: Table) -> Table:
    """Return the table headed by its first wide row, unless one just below is a better header.

    A table of one column gets no header, nor does one whose first row is like the rest. One that
    has a header keeps it, unless that is a card with a cell such as 'Text' below the true one.
    """
    rows = table.all_rows[:MOST_TITLE_ROWS]
    width = max(map(_filled, rows), default=0)

    def known(row: Row) -> int:
        return usual_headings(row.cells)

    if header := table.header:
        truer = (
            index
            for index, row in enumerate(table.titles)
            if known(header) < 2 <= known(row) and not _numbers(row)
            if _filled(row) >= _filled(header) > 1
        )
        return _headed_at(table, next(truer, len(table.titles)))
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
    heads_words = any(_filled(each) > 1 for each in below) and not any(map(_numbers, below))
    return table if is_a_card and not heads_words else _headed_at(table, best)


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
