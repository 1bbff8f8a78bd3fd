"""Cards as they are read aloud: plain words on one line."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from deckkit import markup
from deckkit.deck.model import Card

# A closing full stop, which may stand inside a quotation mark. An ellipsis is none.
_STOP = re.compile(r"""(?<!\.)[.。।](?=\s?[”“»«’"'」]?$)""")


class Words(NamedTuple):
    text: str
    is_answer: bool = False
    lacks: str | None = None  # The form that the blank asked for, and the answer does not have.


def wording(card: Card) -> str:
    if card.write_in and not card.text:
        return "(a write-in card: make it up)"
    return card.plain("text") or card.label


def keyword(card: Card) -> str:
    return _one_line(card.keyword) or _without_stop(wording(card))


def filled(question: Card, stack: Sequence[Card]) -> list[Words]:
    """Return the question with the answers in its blanks, or after it if it has none."""
    numbers = sorted({blank.answer for blank in markup.blanks_in(question.text)})
    if not numbers:
        answers = (each for card in stack for each in (Words(" "), Words(wording(card), True)))
        return [Words(wording(question)), *answers]
    words = []
    for run in markup.parse(markup.unstyled(question.text, question.styles), blanks=True):
        if isinstance(blank := run.content, markup.Blank):
            card = stack[numbers.index(blank.answer) % len(stack)]
            form = _one_line(card.forms.get(blank.form or "", ""))
            text = _without_stop(form or wording(card))
            words.append(Words(text, True, None if form else blank.form))
        else:
            words.append(Words(str(run.content).replace("\n", " ")))
    return words


def read_out(question: Card, stack: Sequence[Card]) -> str:
    """Return the filled question for the judge to read, with each answer in brackets."""
    parts = (f"[{each.text}]" if each.is_answer else each.text for each in filled(question, stack))
    return " ".join("".join(parts).split())


def _one_line(text: str) -> str:
    return " ".join(markup.plain(text).split())


def _without_stop(text: str) -> str:
    """Drop the full stop that would fall in the middle of a sentence."""
    return _STOP.sub("", text)
