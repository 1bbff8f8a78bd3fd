"""Finding a card, box panel or booklet page that prints the title or a string."""

from collections.abc import Iterator
from dataclasses import replace

from deckkit.compose import booklet
from deckkit.compose.boxes import box_3d
from deckkit.compose.face import Face
from deckkit.compose.faces import Faces
from deckkit.compose.renderer import FaceRenderer
from deckkit.deck.model import Deck
from deckkit.deck.values import Text
from deckkit.drawing.caching import cached_on_instance
from deckkit.editing.edits import TextAddress
from deckkit.problems import Place, Problem
from deckkit.studio.open_edition import OpenEdition

_MOST_DESIGNS = 80


def own_faces(edition: OpenEdition, deck: Deck) -> Faces:
    """Return faces of the draft's own: with shared ones, the booklet might picture it."""
    saved = edition.preview().faces.renderer
    return Faces(FaceRenderer(deck, saved.review, assets=edition.assets, whole=saved))


def with_string(deck: Deck, address: TextAddress, text: str) -> Deck:
    if address.part == "title":
        return replace(deck, title=text)
    return replace(deck, strings={**deck.strings, address.key: Text(text, Place(deck.file))})


@cached_on_instance
def find_face_with(edition: OpenEdition, address: TextAddress) -> tuple[str, str] | None:
    """Find a face that prints a string: one that comes out differently when the string does."""
    one, other = (own_faces(edition, with_string(edition.deck, address, text)) for text in "ab")
    for name in _designs(edition.deck):
        if (
            face_named(edition, one, name).picture.digest
            != face_named(edition, other, name).picture.digest
        ):
            return name
    return None


@cached_on_instance
def find_page_with(edition: OpenEdition, address: TextAddress) -> tuple[int | None, set[Problem]]:
    """Find a booklet page that prints a string, and the problems that are not the string's."""
    decks = (with_string(edition.deck, address, text) for text in "ab")
    one, other = (booklet.compose(own_faces(edition, deck)) for deck in decks)
    pairs = enumerate(zip(one.pages, other.pages, strict=False))
    return next((n for n, (a, b) in pairs if a.digest != b.digest), None), set(one.problems)


def _designs(deck: Deck) -> Iterator[tuple[str, str]]:
    """Name the box's main panels, then both sides of one card of each design."""
    yield from (("box", panel) for panel in ("front", "back") if deck.cards)
    designs: dict[object, str] = {}
    for card in deck.faces.values():
        worded = deck.sets[card.set].translate
        others = tuple((name, card.field_text(name)) for name in card.fields if name not in worded)
        design = (card.set, card.template and card.template.value, card.pick, others)
        designs.setdefault(design, card.id)
        if len(designs) == _MOST_DESIGNS:
            break
    yield from ((side, card_id) for card_id in designs.values() for side in ("front", "back"))


def face_named(edition: OpenEdition, faces: Faces, name: tuple[str, str]) -> Face:
    kind, which = name
    if kind == "box":
        return box_3d.panel(edition.preview().part("box").boxes, which, faces)
    return (faces.front if kind == "front" else faces.back)(faces.deck.faces[which])
