"""What each column of a set's table is: a card's key, a field, or the source of its id."""

import json
import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from deckkit import tables
from deckkit.deck import table_quantities
from deckkit.deck.cards import KEYS, SETTINGS
from deckkit.deck.table_quantities import quantity
from deckkit.files.deck_files import DeckFiles
from deckkit.problems import Fault, excerpt, nearest
from deckkit.tables import Table, headers
from deckkit.tables.headers import plain

HEADINGS = ("text", "id")  # A table with one of these was made for deckkit.
NAMES = ("name", "title")
PARTY_SETS = ("white", "black")
DEEPEST = 8
_EXPORTED = ["set", "id"]  # How the header that `deckkit export` writes begins.
_FITS = {"pick": "0*[1-9][0-9]*([.,]00?)?", "write-in": "true|false|yes|no|on|off", "forms": ""}
_ABOUT_THE_CARDS = re.compile(r"read ?me|note|instruction|about|info|intro|rule|help|change", re.I)

Stated = Mapping[str, str]  # A set's `columns`: by key or field, its heading. '' says that none is.


class Columns(NamedTuple):
    by_name: Mapping[str, int]  # A column may have two names, as `qty` and `copies`.
    plain_fields: Collection[str]  # Named like a card's settings, but meaning something else.
    named_by: str | None  # What ids are made from, for a row that gives its card none.
    label: str | None
    is_keyed: bool  # Whether a column is headed `text` or `id`.
    notes: Sequence[str]


def headings_to_find(stated: Stated) -> tuple[str, ...]:
    return (*HEADINGS, *(tables.heading(each).lower() for each in stated.values() if each))


def headed(table: Table, stated: Stated) -> Table:
    """Return the table with the header that `columns` points to, or has `text` or `id`, or any."""
    if found := headers.with_stated(table, [each for each in stated.values() if each]):
        return found
    return headers.with_guessed(table)


def chosen(found: Sequence[Table], sheet: str | None, set_name: str, stated: Stated) -> Table:
    """Return the sheet that is named, or else the one that looks most like cards."""

    def rank(table: Table) -> tuple[bool, ...]:
        names = set(map(plain, headed(table, stated).headings))
        is_list = not names and all(len(row.cells) < 2 for row in table.rows)
        is_prose = bool(_ABOUT_THE_CARDS.match(table.sheet or ""))
        is_named, is_counted = (
            not names.isdisjoint(NAMES),
            not names.isdisjoint(table_quantities.HEADINGS),
        )
        return (
            bool(stated) and names >= {plain(each) for each in stated.values() if each},
            table.header is not None,
            is_list and table is first and set_name in PARTY_SETS and not is_prose,
            not table.header and is_named and is_counted,
            not table.header and not is_prose and (is_named or (is_list and table is first)),
            not table.header and not is_prose and len(names) > 2,
            not table.header and not is_prose and bool(names),
        )

    first = next((table for table in found if table.rows and not table.hidden), None)
    return headed(tables.choose(found, sheet, set_name, rank), stated)


def as_yaml(heading: str) -> str:
    """Write a heading as it must be typed between braces."""
    return (
        heading if re.fullmatch(r"\w[\w .-]*", heading) else json.dumps(heading, ensure_ascii=False)
    )


def column_headed(table: Table, heading: str) -> int | None:
    """Find a column by its heading, in any spelling, or by its field's name."""
    if not table.header:
        return None
    cells = list(enumerate(table.header.cells))
    exact = (at for at, cell in cells if cell == heading)
    alike = (
        at for at, name in (*_own_names(table).items(), *cells) if plain(name) == plain(heading)
    )
    return next(exact, next(alike, None))


def by_name(table: Table, stated: Stated) -> dict[str, int]:
    """Return the column of each key and field."""
    own = _own_names(table)
    found = ((key, column_headed(table, heading)) for key, heading in stated.items() if heading)
    given = {key: at for key, at in found if at is not None}
    # A column that holds a setting is still a field. One that holds a field has been renamed.
    renamed = {at for key, at in given.items() if key not in SETTINGS}
    names = dict(given)
    for at, name in own.items():
        if at not in renamed and given.get(name) != at:
            names[_unique(name, names)] = at
    return dict(sorted(names.items(), key=lambda pair: pair[1]))


def _own_names(table: Table) -> dict[int, str]:
    """Name each column after its heading, or its letter if it has none. Leave out private ones."""
    assert table.header
    width = max((len(row.cells) for row in table.rows), default=0)
    if table.sheet is None:  # A cell past a text file's header is usually a comma in a text.
        width = min(width, table.header.width)
    headings = table.headings + [""] * (width - len(table.headings))
    unnested = set(headings) - {"back"}
    gaps = "" in headings
    used = {at for row in table.rows if gaps for at, cell in enumerate(row.cells) if cell}
    names: dict[str, int] = {}
    for at, name in enumerate(headings):
        if not name and at in used:
            name = f"column_{tables.cell_name(at).lower()}"
        elif not name or name.startswith("#"):
            continue
        known = name.lower().replace("_", "-")
        name = known if known in KEYS else name.strip(".") or name
        # In 'Avg. cost', or in 'v1.2' beside 'v1', the dot is no step into a mapping.
        parents = {name.rsplit(".", count)[0] for count in range(1, DEEPEST + 1)} - {name}
        if "._" in name or parents & unnested:
            name = plain(name)
        names[_unique(name, names)] = at
    return {at: name for name, at in names.items()}


def _unique(name: str, taken: Collection[str]) -> str:
    number = 1
    while (numbered := f"{name}_{number}" if number > 1 else name) in taken:
        number += 1
    return numbered


def read(table: Table, stated: Stated, set_name: str, files: DeckFiles) -> Columns:
    """Work out what the columns mean. Raise Fault if that cannot be told."""
    assert table.header
    header, names, notes = table.header, by_name(table, stated), []
    own = [name.lower() for name in table.headings]
    is_keyed = not set(HEADINGS).isdisjoint(own)

    def cells(name: str) -> set[str]:
        return {row.cell(names[name]) for row in table.rows} - {"", header.cell(names[name])}

    def headed_as(name: str) -> str:
        return excerpt(header.cell(names[name]) or name)

    def first_of(words: Sequence[str]) -> str | None:
        return next((name for word in words for name in names if plain(name) == word), None)

    named_by = first_of(NAMES)
    if own.count("text") > 1 and not (named_by or "id" in names or "text" in stated):
        hint = "Rename one, or say which holds the text: give the set 'columns: {text: text_2}'."
        raise Fault("duplicate-key", "two columns are headed 'text'", table.place(header), hint)
    plain_fields = {key for key, heading in stated.items() if not heading and key in names}
    for key in [key for key in SETTINGS[2:] if key in names and key not in stated]:
        if own[:2] != _EXPORTED and not _is_setting(key, cells(key), is_keyed, set_name, files):
            plain_fields.add(key)
            notes.append(
                f"{table.name}: the column {headed_as(key)} is an ordinary field. If it is each "
                f"card's '{key}', give the set 'columns: {{{key}: {key}}}'."
            )
    guesses = []
    counted = (
        None if is_keyed or "copies" in {*names, *stated} else first_of(table_quantities.HEADINGS)
    )
    # An amount may be a price, such as $5. A cell that holds an error might be either.
    typed = {cell for cell in cells(counted) if cell[0] != "#"} if counted else ()
    if counted in ("amount", "count") and typed and not any(map(quantity, typed)):
        notes.append(f"{table.name}: {headed_as(counted)} holds no numbers of copies.")
    elif counted:
        names["copies"] = names[counted]
        guesses.append(f"{headed_as(counted)} is the number of copies")
    likely = None if "copies" in {*names, *stated} else table_quantities.likely_heading(table)
    if likely and likely.startswith("#"):
        notes.append(
            f"{table.name}: {excerpt(likely)} is not read, since it starts with #. If it is the "
            f"number of copies, give the set 'columns: {{copies: {as_yaml(likely)}}}'."
        )
    has_id = "id" in names and "id" not in plain_fields
    if not named_by and ("text" not in names or "id" in plain_fields):
        skipped = {names.get(name) for name in ("copies", "id", "set")}
        skipped.add(column_headed(table, likely) if likely else None)
        named_by = next((n for n, at in names.items() if at not in skipped and cells(n)), None)
    if named_by and not has_id and (not is_keyed or "text" not in names):
        guesses.insert(0, f"ids are made from {headed_as(named_by)}")
    if guesses:
        notes.append(
            f"{table.name}: {', and '.join(guesses)}. The set's 'columns' can change that."
        )
    label = first_of(NAMES)
    if not label and "text" not in names:
        ids = [name for name, at in names.items() if has_id and at == names["id"] and name != "id"]
        titles = [name for name in names if plain(name).endswith(("_name", "_title"))]
        fields = (name for name in (*ids, *titles, *names) if name not in (*SETTINGS, counted))
        label = next((name for name in fields if _are_names(cells(name), table)), None)
    return Columns(names, plain_fields, named_by, label, is_keyed, notes)


def _are_names(distinct: Collection[str], table: Table) -> bool:
    """Tell a column of names from one of numbers, or of a few kinds."""
    worded = sum(any(map(str.isalpha, cell)) for cell in distinct)
    return 2 * worded > len({row.cells for row in table.rows})


def _is_setting(
    key: str, cells: Collection[str], is_keyed: bool, set_name: str, files: DeckFiles
) -> bool:
    """Tell a column of templates, say, from a designer's own column with the same heading."""
    if is_keyed and (not cells or set_name in PARTY_SETS):
        return True
    if key in _FITS:
        return is_keyed and all(re.fullmatch(_FITS[key], cell, re.I) for cell in cells)
    known = [path.name.removesuffix(".svg.j2") for path in files.glob("templates/*.svg.j2")]
    return any(
        names_a_face(cell, files, built_in=is_keyed)
        or (is_keyed and (re.search(r"\.(j2|svg|png|jpe?g)$", cell) or nearest(cell, known, 0.8)))
        for cell in sorted(cells)[:200]
    )


def names_a_face(name: str, files: DeckFiles, *, built_in: bool = False) -> bool:
    """Tell whether a template or a picture has this name."""
    for each in (name, f"{name}.svg.j2"):
        try:
            files.find(each, [Path("templates")], built_in)
        except Fault:
            continue
        return True
    return False


def template_sources(files: DeckFiles) -> str:
    """Return the text of all the deck's templates, in which to look for a field's name."""
    sources = []
    for path in files.glob("templates/**/*.j2"):
        with suppress(Fault):  # It is reported if it is used.
            sources.append(files.read_text(path))
    return "\n".join(sources)
