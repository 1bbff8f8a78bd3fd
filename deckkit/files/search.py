"""Looking for a named file in a deck's root folders, and never outside them."""

import contextlib
import os
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path, PureWindowsPath

from deckkit.problems import Fault, excerpt, nearest, shown

LONGEST_NAME = 1000
# A file with one of these replaces the SVG of the same stem in a later root.
PICTURE_SUFFIXES = (
    ".png",
    ".jpg",
    ".jpeg",
    ".jfif",
    ".webp",
    ".tif",
    ".tiff",
    ".gif",
    ".bmp",
    ".pdf",
)


def find(name: str, roots: Sequence[Path], folders: Sequence[Path]) -> Path:
    """Return the named file. Each of `folders` is tried in every root before the next one is."""
    outside = Fault(
        "outside-deck",
        f"'{name}' is outside the deck's folder",
        hint="Copy the file into the deck and name it by its path from there.",
    )
    if PureWindowsPath(name).anchor or "://" in name or "\0" in name:
        raise outside
    if len(name) > LONGEST_NAME:
        raise Fault("missing-file", f"there is no file {excerpt(name)}", hint="Write its path.")
    relative = name.replace("\\", "/")
    tried = []
    for root, path in _candidates(relative, roots, folders):
        if os.path.lexists(path) and not is_inside(path, root):
            raise outside
        if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on an overlong name.
            return path
        tried.append((path, root))
    if not (inside := [path for path, root in tried if is_inside(path, root)]):
        raise outside
    if relative.endswith("/"):
        hint = "Add the file's name. If it comes from a card's field, that field is empty."
        raise Fault("missing-file", f"'{name}' names a folder, not a file", hint=hint)
    raise Fault("missing-file", f"there is no file '{name}'", hint=_missing_hint(inside))


def _candidates(
    name: str, roots: Sequence[Path], folders: Sequence[Path]
) -> Iterator[tuple[Path, Path]]:
    for folder, root in product(folders, roots):
        # A name typed on one system may be stored decomposed on another.
        for form in dict.fromkeys(unicodedata.normalize(each, name) for each in ("NFC", "NFD")):
            path = Path(os.path.normpath(root / folder / on_disk(form)))
            yield root, path
            if root != roots[-1] and path.suffix == ".svg":
                yield from ((root, each) for each in _pictures_like(path))


def _pictures_like(svg: Path) -> Iterator[Path]:
    suffixes = (*PICTURE_SUFFIXES, *map(str.upper, PICTURE_SUFFIXES))
    return filter(os.path.lexists, map(svg.with_suffix, suffixes))


def is_inside(path: Path, root: Path) -> bool:
    """Tell whether a path is still inside `root` once every link is followed."""
    real = os.path.realpath(path)
    return real.startswith(f"{root}{os.sep}") or Path(real).is_relative_to(os.path.realpath(root))


def on_disk(name: str) -> str:
    """Return the name as Python lists it: under an ASCII locale, its UTF-8 bytes are escaped."""
    try:
        os.fsencode(name)
    except UnicodeEncodeError:
        return os.fsdecode(name.encode(errors="replace"))
    return name


def _missing_hint(tried: Sequence[Path]) -> str:
    """Base the hint on the paths whose folder exists: the author probably meant one of those."""
    likely = [path for path in tried if os.path.isdir(path.parent)] or tried[-1:]  # noqa: PTH112
    names: list[str] = []
    for path in likely:
        with contextlib.suppress(OSError):
            names += sorted(entry.name for entry in path.parent.iterdir())
    match = nearest(likely[0].name, set(names) - {likely[0].name})
    return f"Did you mean '{match}'?" if match else f"deckkit looked for {shown(likely[0])}."
