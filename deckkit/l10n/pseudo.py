"""A pseudo-translation: accented and about a third longer, to try a layout before translating."""

import re
from dataclasses import replace

from deckkit.deck.model import Card, Deck, map_cards
from deckkit.deck.values import Text
from deckkit.l10n import catalog, words

TAG = words.PSEUDO
_ACCENTED = str.maketrans(
    {
        **dict(zip("cnszlgrtCNSZLGRTAEIOUY", "çñšżłğřţÇÑŠŻŁĞŘŢÅĘÎŐŰÝ", strict=True)),
        "a": "åą",
        "e": "éę",
        "i": "íî",
        "o": "őø",
        "u": "űü",
    }
)
_CARD_MARKUP = r"_\[[\w, -]*\]|:[\w-]+:|\]\{[\w-]+\}"
_ICU = r"\{\s*\w+\s*(?:\}|,\s*\w+\s*[,}])|\b(?:zero|one|two|few|many|other)\s*\{"
_JINJA_AND_LINKS = r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}|\]\([^)]*\)|<[^ ].*?>|&\w+;"


def edition(deck: Deck) -> Deck:
    known = catalog.known_values(deck)

    def card(source: Card) -> Card:
        texts = {path: _text(text) for path, text in catalog.texts_of(source, deck).items()}
        return catalog.with_translations(source, texts, known)

    strings = {**words.for_language(deck.language), **deck.strings}
    return replace(
        deck,
        language=TAG,
        title=_lengthened(deck.title),
        sets=map_cards(deck.sets, card),
        strings={name: _text(text, _ICU) for name, text in strings.items()},
        styles={n: replace(each, words=_text(each.words)) for n, each in deck.styles.items()},
        booklet=replace(
            deck.booklet, text=tuple(_text(t, _JINJA_AND_LINKS) for t in deck.booklet.text)
        ),
    )


def _text(text: Text, kept: str = _CARD_MARKUP) -> Text:
    """Return the text pseudo-translated, but for its markup and whatever matches `kept`."""
    parts = re.split(f"({kept}|{_CARD_MARKUP})", text.value, flags=re.S)
    parts[::2] = [_lengthened(part) for part in parts[::2]]
    return Text("".join(parts), text.place)


def _lengthened(text: str) -> str:
    # Other alphabets have no accents to add here, so every third letter is doubled.
    return re.sub(r"[^\W\d_a-zA-Z]{2}([^\W\d_a-zA-Z])", r"\g<0>\1", text).translate(_ACCENTED)
