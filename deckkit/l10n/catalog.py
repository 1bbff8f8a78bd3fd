"""Every text that a deck prints, each beside its translation in a language's packs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from deckkit.deck import sections
from deckkit.deck.model import Card, Deck
from deckkit.deck.values import Text, is_empty
from deckkit.l10n import match_cards, words
from deckkit.l10n.packs import Pack, PackEntry
from deckkit.problems import Place

Kind = Literal[
    "title", "card", "string", "word", "style", "section"
]  # A word is built into deckkit.


@dataclass(frozen=True, slots=True)
class Message:
    kind: Kind
    key: str
    field: str
    source: Text
    place: Place  # Where in a pack its translation is, or belongs.
    translation: Text | None = None
    stale: bool = False
    entry: PackEntry | None = None  # Its key is the old one if a derived id has changed.

    @property
    def state(self) -> Literal["translated", "stale", "missing"]:
        return "missing" if self.translation is None else "stale" if self.stale else "translated"


def same(text: str, other: str) -> bool:
    return text.split() == other.split()


def messages(deck: Deck, chain: Sequence[Pack], own_words: Sequence[str]) -> list[Message]:
    """Return every text of the deck, and deckkit's `own_words`, each with its translation.

    `chain` lists the packs, the most specific first: pt-BR, then pt.
    """
    pack = chain[0]
    title = Text(deck.title, deck.place_of("title"))
    found = [
        _message("title", "title", "text", title, [p.title for p in chain], pack.place_of("title"))
    ]
    entries = [entries_by_card(deck, each) for each in chain]
    dropped = {text.value.casefold() for each in chain for text in each.drop}
    for card in deck.faces.values():
        if card.id.casefold() not in dropped:
            given = [each.get(card.id) for each in entries]
            for name, text in translatable(card, deck).items():
                found.append(_message("card", card.id, name, text, given, pack.place_of("cards")))
    patterns = words.for_language(deck.language) | dict(deck.strings)
    for name in dict.fromkeys([*deck.strings, *own_words]):
        text = patterns[name]
        given = [each.strings.get(name) for each in chain]
        kind: Kind = "string" if name in deck.strings else "word"
        message = _message(kind, name, "text", text, given, pack.place_of("strings"))
        # deckkit has its own words in some languages, and a pack need not repeat them.
        if not is_empty(text) and (
            kind == "string" or message.translation or name not in words.shipped(pack.language)
        ):
            found.append(message)
    for name, style in deck.styles.items():
        if not is_empty(style.words):
            given, place = [each.styles.get(name) for each in chain], pack.place_of("styles")
            found.append(_message("style", name, "text", style.words, given, place))
    return found + list(of_sections(deck, chain))


def translatable(card: Card, deck: Deck) -> dict[str, Text]:
    values = ((name, card.fields.get(name)) for name in deck.sets[card.set].translate)
    return {name: text for name, text in values if isinstance(text, Text) and not is_empty(text)}


def entries_by_card(deck: Deck, pack: Pack) -> dict[str, PackEntry]:
    """Pair entries with cards by id, or else by their source: an edit changes a derived id."""
    # Entries with work in them come first, and so are preferred.
    entries = sorted(pack.cards.values(), key=lambda entry: entry.is_blank)
    sources = {entry.key: entry.source.get("text", "") for entry in entries}
    return {card: pack.cards[key] for card, key in match_cards.keys_by_card(deck, sources).items()}


def _message(
    kind: Kind, key: str, name: str, source: Text, entries: list[PackEntry | None], default: Place
) -> Message:
    for entry in entries:
        if entry and (translation := entry.translation(name)):
            stale = not same(entry.source.get(name, source.value), source.value)
            return Message(kind, key, name, source, translation.place, translation, stale, entry)
    entry = entries[0]
    place = entry.given.keys.get(name, entry.place) if entry else default
    return Message(kind, key, name, source, place, entry=entry)


def is_current(translated: str, present: str, deck: Deck) -> bool:
    """Compare a section's digests. A comment in rules.md may say that a change was in form only."""
    if translated == present or deck.booklet.source is None:
        return True
    return f"reworded: {translated} {present}" in deck.files.read_text(deck.booklet.source)


def of_sections(deck: Deck, chain: Sequence[Pack]) -> Iterator[Message]:
    """Yield the booklet's sections, each paired with its translation."""
    if deck.booklet.source is None:
        return
    source = sections.of_source(deck.booklet.source, deck.files)
    translated = [pack.rules_sections() for pack in chain if pack.rules]
    supplied = deck.booklet.is_supplied and sections.of_ruleset(deck.rules, chain[0].language)
    if not translated and supplied:
        return
    marked = takewhile(lambda each: not sections.is_unmarked(each), translated)
    pairs = [sections.paired(source, each) for each in marked]
    matches = {each.key: [pair[each.key] for pair in pairs if each.key in pair] for each in source}
    done = {
        each.key: own for each in source for own in matches[each.key][::-1] if own.translates(each)
    }
    whole = translated[len(pairs)][0].text if translated[len(pairs) :] and not done else None
    start = Place(chain[0].rules or chain[0].file, 1)
    for key, digest, text in source:
        if own := done.get(key):
            place, stale = own.text.place, not is_current(own.digest, digest, deck)
            yield Message("section", key, "text", text, place, own.text, stale)
        else:
            place = matches[key][0].text.place if matches[key] else start
            yield Message("section", key, "text", text, place, whole)
