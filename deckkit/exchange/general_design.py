"""A first template for a designer's table: each column gets a place by what it holds."""

import re
from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import NamedTuple

import jinja2

from deckkit import resources
from deckkit.deck.table_columns import NAMES
from deckkit.exchange.collection import GeneralSet, ImportedCard
from deckkit.tables.headers import plain

GROUND = "#23445F"
_TINTS = (GROUND, "#8C2F2B", "#2F5D46", "#5B3F78", "#8A5416", "#1F6068", "#7A2E56", "#4A4F57")
_FIGURE = re.compile(r"[-+−]?[0-9.,/xX*?%-]{1,5}")
_COSTS = re.compile(r"(.*_)?(cost|price|mana|kosten|koszt|co[uû]t|costo|coste|custo)")
_FLAVOUR = re.compile(r".*(flavou?r|quote|lore).*")
_PROSE = re.compile(r"(card_)?(text|desc|description|effect|rules|ability)")
_MOST_TILES = 5
_LONGEST_KIND = 20  # Characters. A column with longer cells is prose.


class Places(NamedTuple):
    """The fields that go to each place on the card."""

    title: str | None
    cost: str | None
    kinds: list[str]
    art: str | None
    prose: list[str]
    details: list[str]
    switches: list[str]
    flavour: list[str]
    figures: list[str]

    @property
    def labelled(self) -> list[str]:
        return [
            *(self.prose if len(self.prose) > 1 else ()),
            *self.details,
            *self.switches,
            *self.figures,
        ]


class Design(NamedTuple):
    template: str
    strings: dict[str, str]  # The labels.
    translate: list[str]


def of(made: GeneralSet, cards: Sequence[ImportedCard]) -> Design:
    every = ({"text": card.text, **card.fields} for card in cards)
    rows = [{key: value for key, value in row.items() if value} for row in every]
    columns = {key: [str(row[key]) for row in rows if key in row] for key in made.headings}
    places = _places({key: cells for key, cells in columns.items() if cells}, made)

    def field(name: str) -> str:
        """Write a field as a template names it."""
        return f"card.{name}" if re.fullmatch("[A-Za-z][A-Za-z0-9_]*", name) else f"card[{name!r}]"

    labels = {key: f"label-{plain(key).replace('_', '-')}" for key in places.labelled}
    kinds = dict.fromkeys(columns[places.kinds[0]] if places.kinds else ())
    template = _environment().from_string((resources.DATA / "columns.svg.j2").read_text("utf-8"))
    text = template.render(
        places._asdict(),
        field=field,
        labels=labels,
        gaps={key for key, cells in columns.items() if len(cells) < len(rows)},
        tints=dict(zip(kinds, cycle(_TINTS))) if 1 < len(kinds) <= 2 * len(_TINTS) else {},
    )
    worded = [places.title, *places.kinds, *places.prose, *places.details, *places.flavour]
    return Design(
        text,
        {label: made.headings[key] or key for key, label in labels.items()},
        [
            key
            for key in worded
            if key and key != "text" and re.search(r"[^\W\d_]", "".join(columns[key]))
        ],
    )


def _places(columns: Mapping[str, list[str]], made: GeneralSet) -> Places:
    left = {key: cells for key, cells in columns.items() if key != "id" or len(columns) == 1}

    def take(keys: Sequence[str], most: int | None = None) -> list[str]:
        for key in keys[:most]:
            del left[key]
        return list(keys[:most])

    def holding_figures() -> list[str]:
        return [key for key, cells in left.items() if all(map(_FIGURE.fullmatch, cells))]

    def longest(key: str) -> int:
        return max(map(len, left[key]))

    art = take([key for key, cells in left.items() if made.pictures.keys() >= set(cells)], 1)
    switches = take([key for key, cells in left.items() if _holds_only(cells, "true", "false")])
    named = [key for name in NAMES for key in left if plain(key) == name]
    first = [key for key in left if key not in holding_figures()][:1]
    title = take(named or [key for key in first if longest(key) <= 2 * _LONGEST_KIND], 1)
    cost = take([key for key in left if _COSTS.fullmatch(plain(key)) and longest(key) <= 3], 1)
    figures = take(holding_figures(), _MOST_TILES)
    flavour = take([key for key in left if _FLAVOUR.fullmatch(plain(key))])
    prose = take([key for key, cells in left.items() if _is_prose(key, cells)])
    is_kind = [
        key
        for key, cells in left.items()
        if key not in holding_figures() and _are_kinds(key, cells)
    ]
    kinds = take(is_kind, 2)
    return Places(
        _one(title), _one(cost), kinds, _one(art), prose, list(left), switches, flavour, figures
    )


def _is_prose(key: str, cells: Sequence[str]) -> bool:
    has_sentences = any(len(cell) > _LONGEST_KIND or cell[-1] in ".!?。" for cell in cells)
    return has_sentences or bool(_PROSE.fullmatch(plain(key)))


def _are_kinds(key: str, cells: Sequence[str]) -> bool:
    """Tell whether the cells say enough without their heading, as Spell does and Yes does not."""
    is_switch = _holds_only(cells, "yes", "no", "x", "y", "n")
    return not is_switch and (len(set(cells)) < len(cells) or plain(key).endswith(("type", "kind")))


def _holds_only(cells: Sequence[str], *words: str) -> bool:
    return all(cell.casefold() in words for cell in cells)


def _one(keys: Sequence[str]) -> str | None:
    return keys[0] if keys else None


def _environment() -> jinja2.Environment:
    """Return Jinja with other brackets, since what it writes is itself a template."""
    environment = jinja2.Environment(
        "[%",
        "%]",
        "[[",
        "]]",
        "[#",
        "#]",
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["quoted"] = repr
    return environment
