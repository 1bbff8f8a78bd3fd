"""Reading a deck's files, and only those."""

import codecs
import os
import unicodedata
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath

from deckkit.problems import Fault, Place, nearest, shown

LARGEST_FILE = 50_000_000
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def find(name: str, root: Path, folders: Sequence[Path] = ()) -> Path:
    """Return the named file, looked for in `folders` (default: `root`) but never outside `root`."""
    outside = Fault(
        "outside-deck",
        f"'{name}' is outside the deck's folder",
        hint="Copy the file into the deck and name it by its path from there.",
    )
    if PureWindowsPath(name).anchor or "://" in name or "\0" in name:
        raise outside
    relative = name.replace("\\", "/")
    inside = []
    for folder in folders or [root]:
        # A name typed on one system may be stored decomposed on another.
        for form in ("NFC", "NFD"):
            path = Path(os.path.normpath(folder / unicodedata.normalize(form, relative)))
            if Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root)):
                if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on an overlong name.
                    return path
                inside.append(path)
            elif os.path.lexists(path):
                raise outside
    if not inside:
        raise outside
    raise Fault("missing-file", f"there is no file '{name}'", hint=_missing_hint(inside[0]))


def find_if_present(name: str, root: Path, folder: Path) -> Path | None:
    return find(name, root, [folder]) if os.path.lexists(folder / name) else None


def read_bytes(path: Path) -> bytes:
    try:
        if (size := path.stat().st_size) > LARGEST_FILE:
            message = f"the file is {size / 1e6:.0f} MB; the limit is {LARGEST_FILE / 1e6:.0f} MB"
            raise Fault("limit", message, Place(path), "Split it, or make it smaller.")
        return path.read_bytes()
    except OSError as error:
        message = f"the file cannot be read: {error.strerror}"
        raise Fault("missing-file", message, Place(path), "Check that you may open it.") from error


def read_text(path: Path) -> str:
    """Read UTF-8, or UTF-16 with its mark, with any line ends."""
    data = read_bytes(path)
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), "utf-8")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise Fault(
            "syntax",
            f"the file is not {encoding.upper()}: byte 0x{data[error.start]:02X} is no character",
            Place(path, data.count(b"\n", 0, error.start) + 1),
            "Save it again with the encoding set to UTF-8.",
        ) from error
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _missing_hint(path: Path) -> str:
    try:
        match = nearest(path.name, sorted(entry.name for entry in path.parent.iterdir()))
    except OSError:
        match = None
    return f"Did you mean '{match}'?" if match else f"deckkit looked for {shown(path)}."
