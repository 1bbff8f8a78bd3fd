"""Whether words and texts are alike, in any language and in linear time."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

_ARTICLES = {"a", "an", "the"}
_NOT_WORD = re.compile(r"[\s!-/:-@\[-^`{-~¡«»¿\u2010-\u2027。、！？]+")
_ACCENT = re.compile("[\u0300-\u036f'’]")
_NEIGHBOURS_COMPARED = 8


def occurs(keyword: str, text: str) -> bool:
    """Tell whether the text has the keyword, allowing for inflection."""
    words = _words(text)
    return any(
        key in word or (len(word) > 2 and (word[:3] == key[:3] or _ratio(key, word) >= 0.55))
        for key in _words(keyword)
        for word in words
    )


def repeats(texts: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Yield (index, earlier index) for texts that differ only in punctuation or by a typo."""
    exact: dict[str, int] = {}
    # Two texts that differ in one word share a half, so compare only those that do.
    by_half: dict[tuple[object, ...], list[tuple[int, list[str]]]] = {}
    for index, text in enumerate(texts):
        if not text.strip():
            continue
        words = [word for word in _words(text) if word not in _ARTICLES] or [text]
        earlier = exact.setdefault(" ".join(words), index)
        if earlier == index and len(text) >= 12:
            count = len(words)
            for half in ((count, *words[: count // 2]), (-count, *words[count // 2 :])):
                others = by_half.setdefault(half, [])
                for other_index, other in others[-_NEIGHBOURS_COMPARED:]:
                    pairs = [pair for pair in zip(words, other, strict=True) if pair[0] != pair[1]]
                    if len(pairs) == 1 and _is_typo(*pairs[0]):
                        earlier = other_index
                others.append((index, words))
        if earlier != index:
            yield index, earlier


def _words(text: str) -> list[str]:
    folded = _ACCENT.sub("", unicodedata.normalize("NFD", text.casefold()))
    return _NOT_WORD.sub(" ", re.sub("_+", " _ ", folded)).split()


def _is_typo(word: str, other: str) -> bool:
    if abs(len(word) - len(other)) > 3 or (word[:2] != other[:2] and word[-2:] != other[-2:]):
        return False
    return not any(map(str.isdigit, word + other)) and _ratio(word, other) >= 0.8


def _ratio(word: str, other: str) -> float:
    return SequenceMatcher(None, word[:60], other[:60]).ratio()
