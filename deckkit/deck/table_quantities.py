"""Quantities, as designers head them and type them."""

import re
from collections.abc import Iterable

from deckkit.tables import Table
from deckkit.tables.headers import plain

HEADINGS = ("qty", "quantity", "count", "amount", "duplication")
NO_COPIES = ("-", "–", "—", "n/a")  # A spreadsheet's accounting format, too, shows 0 as a dash.
_QUANTITY = re.compile(r"(?:[x×*] ?)?(\d{1,30})(?:[.,]00?)?(?:e\+00)?(?: ?[x×])?", re.I)
_MEANS_COPIES = re.compile(
    "|".join(HEADINGS)
    + "|((number|num|no|nb|card)_)?(of_)?(copies|cards|count|qty|quantity|in_deck)(_in_deck)?"
    "|qt|qte|qté|qtd|qtde|qnt|qtà|anzahl|menge|stück|aantal|antal|antall|määrä|ilość|liczba|sztuk"
    "|počet|darab|adet|cantidad|copias|quantité|exemplaires|quantità|quantidade|cópias|jumlah"
    "|количество|кол_во|кількість|ποσότητα|כמות|العدد|الكمية|संख्या|จำนวน|枚数|数量|數量|张数|張數|수량|매수"
)


def quantity(cell: str) -> str | None:
    """Return the whole number in a cell such as 2, 2x or 2.0, in any script's digits."""
    return str(int(match[1])) if (match := _QUANTITY.fullmatch(cell)) else None


def means_copies(heading: str) -> bool:
    return bool(_MEANS_COPIES.fullmatch(plain(heading)))


def are_quantities(cells: Iterable[str]) -> bool:
    return any(quantity(cell) not in (None, "1") for cell in cells)


def likely_heading(table: Table) -> str | None:
    """Return the heading, in any language, of a column that seems to hold the copies."""
    headings = enumerate(table.header.cells if table.header else ())
    found = (
        heading
        for at, heading in headings
        if means_copies(heading) and are_quantities(row.cell(at) for row in table.rows)
    )
    return next(found, None)
