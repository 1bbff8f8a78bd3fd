"""The read-only records that templates are given: the card, the deck, the strings and so on."""

from collections.abc import Iterator, Mapping
from typing import Any

import jinja2

from deckkit import origins
from deckkit.deck.model import Card
from deckkit.deck.values import Items, Text, Value, bare
from deckkit.problems import suggest

_CARD_SETTINGS = {"id": "id", "pick": "pick", "copies": "copies", "write-in": "write_in"}


class View:
    """A record that notes which of its names were read. `write_in` finds `write-in`."""

    __slots__ = ("_name", "_read", "_values")  # The underscores hide them from templates.

    def __init__(self, name: str, values: Mapping[str, Any]) -> None:
        self._name, self._values = name, values
        self._read: set[str] = set()

    def __getitem__(self, key: str) -> Any:
        for spelling in (key, str(key).replace("_", "-")):
            if spelling in self._values:
                self._read.add(spelling)
                return self._values[spelling]
        return _Absent(obj=self, name=key)

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __str__(self) -> str:
        if "name" in self:
            return str(self["name"])
        self._read.add("id")  # A card without a name is called by its id.
        return self._name


class _Absent(jinja2.StrictUndefined):
    """A name that a view lacks. Its error suggests the nearest one."""

    __slots__ = ()

    @property
    def _undefined_message(self) -> str:
        view: View = self._undefined_obj
        name = str(self._undefined_name)
        return f"{view._name} has no '{name}'\n{suggest(name, view._values)}"


def names_read(view: View) -> frozenset[str]:
    return frozenset(view._read)


def of_card(card: Card) -> View:
    fields = {name: _traced(f"card.{name}", value) for name, value in card.fields.items()}
    settings = {name: getattr(card, attribute) for name, attribute in _CARD_SETTINGS.items()}
    return View(f"the card '{card.id}'", {"text": "", "keyword": "", **fields, **settings})


def value_key(card: Card, name: str) -> object:
    """Return a key that is equal for two cards only if a template sees the same under this name."""
    if name in _CARD_SETTINGS:
        return getattr(card, _CARD_SETTINGS[name])
    return repr(bare(card.fields[name])) if name in card.fields else None


def _traced(field: str, value: Value) -> Any:
    if isinstance(value, Text):
        return origins.traced(field, value.value, value.place)
    if isinstance(value, Items):
        return [_traced(field, item) for item in value.values]
    return {key: _traced(f"{field}.{key}", item) for key, item in value.values.items()}
