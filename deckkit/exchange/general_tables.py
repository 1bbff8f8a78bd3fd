"""A designer's table, which is no party deck, as a set of cards with the fields that it has."""

import re
import shlex
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from deckkit.deck import cards as card_format
from deckkit.deck import table_cards, table_columns, table_quantities
from deckkit.deck.cards import SETTINGS, MadeCard
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Text, bare
from deckkit.exchange import wording
from deckkit.exchange.collection import (
    BLACK,
    COLOURS,
    WHITE,
    Choices,
    Collection,
    GeneralSet,
    ImportedCard,
)
from deckkit.files.deck_files import DeckFiles
from deckkit.pictures import names as picture_names
from deckkit.problems import Fault, Place, excerpt
from deckkit.tables import Table
from deckkit.tables.headers import plain

_PICTURE_FOLDERS = tuple(map(Path, ("art", "img", "images", "pictures", "assets")))
# Cider's and CardMaker's columns that choose among their own templates.
_OTHER_TOOLS_SETTING = re.compile(
    r"(front|back)(_template|cardtemplateid)|deckid|allowed_layout|override:.*", re.I
)


def sheets_of_cards(sheets: Sequence[Table], choices: Choices) -> list[Table]:
    """Return the sheet that looks most like cards, and the others that list cards too."""
    best = table_columns.chosen(sheets, None, "", choices.columns)
    if not best.header:
        hint = "Add a first row that names the columns."
        raise Fault("bad-value", f"{best.name} has no header", Place(best.path), hint)
    shared = set(table_columns.NAMES).intersection(best.headings) or set(best.headings[:1])
    headed = (table_columns.headed(sheet, choices.columns) for sheet in sheets)
    return [
        sheet
        for sheet in headed
        if sheet.sheet == best.sheet or shared <= set(sheet.headings) or _lists_cards(sheet)
    ]


def _lists_cards(sheet: Table) -> bool:
    """Tell a sheet that says it names cards, or has names and quantities."""
    names = set(map(plain, sheet.headings))
    is_named = any(name.rpartition("_")[2] in table_columns.NAMES for name in names)
    is_counted = any(map(table_quantities.means_copies, names))
    return (is_named and is_counted) or not names.isdisjoint(("card_name", "card_title"))


def read(table: Table, name: str, choices: Choices, into: Collection) -> None:
    """Add the table's rows as the set `name`."""
    into.check_limit(len(table.rows), Place(table.path))
    name = card_format.id_from_name("set", name)
    name += "-cards" if name in (WHITE, BLACK) else ""  # Those two have the party game's designs.
    table, notes = table_cards.trimmed(table)
    reader = ValueReader(DeckFiles(table.path.resolve().parent))
    # A column `back` or `template` means nothing without the files of the tool that it was for.
    stated = dict.fromkeys(SETTINGS[2:], "") | {
        key: heading
        for key, heading in choices.columns.items()
        if table_columns.column_headed(table, heading) is not None
    }
    likely = table_quantities.likely_heading(table)
    if likely and "copies" not in stated and not _is_taken(table, likely, stated):
        stated["copies"] = likely
        notes.append(
            f"{table.name}: {excerpt(likely)} is the number of copies. "
            f"If not, add --column {shlex.quote(f'number={likely}')}."
        )
    columns = table_columns.read(table, stated, name, reader.files)
    into.notes += [*notes, *(note.partition(" The set's")[0] for note in columns.notes)]
    if sides := [f"--column {COLOURS[key]}={key}" for key in table.headings if key in COLOURS]:
        into.notes.append(f"If {table.name} holds White and Black cards, add {' '.join(sides)}.")
    maker = table_cards.CardMaker(table, columns, stated, False, reader)
    made = into.general.setdefault(name, GeneralSet())
    counted = columns.by_name.get("copies")
    for field, column in columns.by_name.items():
        if _OTHER_TOOLS_SETTING.fullmatch(field):
            into.skipped.append(f"{table.name}: the column '{field}' is another program's setting")
        elif column != counted and table.header:
            made.headings[_field_name(field)] = table.header.cell(column)
    for row in table.rows:
        where = into.where(table, row)
        if values := maker.card(row):
            into.cards.append(_card(values, name, where, reader.files, choices, into))
        else:
            into.skipped.append(
                f"{where}: no card, or no copies, in {excerpt(' '.join(row.cells))}"
            )
    into.problems += reader.problems


def _is_taken(table: Table, heading: str, stated: table_columns.Stated) -> bool:
    """Tell whether the copies have a column by name, or --column gives this one another use."""
    uses = {table_columns.column_headed(table, each) for each in stated.values() if each}
    has_copies = table_columns.column_headed(table, "copies") is not None
    return has_copies or table_columns.column_headed(table, heading) in uses


def _field_name(name: str) -> str:
    """Keep a designer's own column `back`, say, apart from the card's key of that name."""
    return f"{name.replace('-', '_')}_" if name in SETTINGS[2:] else name.partition(".")[0]


def _card(
    row: MadeCard, set_name: str, where: str, files: DeckFiles, choices: Choices, into: Collection
) -> ImportedCard:
    made = into.general[set_name]
    # The template reads every column, so an empty cell is kept, as an empty field.
    fields: dict[str, Any] = dict.fromkeys(["id", *made.headings], "")
    if row.name is not None:
        fields["id"] = card_format.id_from_name(set_name, wording.cleaned(row.name))
    own = {_field_name(key): value for key, value in row.own_fields.items() if key != "id"}
    for key, value in {**row.values, **own}.items():
        if key in SETTINGS or not isinstance(value, Text):
            fields[key] = bare(value)
        elif key not in made.headings:
            continue
        elif value.problem:
            into.skipped.append(f"{where}: {value.problem.message}. {value.problem.hint}")
        elif picture := _picture(value.value, files, choices):
            fields[key], made.pictures[picture[0]] = picture
        else:
            if picture_names.is_picture(value.value):
                into.changed("a picture is not beside the table, so its name is printed", where)
            fields[key] = wording.cleaned(value.value, partial(into.changed, where=where))
    if copies := fields.get("copies"):
        fields["copies"] = into.copies(copies, row.place)
    if fields.get("copies") == "1":
        del fields["copies"]
    stated = {key: value for key, value in fields.items() if value or key not in SETTINGS}
    return ImportedCard(stated.pop("text", ""), set_name, where, fields=stated, verbatim=True)


def _picture(cell: str, files: DeckFiles, choices: Choices) -> tuple[str, Path] | None:
    """Find the picture that a cell names, and return its name in the new deck and its file."""
    cell = cell.replace("\\", "/")
    if not picture_names.is_picture(cell):
        return None
    try:
        path = files.find(cell, _PICTURE_FOLDERS)
    except Fault:
        given = choices.pictures.get(cell.rpartition("/")[2].casefold())
        return (f"art/{given.name}", given) if given else None
    return f"art/{path.relative_to(files.folder).as_posix().removeprefix('art/')}", path
