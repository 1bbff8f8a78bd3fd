"""Telling a table's totals and section titles from its cards."""

import math
import re
from collections import defaultdict
from collections.abc import Collection

from deckkit.tables import number_formats
from deckkit.tables.rows import Row, Table

_TOTAL = re.compile(r"(grand )?(totals?|sum):?", re.I)
_ANY_TOTAL = re.compile(
    r"((\w+ )?(sub-?)?totals?( \w+)?|sum|summe|gesamt|insgesamt|zwischensumme|totaal|totale|totalt"
    r"|suma|soma|somme|summa|razem|celkem|összesen|yhteensä|toplam|итого|всего|разом|σύνολο"
    r'|סה"כ|סה״כ|المجموع|कुल|รวม|合計|合计|总计|總計|小計|합계) ?[:：]?',
    re.I,
)
_AVERAGE = re.compile(r"(averages?|avg\.?|mean|median)( \w+)?:?", re.I)
_SECTION = re.compile(r"(--|==|//|## ?|—|–).*|.*:")
_NUMBER = re.compile(r"[0-9]{1,12}([.,][0-9]+)?")
_LONGEST_LABEL = 30
_WIDEST = 50  # Columns that are added up.


def total_rows(table: Table, key_headings: Collection[str]) -> list[int]:
    """Return the numbers of the rows of sums and averages.

    A row that fills a column with one of `key_headings` is a card, unless it is the last, is
    labelled Total and adds up.
    """
    cells = {cell for row in table.rows for cell in row.cells if len(cell) < _LONGEST_LABEL}
    has_label = any(_ANY_TOTAL.fullmatch(cell) or _AVERAGE.fullmatch(cell) for cell in cells)
    if not table.rows or (_words(table.rows[-1]) and not has_label):  # Most tables end here.
        return []
    keys = [at for at, name in enumerate(table.headings) if name.lower() in key_headings]
    found: list[int] = []
    # By column, the sums of all the cards so far, and of those since the last total.
    whole, part = defaultdict[int, float](float), defaultdict[int, float](float)
    cards = fewest_words = 0
    for row in table.rows:
        words = _words(row)
        if cards > 1:
            is_last, may_be_sum = row is table.rows[-1], not any(map(row.cell, keys))
            label = words[0] if len(words) == 1 and may_be_sum else ""
            if is_last and any(map(_TOTAL.fullmatch, row.cells[:3])) and _adds_up(row, whole):
                is_total = True
            elif _ANY_TOTAL.fullmatch(label):
                is_bare = fewest_words > 1 and _TOTAL.fullmatch(label) is not None
                is_total = is_bare or _adds_up(row, whole) or _adds_up(row, part)
            elif _AVERAGE.fullmatch(label):
                is_total = fewest_words > 1 or bool(found)
            else:
                is_unlabelled = is_last and may_be_sum and not words and fewest_words > 0
                is_total = is_unlabelled and _adds_up(row, whole)
            if is_total:
                found.append(row.number)
                part.clear()
                continue
        if not _is_lone(row):  # Not a section's title.
            fewest_words = min(fewest_words, len(words)) if cards else len(words)
        cards += 1
        for column, cell in enumerate(row.cells[:_WIDEST]):
            if amount := _amount(cell):
                whole[column] += amount
                part[column] += amount
    below = [row for row in table.rows if found and row.number > found[-1]]
    if len(table.headings) > 2 and not keys and all(_is_lone(row) for row in below):
        found += [row.number for row in below]  # Remarks under the total.
    return found


def section_rows(table: Table) -> list[int]:
    """Return the numbers of the rows that hold only a title, such as '-- Spells --' or 'SPELLS'."""
    if len(table.headings) < 3:
        return []
    lone = {row.number: row.cells[-1] for row in table.rows if _is_lone(row)}
    full = [row for row in table.rows if row.number not in lone]
    return [
        row.number
        for row in table.rows
        if full and (title := lone.get(row.number))
        if _SECTION.fullmatch(title)
        or (title.isupper() and full[0].cell(len(row.cells) - 1).istitle())
    ]


def _is_lone(row: Row) -> bool:
    return sum(map(bool, row.cells)) == 1


def _words(row: Row) -> list[str]:
    """Return the cells that have a letter, leaving out errors such as #DIV/0!."""
    return [
        cell
        for column, cell in enumerate(row.cells)
        if column not in row.problems and any(map(str.isalpha, cell))
    ]


def _amount(cell: str) -> float:
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else 0


def _adds_up(row: Row, sums: defaultdict[int, float]) -> bool:
    if number_formats.UNSTORED in row.problems.values():  # A sum that was never calculated.
        return True
    amounts = enumerate(map(_amount, row.cells[:_WIDEST]))
    return any(amount and math.isclose(amount, sums[column]) for column, amount in amounts)
