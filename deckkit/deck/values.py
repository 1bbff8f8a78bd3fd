"""Values as they were typed, each with its file and line."""

from dataclasses import dataclass, field
from typing import Any, TypeAlias

from deckkit.problems import Place, Problem


@dataclass(frozen=True, slots=True)
class Text:
    value: str
    place: Place
    problem: Problem | None = None  # Of a table's cell: reported only if a template reads it.


@dataclass(frozen=True, slots=True)
class Translation(Text):
    """A text in an edition that stands for another, which a template's logic still sees."""

    source: str = ""
    # Every value that this field has in the source deck.
    known: frozenset[str] = field(default=frozenset(), compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Items:
    values: tuple["Value", ...]
    place: Place


@dataclass(frozen=True, slots=True)
class Entries:
    values: dict[str, "Value"]
    keys: dict[str, Place]
    place: Place


Value: TypeAlias = Text | Items | Entries


def bare(value: Value) -> Any:
    """Return the value as plain strings, lists and dicts."""
    if isinstance(value, Text):
        return value.value
    if isinstance(value, Items):
        return [bare(item) for item in value.values]
    return {key: bare(item) for key, item in value.values.items()}


def is_empty(value: Value) -> bool:
    return isinstance(value, Text) and not value.value.strip()
