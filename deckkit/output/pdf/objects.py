"""The PDF file's structure. This is the one module that touches reportlab.

reportlab's canvas cannot write shaped text, so deckkit writes content streams itself and uses
the object layer beneath the canvas.
"""

import hashlib
import re
import zlib
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from reportlab.pdfbase import pdfdoc

Reference = str
_COMPRESSION = 2  # Far quicker than the default, for a few more bytes.


def text_string(text: str) -> str:
    if re.fullmatch(r"[\w .,:;&/-]*", text, re.ASCII):
        return f"({text})"
    return f"<FEFF{text.encode('utf-16-be').hex()}>"


def name(text: str) -> str:
    escaped = (chr(b) if b < 128 and chr(b).isalnum() else f"#{b:02X}" for b in text.encode())
    return "/" + "".join(escaped)


@lru_cache(maxsize=4096)
def number(value: float, places: int = 3) -> str:
    """Write a number without an exponent, which PDF lacks."""
    text = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def numbers(*values: float, places: int = 3) -> str:
    return " ".join([number(value, places) for value in values])


def deflated(data: bytes) -> bytes:
    return zlib.compress(data, _COMPRESSION)


class File:
    """A PDF's objects. Values are dicts, lists, numbers, or strings already in PDF syntax."""

    def __init__(self, version: tuple[int, int]) -> None:
        self._document = pdfdoc.PDFDocument(invariant=1, pdfVersion=version)
        self._output = pdfdoc.PDFFile(version)
        self._digest = hashlib.sha256()
        self._objects: dict[Reference, _Object] = {}
        self._pages: list[Reference] = []
        self._tree = self.add({"Type": "/Pages"})

    def add(self, entries: Mapping[str, Any], data: bytes | None = None) -> Reference:
        new = _Object(entries, data)
        number, _ = self._document.idToObjectNumberAndVersion[self._document.Reference(new).name]
        self._objects[f"{number} 0 R"] = new
        return f"{number} 0 R"

    def update(self, reference: Reference, entries: Mapping[str, Any]) -> None:
        """Fill in a dictionary that had to be referred to before it was known."""
        self._objects[reference].entries.update(entries)

    def stream(self, data: bytes, entries: Mapping[str, Any] | None = None) -> Reference:
        """Add a stream, compressing it unless it names its own filter."""
        entries = dict(entries or {})
        if "Filter" not in entries:
            data, entries["Filter"] = deflated(data), "/FlateDecode"
        self._digest.update(data)
        return self.add({**entries, "Length": len(data)}, data)

    def write_now(self, data: bytes, entries: Mapping[str, Any]) -> Reference:
        """Add a stream that is too large to hold until the end. `take` hands it over."""
        reference = self.stream(data, entries)
        self._write(self._document.Reference(self._objects[reference]).name)
        self._objects[reference].data = None
        return reference

    def take(self) -> bytes:
        """Return the next piece of the file: what has been written since the last."""
        piece = b"".join(self._output.strings)
        self._output.strings.clear()
        return piece

    def add_page(self, entries: Mapping[str, Any]) -> Reference:
        self._pages.append(self.add({"Type": "/Page", "Parent": self._tree, **entries}))
        return self._pages[-1]

    def finish(self, catalog: Mapping[str, Any], info: Mapping[str, Any]) -> bytes:
        """Return the last piece. reportlab's own way to finish needs the whole file in memory."""
        self.update(self._tree, {"Kids": self._pages, "Count": len(self._pages)})
        root, about = self.add({"Type": "/Catalog", "Pages": self._tree, **catalog}), self.add(info)
        document, table = self._document, pdfdoc.PDFCrossReferenceTable()
        document.updateSignature(self._digest.hexdigest())
        for name in document.numberToId.values():
            if name not in document.idToOffset:
                self._write(name)
        table.addsection(0, list(document.numberToId.values()))
        start, size = self._output.add(table.format(document)), len(document.numberToId) + 1
        trailer = pdfdoc.PDFTrailer(start, size, Root=root, Info=about, ID=document.ID())
        self._output.add(trailer.format(document))
        return self.take()

    def _write(self, name: str) -> None:
        document = self._document
        written = pdfdoc.PDFIndirectObject(name, document.idToObject[name]).format(document)
        document.idToOffset[name] = self._output.add(written)


class _Object(pdfdoc.PDFObject):  # type: ignore[misc]
    """A dictionary or a stream. reportlab's classes for these are ten times slower to write."""

    def __init__(self, entries: Mapping[str, Any], data: bytes | None = None) -> None:
        self.entries, self.data = dict(entries), data

    def format(self, document: Any) -> bytes:
        head = _serialised(self.entries).encode()
        return head if self.data is None else b"%s\nstream\n%s\nendstream\n" % (head, self.data)


def _serialised(value: Any) -> str:
    if isinstance(value, dict):
        entries = "".join([f"/{key} {_serialised(item)}" for key, item in value.items()])
        return f"<<{entries} >>"
    if isinstance(value, list | tuple):
        return "[" + " ".join(map(_serialised, value)) + "]"
    return number(value, 6) if isinstance(value, float) else str(value)
