"""The names of the King and the Peasant, which the booklet takes from their cards."""

from deckkit.deck.model import Deck

PHRASES = {
    "count-king": ("king", "king"),
    "count-peasant": ("peasant", "peasant"),
    "count-ideas": ("king", "ideas"),
}


def facts(deck: Deck) -> dict[str, object]:
    """Return `king` and `peasant`, and `king_as` and `peasant_as` for other grammatical forms."""
    return {**_facts_of("king", deck), **_facts_of("peasant", deck)}


def _facts_of(card_id: str, deck: Deck) -> dict[str, object]:
    card = deck.faces.get(card_id) or (deck.expanded.faces.get(card_id) if deck.expanded else None)
    title = card.plain("title") if card else ""

    def in_form(form: str, /, **known: str) -> str:
        """Return the card's form of this name, or that which the booklet knows for its title."""
        return (card and card.forms.get(form)) or known.get(title) or title or card_id.title()

    return {card_id: title or card_id.title(), f"{card_id}_as": in_form}
