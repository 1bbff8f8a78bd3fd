"""Cells of an Excel workbook."""

import re
from collections.abc import Iterator, Mapping
from html import escape, unescape

from deckkit.cells import formulas, parts
from deckkit.cells.formulas import Formula
from deckkit.cells.parts import Element, Part, Splice, instead_of, only, tag
from deckkit.deck.tables import Table, cell_name, xlsx
from deckkit.deck.tables.archive import Archive
from deckkit.deck.tables.rows import column_of
from deckkit.problems import Fault, Place

_LONGEST_CELL = 32_767


def written(book: Archive, table: Table, number: int, cells: Mapping[int, str]) -> bytes:
    """Set cells of one row, which need not exist yet."""
    if any(len(text) > _LONGEST_CELL for text in cells.values()):
        message = f"a cell holds {_LONGEST_CELL:,} characters at most"
        raise Fault("limit", message, Place(table.path, number), "Shorten the text.")
    sheets = {each.get("name", ""): Part(book, name) for each, name in xlsx.sheet_parts(book)}
    own = sheets[table.sheet or ""]
    found = (pair for name, part in sheets.items() for pair in _formulas(name, part))
    splices: dict[Part, list[Splice]] = {own: []}
    for part, cell in formulas.reached(found, table.sheet or "", cells):
        splices.setdefault(part, []).extend(instead_of(value, "") for value in cell.all("v"))
    splices[own] += [*_row(own, table, number, cells), *_dimension(own, number)]
    return parts.zipped(book, {part.name: part.spliced(each) for part, each in splices.items()})


def _rows(part: Part) -> Iterator[tuple[int, Element]]:
    number = 0
    for data in part.root.all("sheetData"):
        for row in data.all("row"):
            yield (number := int(row.attributes.get("r", number + 1))), row


def _cells(row: Element) -> dict[int, Element]:
    found, column = {}, -1
    for cell in row.all("c"):
        name = cell.attributes.get("r")
        column = column_of(name.rstrip("0123456789")) if name else column + 1
        found[column] = cell
    return found


def _formulas(sheet: str, part: Part) -> Iterator[tuple[Formula, tuple[Part, Element]]]:
    shared: dict[str | None, Formula] = {}
    for _, row in _rows(part):
        for column, cell in _cells(row).items():
            for each in cell.all("f"):
                formula = Formula(sheet, column, unescape(part.inside(each)) or None)
                if each.attributes.get("t") == "shared":  # Only the first of them is written out.
                    first = shared.setdefault(each.attributes.get("si"), formula)
                    formula = first if first.column == column else formula
                yield formula, (part, cell)


def _row(part: Part, table: Table, number: int, texts: Mapping[int, str]) -> Iterator[Splice]:
    [data] = part.root.all("sheetData")
    rows = dict(_rows(part))
    above = rows[max(each for each in rows if each < number)] if min(rows) < number else None
    row = rows.get(number)
    own = _cells(row) if row else {}
    # A new cell looks like the one above it, unless that is the header.
    is_below_header = table.header and above is rows.get(table.header.number)
    like = (_cells(above) if above and not is_below_header else {}) | own
    added: list[Splice] = []
    for column, text in sorted(texts.items()):
        if column in own and any(own[column].all("f")):
            raise formulas.in_the_way(table, number, column)
        style = only(like[column].attributes, ["s"]) if column in like else {}
        cell = _cell(data, {"r": f"{cell_name(column)}{number}", **style}, text)
        before = [each.end for at, each in own.items() if at < column]
        at = max(before, default=row.inner if row else 0)
        added.append(instead_of(own[column], cell) if column in own else Splice(at, at, cell))
    if row and row.inner < row.end:
        yield from added
        return
    content = "".join(each.text for each in added)
    if row:
        yield instead_of(row, tag(row.name, row.attributes, content))
    else:
        at = above.end if above else data.inner
        yield Splice(at, at, tag(data.sibling("row"), {"r": str(number)}, content))


def _cell(data: Element, attributes: Mapping[str, str], text: str) -> str:
    if not text:
        return tag(data.sibling("c"), attributes)
    text = re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", escape(text, quote=False))
    string = tag(data.sibling("is"), {}, tag(data.sibling("t"), {"xml:space": "preserve"}, text))
    return tag(data.sibling("c"), {**attributes, "t": "inlineStr"}, string)


def _dimension(part: Part, number: int) -> Iterator[Splice]:
    """Some programs read no further than the sheet says that it reaches."""
    for each in part.root.all("dimension"):
        found = re.fullmatch(r"([A-Z]+\d+:)?([A-Z]+)(\d+)", each.attributes.get("ref", ""))
        if found and int(found[3]) < number:
            reach = f"{found[1] or found[0] + ':'}{found[2]}{number}"
            yield instead_of(each, tag(each.name, {"ref": reach}))
