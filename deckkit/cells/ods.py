"""Cells of an OpenDocument spreadsheet, where one element may stand for many rows or cells."""

import re
from collections.abc import Iterator, Mapping
from html import escape

from deckkit.cells import formulas, parts
from deckkit.cells.formulas import Formula
from deckkit.cells.parts import Element, Part, Splice, instead_of, only, tag
from deckkit.deck.tables import Table
from deckkit.deck.tables.archive import Archive, Attributes
from deckkit.deck.tables.ods import CELLS, COLUMNS, ROWS, count

_VALUE = re.compile(r"(office|calcext):(.*value(-type)?|currency)")

_Run = tuple[int, int, Element]  # The first row or column that it stands for, and how many.


def written(book: Archive, table: Table, number: int, cells: Mapping[int, str]) -> bytes:
    """Set cells of one row, which need not exist yet."""
    part = Part(book, "content.xml")
    sheets = {each.attributes.get("table:name", ""): each for each in part.root.all("table")}
    found = (pair for name, sheet in sheets.items() for pair in _formulas(name, sheet))
    splices = [
        instead_of(cell, tag(cell.name, _unvalued(cell), _asides(part, cell)))
        for cell in formulas.reached(found, table.sheet or "", cells)
    ]
    rows = _runs(sheets[table.sheet or ""].all("table-row"), ROWS, 1)
    first, times, row = next((run for run in rows if number < run[0] + run[1]), rows[-1])
    own = _runs(row.all(*CELLS), COLUMNS, 0)
    if number >= first + times:
        gap = _repeated("table:table-row", {}, "<table:table-cell/>", ROWS, number - first - times)
        new = tag("table:table-row", {}, _further(0, cells))
        return _packed(book, part, [*splices, Splice(row.end, row.end, gap + new)])
    within = [each for each in splices if row.start <= each.start < row.end]
    changes = []
    for start, width, cell in own:
        if texts := {at - start: text for at, text in cells.items() if start <= at < start + width}:
            if "table:formula" in cell.attributes:
                raise formulas.in_the_way(table, number, start + min(texts))
            changes.append(instead_of(cell, _split(part, cell, width, texts)))
    content = part.inside(row, [*within, *changes]) + _further(sum(run[1] for run in own), cells)
    same = part.inside(row, within)
    pieces = ((same, number - first), (content, 1), (same, first + times - number - 1))
    new = "".join(_repeated(row.name, row.attributes, text, ROWS, n) for text, n in pieces)
    others = [each for each in splices if not row.start <= each.start < row.end]
    return _packed(book, part, [*others, instead_of(row, new)])


def _packed(book: Archive, part: Part, splices: list[Splice]) -> bytes:
    return parts.zipped(book, {part.name: part.spliced(splices)})


def _runs(elements: Iterator[Element], repeat: str, first: int) -> list[_Run]:
    runs = []
    for element in elements:
        runs.append((first, count(element.attributes, repeat), element))
        first += runs[-1][1]
    return runs


def _formulas(name: str, sheet: Element) -> Iterator[tuple[Formula, Element]]:
    for row in sheet.all("table-row"):
        for column, width, cell in _runs(row.all(*CELLS), COLUMNS, 0):
            if text := cell.attributes.get("table:formula"):
                yield Formula(name, column, formulas.from_open_document(text), width), cell


def _split(part: Part, cell: Element, width: int, texts: Mapping[int, str]) -> str:
    """Write a run of like cells, with these of them changed."""
    pieces, done, same = [], 0, part.inside(cell)
    for at, text in sorted(texts.items()):
        pieces.append(_repeated(cell.name, cell.attributes, same, COLUMNS, at - done))
        pieces.append(_cell(cell.name, _unvalued(cell), _asides(part, cell), text))
        done = at + 1
    return "".join([*pieces, _repeated(cell.name, cell.attributes, same, COLUMNS, width - done)])


def _further(width: int, cells: Mapping[int, str]) -> str:
    """Write the cells that lie past the end of a row."""
    columns = range(width, max(cells) + 1)
    return "".join(_cell("table:table-cell", {}, "", cells.get(at, "")) for at in columns)


def _cell(name: str, attributes: Attributes, asides: str, text: str) -> str:
    lines = text.split("\n") if text else []
    paragraphs = "".join(tag("text:p", {}, _spaced(escape(line, quote=False))) for line in lines)
    kind = {"office:value-type": "string"} if text else {}
    return _repeated(name, attributes | kind, asides + paragraphs, COLUMNS, 1)


def _spaced(line: str) -> str:
    """XML readers would collapse runs of spaces. LibreOffice would drop a <text:tab/>."""
    return re.sub(r"(?<!\S) | (?!.)", "<text:s/>", line)


def _unvalued(cell: Element) -> Attributes:
    return only(cell.attributes, [name for name in cell.attributes if not _VALUE.fullmatch(name)])


def _asides(part: Part, cell: Element) -> str:
    """A cell's comment, and the pictures that are anchored to it."""
    return "".join(part.whole(each) for each in cell.children if each.tag != "p")


def _repeated(name: str, attributes: Attributes, content: str, repeat: str, times: int) -> str:
    others = {key: value for key, value in attributes.items() if key != repeat}
    return tag(name, others | ({repeat: str(times)} if times > 1 else {}), content) if times else ""
