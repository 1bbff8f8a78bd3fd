"""Named card sizes, papers and card stocks, read from data/presets.yaml."""

from functools import cache
from typing import Any, NamedTuple

import yaml

from deckkit import resources
from deckkit.units import Size, parse_length, parse_size


class Stock(NamedTuple):
    thickness: float
    sleeve: float = 0.0
    sheet: float = 0.0  # What a second layer adds. A measured card has it already.


@cache
def sizes(table: str) -> dict[str, Size]:
    """Return the `cards` or the `papers`, by name."""
    return {name: parse_size(size) for name, size in _tables()[table].items()}


def size(text: str, *tables: str) -> Size:
    """Read a preset's name or a measured size; raise ValueError if it is neither."""
    name = "-".join(text.lower().split())
    for table in tables:
        if name in sizes(table):
            return sizes(table)[name]
    return parse_size(text)


def stocks() -> dict[str, Stock]:
    return {
        name: Stock(**{key: parse_length(length) for key, length in row.items()})
        for name, row in _tables()["stocks"].items()
    }


@cache
def _tables() -> Any:
    text = (resources.DATA / "presets.yaml").read_text("utf-8")
    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
