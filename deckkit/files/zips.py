"""Reading a zip file as a folder: what it holds has a path such as german.zip/pack.yaml."""

import contextlib
import os
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from deckkit.problems import Fault, Place, excerpt

MOST_FILES = 10_000
_BROKEN = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
_UTF8_FLAG = 0x800
_AGAIN = "Zip the folder again, in the ordinary way and with no password."


def archive_of(path: Path) -> Path | None:
    """Return the zip file that a path names, or leads into."""
    if ".zip" not in str(path).lower():
        return None
    named = (each for each in (path, *path.parents) if each.suffix.lower() == ".zip")
    return next(filter(os.path.isfile, named), None)


def paths(archive: Path, most: int) -> list[Path]:
    """List its files. Raise Fault if it is damaged, or has more than `most` bytes."""
    with _opened(archive, most) as opened:
        return sorted(_members(opened, archive, most))


def read(path: Path, archive: Path, most: int) -> bytes:
    with _opened(archive, most) as opened:
        if (member := _members(opened, archive, most).get(path)) is None:
            raise Fault("missing-file", "the zip file has no such file", Place(path), _AGAIN)
        with opened.open(member) as file:
            return file.read(member.file_size)  # With no size, a forged zip unpacks without end.


@contextlib.contextmanager
def _opened(archive: Path, most: int) -> Iterator[zipfile.ZipFile]:
    try:
        _check_size(archive, archive.stat().st_size, most)
        with zipfile.ZipFile(archive) as opened:
            yield opened
    except _BROKEN as error:
        message = "the zip file cannot be read: it is damaged, or has a password"
        raise Fault("syntax", message, Place(archive), _AGAIN) from error


def _check_size(archive: Path, size: int, most: int) -> None:
    if size > most:
        message = f"the zip file holds {size / 1e6:.0f} MB; the limit is {most / 1e6:.0f} MB"
        raise Fault("limit", message, Place(archive), "Leave out what is not needed.")


def _members(opened: zipfile.ZipFile, archive: Path, most: int) -> dict[Path, zipfile.ZipInfo]:
    listed = opened.infolist()
    if len(listed) > MOST_FILES:
        message = f"the zip file has more than {MOST_FILES:,} files"
        raise Fault("limit", message, Place(archive), "Leave out what is not needed.")
    _check_size(archive, sum(each.file_size for each in listed), most)
    found = {}
    for member in listed:
        text = _name_of(member)
        name = PureWindowsPath(text)  # It takes either kind of slash.
        if name.anchor or ".." in name.parts or stat.S_ISLNK(member.external_attr >> 16):
            message = f"{excerpt(text, 80)} is a link, or lies outside the zip file"
            raise Fault("outside-deck", message, Place(archive), "Zip the files themselves.")
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            message = "the zip file is packed in an unusual way"
            raise Fault("syntax", message, Place(archive), _AGAIN)
        if not text.endswith(("/", "\\")) and "__MACOSX" not in name.parts:
            found[archive.joinpath(*name.parts)] = member
    return found


def _name_of(member: zipfile.ZipInfo) -> str:
    """Return a member's name. macOS writes UTF-8 without saying so, and decomposes accents."""
    name = member.filename
    if not member.flag_bits & _UTF8_FLAG:
        with contextlib.suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name)
