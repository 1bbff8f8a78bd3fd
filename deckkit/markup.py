"""All the markup that card text has: emphasis, icons and blanks."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from itertools import count, groupby
from typing import NamedTuple


class Blank(NamedTuple):
    """A gap for an answer. `answer` counts from 1; `form` names a grammatical form."""

    answer: int
    form: str | None = None
    numbered: bool = False


class Icon(NamedTuple):
    name: str


class Run(NamedTuple):
    content: str | Blank | Icon
    bold: bool = False
    italic: bool = False


_SPECIAL = re.compile(r"[*_:]")
_TOKEN = re.compile(
    r"\\(?P<escaped>[*_])"
    r"|(?P<stars>\*+)"
    r"|(?P<rule>_+)"
    r"(?:\[(?:(?P<number>[1-9][0-9]{0,2})(?:, ?(?P<case>[\w-]+))?|(?P<form>[^\W\d][\w-]*))\])?"
    r"|:(?=(?P<icon>[\w-]+):)"
)


class _Stars:
    """A run of asterisks, and the emphases that it opens and closes: 1 italic, 2 bold, 3 both."""

    def __init__(self, length: int) -> None:
        self.unpaired = length
        self.opens: list[int] = []
        self.closes: list[int] = []


def parse(text: str, *, blanks: bool = False, icons: Collection[str] = ()) -> list[Run]:
    """Split a text into runs. Whatever is not markup stays as it was typed."""
    if not _SPECIAL.search(text):
        return [Run(text)] if text else []
    tokens: list[str | Blank | Icon | _Stars] = []
    waiting: list[_Stars] = []
    done = 0
    while match := _TOKEN.search(text, done):
        tokens.append(text[done : match.start()])
        done = match.end()
        before, after = text[match.start() - 1 : match.start()], text[done : done + 1]
        if match["escaped"]:
            tokens.append(match["escaped"])
        elif match["stars"]:
            tokens.append(_pair(len(match[0]), before, after, waiting))
        elif match["icon"] in icons:
            tokens.append(Icon(match["icon"]))
            done += len(match["icon"]) + 1
        elif blanks and match["rule"] and not (match[0] == "_" and _in_word(before, after)):
            number = int(match["number"] or 0)
            tokens.append(Blank(number, match["case"] or match["form"], number > 0))
        else:
            tokens.append(match[0])
    tokens.append(text[done:])
    return list(_joined(_runs(tokens)))


def blanks_in(text: str) -> list[Blank]:
    if "_" not in text:
        return []
    return [run.content for run in parse(text, blanks=True) if isinstance(run.content, Blank)]


def answers_wanted(text: str) -> int:
    """Count the distinct blanks."""
    return len({blank.answer for blank in blanks_in(text)})


def plain(text: str, *, blanks: bool = False) -> str:
    """Return the words without their markup; a blank becomes three underscores."""
    runs = parse(text, blanks=blanks)
    return "".join(run.content if isinstance(run.content, str) else "___" for run in runs)


def _is_letter(character: str) -> bool:
    """Tell whether a character continues a word. In Thai, Lao and CJK, a word may end anywhere."""
    if not character or "\u0e00" <= character <= "\u0eff" or "\u2e80" <= character <= "\u9fff":
        return False
    return character.isalnum() or unicodedata.category(character).startswith("M")


def _in_word(before: str, after: str) -> bool:
    return _is_letter(before) and _is_letter(after)


def _pair(length: int, before: str, after: str, waiting: list[_Stars]) -> _Stars:
    """Let a run of asterisks close the runs that are waiting, or else wait as an opener."""
    stars = _Stars(length)
    if length > 3:
        return stars
    if before.strip() and before not in "([{" and not _is_letter(after):
        while waiting and stars.unpaired:
            opener = waiting[-1]
            if opener.unpaired != stars.unpaired and 3 not in (opener.unpaired, stars.unpaired):
                break
            shared = min(opener.unpaired, stars.unpaired)
            opener.opens.append(shared)
            stars.closes.append(shared)
            opener.unpaired -= shared
            stars.unpaired -= shared
            if not opener.unpaired:
                waiting.pop()
    if not stars.closes and after.strip() and after not in ")]},;!?" and not _is_letter(before):
        waiting.append(stars)
    return stars


def _runs(tokens: Sequence[str | Blank | Icon | _Stars]) -> Iterator[Run]:
    """Yield each token with its emphasis. A blank without a number gets the first free one."""
    taken = {token.answer for token in tokens if isinstance(token, Blank)}
    free = (number for number in count(1) if number not in taken)
    bold = italic = 0
    for token in tokens:
        if isinstance(token, _Stars):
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
