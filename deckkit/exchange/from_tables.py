"""Other people's tables, with a header or without, and text with one card a line."""

import re
from dataclasses import replace
from itertools import islice
from pathlib import Path

from deckkit.deck import cards as card_format
from deckkit.deck import table_cards
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import bare
from deckkit.exchange import collection as names
from deckkit.exchange.collection import COLOURS, Collection, ImportedCard, colour_of, plain_name
from deckkit.files.deck_files import DeckFiles
from deckkit.problems import Fault, Place, excerpt, shown
from deckkit.tables import Table, cell_name
from deckkit.tables.rows import MOST_TITLE_ROWS

_KNOWN = {*names.TEXT_NAMES, *names.PICK_NAMES, *names.PACK_NAMES, *names.KIND_NAMES, "id"}
HEADINGS = {
    *_KNOWN,
    *(colour + ending for colour in COLOURS for ending in ("", "_card", "_cards", "cards")),
    *("card_text", "card_type"),
}
_EXPORTED = ["set", "id"]  # How the header that `deckkit export` writes begins.
_LINE = re.compile(r"\S[^\n]*")
_BULLET = re.compile(r"(?:[-*•]|[0-9]{1,6}[.)])\s+")
_TITLE = re.compile("#{1,6} ")
_PICK = re.compile(r"(?:draw [0-9]{1,2},? )?pick ([0-9]{1,2})", re.I)


def read_lines(text: str, path: Path, colour: str | None, into: Collection) -> None:
    """Read one card a line. A line such as 'Black cards:' says what follows."""
    matches = list(islice(_LINE.finditer(text), card_format.MOST_CARDS + 1))
    into.check_limit(len(matches), Place(path))
    file, number, start = shown(path), 1, 0
    cards = []
    for match in matches:
        number, start = number + text.count("\n", start, match.start()), match.start()
        line = match[0].strip()
        # 'Black.' and 'Questions' may be cards; a heading is marked, or says 'cards'.
        marked = re.search(r"^[#\[=]|:$|.cards$", line[:40], re.I) and len(line) < 40
        if marked and plain_name(line) in COLOURS:
            colour = COLOURS[plain_name(line)]
            into.notes.append(f"{file}:{number}: {excerpt(line)} was taken for a heading.")
        else:
            cards.append(ImportedCard(line, colour, f"{file}:{number}"))
    listed = [card for card in cards if not _TITLE.match(card.text)]
    if len(listed) > 1 and all(_BULLET.match(card.text) for card in listed):
        titles, cards = [card for card in cards if _TITLE.match(card.text)], listed
        into.skipped += [f"{each.where}: {excerpt(each.text)} is a heading" for each in titles]
        into.notes.append(f"{file}: the bullet or number that starts every line was left out.")
        for card in cards:
            card.text = _BULLET.sub("", card.text, 1)
    into.cards += cards


def read_table(table: Table, colour: str | None, into: Collection) -> None:
    table = _find_header(table)
    into.check_limit(len(table.rows), Place(table.path))
    if table.header:
        headings = _standard_headings(table)
    else:
        table, headings = _guess_headings(table, into)
    table, notes = table_cards.trimmed(table)
    into.notes += notes
    plain = map(plain_name, headings)
    colour_columns = {column: COLOURS[name] for column, name in enumerate(plain) if name in COLOURS}
    if "text" in headings or not colour_columns:
        _read_cards(table, headings, colour, into)
        return
    for column, side in colour_columns.items():
        # Each colour has its own column. "#" skips a column: the other colour, or a White's pick.
        own = ["#" if (name, side) == ("pick", "white") else name for name in headings]
        for other in colour_columns:
            own[other] = "text" if other == column else "#"
        rows = tuple(row for row in table.rows if row.cell(column) or column in row.problems)
        _read_cards(replace(table, rows=rows), own, side, into)
    for row in table.rows:
        if not any(map(row.cell, colour_columns)):
            into.skipped.append(f"{table.place(row)}: no text in {excerpt(' '.join(row.cells))}")


def _find_header(table: Table) -> Table:
    """Choose the header row more strictly than the table reader: 'black' may be data instead."""
    rows = (*table.titles, *([table.header] if table.header else []), *table.rows)
    tops = [[plain_name(cell) for cell in row.cells if cell] for row in rows[:MOST_TITLE_ROWS]]
    wide = any(len(cells) > 1 for cells in tops[1:])
    for index, cells in enumerate(tops):
        known, colours = _KNOWN.intersection(cells), COLOURS.keys() & set(cells)
        if len(cells) > 1:
            fits = known or len({COLOURS[name] for name in colours}) > 1
        else:
            first = index == 0 or (index < 4 and rows[index].number > rows[index - 1].number + 1)
            is_word = (known or colours) and rows[index].cells[-1][-1] not in ".?!"
            fits = is_word and not wide and (first or (index < 4 and cells == ["text"]))
        if fits:
            return replace(table, titles=rows[:index], header=rows[index], rows=rows[index + 1 :])
    return replace(table, titles=(), header=None, rows=rows)


def _standard_headings(table: Table) -> list[str]:
    """Return the headings, with other tools' names replaced by deckkit's."""
    headings = table.headings
    if headings[:2] == _EXPORTED:
        return headings
    plain = [plain_name(name) if name[:1] != "#" else "" for name in headings]
    for index, name in enumerate(plain):
        if name in names.KIND_NAMES and _holds_colours(table, index):
            headings[index], plain[index] = "kind of card", ""
            break
    aliases = {"text": names.TEXT_NAMES, "pick": names.PICK_NAMES}
    for own, others in {**aliases, "pack": (*names.PACK_NAMES, "set")}.items():
        if own == "text" and "text" not in plain and COLOURS.keys() & set(plain):
            continue
        if column := [plain.index(name) for name in others if name in plain]:
            headings[column[0]] = own
    if not {"text", "id"} & set(headings) and not COLOURS.keys() & set(plain):
        place = table.place(table.header or table.rows[0])
        hint = "Head the cards' column 'text', or head two columns 'white' and 'black'."
        raise Fault("bad-value", "no column is headed 'text'", place, hint)
    return headings


def _holds_colours(table: Table, column: int) -> bool:
    cells = [cell for row in table.rows[:200] if (cell := row.cell(column))]
    return 2 * sum(colour_of(cell) is not None for cell in cells) > len(cells)


def _guess_headings(table: Table, into: Collection) -> tuple[Table, list[str]]:
    """Guess the headings of a table with no known header from what its columns hold."""
    rows, headings = table.rows, list[str]()
    width = max(len(row.cells) for row in rows)
    used = {column for row in rows for column, cell in enumerate(row.cells) if cell}
    for column in range(width):
        body = rows[1:] or rows
        cells = [c for row in body if (c := row.cell(column))] if column in used else []
        numbers = all(re.fullmatch("[0-9]{1,6}([.,]00?)?", cell) for cell in cells)
        if column not in used:
            name = ""
        elif len(used) > 1 and numbers and (cells or rows[0].cell(column).isdecimal()):
            name = "pick" if "text" in headings or len(set(cells)) < len(cells) else "#"
            # Words alone, above a column of numbers, are a header in some other language.
            is_words = all(re.fullmatch(r"[^\W_]+( \w+){0,2}|#|", cell) for cell in rows[0].cells)
            if is_words and rows[0].cell(column)[:1].isalpha():
                table = replace(table, header=rows[0], rows=rows[1:])
        else:
            name = "kind of card" if len(used) > 1 and _holds_colours(table, column) else "text"
        if name in headings and name:
            message = f"{table.name} has no header, and column {cell_name(column)} is unclear"
            hint = (
                "Add a first row that names the columns: text, pick, type, pack. "
                "If each line is one card, give the file the ending .txt."
            )
            row = next(row for row in rows if row.cell(column))
            raise Fault("bad-value", message, table.place(row), hint)
        headings.append(name)
    if "text" not in headings:
        hint = "Add a first row that names the columns: text, pick, type, pack."
        raise Fault("bad-value", f"{table.name} has no column of text", Place(table.path), hint)
    told = [f"{cell_name(c)} as {h.replace('#', 'numbering')}" for c, h in enumerate(headings) if h]
    first = excerpt(" ".join(rows[0].cells))
    into.notes.append(
        f"{table.name} has no header that deckkit knows, so it read column {', '.join(told)}; "
        f"the first row, {first}, was taken for {'a header' if table.header else 'a card'}."
    )
    return table, headings


def _read_cards(table: Table, headings: list[str], colour: str | None, into: Collection) -> None:
    into.check_limit(len(table.rows), Place(table.path))
    reader = ValueReader(DeckFiles(table.path.parent))
    columns = table_cards.columns_of(table, headings)
    verbatim = headings[:2] == _EXPORTED
    file = shown(table.path) + (f", sheet '{table.sheet}', row " if table.sheet else ":")
    for row in table.rows:
        entries, where = table_cards.card_of(table, row, columns, reader), f"{file}{row.number}"
        if entries is None:
            into.skipped.append(f"{where}: no card in {excerpt(' '.join(row.cells))}")
            continue
        fields = bare(entries)
        text, packs = fields.pop("text", ""), fields.pop("pack", [])
        kind = str(fields.pop("set" if verbatim else "kind of card", ""))
        card = ImportedCard(str(text), colour_of(kind) or colour, where, verbatim=verbatim)
        if verbatim and card_format.is_safe_name(kind):
            card.set = kind.lower() if kind.lower() in COLOURS.values() else kind
        elif verbatim and kind:
            message = f"a set cannot be named {excerpt(kind)}"
            hint = f"If this column holds packs, head it 'pack'. {card_format.SAFE_NAME_HINT}"
            reader.report("bad-value", message, table.place(row), hint)
        elif kind and not colour_of(kind):
            message = f"{excerpt(kind)} is neither white nor black"
            reader.report("bad-value", message, table.place(row), "Write one of the two.")
        pick, special = fields.pop("pick", None), _PICK.fullmatch(str(fields.get("special", "")))
        if special and not (pick or verbatim or card.set == names.WHITE):
            pick = special[1]
        card.pick = into.pick(pick, where)
        card.packs = [str(pack) for pack in (packs if isinstance(packs, list) else [packs]) if pack]
        card.fields = {name: value for name, value in fields.items() if value}
        into.cards.append(card)
    into.problems += reader.problems
