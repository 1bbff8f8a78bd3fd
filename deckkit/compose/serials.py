"""Running numbers: each card's place in its set."""

from deckkit.deck.model import Card, Deck
from deckkit.drawing.caching import cached_on_instance


def of(card: Card, deck: Deck) -> dict[str, int]:
    """Return `serial` for a template. A card that is not yet in the deck comes last."""
    numbers, count = _numbers(deck, card.set)
    number = numbers.get(card.id, count + 1)
    return {"number": number, "count": max(count, number)}


@cached_on_instance
def _numbers(deck: Deck, set_name: str) -> tuple[dict[str, int], int]:
    """Copies share a number, and so do a card and the card on its back."""
    cards = list(deck.cards_in(set_name))
    numbered = [(side, n) for n, card in enumerate(cards, 1) for side in (card.id, card.reverse)]
    return {side: number for side, number in reversed(numbered) if side}, len(cards)
