"""The `icons` of deck.yaml: a folder of pictures, a sheet of symbols, or each icon by name."""

import glob
import os
import re
import unicodedata
from pathlib import Path

from deckkit.deck.model import IconFile
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Text, Value, is_empty
from deckkit.pictures.names import SUFFIXES
from deckkit.problems import Fault

MOST_ICONS = 5000
_SYMBOL = re.compile(
    r"""<!--.*?(?:-->|\Z)|<(?:\w+:)?symbol\b[^<>]*?\sid\s*=\s*["']([^"']+)""", re.S
)
IN_SHEET = re.compile(r"(.+\.svgz?)#(.+)", re.I)


def read(value: Value | None, reader: ValueReader) -> dict[str, IconFile]:
    if not isinstance(value, Text) or is_empty(value):
        given = reader.entries(value, "icons").values.items()
        texts = ((name, reader.text(item, name)) for name, item in given)
        return {name: icon for name, text in texts if text and (icon := _named(text, reader))}
    is_sheet = value.value.strip().lower().endswith(".svg")
    try:
        icons = _in_sheet(value, reader) if is_sheet else _in_folder(value, reader)
        if len(icons) > MOST_ICONS:
            hint = "Keep only those that the deck uses."
            raise Fault("limit", f"there are more than {MOST_ICONS:,} icons", hint=hint)
    except Fault as fault:
        reader.problems.append(fault.at(value.place))
        return {}
    return icons


def _named(text: Text, reader: ValueReader) -> IconFile | None:
    in_sheet = IN_SHEET.fullmatch(text.value.strip())
    name, symbol = in_sheet.groups() if in_sheet else (text.value, "")
    path = reader.file(Text(name, text.place))
    return IconFile(path, symbol, text.place, is_listed=True) if path else None


def _in_sheet(sheet: Text, reader: ValueReader) -> dict[str, IconFile]:
    if (path := reader.file(sheet)) is None:
        return {}
    ids = filter(None, _SYMBOL.findall(reader.files.read_bytes(path).decode(errors="replace")))
    if icons := {_icon_name(each): IconFile(path, each, sheet.place) for each in ids}:
        return icons
    hint = f"Name each icon on a line of its own below 'icons:', as 'fire: {sheet.value}#its-id'."
    raise Fault("bad-value", f"'{sheet.value}' has no <symbol> with an id", hint=hint)


def _in_folder(named: Text, reader: ValueReader) -> dict[str, IconFile]:
    folder = Path(os.path.normpath(named.value.strip().replace("\\", "/")))
    if folder.anchor or ".." in folder.parts:
        hint = "Copy the icons into the deck, and name their folder by its path from there."
        raise Fault("outside-deck", f"'{named.value}' is outside the deck's folder", hint=hint)
    listed = reader.files.glob(f"{glob.escape(folder.as_posix())}/*", confined=False)
    pictures = [p for p in listed if p.suffix.lower() in SUFFIXES and not p.name.startswith(".")]
    if not pictures:
        hint = (
            "Name a folder of pictures, or list the icons below 'icons:', as 'fire: art/fire.svg'."
        )
        raise Fault("missing-file", f"there are no pictures in a folder '{named.value}'", hint=hint)
    roots = list(dict.fromkeys(each.parent for each in pictures))  # A variant's own come first.
    pictures.sort(key=lambda p: (roots.index(p.parent), p.suffix.lower() != ".svg"))
    icons: dict[str, IconFile] = {}
    for picture in pictures:
        name = _icon_name(picture.stem)
        if name not in icons and (
            path := reader.file(Text(f"{folder / picture.name}", named.place))
        ):
            icons[name] = IconFile(path, "", named.place)
    return icons


def _icon_name(stem: str) -> str:
    """Return a name that can be typed between colons: 'fire ball' gives 'fire-ball'."""
    return re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFC", stem)).strip("-")
