"""Box panels and booklet covers that are finished pictures, or that show a deck's pictures."""

import glob
from pathlib import Path
from typing import Any

import PIL.Image

from deckkit.compose import picture_bleed
from deckkit.compose.art import ArtLoader
from deckkit.deck.model import Deck
from deckkit.deck.values import Text
from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.geometry import onto
from deckkit.drawing.lettering import Artwork
from deckkit.drawing.model import Picture
from deckkit.pictures import names, palette, shapes
from deckkit.problems import Fault, Place
from deckkit.templates.environment import SUFFIX
from deckkit.templates.variables import colors
from deckkit.templates.views import View
from deckkit.units import Rect, Size

BOX_TEMPLATE = "pictures/box"
_SAMPLE = Rect(0, 0, *palette.SAMPLE)


def picture_for(template: str, panel: str | None, deck: Deck) -> Text | None:
    """Return the picture that is named like a panel, such as box/left, or like its template.

    A template of the deck's own comes first, since it may be what places that picture.
    """
    folder, _, kind = template.rpartition("/")
    listed = deck.files.glob(f"templates/{glob.escape(folder)}/*")
    for root in deck.files.roots:
        paths = [path for path in listed if path.is_relative_to(root)]
        if any(path.name == kind + SUFFIX for path in paths):
            return None
        for stem in (panel, kind):
            for path in paths:
                if path.stem.lower() == stem and names.is_picture(path.name):
                    return Text(path.relative_to(root).as_posix(), Place(path))
    return None


def template_for(template: str, deck: Deck) -> str:
    """Give a deck of pictures a box that shows them, wherever it has no template of its own."""
    is_panel = template.startswith("box/") and template != "box/divider"
    if is_panel and _is_of_pictures(deck):
        own = deck.files.glob(Path("templates", template + SUFFIX).as_posix())
        return template if own else BOX_TEMPLATE
    return template


def variables(deck: Deck, loader: ArtLoader) -> dict[str, Any]:
    """Return what the box and booklet of a deck of pictures are made from."""
    return _variables(deck, loader) if _is_of_pictures(deck) else {}


def _is_of_pictures(deck: Deck) -> bool:
    return any(each.picture.are_its_cards and each.cards for each in deck.sets.values())


def _variables(deck: Deck, loader: ArtLoader) -> dict[str, Any]:
    cards = [card for card in deck.cards if deck.sets[card.set].picture.are_its_cards]
    shown = []
    fronts: list[Artwork] = []
    for card in palette.spread(cards):
        if art := _art(card.template, loader):
            size = deck.sets[card.set].size
            turn = -90 if shapes.is_sideways(art.size, size) else 0
            shown.append({"id": card.id, "width": size.width, "height": size.height, "turn": turn})
            fronts.append(art)
    # A card that would lie on its side spoils a fan, unless they all do.
    shown = [each for each in shown if not each["turn"]] or shown
    if not fronts or "ground" in deck.colors:
        return {"showcase": shown}
    backs = [deck.sets[card.set].back or card.back for card in cards]
    back = _art(next((each for each in backs if isinstance(each, Text)), None), loader)
    samples = [_sample(art.picture, art.size) for art in fronts]
    found = palette.of(samples, back and _sample(back.picture, back.size))
    stated = {name: swatch.hex for name, swatch in deck.colors.items()}
    return {"showcase": shown, "colors": View("colors", colors(deck) | found | stated)}


def _art(name: Text | None, loader: ArtLoader) -> Artwork | None:
    if not (name and names.is_picture(name.value)):
        return None
    try:
        return loader.image(name.value, name.place)
    except Fault:
        return None  # The card reports it.


@cached_on_instance
def _sample(art: Picture, size: Size) -> PIL.Image.Image:
    return picture_bleed.sampled(art, onto(_SAMPLE) @ onto(Rect(0, 0, *size)).inverse(), _SAMPLE)
