"""Numbers whose place matters: after a sign, in a figure such as +1/+2 or 2d6, or by an icon."""

import re
import unicodedata

from deckkit.l10n.numbers import Difference

# After a letter or a digit, a hyphen joins and does not subtract.
_SIGNED = re.compile(r"(?:\+|(?<![^\s(/:*])-)\d+")
_PAIR = re.compile(r"(?<![\d/])(?:[+-]\d+/[+-]\d+|\d+[A-Za-zкд]\d+)(?![\d/])")
_BY_ICON = re.compile(r"(?=(?<!\d)(\d+)\s?(:[a-z][\w-]*:))|(?=(:[a-z][\w-]*:)\s?(\d+))")


def difference(source: str, text: str) -> Difference:
    """Compare two texts that have the same numbers. Only a plain exchange counts."""
    source, text = _plain(source), _plain(text)
    theirs, own = ({*_SIGNED.findall(each)} for each in (source, text))
    for number in sorted(theirs - own):
        if (opposite := number.translate(str.maketrans("+-", "-+"))) in own - theirs:
            return Difference([number], [opposite])
    pairs, own_pairs = (
        {tuple(re.findall(r"\d+", pair)): pair for pair in _PAIR.findall(each)}
        for each in (source, text)
    )
    for values, pair in pairs.items():
        if values not in own_pairs and values[::-1] in own_pairs.keys() - pairs.keys():
            return Difference([pair], [own_pairs[values[::-1]]])
    beside, own_beside = _by_icon(source), _by_icon(text)
    moved = [i for i in beside if i in own_beside and beside[i].isdisjoint(own_beside[i])]
    moved = moved if len(moved) > 1 else []  # One icon may stand by another number by chance.
    return Difference(
        *([min(side[icon]) + icon for icon in moved] for side in (beside, own_beside))
    )


def _plain(text: str) -> str:
    text = re.sub("[−–]", "-", unicodedata.normalize("NFKC", text))
    return re.sub(r"\d", lambda digit: str(int(digit[0])), text)


def _by_icon(text: str) -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for before, icon, other, after in _BY_ICON.findall(text):
        found.setdefault(icon or other, set()).add(before or after)
    return found
