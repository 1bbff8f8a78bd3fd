"""Reading cards, and giving each its id."""

import hashlib
import itertools
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from deckkit import markup
from deckkit.deck.model import Card, CardBack, CardSet, KeyPath
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Entries, Items, Text, Value, is_empty
from deckkit.deck.yaml_faults import quoted
from deckkit.problems import Place, excerpt, nearest, suggest

MOST_CARDS = 100_000
SETTINGS = ("id", "copies", "template", "back", "pick", "write-in", "forms")
KEYS = ("text", "keyword", *SETTINGS)
UNPRINTED = ("pack", "tags")  # Fields that a card may have though no template prints them.
_MOST_SUGGESTIONS = 5  # For misspelt ids, since each suggestion searches the whole deck.

_SAFE_NAME = re.compile(r"[^\W_](?:[\w.-]{0,78}\w)?")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³])(\..*)?", re.I)
_LONGEST_MADE_ID = 60  # Bytes are limited too, and a repeat needs room for its number.
SAFE_NAME_HINT = "Use up to 80 letters, digits and hyphens, so that it can name a file anywhere."


@dataclass(frozen=True, slots=True)
class MadeCard(Entries):
    """A card that was not typed in YAML: a table's row, or one combination of `each`."""

    name: str | None = None  # The words that its id is made from, if it states none.
    own_fields: Mapping[str, Value] = field(default_factory=dict)  # Named like settings, as `back`.
    wanted_id: str | None = None  # Used instead of `name`. It gets a number if it is taken.


def is_safe_name(text: str) -> bool:
    """Tell whether every system accepts the text as a file name."""
    is_plain = _SAFE_NAME.fullmatch(_marks_as_letters(text)) and not _WINDOWS_DEVICE.fullmatch(text)
    return bool(is_plain) and len(text.encode()) <= 200


def _marks_as_letters(text: str) -> str:
    """Let a pattern for letters match the vowel signs of scripts such as Devanagari and Thai."""
    if text.isascii():
        return text
    return text[:1] + "".join("a" if unicodedata.category(c)[0] == "M" else c for c in text[1:])


def safe_name(text: str) -> str:
    if not is_safe_name(text):
        raise ValueError
    return text


def derived_id(set_name: str, text: str) -> str:
    digest = hashlib.sha256(" ".join(text.split()).encode()).hexdigest()
    return f"{set_name}-{digest[:10]}"


def id_from_name(set_name: str, name: str) -> str:
    """Make stone-wall of 'Stone Wall'. A name that gives no safe id is treated as a text is."""
    words = re.sub("['’]", "", markup.plain(name).lower())
    kept = "".join(c if unicodedata.category(c)[0] in "LNM" else " " for c in words)
    made = "-".join(kept.replace("\ufe0f", "").split())[:_LONGEST_MADE_ID].rstrip("-")
    return made if is_safe_name(made) else derived_id(set_name, name)


class CardReader:
    """Reads the cards of a deck's sets in turn, keeping their ids unique."""

    def __init__(self, reader: ValueReader, taken: Iterable[Card] = ()) -> None:
        self.reader = reader
        self.taken = {card.id.casefold(): card.place for card in taken}
        self.repeats: dict[str, int] = {}

    def extended(
        self,
        of: CardSet,
        values: Iterable[Value],
        key_path: KeyPath | None,
        indexes: Iterable[int | None] | None = None,
    ) -> CardSet:
        """Return the set with these cards added, less those of no copies.

        `key_path` is of their list: None in a table. `indexes` are their places in that list.
        """
        cards = (
            self._card(value, of, () if key_path is None or index is None else (*key_path, index))
            for value, index in zip(values, indexes or itertools.count(), strict=False)
        )
        return replace(of, cards=(*of.cards, *(card for card in cards if card and card.copies)))

    def _card(self, value: Value, of: CardSet, key_path: KeyPath) -> Card | None:
        reader, place = self.reader, value.place
        new = partial(Card, set=of.name, place=place, has_blanks=of.has_blanks, key_path=key_path)
        new = partial(new, label_field=of.label)
        if isinstance(value, Items):
            hint = "Text that starts with '[' or '- ' needs quotes."
            reader.report("bad-value", "a card cannot be a list", value.place, hint)
            return None
        if isinstance(value, Text):
            if is_empty(value):
                self._report_empty(value.place, None)
                return None
            card_id = self._unique_id(derived_id(of.name, value.value), place)
            return new(id=card_id, fields={"text": value})

        given = value.values
        fields = {key: item for key, item in given.items() if key not in SETTINGS}
        for name in ("text", "keyword"):
            if name in fields and reader.text(fields[name], name, may_be_empty=True) is None:
                return None
        card = new(
            id=reader.parsed(given.get("id"), "id", safe_name, SAFE_NAME_HINT) or "",
            fields=fields,
            template=reader.text(given.get("template"), "template"),
            write_in=bool(reader.switch(given.get("write-in"), "write-in")),
        )
        card = with_settings(card, value, reader)
        if isinstance(value, MadeCard):
            if value.own_fields:
                card = replace(card, fields={**fields, **value.own_fields})
            if value.name is not None and "id" not in given:
                return replace(
                    card,
                    id=self._unique_id(value.wanted_id or id_from_name(of.name, value.name), place),
                )
        return self._identified(card, value)

    def _identified(self, card: Card, value: Entries) -> Card | None:
        """Return the card with a unique id, or None if it is faulty, which is reported."""
        has_text = bool(card.text.strip())
        others = (item for key, item in card.fields.items() if key not in ("keyword", "pack"))
        blank = not has_text and all(map(is_empty, others))
        if "text" in card.fields and not (card.write_in or card.template):
            if blank:
                self._report_empty(card.place_of("text"), card.id or None)
                return None
            if not has_text and "id" not in value.values:
                hint = "Write its text. If its other fields are all it needs, give it an 'id'."
                message = "this card has no text and no id"
                self.reader.report("empty-card", message, card.place_of("text"), hint)
                return None
        if not card.id:
            if has_text or (card.write_in and "id" not in value.values):
                card_id = self._unique_id(derived_id(card.set, card.text), card.place)
                return replace(card, id=card_id)
            if "id" not in value.values:
                self._report_nameless(value)
            return None
        place = value.keys["id"]
        if earlier := self.taken.get(card.id.casefold()):
            message = f"the id '{card.id}' is already used at {earlier}"
            hint = "Give each card an id of its own; capitals make no difference."
            if isinstance(value, MadeCard):
                hint += " To number the repeats, give the set 'columns: {id: id}'."
            self.reader.report("duplicate-id", message, place, hint, card.id)
            return None
        self.taken[card.id.casefold()] = place
        return card

    def _unique_id(self, first: str, place: Place) -> str:
        card_id = first
        while card_id.casefold() in self.taken:
            self.repeats[first] = self.repeats.get(first, 1) + 1
            card_id = f"{first}-{self.repeats[first]}"
        self.taken[card_id.casefold()] = place
        return card_id

    def _report_empty(self, place: Place, card_id: str | None) -> None:
        hint = (
            "Write its text, remove it, or say 'write-in: true' for a card left blank on purpose."
        )
        self.reader.report("empty-card", "this card is empty", place, hint, card_id)

    def _report_nameless(self, value: Entries) -> None:
        """Explain a card with neither text nor id, which is usually a slip of another kind."""
        report = self.reader.report
        for key, place in value.keys.items():
            if key not in KEYS and nearest(key, ["text"], 0.7):
                report("unknown-key", f"a card has no key '{key}'", place, "Did you mean 'text'?")
                return
        key, item = next(iter(value.values.items()), ("", value))
        if len(value.values) == 1 and key not in KEYS and isinstance(item, Text):
            message = f"YAML takes {excerpt(key)} for a key, because a colon follows it"
            whole = quoted(f"{key}: {item.value}".strip())
            report("bad-value", message, value.place, f"Put the text in quotes: - {whole}")
        elif value.values.keys() - set(KEYS) or "template" in value.values:
            message = "a card with no text needs an id"
            report("bad-value", message, value.place, "Add a line such as 'id: dragon'.")
        else:
            self._report_empty(value.place, None)


def with_settings(card: Card, entries: Entries, reader: ValueReader) -> Card:
    """Apply the settings that both a deck and a language pack may give a card."""
    given = entries.values
    copies = reader.count(given.get("copies"), "copies", least=0)
    if copies is not None and copies != card.copies:
        card = replace(card, copies=copies)
    if pick := reader.count(given.get("pick"), "pick"):
        card = replace(card, stated_pick=pick, pick_place=entries.keys["pick"])
    if "back" in given:
        card = replace(card, back=_back(given["back"], reader))
    if "forms" in given:
        forms = reader.texts(given["forms"], "forms")
        card = replace(card, forms={name: form.value for name, form in forms.items() if form.value})
    return card


def _back(value: Value, reader: ValueReader) -> Text | CardBack | None:
    if not isinstance(value, Entries):
        return reader.text(value, "back")
    given = reader.entries(value, "back", ["card"]).values
    other = reader.text(given.get("card") if given else Text("", value.place), "card")
    return CardBack(other.value.strip(), other.place) if other else None


def checked_backs(cards: Mapping[str, Card], reader: ValueReader) -> dict[str, Card]:
    """Return the cards that have a `back.card`: with its exact id, or no back if it is wrong."""
    mended, misses = {}, 0
    by_folded_id = {card_id.casefold(): card for card_id, card in cards.items()}
    for card in cards.values():
        if not isinstance(card.back, CardBack):
            continue
        other = by_folded_id.get(card.back.card.casefold())
        if other is None:
            message, misses = f"there is no card {excerpt(card.back.card, 80)}", misses + 1
            hint = "Write the id of the card that goes on this one's back."
            if misses <= _MOST_SUGGESTIONS:
                hint = suggest(card.back.card[:80], cards)
        elif isinstance(other.back, CardBack):
            message = f"'{other.id}' has a card on its own back, so it cannot be a back too"
            hint = "Give 'back' to just one card of the pair, naming the other."
        else:
            mended[card.id] = replace(card, back=card.back._replace(card=other.id))
            continue
        reader.report("bad-value", message, card.back.place, hint, card.id)
        mended[card.id] = replace(card, back=None)
    return mended
