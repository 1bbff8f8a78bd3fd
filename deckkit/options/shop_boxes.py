"""A shop's own boxes, as a vendor file describes them: where each panel lies on a canvas."""

import re
from typing import NamedTuple

from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Value
from deckkit.units import Rect, Size, parse_size

PANELS = ("flap", "top", "bottom", "left", "right", "back", "front")
_KEYS = ("sizes", "holds", "canvas", "panels")


class ShopPanel(NamedTuple):
    name: str
    rect: Rect  # From fold to fold, in pixels.
    turn: int  # Degrees clockwise.


class ShopBox(NamedTuple):
    name: str
    sizes: tuple[Size, ...]  # Of the cards that it is made for.
    holds: int
    canvas: tuple[int, int]
    panels: tuple[ShopPanel, ...]


def read(value: Value | None, reader: ValueReader) -> tuple[ShopBox, ...]:
    boxes, named = [], reader.entries(value, "boxes")
    for name, item in named.values.items():
        reported = len(reader.problems)
        given = reader.entries(item, name, _KEYS).values
        sizes = card_sizes(given.get("sizes"), reader)
        holds = reader.count(given.get("holds"), "holds")
        canvas = canvas_size(given.get("canvas"), "canvas", reader)
        panels = _panels(given.get("panels"), canvas, reader) if canvas else ()
        if sizes and holds and canvas and panels:
            boxes.append(ShopBox(name, sizes, holds, canvas, panels))
        elif len(reader.problems) == reported:
            hint = f"Give it each of: {', '.join(_KEYS)}."
            reader.report("bad-value", f"the box '{name}' is incomplete", named.keys[name], hint)
    return tuple(boxes)


def card_sizes(value: Value | None, reader: ValueReader) -> tuple[Size, ...]:
    sizes = (reader.size(name, "cards") for name in reader.names(value, "sizes"))
    return tuple(size.upright for size in sizes if size)


def canvas_size(value: Value | None, what: str, reader: ValueReader) -> tuple[int, int] | None:
    def parse(text: str) -> tuple[int, int]:
        width, height = map(round, parse_size(text))
        if min(width, height) < 100 or max(width, height) > 10_000:
            raise ValueError
        return width, height

    return reader.parsed(value, what, parse, "Write pixels, such as 825x1125.")


def _panels(
    value: Value | None, canvas: tuple[int, int], reader: ValueReader
) -> tuple[ShopPanel, ...]:
    def parse(text: str) -> tuple[Rect, int]:
        if not (match := re.fullmatch(r"(\d+)x(\d+) at (\d+) (\d+)( turned (90|180|270))?", text)):
            raise ValueError
        width, height, x, y = map(int, match.groups()[:4])
        if min(width, height) < 30 or x + width > canvas[0] or y + height > canvas[1]:
            raise ValueError
        return Rect(x, y, width, height), int(match[6] or 0)

    hint = (
        "Write its size and top left corner in pixels, such as '765x240 at 276 188', and add "
        f"'turned 180' if need be. It must lie within {canvas[0]}x{canvas[1]}."
    )
    given = reader.entries(value, "panels", PANELS).values
    return tuple(
        ShopPanel(name, *place)
        for name in PANELS
        for text in reader.names(given.get(name), name)
        if (place := reader.parsed(text, name, parse, hint))
    )
