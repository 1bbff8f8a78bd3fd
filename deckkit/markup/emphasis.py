"""Which asterisks are emphasis, which are just stars, and which were meant as emphasis."""

import re
import unicodedata
from dataclasses import dataclass, field

from deckkit.problems import Problem, excerpt

# These enclose a field's words in a longer text, and stars never pair across them. XML forbids
# them, so no author's text has one.
FIELD_START, FIELD_END = "\x02", "\x03"
UNSPACED = "\u0e00-\u0eff\u2e80-\u9fff"  # In Thai, Lao and CJK, a word may end anywhere.
HANGUL = "\uac00-\ud7a3"  # Korean puts an ending straight after a word.
STARS_HINT = (
    "Put the same stars on both sides of whole words, with no space inside them: **like this**. "
    "To print a star, write \\*."
)

# These two are compiled when first used, since such wide ranges take long.
_IS_UNSPACED, _EAST_ASIAN = f"[{UNSPACED}]", f"[{UNSPACED}{HANGUL}\uff00-\uffef]"
_OPENING, _CLOSING = "([{（［「『【〈《", ")]},;!?）］」』】〉》、。，；：！？"
_BEFORE_SLASH, _AFTER_SLASH = re.compile(r"\*/(?![a-z])"), re.compile(r"(?<=/)(?<![a-z]/)")
_TIMES = re.compile(r"(?<=[)0-9])\*[(0-9]")
_ONLY_SIGNS = re.compile(r"[-+−/^=]+|[._]")


def is_letter(character: str) -> bool:
    """Tell whether a character continues a word."""
    if not character or re.match(_IS_UNSPACED, character):
        return False
    return character.isalnum() or unicodedata.category(character).startswith("M")


def is_east_asian(text: str) -> bool:
    return bool(re.search(_EAST_ASIAN, text))


def is_sign(text: str, at: int, closing: bool = False) -> bool:
    """Tell whether a single star multiplies, or stands for a number, as in */*, 2/* or */*+1."""
    return bool(
        _TIMES.match(text, at) or (_AFTER_SLASH if closing else _BEFORE_SLASH).match(text, at)
    )


def can_open(text: str, start: int, end: int) -> bool:
    """Tell whether the stars from `start` to `end` stand where emphasis may begin."""
    before, after = text[start - 1 : start], text[end : end + 1]
    if not after.strip() or after in _CLOSING + FIELD_END:
        return False
    if end - start == 1 and is_sign(text, start):
        return False
    return not is_letter(before) or (end - start > 1 and is_east_asian(after))


def can_close(text: str, start: int, end: int) -> bool:
    before, after = text[start - 1 : start], text[end : end + 1]
    if not before.strip() or before in _OPENING + FIELD_START:
        return False
    if end - start == 1 and is_sign(text, start, closing=True):
        return False
    if not is_letter(after) or is_east_asian(after):
        return True
    return end - start > 1 and is_east_asian(before)


def is_formula(text: str, opener_end: int, closer_start: int) -> bool:
    """Tell whether only signs stand between two single stars, as in *+* or *_*."""
    return bool(_ONLY_SIGNS.fullmatch(text, opener_end, closer_start))


@dataclass(eq=False)
class Stars:
    """A run of asterisks, and the emphases that it opens and closes: 1 italic, 2 bold, 3 both."""

    start: int
    end: int
    unpaired: int
    opens: list[int] = field(default_factory=list)
    closes: list[int] = field(default_factory=list)


class Pairing:
    """Pairs the stars of one text, which are added in order."""

    def __init__(self, text: str, has_blanks: bool) -> None:
        self.text, self._has_blanks = text, has_blanks
        self._waiting: list[list[Stars]] = [[]]  # The openers outside a field, then inside it.
        self._all: list[Stars] = []

    def enter_field(self) -> None:
        self._waiting.append([])

    def leave_field(self) -> None:
        self._waiting = self._waiting[:1]

    def add(self, start: int, end: int) -> Stars:
        """Let a run of asterisks close the runs that are waiting, or else wait as an opener."""
        stars, waiting = Stars(start, end, end - start), self._waiting[-1]
        if stars.unpaired > 3:
            return stars
        self._all.append(stars)
        closes = can_close(self.text, start, end)
        while closes and waiting and stars.unpaired and self._fit(opener := waiting[-1], stars):
            shared = min(opener.unpaired, stars.unpaired)
            opener.opens.append(shared)
            stars.closes.append(shared)
            opener.unpaired -= shared
            stars.unpaired -= shared
            if not opener.unpaired:
                waiting.pop()
        if not stars.closes and can_open(self.text, start, end):
            waiting.append(stars)
        return stars

    def problems(self) -> list[Problem]:
        return unclosed(self.text, [(s.start, s.end) for s in self._all if s.unpaired])

    def _fit(self, opener: Stars, closer: Stars) -> bool:
        if opener.unpaired == closer.unpaired == 1:
            is_blank = self._has_blanks and self.text[opener.end] == "_"
            return is_blank or not is_formula(self.text, opener.end, closer.start)
        return opener.unpaired == closer.unpaired or 3 in (opener.unpaired, closer.unpaired)


def unclosed(text: str, unpaired: list[tuple[int, int]]) -> list[Problem]:
    """Report the first of these runs of stars that looks like emphasis.

    A lone star, a footnote's mark and a censored word are just stars.
    """
    footnotes: set[int] = set()  # The lengths of marks such as 'gold**', whose notes may follow.
    for (start, end), following in zip(unpaired, [*unpaired[1:], None], strict=False):
        length, rest = end - start, text[end : end + 60]
        if text[start - 1 : start].strip() and can_close(text, start, end):
            footnotes.add(length)
        closer = following if following and can_close(text, *following) else None
        closed_by = closer[1] - closer[0] if closer else 0
        if closer and {FIELD_START, FIELD_END}.intersection(text[end : closer[0]]):
            closed_by = 0
        if length in footnotes and not is_east_asian(rest[:1]):
            continue
        if can_open(text, start, end):
            is_censored = length == 3 and rest[0].islower() and "*" not in rest.split()[0]
            is_stray = closed_by == 2 if length == 1 else not is_censored
        else:
            is_stray = length == closed_by == 2 and not text[start - 1 : start].strip()
        words = re.split(f"[\n{FIELD_END}]", text[start : end + 60])[0].replace(FIELD_START, "")
        if is_stray and re.search(r"\w", words):
            message = f"the stars in {excerpt(words)} do not pair, so they are printed"
            return [Problem("stray-markup", message, hint=STARS_HINT, character=words[:12])]
    return []
