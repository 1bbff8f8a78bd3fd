"""Random questions with their answers filled in, to read for grammar and for fun."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice

from deckkit import markup
from deckkit.deck.model import Card, Deck
from deckkit.games import expansions
from deckkit.games.gentlemens_cards import reading, rules
from deckkit.games.gentlemens_cards.sentences import Sentences
from deckkit.problems import UsageError


def dealt(deck: Deck, count: int, rng: random.Random) -> Iterator[list[reading.Words]]:
    """Yield filled questions. No card repeats until every card of its set has come up."""
    # An expansion's own cards are the ones to read. Its base fills in where it has too few.
    whole = expansions.shuffled_in(deck)
    questions = _worded(deck, rules.BLACK) or _worded(whole, rules.BLACK)
    answers = _worded(deck, rules.WHITE)
    if len(answers) < max((each.pick for each in questions), default=1):
        answers = _worded(whole, rules.WHITE)
    if not (questions and answers):
        raise UsageError(f"{deck.name} needs cards in sets named black and white, to deal them")
    pile, sentences = _endless_pile(answers, rng), Sentences(whole)
    for question in islice(_endless_pile(questions, rng), count):
        wanted = min(len(answers), max(question.pick, markup.answers_wanted(question.text)))
        hand: dict[str, Card] = {}
        while len(hand) < wanted:
            card = next(pile)
            hand[card.id] = card
        words = reading.filled(question, list(hand.values()))
        yield list(sentences.fitted(words)) if markup.blanks_in(question.text) else words


def _worded(deck: Deck, set_name: str) -> list[Card]:
    return [card for card in deck.cards_in(set_name) if card.text.strip()]


def _endless_pile(cards: Sequence[Card], rng: random.Random) -> Iterator[Card]:
    while True:
        yield from rng.sample(cards, len(cards))
