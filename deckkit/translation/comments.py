"""A translator's comments in pack.yaml and marks of a meant difference, in an exported file.

A mark travels as a line of the comment, so it can be given in any translation program.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from deckkit.editing.edits import PackEdit, TextAddress
from deckkit.editing.open_pack import OpenPack
from deckkit.editing.yaml_style import NOTE
from deckkit.l10n.catalog import Message
from deckkit.l10n.packs import MEANT

_MARK = re.compile(r"[a-z]+-[0-9a-f]{8}")
_MARKS_LINE = re.compile(rf"^\s*{MEANT}:(?:[ ,]*{_MARK.pattern})+[ .]*$", re.M | re.I)


def typed_beside(message: Message, lines: Sequence[str]) -> Iterator[str]:
    """Yield the comments above and after a text of the pack.yaml that has these lines."""
    places = (message.entry.place, message.place) if message.entry else ()
    for number in dict.fromkeys(place.line or 1 for place in places):
        above = (lines[index].strip() for index in range(number - 2, -1, -1))
        found = [*takewhile(lambda line: line.startswith("#"), above)][::-1]
        if not (message.translation and "#" in message.translation.value):
            found += re.findall(r"\s(#.*)", lines[number - 1])
        yield from (each.lstrip("# ") for each in found if not each.startswith(NOTE))


def with_marks(comment: str, pack: OpenPack, address: TextAddress) -> str:
    marks = _marks_of(pack, address)
    return f"{comment}\n{MEANT}: {', '.join(marks)}".strip() if marks else comment


def without_marks(comment: str) -> str:
    return _MARKS_LINE.sub("", comment).strip()


def mark_edits(pack: OpenPack, comments: dict[TextAddress, str]) -> Iterator[PackEdit]:
    """Yield an edit for each entry that these comments give a mark that it lacks."""
    by_entry: dict[TextAddress, list[str]] = {}
    for address, comment in comments.items():
        marks = _MARK.findall(" ".join(_MARKS_LINE.findall(comment)))
        by_entry.setdefault(address._replace(field=MEANT), []).extend(marks)
    for address, marks in by_entry.items():
        present = _marks_of(pack, address) if marks else []
        if address.part in ("cards", "strings") and set(marks) - set(present):
            yield PackEdit(address, ", ".join(dict.fromkeys([*present, *marks])))


def _marks_of(pack: OpenPack, address: TextAddress) -> list[str]:
    entry = pack.entry(address) if address.part in ("cards", "strings") else None
    given = entry.texts.items() if entry else ()
    return _MARK.findall(" ".join(text.value for path, text in given if path.startswith(MEANT)))
