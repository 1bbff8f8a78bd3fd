"""What the studio says of each card: the words that it prints, and its problems."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from deckkit import markup
from deckkit.compose.faces import Faces
from deckkit.deck.model import Card
from deckkit.problems import Problem


class CardFacts(NamedTuple):
    words: str
    problems: list[Problem]


def plain(card: Card, texts: Iterable[str]) -> str:
    """Join some texts of a card, each once, without their markup."""
    unique = dict.fromkeys(texts)
    return " ".join(
        markup.plain(each, blanks=card.has_blanks, styles=card.styles) for each in unique
    )


def of_cards(faces: Faces, told: Sequence[Problem]) -> dict[str, CardFacts]:
    """A check tells a shared fault once, with its first card. Here every card has its own."""
    faults = {(each.code, each.place) for each in told}
    found = {}
    for card in faces.deck.cards:
        faces.checkpoint()
        front, back = faces.front(card), faces.back(card)
        texts = [*front.texts, *(back.texts if card.reverse or back.fields_read else ())]
        own = [
            each for each in (*front.problems, *back.problems) if (each.code, each.place) in faults
        ]
        found[card.id] = CardFacts(plain(card, (each.words for each in texts)), own)
    return found
