"""A party table's rows as cards."""

import re
from dataclasses import replace
from itertools import pairwise

from deckkit.deck import cards as card_format
from deckkit.deck import table_cards
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import bare
from deckkit.exchange import from_lines
from deckkit.exchange.collection import BLACK, WHITE, Collection, ImportedCard
from deckkit.exchange.party_tables.columns import COLOUR, UNREAD
from deckkit.exchange.party_tables.layout import EXPORTED, PartyTable
from deckkit.files.deck_files import DeckFiles
from deckkit.problems import Place, excerpt

_PICK = re.compile(r"(?:draw [0-9]{1,2},? )?pick ([0-9]{1,2})", re.I)


def read(party: PartyTable, colour: str | None, into: Collection) -> None:
    table, notes = table_cards.trimmed(party.table)
    into.notes += [*party.notes, *notes]
    sides = {column: name for column, name in enumerate(party.headings) if name in (WHITE, BLACK)}
    if "text" in party.headings or not sides:
        _read_cards(party._replace(table=table), colour, into)
        return
    for column, side in sides.items():
        # Each colour has its own column. The other colour is not read, nor is a White card's pick.
        picks = ("pick", "special") if side == WHITE else ()
        own = [UNREAD if name in picks else name for name in party.headings]
        for other in sides:
            own[other] = "text" if other == column else UNREAD
        rows = tuple(row for row in table.rows if row.cell(column) or column in row.problems)
        _read_cards(party._replace(table=replace(table, rows=rows), headings=own), side, into)
    for row in table.rows:
        if not any(map(row.cell, sides)):
            into.skipped.append(f"{table.place(row)}: no text in {excerpt(' '.join(row.cells))}")


def _read_cards(party: PartyTable, colour: str | None, into: Collection) -> None:
    table, headings = party.table, party.headings
    into.check_limit(len(table.rows), Place(table.path))
    reader = ValueReader(DeckFiles(table.path.parent))
    columns = table_cards.columns_of(table, headings)
    verbatim = headings[:2] == EXPORTED
    cards, stated = [], []
    for row in table.rows:
        entries, where = table_cards.card_of(table, row, columns, reader), into.where(table, row)
        if entries is None:
            into.skipped.append(f"{where}: no card in {excerpt(' '.join(row.cells))}")
            continue
        fields = bare(entries)
        text, packs = fields.pop("text", ""), fields.pop("pack", [])
        kind = str(fields.pop("set" if verbatim else COLOUR, ""))
        stated.append(party.colours.get(kind.casefold()))
        card = ImportedCard(str(text), stated[-1] or colour, where, verbatim=verbatim)
        if verbatim and card_format.is_safe_name(kind):
            card.set = kind.lower() if kind.lower() in (WHITE, BLACK) else kind
        elif verbatim and kind:
            message = f"a set cannot be named {excerpt(kind)}"
            hint = f"If this column holds packs, head it 'pack'. {card_format.SAFE_NAME_HINT}"
            reader.report("bad-value", message, table.place(row), hint)
        pick, special = fields.pop("pick", None), _PICK.fullmatch(str(fields.get("special", "")))
        if special and not (pick or verbatim or card.set == WHITE):
            pick = special[1]
            del fields["special"]
        if copies := fields.get("copies"):
            fields["copies"] = into.copies(str(copies), table.place(row))
        card.pick = into.pick(pick, where)
        card.packs = [str(pack) for pack in (packs if isinstance(packs, list) else [packs]) if pack]
        card.fields = {name: value for name, value in fields.items() if value}
        cards.append(card)
    _carry_colours_down(cards, stated, into)
    into.cards += cards if verbatim else from_lines.only_cards(cards, into)
    into.problems += reader.problems


def _carry_colours_down(
    cards: list[ImportedCard], stated: list[str | None], into: Collection
) -> None:
    """Apply a colour that is stated only where it changes, as in merged cells, to rows below."""
    if any(above == below for above, below in pairwise(filter(None, stated))):
        return
    colour = None
    for card, own in zip(cards, stated, strict=True):
        colour = own or colour
        if colour and not own:
            card.set = colour
            into.changed("the colour is that of the row above", card.where)
