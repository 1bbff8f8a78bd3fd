"""The read-only records that templates are given: the card, the deck, the strings and so on."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import jinja2

from deckkit import origins
from deckkit.deck.model import Card
from deckkit.deck.values import Items, Text, Value
from deckkit.problems import suggest
from deckkit.templates import field_values, translated_text

_CARD_SETTINGS = {"id": "id", "pick": "pick", "copies": "copies", "write-in": "write_in"}
_ALWAYS_WORDS = ("card.text", "card.keyword")  # A card that says "No" is not a switch.

CardFunction = Callable[[Any], Any]  # An expression of a template, as a function of `card`.


class View:
    """A record in which `write_in` also finds `write-in`. Templates see none of its attributes."""

    def __init__(self, name: str, values: Mapping[str, Any]) -> None:
        self._name, self._values = name, values

    def __getitem__(self, key: str) -> Any:
        name = key if key in self._values else str(key).replace("_", "-")
        return self._value(name) if name in self._values else _Absent(obj=self, name=key)

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __str__(self) -> str:
        return str(self["name"]) if "name" in self else self._name

    def _value(self, name: str) -> Any:
        return self._values[name]


class _Absent(jinja2.StrictUndefined):
    """A name that a view lacks. Its error suggests the nearest one."""

    __slots__ = ()

    def __getattr__(self, name: str) -> Any:
        """Let `card.stats.atk | default(0)` stand in for a card with no `stats` at all."""
        return super().__getattr__(name) if name.startswith("_") else self

    def __getitem__(self, _: Any) -> Any:
        return self

    @property
    def _undefined_message(self) -> str:
        view: View = self._undefined_obj
        name = str(self._undefined_name)
        return f"{view._name} has no '{name}'\n{suggest(name, view._values)}"


class SerialView(View):
    """A card's running number. A run that reads it cannot be replayed for another card."""

    def __init__(self, numbers: Callable[[], Mapping[str, int]]) -> None:
        super().__init__("serial", dict.fromkeys(("number", "count")))
        self._numbers, self.is_read = numbers, False

    def _value(self, name: str) -> Any:
        self.is_read = True
        return self._numbers()[name]


class CardView(View):
    """A card, which notes what one run of a template does with it."""

    def __init__(self, card: Card) -> None:
        names = {"text": None, "keyword": None, **card.fields, **_CARD_SETTINGS}
        super().__init__(f"the card '{card.id}'", names)
        self.card = card
        self.read: set[str] = set()
        self.read_directly: dict[str, str] = {}  # The repr of each, if no function below read it.
        self.tests: list[tuple[CardFunction, bool]] = []
        self.prints: dict[int, tuple[str, CardFunction]] = {}  # By the id of the text.
        self._in_function = False
        self._reprs: dict[str, str] = {}

    def __str__(self) -> str:
        return str(self["name"]) if "name" in self else f"the card '{self['id']}'"

    def has(self, values: Mapping[str, str]) -> bool:
        """Tell whether the card has these values, which were read directly from another."""
        if not values.keys() <= self._reprs.keys():
            self._reprs |= {name: self._repr(name) for name in values}
        return values.items() <= self._reprs.items()

    def _repr(self, name: str) -> str:
        value = self._peek(name)
        return repr((value, translated_text.source_of(value)))

    def _peek(self, name: str) -> Any:
        """Return a value without noting that it was read."""
        if name in _CARD_SETTINGS and name not in self.card.fields:
            return getattr(self.card, _CARD_SETTINGS[name])
        value = self.card.fields.get(name)
        return _traced(f"card.{name}", value) if value else field_values.read("")

    def tested(self, test: CardFunction) -> bool:
        self.tests.append((test, passed := bool(self.call(test))))
        return passed

    def printed(self, function: CardFunction) -> str:
        result = self.call(function)
        text = origins.TracedText(result)  # A new object, to be recognised in the output.
        text._traces = origins.traces_of(result)
        self.prints[id(text)] = text, function
        return text

    def call(self, function: CardFunction) -> Any:
        """Evaluate a function of the card. What it reads is not noted as read directly."""
        outer, self._in_function = self._in_function, True
        result = function(self)
        self._in_function = outer
        return result

    def _value(self, name: str) -> Any:
        self.read.add(name)
        if not (self._in_function or name in self.read_directly):
            self.read_directly[name] = self._repr(name)
        return self._peek(name)


def _traced(name: str, value: Value) -> Any:
    if isinstance(value, Text):
        return translated_text.read(name, value, switches=name not in _ALWAYS_WORDS)
    if isinstance(value, Items):
        return [_traced(name, item) for item in value.values]
    return {
        field_values.read(key, switches=False): _traced(f"{name}.{key}", item)
        for key, item in value.values.items()
    }
