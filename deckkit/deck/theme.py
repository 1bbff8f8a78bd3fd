"""Reading a deck's fonts, colours and icons."""

import glob
import re
from pathlib import Path

from deckkit.deck.model import FontChoice, Swatch
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Entries, Items, Text, Value
from deckkit.problems import Place

FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_HEX_HINT = 'Write six hex digits in quotes, such as "#C4282D".'


def fonts(value: Value | None, reader: ValueReader) -> dict[str, FontChoice]:
    choices = {}
    for role, item in reader.entries(value, "fonts").values.items():
        names = reader.names(item, role) if isinstance(item, Items) else [reader.text(item, role)]
        if isinstance(item, Text) and names[0] and not re.search(r"/|\.\w{3,5}$", item.value):
            choices[role] = FontChoice(item.place, family=item.value.strip())
        elif paths := [path for name in names if name and (path := reader.file(name))]:
            choices[role] = FontChoice(item.place, files=tuple(paths))
    return choices


def font_files(reader: ValueReader) -> tuple[Path, ...]:
    """List the fonts in the folder `fonts`, which can be named by family and serve as fallbacks."""
    folder = reader.folder / "fonts"
    if not reader.files.holds(folder):
        message = "the folder 'fonts' is a link to somewhere outside the deck"
        reader.report("outside-deck", message, Place(folder), "Copy the fonts into the deck.")
        return ()
    pattern = glob.escape(folder.relative_to(reader.files.folder).as_posix()) + "/**/*"
    names = [
        Text(path.relative_to(reader.folder).as_posix(), Place(path))
        for path in reader.files.glob(pattern, confined=False)
        if path.suffix.lower() in FONT_SUFFIXES and not path.name.startswith(".")
    ]
    return tuple(path for name in names if (path := reader.file(name)))


def colors(value: Value | None, reader: ValueReader) -> dict[str, Swatch]:
    swatches = {}
    for name, item in reader.entries(value, "colors").values.items():
        cmyk = None
        if isinstance(item, Entries):
            given = reader.entries(item, f"the colour '{name}'", ["hex", "cmyk"]).values
            cmyk = cmyk_build(given.get("cmyk"), reader)
            item = given.get("hex", Text("", item.place))
        if code := reader.parsed(item, name, _hex, _HEX_HINT):
            swatches[name] = Swatch(code, cmyk)
    return swatches


def _hex(text: str) -> str:
    if not re.fullmatch("#?([0-9a-fA-F]{3}){1,2}", text):
        raise ValueError
    digits = text.removeprefix("#")
    return "#" + (digits if len(digits) == 6 else "".join(2 * digit for digit in digits))


def cmyk_build(value: Value | None, reader: ValueReader) -> tuple[float, ...] | None:
    def parse(text: str) -> tuple[float, ...]:
        # With slashes between the inks, a comma is a decimal one.
        parts = text.replace(",", ".").split("/") if "/" in text else re.split(r"[\s,]+", text)
        inks = tuple(float(ink.strip().removesuffix("%")) for ink in parts)
        if len(inks) != 4 or not all(0 <= ink <= 100 for ink in inks):
            raise ValueError
        return inks

    if isinstance(value, Items):
        value = Text("/".join(ink.value for ink in reader.names(value, "cmyk")), value.place)
    return reader.parsed(value, "cmyk", parse, "Write four percentages, such as 12/96/88/4.")
