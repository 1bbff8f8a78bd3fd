"""What a picture's file name says: its format, its place in the order, and whose back it is."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from deckkit.files.search import PICTURE_SUFFIXES

SUFFIXES = (*PICTURE_SUFFIXES, ".svg", ".svgz")
UNREAD_SUFFIXES = (".heic", ".heif", ".avif", ".jxl", ".jp2", ".tga", ".psd", ".xcf", ".eps", ".ai")
FORMATS = "PNG, JPEG, WebP, TIFF, GIF, BMP, SVG or PDF"

_PAGE = re.compile(r"(.*\.pdf)#page=([0-9]{1,9})", re.I | re.S)
_SHARED_BACK = re.compile(r"[\W_]*(card[\W_]*)?back[\W_]*")
_SIDE = re.compile(r"(.+?)[ _.-]+(front|face|back)", re.I)


class CardFiles(NamedTuple):
    name: str
    front: Path
    back: Path | None  # Its own.


def split_page(link: str) -> tuple[str, int]:
    """Split 'cards.pdf#page=3' into the file and the page. With no page named, it is the first."""
    found = _PAGE.fullmatch(link)
    return (found[1], int(found[2])) if found else (link, 1)


def is_picture(name: str) -> bool:
    return split_page(name)[0].lower().endswith(SUFFIXES)


def is_hidden(path: Path) -> bool:
    """Tell the files that systems leave in folders, such as macOS's '._imp.png'."""
    return path.name.startswith((".", "~$", "__MACOSX"))


def in_natural_order(paths: Iterable[Path]) -> list[Path]:
    """Sort as a file manager does: 2 before 10, whatever the capitals and accents."""

    def key(path: Path) -> tuple[list[list[int | str]], Path]:
        parts = (re.split("([0-9]+)", _sortable(part)) for part in (*path.parent.parts, path.stem))
        return [[int(run) if i % 2 else run for i, run in enumerate(runs)] for runs in parts], path

    return sorted(paths, key=key)


def paired(paths: Iterable[Path]) -> tuple[list[CardFiles], Path | None]:
    """Return the cards among these pictures, in order, and the back that they share.

    'imp-back' is the back of 'imp' or 'imp-front'. With neither there, it is a card: Strike Back.
    """
    ordered = in_natural_order(paths)
    shared = [path for path in ordered if is_shared_back(path)][:1]
    sides = {path: _subject_and_side(path) for path in ordered if path not in shared}
    fronts = {_key(path, name) for path, (name, side) in sides.items() if side != "back"}
    backs = {
        _key(path, name): path
        for path, (name, side) in sides.items()
        if side == "back" and _key(path, name) in fronts
    }
    cards = []
    for path, (name, side) in sides.items():
        if (back := backs.get(_key(path, name))) != path:
            cards.append(CardFiles(name if back and side != "back" else stem(path), path, back))
    return cards, next(iter(shared), None)


def is_shared_back(path: Path) -> bool:
    return bool(_SHARED_BACK.fullmatch(path.stem.casefold()))


def stem(path: Path) -> str:
    """Return the stem as text: composed, and without any bytes that are not UTF-8."""
    text = path.stem.encode(errors="surrogateescape").decode(errors="replace")
    return unicodedata.normalize("NFC", text).strip()


def _subject_and_side(path: Path) -> tuple[str, str]:
    found = _SIDE.fullmatch(stem(path))
    return (found[1], found[2].lower()) if found else (stem(path), "")


def _key(path: Path, name: str) -> tuple[Path, str]:
    return path.parent, name.casefold()


def _sortable(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(each for each in letters if not unicodedata.combining(each))
