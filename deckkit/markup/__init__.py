"""The markup of card text: emphasis and blanks here, a deck's icons and styles in `vocabulary`."""

import re
from collections.abc import Iterator, Sequence
from itertools import count, groupby
from typing import NamedTuple

from deckkit.markup.emphasis import FIELD_END, FIELD_START, Pairing, Stars, is_letter
from deckkit.markup.vocabulary import Vocabulary
from deckkit.problems import Problem


class Blank(NamedTuple):
    """A gap for an answer. `answer` counts from 1; `form` names a grammatical form."""

    answer: int
    form: str | None = None
    numbered: bool = False


class Run(NamedTuple):
    content: str | Blank
    bold: bool = False
    italic: bool = False


_SPECIAL = re.compile(f"[*_{FIELD_START}]")
_TOKEN = re.compile(
    r"\\(?P<escaped>[*_])"
    r"|(?P<stars>\*+)"
    r"|(?P<rule>_+)"
    r"(?:\[(?:(?P<number>[1-9][0-9]{0,2})(?:, ?(?P<case>[\w-]+))?|(?P<form>[^\W\d][\w-]*))\])?"
    f"|{FIELD_START}|{FIELD_END}"
)


def read(text: str, *, blanks: bool = False) -> tuple[list[Run], list[Problem]]:
    """Split a text into runs, and find the stars that were meant as emphasis but will print."""
    if not _SPECIAL.search(text):
        return [Run(text)] if text else [], []
    tokens: list[str | Blank | Stars] = []
    pairing, done = Pairing(text, blanks), 0
    for match in _TOKEN.finditer(text):
        tokens.append(text[done : match.start()])
        start, done = match.span()
        in_word = is_letter(text[start - 1 : start]) and is_letter(text[done : done + 1])
        if match["escaped"]:
            tokens.append(match["escaped"])
        elif match["stars"]:
            tokens.append(pairing.add(start, done))
        elif match[0] == FIELD_START:
            pairing.enter_field()
        elif match[0] == FIELD_END:
            pairing.leave_field()
        elif blanks and not (match[0] == "_" and in_word):
            number = int(match["number"] or 0)
            tokens.append(Blank(number, match["case"] or match["form"], number > 0))
        else:
            tokens.append(match[0])
    tokens.append(text[done:])
    return list(_joined(_runs(tokens))), pairing.problems()


def parse(text: str, *, blanks: bool = False) -> list[Run]:
    """Split a text into runs. Whatever is not markup stays as it was typed."""
    return read(text, blanks=blanks)[0]


def blanks_in(text: str) -> list[Blank]:
    if "_" not in text:
        return []
    return [run.content for run in parse(text, blanks=True) if isinstance(run.content, Blank)]


def answers_wanted(text: str) -> int:
    """Count the distinct blanks."""
    return len({blank.answer for blank in blanks_in(text)})


def need_numbers(blanks: list[Blank]) -> bool:
    """Tell whether blanks print their numbers, because their order does not show the answers'."""
    in_order = all(blank.answer == position for position, blank in enumerate(blanks, 1))
    return len({blank.answer for blank in blanks}) > 1 and not in_order


def plain(text: str, *, blanks: bool = False, styles: frozenset[str] = frozenset()) -> str:
    """Return the words without their emphasis and `styles`; a blank becomes three underscores."""
    runs = parse(text, blanks=blanks)
    words = "".join(run.content if isinstance(run.content, str) else "___" for run in runs)
    return unstyled(words, styles)


def unstyled(text: str, styles: frozenset[str]) -> str:
    """Return the text with each `[words]{style}` replaced by its words."""
    if not styles:
        return text
    pieces, _ = Vocabulary(styles=dict.fromkeys(styles, ())).apply([text])
    return "".join(str(piece.content) for piece in pieces)


def _runs(tokens: Sequence[str | Blank | Stars]) -> Iterator[Run]:
    """Yield each token with its emphasis. A blank without a number gets the first free one."""
    taken = {token.answer for token in tokens if isinstance(token, Blank)}
    free = (number for number in count(1) if number not in taken)
    bold = italic = 0
    for token in tokens:
        if isinstance(token, Stars):
            bold -= sum(stars >= 2 for stars in token.closes)
            italic -= sum(stars % 2 for stars in token.closes)
            yield Run("*" * token.unpaired, bold > 0, italic > 0)
            bold += sum(stars >= 2 for stars in token.opens)
            italic += sum(stars % 2 for stars in token.opens)
        elif isinstance(token, Blank) and not token.numbered:
            yield Run(token._replace(answer=next(free)), bold > 0, italic > 0)
        else:
            yield Run(token, bold > 0, italic > 0)


def _joined(runs: Iterator[Run]) -> Iterator[Run]:
    """Drop empty texts, and join neighbouring texts that have the same emphasis."""
    filled = (run for run in runs if run.content != "")
    groups = groupby(filled, lambda run: (isinstance(run.content, str), run.bold, run.italic))
    for (is_text, bold, italic), group in groups:
        if is_text:
            yield Run("".join([str(run.content) for run in group]), bold, italic)
        else:
            yield from group
