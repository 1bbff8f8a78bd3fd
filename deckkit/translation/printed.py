"""Where each text of an edition is printed, found by drawing the whole game."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, Literal, NamedTuple

from deckkit import options, pipeline
from deckkit.compose.face import Face, RenderSettings
from deckkit.compose.faces import Faces, FaceSource
from deckkit.compose.renderer import FaceRenderer
from deckkit.deck.model import Deck
from deckkit.editing.edits import TextAddress, address_of
from deckkit.l10n.catalog import Message
from deckkit.origins import Origin
from deckkit.pipeline import components
from deckkit.units import Size

_MOST_NAMED = 4
# deckkit draws these of its own words without a template, and some only with certain options.
_BY_PREFIX = {
    "sheet-": "in the margin of the sheets",
    "box-": "on the sheets of the box",
    "booklet-": "in the booklet",
    "kit-": "on the first sheet of a kit, which says how to make the game",
    "site-": "on the game's web page",
    "players-": "on the booklet and box, if the number of players has this form",
    "selection-": "on the booklet and box of that selection",
}


class Surface(NamedTuple):
    """Something that a template draws."""

    kind: Literal["front", "back", "booklet", "box"]
    name: str  # A card's id, a panel, or cover, page or back.
    face: Face

    def address(self, origin: Origin) -> TextAddress | None:
        return _address(origin, self.name)

    @property
    def addresses(self) -> set[TextAddress]:
        """The translatable texts that it prints."""
        found = (self.address(origin) for text in self.face.texts for origin in text.origins)
        return set(filter(None, found))


def _address(origin: Origin, card: str = "") -> TextAddress | None:
    record, _, name = origin.field.partition(".")
    if record == "card":
        return TextAddress("cards", card, _whole_field(name))
    if record == "strings":
        return TextAddress("strings", name)
    return TextAddress("title") if origin.field == "deck.title" else None


def _whole_field(path: str) -> str:
    return re.split(r"[.\[]", path)[0]


class _KeptPages(Faces):
    """Keeps each booklet page and box panel that it draws."""

    def __init__(self, renderer: FaceRenderer) -> None:
        super().__init__(renderer)
        self.kept: dict[tuple[str, str], Surface] = {}

    def page(self, template: str, size: Size, **variables: Any) -> Face:
        face = super().page(template, size, **variables)
        folder, _, name = template.partition("/")
        name = variables.get("panel", name)
        surface = Surface("box" if folder == "box" else "booklet", name, face)
        self.kept.setdefault(surface[:2], surface)
        return face


class _OneSource(FaceSource):
    """Gives a build the same faces whatever it asks for, to be looked at afterwards."""

    def __init__(self, deck: Deck, settings: RenderSettings) -> None:
        super().__init__(deck)
        self.pages = _KeptPages(super().faces(settings).renderer)

    def faces(self, settings: RenderSettings) -> Faces:
        return self.pages


class PrintedGame:
    """An edition as a build with no options prints it."""

    def __init__(self, deck: Deck) -> None:
        usual = options.read()
        source = _OneSource(deck, components.home_settings(usual))
        self.deck, self.faces = deck, source.pages
        self.problems = pipeline.plan(source, usual).problems
        self.booklet = components.draw_booklet(self.faces)
        self.surfaces = [*self._card_surfaces(), *self.faces.kept.values()]

    def _card_surfaces(self) -> Iterator[Surface]:
        for card in self.deck.faces.values():
            yield Surface("front", card.id, self.faces.front(card))
            if not card.reverse and card.id not in self.deck.reverses:
                yield Surface("back", card.id, self.faces.back(card))

    @cached_property
    def _by_address(self) -> dict[TextAddress, list[Surface]]:
        found: dict[TextAddress, list[Surface]] = {}
        for surface in self.surfaces:
            for address in surface.addresses:
                found.setdefault(address, []).append(surface)
        return found

    def surfaces_of(self, address: TextAddress) -> list[Surface]:
        return self._by_address.get(address._replace(field=_whole_field(address.field)), [])

    def where(self, message: Message) -> str:
        """Return a sentence that tells a translator where a text is printed."""
        if message.kind == "style":
            return "Printed in that style wherever they stand in a text."
        if message.kind == "section":
            pages = self.pages_of(message)
            span = f"pages {pages[0]} to {pages[-1]}" if pages[1:] else f"page {pages and pages[0]}"
            return f"Printed in the booklet, on {span}." if pages else "Printed in the booklet."
        places = list(self._places(address_of(message)))
        if not places and message.kind != "card":
            places = [place for start, place in _BY_PREFIX.items() if message.key.startswith(start)]
        if message.kind == "title":
            places.append(_BY_PREFIX["sheet-"])
        return f"Printed {'; '.join(places)}." if places else "Not printed, as the deck stands."

    def _places(self, address: TextAddress) -> Iterator[str]:
        names: dict[str, list[str]] = {}
        for surface in self.surfaces_of(address):
            names.setdefault(surface.kind, []).append(surface.name)
        for side in ("front", "back"):
            if side in names:
                yield f"on the {side} of {self._cards(names[side])}"
        if parts := names.get("booklet"):
            parts = [{"page": "pages", "back": "back cover"}.get(each, each) for each in parts]
            yield f"on the booklet's {', '.join(parts)}"
        if address in map(_address, self.booklet.origins):
            yield "in the booklet's text"
        if "box" in names:
            yield f"on the box ({', '.join(names['box'])})"

    def _cards(self, ids: Sequence[str]) -> str:
        sets = dict.fromkeys(self.deck.faces[each].set for each in ids)
        if len(ids) == 1:
            return f"the card {ids[0]}, of the set '{next(iter(sets))}'"
        if len(ids) == sum(len(self.deck.sets[name].cards) for name in sets):
            return "every card of " + ", ".join(f"'{name}'" for name in sets)
        more = f" and {len(ids) - _MOST_NAMED:,} more" if len(ids) > _MOST_NAMED else ""
        return f"the cards {', '.join(ids[:_MOST_NAMED])}{more}"

    def pages_of(self, section: Message) -> list[int]:
        """Return the numbers of the booklet's pages that a section is on."""
        text = section.translation or section.source
        file, first = text.place.file, text.place.line or 1
        lines = range(first, first + text.value.count("\n") + 1)
        return [
            number
            for number, places in enumerate(self.booklet.places, 1)
            if any(each.file == file and each.line in lines for each in places)
        ]
