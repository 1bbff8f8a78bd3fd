"""Markdown's emphasis, changed where CommonMark would eat a game's stars and blanks, or would
print the stars beside Chinese and Japanese punctuation."""

import re

from markdown_it.rules_inline import StateInline
from markdown_it.rules_inline.state_inline import Delimiter

from deckkit.markup import emphasis
from deckkit.markup.emphasis import is_letter

_NEXT_STARS = re.compile(r"([^*]{0,2000})(\*+)(.?)", re.S)
_AFTER_A_BLANK = re.compile(r"""[.,;:!?)\]"'”’»]+(?:\s|$)|[/-]___""")


def rule(state: StateInline, silent: bool) -> bool:
    """Replaces markdown-it's inline rule, which splits a run of marks into delimiters."""
    text, start, mark = state.src, state.pos, state.src[state.pos]
    if silent or mark not in "*_":
        return False
    opens, closes, length = state.scanDelims(start, mark == "*")
    end = start + length
    if mark == "*":
        opens, closes = _opens(text, start, end, opens), _closes(text, start, end, closes)
    elif _AFTER_A_BLANK.match(text, end):
        opens = False
    for _ in range(length):
        state.push("text", "", 0).content = mark
        state.delimiters.append(
            Delimiter(ord(mark), length, len(state.tokens) - 1, -1, opens, closes)
        )
    state.pos = end
    return True


def _opens(text: str, start: int, end: int, in_commonmark: bool) -> bool:
    before, after = text[start - 1 : start], text[end : end + 1]
    if emphasis.is_east_asian(before + after):
        return emphasis.can_open(text, start, end) or (in_commonmark and end - start > 1)
    following = _NEXT_STARS.match(text, end)
    if not (in_commonmark and following) or after in ")]":
        return False
    if end - start == 1 and (
        emphasis.is_sign(text, start) or emphasis.is_formula(text, end, following.end(1))
    ):
        return False
    if not is_letter(before):
        return True
    # Inside a word, stars are emphasis in un*believ*able, but not in a*b*c or f**k and s**t.
    between, closes_in_word = following[1], is_letter(following[3])
    if end - start > 1:
        return not (closes_in_word and (" " in between or before.isdigit()))
    is_word = between.isalpha() and len(between) > 1
    return not (before.isdigit() or after.isdigit()) and (is_word or not closes_in_word)


def _closes(text: str, start: int, end: int, in_commonmark: bool) -> bool:
    before, after = text[start - 1 : start], text[end : end + 1]
    if emphasis.is_east_asian(before + after) and emphasis.can_close(text, start, end):
        return True
    is_product = after.isdigit() or emphasis.is_sign(text, start, closing=True)
    return in_commonmark and before not in "([" and not (end - start == 1 and is_product)
