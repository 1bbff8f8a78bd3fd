"""What a variant does to the cards that it inherits: changing some, and dropping others."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from deckkit.deck import cards
from deckkit.deck.model import Card, CardSet, KeyPath, map_cards
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Entries, Text, Value, bare, is_empty
from deckkit.problems import excerpt, nearest, suggest

_MOST_SUGGESTIONS = 5  # Each searches the whole deck.

Listed = tuple[Value, int | None]  # A card as it was written, and its index in its list.


def without_dropped(
    sets: Mapping[str, CardSet], drop: Value | None, reader: ValueReader
) -> dict[str, CardSet]:
    ids = {card.id.casefold(): card.id for each in sets.values() for card in each.cards}
    names = {name.value.strip().casefold(): name for name in reader.names(drop, "drop")}
    unknown = [name for key, name in names.items() if key not in ids]
    for index, name in enumerate(unknown if ids else ()):
        hint = suggest(name.value[:80], ids.values()) if index < _MOST_SUGGESTIONS else "Remove it."
        message = f"the base has no card {excerpt(name.value, 80)} to drop"
        reader.report("orphan", message, name.place, hint)
    return map_cards(sets, lambda card: None if card.id.casefold() in names else card)


def applied(
    inherited: CardSet, listed: Sequence[Listed], key_path: KeyPath | None, reader: ValueReader
) -> tuple[CardSet, Sequence[Listed]]:
    """Change the cards whose ids are listed. Return the set, and the listed cards that are new.

    `key_path` is of their list: None in a table.
    """
    if not inherited.cards:
        return inherited, listed
    unchanged = {card.id.casefold(): card for card in inherited.cards}
    changed, new = {}, []
    for value, index in listed:
        if isinstance(value, Entries) and (card := unchanged.pop(_id_of(value, inherited), None)):
            at = () if key_path is None or index is None else (*key_path, index)
            changed[card.id] = _changed(card, value, at, reader)
        else:
            new.append((value, index))
    for value, _ in new[:_MOST_SUGGESTIONS]:
        _report_misspelt_id(value, unchanged, reader)
    return replace(inherited, cards=tuple(changed.get(c.id, c) for c in inherited.cards)), new


def _report_misspelt_id(value: Value, cards_by_id: Mapping[str, Card], reader: ValueReader) -> None:
    """Warn of a new card that has nearly the id of an inherited one, and only some of its keys."""
    if not isinstance(value, Entries) or not isinstance(typed := value.values.get("id"), Text):
        return
    match = nearest(typed.value[:80], cards_by_id, 0.8)
    if match and _digits(match) == _digits(typed.value):
        card = cards_by_id[match]
        keys = {*card.fields, *(["template"] if card.template else [])} - {"keyword", "pack"}
        if value.values.keys() - {"id", "copies"} < keys:
            message = f"the base has no card '{typed.value}' to change, so this is a new card"
            hint = f"Did you mean '{card.id}'? If not, give it an id that is less like that."
            reader.report("orphan", message, typed.place, hint)


def _digits(text: str) -> list[str]:
    return list(filter(str.isdigit, text))


def _id_of(card: Entries, of: CardSet) -> str:
    if isinstance(stated := card.values.get("id"), Text):
        return stated.value.strip().casefold()
    name = card.name if isinstance(card, cards.MadeCard) else None
    return cards.id_from_name(of.name, name).casefold() if name else ""


def _changed(card: Card, stated: Entries, key_path: KeyPath, reader: ValueReader) -> Card:
    given, fields = stated.values, dict(card.fields)
    for name, value in given.items():
        is_empty_cell = isinstance(stated, cards.MadeCard) and is_empty(value)
        is_same = name in fields and bare(fields[name]) == bare(value)
        if name in cards.SETTINGS or is_empty_cell or is_same:
            continue
        if name not in ("text", "keyword") or reader.text(value, name, may_be_empty=True):
            fields[name] = value
    if fields.get("text") != card.fields.get("text"):  # These were for the old wording.
        card = replace(card, forms={}, stated_pick=None, pick_place=None)
    write_in = reader.switch(given.get("write-in"), "write-in")
    card = replace(
        card,
        place=stated.place,
        key_path=key_path,
        fields=fields,
        template=reader.text(given.get("template"), "template") or card.template,
        write_in=card.write_in if write_in is None else write_in,
    )
    return cards.with_settings(card, stated, reader)
