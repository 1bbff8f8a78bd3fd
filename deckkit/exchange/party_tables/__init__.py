"""Other people's tables of White and Black cards, with a header or without."""

from deckkit.exchange.party_tables.layout import HEADINGS, has_header, of
from deckkit.exchange.party_tables.rows import read

__all__ = ["HEADINGS", "has_header", "of", "read"]
