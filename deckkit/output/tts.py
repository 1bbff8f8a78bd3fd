"""Tabletop Simulator: sheets of cards, and a saved object that deals from them."""

import json
import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from PIL import Image

from deckkit.drawing.geometry import shift, turn
from deckkit.drawing.model import Page, Picture, place
from deckkit.output import raster
from deckkit.units import Size

MOST_COLUMNS, MOST_ROWS = 10, 7
CARDS_A_SHEET = MOST_COLUMNS * MOST_ROWS - 1  # The last cell is shown for any hidden card.
LARGEST_TEXTURE = 4096
DPI = 300
_USUAL_HEIGHT = 88.0  # The height of a card at scale 1.


class TableCard(NamedTuple):
    label: str
    copies: int
    front: Picture
    back: Picture
    description: str = ""


class Pile(NamedTuple):
    size: Size
    cards: Sequence[TableCard]


class _Sheet(NamedTuple):
    key: int
    pile: str
    size: Size
    cards: Sequence[TableCard]

    @property
    def grid(self) -> tuple[int, int]:
        cells = len(self.cards) + 1
        columns = min(MOST_COLUMNS, max(2, math.ceil(math.sqrt(cells * MOST_COLUMNS / MOST_ROWS))))
        return columns, max(2, math.ceil(cells / columns))

    @property
    def cell(self) -> raster.Pixels:
        (columns, rows), (width, height) = self.grid, raster.size_at(self.size.upright, DPI)
        share = min(1, LARGEST_TEXTURE / (columns * width), LARGEST_TEXTURE / (rows * height))
        return int(width * share), int(height * share)

    @property
    def has_unique_backs(self) -> bool:
        return len({card.back.digest for card in self.cards}) > 1

    def page(self, picture: Picture) -> Page:
        """Return a side upright. The game expects a sideways card to lie on its side."""
        if self.size == self.size.upright:
            return Page(self.size, (picture,))
        return Page(self.size.upright, (place(picture, shift(0, self.size.width) @ turn(-90)),))

    def name(self, side: str) -> str:
        return f"{self.key:02}-{self.pile}-{side}.png"


def sheet_count(piles: Mapping[str, Pile]) -> int:
    return len(_sheets(piles))


def images(
    piles: Mapping[str, Pile], track: Callable[[range], Iterable[int]]
) -> Iterator[tuple[str, Image.Image]]:
    """Yield each sheet with its name. `track` shows the progress, a step for each cell."""
    sheets = _sheets(piles)
    cells = sum((len(each.cards) + 1) * (2 if each.has_unique_backs else 1) for each in sheets)
    steps = iter(track(range(cells)))
    for sheet in sheets:
        # Every hidden card shows the same picture, so use the commonest back.
        usual = Counter(card.back.digest for card in sheet.cards).most_common(1)[0][0]
        hidden = next(card.back for card in sheet.cards if card.back.digest == usual)
        yield (
            sheet.name("faces"),
            _tiled(sheet, [card.front for card in sheet.cards], hidden, steps),
        )
        if sheet.has_unique_backs:
            yield (
                sheet.name("back"),
                _tiled(sheet, [card.back for card in sheet.cards], hidden, steps),
            )
        else:
            yield sheet.name("back"), raster.pixels(sheet.page(hidden), DPI)
    next(steps, None)  # The last step ends.


def saved_object(title: str, piles: Mapping[str, Pile], url_of: Callable[[str], str]) -> bytes:
    sheets, states = _sheets(piles), []
    for index, (name, pile) in enumerate(piles.items()):
        scale, is_sideways = (
            round(max(pile.size) / _USUAL_HEIGHT, 3),
            pile.size != pile.size.upright,
        )
        transform = {
            "posX": 4 * index,
            "posY": 1,
            "posZ": 0,
            "rotX": 0,
            "rotY": 270 if is_sideways else 180,
            "rotZ": 180,
            "scaleX": scale,
            "scaleY": 1,
            "scaleZ": scale,
        }
        where = {"Transform": transform, "SidewaysCard": is_sideways}
        own = {sheet.key: _custom_deck(sheet, url_of) for sheet in sheets if sheet.pile == name}
        cards: list[dict[str, Any]] = [
            {"Name": "Card", "Nickname": card.label, "CardID": 100 * sheet.key + cell, **where}
            | {"Description": card.description, "CustomDeck": {sheet.key: own[sheet.key]}}
            for sheet in sheets
            if sheet.pile == name
            for cell, card in enumerate(sheet.cards)
            for _ in range(card.copies)
        ]
        deck = {"Name": "DeckCustom", "Nickname": f"{title}: {name}", **where, "CustomDeck": own}
        deck |= {"DeckIDs": [card["CardID"] for card in cards], "ContainedObjects": cards}
        states.append(deck if len(cards) > 1 else cards[0])  # A deck of one will not load.
    return json.dumps({"SaveName": title, "ObjectStates": states}, indent=1).encode()


def _sheets(piles: Mapping[str, Pile]) -> list[_Sheet]:
    parts = [
        (name, pile.size, pile.cards[start : start + CARDS_A_SHEET])
        for name, pile in piles.items()
        for start in range(0, len(pile.cards), CARDS_A_SHEET)
    ]
    return [_Sheet(key, *part) for key, part in enumerate(parts, 1)]


def _custom_deck(sheet: _Sheet, url_of: Callable[[str], str]) -> dict[str, object]:
    return {
        "FaceURL": url_of(sheet.name("faces")),
        "BackURL": url_of(sheet.name("back")),
        "NumWidth": sheet.grid[0],
        "NumHeight": sheet.grid[1],
        "BackIsHidden": not sheet.has_unique_backs,
        "UniqueBack": sheet.has_unique_backs,
        "Type": 0,
    }


def _tiled(
    sheet: _Sheet, pictures: Sequence[Picture], hidden: Picture, steps: Iterator[int]
) -> Image.Image:
    (columns, rows), (width, height) = sheet.grid, sheet.cell
    image = Image.new("RGB", (columns * width, rows * height), "white")
    # Drawn at twice the size and reduced, since a renderer thickens lines finer than a pixel.
    pages = [(sheet.page(each), (2 * width, 2 * height)) for each in (*pictures, hidden)]
    cells = [*range(len(pictures)), columns * rows - 1]
    for cell, tile in zip(cells, raster.images(pages), strict=True):
        image.paste(tile.reduce(2), (cell % columns * width, cell // columns * height))
        next(steps)
    return image
