"""Random questions with their answers filled in, to read for grammar and for fun."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice

from deckkit import markup
from deckkit.deck.model import Card, Deck
from deckkit.games.gentlemens_cards import reading, rules
from deckkit.problems import UsageError


def dealt(deck: Deck, count: int, chance: random.Random) -> Iterator[list[reading.Words]]:
    """No card comes up again until all of its set have."""
    questions, answers = (
        [card for card in deck.cards_in(name) if card.text.strip()]
        for name in (rules.BLACK, rules.WHITE)
    )
    if not (questions and answers):
        raise UsageError(f"{deck.name} needs cards in sets named black and white, to deal them")
    pile = _shuffled(answers, chance)
    for question in islice(_shuffled(questions, chance), count):
        wanted = min(len(answers), max(question.pick, markup.answers_wanted(question.text)))
        hand: dict[str, Card] = {}
        while len(hand) < wanted:
            card = next(pile)
            hand[card.id] = card
        yield reading.filled(question, list(hand.values()))


def _shuffled(cards: Sequence[Card], chance: random.Random) -> Iterator[Card]:
    while True:
        yield from chance.sample(cards, len(cards))
