"""The column that says which of a table's cards are White and which are Black."""

import shlex
from collections.abc import Collection, Sequence

from deckkit.exchange import blanks
from deckkit.exchange.collection import BLACK, WHITE, Choices, colour_of
from deckkit.exchange.party_tables import columns
from deckkit.problems import Fault, excerpt
from deckkit.tables import Table

_OPPOSITE = {WHITE: BLACK, BLACK: WHITE}


def are_in(table: Table, column: int, choices: Choices) -> bool:
    cells = columns.cells(table, column)
    is_stated = any(cell.casefold() in choices.colours for cell in cells)
    return is_stated or 2 * sum(colour_of(cell) is not None for cell in cells) > len(cells)


def by_value(
    table: Table, headings: Sequence[str], choices: Choices
) -> tuple[dict[str, str], list[str]]:
    """Return the colour that each cell of the column means, case folded, and a note if guessed."""
    if columns.COLOUR not in headings:
        return {}, []
    column = headings.index(columns.COLOUR)
    values = dict.fromkeys(map(str.casefold, columns.cells(table, column)))
    stated = {value: choices.colours[value] for value in values if value in choices.colours}
    if len(values) == 2 and len(stated) == 1:
        return dict.fromkeys(values, _OPPOSITE[min(stated.values())]) | stated, []
    known = {value: colour for value in values if (colour := colour_of(value))} | stated
    if len(known) == len(values):
        return known, []
    # A letter is not enough: B is White in Polish and Italian.
    if "text" in headings and (sides := _two_sides(table, column, headings.index("text"), choices)):
        white, black = sides
        note = (
            f"{table.name}: the cards marked {excerpt(black)} ask for answers, so they were taken "
            f"for Black, and those marked {excerpt(white)} for White."
        )
        return {white.casefold(): WHITE, black.casefold(): BLACK}, [note]
    row = next(row for row in table.rows if row.cell(column).casefold() not in ("", *known))
    value = shlex.quote(row.cell(column))
    hint = f"Say which it is, with --white-value {value} or --black-value {value}."
    message = f"{excerpt(row.cell(column))} is neither white nor black"
    raise Fault("bad-value", message, table.place(row), hint)


def refuse_unread(table: Table, text: int, stated: Collection[int], choices: Choices) -> None:
    """Raise Fault if a column under an unknown heading seems to hold the colours of the `text`."""
    others = [column for column in columns.used(table) if column not in (text, *stated)]
    numeric = [column for column in others if columns.holds_numbers(table, column)]
    for column in sorted(others, key=lambda column: not are_in(table, column, choices)):
        if sides := _two_sides(table, column, text, choices):
            white, black = map(shlex.quote, sides)
            marks = _blank_marks(table, text, choices)
            picks = [
                each
                for each in numeric
                if each != column and agrees_with_blanks(table, each, text, marks)
            ]
            options = [
                *([] if "text" in table.headings else [columns.option(table, "text", text)]),
                columns.option(table, "colour", column),
                f"--white-value {white} --black-value {black}",
                *(columns.option(table, "pick", each) for each in picks[:1]),
                *(blanks.option(mark) for mark in marks if mark not in choices.blanks),
            ]
            name = excerpt(columns.name(table, column))
            message = f"the column {name} may say which cards are White and which are Black"
            field = columns.option(table, "category", column)
            hint = f"If it does, add: {' '.join(options)}  If not, add: {field}"
            raise Fault("bad-value", message, table.place(table.header or table.rows[0]), hint)


def agrees_with_blanks(table: Table, column: int, text: int, marks: Sequence[str]) -> bool | None:
    """Tell whether a column's numbers mostly count the blanks. Return None if there are none."""
    numbers = columns.numbers(table, column).items()
    pairs = ((blanks.count(table.rows[index].cell(text), marks), each) for index, each in numbers)
    agreements = [count == number for count, number in pairs if count]
    return 2 * sum(agreements) > len(agreements) if agreements else None


def _blank_marks(table: Table, text: int, choices: Choices) -> Sequence[str]:
    return choices.blanks or blanks.suspected(columns.cells(table, text))


def _two_sides(table: Table, column: int, text: int, choices: Choices) -> tuple[str, str] | None:
    """Return a column's two values, if only the cards of the second ask for answers."""
    texts: dict[str, list[str]] = {}
    for row in table.rows:
        if row.cell(column) and row.cell(text):
            texts.setdefault(row.cell(column), []).append(row.cell(text))
    if len(texts) != 2:
        return None
    marks = _blank_marks(table, text, choices)

    def asking(value: str) -> float:
        """Return the share of the cards that ask. An answer, too, may end in a question mark."""
        weights = (
            1 if blanks.count(each, marks) else 0.5 if blanks.is_question(each) else 0
            for each in texts[value]
        )
        return sum(weights) / len(texts[value])

    white, black = sorted(texts, key=asking)
    return (white, black) if asking(white) <= 0.25 < asking(black) else None
