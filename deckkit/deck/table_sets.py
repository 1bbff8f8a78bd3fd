"""Reading a set's table: which sheet, and which of its rows."""

import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from deckkit import tables
from deckkit.deck import table_cards, table_columns
from deckkit.deck.card_choice import Where, field_named
from deckkit.deck.model import CardTable
from deckkit.deck.reader import ValueReader
from deckkit.deck.table_columns import Columns, Stated
from deckkit.deck.values import Entries, Text, Value
from deckkit.problems import Fault, Place, excerpt, suggest
from deckkit.tables import Row, Table, delimited, encodings, headers
from deckkit.tables.rows import check_size

SET_KEYS = ("columns", "sheet", "encoding", "separator")
# Not as in art\new.png.
_OTHER_TOOLS_CODE = re.compile(r"\\[nq](?![\w-]*\.\w{3,4}$)|@\[\w+\]|\\13\\")


class TableCards(NamedTuple):
    cards: tuple[Value, ...]
    kept_in: CardTable
    label: str | None = None  # The column that names the cards best.


def read(
    path: Path,
    settings: Entries,
    name: str,
    sets: Collection[str],
    language: str,
    where: Where,
    reader: ValueReader,
) -> TableCards | None:
    """Return the cards of the set `name`, one of `sets`, or None if the table cannot be read."""
    given, before = settings.values, len(reader.problems)
    sheet = reader.parsed(given.get("sheet"), "sheet", str, "")
    hint = "Write a name such as utf-8, cp1250 or cp1252."
    encoding = reader.parsed(given.get("encoding"), "encoding", encodings.known, hint)
    hint = f"Write one of: {', '.join(delimited.SEPARATORS)}."
    separator = reader.parsed(given.get("separator"), "separator", delimited.named, hint)
    headings = reader.texts(given.get("columns"), "columns")
    if len(reader.problems) > before:
        return None
    stated = {key: text.value.strip() for key, text in headings.items()}
    try:
        wanted = table_columns.headings_to_find(stated)
        if (key := (path, encoding, separator, wanted)) not in reader.sheets:
            data = reader.files.read_bytes(path)
            reader.sheets[key] = tables.read_sheets(
                path, wanted, encoding=encoding, separator=separator, language=language, data=data
            )
        table = table_columns.chosen(reader.sheets[key], sheet, name, stated)
        _note(table.notes, reader)
        sheet_name = table.sheet and table.sheet.strip()
        kept_in = CardTable(path, sheet_name, encoding, separator, language, stated=stated)
        if not (header := table.header):
            listed = _cards_without_header(table, reader)
            is_known = _has_headings(table, headings, reader) and where.is_known(["text"], reader)
            return TableCards(tuple(filter(where.keeps, listed)), kept_in) if is_known else None
        check_size(Place(path), cells=len(table.rows) * max(len(r.cells) for r in table.all_rows))
        if not _has_headings(table, headings, reader):
            return None
        table, notes = table_cards.trimmed(table)
        columns = table_columns.read(table, stated, name, reader.files)
        if _lacks_text(columns, settings, name, reader):
            guessed, note = _guessed_text(table, header, columns, name)
            stated, notes = {**guessed, **stated}, [*notes, note, *columns.notes]
            columns = table_columns.read(table, stated, name, reader.files)._replace(notes=())
    except Fault as fault:
        reader.problems.append(fault.at(settings.keys.get("sheet", settings.keys["cards"])))
        return None
    _note([*notes, *columns.notes], reader)
    if not where.is_known(columns.by_name, reader):
        return None
    is_shared = _is_shared(table, columns, stated, where, sets)
    rows = _rows_of_set(table, columns.by_name["set"], name, sets, reader) if is_shared else None
    maker = table_cards.CardMaker(table, columns, stated, is_shared, reader)
    chosen = _chosen(table, table.rows if rows is None else rows, columns, where, reader)
    cards = tuple(filter(None, map(maker.card, chosen)))
    _note([*_notes_on_codes(table, columns), *maker.notes()], reader)
    new_row = {"set": name} if is_shared else {}
    for field, texts in where.wanted.items():
        new_row |= {field_named(field, columns.by_name) or field: text.value for text in texts[:1]}
    typed = {name: header.cell(column) or name for name, column in maker.names.items()}
    kept_in = kept_in._replace(
        stated=stated,
        columns=tuple(typed),
        new_row=new_row,
        headings=typed,
        named_by=maker.named_by,
    )
    return TableCards(cards, kept_in, columns.label)


def _note(notes: Collection[str], reader: ValueReader) -> None:
    reader.notes += [note for note in notes if note not in reader.notes]


def _notes_on_codes(table: Table, columns: Columns) -> list[str]:
    """Point out the codes that other programs expand, such as \\n, since deckkit does not."""
    for row in () if columns.is_keyed else table.rows:
        if code := next(filter(None, map(_OTHER_TOOLS_CODE.search, row.cells)), None):
            meant = "..." if code[0].startswith("@") else '"' if code[0] == "\\q" else "\n"
            return [
                f"{table.name}: codes such as {code[0]}, in row {row.number}, print as typed. "
                f"A template can change them: {{{{ card.effect | replace{code[0], meant} }}}}."
            ]
    return []


def _has_headings(table: Table, headings: Mapping[str, Text], reader: ValueReader) -> bool:
    """Tell whether the table has every heading that `columns` states, and report the others."""
    missing = [
        text
        for text in headings.values()
        if text.value.strip() and table_columns.column_headed(table, text.value.strip()) is None
    ]
    for text in missing:
        message = f"{table.name} has no column headed {excerpt(text.value)}"
        cells = filter(None, (table.header or table.rows[0]).cells)
        reader.report("bad-value", message, text.place, suggest(text.value[:80], cells))
    return not missing


def _lacks_text(columns: Columns, settings: Entries, name: str, reader: ValueReader) -> bool:
    """Tell whether the set has a built-in design, and the table has no text for it."""
    has_design = "template" in settings.keys or table_columns.names_a_face(name, reader.files)
    has_templates = "template" in columns.by_name and "template" not in columns.plain_fields
    return not (columns.is_keyed or "text" in columns.by_name or has_design or has_templates)


def _guessed_text(table: Table, header: Row, columns: Columns, name: str) -> tuple[Stated, str]:
    """Return the `columns` that print the wordiest column, and a note that says so.

    Raise Fault if the table may as well be a list of sentences with commas in them.
    """
    headed = [at for at in columns.by_name.values() if header.cell(at)] or [0]
    longest = max(headed, key=lambda at: sum(len(row.cell(at)) for row in table.rows[:200]))
    heading = header.cell(longest)
    advice = f"Print its columns in templates/{name}.svg.j2, which `deckkit import` can write."
    if name in table_columns.PARTY_SETS or not _is_plainly_headed(table, header):
        message = f"{table.name} has no column 'text' or 'id', and '{name}' has no template"
        hint = (
            f"{advice} For the built-in design, give the set 'columns: {{text: "
            f"{table_columns.as_yaml(heading)}}}'. If each line is one card, say 'separator: none'."
        )
        raise Fault("bad-value", message, table.place(header), hint)
    guessed = {"text": heading}
    if columns.named_by:  # The ids stay as they will be once the set has a template.
        guessed["id"] = header.cell(columns.by_name[columns.named_by])
    note = (
        f"{table.name}: '{name}' has no template, so only {excerpt(heading)} is printed. {advice}"
    )
    return guessed, note


def _is_plainly_headed(table: Table, header: Row) -> bool:
    rows = [row.cells for row in (header, *table.rows[:200])]
    return bool(table.sheet or headers.usual_headings(header.cells)) or headers.looks_headed(rows)


def _chosen(
    table: Table, rows: Sequence[Row], columns: Columns, where: Where, reader: ValueReader
) -> Sequence[Row]:
    """Return the rows that `where` keeps. The others may be unfinished, so they are not read."""
    for key in where.wanted:
        column = columns.by_name[field_named(key, columns.by_name) or key]
        where.report_slips(key, (row.cell(column) for row in table.rows), reader)
        reader.problems += [problem for row in rows for problem in table.problems_in(row, [column])]
        rows = [row for row in rows if where.accepts(key, [row.cell(column)])]
    return rows


def _cards_without_header(table: Table, reader: ValueReader) -> tuple[Value, ...]:
    used = {column for row in table.rows for column, cell in enumerate(row.cells) if cell}
    if len(used) > 1:
        message = f"{table.name} has several columns, and no header"
        hint = (
            "Add a first row that names the columns. If it has one, give the set 'columns' with "
            "one of its headings, as in 'columns: {name: Monster}'. "
            "If each line is one card, say 'separator: none'."
        )
        widest = max(table.rows[:30], key=lambda row: len(row.cells))
        raise Fault("bad-value", message, table.place(widest), hint)
    if not table.rows:
        raise Fault("bad-value", f"{table.name} is empty", hint="Write one card a row.")
    reader.problems += [problem for row in table.rows for problem in table.problems_in(row)]
    cards = tuple(Text(row.cells[-1], table.place(row)) for row in table.rows if not row.problems)
    if cards:
        reader.notes.append(
            f"{table.name} has no header 'text', so every row is a card, "
            f"from {excerpt(cards[0].value)}."
        )
    return cards


def _is_shared(
    table: Table, columns: Columns, stated: Stated, where: Where, sets: Collection[str]
) -> bool:
    """Tell whether a column `set` names the deck's sets. Then it chooses rows, and is no field."""
    if "set" not in columns.by_name or stated.get("set") == "" or field_named("set", where.wanted):
        return False
    folded, column = {each.casefold() for each in sets}, columns.by_name["set"]
    return not table.rows or any(row.cell(column).casefold() in folded for row in table.rows)


def _rows_of_set(
    table: Table, column: int, name: str, sets: Collection[str], reader: ValueReader
) -> list[Row]:
    folded = {each.casefold() for each in sets}
    reported = {problem.place for problem in reader.problems}
    for row in table.rows:
        cell, place = row.cell(column), table.place(row)
        if not (
            cell.casefold() in folded or place in reported or table_cards.repeats_header(table, row)
        ):
            message = f"the deck has no set {excerpt(cell)}" if cell else "this row names no set"
            hint = (
                f"{suggest(cell[:80], sets)} If the column means something else, "
                "give the set 'columns: {set: \"\"}'."
            )
            reader.report("bad-value", message, place, hint)
    return [row for row in table.rows if row.cell(column).casefold() == name.casefold()]
