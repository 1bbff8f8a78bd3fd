"""A finding of something unused, and the test of whether its name is a slip for another."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import NamedTuple

from deckkit.problems import Problem, nearest

_LONG_NAME = 9  # A name of this many letters may have two of them wrong.


class Unused(NamedTuple):
    problem: Problem
    fields: frozenset[str] = frozenset()  # That it would have printed.
    is_spare: bool = False  # No default is printed in its place, so it is only worth a note.


def meant(name: str, choices: Iterable[str]) -> str | None:
    """Return the choice that a name differs from only by capitals, hyphens or a slip of a key."""
    slips = [each for each in choices if _is_slip(letters(name), letters(each))]
    return nearest(name, slips, cutoff=0)


def letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def _is_slip(typed: str, right: str) -> bool:
    if typed == right:
        return True
    # 'pink' is no slip for 'ink', nor 'accent2' for 'accent'.
    has_other_digits = re.findall(r"\d", typed) != re.findall(r"\d", right)
    if typed[:1] != right[:1] or has_other_digits or len(right) < 3:
        return False
    shared = sum(block.size for block in SequenceMatcher(None, typed, right).get_matching_blocks())
    return max(len(typed), len(right)) - shared <= (2 if len(right) >= _LONG_NAME else 1)
