"""Straight quotation marks made into a language's own."""

import re
import unicodedata
from collections.abc import Sequence

from markdown_it.token import Token

_MARK = re.compile("[\"']")
_UNSPACED = re.compile("[\u0e00-\u0eff\u2e80-\u9fff\uff00-\uffef]")
_HEBREW = re.compile("[\u05d0-\u05ea]")


def localise(tokens: Sequence[Token], marks: Sequence[str]) -> None:
    """Rewrite one paragraph's text. Code, addresses and escaped marks stay as they were typed."""
    parts = [_visible_text(token) for token in tokens]
    new_marks = _replacements("".join(parts), marks)
    start = 0
    for token, part in zip(tokens, parts, strict=True):
        if new_marks and token.type == "text":
            token.content = "".join(new_marks.get(at, c) for at, c in enumerate(part, start))
        start += len(part)


def _visible_text(token: Token) -> str:
    if token.type == "text":
        return token.content
    if token.type == "image" or token.type.endswith("break"):
        return " "
    return _MARK.sub("x", token.content)


def _replacements(text: str, marks: Sequence[str]) -> dict[int, str]:
    """Return the new mark at each offset. An unpaired one is an apostrophe, or inches."""
    new_marks: dict[int, str] = {}
    waiting: list[int] = []
    pairs = []
    for found in _MARK.finditer(text):
        at, mark = found.start(), found[0]
        before, after = text[at - 1 : at] or " ", text[at + 1 : at + 2] or " "
        if mark == "'" and not _HEBREW.match(before) and not before.isdigit():
            new_marks[at] = "’"
        partner = next((index for index in reversed(waiting) if text[index] == mark), None)
        # Korean puts an ending straight after a closing mark; elsewhere it is inside a word.
        ends_word = not _in_word(after) or "\uac00" <= after <= "\ud7a3"
        if partner is not None and partner < at - 1 and not before.isspace() and ends_word:
            pairs.append((partner, at))
            del waiting[waiting.index(partner) :]
        elif not after.isspace() and not _in_word(before):
            waiting.append(at)
    for start, end in pairs:
        is_inner = any(first < start and end < last for first, last in pairs)
        # English may open with single marks, and then nests double ones.
        if marks[0] + marks[2] == "“‘":
            is_inner = text[start] == "'"
        new_marks[start], new_marks[end] = marks[2:] if is_inner else marks[:2]
    return new_marks


def _in_word(character: str) -> bool:
    return unicodedata.category(character)[0] in "LMN" and not _UNSPACED.match(character)
