"""Choosing fonts: by role or family, then by which one has the character."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

from deckkit.problems import Fault, suggest
from deckkit.text import bundled
from deckkit.text.fonts import Font, Typeface

Family: TypeAlias = str | tuple[Typeface, ...]  # A bundled family's name, or a deck's own faces.


class FontStack:
    """Families in order of preference, at one weight and slope."""

    def __init__(self, families: Sequence[Family], weight: int, italic: bool) -> None:
        self._families, self._weight, self._italic = families, weight, italic
        self._chosen: dict[str, Font | None] = {}
        self.first = next(self._fonts())

    def font_for(self, cluster: str) -> Font | None:
        """Return the first font that can draw a character with all its marks."""
        if cluster not in self._chosen:
            fonts = self._fonts(emoji="\ufe0f" in cluster)
            self._chosen[cluster] = next((f for f in fonts if f.typeface.covers(cluster)), None)
        return self._chosen[cluster]

    def _fonts(self, emoji: bool = False) -> Iterator[Font]:
        weight, italic = self._weight, self._italic
        for family in ["Noto Emoji", *self._families] if emoji else self._families:
            if isinstance(family, str):
                face = bundled.typeface(family, weight, italic)
            else:
                face = min(
                    family,
                    key=lambda f: (f.italic != italic, abs(f.nearest_weight(weight) - weight)),
                )
            if face:
                yield face.font(weight, italic)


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

    def family(self, *names: str) -> Family:
        """Return the first of the named roles or families that exists."""
        return self._known(names)[0]

    def stack(self, names: tuple[str, ...], weight: int = 400, italic: bool = False) -> FontStack:
        key = (names, weight, italic)
        if key not in self._stacks:
            chosen = self._known(names)
            first = chosen[0] if isinstance(chosen[0], str) else None
            families = [*chosen, *self._own.values(), *bundled.fallbacks(first, self.language)]
            self._stacks[key] = FontStack(list(dict.fromkeys(families)), weight, italic)
        return self._stacks[key]

    def _known(self, names: Sequence[str]) -> list[Family]:
        folded = {name.casefold(): family for name, family in self._named.items()}
        known = [folded[name.casefold()] for name in names if name.casefold() in folded]
        if not known:
            hint = f"{suggest(names[0], self._named)} Or put the font's file in the folder 'fonts'."
            raise Fault("missing-file", f"there is no font '{names[0]}'", hint=hint)
        if isinstance(known[0], str) and not bundled.typeface(known[0], 400, False):
            raise Fault("missing-file", f"'{known[0]}' is not installed", hint=bundled.CJK_HINT)
        return known


def describe_missing(characters: str) -> tuple[str, str]:
    """Return the message and the hint for characters that no font has."""
    names = [unicodedata.name(character, "") for character in characters]
    listed = ", ".join(
        f"'{character}' (U+{ord(character):04X} {name}".rstrip() + ")"
        for character, name in zip(characters[:3], names, strict=False)
    )
    more = f" and {len(characters) - 3} more" if len(characters) > 3 else ""
    script = names[0].partition(" ")[0]
    is_cjk = script in ("CJK", "HANGUL", "HIRAGANA", "KATAKANA", "IDEOGRAPHIC", "FULLWIDTH")
    if is_cjk and not bundled.typeface("Noto Sans SC", 400, False):
        hint = bundled.CJK_HINT
    elif not script:
        hint = "Delete it, or put the font that it was made for in the deck's folder 'fonts'."
    else:
        is_letter = unicodedata.category(characters[0])[0] in "LM" and not is_cjk
        font = f"Noto Sans {script.title()}" if is_letter else "Noto Sans Symbols 2"
        hint = f"Put a font that has it, such as {font}, in the deck's folder 'fonts'."
    return f"no font has {listed}{more}", hint
