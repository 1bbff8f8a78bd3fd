"""Marking where each field lies in a text, so that its stars pair only with one another."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from deckkit.markup.emphasis import FIELD_END, FIELD_START


def enclosed(text: str, fields: Sequence[tuple[int, str]]) -> str:
    """Mark the fields that have stars. Each is given as it was typed, with the offset at which
    its `{{ }}` begins: several share one if they were joined."""
    parts: list[str] = []
    done = 0
    for start, end in _ranges(text, fields):
        parts += text[done:start], FIELD_START, text[start:end], FIELD_END
        done = end
    return "".join(parts) + text[done:]


def _ranges(text: str, fields: Sequence[tuple[int, str]]) -> Iterator[tuple[int, int]]:
    offsets = sorted({offset for offset, _ in fields})
    for start, limit in pairwise([*offsets, len(text)]):
        together = [typed.strip() for offset, typed in fields if offset == start]
        if together == [""] and text[start - 1 : start + 1] == "**":
            yield start, start  # An empty field between stars, which still have to pair.
        stars = sum(typed.count("*") for typed in together)
        # Otherwise a filter has changed them, or put one inside another.
        is_intact = all(typed in text[start:limit] for typed in together)
        if stars and is_intact:
            for typed in together:
                if (found := text.find(typed, start, limit)) >= 0:
                    start = found + len(typed)
                    yield from [(found, start)] if "*" in typed else ()
        elif stars and text.count("*", start, limit) == stars:
            yield start, limit
