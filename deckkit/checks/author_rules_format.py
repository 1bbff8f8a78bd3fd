"""Reading the author's own rules, under `checks` in deck.yaml."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from deckkit.deck.model import CountRange, Deck
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Entries, Items, Text, Value, is_empty
from deckkit.problems import Place, Problem, suggest

CHECK_KEYS = ("set", "where", "count", "per", "field", "values", "min", "max", "optional", "unique")
# A comma before exactly three digits may mark thousands, so it is not taken for a decimal one.
NUMBER = re.compile(r"[-+−]?[0-9]{1,30}(?:(?:\.|,(?![0-9]{3}$))[0-9]{1,30})?")
_COUNT_HINT = "Write 24, 20-30 or 20+."
RULES = ("count", "field", "unique")
NEEDS = {"per": "count", "values": "field", "min": "field", "max": "field", "optional": "field"}


@dataclass(frozen=True)
class Check:
    places: Mapping[str, Place]  # Where each of its keys is written.
    sets: tuple[str, ...]  # Empty for the whole deck.
    where: Mapping[str, tuple[Text, ...]]
    count: CountRange | None
    per: str | None
    field: str | None
    values: tuple[str, ...]
    least: Decimal | None
    most: Decimal | None
    optional: bool
    unique: tuple[str, ...]

    @property
    def fields(self) -> dict[str, Place]:
        """Every field that the check reads, with the line that names it."""
        named = [("per", self.per), ("field", self.field), *(("unique", n) for n in self.unique)]
        return {name: texts[0].place for name, texts in self.where.items()} | {
            name: self.places[key] for key, name in named if name
        }


def read(deck: Deck) -> tuple[list[Check], list[Problem]]:
    """Return the valid checks, and the problems of the rest, which would blame the wrong cards."""
    reader = ValueReader(deck.files)
    checks = []
    for value in reader.items(deck.checks, "checks"):
        known = len(reader.problems)
        check = _check(reader.entries(value, "a check", CHECK_KEYS), deck, reader)
        if len(reader.problems) > known:
            continue
        if check.places.keys() & RULES:
            checks.append(check)
        else:
            hint = "Give it 'count', 'field' or 'unique'."
            reader.report("bad-value", "this check states no rule", value.place, hint)
    return checks, reader.problems


def number(text: str) -> Decimal:
    if not NUMBER.fullmatch(text):
        raise ValueError
    return Decimal(text.replace(",", ".").replace("−", "-"))


def _check(entries: Entries, deck: Deck, reader: ValueReader) -> Check:
    given, places = entries.values, entries.keys
    for key, needed in NEEDS.items():
        if key in given and needed not in given and given.keys() <= set(CHECK_KEYS):
            hint = f"Add a line '{needed}:' to this check, or remove '{key}'."
            reader.report("bad-value", f"'{key}' needs '{needed}' beside it", places[key], hint)
    sets = _texts(given.get("set"), "set", reader)
    for name in sets:
        if name.value not in deck.sets:
            message = f"the deck has no set '{name.value}'"
            reader.report("bad-value", message, name.place, suggest(name.value, deck.sets))
    hint = "Write a number, such as 5 or -1.5."
    least, most = (reader.parsed(given.get(key), key, number, hint) for key in ("min", "max"))
    if least is not None and most is not None and least > most:
        reader.report("bad-value", "'min' is more than 'max'", places["min"], "Swap them.")
    where = reader.entries(given.get("where"), "where").values
    return Check(
        places=places,
        sets=tuple(dict.fromkeys(name.value for name in sets)),
        where={name: _texts(item, name, reader) for name, item in where.items()},
        count=reader.parsed(given.get("count"), "count", CountRange.parse, _COUNT_HINT),
        per=reader.parsed(given.get("per"), "per", str, ""),
        field=reader.parsed(given.get("field"), "field", str, ""),
        values=tuple(text.value for text in _texts(given.get("values"), "values", reader)),
        least=least,
        most=most,
        optional=bool(reader.switch(given.get("optional"), "optional")),
        unique=tuple(text.value for text in _texts(given.get("unique"), "unique", reader)),
    )


def _texts(value: Value | None, what: str, reader: ValueReader) -> tuple[Text, ...]:
    """Read a text or a list of texts. An empty one is an error, since it would test nothing."""
    if value is not None and (is_empty(value) or (isinstance(value, Items) and not value.values)):
        reader.report("bad-value", f"'{what}' is empty", value.place, "Fill it in, or remove it.")
    return tuple(Text(text.value.strip(), text.place) for text in reader.names(value, what))
