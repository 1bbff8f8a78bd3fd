"""The items that the Write view lists: an edition's cards and other texts, with their fields."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from deckkit import markup
from deckkit.deck.model import Card, Deck
from deckkit.editing import deck_edits, pack_location
from deckkit.editing.edits import FORM
from deckkit.editing.open_pack import OpenPack
from deckkit.l10n.editions import Editions
from deckkit.problems import Place
from deckkit.studio.open_edition import OpenEdition
from deckkit.translation import messages

NEW = "new"  # The address part of the form that adds a card. Its key is the set's name.

_MAY_HAVE_ID = ("A short name, such as warm-chair. Left empty, one is made from the text.",)
_NEEDS_ID = ("A short name that no other card has, such as fire-imp.",)
_NO_FIELDS = "This card has no words of its own to write here. Change it in deck.yaml."
_ADDED_BY_BASE = (
    "The base's language pack adds this card. To replace it, list its id under 'drop' "
    "in your own pack, and your card under 'add'."
)


@dataclass(frozen=True)
class EditorField:
    name: str
    text: str
    source: str | None = None  # None if the text is not a translation.
    state: str = "translated"
    previous: str = ""  # The source that a stale translation was made from.
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class EditorItem:
    part: str
    key: str
    label: str
    place: Place
    set: str | None = None
    fields: list[EditorField] = field(default_factory=list)
    locked: str | None = None  # Why it cannot be changed here.


def pack_of(editions: Editions, language: str) -> OpenPack:
    """Raise DeckError if the language's pack has errors."""
    return OpenPack(pack_location.of_pack(editions, editions.chain(language)[0]))


def of_edition(edition: OpenEdition) -> list[EditorItem]:
    """Raise DeckError if the language's pack has errors."""
    deck = edition.source
    if edition.is_source:
        return [*(_of_card(card, deck) for card in deck.faces.values()), *_title_and_strings(deck)]
    added = (card for card in edition.deck.faces.values() if card.id not in deck.faces)
    translated = _of_pack(pack_of(edition.editions, edition.language))
    return [*translated, *(_of_card(card, deck) for card in added)]


def new_card(deck: Deck, set_name: str) -> EditorItem:
    card_set = deck.sets[set_name]
    names = deck_edits.new_card_fields(deck, card_set)
    about_id = _MAY_HAVE_ID if "text" in names else _NEEDS_ID
    fields = [EditorField(name, "", notes=about_id if name == "id" else ()) for name in names]
    place = Place(deck_edits.file_of(deck, card_set))
    return EditorItem(NEW, set_name, "A new card", place, set_name, fields)


def _of_pack(pack: OpenPack) -> list[EditorItem]:
    items: dict[tuple[str, str], EditorItem] = {}
    for pair, message in pack.pairs():
        part, key, name = pair.address
        if (part, key) not in items:
            card = pack.deck.faces[key] if part == "cards" else None
            label, set_name = (card.label, card.set) if card else (_label(pair.source, key), None)
            items[part, key] = EditorItem(part, key, label, message.place, set_name)
        state = "translated" if name.startswith(FORM) else message.state
        notes = tuple(messages.guidance(pack, pair, message))
        if name == "keyword":  # The usual note quotes the text, which the page shows just above.
            notes = ("One word from your translation.", *notes[1:])
        field = EditorField(name, pair.translation, pair.source, state, pair.previous, notes)
        items[part, key].fields.append(field)
    return sorted(items.values(), key=lambda item: item.part != "cards")  # Cards first.


def _of_card(card: Card, deck: Deck) -> EditorItem:
    names = deck_edits.card_fields(deck, card)
    fields = [EditorField(name, card.field_text(name).strip()) for name in names]
    locked = None if fields else _NO_FIELDS
    if card.id not in deck.faces and deck.files.is_inherited(card.place.file):
        fields, locked = [], _ADDED_BY_BASE
    return EditorItem("cards", card.id, card.label, card.place, card.set, fields, locked)


def _title_and_strings(deck: Deck) -> Iterator[EditorItem]:
    fields = [EditorField("text", deck.title)]
    yield EditorItem("title", "", deck.title, deck.place_of("title"), None, fields)
    for name, text in deck.strings.items():
        fields = [EditorField("text", text.value.strip())]
        yield EditorItem("strings", name, _label(text.value, name), text.place, None, fields)


def _label(text: str, key: str) -> str:
    """Return a text's first line, followed by its key if the line is too short to identify it."""
    words = markup.plain(text.strip().partition("\n")[0].lstrip("# "))
    return words if len(words) > 2 or not key else f"{words} ({key})".strip()
