"""Which of a workbook's formulas a change makes stale, and whether any card would print one."""

from collections.abc import Collection, Iterable, Mapping

from deckkit.deck import table_cards, table_columns
from deckkit.deck.cards import KEYS
from deckkit.deck.model import CardTable, Deck
from deckkit.problems import Fault, Place
from deckkit.tables import Row, Table
from deckkit.tables.headers import plain
from deckkit.tables.write import formulas, ods, xlsx

Workbook = ods.OdsEditor | xlsx.XlsxEditor

USE_SPREADSHEET = "Make this change in your spreadsheet program: the studio follows each save."


def made_stale(
    workbook: Workbook,
    edited: Table,
    read_tables: Iterable[Table],
    deck: Deck,
    number: int,
    columns: Collection[int],
) -> list[formulas.Formula]:
    """Return the formulas that a change makes stale. Refuse it if a card prints one."""
    sheet = edited.sheet or ""
    on_sheet = [each for each in workbook.formulas if each.sheet == sheet]
    for column in columns:
        cell = edited.where(Row(number, ()), column)
        if any(each.fills(number, column) for each in on_sheet):
            message = f"{cell} is a formula, which this would replace"
            raise Fault("bad-value", message, Place(edited.path, number), USE_SPREADSHEET)
        if workbook.is_merged_over(number, column):
            message = f"{cell} lies under a merged cell"
            raise Fault("bad-value", message, Place(edited.path, number), "Unmerge the two.")
    stale = formulas.dependents(workbook.formulas, sheet, columns)
    for table in read_tables:
        top = table.header.number if table.header else 1
        totals, unread = table_cards.total_rows(table), unread_columns(table, deck)
        for _, rows, filled, _ in (each for each in stale if each.sheet == table.sheet):
            read = [at for at in filled if at not in unread]
            if read and rows[-1] >= top and rows[0] not in totals:
                cell = table.where(Row(rows[0], ()), read[0])
                message = f"{cell} is a formula that may depend on this text"
                hint = f"deckkit cannot work it out again. {USE_SPREADSHEET}"
                if table.header:
                    hint += " If no card prints that column, start its heading with #."
                raise Fault("bad-value", message, Place(edited.path, rows[0]), hint)
    return stale


def unread_columns(table: Table, deck: Deck) -> set[int]:
    """Return the columns that no card takes anything from, whose sums may go out of date."""
    private = {at for at in range(len(table.headings)) if table_cards.is_private(table, at)}
    kept_in = ((each, each.kept_in) for each in deck.sets.values())
    readers = [
        (card_set, card_table)
        for card_set, card_table in kept_in
        if isinstance(card_table, CardTable) and card_table.path == table.path
        if card_table.sheet == (table.sheet and table.sheet.strip())
    ]
    files = deck.files
    # Finding a name anywhere in these files is enough: a template may compute what it reads.
    sources = plain(table_columns.template_sources(files) + files.read_text(deck.file))
    named, read = set(), set()
    for card_set, card_table in readers:
        is_styled = card_set.template or table_columns.names_a_face(card_set.name, files)
        needed = (*KEYS, *table_columns.NAMES, "set", card_table.named_by)
        counted = card_table.headings.get("copies")
        for name, at in columns_of(table, card_table.stated).items():
            is_needed = name in needed or card_table.headings.get(name, "") == counted
            is_mentioned = f"_{plain(name.partition('.')[0])}_" in f"_{sources}_"
            named.add(at)
            if is_needed or is_mentioned or not is_styled:
                read.add(at)
    return (private | named) - read


def columns_of(table: Table, stated: Mapping[str, str]) -> dict[str, int]:
    if not table.header:
        return {"text": max((len(row.cells) for row in table.rows), default=1) - 1}
    return table_columns.by_name(table, stated)
