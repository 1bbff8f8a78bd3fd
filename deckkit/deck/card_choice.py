"""A set's `each`, `where` and `label`: making its cards, choosing among them and naming them."""

import itertools
import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from deckkit.deck.cards import MOST_CARDS, SETTINGS, MadeCard
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Entries, Items, Text, Value
from deckkit.problems import Place, excerpt, nearest, suggest
from deckkit.tables.headers import plain


def combinations(value: Value | None, reader: ValueReader) -> list[MadeCard] | None:
    """Return a card for each combination, the last field changing fastest; None if it is faulty."""
    before, each = len(reader.problems), reader.entries(value, "each")
    choices = {name: reader.names(item, name) for name, item in each.values.items()}
    if len(reader.problems) > before:
        return None
    if empty := next((name for name, texts in choices.items() if not texts), None):
        hint = "List its values, such as [hearts, spades], or remove it."
        reader.report("bad-value", f"'{empty}' has no values", each.keys[empty], hint)
        return None
    if math.prod(map(len, choices.values())) > MOST_CARDS:
        message = f"'each' makes more than {MOST_CARDS:,} cards"
        reader.report("limit", message, each.place, "Give it fewer fields or values.")
        return None
    cards = []
    for texts in itertools.product(*choices.values()) if choices else ():
        values = dict[str, Value](zip(choices, texts, strict=True))
        named = (text for key, text in zip(choices, texts, strict=True) if key not in SETTINGS)
        name = " ".join(text.value for text in named)
        cards.append(MadeCard(values, each.keys, texts[-1].place, name))
    return cards


class Where(NamedTuple):
    """The values that a card must have, by field. Capitals make no difference."""

    wanted: Mapping[str, Sequence[Text]]
    places: Mapping[str, Place]

    def accepts(self, key: str, texts: Iterable[str]) -> bool:
        return not set(map(_folded, texts)).isdisjoint(_folded(t.value) for t in self.wanted[key])

    def keeps(self, card: Value) -> bool:
        return all(self.accepts(key, _texts(card, key)) for key in self.wanted)

    def is_known(self, fields: Collection[str], reader: ValueReader) -> bool:
        """Tell whether every key is one of these fields, and report those that are not."""
        unknown = [key for key in self.wanted if fields and not field_named(key, fields)]
        for key in unknown:
            message = f"no card has the field {excerpt(key)}"
            reader.report("bad-value", message, self.places[key], suggest(key[:80], fields))
        return not unknown

    def report_unmatched(self, cards: Sequence[Value], reader: ValueReader) -> None:
        for key in self.wanted if cards else ():
            self.report_slips(key, [text for card in cards for text in _texts(card, key)], reader)

    def report_slips(self, key: str, texts: Iterable[str], reader: ValueReader) -> None:
        """Warn of a value that no card has, if it looks misspelt or leaves the set empty."""
        held = {_folded(text): text for text in texts}
        unmatched = [text for text in self.wanted[key] if _folded(text.value) not in held]
        unwanted = [text for text in held.values() if text and not self.accepts(key, [text])][:1000]
        for text in unmatched:
            if len(unmatched) == len(self.wanted[key]) or nearest(text.value, unwanted, 0.8):
                message = f"no card has {excerpt(text.value)} as its {excerpt(key)}"
                reader.report("unused-setting", message, text.place, suggest(text.value, unwanted))


def read_where(value: Value | None, reader: ValueReader) -> Where:
    where = reader.entries(value, "where")
    wanted = {
        key: [
            text
            for each in (item.values if isinstance(item, Items) else [item])
            if (text := reader.text(each, key, may_be_empty=True))
        ]
        for key, item in where.values.items()
    }
    return Where(wanted, where.keys)


def label(value: Value | None, fields: Collection[str], reader: ValueReader) -> str | None:
    """Return the field that `label` names."""
    if (text := reader.text(value, "label")) is None or not fields:
        return None
    if (name := field_named(text.value.strip(), [*fields, "id"])) is None:
        message = f"no card has the field {excerpt(text.value)}"
        reader.report("bad-value", message, text.place, suggest(text.value[:80], fields))
    return name


def field_names(cards: Iterable[Value]) -> dict[str, None]:
    return {
        name: None
        for card in cards
        for name in (card.values if isinstance(card, Entries) else ["text"])
    }


def field_named(key: str, fields: Collection[str]) -> str | None:
    """Return the field that a key means. It may be spelt as the field's heading is."""
    if key in fields:
        return key
    return next((name for name in fields if plain(name) == plain(key)), None)


def _texts(card: Value, key: str) -> list[str]:
    """Return a field's text, or each text of its list. A card that lacks it has an empty one."""
    fields = card.values if isinstance(card, Entries) else {"text": card}
    value = fields.get(field_named(key, fields) or key)
    items = value.values if isinstance(value, Items) else [value]
    return [item.value for item in items if isinstance(item, Text)] or [""]


def _folded(text: str) -> str:
    return text.strip().casefold()
