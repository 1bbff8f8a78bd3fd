"""Choosing fonts: by role or family, then by which one has the character."""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain
from typing import TypeAlias

from deckkit import languages
from deckkit.problems import Fault, nearest, suggest
from deckkit.text import bundled
from deckkit.text.fonts import Font, Typeface

Family: TypeAlias = str | tuple[Typeface, ...]  # A bundled family's name, or a deck's own faces.

_BRING_FONT = (
    "Installed fonts are not used: copy its .ttf or .otf file into the deck's folder 'fonts'"
)
_SERIF = re.compile("(?<!sans.)serif|times|georgia|garamond|minion|palatino|baskerville", re.I)
_ASKS_FOR_EMOJI = re.compile("[\ufe0f\U0001f1e6-\U0001f1ff]")  # The emoji selector, or a flag.
# Chinese and Japanese share these with Latin text, but draw them wider and higher.
_SHARED_PUNCTUATION = {"“", "”", "…", "—"}
# These two are compiled when first used, since such wide ranges take long.
_CJK = (
    "[\u1100-\u11ff\u2e80-\u9fff\uac00-\ud7ff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef"
    "\U00020000-\U0003ffff]"
)
# Scripts in which no one writes italics: those from Hebrew to the Indic ones, and CJK.
NO_ITALICS = f"[\u0590-\u1cff\ua000-\uabff\ufb1d-\ufdff\ufe70-\ufefc]|{_CJK}"
# A character's Noto font is named after the first word of its Unicode name, except for these.
_NOTO_NAMES = {
    "CANADIAN": "Noto Sans Canadian Aboriginal",
    "EGYPTIAN": "Noto Sans Egyptian Hieroglyphs",
    "LATIN": "Noto Sans",
    "MATHEMATICAL": "Noto Sans Math",
    "MUSICAL": "Noto Music",
    "OL": "Noto Sans Ol Chiki",
    "TIBETAN": "Noto Serif Tibetan",
}


class FontStack:
    """Families in order of preference, at one weight and slope."""

    def __init__(
        self, families: Sequence[Family], weight: int, italic: bool, language: str
    ) -> None:
        self._families, self._weight, self.italic = families, weight, italic
        self._language = language
        self._is_ideographic = languages.base(language) in ("zh", "ja")
        self._chosen: dict[str, Font | None] = {}
        self.first = next(self._fonts())

    def font_for(self, cluster: str) -> Font | None:
        """Return the first font that can draw a character with all its marks."""
        if cluster not in self._chosen:
            fonts = self._fonts(emoji=bool(_ASKS_FOR_EMOJI.search(cluster)))
            if self._is_ideographic and cluster in _SHARED_PUNCTUATION:
                fonts = chain(filter(None, [self.font_for("一")]), fonts)
            font = next((each for each in fonts if each.typeface.covers(cluster)), None)
            if font and font.slant and re.match(NO_ITALICS, cluster):
                font = font.typeface.font(self._weight, False)
            self._chosen[cluster] = font
        return self._chosen[cluster]

    @cached_property
    def bolder(self) -> "FontStack":
        weight = min(900, max(700, self._weight + 200))
        return FontStack(self._families, weight, self.italic, self._language)

    def all_in_first(self, text: str) -> bool:
        return set(map(self._chosen.get, text)) == {self.first}

    def _fonts(self, emoji: bool = False) -> Iterator[Font]:
        families, weight, italic = self._families, self._weight, self.italic
        if emoji:  # The emoji font goes first, since text fonts have a plain heart and the like.
            own = [family for family in families if not isinstance(family, str)]
            families = [*own, "Noto Emoji", *families]
        for family in families:
            if isinstance(family, str):
                face = bundled.typeface(family, weight, italic)
            else:
                face = min(family, key=self._distance)
            if face:
                yield face.font(weight, italic)

    def _distance(self, face: Typeface) -> tuple[float, bool, int]:
        weight_gap = abs(face.nearest_weight(self._weight) - self._weight)
        return abs(face.width - 100), face.italic != self.italic, weight_gap


class FontLibrary:
    """The fonts of one edition: its roles, its own files, and the bundled families."""

    def __init__(
        self, language: str, own: Sequence[Typeface] = (), roles: Mapping[str, Family] | None = None
    ) -> None:
        self.language = language
        self._own = {
            face.family: tuple(each for each in own if each.family == face.family) for face in own
        }
        self._named: dict[str, Family] = {
            **{name: name for name in bundled.FAMILIES},
            **bundled.STAND_INS,
            **self._own,
            **bundled.ROLES,
            **(roles or {}),
        }
        self._stacks: dict[tuple[tuple[str, ...], int, bool], FontStack] = {}

    def family(self, name: str) -> Family:
        """Return the role or family that a deck's `fonts` names."""
        if name.casefold() not in map(str.casefold, self._named):
            hint = f"{suggest(name, self._named)} {_BRING_FONT}."
            raise Fault("missing-file", f"there is no font '{name}'", hint=hint)
        return self._known([name])[0]

    def stack(self, names: tuple[str, ...], weight: int = 400, italic: bool = False) -> FontStack:
        key = (names, weight, italic)
        if key not in self._stacks:
            chosen = self._known(names)
            first = chosen[0] if isinstance(chosen[0], str) else None
            families = [*chosen, *self._own.values(), *bundled.fallbacks(first, self.language)]
            unique = list(dict.fromkeys(families))
            self._stacks[key] = FontStack(unique, weight, italic, self.language)
        return self._stacks[key]

    def _known(self, names: Sequence[str]) -> list[Family]:
        folded = {name.casefold(): family for name, family in self._named.items()}
        known = [folded[name.casefold()] for name in names if name.casefold() in folded]
        if not known:
            hint = _unknown_font_hint(names[0], self._named)
            raise Fault("missing-file", f"there is no font '{names[0]}'", hint=hint)
        if isinstance(known[0], str) and not bundled.typeface(known[0], 400, False):
            raise Fault("missing-file", f"'{known[0]}' is not installed", hint=bundled.cjk_hint())
        return known


def _unknown_font_hint(name: str, known: Iterable[str]) -> str:
    likeliest = nearest(name, known, 0.75)
    stand_in = "EB Garamond" if _SERIF.search(name) else "Fira Sans"
    key = name if re.fullmatch(r"\w[\w .-]*", name) else json.dumps(name, ensure_ascii=False)
    return (f"Did you mean '{likeliest}'? " if likeliest else "") + (
        f"{_BRING_FONT}, or give it a stand-in under 'fonts:' in deck.yaml: '{key}: {stand_in}'."
    )


def describe_missing(characters: str) -> tuple[str, str]:
    """Return the message and the hint for characters that no font has."""
    listed = ", ".join(map(_describe, characters[:3]))
    more = f" and {len(characters) - 3} more" if len(characters) > 3 else ""
    return f"no font has {listed}{more}", _missing_hint(characters[0])


def _describe(character: str) -> str:
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".rstrip()
    return f"'{character}' ({name})"


def _missing_hint(character: str) -> str:
    category = unicodedata.category(character)
    script = unicodedata.name(character, "").partition(" ")[0]
    if re.match(_CJK, character):
        if not bundled.typeface("Noto Sans SC", 400, False):
            return bundled.cjk_hint()
        font = "Noto Sans CJK"
    elif not script:
        return "Delete it, or put the font that it was made for in the deck's folder 'fonts'."
    elif script in _NOTO_NAMES:
        font = _NOTO_NAMES[script]
    elif category[0] in "LM":
        font = f"Noto Sans {script.title()}"
    else:
        font = "Noto Sans Math" if category == "Sm" else "Noto Sans Symbols 2"
    return f"Put a font that has it, such as {font}, in the deck's folder 'fonts'."
