"""Telling whether a table is a party deck and, if so, what each of its columns holds."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from deckkit.exchange import blanks
from deckkit.exchange import collection as names
from deckkit.exchange.collection import BLACK, COLOURS, WHITE, Choices, colour_of, plain_name
from deckkit.exchange.party_tables import colours, columns, guesses
from deckkit.exchange.party_tables.columns import COLOUR, UNREAD
from deckkit.tables import Row, Table, cell_name, headers
from deckkit.tables.rows import MOST_TITLE_ROWS

EXPORTED = ["set", "id"]  # How the header that `deckkit export` writes begins.
_KNOWN = {*names.TEXT_NAMES, *names.PICK_NAMES, *names.PACK_NAMES, *names.KIND_NAMES, "id"}
HEADINGS = {
    *_KNOWN,
    *(colour + ending for colour in COLOURS for ending in ("", "_card", "_cards", "cards")),
    *("card_text", "card_type"),
}
_ALIASES = {
    "text": names.TEXT_NAMES,
    "pick": names.PICK_NAMES,
    "pack": (*names.PACK_NAMES, "set"),
    "copies": names.COPIES_NAMES,
}


class PartyTable(NamedTuple):
    table: Table
    headings: list[str]  # In deckkit's names.
    colours: dict[str, str]  # By each cell of the column COLOUR, in small letters.
    notes: list[str]


def of(table: Table, colour: str | None, is_stated: bool, choices: Choices) -> PartyTable | None:
    """Return the table's columns, or None if it is no party deck. Raise Fault if that is unclear.

    `colour` is that of the file or sheet, and `is_stated` tells whether an option gave it.
    """
    table = _with_header(table, choices)
    if not table.rows:
        return PartyTable(table, table.headings, {}, [])
    if table.headings[:2] == EXPORTED:
        return PartyTable(table, table.headings, {}, [])
    stated = _stated_columns(table, choices)
    is_stated |= bool(
        {WHITE, BLACK, "pick"} & set(stated.values()) or choices.colours or choices.blanks
    )
    headings = _named_columns(table, stated, choices)
    is_named = _has_names(table) and not (COLOUR in headings and _has_blanks(table))
    if not is_stated and (is_named or {"name", "title"} & set(stated.values())):
        return None
    if "text" in headings and COLOUR not in headings and not colour:
        colours.refuse_unread(table, headings.index("text"), stated, choices)
    if not is_stated and not _is_party_deck(table, headings, colour):
        return None
    notes = []
    if not table.header or not {"text", WHITE, BLACK} & set(headings):
        table, headings, note = guesses.headings(table, stated, colour, choices)
        notes.append(note)
    values, guessed = colours.by_value(table, headings, choices)
    return PartyTable(table, headings, values, [*notes, *guessed])


def has_header(table: Table, choices: Choices) -> bool:
    """Tell whether the table has headings that party decks have, or those of a designer's cards."""
    return _with_header(table, choices).header is not None or _has_names(table)


def _with_header(table: Table, choices: Choices) -> Table:
    """Choose the header row more strictly than the table reader: 'black' may be data instead."""
    rows = table.all_rows
    tops = [[plain_name(cell) for cell in row.cells if cell] for row in rows[:MOST_TITLE_ROWS]]
    wide = any(len(cells) > 1 for cells in tops[1:])
    asked_for = {
        headers.plain(heading)
        for heading in choices.columns.values()
        if not re.fullmatch("[A-Z]", heading)
    }
    for index, cells in enumerate(tops):
        known, sides = _KNOWN.intersection(cells), COLOURS.keys() & set(cells)
        if asked_for.intersection(map(headers.plain, rows[index].cells)):
            fits = True
        elif len(cells) > 1:
            fits = bool(known) or len({COLOURS[name] for name in sides}) > 1
        else:
            is_first = index == 0 or (index < 4 and rows[index].number > rows[index - 1].number + 1)
            is_word = bool(known or sides) and not rows[index].cells[-1].endswith(tuple(".?!"))
            says_so = cells == ["text"] or (is_word and "cards" in rows[index].cells[-1].lower())
            fits = is_word and not wide and (is_first or (index < 4 and says_so))
        if fits:
            return replace(table, titles=rows[:index], header=rows[index], rows=rows[index + 1 :])
    return replace(table, titles=(), header=None, rows=rows)


def _stated_columns(table: Table, choices: Choices) -> dict[int, str]:
    """Return the keys that --column gives, by column. It names one by heading or by letter."""
    width = max((len(row.cells) for row in table.rows), default=0)
    named = {cell_name(column).lower(): column for column in range(width)}
    named |= {
        headers.plain(cell): n for n, cell in enumerate(table.header.cells if table.header else ())
    }
    stated = {}
    for key, heading in choices.columns.items():
        if (column := named.get(headers.plain(heading))) is not None:
            name = plain_name(key)
            stated[column] = COLOUR if name in names.KIND_NAMES else COLOURS.get(name, key)
    return stated


def _named_columns(table: Table, stated: dict[int, str], choices: Choices) -> list[str]:
    """Return the headings, with other tools' names replaced by deckkit's."""
    cells = table.header.cells if table.header else ()
    plain = [
        "" if cell[:1] == UNREAD or n in stated else plain_name(cell)
        for n, cell in enumerate(cells)
    ]
    own = dict(stated)
    for column, name in enumerate(plain):
        is_colour = name in names.KIND_NAMES or bool(name and choices.colours)
        if is_colour and COLOUR not in own.values() and colours.are_in(table, column, choices):
            own[column] = COLOUR
        elif name in COLOURS and "text" not in (*plain, *stated.values()):
            own[column] = COLOURS[name]
    for key, aliases in _ALIASES.items():
        found = (plain.index(name) for name in aliases if name in plain)
        column = next((column for column in found if column not in own), -1)
        is_needed = key != "text" or not {WHITE, BLACK} & set(own.values())
        if column >= 0 and is_needed and key not in own.values():
            own[column] = key
    return [own.get(column, heading) for column, heading in enumerate(table.headings)]


def _has_names(table: Table) -> bool:
    """Tell whether the cards have names, as a designer's do and a party game's do not."""
    top = table.header or _first_wide_row(table)
    return not {"name", "title"}.isdisjoint(map(plain_name, top.cells))


def _first_wide_row(table: Table) -> Row:
    return next((row for row in table.rows if sum(map(bool, row.cells)) > 1), table.rows[0])


def _has_blanks(table: Table) -> bool:
    filled = (columns.cells(table, column) for column in columns.used(table))
    return any(20 * sum(blanks.count(cell) > 0 for cell in cells) > len(cells) for cells in filled)


def _is_party_deck(table: Table, headings: Sequence[str], colour: str | None) -> bool:
    used = columns.used(table)
    if len(used) < 2:
        return True
    has_blanks = _has_blanks(table)
    if {WHITE, BLACK} <= set(headings):
        return has_blanks or not _is_quiz(table, headings)
    if colour or has_blanks or {WHITE, BLACK, "pick"} & set(headings):
        return True
    if not table.header:
        has_colours = any(colours.are_in(table, column, Choices()) for column in used)
        return has_colours or not _starts_with_headings(table)
    if COLOUR in headings and all(map(colour_of, columns.cells(table, headings.index(COLOUR)))):
        return True
    others = {name for name in headings if name[:1] != UNREAD and not name.startswith("forms.")}
    return "text" in headings and others <= {"", "id", "keyword", COLOUR, *_ALIASES}


def _is_quiz(table: Table, headings: Sequence[str]) -> bool:
    """Tell whether each row is a question with its own answer."""
    assert table.header
    sides = [headings.index(BLACK), headings.index(WHITE)]
    is_named_so = plain_name(table.header.cell(sides[0])).startswith("question")
    are_paired = all(row.cell(column) for row in table.rows for column in sides)
    return is_named_so and are_paired and "pick" not in headings


def _starts_with_headings(table: Table) -> bool:
    cells = _first_wide_row(table).cells
    # With one row of words below it, nothing tells a header from a card.
    is_telling = len(table.rows) > 2 or any(
        map(columns.WHOLE_NUMBER.fullmatch, table.rows[-1].cells)
    )
    return is_telling and not any(
        columns.WHOLE_NUMBER.fullmatch(cell) or cell.endswith(tuple(".!")) for cell in cells
    )
