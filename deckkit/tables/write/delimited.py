"""Writing cells of a CSV or TSV file, keeping its encoding, line ends and quoting."""

import codecs
import re
from collections.abc import Mapping

from deckkit.problems import Fault, Place
from deckkit.tables import Table, delimited

_LINE_END = re.compile("\r\r\n|\r\n|\r|\n")
_BYTE_ORDERS = {codecs.BOM_UTF16_LE: "-le", codecs.BOM_UTF16_BE: "-be", b"\0\0": "-be"}
_AS_UTF8 = "Save it as UTF-8, which Excel calls 'CSV UTF-8', and try again."


def written(
    data: bytes, table: Table, number: int, cells: Mapping[int, str], *, is_new: bool
) -> bytes:
    """Return the file with the row on line `number` changed, or with a new row below it."""
    # Name the byte order, or Python would write its own order and byte order mark.
    encoding = table.encoding
    if encoding in ("utf-16", "utf-32"):
        encoding += _BYTE_ORDERS.get(data[:2], "-le")
    encoding = encoding.removesuffix("-sig")
    whole = data.decode(encoding)
    if whole.encode(encoding, "replace") != data:
        message = f"saving it as {table.encoding} would change other rows"
        raise Fault("bad-value", message, Place(table.path), _AS_UTF8)
    ends = list(_LINE_END.finditer(whole))
    start = ends[number - 2].end() if number > 1 else len(whole) - len(whole.lstrip("\ufeff"))
    old = delimited.raw_cells(whole.removesuffix("\x1a"), start, table.separator)
    end = start + len(table.separator.join(old))
    row = [""] * len(old) if is_new else old
    row += [""] * (max(cells) + 1 - len(row))
    for column, text in cells.items():
        row[column] = _cell(text, table.separator, row[column])
    line = table.separator.join(row)
    if is_new:
        start, line = end, (ends[0][0] if ends else "\n") + line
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
