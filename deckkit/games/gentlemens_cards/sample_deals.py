"""Random questions with their answers filled in, to read for grammar and for fun."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice

from deckkit import markup
from deckkit.deck.model import Card, Deck
from deckkit.games.gentlemens_cards import reading, rules
from deckkit.problems import UsageError


def dealt(deck: Deck, count: int, rng: random.Random) -> Iterator[list[reading.Words]]:
    """Yield filled questions. No card repeats until every card of its set has come up."""
    questions, answers = (
        [card for card in deck.cards_in(name) if card.text.strip()]
        for name in (rules.BLACK, rules.WHITE)
    )
    if not (questions and answers):
        raise UsageError(f"{deck.name} needs cards in sets named black and white, to deal them")
    pile = _endless_pile(answers, rng)
    for question in islice(_endless_pile(questions, rng), count):
        wanted = min(len(answers), max(question.pick, markup.answers_wanted(question.text)))
        hand: dict[str, Card] = {}
        while len(hand) < wanted:
            card = next(pile)
            hand[card.id] = card
        yield reading.filled(question, list(hand.values()))


def _endless_pile(cards: Sequence[Card], rng: random.Random) -> Iterator[Card]:
    while True:
        yield from rng.sample(cards, len(cards))
