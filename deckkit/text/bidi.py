"""The Unicode bidirectional algorithm (UAX #9). The rule numbers in comments are its own.

Python's bidi packages return reordered text, but shaping needs each character's level.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TypeVar

T = TypeVar("T")

_MAY_BE_RTL = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefe"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_ISOLATES = {"LRI", "RLI", "FSI"}
_EMBEDDINGS = {"LRE", "RLE", "LRO", "RLO"}
_REMOVED = {*_EMBEDDINGS, "PDF", "BN"}
_NEUTRAL = {"B", "S", "WS", "ON", "PDI", *_ISOLATES}
_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}
_MAX_DEPTH = 125


def is_right_to_left(text: str, language_is_rtl: bool) -> bool:
    """Choose a paragraph's direction. Arabic or Hebrew that starts with a Latin word is RTL."""
    if not _MAY_BE_RTL.search(text):
        return language_is_rtl and not any(map(str.isalpha, text))
    return language_is_rtl or _starts_rtl([unicodedata.bidirectional(c) for c in text])


def levels(text: str, rtl: bool) -> list[int] | None:
    """Return each character's embedding level, or None where all are 0."""
    if not rtl and not _MAY_BE_RTL.search(text):
        return None
    original = [unicodedata.bidirectional(character) or "L" for character in text]
    kinds, explicit = _explicit_levels(original, int(rtl))
    kept = [index for index, kind in enumerate(original) if kind not in _REMOVED]
    resolved = list(explicit)
    for indices, before, after in _run_sequences(kept, original, explicit, int(rtl)):
        level = explicit[indices[0]]
        types = [kinds[index] for index in indices]
        _resolve_weak(types, before)
        _resolve_brackets(types, [text[index] for index in indices], before, _direction(level))
        _resolve_neutral(types, before, after, _direction(level))
        raises = {"L": 1, "EN": 1, "AN": 1} if level % 2 else {"R": 1, "EN": 2, "AN": 2}
        for index, kind in zip(indices, types, strict=True):
            resolved[index] = level + raises.get(kind, 0)  # I1, I2
    for index, kind in enumerate(original):
        if kind in _REMOVED:
            resolved[index] = resolved[index - 1] if index else int(rtl)
    return resolved


def reorder(items: Sequence[T], item_levels: Sequence[int]) -> list[T]:
    """Put one line's items in left-to-right order (L2)."""
    pairs = list(zip(items, item_levels, strict=True))
    for level in range(max(item_levels, default=0), 0, -1):
        runs = [(high, list(run)) for high, run in groupby(pairs, lambda p: p[1] >= level)]  # noqa: B023
        pairs = [pair for high, run in runs for pair in (reversed(run) if high else run)]
    return [item for item, _ in pairs]


def _direction(level: int) -> str:
    return "R" if level % 2 else "L"


def _starts_rtl(kinds: Sequence[str]) -> bool:
    """Tell whether the first strong character outside any isolate is right to left (P2)."""
    depth = 0
    for kind in kinds:
        depth += (kind in _ISOLATES) - (kind == "PDI")
        if depth < 0:
            break
        if depth == 0 and kind in ("L", "R", "AL"):
            return kind != "L"
    return False


def _explicit_levels(original: list[str], base: int) -> tuple[list[str], list[int]]:
    """Apply embeddings, overrides and isolates (X1 to X8)."""
    stack: list[tuple[int, str | None, bool]] = [(base, None, False)]
    kinds, found = [], []
    for index, kind in enumerate(original):
        if kind == "PDI" and any(isolate for _, _, isolate in stack):
            while not stack.pop()[2]:
                pass
        elif kind == "PDF" and len(stack) > 1 and not stack[-1][2]:
            stack.pop()
        level, override, _ = stack[-1]
        found.append(level)
        kinds.append(override or kind)
        if kind in _ISOLATES or kind in _EMBEDDINGS:
            rtl = _starts_rtl(original[index + 1 :]) if kind == "FSI" else kind[0] == "R"
            inner = level + 1 + (level % 2 == rtl)
            if inner <= _MAX_DEPTH:
                stack.append((inner, kind[0] if kind[2] == "O" else None, kind in _ISOLATES))
    return kinds, found


def _run_sequences(
    kept: list[int], kinds: list[str], explicit: list[int], base: int
) -> Iterator[tuple[list[int], str, str]]:
    """Yield each isolating run sequence, with the directions at its two ends (X10)."""
    sequences: list[list[int]] = []
    unclosed: list[list[int]] = []
    for _, group in groupby(kept, explicit.__getitem__):
        run = list(group)
        if kinds[run[0]] == "PDI" and unclosed:
            sequence = unclosed.pop()
        else:
            sequences.append(sequence := [])
        sequence += run
        if kinds[run[-1]] in _ISOLATES:
            unclosed.append(sequence)
    around = [base, *(explicit[index] for index in kept), base]
    position = {index: number for number, index in enumerate(kept, 1)}
    for sequence in sequences:
        first, last, level = sequence[0], sequence[-1], explicit[sequence[0]]
        after = base if kinds[last] in _ISOLATES else around[position[last] + 1]
        before = around[position[first] - 1]
        yield sequence, _direction(max(level, before)), _direction(max(level, after))


def _runs_of(types: list[str], wanted: set[str]) -> list[tuple[int, int]]:
    groups = groupby(range(len(types)), lambda index: types[index] in wanted)
    return [(run[0], run[-1] + 1) for run in [list(group) for hit, group in groups if hit]]


def _resolve_weak(types: list[str], before: str) -> None:
    strong = previous = before
    for index, kind in enumerate(types):
        if kind == "NSM":  # W1
            kind = "ON" if previous in _ISOLATES or previous == "PDI" else previous
        previous = kind
        strong = kind if kind in ("L", "R", "AL") else strong
        types[index] = "R" if kind == "AL" else "AN" if (kind, strong) == ("EN", "AL") else kind
    for index in range(1, len(types) - 1):  # W4
        left, kind, right = types[index - 1 : index + 2]
        if left == right and (kind, left) in (("ES", "EN"), ("CS", "EN"), ("CS", "AN")):
            types[index] = left
    for start, end in _runs_of(types, {"ET"}):  # W5
        if "EN" in types[max(start - 1, 0) : end + 1]:
            types[start:end] = ["EN"] * (end - start)
    strong = before
    for index, kind in enumerate(types):  # W6, W7
        strong = kind if kind in ("L", "R") else strong
        if kind in ("ES", "ET", "CS"):
            types[index] = "ON"
        elif (kind, strong) == ("EN", "L"):
            types[index] = "L"


def _bracket_pairs(types: list[str], characters: list[str]) -> list[tuple[int, int]]:
    pairs = []
    opened: list[int] = []
    for index, character in enumerate(characters):
        if types[index] != "ON" or not unicodedata.mirrored(character):
            continue
        if (category := unicodedata.category(character)) == "Ps":
            opened.append(index)
        elif category == "Pe":
            for depth in reversed(range(len(opened))):
                # A closing bracket follows its opening one in the code charts.
                if ord(character) - ord(characters[opened[depth]]) in (1, 2):
                    pairs.append((opened[depth], index))
                    del opened[depth:]
                    break
    return sorted(pairs)


def _resolve_brackets(types: list[str], characters: list[str], before: str, embedding: str) -> None:
    """Give both brackets of a pair one direction (N0)."""
    for start, end in _bracket_pairs(types, characters):
        inside = {_STRONG[kind] for kind in types[start:end] if kind in _STRONG}
        if inside:
            earlier = (_STRONG[kind] for kind in reversed(types[:start]) if kind in _STRONG)
            direction = embedding if embedding in inside else next(earlier, before)
            for index in (start, end):
                types[index] = direction
                for mark in range(index + 1, len(types)):
                    if unicodedata.bidirectional(characters[mark]) != "NSM":
                        break
                    types[mark] = direction


def _resolve_neutral(types: list[str], before: str, after: str, embedding: str) -> None:
    for start, end in _runs_of(types, _NEUTRAL):  # N1, N2
        left = _STRONG[types[start - 1]] if start else before
        right = _STRONG[types[end]] if end < len(types) else after
        types[start:end] = [left if left == right else embedding] * (end - start)
