"""The zip file of XML parts that a workbook is, unpacked within limits."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path
from xml.parsers import expat

from deckkit import files
from deckkit.problems import Fault, Place

MOST_PARTS = 10_000
MOST_TAGS = 5_000_000
DEEPEST = 64
LONGEST_TAG = 1_000_000

Attributes = dict[str, str]
_BROKEN_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
_SMALLER = "Copy the cards alone into a new workbook, or save them as CSV."


def _key(name: str) -> str:
    """Return a part's name as it is looked up. Some Windows programs write it with backslashes."""
    return name.replace("\\", "/").lstrip("/").lower()


class Archive:
    def __init__(self, data: bytes, path: Path) -> None:
        self.path = path
        self.unpacked = self.tags = 0
        self._parser = expat.ParserCreate()
        if data.count(b"PK\1\2") > MOST_PARTS:
            raise self._limit(f"has more than {MOST_PARTS:,} parts")
        try:
            self.zip = zipfile.ZipFile(io.BytesIO(data))
        except _BROKEN_ZIP as error:
            raise self.damaged("it is cut short or damaged") from error
        self.parts = {_key(part.filename): part for part in self.zip.infolist()}

    def __contains__(self, name: str) -> bool:
        return _key(name) in self.parts

    @property
    def position(self) -> int:
        """During `parse`, the byte at which the present tag starts."""
        return self._parser.CurrentByteIndex

    def damaged(self, reason: str) -> Fault:
        hint = "Open it in a spreadsheet program, and save it again as .xlsx, .ods or .csv."
        return Fault("syntax", f"the workbook cannot be read: {reason}", Place(self.path), hint)

    def part(self, name: str) -> bytes:
        if (part := self.parts.get(_key(name))) is None:
            raise self.damaged(f"it has no {name}")
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise self.damaged("it is packed in a way that spreadsheets do not use")
        self.unpacked += part.file_size
        if self.unpacked > files.LARGEST_FILE:
            raise self._limit(f"unpacks to more than {files.LARGEST_FILE / 1e6:.0f} MB")
        try:
            with self.zip.open(part) as file:
                data = file.read(part.file_size)  # With no size, a forged zip unpacks without end.
        except _BROKEN_ZIP as error:
            raise self.damaged("it is damaged, or has a password") from error
        self.tags += data.count(b"<") + data.count(b"=") // 4
        if self.tags > MOST_TAGS:
            raise self._limit(f"has more than {MOST_TAGS:,} XML tags")
        return data

    def parse(
        self,
        data: bytes,
        start: Callable[[str, Attributes], object],
        end: Callable[[str], object] = len,
        text: Callable[[str], object] = len,
    ) -> None:
        """Feed a part to the handlers, which get each element's name without its prefix."""
        depth = 0

        def opened(name: str, attributes: Attributes) -> None:
            nonlocal depth
            if (depth := depth + 1) > DEEPEST:
                raise self._limit(f"is nested more than {DEEPEST} deep")
            start(name.rpartition(":")[2], attributes)

        def closed(name: str) -> None:
            nonlocal depth
            depth -= 1
            end(name.rpartition(":")[2])

        def refuse(*_: object) -> None:
            raise self.damaged("it declares XML entities")

        for block in range(0, len(data) - LONGEST_TAG, LONGEST_TAG):
            if data.find(b"<", block, block + LONGEST_TAG) < 0:
                raise self._limit(f"has a cell or tag of more than {LONGEST_TAG / 1e6:.0f} MB")
        parser = self._parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = opened, closed
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = text, refuse
        try:
            parser.Parse(data, True)
        except (expat.ExpatError, ArithmeticError, LookupError, ValueError) as error:
            raise self.damaged("its content is damaged") from error

    def elements(self, name: str) -> list[tuple[str, Attributes]]:
        """List the elements of a small part, with no namespace prefix on their attributes."""
        found: list[tuple[str, Attributes]] = []

        def start(tag: str, attributes: Attributes) -> None:
            if len(found) > 20 * MOST_PARTS:
                raise self._limit(f"has more than {20 * MOST_PARTS:,} entries in {name}")
            found.append((tag, {re.sub(".*:", "", k): v for k, v in attributes.items()}))

        self.parse(self.part(name), start)
        return found

    def _limit(self, what: str) -> Fault:
        return Fault("limit", f"the workbook {what}", Place(self.path), _SMALLER)
