"""Named card sizes and papers, read from data/presets.yaml."""

from functools import cache

import yaml

from deckkit import resources
from deckkit.units import Size, parse_size


@cache
def sizes(table: str) -> dict[str, Size]:
    """Return the `cards` or the `papers`, by name."""
    text = (resources.DATA / "presets.yaml").read_text("utf-8")
    rows = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))[table]
    return {name: parse_size(size) for name, size in rows.items()}


def size(text: str, *tables: str) -> Size:
    """Read a preset's name or a measured size; raise ValueError if it is neither."""
    name = "-".join(text.lower().split())
    for table in tables:
        if name in sizes(table):
            return sizes(table)[name]
    return parse_size(text)
