"""Reading a deck's fonts and colours."""

import glob
import re
from collections.abc import Mapping
from pathlib import Path

from deckkit.deck.model import FontChoice, Swatch
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Entries, Items, Text, Value
from deckkit.files.recoloring import Recoloring
from deckkit.problems import Place, excerpt, suggest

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
    start = reader.files.relative(reader.folder)
    pattern = glob.escape((start / "fonts").as_posix()) + "/**/*"
    names = [
        Text(reader.files.relative(path).relative_to(start).as_posix(), Place(path))
        for path in reader.files.glob(pattern, confined=False)
        if path.suffix.lower() in FONT_SUFFIXES and not path.name.startswith(".")
    ]
    return tuple(path for name in names if (path := reader.file(name)))


def colors(value: Value | None, reader: ValueReader) -> dict[str, Swatch]:
    """Read the named colours. An alias, such as $gules, comes last and shares its Swatch."""
    listed = reader.entries(value, "colors").values
    swatches, aliases = {}, {}
    for name, item in listed.items():
        cmyk = None
        if isinstance(item, Text) and item.value.startswith("$"):
            aliases[name] = item
            continue
        if isinstance(item, Entries):
            given = reader.entries(item, f"the colour '{name}'", ["hex", "cmyk"]).values
            cmyk = cmyk_build(given.get("cmyk"), reader)
            if "hex" not in given and item.values.keys() - {"cmyk"}:
                continue  # Its misspelt key is reported.
            item = given.get("hex", Text("", item.place))
        if code := reader.parsed(item, name, _hex, _HEX_HINT):
            swatches[name] = Swatch(code, cmyk)
    written_out = [name for name in listed if name not in aliases]
    for name, alias in aliases.items():
        if (target := alias.value[1:]) not in written_out:
            message = f"there is no colour {excerpt(target)} with a value of its own"
            reader.report("bad-value", message, alias.place, suggest(target[:80], written_out))
        elif target in swatches:
            swatches[name] = swatches[target]
    return swatches


def recoloring(old: Mapping[str, Swatch], new: Mapping[str, Swatch]) -> Recoloring:
    """Map a base's colours to their restated values. Of several with one value, the first counts.

    An alias counts for nothing: restating it only parts it from the colour that it names.
    """
    changes: dict[str, str] = {}
    seen: list[Swatch] = []
    for name, swatch in old.items():
        before, after = swatch.hex.upper(), new.get(name, swatch).hex.upper()
        if before != after and not any(swatch is each for each in seen):
            changes.setdefault(before, after)
        seen.append(swatch)
    return changes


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
