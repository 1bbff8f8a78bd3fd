"""What can be written in an edition: its cards and other texts, each with its fields."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from deckkit import markup
from deckkit.deck import catalog, tables
from deckkit.deck.model import Card, Deck
from deckkit.deck.values import Entries, Items
from deckkit.editions import Editions
from deckkit.problems import Place, excerpt
from deckkit.studio.edition import Edition
from deckkit.translation import jobs, units
from deckkit.translation.edits import FORM, Address

NEW = "new"  # The part of an address that adds a card. Its key is the set.


@dataclass(frozen=True)
class Field:
    name: str
    text: str
    source: str | None = None  # None where the text is no translation.
    state: str = "translated"
    previous: str = ""  # The source that a stale translation was made from.
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Entry:
    part: str
    key: str
    label: str
    place: Place
    set: str | None = None
    fields: list[Field] = field(default_factory=list)
    locked: str | None = None  # Why it cannot be changed here.

    @property
    def address(self) -> Address:
        return Address(self.part, self.key)


def pack_of(book: Editions, language: str) -> jobs.Job:
    return jobs.Job(book, book.chain(language)[0].file, language)


def of_edition(edition: Edition) -> list[Entry]:
    """Raise DeckError if the language's pack has errors."""
    deck = edition.book.deck
    if edition.is_source:
        return [*(of_card(card, deck) for card in deck.faces.values()), *_other_texts(deck)]
    added = (card for card in edition.deck.faces.values() if card.id not in deck.faces)
    return [
        *of_pack(pack_of(edition.book, edition.language)),
        *(of_card(card, deck) for card in added),
    ]


def of_pack(job: jobs.Job) -> list[Entry]:
    entries: dict[tuple[str, str], Entry] = {}
    for unit, message in units.with_messages(job):
        part, key, name = unit.address
        if (part, key) not in entries:
            card = job.deck.faces[key] if part == "cards" else None
            label = card.label if card else _label(unit.source, key)
            entries[part, key] = Entry(part, key, label, message.place, card.set if card else None)
        state = "translated" if name.startswith(FORM) else message.state
        notes = tuple(units.guidance(job, unit, message))
        if name == "keyword":  # The note would quote the text, which here stands just above.
            notes = ("One word from your translation.", *notes[1:])
        entries[part, key].fields.append(
            Field(name, unit.translation, unit.source, state, unit.previous, notes)
        )
    # Cards come first: they are what a translator came for.
    return sorted(entries.values(), key=lambda entry: entry.part != "cards")


def of_card(card: Card, deck: Deck) -> Entry:
    names = [
        name
        for name in deck.sets[card.set].translate
        if not isinstance(card.fields.get(name), Items | Entries)
        if name != "keyword" or name in card.fields or card.set == "white"
    ]
    fields = [Field(name, card.field_text(name).strip()) for name in names]
    return Entry("cards", card.id, card.label, card.place, card.set, fields, _locked(card.place))


def new_card(deck: Deck, set_name: str) -> Entry:
    cards = deck.sets[set_name]
    last = cards.cards[-1] if cards.cards else None
    place = last.place if last else cards.place
    names = ["text", *(catalog.translatable(last, deck) if last else ())]
    fields = [Field(name, "") for name in dict.fromkeys(names)]
    return Entry(NEW, set_name, "A new card", Place(place.file), set_name, fields, _locked(place))


def _other_texts(deck: Deck) -> Iterator[Entry]:
    yield Entry("title", "", deck.title, deck.place_of("title"), None, [Field("text", deck.title)])
    for name, text in deck.strings.items():
        label = _label(text.value, name)
        yield Entry("strings", name, label, text.place, None, [Field("text", text.value.strip())])


def _label(text: str, key: str) -> str:
    words = markup.plain(text.strip().partition("\n")[0].lstrip("# "))
    return words if len(words) > 2 or not key else f"{words} ({key})".strip()


def _locked(place: Place) -> str | None:
    if place.file.suffix.lower() not in tables.SUFFIXES:
        return None
    return (
        f"These cards are rows of {excerpt(place.file.name, 80)}. Change them in your spreadsheet "
        "program: the studio follows each save."
    )
