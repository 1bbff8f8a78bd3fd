"""Finding sentences that a translation has copied from its source.

A name, a symbol or a word that two languages share is rightly the same, so a copy needs ordinary
words: several, or one that the pack translates elsewhere, or one in another script.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property

from icu4py.breakers import WordBreaker

from deckkit import languages

_SENTENCE = re.compile(r"(?:[^.!?。！？؟\n]|\.(?=\w))+[.!?。！？؟]?")
_ADDRESS = re.compile(r"\S*\w[./@]\w\S*|©.*")
_SURE = 3  # Ordinary words.


class Copies:
    def __init__(self, pairs: Iterable[tuple[str, str]], language: str) -> None:
        """`pairs` are all the pack's sources and translations, without markup."""
        self._pairs, self._language = list(pairs), language

    def find(self, source: str, text: str, source_language: str, is_adapted: bool) -> str | None:
        """Return the first copied sentence. A party card is often a name or a borrowed phrase."""
        theirs = {_bare(each): each for each in _sentences(source)}
        own = list(dict.fromkeys(map(_bare, _sentences(text))))
        is_whole = list(theirs) == own
        is_other_script = languages.script(source_language) != languages.script(self._language)
        for sentence in (theirs[each] for each in own if each in theirs):
            words = _ordinary_words(sentence, source_language)
            if is_other_script and is_whole and not (words or is_adapted):
                words = self._translated_name(sentence)
            is_sentence = len(words) > 1 and not sentence[-1].isalnum() and not is_adapted
            is_foreign = is_other_script or is_sentence or not self._translated.isdisjoint(words)
            is_enough = len(words) > is_adapted and (is_whole or len(words) > 1)
            if len(words) >= _SURE + is_adapted or (is_enough and is_foreign):
                return sentence
        return None

    def _translated_name(self, name: str) -> list[str]:
        """Return a name's words if the pack translates each elsewhere, as in Fire Dragon."""
        words = re.findall(r"[^\W\d]{3,}", name.lower())
        return words if self._translated.issuperset(words) else []

    @cached_property
    def _translated(self) -> set[str]:
        """The words of the source that no real translation has kept."""
        changed = [pair for pair in self._pairs if pair[0] != pair[1]]
        sources, texts = (
            set(re.findall(r"\w+", " ".join(pair[side] for pair in changed).lower()))
            for side in (0, 1)
        )
        return sources - texts


def _sentences(text: str) -> list[str]:
    return [" ".join(words) for each in _SENTENCE.findall(text) if (words := each.split())]


def _bare(sentence: str) -> str:
    return sentence.casefold().rstrip(".!?。！？؟ ")


def _ordinary_words(sentence: str, language: str) -> list[str]:
    """Return the words that have no capital, and do not join a name, as in Lord of the Rings."""
    if sentence.isupper() and sentence.count(" ") >= _SURE:  # Its capitals mark no names.
        sentence = sentence.capitalize()
    found = WordBreaker(_ADDRESS.sub(" ", sentence), language)
    words = [each for each in found if all(unicodedata.category(c)[0] in "LM" for c in each)]
    shapes = "".join("A" if w != w.lower() else "a" if len(w) <= 3 else "b" for w in words)
    if sentence[-1].isalnum():  # A name has no full stop.
        shapes = re.sub("(?<=A)a+(?=A)", lambda short: "A" * len(short[0]), shapes)
    ordinary = [word for word, shape in zip(words, shapes, strict=True) if shape != "A"]
    is_symbol = all(len(word) <= 2 and word.isascii() for word in ordinary)  # As in "5 kg".
    return [] if is_symbol or len("".join(ordinary)) < 2 else ordinary
