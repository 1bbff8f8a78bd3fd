"""Where a line may break."""

import re
from functools import cache
from itertools import accumulate
from typing import Any

from icu4py.breakers import CharacterBreaker, LineBreaker

from deckkit import languages

SOFT_HYPHEN = "\u00ad"
OBJECT = "\ufffc"  # Stands in the text for a blank or an icon.

# One-letter words that these languages keep on the same line as the next word.
_KEEP_NEXT = {"pl": "aiouwz", "cs": "aikosuvz", "sk": "aikosuvz", "ru": "вксоуиая", "uk": "взуіай"}
_HYPHENATION_LOCALES = {"en": "en_GB", "de": "de_DE", "pt": "pt_PT", "no": "nb_NO"}
_WORD = re.compile(r"[^\W\d_]{5,}")
# Unicode lets Korean and Japanese break between any two syllables, which reads badly in large type.
_ICU_LOCALES = {"ja": "ja@lb=strict;lw=phrase", "ko": "ko@lw=phrase"}
_NEVER_STARTS_LINE = {"– ", "— ", "- ", "–", "—", "% ", "%"}
_JOINERS = "-‐־–/"
_SHORT_BEFORE = re.compile(r"(?:\d|(?<![^\W\d_])[^\W\d_]{0,2})\W?.$")
_SHORT_AFTER = re.compile(r"\d|[^\W\d_]{1,3}(?![^\W\d_])")
# Latin words and numbers with simple punctuation break only at spaces, so they skip the slower ICU.
_LETTERS = f"[0-9A-Za-zÀ-ÖØ-öø-ſ{OBJECT}]++"
_PLAIN_WORDS = re.compile(f'(?:[“"]?+{_LETTERS}(?:[\'’]{_LETTERS})?+[.,?!:;]?+[”"]?+(?: |$))++')


def segments(text: str, language: str) -> list[str]:
    """Split a paragraph after each place where a line may end."""
    base = languages.base(language)
    if _PLAIN_WORDS.fullmatch(text):
        return _plain_segment(_KEEP_NEXT.get(base, "")).findall(text)
    return _by_unicode(text, base)


@cache
def _plain_segment(short_words: str) -> re.Pattern[str]:
    lead = f'(?:[“"]?[{short_words}{short_words.upper()}] )*' if short_words else ""
    return re.compile(lead + "[^ ]+ ?")


def _by_unicode(text: str, base: str) -> list[str]:
    # A blank counts as a letter, so that no line breaks between it and its punctuation.
    stand_in = text.replace(OBJECT, "X")
    short_words = _KEEP_NEXT.get(base, "")
    found: list[str] = []
    start, joined = 0, False
    for segment in LineBreaker(stand_in, _ICU_LOCALES.get(base, base)):
        piece = text[start : start + len(segment)]
        start += len(segment)
        if found and (joined or piece in _NEVER_STARTS_LINE):
            found[-1] += piece
        else:
            found.append(piece)
        if segment[-1] in _JOINERS:  # A number or a short part stays with the rest: 6-os, e-mail.
            joined = bool(_SHORT_BEFORE.search(segment[-5:]) or _SHORT_AFTER.match(stand_in, start))
        elif short_words:
            word = piece.lstrip("(„«“\"'")
            joined = len(word) == 2 and word[1] == " " and word[0].lower() in short_words
        else:
            joined = False
    return found


def characters(text: str) -> list[str]:
    """Split a text into what a reader counts as characters, each with its marks."""
    return list(text if max(text) < "\u0300" else CharacterBreaker(text, "root"))


def division_points(text: str, language: str) -> list[int]:
    """Return the offsets at which a segment may be divided, when it does not fit whole."""
    plain = LineBreaker(text.replace(OBJECT, "X"), "root@lb=strict")
    ends = list(accumulate(map(len, plain)))[:-1]
    return [end for end in ends if text[end - 1] != " "] + _hyphenation_points(text, language)


def takes_hyphen(text: str) -> bool:
    """Tell whether a word divided after this text shows a hyphen."""
    return text[-1].isalpha() and text[-1] < "\u2e80"


def _hyphenation_points(text: str, language: str) -> list[int]:
    words = list(_WORD.finditer(text))
    if not words or not (hyphenator := _hyphenator(language)):
        return []
    # Skip points with `data`: dividing there changes the spelling (Hungarian ssz becomes sz-sz).
    points = ((word, point) for word in words for point in hyphenator.positions(word[0]))
    return [word.start() + point for word, point in points if not point.data]


@cache
def _hyphenator(language: str) -> Any:
    import pyphen  # Late, since some languages' patterns take most of a second to load.

    name = pyphen.language_fallback(_HYPHENATION_LOCALES.get(language, language))
    return pyphen.Pyphen(lang=name, left=2, right=3) if name else None
