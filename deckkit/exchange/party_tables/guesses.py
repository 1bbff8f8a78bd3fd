"""Telling the columns of a table with no known heading for its text by what they hold."""

import re
import shlex
from dataclasses import replace

from deckkit.exchange import blanks
from deckkit.exchange.collection import BLACK, WHITE, Choices
from deckkit.exchange.party_tables import colours, columns
from deckkit.exchange.party_tables.columns import COLOUR, UNREAD
from deckkit.problems import Fault, Place, excerpt
from deckkit.tables import Table, cell_name

_SENTENCE_END = tuple(".?!:。？！؟")


def headings(
    table: Table, stated: dict[int, str], colour: str | None, choices: Choices
) -> tuple[Table, list[str], str]:
    """Return the table, its columns' names and a note on them, or raise Fault."""
    used, first = columns.used(table), table.rows[0]
    numbers = [n for n in used if len(used) > 1 and columns.holds_numbers(table, n)]
    # Words alone, above a column of numbers or colours, are a header in some other language.
    is_words = all(re.fullmatch(r"[^\W_]+( \w+){0,2}|#|", cell) for cell in first.cells)
    kinds = [n for n in used if _heads_two_values(table, n)]
    if (
        not table.header
        and is_words
        and (kinds or any(first.cell(n)[:1].isalpha() for n in numbers))
    ):
        table = replace(table, header=first, rows=table.rows[1:])
    found, used = dict(stated), columns.used(table)
    if COLOUR not in stated.values() and not any(colours.are_in(table, n, choices) for n in used):
        wordiest = max(used, key=lambda n: sum(map(len, columns.cells(table, n))))
        colours.refuse_unread(table, wordiest, stated, choices)
    for column in (n for n in used if n not in (*numbers, *stated)):
        is_colour = len(used) > 1 and colours.are_in(table, column, choices)
        name = COLOUR if is_colour else "text"
        if name in found.values() or (name == "text" and {WHITE, BLACK} & set(found.values())):
            raise _unclear(table, column, found)
        found[column] = name
    if not {"text", WHITE, BLACK} & set(found.values()):
        hint = "Name it, as in --column text=A."
        raise Fault("bad-value", f"{table.name} has no column of text", Place(table.path), hint)
    for column in (n for n in numbers if n in used and n not in stated):
        if _is_numbering(table, column, found):
            found[column] = UNREAD
        elif "pick" not in found.values() and _holds_picks(table, column, found, colour, choices):
            found[column] = "pick"
        else:
            raise _unclear(table, column, found)
    told = [
        f"{cell_name(n)} as {name.replace(UNREAD, 'numbering')}"
        for n, name in sorted(found.items())
    ]
    top, role = (
        excerpt(" ".join((table.header or first).cells)),
        "a header" if table.header else "a card",
    )
    note = (
        f"{table.name} has no header that deckkit knows, so it read column {', '.join(told)}; "
        f"the first row, {top}, was taken for {role}."
    )
    return table, [found.get(column, "") for column in range(max(found) + 1)], note


def _heads_two_values(table: Table, column: int) -> bool:
    below = [row.cell(column) for row in table.rows[1:]]
    return len(below) > 2 == len(set(below)) and table.rows[0].cell(column) not in below


def _is_numbering(table: Table, column: int, found: dict[int, str]) -> bool:
    numbers = list(columns.numbers(table, column).values())
    is_before_text = all(n > column for n, name in found.items() if name == "text")
    return (is_before_text or len(numbers) > 9) and numbers == sorted(set(numbers))


def _holds_picks(
    table: Table, column: int, found: dict[int, str], colour: str | None, choices: Choices
) -> bool:
    """Tell picks from quantities: picks mostly agree with the blanks, or stand beside sentences."""
    at = next((n for n, name in found.items() if name in ("text", BLACK)), -1)
    if at < 0 or colour == WHITE:
        return False
    if (agrees := colours.agrees_with_blanks(table, column, at, choices.blanks)) is not None:
        return agrees
    texts = (table.rows[index].cell(at) for index in columns.numbers(table, column))
    return colour == BLACK or all(text.endswith(_SENTENCE_END) for text in texts)


def _unclear(table: Table, column: int, found: dict[int, str]) -> Fault:
    own = table.header.cell(column) if table.header else ""
    if columns.holds_numbers(table, column):
        choices = [columns.option(table, key, column) for key in ("copies", "pick")]
    else:
        other = next(n for n, name in found.items() if name in ("text", WHITE, BLACK, COLOUR))
        is_black = any(blanks.count(cell) for cell in columns.cells(table, other))
        white, black = (column, other) if is_black else (other, column)
        both = f"{columns.option(table, WHITE, white)} {columns.option(table, BLACK, black)}"
        choices = [both, columns.option(table, "pack", column)]
    hint = f"Say what it holds, with {' or with '.join(choices)}."
    if table.sheet is None and not own:
        name = shlex.quote(f"name={next(filter(None, table.rows[0].cells))}")
        hint += f" If the first row is a header, name a column of it: --column {name}."
        hint += " If each line is one card, give the file the ending .txt."
    if own and table.header and table.header.cells.count(own) > 1:
        hint = (
            "If several packs stand side by side, put them under one another, or on a sheet each."
        )
    row = next(row for row in table.rows if row.cell(column))
    message = (
        f"{table.name} has no header that deckkit knows, and column {cell_name(column)} is unclear"
    )
    return Fault("bad-value", message, table.place(row), hint)
