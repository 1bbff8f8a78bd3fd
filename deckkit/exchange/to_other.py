"""A deck's cards in shapes that other tools read."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from deckkit import markup
from deckkit.deck.cards import SETTINGS
from deckkit.deck.model import Card, CardBack, Deck
from deckkit.deck.values import bare
from deckkit.exchange import wording
from deckkit.exchange.collection import BLACK, WHITE
from deckkit.problems import UsageError, counted

_FIRST_COLUMNS = ("set", "id", "text", "pick", "keyword", "copies")


def as_jah(deck: Deck) -> tuple[bytes, list[Card], list[str]]:
    """Return compact JSON Against Humanity, the cards in it, and notes on what was left out."""
    lists: dict[str, list[Any]] = {WHITE: [], BLACK: []}
    packs: dict[str, dict[str, Any]] = {}
    written, lost = [], Counter[str]()
    for card in deck.faces.values():
        if card.set not in lists or not card.text.strip():
            lost["no text" if card.set in lists else f"the set '{card.set}'"] += 1
            continue
        text = wording.exported(markup.unstyled(card.text, card.styles), blanks=card.has_blanks)
        for name in _packs(card) or [deck.title]:
            pack = packs.setdefault(name, {"name": name, "official": False, WHITE: [], BLACK: []})
            pack[card.set].append(len(lists[card.set]))
        lists[card.set].append({"text": text, "pick": card.pick} if card.has_blanks else text)
        written.append(card)
    if not written:
        raise UsageError(f"{deck.name} has no white or black cards. Export it as csv or xlsx.")
    notes = [f"Left out {counted(count, 'card')} with {why}." for why, count in lost.items()]
    if dropped := dict.fromkeys(name for card in written for name in _lost_in_jah(card)):
        notes.append(f"This format has no place for: {', '.join(dropped)}. CSV and XLSX do.")
    text = json.dumps({**lists, "packs": list(packs.values())}, ensure_ascii=False)
    return f"{text}\n".encode(), written, notes


def as_rows(deck: Deck) -> list[list[str]]:
    """Return a header and a row a card, as a set's `cards` and `deckkit import` read them."""
    cards = [dict(_cells(card)) for card in deck.faces.values()]
    used = dict.fromkeys(name for card in cards for name in card)
    # A column cannot hold a text on one card and a list on the next, so make all of them lists.
    for name in [name for name in used if f"{name}.1" in used]:
        del used[name]
        for card in cards:
            if name in card:
                card[f"{name}.1"] = card.pop(name)
    first = [name for name in _FIRST_COLUMNS if name in used]
    header = first + [name for name in used if name not in first]
    return [header, *([card.get(name, "") for name in header] for card in cards)]


def _packs(card: Card) -> list[str]:
    value = bare(card.fields["pack"]) if "pack" in card.fields else []
    names = value if isinstance(value, list) else [value]
    return list(dict.fromkeys(name for name in names if name and isinstance(name, str)))


def _lost_in_jah(card: Card) -> Iterator[str]:
    held = ("set", "id", "text", "pick", "pack")
    yield from (first for name, _ in _cells(card) if (first := name.partition(".")[0]) not in held)
    blanks = markup.blanks_in(card.text) if card.has_blanks else []
    if any(blank.form or (blank.numbered and card.pick > 1) for blank in blanks):
        yield "the numbers and forms of blanks"


def _cells(card: Card) -> Iterator[tuple[str, str]]:
    yield from (("set", card.set), ("id", card.id))
    if card.has_blanks or card.stated_pick:
        yield "pick", str(card.pick)
    if card.copies != 1:
        yield "copies", str(card.copies)
    for name, value in card.fields.items():
        yield from _flattened(f"{name}_" if name in ("set", *SETTINGS) else name, bare(value))
    yield from _flattened("forms", dict(card.forms))
    if card.template:
        yield "template", card.template.value
    if isinstance(card.back, CardBack):
        yield "back.card", card.back.card
    elif card.back:
        yield "back", card.back.value
    if card.write_in:
        yield "write-in", "true"


def _flattened(name: str, value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield name, value
        return
    for key, item in value.items() if isinstance(value, dict) else enumerate(value, 1):
        yield from _flattened(f"{name}.{key}", item)
