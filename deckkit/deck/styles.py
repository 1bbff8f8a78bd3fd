"""The `styles` of deck.yaml: named looks for words, and the keywords that always take them."""

import re
from collections.abc import Mapping
from dataclasses import replace

from deckkit.deck.model import CardSet, NamedStyle, map_cards
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Text, Value
from deckkit.markup.vocabulary import NAME
from deckkit.problems import Place

PROPERTIES = (
    *("fill", "font-family", "font-size", "font-style", "font-variant", "font-weight"),
    *("font-feature-settings", "letter-spacing", "text-decoration", "text-transform"),
)
KEYS = (*PROPERTIES, "color", "words")
MOST_KEYWORDS = 1000
_COMMA = re.compile("[,\n،、，]")


def read(value: Value | None, reader: ValueReader) -> dict[str, NamedStyle]:
    listed, styles = reader.entries(value, "styles"), {}
    for name, item in listed.values.items():
        if not re.fullmatch(NAME, name):
            hint = "Use only letters, digits, '-' and '_'."
            reader.report("bad-value", f"a style cannot be named '{name}'", listed.keys[name], hint)
            continue
        given = reader.entries(item, f"the style '{name}'", KEYS).values
        properties = {
            "fill" if key == "color" else key: text
            for key in ("color", *PROPERTIES)
            if (text := reader.text(given.get(key), key))
        }
        styles[name] = NamedStyle(properties, words(given.get("words"), listed.keys[name], reader))
    return styles


def words(value: Value | None, default: Place, reader: ValueReader) -> Text:
    """Read a list of keywords as one text with commas, which is how it is translated."""
    typed = ",".join(each.value for each in reader.names(value, "words"))
    found, place = keywords(typed), value.place if value else default
    if len(found) > MOST_KEYWORDS:
        hint = "Mark the rarer ones where they stand, as [word]{style}."
        reader.report("limit", f"a style has more than {MOST_KEYWORDS:,} words", place, hint)
    return Text(", ".join(found[:MOST_KEYWORDS]), place)


def keywords(text: str) -> list[str]:
    return [word.strip() for word in _COMMA.split(text) if word.strip()]


def known_to_cards(sets: dict[str, CardSet], styles: Mapping[str, object]) -> dict[str, CardSet]:
    """Tell each card the names of the styles, so that its label can leave their markup out."""
    names = frozenset(styles)
    return map_cards(sets, lambda card: replace(card, styles=names)) if names else sets
