"""Finding the fields of cards that no template prints and no check reads."""

from collections.abc import Iterable, Iterator, Set
from typing import NamedTuple

from deckkit.checks import author_rules, columns
from deckkit.deck import cards, selections
from deckkit.deck.model import Card, Deck
from deckkit.deck.values import is_empty
from deckkit.problems import Problem, counted, nearest

_MEAN_COPIES = ("count", "qty", "quantity", "amount")


class FieldUse(NamedTuple):
    card: Card
    read: Set[str]  # By the templates of both its sides.
    has_built_in_design: bool


def unused(deck: Deck, uses: Iterable[FieldUse]) -> Iterator[Problem]:
    """Report each unused field once a set."""
    checked = author_rules.fields_read(deck)
    found: dict[tuple[str, str], list[FieldUse]] = {}
    read: dict[str, set[str]] = {name: set() for name in deck.sets}
    for use in uses:
        card = use.card
        read[card.set] |= use.read
        named = {"name"} if deck.sets[card.set].picture.are_its_cards else set()
        for name in card.fields.keys() - use.read - checked[card.set] - named:
            value = card.fields[name]
            is_inherited = deck.base and deck.files.is_inherited(value.place.file)
            if name not in cards.UNPRINTED and not is_empty(value) and not is_inherited:
                found.setdefault((card.set, name), []).append(use)
    selected_by = selections.fields_read(deck.selections.values(), [name for _, name in found])
    for (_, name), (first, *others) in sorted(found.items()):
        if name in selected_by:
            continue
        if columns.table_of(first.card, deck):  # A column is used if any of its rows prints it.
            holders, is_built_in = [use.card for use in (first, *others)], first.has_built_in_design
            if name not in read[first.card.set]:
                yield from columns.slips(name, holders, deck, has_built_in_design=is_built_in)
            continue
        more = f", here or on {counted(len(others), 'more card')}" if others else ""
        message, card = f"no template prints the field '{name}'{more}", first.card
        yield Problem("unused-field", message, card.place_of(name), _hint(name, first), card.id)


def _hint(name: str, use: FieldUse) -> str:
    known = sorted({*cards.KEYS, *use.read} - {name})
    if meant := "copies" if name in _MEAN_COPIES else nearest(name, known, 0.7):
        return f"Did you mean '{meant}'?"
    if use.has_built_in_design:
        own = f"templates/{use.card.set}.svg.j2"
        return f"This card has a built-in design. Print the field in {own}, or remove it."
    return "Print it in a template, or remove it."
