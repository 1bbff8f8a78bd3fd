"""Cards as they are read aloud: plain words on one line."""

from collections.abc import Sequence

from deckkit import markup
from deckkit.deck.model import Card
from deckkit.markup import Blank


def wording(card: Card) -> str:
    return "(a write-in card: make it up)" if card.write_in and not card.text else card.label


def keyword(card: Card) -> str:
    return _flat(card.keyword) or _phrase(wording(card))


def read_out(question: Card, stack: Sequence[Card]) -> str:
    """Read a stack into the question's blanks, bottom card first, or else after the question."""
    numbers = sorted({blank.answer for blank in markup.blanks_in(question.text)})
    if not numbers:
        return " ".join([wording(question), *(f"[{wording(card)}]" for card in stack)])
    answers = dict(zip(numbers, stack, strict=True))

    def filled(blank: Blank) -> str:
        card = answers[blank.answer]
        return f"[{_phrase(_flat(card.forms.get(blank.form or '', '')) or wording(card))}]"

    parts = (run.content for run in markup.parse(question.text, blanks=True))
    text = "".join(filled(part) if isinstance(part, Blank) else str(part) for part in parts)
    return " ".join(text.split())


def _flat(text: str) -> str:
    return " ".join(markup.plain(text).split())


def _phrase(text: str) -> str:
    """Drop the full stop that would fall in the middle of a sentence."""
    return text if text.endswith("..") else text.removesuffix(".").removesuffix("。")
