"""Random questions with their answers filled in, to read for grammar and for fun."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from deckkit import markup
from deckkit.deck.model import SET_WITH_BLANKS, Card, Deck
from deckkit.problems import UsageError

ANSWERS = "white"
_STOPS = ".。।"


class Words(NamedTuple):
    text: str
    is_answer: bool = False
    lacks: str | None = None  # The form that the blank asked for, and the answer does not have.


def dealt(deck: Deck, count: int, chance: random.Random) -> Iterator[list[Words]]:
    """No card comes up again until all of its set have."""
    questions, answers = (
        [card for card in deck.cards_in(name) if card.text.strip()]
        for name in (SET_WITH_BLANKS, ANSWERS)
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
        yield filled(question, list(hand.values()))


def filled(question: Card, answers: Sequence[Card]) -> list[Words]:
    """Put each answer in as it is printed, less its full stop, or in the form that is asked for."""
    runs = [run.content for run in markup.parse(question.text, blanks=True)]
    numbers = sorted({run.answer for run in runs if isinstance(run, markup.Blank)})
    words = []
    for run in runs:
        if isinstance(run, markup.Blank):
            card = answers[numbers.index(run.answer) % len(answers)]
            form = card.forms.get(run.form or "")
            text = markup.plain(form or card.text).strip()
            if text[-1:] in _STOPS and not text.endswith(".."):
                text = text[:-1]
            words.append(Words(text, True, None if form else run.form))
        elif isinstance(run, str):
            words.append(Words(run))
    for card in () if numbers else answers:
        words += [Words(" "), Words(markup.plain(card.text), True)]
    return words


def _shuffled(cards: Sequence[Card], chance: random.Random) -> Iterator[Card]:
    while True:
        yield from chance.sample(cards, len(cards))
