"""Internal. Reading any file as bytes or text. A deck's own are read through `DeckFiles`."""

import codecs
import os
import re
import unicodedata
from pathlib import Path

from deckkit.files import zips
from deckkit.problems import Fault, Place

LARGEST_FILE = 50_000_000
CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
LINE_END = re.compile("\r\n?|[\x0b\u2028\u2029]")
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def exists(path: Path) -> bool:
    """Tell whether there is a file or a link at a path, which may lead into a zip file."""
    archive = zips.archive_of(path.parent)
    return path in zips.paths(archive, LARGEST_FILE) if archive else os.path.lexists(path)


def read_bytes(path: Path, most: int = LARGEST_FILE) -> bytes:
    if archive := zips.archive_of(path.parent):
        return zips.read(path, archive, most)
    try:
        if (size := path.stat().st_size) > most:
            message = f"the file is {size / 1e6:.0f} MB; the limit is {most / 1e6:.0f} MB"
            raise Fault("limit", message, Place(path), "Split it, or make it smaller.")
        return path.read_bytes()
    except OSError as error:
        message = f"the file cannot be read: {error.strerror}"
        raise Fault("missing-file", message, Place(path), "Check that you may open it.") from error


def read_text(path: Path) -> str:
    """Read UTF-8 or UTF-16, with any line ends."""
    return decode(read_bytes(path), path)


def marked_encoding(data: bytes) -> str | None:
    """Return the encoding that a byte order mark shows, or the zero bytes of UTF-16.

    This serves YAML and Markdown, which every command reads: chardet is too slow to start for that.
    """
    for mark, name in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return name
    even, odd = data[0:400:2].count(0), data[1:400:2].count(0)
    if abs(even - odd) > max(1, len(data[:400]) / 8):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def decode(data: bytes, path: Path, encoding: str | None = None) -> str:
    """Return the text with plain line ends. With no `encoding`, it must be UTF-8, 16 or 32."""
    encoding = encoding or marked_encoding(data) or "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding, "replace")
        raise Fault(
            "syntax",
            f"the file is not {encoding.upper()}: byte 0x{data[error.start]:02X} is no character",
            Place(path, (before.count("\n") or before.count("\r")) + 1),
            "Save it again with the encoding set to UTF-8.",
        ) from error
    text = text.lstrip("\ufeff").removesuffix("\x1a")  # DOS ends a file with Ctrl-Z.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def trimmed(text: str) -> str:
    """Return the text in NFC, without the spaces and zero-width marks pasted around it."""
    return unicodedata.normalize("NFC", text.strip().strip("\ufeff\u200b").strip())


def unfenced(text: str) -> str:
    """Empty the ``` lines around data copied from a chat or web page, keeping line numbers."""
    opening, closing = re.match(r"```\w*(?=\n)", text), re.search(r"\n```\s*$", text[-20:])
    return text[opening.end() : -len(closing[0])] if opening and closing else text
