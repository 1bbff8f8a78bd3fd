"""Which of a table's unprinted columns are slips. Most are the designer's own sums and remarks."""

import re
from collections.abc import Iterator, Sequence

from deckkit.deck import table_columns, table_quantities
from deckkit.deck.model import Card, CardTable, Deck
from deckkit.problems import Problem, excerpt, nearest

_KEYS = ("copies", "template", "keyword", "write-in")  # The shorter keys are like too many words.
_FIELD = re.compile(r"""\bcard(?:\.(\w+)|\[["']([^"'\n]+))""")


def table_of(card: Card, deck: Deck) -> CardTable | None:
    table = deck.sets[card.set].kept_in
    return table if isinstance(table, CardTable) and table.path == card.place.file else None


def slips(
    name: str, cards: Sequence[Card], deck: Deck, *, has_built_in_design: bool
) -> Iterator[Problem]:
    """Warn of a column that nothing reads, if it was probably meant to be read."""
    card = cards[0]
    table = table_of(card, deck)
    assert table
    heading, cells = table.headings.get(name, name), [each.field_text(name) for each in cards]
    if table.stated.get(name) == "":
        return
    typed = table_columns.as_yaml(heading)
    quieten = f"'columns: {{{table_columns.as_yaml(name)}: \"\"}}'"
    hint = f"Print it in a template. To leave it unprinted, give the set {quieten}."
    has_copies = "copies" in table.columns or "copies" in table.stated
    is_quantity = table_quantities.means_copies(name) and table_quantities.are_quantities(cells)
    if is_quantity and not has_copies:
        copies = f"'columns: {{copies: {typed}}}'"
        hint = f"If it is the number of copies, give the set {copies}; if not, {quieten}."
    elif meant := _meant(name, table, deck):
        hint = f"Did you mean '{meant}'? Mend it, or give the set 'columns: {{{meant}: {typed}}}'."
    elif has_built_in_design and any(map(str.isalpha, "".join(cells))):
        hint = f"The set has a built-in design, which prints only the text. {hint}"
    elif name != "text" and name not in table.stated:
        return
    message = f"no template prints the column {excerpt(heading)}"
    yield Problem("unused-field", message, card.place_of(name), hint, card.id)


def _meant(name: str, table: CardTable, deck: Deck) -> str | None:
    """Return the key, or the field that a template asks for in vain, that this name is close to."""
    held = set[str]().union(*(card.fields for card in deck.faces.values()))
    named = _FIELD.findall(table_columns.template_sources(deck.files))
    asked = {dotted or quoted for dotted, quoted in named} - held
    wanted = {*_KEYS, *asked} - {*table.columns, *table.stated, "id", "pick"}
    # A longer name, such as cost_sum, is the designer's own.
    return nearest(name, (each for each in sorted(wanted) if abs(len(each) - len(name)) < 3), 0.72)
