"""A card's fields and settings as texts to type in, and typed texts as its values."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain, count
from typing import Any, Literal, NamedTuple

from deckkit.deck import cards
from deckkit.deck.cards import SETTINGS
from deckkit.deck.model import Card, CardSet, CardTable, Deck
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Entries, Text
from deckkit.drawing.caching import cached_on_instance
from deckkit.editing.card_values import Values, as_value, is_flat, leaves, stated, with_leaf
from deckkit.problems import UsageError, excerpt

Kind = Literal["text", "number", "switch", "tags", "list"]
Texts = Mapping[str, str]  # By the field's name.

_KINDS: dict[str, Kind] = {"copies": "number", "pick": "number", "write-in": "switch"}
_PATH = re.compile(r"[^\W\d][\w-]*(?:\.[\w -]+|\[[1-9][0-9]{0,3}\])*")
_STEP = re.compile(r"([^.\[\]]+)|\[(\d+)\]")


class CardField(NamedTuple):
    name: str  # A value inside another goes by its path, such as stats.hp or moves[1].name.
    text: str  # Tags have commas between them, any other list line breaks. A switch is true or "".
    kind: Kind = "text"
    is_main: bool = False  # Whether it holds the card's words.


def of_card(deck: Deck, card: Card) -> list[CardField]:
    """List what a card has, and what others of its set have, with its words first."""
    if locked(deck, card):
        return []
    card_set, values = deck.sets[card.set], stated(card)
    words, usual = _main_names(deck, card.set), _usual_values(deck, card.set)
    words = [*words, *(name for name in card_set.translate if name in values)]
    if _can_state_id(deck, card):
        values["id"] = card.id if has_own_id(card) else ""
    values = {name: usual.get(name, "") for name in words} | usual | values
    values.pop(_copies_field(card_set), None)
    return list(_fields(values, words))


def of_new_card(deck: Deck, card_set: CardSet) -> list[CardField]:
    """List the empty fields of a card to add: the table's columns, or those of the set's cards."""
    words = ["text"]
    if isinstance(table := card_set.kept_in, CardTable):
        naming = table.named_by or "id"
        words = [*_main_names(deck, card_set.name), *([naming] if naming in table.columns else [])]
    elif card_set.cards:
        last, words = card_set.cards[-1], _main_names(deck, card_set.name)
        words = [name for name in words if name != "keyword" or last.keyword]
        words += ["template"] if card_set.picture.are_its_cards else []
        words += ["id"] if has_own_id(last) else []
    values = dict.fromkeys(words, "") | _usual_values(deck, card_set.name)
    values.pop(_copies_field(card_set), None)
    return list(_fields(values, words))


def locked(deck: Deck, card: Card) -> str | None:
    """Say why a card cannot be changed here, if it cannot."""
    if card.key_path[:1] == ("add",):
        if not deck.files.is_inherited(card.place.file):
            return None
        return (
            "The base's language pack adds this card. To replace it, list its id under 'drop' "
            "in your own pack, and your card under 'add'."
        )
    if deck.files.is_inherited(card.place.file):
        return None
    if isinstance(deck.sets[card.set].kept_in, CardTable) and not (
        card.key_path or table_of(deck, card)
    ):
        return "The set's 'each' makes this card, beside its table. Change it in deck.yaml."
    return None


def table_of(deck: Deck, card: Card) -> CardTable | None:
    """Return the deck's own table that has a row for the card."""
    table = deck.sets[card.set].kept_in
    return table if isinstance(table, CardTable) and table.path == card.place.file else None


def has_own_id(card: Card) -> bool:
    return not card.id.startswith(cards.derived_id(card.set, card.text))


def free_id(deck: Deck, wanted: str) -> str:
    """Return an id that no card has, of the deck or its bases: this one, or it with a number."""
    taken = {card_id.casefold() for each in deck.lineage for card_id in each.faces}
    numbered = (f"{wanted[:60]}-{number}" for number in count(2))
    return next(each for each in chain([wanted], numbered) if each.casefold() not in taken)


def values_of(deck: Deck, card: Card, texts: Texts) -> Values:
    """Return the new value of each of a card's keys that these texts lie in."""
    kinds = {each.name: each.kind for each in of_card(deck, card)}
    values, changed = stated(card), {}
    known = _usual_values(deck, card.set) | values
    paths = {path: at for key in known for path, at, _ in leaves(key, [key], known[key])}
    for name, text in texts.items():
        if name not in paths and not _PATH.fullmatch(name):
            raise UsageError(f"{excerpt(name)} cannot name a field. Write one word, such as cost.")
        first, *steps = paths.get(name) or [k or int(n) - 1 for k, n in _STEP.findall(name)]
        key, value = (
            str(first),
            _parsed(text, kinds.get(name, "tags" if name == "tags" else "text")),
        )
        changed[key] = values[key] = with_leaf(values.get(key), steps, value)
    return changed | {key: "" for key in expected(deck, card) if changed.get(key, "") is None}


def expected(deck: Deck, card: Card) -> list[str]:
    """Name the fields that all the other cards of a list have. Templates need them, even empty."""
    card_set = deck.sets[card.set]
    others = [each.fields for each in card_set.cards if each.id != card.id]
    if not others or isinstance(card_set.kept_in, CardTable):
        return []
    names = (name for name in others[0] if name not in (*cards.KEYS, *cards.UNPRINTED))
    return [name for name in names if all(isinstance(each.get(name), Text) for each in others)]


def with_texts(deck: Deck, card: Card, texts: Texts) -> Card:
    """Return a card as it would be once saved, for a preview. Its id stays as it is."""
    reader, fields, settings = ValueReader(deck.files), dict(card.fields), {}
    for name, value in values_of(deck, card, texts).items():
        typed = as_value("" if value is None else value, card.place_of(name))
        if name in SETTINGS and name not in fields:
            settings[name] = typed
        elif value is None and not (name in ("text", "keyword") or table_of(deck, card)):
            fields.pop(name, None)
        else:
            fields[name] = typed
    if "template" in settings:
        card = replace(card, template=reader.text(settings["template"], "template"))
    if "write-in" in settings:
        card = replace(card, write_in=bool(reader.switch(settings["write-in"], "write-in")))
    if "pick" in settings:
        card = replace(card, stated_pick=None, pick_place=None)
    given = Entries(settings, dict.fromkeys(settings, card.place), card.place)
    card = cards.with_settings(replace(card, fields=fields), given, reader)
    return replace(card, copies=card.copies or 1)


@cached_on_instance
def _main_names(deck: Deck, set_name: str) -> list[str]:
    """Name the fields that hold a set's words. If it has none of them, that is any field."""
    card_set, usual = deck.sets[set_name], _usual_values(deck, set_name)
    worded = [name for name in card_set.translate if name in usual]
    if worded in ([], ["keyword"]):
        others = (*SETTINGS, "tags", _copies_field(card_set))
        return [name for name in usual if name not in others] or ["text"]
    is_party = set_name == "white" and not isinstance(card_set.kept_in, CardTable)
    return [
        name for name in card_set.translate if name in usual or (is_party and name == "keyword")
    ]


@cached_on_instance
def _usual_values(deck: Deck, set_name: str) -> Values:
    """Return an empty value for each key that any card of a set may be expected to have."""
    card_set, usual = deck.sets[set_name], Values()
    if isinstance(table := card_set.kept_in, CardTable):
        usual = {name: "" for name in table.columns if name != "id" and "." not in name}
    for card in card_set.cards:
        for name, value in stated(card).items():
            if is_flat(value) and usual.get(name) != []:
                usual[name] = [] if isinstance(value, list) else ""
    return usual | {"copies": "", "tags": usual.get("tags", "")}


def _copies_field(card_set: CardSet) -> str:
    """Name the field that is only the number of copies under its heading, such as qty."""
    headings = card_set.kept_in.headings if isinstance(card_set.kept_in, CardTable) else {}
    same = (name for name, heading in headings.items() if heading == headings.get("copies"))
    return next((name for name in same if name != "copies"), "")


def _can_state_id(deck: Deck, card: Card) -> bool:
    if deck.base and card.id in deck.base.faces:
        return False
    table = table_of(deck, card)
    return not table or ("id" in table.columns and not table.named_by)


def _fields(values: Values, words: list[str]) -> Iterator[CardField]:
    for name in sorted(values, key=lambda name: name in (*SETTINGS, "tags")):
        for path, _, leaf in leaves(name, [name], values[name]):
            kind: Kind = _KINDS.get(path, "text")
            if path == "tags" and (isinstance(leaf, str) or "," not in "".join(leaf)):
                kind, leaf = "tags", leaf if isinstance(leaf, str) else ", ".join(leaf)
            elif isinstance(leaf, list):
                kind, leaf = "list", "\n".join(leaf)
            yield CardField(path, leaf.strip(), kind, name in words)


def _parsed(text: str, kind: Kind) -> Any:
    if kind not in ("tags", "list"):
        return text or None
    items = re.split("[,\n]" if kind == "tags" else "\n", text)
    return [item.strip() for item in items if item.strip()] or None
