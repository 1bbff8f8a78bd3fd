"""Telling which language someone means by a name or a code, from CLDR's names and aliases."""

import difflib
import pickle
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache

from babel import Locale, localedata
from babel.core import get_global
from babel.languages import get_official_languages

from deckkit import languages
from deckkit.problems import UsageError, excerpt

_MOST_SUGGESTED = 6
_MOST_WORDS = 8
_WITHOUT_COUNTRY = re.compile("[a-z]+(_[A-Z][a-z]{3})?")  # Such as zh and zh_Hant.
# Usual English names that CLDR does not give.
_OTHER_NAMES = {
    "fa": "Farsi",
    "bn": "Bengali",
    "zh": "Mandarin",
    "es": "Castilian",
    "sl": "Slovene",
    "az": "Azeri",
    "nb": "Bokmål",
    "nn": "Nynorsk",
}


def meant(typed: str) -> tuple[str | None, list[str]]:
    """Return the tag that was meant, or else None and the tags that may have been."""
    words = _plain(typed).split()
    if not 0 < len(words) <= _MOST_WORDS:
        return None, []
    code, name = _as_code("-".join(re.findall(r"[^\s()]+", typed))), " ".join(words)
    if code and typed.lstrip()[0].islower():  # So 'ga' is Irish, though 'Ga' is a language too.
        return code, []
    found = {*filter(None, [code]), *_named(name)} or set(_qualified(words))
    if len(found) == 1:
        return found.pop(), []
    return None, (sorted(found) or _suggestions(words))[:_MOST_SUGGESTED]


def tag_of(typed: str) -> str:
    """Return the language that a name or a code stands for, or raise UsageError."""
    tag, suggested = meant(typed)
    if tag is None:
        names = " or ".join(f"{full_name(each)} ({each})" for each in suggested)
        hint = f"Did you mean {names}?" if names else "Try its English name, or a code such as de."
        raise UsageError(f"deckkit cannot tell which language {excerpt(typed)} is. {hint}")
    return tag


def canonical(tag: str) -> str:
    """Give a tag its language's usual code: de-AT for ger-AT."""
    base, *rest = tag.split("-")
    usual = get_global("language_aliases").get(base, base).split("_")
    return "-".join([usual[0], *map(_territory, rest or usual[1:])])


def full_name(tag: str) -> str:
    """Return a tag's English name with its script and country: Portuguese (Brazil)."""
    base, *rest = tag.split("-")
    english = Locale("en")
    parts = [english.scripts.get(each) or english.territories.get(each, each) for each in rest]
    return languages.name(base) + (f" ({', '.join(parts)})" if parts else "")


def _territory(code: str) -> str:
    """Give a country its usual code: GB for UK."""
    return str(get_global("territory_aliases").get(code, [code])[0])


def _plain(text: str) -> str:
    """Return the words of a name, without capitals, accents or punctuation."""
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return " ".join(re.sub(r"[-_(),.’']", " ", "".join(letters).casefold()).split())


def _as_code(typed: str) -> str | None:
    try:
        tag = canonical(languages.normalise(typed))
    except ValueError:
        return None
    base, *rest = tag.split("-")
    if base in ("und", "mul", "zxx", "all") or not all(map(_is_subtag, rest)):
        return None
    if base in Locale("en").languages or "qaa" <= base <= "qtz":  # Those are for private use.
        return tag
    # A rare language has a code and no name. That is less likely than the start of a name.
    is_rare = base in get_global("likely_subtags") and not any(_starting_with(base))
    return tag if is_rare else None


def _is_subtag(part: str) -> bool:
    english = Locale("en")
    return (
        part in english.territories or part in english.scripts or part.upper() in english.variants
    )


def _by_name(pairs: Iterable[tuple[str, str]]) -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for code, name in pairs:
        if code not in ("und", "mul", "zxx", "root"):
            found.setdefault(_plain(name), set()).add(canonical(code.replace("_", "-")))
    return found


@cache
def _english_names() -> dict[str, set[str]]:
    return _by_name([*Locale("en").languages.items(), *_OTHER_NAMES.items()])


@cache
def _own_names() -> dict[str, set[str]]:
    """Index each language's names for itself. `Locale` would keep 150 MB of their other data."""
    pairs = []
    for code in filter(_WITHOUT_COUNTRY.fullmatch, localedata.locale_identifiers()):
        with open(localedata.resolve_locale_filename(code), "rb") as file:  # noqa: PTH123
            names = pickle.load(file).get("languages", {})
        base = code.partition("_")[0]
        pairs += [(key, name) for key, name in names.items() if key.partition("_")[0] == base]
    return _by_name(pairs)


def _named(name: str) -> set[str]:
    return _english_names().get(name) or _own_names().get(name, set())


def _qualified(words: list[str]) -> Iterator[str]:
    """Yield the readings of a language's name with a country or script, before it or after."""
    for cut in range(1, len(words)):
        first, second = " ".join(words[:cut]), " ".join(words[cut:])
        for name, qualifier in ((first, second), (second, first)):
            for tag in _named(name):
                for locale in map(Locale, filter(localedata.exists, ("en", tag))):
                    for code, shown in (*locale.territories.items(), *locale.scripts.items()):
                        if qualifier == _plain(shown) or _territory(qualifier.upper()) == code:
                            yield f"{tag}-{code}"


def _starting_with(start: str) -> Iterator[str]:
    for name, tags in (_english_names() | _own_names()).items():
        if name.startswith(start):
            yield from sorted(tags)


def _suggestions(words: list[str]) -> list[str]:
    """List the languages of a country with this code, or whose names begin so, or are alike."""
    name, known = " ".join(words), _own_names() | _english_names()
    spoken = get_official_languages(name, de_facto=True)
    begun = sorted(_starting_with(name), key=lambda tag: len(tag) != 2)  # Common languages first.
    alike = [] if begun else [*difflib.get_close_matches(name, known, cutoff=0.8), *words]
    others = (tag for each in alike for tag in sorted(known.get(each, ())))
    return list(dict.fromkeys([*(each.replace("_", "-") for each in spoken), *begun, *others]))
