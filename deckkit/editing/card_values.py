"""A card as the plain strings, lists and dicts that YAML would hold."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from deckkit.deck.model import Card, CardBack
from deckkit.deck.values import Entries, Items, Text, Value, bare
from deckkit.editing.yaml_style import Inline, Plain
from deckkit.problems import Place, UsageError

Values = dict[str, Any]  # Strings, lists and dicts, by a card's keys. None removes a key.
Steps = Sequence[str | int]  # The keys and indexes that lead to a value inside another.

_UNQUOTED = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?|true|false")


def stated(card: Card) -> Values:
    """Return a card's fields, and the settings that it has, as they would be typed in YAML."""
    back = card.back
    settings = {
        "copies": str(card.copies),
        "pick": str(card.stated_pick or ""),
        "write-in": "true" if card.write_in else "",
        "template": card.template and card.template.value,
        "back": {"card": back.card} if isinstance(back, CardBack) else back and back.value,
        "forms": dict(card.forms),
    }
    fields = {name: bare(value) for name, value in card.fields.items()}
    return {name: value for name, value in settings.items() if value} | fields


def as_written(name: str, value: Any) -> Any:
    """Mark a value's numbers and switches, which YAML should have without quotes."""
    if isinstance(value, dict):
        return {key: as_written(name, item) for key, item in value.items()}
    if isinstance(value, list):
        items = [as_written(name, item) for item in value]
        return Inline(items) if name == "tags" else items
    is_plain = value and name not in ("text", "keyword", "id") and _UNQUOTED.fullmatch(value)
    return Plain(value) if is_plain else value


def is_flat(value: Any) -> bool:
    """Tell whether a value is a text, or a list that can be typed with an item on each line."""
    if isinstance(value, list):
        return all(isinstance(item, str) and item.strip() and "\n" not in item for item in value)
    return isinstance(value, str)


def leaves(path: str, steps: Steps, value: Any) -> Iterator[tuple[str, Steps, Any]]:
    """Yield each flat value inside this one, with its path and its steps."""
    if is_flat(value):
        yield path, steps, value
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from leaves(f"{path}[{index + 1}]", [*steps, index], item)
    else:
        for key, item in value.items():
            yield from leaves(f"{path}.{key}", [*steps, key], item)


def with_leaf(whole: Any, steps: Steps, value: Any) -> Any:
    """Return a value with one inside it set. An emptied item stays, so that no other moves."""
    if not steps:
        return value
    step, *rest = steps
    if isinstance(step, int) and isinstance(whole or [], list):
        items = dict(enumerate(whole or []))
        return [
            item or ""
            for item in (items | {step: with_leaf(items.get(step), rest, value)}).values()
        ]
    if not (isinstance(step, str) and isinstance(whole := whole or {}, dict)):
        raise UsageError(f"'{step}' cannot go inside a field that holds another kind of value")
    entries = whole | {step: with_leaf(whole.get(step), rest, value)}
    return {key: item for key, item in entries.items() if item is not None} or None


def as_value(value: Any, place: Place) -> Value:
    if isinstance(value, dict):
        entries = {key: as_value(item, place) for key, item in value.items()}
        return Entries(entries, dict.fromkeys(entries, place), place)
    if isinstance(value, list):
        return Items(tuple(as_value(item, place) for item in value), place)
    return Text(value, place)
