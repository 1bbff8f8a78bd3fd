"""Language tags (BCP 47), and each language's name, script, punctuation and capitals.

Babel supplies CLDR's data. It is slow to load, so a deck in English does without it.
"""

import re
import unicodedata
from contextlib import suppress
from functools import cache
from importlib import resources
from typing import TYPE_CHECKING

import yaml

if TYPE_CHECKING:
    from babel import Locale

_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{1,8}){0,6}")
_GREEK_STRESS = re.compile("(?<=[\u0370-\u03ff\u0308])\u0301")
# Without its stress mark, the άι of Μάιος would be read as one vowel.
_GREEK_HIATUS = re.compile("(?:[αεου]\u0301ι|[αεο]\u0301υ)(?![\u0300-\u036f])", re.I)


def normalise(tag: str) -> str:
    """Turn 'pt_br' into 'pt-BR'; raise ValueError if it is not a language tag."""
    lowered = tag.strip().replace("_", "-").lower()
    if not _TAG.fullmatch(lowered):
        raise ValueError(f"'{tag}' is not a language tag")
    language, *subtags = lowered.split("-")
    cased = {2: str.upper, 4: str.title}
    return "-".join([language, *(cased.get(len(part), str)(part) for part in subtags)])


def lineage(tag: str) -> list[str]:
    """Return the tag and those it falls back to: 'pt-BR', then 'pt'."""
    parts = tag.split("-")
    return ["-".join(parts[:count]) for count in range(len(parts), 0, -1)]


def base(tag: str) -> str:
    return tag.partition("-")[0]


@cache
def script(tag: str) -> str:
    """Return the script that a tag names or implies: 'Hant' for zh-TW."""
    if stated := [part for part in tag.split("-")[1:] if len(part) == 4 and part.isalpha()]:
        return stated[0]
    if base(tag) == "en":
        return "Latn"
    from babel.core import get_global

    likely = get_global("likely_subtags")
    found = (likely.get(each.replace("-", "_")) for each in lineage(tag))
    return str(next(filter(None, found), "und_Latn").split("_")[1])


def is_same(tag: str, other: str) -> bool:
    """Tell whether one's text will do in the other: en in en-US does, zh in zh-TW does not."""
    return tag == other or (base(tag) == base(other) and script(tag) == script(other))


def readable(tag: str) -> list[str]:
    """Return the part of a tag's lineage that is in its own script: zh-TW leaves out zh."""
    return [each for each in lineage(tag) if is_same(tag, each)]


@cache
def _locale(tag: str) -> "Locale | None":
    from babel import Locale, UnknownLocaleError

    for each in (each for each in lineage(tag) if each != "und"):  # Babel takes that for English.
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse(each, sep="-")
    return None


@cache
def is_right_to_left(tag: str) -> bool:
    if script(tag) == "Latn":
        return False
    is_usual = script(tag) == script(base(tag))
    locale = (is_usual and _locale(base(tag))) or _locale(f"und-{script(tag)}")
    return bool(locale and locale.text_direction == "rtl")


def name(tag: str) -> str:
    """Return a language's name in English, or its tag if CLDR has none."""
    from babel import Locale

    names = Locale("en").languages
    found = (names.get(each.replace("-", "_")) for each in lineage(tag))
    return str(next(filter(None, found), tag))


def own_name(tag: str) -> str:
    """Return a language's name in itself, with a capital, or its tag if CLDR has none."""
    locale = _locale(tag)
    if not (locale and locale.language_name):
        return tag
    return with_capital(locale.display_name or tag if "-" in tag else locale.language_name, tag)


@cache
def list_separator(tag: str) -> str:
    """Return what stands between the first items of a long list."""
    locale = base(tag) != "en" and _locale(tag)
    pattern: str = locale.list_patterns["standard"]["start"] if locale else "{0}, {1}"
    return pattern.format("", "")


@cache
def _quotes() -> dict[str, str]:
    text = (resources.files("deckkit") / "data" / "quotation_marks.yaml").read_text("utf-8")
    rows = (row for table in yaml.load(text, yaml.BaseLoader).values() for row in table.items())
    return {tag: marks for marks, tags in rows for tag in tags.split()}


def quotation_marks(tag: str) -> tuple[str, ...]:
    """Return the opening and closing marks, then the inner pair. English ones are the default."""
    marks = next(filter(None, map(_quotes().get, lineage(tag))), "“”‘’")
    if base(tag) == "fr":
        return ("«\u00a0", "\u00a0»", *marks[2:])
    return tuple(marks)


def cased(text: str, transform: str, tag: str) -> str:
    """Apply a value of CSS's `text-transform` as the language does."""
    if transform == "capitalize":
        return re.sub(r"\w[\w'’\u0300-\u036f]*", lambda word: with_capital(word[0], tag), text)
    if transform == "lowercase":
        is_turkic = base(tag) in ("tr", "az")
        return (text.replace("I", "ı").replace("İ", "i") if is_turkic else text).lower()
    return capitals(text, tag) if transform == "uppercase" else text


def with_capital(word: str, tag: str, lower_rest: bool = False) -> str:
    """Give a word its initial capital. In Greek that keeps its stress mark; in Dutch, IJ is one."""
    if base(tag) == "nl" and word[:2].lower() == "ij":
        first, length = "IJ", 2
    else:
        first, length = (
            "İ" if word[:1] == "i" and base(tag) in ("tr", "az") else word[:1].title(),
            1,
        )
    return first + (cased(word[length:], "lowercase", tag) if lower_rest else word[length:])


def capitals(text: str, tag: str) -> str:
    """Upper-case a text as its language does."""
    if base(tag) in ("tr", "az"):
        text = text.replace("i", "İ")
    if base(tag) == "el":  # Greek capitals drop the stress mark.
        text = unicodedata.normalize("NFD", text)
        text = _GREEK_STRESS.sub("", _GREEK_HIATUS.sub("\\g<0>\u0308", text))
    return unicodedata.normalize("NFC", text.upper())
