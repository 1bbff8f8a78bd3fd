"""A deck's `selections`: parts of it that are built as whole games."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from deckkit.deck import card_choice, cards
from deckkit.deck.card_choice import Where
from deckkit.deck.model import Card, CardSet, Selection
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Entries, Items, Text, Value

KEYS = ("title", "where", "without")


def read(
    value: Value | None, sets: Mapping[str, CardSet], is_whole: bool, reader: ValueReader
) -> tuple[dict[str, Selection], dict[str, Text]]:
    """Return the selections, and their titles as strings. `is_whole` says that no card is lost."""
    listed, selections, titles = reader.entries(value, "selections"), {}, {}
    every = (
        [_searchable(card) for each in sets.values() for card in each.cards] if listed.keys else []
    )
    for name, place in listed.keys.items():
        if not reader.parsed(
            Text(name, place), "a selection's name", cards.safe_name, cards.SAFE_NAME_HINT
        ):
            continue
        given = reader.entries(listed.values[name], f"the selection '{name}'", KEYS).values
        where, without = (card_choice.read_where(given.get(key), reader) for key in KEYS[1:])
        for each in (where, without) if is_whole else ():
            if each.is_known(card_choice.field_names(every), reader):
                each.report_unmatched(every, reader)
        selections[name] = selection = Selection(name, place, where.wanted, without.wanted)
        if title := reader.text(given.get("title"), "title"):
            titles[selection.title_string] = title
    return selections, titles


def fields_read(selections: Collection[Selection], fields: Collection[str]) -> set[str | None]:
    keys = (key for each in selections for key in (*each.where, *each.without))
    return {card_choice.field_named(key, fields) for key in keys}


def holds(selection: Selection, card: Card) -> bool:
    """Tell whether a card matches every field of `where`, and none of `without`."""
    values = _searchable(card)
    unwanted = (Where({key: texts}, {}) for key, texts in selection.without.items())
    return Where(selection.where, {}).keeps(values) and not any(
        each.keeps(values) for each in unwanted
    )


def _searchable(card: Card) -> Entries:
    """Return a card's fields, id and set. A table's cell may list values, with commas between."""
    own = {"id": Text(card.id, card.place), "set": Text(card.set, card.place), **card.fields}
    values: dict[str, Value] = {
        name: Items(tuple(_texts(each)), card.place) for name, each in own.items()
    }
    return Entries(values, {}, card.place)


def _texts(value: Value) -> Iterator[Text]:
    items: Sequence[Value] = value.values if isinstance(value, Items) else [value]
    for item in items:
        if isinstance(item, Text):
            yield from (Text(each, item.place) for each in {item.value, *item.value.split(",")})
