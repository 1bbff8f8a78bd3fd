"""Reading a deck's sets: its base's cards first, then its own."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from deckkit.deck import bases, card_lists, cards, overrides, picture_cards
from deckkit.deck.bases import Layer
from deckkit.deck.model import CardSet, CardTable, map_cards
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Entries, Items, Text, is_empty
from deckkit.problems import DeckError, Place
from deckkit.units import Size

MOST_SETS = 1000
SET_WITH_BLANKS = "black"
NO_CARDS = "the deck has no cards"
_DESIGN_KEYS = ("template", "back", "size", "translate", "picture")
_CARD_KEYS = ("cards", "each")
KEYS = ("cards", *_DESIGN_KEYS, *card_lists.SET_KEYS)  # The others say how `cards` is read.


class _StatedSet(NamedTuple):
    """What one deck.yaml says about a set."""

    place: Place
    settings: Entries
    is_bare_list: bool  # The cards stand right under its name, which is a reported slip.


_StatedSets = dict[str, _StatedSet]


def read(
    layers: Sequence[Layer], size: Size, size_place: Place, language: str, reader: ValueReader
) -> tuple[dict[str, CardSet], bool]:
    """Return the sets, and whether all their cards could be read."""
    spellings: dict[str, str] = {}
    read_sets = [_stated_sets(layer, spellings, reader) for layer in reversed(layers)]
    stated, whole = [each for each, _ in read_sets], all(ok for _, ok in read_sets)
    sets = {name: _empty(name, stated, size, size_place, reader) for name in _names(stated)}
    with_cards = bases.of_same_product(layers)[::-1]
    # An expansion's folder of pictures is not merged with its base's of the same name.
    lister = reader.with_files(reader.files.with_roots([each.folder for each in with_cards[::-1]]))
    for layer, lists in zip(with_cards, _card_lists(stated[-len(with_cards) :]), strict=True):
        if "drop" in layer.top.values and whole:
            sets = overrides.without_dropped(sets, layer.top.values["drop"], reader)
        sets, is_read = _with_cards(sets, lists, language, lister)
        whole &= is_read
    if not any(each.cards for each in sets.values()):
        if not reader.problems:
            top, hint = layers[0].top, "Under 'sets:', name a set and list its 'cards:'."
            reader.report("bad-value", NO_CARDS, top.keys.get("sets", top.place), hint)
        whole = False
    pictured = {name for each in stated for name in each if "picture" in each[name].settings.keys}
    sets |= {name: picture_cards.recognised(sets[name]) for name in pictured}
    return checked(sets, reader), whole


def checked(sets: Mapping[str, CardSet], reader: ValueReader) -> dict[str, CardSet]:
    """Check the number of cards and every `back.card`, and return the sets with backs resolved."""
    sets = map_cards(sets, lambda card: card if card.copies else None)
    faces = {card.id: card for each in sets.values() for card in each.cards}
    total = 0
    for card in faces.values():
        if (total := total + card.copies) > cards.MOST_CARDS:
            raise _too_many_cards(card.place, reader, card.id)
    paired = cards.checked_backs(faces, reader)
    return map_cards(sets, lambda card: paired.get(card.id, card))


def _too_many_cards(place: Place, reader: ValueReader, card_id: str | None = None) -> DeckError:
    message = f"the deck has more than {cards.MOST_CARDS:,} cards, counting copies"
    reader.report("limit", message, place, "Split it into several decks.", card_id)
    return DeckError(reader.problems)


def _stated_sets(
    layer: Layer, spellings: dict[str, str], reader: ValueReader
) -> tuple[_StatedSets, bool]:
    """Return a layer's sets, and whether they are all sound. `spellings` collects their names."""
    top = layer.top
    listed = reader.entries(top.values.get("sets"), "sets")
    if len(listed.values) > MOST_SETS:
        message = f"the deck has more than {MOST_SETS:,} sets"
        reader.report("limit", message, top.keys["sets"], "Join some of them.")
        raise DeckError(reader.problems)
    found, whole = {}, True
    for name, value in listed.values.items():
        place = listed.keys[name]
        if not reader.parsed(
            Text(name, place), "a set's name", cards.safe_name, cards.SAFE_NAME_HINT
        ):
            whole = False
            continue
        if (other := spellings.setdefault(name.casefold(), name)) != name:
            message = f"there is already a set '{other}'"
            reader.report("duplicate-key", message, place, "Rename one; capitals do not count.")
        elif "rules" in top.values and name != name.lower() and name.lower() in ("white", "black"):
            message = f"the ruleset would not take '{name}' for its set '{name.lower()}'"
            reader.report("bad-value", message, place, "Write the name in small letters.")
        if is_bare_list := isinstance(value, Items):
            message = f"the cards of '{name}' belong under 'cards:'"
            reader.report("bad-value", message, place, "Add the line 'cards:' above the first.")
            value = Entries({"cards": value}, {"cards": place}, place)
        settings = reader.entries(value, f"the set '{name}'", KEYS)
        whole &= settings.keys.keys() <= set(KEYS)
        found[name] = _StatedSet(place, settings, is_bare_list)
    return found, whole


def _names(stated: Sequence[_StatedSets]) -> dict[str, None]:
    return dict.fromkeys(name for each in stated for name in each)


def _empty(
    name: str, stated: Sequence[_StatedSets], size: Size, size_place: Place, reader: ValueReader
) -> CardSet:
    """Return a set with no cards yet. The last layer to state a setting wins."""
    mentions = [each[name] for each in stated if name in each]
    files = [each.settings.values["cards"] for each in mentions if _file_of(each.settings)]
    settings = reduce(bases.merged, (each.settings for each in mentions))
    given = settings.values | ({"cards": files[0]} if files else {})
    # Each layer adds to `translate`, since the inherited packs hold the base's fields.
    listed = (each.settings.values.get("translate") for each in mentions)
    translate = [field.value for each in listed for field in reader.names(each, "translate")]
    return CardSet(
        name=name,
        place=mentions[-1].place,
        size=reader.size(given.get("size"), "cards") or size,
        size_place=settings.keys.get("size", size_place),
        cards=(),
        template=reader.text(given.get("template"), "template"),
        back=reader.text(given.get("back"), "back"),
        translate=tuple(dict.fromkeys(["text", "keyword", *translate])),
        key_path=("sets", name, "cards"),
        has_blanks=name == SET_WITH_BLANKS,
        picture=picture_cards.settings(replace(settings, values=given), reader),
    )


def _card_lists(stated: Sequence[_StatedSets]) -> list[_StatedSets]:
    """Return, for each layer, the lists of cards that it adds, each with how it is read.

    A setting such as `where` is for the file of cards that is named beside it. With no such
    file, or with the base's named again, it changes how the inherited cards are read.
    """
    found: list[_StatedSets] = []
    for sets in stated:
        lists = {}
        for name, each in sets.items():
            settings = each.settings
            file, inherited = _file_of(settings), [one for one in found if name in one]
            same = [one for one in inherited if file and _file_of(one[name].settings) == file]
            if inherited and (same or not file):
                reading = bases.without(settings, (*_CARD_KEYS, *_DESIGN_KEYS))
                for one in same or inherited[:1]:
                    one[name] = one[name]._replace(
                        settings=bases.merged(one[name].settings, reading)
                    )
                settings = bases.without(settings, [*reading.keys, *(["cards"] if same else [])])
            lists[name] = each._replace(settings=settings)
        found.append(lists)
    return found


def _file_of(settings: Entries) -> str | None:
    value = settings.values.get("cards")
    return value.value.strip() if isinstance(value, Text) and not is_empty(value) else None


def _with_cards(
    inherited: Mapping[str, CardSet], lists: _StatedSets, language: str, reader: ValueReader
) -> tuple[dict[str, CardSet], bool]:
    """Return the sets with one layer's cards, and whether they could all be read."""
    sets, whole = dict(inherited), True
    taken = [card for each in sets.values() for card in each.cards]
    card_reader, total = cards.CardReader(reader, taken), len(taken)
    for name, (place, settings, is_bare_list) in lists.items():
        found = card_lists.read(settings, name, sets, language, reader)
        values = found.values or ()
        if (total := total + len(values)) > cards.MOST_CARDS:
            raise _too_many_cards(values[cards.MOST_CARDS - total].place, reader)
        whole &= found.values is not None
        of = replace(sets[name], label=found.label or sets[name].label)
        key_path = ("sets", name) if is_bare_list else found.key_path
        file = found.kept_in.path if isinstance(found.kept_in, CardTable) else found.kept_in
        # New cards go to the deck's own list, or to its own file that replaces the base's.
        if "cards" in settings.keys and not reader.files.is_inherited(file or place.file):
            of = replace(of, kept_in=found.kept_in, key_path=key_path)
        list_path = None if isinstance(found.kept_in, CardTable) else key_path
        listed = list(zip(values, found.indexes or range(len(values)), strict=True))
        of, new = overrides.applied(of, listed, list_path, reader)
        sets[name] = card_reader.extended(of, (v for v, _ in new), list_path, [i for _, i in new])
    return sets, whole
