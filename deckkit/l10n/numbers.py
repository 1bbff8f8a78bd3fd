"""Comparing the numbers of two texts, whether they are in digits or in words."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple

import yaml
from icu4py.messageformat import MessageFormat

from deckkit import languages, resources

# Groups of three may be parted by a space, and any mark may be a decimal one.
_NUMBER = re.compile(r"\d{1,3}(?:[ \u00a0\u202f\u2009'’]\d{3})+(?!\d)|\d+(?:[.,٫٬]\d+)*")
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05c1-\u05c7\u064b-\u065f]")
_MYRIADS = {"万": 10_000, "萬": 10_000, "만": 10_000, "千": 1000, "천": 1000}
_IN_MYRIADS = re.compile(
    rf"(?<![\d,.])(?:\d{{1,4}}(?:\.\d\d?)?[{''.join(_MYRIADS)}])+\d{{0,4}}"
)  # 1万5000
_IN_LAKHS = re.compile(r"(?<![\d,])\d\d?(?:,\d\d)+,\d{3}(?!\d)")  # 1,00,000
_MONTH = re.compile(r"(\d+) ?[月월]")  # Other languages name it.
_ROMAN_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_ROMAN = [tens + units for tens in ("", "X", "XX") for units in _ROMAN_UNITS]
_GENDERS = ("", "-masculine", "-feminine", "-neuter")
_CASES = ("", "-genitive", "-dative", "-accusative", "-instrumental", "-locative", "-ablative")
# ICU's rule sets. A language that lacks one spells the plain number instead.
_CARDINALS = (
    "numbering",
    *(f"cardinal{gender}{case}" for gender, case in product(_GENDERS, _CASES)),
    *("cardinal-alternate2", "cardinal-native", "construct-masculine", "construct-feminine"),
)
_ORDINALS = tuple(f"ordinal{gender}" for gender in _GENDERS)
_COMMON = range(2, 13)  # The numbers whose words are compared with one another.
_IMPLIED = ("0", "1")  # By "no" or "a", or by no word at all.
_LONGEST_SPELT = 7  # Digits.
_DUALS = {"ar": r"\w{2}(?:ان|ين|تا|تي)\b", "he": r"\wיים\b", "sl": r"\w"}
_ATTACHES_WORDS = ("Arab", "Hebr", "Hans", "Hant", "Jpan", "Kore", "Thai", "Laoo", "Khmr", "Mymr")


class Difference(NamedTuple):
    lost: list[str]  # As the source has them.
    added: list[str]  # As the translation has them.


def difference(source: str, source_language: str, text: str, language: str) -> Difference:
    """Return the numbers that only one side has. Either may spell out what the other does not."""
    theirs, own = _Numbers(source, source_language), _Numbers(text, language)
    lost = [n for n in theirs.digits - own.digits if theirs.digits[n] > own.count(n)]
    added = [n for n in own.digits - theirs.digits if own.digits[n] > theirs.count(n)]
    if not (lost and added):
        # Unless one has taken another's place, a number may be said once for twice.
        lost = [n for n in {**theirs.digits, **theirs.spelt} if not own.has(n)]
        added = [n for n in {**own.digits, **own.spelt} if not theirs.has(n)]
        lost = [n for n in lost if not own.may_hide(n)]
        added = [n for n in added if n not in _IMPLIED and not theirs.may_hide(n)]
    if not (lost and added):  # A word alone proves nothing: it may be an idiom, or no number.
        lost = [n for n in lost if n in theirs.digits and n not in {*_IMPLIED, *theirs.months}]
        added = [n for n in added if n in own.digits and n not in own.months]
    typed = theirs.spelt | theirs.typed, own.spelt | own.typed
    return Difference([typed[0][n] for n in lost], [typed[1][n] for n in added])


class _Numbers:
    """The numbers of one text. Each is named by its digits, without separators."""

    def __init__(self, text: str, language: str) -> None:
        self.language, self.folded = language, _folded(text)
        plain = _IN_LAKHS.sub(lambda each: each[0].replace(",", ""), text)
        plain = _IN_MYRIADS.sub(_without_myriads, plain)
        found = [pair for each in _NUMBER.finditer(plain) for pair in _values(each)]
        self.digits = Counter(value for value, _ in found)
        self.typed = dict(found)
        capitals = re.findall(
            r"(?<![A-Za-z])[IVX]+(?=e?(?![A-Za-z]))", unicodedata.normalize("NFKC", text)
        )
        self.roman = Counter(str(_ROMAN.index(each)) for each in capitals if each in _ROMAN)
        self.months = {str(int(each)) for each in _MONTH.findall(text) if len(each) <= 2}

    def count(self, number: str) -> int:
        """Count it in digits, and in any word that may be one of its forms."""
        words = _pattern(number, self.language).findall(self.folded)
        return self.digits[number] + self.roman[number] + len(words)

    def has(self, number: str) -> bool:
        return number in self.digits or number in self.spelt or bool(self.count(number))

    def may_hide(self, number: str) -> bool:
        """Tell whether it may be there unseen: as a dual, or in words that CLDR does not have."""
        dual = _DUALS.get(languages.base(self.language))
        is_dual = number == "2" and dual and re.search(dual, self.folded)
        return bool(is_dual) or not _spellings("3", self.language, _CARDINALS)

    @cached_property
    def spelt(self) -> dict[str, str]:
        """Return the small numbers that it has as whole words."""
        found = _common_words(self.language).finditer(self.folded)
        return {str(each.lastgroup).removeprefix("n"): each[0] for each in found}


@cache
def _common_words(language: str) -> re.Pattern[str]:
    edge = "" if languages.script(language) in _ATTACHES_WORDS else r"\b"
    groups = [
        f"(?P<n{number}>{'|'.join(map(re.escape, sorted(forms, reverse=True)))})"
        for number in reversed(_COMMON)
        if (forms := _spellings(str(number), language, _CARDINALS))
    ]
    return re.compile(f"{edge}(?:{'|'.join(groups) or '(?!)'}){edge}")


def _values(found: re.Match[str]) -> Iterator[tuple[str, str]]:
    """Yield the number that some digits are, or several if they are a list such as 1,2,3."""
    parts = re.split(r"\D", found[0])
    first, *others = ("".join(str(unicodedata.digit(c)) for c in part) for part in parts)
    if all(len(each) == 3 for each in others):
        yield (first + "".join(others)).lstrip("0") or "0", found[0]
    elif all(len(each) == 3 for each in others[:-1]):
        whole = (first + "".join(others[:-1])).lstrip("0") or "0"
        yield f"{whole}.{others[-1]}".rstrip("0").rstrip("."), found[0]
    else:
        yield from zip([first, *others], parts, strict=True)


def _without_myriads(found: re.Match[str]) -> str:
    parts = re.findall(r"([\d.]+)(\D?)", found[0])
    return str(round(sum(float(digits) * _MYRIADS.get(unit, 1) for digits, unit in parts)))


def _folded(text: str) -> str:
    """Drop case, accents and soft hyphens, which vary between the forms of a word."""
    letters = unicodedata.normalize("NFD", text.casefold().replace("\xad", ""))
    return unicodedata.normalize("NFC", _ACCENTS.sub("", letters))


@cache
def _speller(language: str, rules: str) -> MessageFormat:
    return MessageFormat(f"{{n,spellout,%spellout-{rules}}}", language)


@cache
def _spellings(number: str, language: str, rule_sets: tuple[str, ...]) -> frozenset[str]:
    if not number.isdecimal() or len(number) > _LONGEST_SPELT:
        return frozenset()
    # ICU spells an unknown language as it does the computer's own.
    plain = [_speller(tag, "numbering").format({"n": 123}) for tag in (language, "zxx")]
    if plain[0] == plain[1] and languages.base(language) != "en":
        return frozenset()
    spelt = (_speller(language, each).format({"n": int(number)}) for each in rule_sets)
    return frozenset(_folded(each).removeprefix("one ") for each in spelt)


@cache
def _other_words() -> dict[str, dict[str, str]]:
    text = (resources.DATA / "number_words.yaml").read_text("utf-8")
    return yaml.load(text, yaml.BaseLoader)  # type: ignore[no-any-return]


@cache
def _pattern(number: str, language: str) -> re.Pattern[str]:
    """Match a number's words in any form: as they begin, or inside a compound if they are long."""
    words = _spellings(number, language, _CARDINALS + _ORDINALS)
    inflects = languages.base(language) != "en"
    stems = {each[: max(3, len(each) - 2)] for each in words if inflects}
    stems |= set(_folded(_other_words().get(languages.base(language), {}).get(number, "")).split())
    is_attached = languages.script(language) in _ATTACHES_WORDS
    choices = [
        ("" if is_attached or (inflects and len(each) > 3 and each in words) else r"\b")
        + re.escape(each)
        for each in sorted(stems | words, key=len, reverse=True)
    ]
    return re.compile("|".join(choices) or "(?!)")
