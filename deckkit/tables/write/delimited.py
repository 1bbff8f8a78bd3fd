"""Writing cells and rows of a CSV or TSV file, keeping its encoding, line ends and quoting."""

import codecs
import re
from collections.abc import Mapping, Sequence
from itertools import chain

from deckkit.problems import Fault, Place
from deckkit.tables import Table, delimited

_LINE_END = re.compile("\r\r\n|\r\n|\r|\n")
_BYTE_ORDERS = {codecs.BOM_UTF16_LE: "-le", codecs.BOM_UTF16_BE: "-be", b"\0\0": "-be"}
_AS_UTF8 = "Save it as UTF-8, which Excel calls 'CSV UTF-8', and try again."


class _DelimitedText:
    def __init__(self, data: bytes, table: Table) -> None:
        # Name the byte order, or Python would write its own order and byte order mark.
        encoding = table.encoding
        if encoding in ("utf-16", "utf-32"):
            encoding += _BYTE_ORDERS.get(data[:2], "-le")
        self.encoding, self._separator = encoding.removesuffix("-sig"), table.separator
        self.whole = data.decode(self.encoding)
        if self.whole.encode(self.encoding, "replace") != data:
            message = f"saving it as {table.encoding} would change other rows"
            raise Fault("bad-value", message, Place(table.path), _AS_UTF8)
        self._rows = self.whole.removesuffix("\x1a")
        ends = list(_LINE_END.finditer(self.whole))
        self.line_end = ends[0][0] if ends else "\n"
        self._starts = [int(self.whole.startswith("\ufeff")), *(each.end() for each in ends)]

    def row(self, number: int) -> tuple[int, int, list[str]]:
        """Return where the row on a line starts and ends, and its cells with their quotes."""
        start = self._starts[number - 1]
        cells = delimited.raw_cells(self._rows, start, self._separator)
        return start, start + len(self._separator.join(cells)), cells


def arranged(data: bytes, table: Table, order: Sequence[int]) -> bytes:
    """Return the file with its rows in this order, which may repeat one or leave one out."""
    text = _DelimitedText(data, table)
    spans = {row.number: text.row(row.number)[:2] for row in table.rows}
    edges = [0, *chain(*spans.values()), len(text.whole)]
    # Line ends and blank lines lie between the rows, and stay where they are.
    gaps = [text.whole[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    pairs = enumerate(zip(spans, order, strict=False))
    at = next((at for at, (old, new) in pairs if old != new), min(len(spans), len(order)))
    if len(order) > len(spans):
        gaps.insert(at, text.line_end)
    elif len(order) < len(spans):
        joined = gaps[at] + gaps[at + 1]
        gaps[at : at + 2] = [_LINE_END.sub("", joined, count=1)]
    rows = [text.whole[slice(*spans[number])] for number in order]
    return "".join(chain(*zip(gaps, [*rows, ""], strict=True))).encode(text.encoding)


def written(
    data: bytes, table: Table, number: int, cells: Mapping[int, str], *, is_new: bool
) -> bytes:
    """Return the file with the row on line `number` changed, or with a new row below it."""
    text = _DelimitedText(data, table)
    whole, encoding = text.whole, text.encoding
    start, end, old = text.row(number)
    row = [""] * len(old) if is_new else old
    row += [""] * (max(cells) + 1 - len(row))
    for column, cell in cells.items():
        row[column] = _cell(cell, table.separator, row[column])
    line = table.separator.join(row)
    if is_new:
        start, line = end, text.line_end + line
    # CRLF suggests Excel, which misreads UTF-8 that has no byte order mark.
    is_for_excel = encoding == "utf-8" and data.isascii() and b"\r\n" in data
    mark = "\ufeff" if is_for_excel and not line.isascii() else ""
    try:
        return (mark + whole[:start] + line + whole[end:]).encode(encoding)
    except UnicodeEncodeError as error:
        message = f"the file's encoding, {table.encoding}, has no '{error.object[error.start]}'"
        raise Fault("bad-value", message, Place(table.path, number), _AS_UTF8) from error


def _cell(text: str, separator: str, old: str) -> str:
    """Write a cell, in quotes if it needs them or had them."""
    text = delimited.as_text(text)
    # In a file of one column, any separator would be taken for the start of another.
    special = '"\n' + ("".join(delimited.SEPARATORS.values()) if separator == "\n" else separator)
    indent = old[: len(old) - len(old.lstrip(" "))]
    if any(mark in text for mark in special) or (text and re.fullmatch(' *".*" *', old, re.S)):
        return '"' + text.replace('"', '""') + '"'
    return indent + text if text else ""
