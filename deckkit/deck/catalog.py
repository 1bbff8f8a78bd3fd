"""Every text that a deck prints, each beside its translation in a language's packs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

from deckkit.deck import cards as card_format
from deckkit.deck import sections, words
from deckkit.deck.model import Card, Deck
from deckkit.deck.packs import Entry, Pack
from deckkit.deck.values import Text, is_empty
from deckkit.problems import Place

Kind = Literal["title", "card", "string", "word", "section"]  # A word is one of deckkit's own.
_SAME_CARD = 0.6  # How alike an edited text must be to the one that was translated.


@dataclass(frozen=True, slots=True)
class Message:
    kind: Kind
    key: str
    field: str
    source: Text
    place: Place  # Where in a pack its translation is, or belongs.
    translation: Text | None = None
    stale: bool = False
    entry: Entry | None = None  # Its key differs where the card's derived id has changed.

    @property
    def state(self) -> Literal["translated", "stale", "missing"]:
        return "missing" if self.translation is None else "stale" if self.stale else "translated"


def same(text: str, other: str) -> bool:
    return text.split() == other.split()


def messages(deck: Deck, chain: Sequence[Pack], own_words: Sequence[str]) -> list[Message]:
    """`chain` runs from the most particular pack: pt-BR, then pt. `own_words` are the names of
    those of deckkit's words that this deck prints.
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
            theirs = [each.get(card.id) for each in entries]
            for name, text in translatable(card, deck).items():
                found.append(_message("card", card.id, name, text, theirs, pack.place_of("cards")))
    patterns = {name: words.for_language(deck.language)[name] for name in own_words}
    for name, text in (patterns | dict(deck.strings)).items():
        theirs = [each.strings.get(name) for each in chain]
        kind: Kind = "string" if name in deck.strings else "word"
        message = _message(kind, name, "text", text, theirs, pack.place_of("strings"))
        # deckkit has its own words in some languages, and a pack need not repeat them.
        if not is_empty(text) and (
            kind == "string" or message.translation or name not in words.shipped(pack.language)
        ):
            found.append(message)
    return found + list(_sections(deck, chain))


def translatable(card: Card, deck: Deck) -> dict[str, Text]:
    values = ((name, card.fields.get(name)) for name in deck.sets[card.set].translate)
    return {name: text for name, text in values if isinstance(text, Text) and not is_empty(text)}


def entries_by_card(deck: Deck, pack: Pack) -> dict[str, Entry]:
    """Pair entries with cards by id, or else by their source: an edit changes a derived id."""
    ids = {card_id.casefold(): card_id for card_id in deck.faces}
    pairs = {
        ids[key.casefold()]: entry for key, entry in pack.cards.items() if key.casefold() in ids
    }
    lost = [e for key, e in pack.cards.items() if key.casefold() not in ids and "text" in e.source]
    free = {card.id: card for card in deck.faces.values() if card.id not in pairs and card.text}
    for _, _, card_id, entry in sorted(_likenesses(lost, free), key=lambda each: each[:2]):
        if card_id not in pairs and entry in lost:
            pairs[card_id] = entry
            lost.remove(entry)
    return pairs


def _likenesses(
    lost: Sequence[Entry], free: Mapping[str, Card]
) -> Iterator[tuple[float, int, str, Entry]]:
    for order, entry in enumerate(lost):
        was = entry.source["text"]
        matcher = SequenceMatcher(None, "", was.casefold(), autojunk=False)
        old_words = set(was.casefold().split())
        # A card whose id was chosen keeps it through any edit, so only its exact text is followed.
        rivals = [
            card
            for card in free.values()
            if same(card.text, was) or entry.key.startswith(card_format.derived_id(card.set, was))
        ]
        rivals.sort(key=lambda card: -len(old_words.intersection(card.text.casefold().split())))
        for card in rivals[:20]:
            matcher.set_seq1(card.text.casefold())
            if (ratio := matcher.ratio()) >= _SAME_CARD:
                yield -ratio, order, card.id, entry


def _message(
    kind: Kind, key: str, name: str, source: Text, entries: Sequence[Entry | None], otherwise: Place
) -> Message:
    for entry in entries:
        if entry and (translation := entry.translation(name)):
            stale = not same(entry.source.get(name, source.value), source.value)
            return Message(kind, key, name, source, translation.place, translation, stale, entry)
    entry = entries[0]
    place = entry.given.keys.get(name, entry.place) if entry else otherwise
    return Message(kind, key, name, source, place, entry=entry)


def _sections(deck: Deck, chain: Sequence[Pack]) -> Iterator[Message]:
    if deck.booklet.source is None:
        return
    source = sections.of_source(deck.booklet.source)
    translated = [sections.of_translation(pack.rules) for pack in chain if pack.rules]
    supplied = deck.booklet.is_supplied and sections.of_ruleset(deck.rules, chain[0].language)
    if not translated and supplied:
        return
    pairs = [sections.paired(source, each) for each in translated]
    whole = next((each[0].text for each in translated if is_unmarked(each)), None)
    nowhere = Place(chain[0].rules, 1) if chain[0].rules else Place(chain[0].file, 1)
    for section in source:
        theirs = [pair[section.key] for pair in pairs if section.key in pair]
        # A section that still reads as its source did has not been translated.
        untouched = (sections.digest_of(""), section.digest)
        done = next(
            (t for t in theirs if sections.digest_of(t.text.value) not in (t.digest, *untouched)),
            None,
        )
        place = (done or theirs[0]).text.place if theirs else nowhere
        stale = done is not None and done.digest != section.digest
        yield Message(
            "section", section.key, "text", section.text, place, done.text if done else whole, stale
        )


def is_unmarked(translation: Sequence[sections.Section]) -> bool:
    """Tell a rules.md that was written freely. It is printed whole, and cannot go stale."""
    return len(translation) == 1 and not translation[0].key and not is_empty(translation[0].text)
