"""What can be written in an edition: its cards and other texts, each with its fields."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from deckkit import markup
from deckkit.deck.cards import derived_id
from deckkit.deck.model import Card, CardTable, Deck
from deckkit.deck.values import Entries, Items
from deckkit.editing import open_pack
from deckkit.editing.edits import FORM, TextAddress
from deckkit.l10n import catalog
from deckkit.l10n.editions import Editions
from deckkit.problems import Place
from deckkit.studio.edition import Edition
from deckkit.translation import messages

NEW = "new"  # The part of an address that adds a card. Its key is the set.

_MAY_HAVE_ID = ("A short name, such as warm-chair. Left empty, one is made from the text.",)
_NEEDS_ID = ("A short name that no other card has, such as fire-imp.",)


@dataclass(frozen=True)
class EditorField:
    name: str
    text: str
    source: str | None = None  # None where the text is no translation.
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

    @property
    def address(self) -> TextAddress:
        return TextAddress(self.part, self.key)


def pack_of(book: Editions, language: str) -> open_pack.OpenPack:
    return open_pack.OpenPack(book, book.chain(language)[0].file, language)


def of_edition(edition: Edition) -> list[EditorItem]:
    """Raise DeckError if the language's pack has errors."""
    deck = edition.book.deck
    if edition.is_source:
        return [*(of_card(card, deck) for card in deck.faces.values()), *_other_texts(deck)]
    added = (card for card in edition.deck.faces.values() if card.id not in deck.faces)
    return [
        *of_pack(pack_of(edition.book, edition.language)),
        *(of_card(card, deck) for card in added),
    ]


def of_pack(job: open_pack.OpenPack) -> list[EditorItem]:
    entries: dict[tuple[str, str], EditorItem] = {}
    for unit, message in messages.with_messages(job):
        part, key, name = unit.address
        if (part, key) not in entries:
            card = job.deck.faces[key] if part == "cards" else None
            label = card.label if card else _label(unit.source, key)
            entries[part, key] = EditorItem(
                part, key, label, message.place, card.set if card else None
            )
        state = "translated" if name.startswith(FORM) else message.state
        notes = tuple(messages.guidance(job, unit, message))
        if name == "keyword":  # The note would quote the text, which here stands just above.
            notes = ("One word from your translation.", *notes[1:])
        entries[part, key].fields.append(
            EditorField(name, unit.translation, unit.source, state, unit.previous, notes)
        )
    # Cards come first: they are what a translator came for.
    return sorted(entries.values(), key=lambda entry: entry.part != "cards")


def of_card(card: Card, deck: Deck) -> EditorItem:
    table = table_of(card, deck)
    names = [
        name
        for name in deck.sets[card.set].translate
        if not isinstance(card.fields.get(name), Items | Entries)
        if name != "keyword" or name in card.fields or card.set == "white" or table
        if not table or name in table.columns
    ]
    fields = [EditorField(name, card.field_text(name).strip()) for name in names]
    return EditorItem("cards", card.id, card.label, card.place, card.set, fields, _locked(fields))


def new_card(deck: Deck, set_name: str) -> EditorItem:
    cards = deck.sets[set_name]
    last = cards.cards[-1] if cards.cards else None
    if isinstance(table := cards.kept_in, CardTable):
        file, names = table.path, [n for n in (*cards.translate, "id") if n in table.columns]
    else:
        file = table or deck.file
        names = ["text", *(catalog.translatable(last, deck) if last else ())]
        names += ["id"] if last and not last.id.startswith(derived_id(set_name, last.text)) else []
    about_id = _MAY_HAVE_ID if "text" in names else _NEEDS_ID
    fields = [
        EditorField(name, "", notes=about_id if name == "id" else ())
        for name in dict.fromkeys(names)
    ]
    return EditorItem(NEW, set_name, "A new card", Place(file), set_name, fields)


def table_of(card: Card, deck: Deck) -> CardTable | None:
    """A card that a pack adds to a set is in no table, wherever the set's others are."""
    table = deck.sets[card.set].kept_in
    return table if isinstance(table, CardTable) and table.path == card.place.file else None


def _other_texts(deck: Deck) -> Iterator[EditorItem]:
    yield EditorItem(
        "title", "", deck.title, deck.place_of("title"), None, [EditorField("text", deck.title)]
    )
    for name, text in deck.strings.items():
        label = _label(text.value, name)
        yield EditorItem(
            "strings", name, label, text.place, None, [EditorField("text", text.value.strip())]
        )


def _label(text: str, key: str) -> str:
    words = markup.plain(text.strip().partition("\n")[0].lstrip("# "))
    return words if len(words) > 2 or not key else f"{words} ({key})".strip()


def _locked(fields: list[EditorField]) -> str | None:
    if fields:
        return None
    return (
        "This card's table has no column 'text'. To write its other columns here, "
        "list them under the set's 'translate' in deck.yaml."
    )
