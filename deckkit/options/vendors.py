"""Print shops. Each is a YAML file that says how it differs from the generic one."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from deckkit import presets, resources
from deckkit.deck import cards, theme
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Text, Value
from deckkit.files.deck_files import DeckFiles
from deckkit.options import printers, shop_boxes
from deckkit.problems import DeckError, Place, UsageError, errors, suggest
from deckkit.units import INCH, Size, parse_length

IMAGE_DPI = 300
_SAME_SIZE = 0.16  # Millimetres.
_BUILT_IN = resources.DATA / "vendors"
_CHOICES = {
    "output": ("pdf", "images"),
    "order": ("face-first", "back-first"),
    "text": ("fonts", "outlines"),
    "dieline": ("spot", "separate"),
}
_LENGTHS = ("bleed", "safe", "least-line", "least-type", "box-bleed")
_NAMES = ("condition", "condition-name", "cut-spot", "crease-spot")
KEYS = (
    *("format", "extends", *_CHOICES, *_LENGTHS, *_NAMES),
    *("least-dpi", "ink-limit", "rich-black", "pixels", "other-sizes"),
    *("sizes", "boxes", "takes-net"),
)


@dataclass(frozen=True)
class Vendor:
    name: str
    output: str
    order: str
    text: str
    dieline: str
    bleed: float
    safe: float
    least_line: float
    least_type: float
    box_bleed: float
    condition: str
    condition_name: str
    cut_spot: str
    crease_spot: str
    least_dpi: int
    ink_limit: int
    rich_black: tuple[float, ...]
    pixels: Mapping[Size, tuple[int, int]]
    other_sizes: bool
    sizes: tuple[Size, ...]  # With those of `pixels`, all that it prints. Empty if not known.
    boxes: tuple[shop_boxes.ShopBox, ...]
    takes_net: bool


def is_among(size: Size, listed: Iterable[Size]) -> bool:
    """Tell whether a size, either way up, is one of these upright sizes."""
    return any(math.dist(size.upright, each) < _SAME_SIZE for each in listed)


def known() -> dict[str, Path]:
    """Return the vendor files by name. The user's own replace built-in ones of the same name."""
    folders = (_BUILT_IN, printers.settings_folder() / "vendors")
    return {path.stem: path for folder in folders for path in sorted(folder.glob("*.yaml"))}


def find(name: str) -> Vendor:
    path = known().get(name.lower()) or Path(name).absolute()
    if not path.is_file():
        nearest = suggest(name, known())
        raise UsageError(f"there is no vendor '{name}'. {nearest} Or name a .yaml file.")
    reader = ValueReader(DeckFiles(path.parent))
    given = _inherited(path, reader)
    settings: dict[str, Any] = {
        "name": reader.parsed(
            Text(path.stem, Place(path)), "a vendor's name", cards.safe_name, cards.SAFE_NAME_HINT
        ),
        "least_dpi": reader.count(given.get("least-dpi"), "least-dpi"),
        "ink_limit": reader.count(given.get("ink-limit"), "ink-limit", least=100),
        "rich_black": theme.cmyk_build(given.get("rich-black"), reader),
        "pixels": _pixels(given.get("pixels"), reader),
        "other_sizes": bool(reader.switch(given.get("other-sizes"), "other-sizes")),
        "sizes": shop_boxes.card_sizes(given.get("sizes"), reader),
        "boxes": shop_boxes.read(given.get("boxes"), reader),
        "takes_net": bool(reader.switch(given.get("takes-net"), "takes-net")),
    }
    for key in (*_CHOICES, *_LENGTHS, *_NAMES):
        settings[key.replace("-", "_")] = _setting(key, given.get(key), reader)
    if errors(reader.problems):
        raise DeckError(reader.problems)
    return Vendor(**settings)


def _inherited(path: Path, reader: ValueReader) -> dict[str, Value]:
    top = reader.document(path, KEYS)
    if top is None or path == _BUILT_IN / "generic.yaml":
        return top.values if top else {}
    built_in = {each.stem: each for each in _BUILT_IN.glob("*.yaml")}
    base = reader.text(top.values.get("extends"), "extends")
    if base and base.value.lower() not in built_in:
        message = f"there is no built-in vendor '{base.value}'"
        reader.report("bad-value", message, base.place, suggest(base.value, sorted(built_in)))
    parent = built_in.get(base.value.lower() if base else "", built_in["generic"])
    inherited = _inherited(parent, reader)
    # A file that borrows a shop's settings may be for another shop, with other sizes.
    return {key: value for key, value in inherited.items() if key != "sizes"} | top.values


def _setting(key: str, value: Value | None, reader: ValueReader) -> object:
    def parse(text: str) -> object:
        if key in _LENGTHS:
            if not 0 <= (length := parse_length(text)) <= 20:
                raise ValueError
            return length
        if text not in _CHOICES.get(key, [text]):
            raise ValueError
        return text

    wanted = " or ".join(_CHOICES[key]) if key in _CHOICES else "a length up to 20mm"
    return reader.parsed(value, key, parse, f"Write {wanted}.")


def _pixels(value: Value | None, reader: ValueReader) -> dict[Size, tuple[int, int]]:
    table, entries = {}, reader.entries(value, "pixels")
    for name, item in entries.values.items():
        typed, hint = Text(name, entries.keys[name]), "Write one such as 63x88mm."
        trim = reader.parsed(typed, "a trim size", lambda text: presets.size(text, "cards"), hint)
        canvas = shop_boxes.canvas_size(item, name, reader)
        if not (canvas and trim):
            continue
        pixels = min(canvas), max(canvas)
        least = [round(side / INCH * IMAGE_DPI) for side in trim.upright]
        if pixels[0] < least[0] or pixels[1] < least[1]:
            message = f"this canvas would cut off a card of {trim}, at {IMAGE_DPI} dpi"
            hint = f"The card alone is {least[0]}x{least[1]}: add the bleed to that."
            reader.report("bad-value", message, entries.keys[name], hint)
        table[trim.upright] = pixels
    return table
