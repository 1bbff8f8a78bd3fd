"""The PDF file's structure. This is the one module that touches reportlab.

reportlab's canvas cannot write shaped text, so deckkit writes content streams itself and uses
the object layer beneath the canvas.
"""

import hashlib
import re
import zlib
from collections.abc import Mapping
from typing import Any

from reportlab.pdfbase import pdfdoc

Reference = Any


def text_string(text: str) -> str:
    if re.fullmatch(r"[\w .,:;&/-]*", text, re.ASCII):
        return f"({text})"
    return f"<FEFF{text.encode('utf-16-be').hex()}>"


def name(text: str) -> str:
    return "/" + "".join(
        chr(b) if chr(b).isalnum() and b < 128 else f"#{b:02X}" for b in text.encode()
    )


def number(value: float, places: int = 3) -> str:
    """Write a number without an exponent, which PDF lacks."""
    text = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def numbers(*values: float, places: int = 3) -> str:
    return " ".join([number(value, places) for value in values])


class File:
    """Values are dicts, lists, numbers, references, or strings already in PDF syntax."""

    def __init__(self, version: tuple[int, int]) -> None:
        self._document = pdfdoc.PDFDocument(invariant=1, pdfVersion=version)
        self._digest = hashlib.sha256()
        self._pages: list[Reference] = []
        self._tree = self.add({"Type": "/Pages"})

    def add(self, entries: Mapping[str, Any]) -> Reference:
        return self._document.Reference(_convert(entries))

    def update(self, reference: Reference, entries: Mapping[str, Any]) -> None:
        """Fill in a dictionary that had to be referred to before it was known."""
        self._document.idToObject[reference.name].dict.update(_convert(entries).dict)

    def stream(self, data: bytes, entries: Mapping[str, Any] | None = None) -> Reference:
        """Add a stream, compressing it unless it names its own filter."""
        entries = dict(entries or {})
        self._digest.update(data)
        if "Filter" not in entries:
            data, entries["Filter"] = zlib.compress(data), "/FlateDecode"
        return self._document.Reference(_Stream(_convert(entries), data))

    def add_page(self, entries: Mapping[str, Any]) -> Reference:
        self._pages.append(self.add({"Type": "/Page", "Parent": self._tree, **entries}))
        return self._pages[-1]

    def finish(self, catalog: Mapping[str, Any], info: Mapping[str, Any]) -> bytes:
        self.update(self._tree, {"Kids": self._pages, "Count": len(self._pages)})
        document = self._document
        document.Catalog = _convert({"Type": "/Catalog", "Pages": self._tree, **catalog})
        document.info = _convert(info)
        document.updateSignature(self._digest.hexdigest())
        return bytes(document.format())


class _Stream(pdfdoc.PDFObject):  # type: ignore[misc]
    """Unlike reportlab's own, this ends its data with the line break that ISO 32000 asks for."""

    def __init__(self, dictionary: Any, data: bytes) -> None:
        self.dictionary, self.data = dictionary, data
        dictionary["Length"] = len(data)

    def format(self, document: Any) -> bytes:
        return b"%s\nstream\n%s\nendstream\n" % (self.dictionary.format(document), self.data)


def _convert(value: Any) -> Any:
    if isinstance(value, Mapping):
        return pdfdoc.PDFDictionary({key: _convert(item) for key, item in value.items()})
    if isinstance(value, list | tuple):
        return pdfdoc.PDFArrayCompact(map(_convert, value))
    return number(value, 6) if isinstance(value, float) else value
