"""What a card is called in the studio's lists, and in what it says of a change."""

from deckkit.deck.model import Card

_RANKS = {"a": "Ace", "j": "Jack", "q": "Queen", "k": "King"}


def name_of(card: Card) -> str:
    """Return a card's label. If that is only its id, name it as a player would."""
    if card.label != card.id or card.label_field == "id":
        return card.label
    rank, suit = card.plain("rank"), card.plain("suit")
    if rank and suit:
        return f"{_RANKS.get(rank.lower(), _capital(rank))} of {_capital(suit)}"
    return _capital(card.id.replace("-", " ").replace("_", " "))


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]
