"""The items that the Write view lists: an edition's cards and other texts, with their fields."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from deckkit import languages, markup
from deckkit.deck.model import Card, Deck
from deckkit.editing import card_fields, card_stores, deck_edits, pack_location
from deckkit.editing.card_fields import CardField
from deckkit.editing.card_names import name_of
from deckkit.editing.edits import FORM, TextAddress
from deckkit.editing.open_pack import OpenPack
from deckkit.l10n import words
from deckkit.l10n.editions import Editions, own_words
from deckkit.problems import Fault, Place, Problem
from deckkit.studio.open_edition import OpenEdition
from deckkit.translation import messages

NEW = "new"  # The address part of the form that adds a card. Its key is the set's name.
RULES = TextAddress("rules")  # In the deck's own language, the rules are one text.

# A missing translation has no line of its own, so only its problem's message tells which it is.
_ITEM_NAMED = re.compile(r"(?:the source of )?the (title|string|style|section)(?: '(.+?)')?[ :]")
_WORD_NAMED = re.compile(r"deckkit's own words .* such as '(.+)'")
_PARTS = {"title": "title", "string": "strings", "style": "styles", "section": "rules"}

_MAY_HAVE_ID = ("A short name, such as warm-chair. Left empty, one is made from the text.",)
_NEEDS_ID = ("A short name that no other card has, such as fire-imp.",)
_PICTURE = ("A picture in the deck's folder, such as cards/imp.png.",)
_ABOUT_RULES = (
    "Start a line with # for a heading, or with - for a list. Write *italic* and **bold**.",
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
    more: Sequence[CardField] = ()  # A card's other fields and its settings.


def pack_of(editions: Editions, language: str) -> OpenPack:
    """Raise DeckError if the language's pack has errors."""
    return OpenPack(pack_location.of_pack(editions, editions.chain(language)[0]))


def of_edition(edition: OpenEdition) -> list[EditorItem]:
    """Raise DeckError if the language's pack has errors."""
    deck = edition.source
    if edition.is_source:
        cards = (_of_card(card, deck) for card in deck.faces.values())
        return [*cards, *_other_texts(deck), *_lacking_words(edition.deck)]
    added = (card for card in edition.deck.faces.values() if card.id not in deck.faces)
    translated = _of_pack(pack_of(edition.editions, edition.language))
    return [*translated, *(_of_card(card, edition.deck) for card in added)]


def new_card(deck: Deck, set_name: str) -> EditorItem:
    card_set = deck.sets[set_name]
    found = card_fields.of_new_card(deck, card_set)
    names = [each.name for each in found if each.is_main]
    notes = {"id": _MAY_HAVE_ID if "text" in names else _NEEDS_ID, "template": _PICTURE}
    fields = [EditorField(name, "", notes=notes.get(name, ())) for name in names]
    place = Place(card_stores.file_of(deck, card_set))
    more = [each for each in found if not each.is_main]
    return EditorItem(NEW, set_name, "A new card", place, set_name, fields, more=more)


def names_by_place(edition: OpenEdition) -> dict[Place, str]:
    """Name the item that each line of the title, the strings and the rules belongs to."""
    deck = edition.deck
    names = {deck.place_of("title"): "title/"}
    names |= {text.place: f"strings/{name}" for name, text in deck.strings.items()}
    parts = [("", text) for text in deck.booklet.text if edition.is_source]
    parts += [(each.key, each.translation or each.source) for each in edition.sections]
    for key, part in parts:
        first = part.place.line or 1
        lines = range(first, first + part.value.rstrip().count("\n") + 1)
        names |= {Place(part.place.file, line): f"rules/{key}" for line in lines}
    return names


def named_by(problem: Problem) -> str | None:
    """Name the item, other than a card, whose translation a problem says is missing or stale."""
    if problem.code not in ("untranslated", "stale"):
        return None
    if item := _ITEM_NAMED.match(problem.message):
        return f"{_PARTS[item[1]]}/{item[2] or ''}"
    word = _WORD_NAMED.match(problem.message)
    return f"strings/{word[1]}" if word else None


def texts_of(card: Card, deck: Deck) -> dict[str, str]:
    return {each.name: each.text for each in card_fields.of_card(deck, card)}


def _of_pack(pack: OpenPack) -> list[EditorItem]:
    items: dict[tuple[str, str], EditorItem] = {}
    for pair, message in pack.pairs():
        part, key, name = pair.address
        if (part, key) not in items:
            card = pack.deck.faces[key] if part == "cards" else None
            label, set_name = (
                (name_of(card), card.set) if card else (_label(pair.source, key), None)
            )
            items[part, key] = EditorItem(part, key, label, message.place, set_name)
        state = "translated" if name.startswith(FORM) else message.state
        notes = tuple(messages.guidance(pack, pair, message))
        if name == "keyword":  # The usual note quotes the text, which the page shows just above.
            notes = ("One word from your translation.", *notes[1:])
        field = EditorField(name, pair.translation, pair.source, state, pair.previous, notes)
        items[part, key].fields.append(field)
    return sorted(items.values(), key=lambda item: item.part != "cards")  # Cards first.


def _of_card(card: Card, deck: Deck) -> EditorItem:
    found = card_fields.of_card(deck, card)
    fields = [EditorField(each.name, each.text) for each in found if each.is_main]
    more, locked = [each for each in found if not each.is_main], card_fields.locked(deck, card)
    return EditorItem("cards", card.id, name_of(card), card.place, card.set, fields, locked, more)


def _other_texts(deck: Deck) -> Iterator[EditorItem]:
    fields = [EditorField("text", deck.title)]
    yield EditorItem("title", "", deck.title, deck.place_of("title"), None, fields)
    for name, text in deck.strings.items():
        fields = [EditorField("text", text.value.strip())]
        yield EditorItem("strings", name, _label(text.value, name), text.place, None, fields)
    yield _rules(deck)


def _lacking_words(deck: Deck) -> Iterator[EditorItem]:
    """List the words of deckkit's own that it lacks in a deck's language. They become strings."""
    printed = words.for_deck(deck)
    note = f"deckkit lacks these words in {languages.name(deck.language)}. Keep each {{name}}."
    for name in own_words(deck):
        if printed[name].problem:
            text = printed[name].value.strip()
            fields = [EditorField("text", text, notes=(note,))]
            yield EditorItem("strings", name, _label(text, name), Place(deck.file), None, fields)


def _rules(deck: Deck) -> EditorItem:
    place = Place(deck.folder / "rules.md")
    try:
        text = deck_edits.rules_text(deck)
    except Fault as fault:
        return EditorItem("rules", "", "The rules", place, locked=fault.problem.message)
    is_own = deck.booklet.source == place.file
    notes = (*_ABOUT_RULES, *(() if is_own else ["Saving starts the deck's own rules.md."]))
    fields = [EditorField("text", text, notes=notes)]
    return EditorItem("rules", "", "The rules" if text else "Write the rules", place, None, fields)


def _label(text: str, key: str) -> str:
    """Return a text's first line, followed by its key if the line is too short to identify it."""
    line = markup.plain(text.strip().partition("\n")[0].lstrip("# "))
    return line if len(line) > 2 or not key else f"{line} ({key})".strip()
