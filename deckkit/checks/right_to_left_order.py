"""Runs of Latin letters and numbers that right-to-left text prints in a surprising order.

A number follows the Latin word before it, but otherwise the line, so in Arabic
"9, 10, J, Q, 2" is read as "9, 10, 2, Q, J".
"""

import html
import re
from collections.abc import Iterator
from itertools import pairwise

from deckkit import languages
from deckkit.deck.values import Text
from deckkit.problems import Problem, excerpt
from deckkit.text import bidi

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U0001e800-\U0001efff]")
_LATIN = "A-Za-zÀ-ÖØ-öø-ɏ"
# A number, or a Latin phrase such as "Windows 11". Single letters are listed, not phrased.
_ITEM = re.compile(
    rf"(?:\d*[{_LATIN}][{_LATIN}\d]+(?: +|[-.'’/](?=[{_LATIN}\d])))*[{_LATIN}\d]+(?:[.,:]\d+)*"
)
_MARKUP = re.compile(r":[A-Za-z][\w-]*:|\]\{[\w-]+\}|_+\[[\w, -]+\]|[*\[]")
_NOT_PRINTED = re.compile(r"<!--.*?-->|\{%.*?%\}|\{#.*?#\}|\]\([^)\n]*\)|^ *\d+[.)] ", re.S | re.M)
_VARIABLE = re.compile(r"\{\{.*?\}\}")
_EMBEDDED = re.compile("[\u2066\u2068\u202a\u202d].*?(?:[\u2069\u202c]|$)")


def problems(text: str, language: str, mark: str = "\\u200F") -> Iterator[Problem]:
    """Report each such run in a text. `mark` is how its file spells the right-to-left mark."""
    if not _RIGHT_TO_LEFT.search(text):
        return
    for typed in re.split("[\n\u2028]", text):
        line = _EMBEDDED.sub("\ufffc", _MARKUP.sub("", typed))
        if not bidi.is_right_to_left(line, languages.is_right_to_left(language)):
            continue
        levels = bidi.levels(line, True) or []
        for run in _runs(line):
            # Two items keep their left-to-right order if nothing between them is right to left.
            gaps = [slice(one.end(), other.start()) for one, other in pairwise(run)]
            joined = {gap.start: line[gap] for gap in gaps if all(n > 1 for n in levels[gap])}
            ends = {gap.stop for gap in gaps if gap.start in joined}
            # A Latin phrase, or a run that is wholly left to right, reads as Latin does, unless
            # its commas are Arabic.
            is_listed = any(len(item[0]) <= 2 for item in run if item.start() in ends)
            if (is_listed and len(joined) < len(gaps)) or "،" in "".join(joined.values()):
                yield _problem(line, run, set(joined), mark)


def _runs(line: str) -> list[list[re.Match[str]]]:
    """Group the items that no right-to-left letter parts."""
    runs: list[list[re.Match[str]]] = []
    for item in _ITEM.finditer(line):
        gap = line[runs[-1][-1].end() : item.start()] if runs else ""
        if not runs or any(map(str.isalpha, gap)):
            runs.append([])
        runs[-1].append(item)
    return runs


def _problem(line: str, run: list[re.Match[str]], joined: set[int], mark: str) -> Problem:
    """`joined` are the ends of the items that stay to the left of the next."""
    read: list[str] = []
    block: list[str] = []
    for item in run:
        block.insert(0, item[0])
        if item.end() not in joined:
            read, block = read + block, []
    cuts = [run[0].start(), *sorted(joined), run[-1].end()]
    held = mark.join(line[start:end] for start, end in pairwise(cuts))
    typed = excerpt(line[cuts[0] : cuts[-1]], 60)
    message = f"{typed} will be reordered, and read from the right as {excerpt(' '.join(read), 60)}"
    hint = f"Hold the order with right-to-left marks (U+200F): {held}"
    if mark.startswith("\\"):
        hint += " That spelling needs double quotes in YAML. In a template, write &#x200F;."
    return Problem("ambiguous-value", message, hint=hint, character=run[-1][0])


def in_markdown(part: Text, language: str) -> Iterator[Problem]:
    if not _RIGHT_TO_LEFT.search(part.value):
        return
    text = _NOT_PRINTED.sub(lambda found: "\n" * found[0].count("\n"), part.value)
    for offset, line in enumerate(html.unescape(_VARIABLE.sub("\ufffc", text)).split("\n")):
        place = part.place._replace(line=(part.place.line or 1) + offset)
        for cell in line.split("|"):
            yield from (each.at(place) for each in problems(cell, language, "&rlm;"))
