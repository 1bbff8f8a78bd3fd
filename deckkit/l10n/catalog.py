"""Every text that a deck prints, each beside its translation in a language's packs."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal

from deckkit import languages
from deckkit.deck import sections
from deckkit.deck.model import Card, Deck
from deckkit.deck.values import Text, Translation, is_empty
from deckkit.l10n import match_cards, nested_fields, packs, words
from deckkit.l10n.packs import Pack, PackEntry
from deckkit.problems import Place, Problem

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
    def name(self) -> str:
        kind = "string" if self.kind == "word" else self.kind
        return "the title" if kind == "title" else f"the {kind} '{self.key}'"

    @property
    def card(self) -> str | None:
        return self.key if self.kind == "card" else None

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
            for name, text in texts_of(card, deck).items():
                whole = field_of(card, name)  # One text may stand for a whole list.
                if whole != name and any(each and each.translation(whole) for each in given):
                    continue
                found.append(_message("card", card.id, name, text, given, pack.place_of("cards")))
    patterns = words.for_language(deck.language) | dict(deck.strings)
    for name in dict.fromkeys([*deck.strings, *own_words]):
        text = patterns[name]
        given = [each.strings.get(name) for each in chain]
        kind: Kind = "string" if name in deck.strings else "word"
        message = _message(kind, name, "text", text, given, pack.place_of("strings"))
        if message.stale and kind == "word":  # It may translate the English, which means the same.
            english = _message(kind, name, "text", words.shipped("en")[name], given, message.place)
            message = message if english.stale else english
        # deckkit has its own words in some languages, and a pack need not repeat them.
        if not is_empty(text) and (
            kind == "string" or message.translation or name not in words.shipped(pack.language)
        ):
            found.append(message)
    for name, style in deck.styles.items():
        if not is_empty(style.words):
            given, place = [each.styles.get(name) for each in chain], pack.place_of("styles")
            found.append(_message("style", name, "text", style.words, given, place))
    found += of_sections(deck, chain)
    if pack.language != deck.language:
        return found
    # A pack in the deck's own language is for what deckkit adds, and for what it changes.
    is_foreign = language_of_rules(deck) != deck.language
    ours = ("word", "section") if is_foreign or pack.rules else ("word",)
    return [each for each in found if each.kind in ours or each.entry]


def translatable(card: Card, deck: Deck) -> dict[str, Text]:
    values = ((name, card.fields.get(name)) for name in deck.sets[card.set].translate)
    return {name: text for name, text in values if isinstance(text, Text) and not is_empty(text)}


def texts_of(card: Card, deck: Deck) -> dict[str, Text]:
    """Return a card's translatable fields, and by path the words in its lists and mappings."""
    names = [name for name in deck.sets[card.set].translate if name in card.fields]
    return {
        path: text
        for path, text in nested_fields.flattened({n: card.fields[n] for n in names}).items()
        if not is_empty(text) and (path in names or any(map(str.isalpha, text.value)))
    }


def field_of(card: Card, path: str) -> str:
    inside = (name for name in card.fields if path.startswith((f"{name}[", f"{name}.")))
    return path if path in card.fields else next(inside, path)


def known_values(deck: Deck) -> dict[str, frozenset[str]]:
    """Return every value that each translatable field has."""
    found: dict[str, set[str]] = {}
    for card in deck.faces.values():
        for path, text in texts_of(card, deck).items():
            found.setdefault(field_of(card, path), set()).add(text.value)
    return {name: frozenset(values) for name, values in found.items()}


def with_translations(
    card: Card, texts: Mapping[str, Text], known: Mapping[str, frozenset[str]]
) -> Card:
    """Return a card with these texts, which are given by path. Each remembers its source."""

    def translated(path: str, source: Text) -> Text:
        if (text := texts.get(path)) is None:
            return source
        values = known.get(field_of(card, path), frozenset())
        return Translation(text.value, text.place, source=source.value, known=values)

    fields = dict(card.fields)
    for name, text in {field_of(card, path): text for path, text in texts.items()}.items():
        if name in texts and not isinstance(fields.get(name), Text):
            fields[name] = texts[name]
        else:
            value = nested_fields.with_texts(name, fields[name], translated)
            fields[name] = replace(value, place=text.place)
    return replace(card, fields=fields)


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
    place = entry.given.keys.get(re.split(r"[.\[]", name)[0], entry.place) if entry else default
    return Message(kind, key, name, source, place, entry=entry)


def is_current(translated: str, present: str, deck: Deck) -> bool:
    """Compare a section's digests. A comment in rules.md may say that a change was in form only."""
    if translated == present or deck.booklet.source is None:
        return True
    text = deck.files.read_text(deck.booklet.source)
    if deck.booklet.is_supplied and (english := sections.of_ruleset(deck.rules, "en")):
        # A standard booklet in any language means what its English does.
        for each in sections.of_translation(deck.booklet.source, text):
            if each.key and sections.digest_of(each.text.value) == present:
                present, text = each.digest, deck.files.read_text(english)
    return translated == present or f"reworded: {translated} {present}" in text


def language_of(message: Message, deck: Deck) -> str:
    """Return the language of a message's source."""
    if message.kind == "section":
        return language_of_rules(deck)
    return words.language_of(message.source) or deck.language


def language_of_rules(deck: Deck) -> str:
    """Return the language of the booklet's source. The standard one may not be in the deck's."""
    language = deck.source_language or deck.language
    is_ours = deck.booklet.is_supplied and deck.booklet.source
    return "en" if is_ours and not sections.of_ruleset(deck.rules, language) else language


def standard_booklet_problems(edition: Deck) -> Iterator[Problem]:
    """Warn once if an edition prints its game's standard booklet, whole, in another language."""
    booklet, language, written_in = edition.booklet, edition.language, language_of_rules(edition)
    parts = (each for each in booklet.text if sections.COMMENT.sub("", each.value).strip())
    is_whole = {each.place.file for each in parts} == {booklet.source}
    if not (booklet.is_supplied and is_whole) or language == words.PSEUDO:
        return
    if not languages.is_same(written_in, language):
        names = languages.name(written_in), languages.name(language)
        message = f"the standard booklet is printed in {names[0]}, not {names[1]}"
        if edition.source_language:
            hint = "Translate it in the pack's rules.md, where `deckkit lang update` puts it."
        else:
            start = packs.command("lang add", edition, language)
            hint = f"`{start}` copies it, to be translated. Or write a rules.md of your own."
        yield Problem("untranslated", message, edition.place_of("rules"), hint)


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
