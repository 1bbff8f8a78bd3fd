"""Font roles, colours and strings that nothing reads."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property

from deckkit.compose.unused.findings import Unused, letters, meant
from deckkit.compose.unused.template_use import TemplateUse
from deckkit.deck import yaml_tree
from deckkit.deck.values import Entries, Text
from deckkit.drawing.caching import cached_on_instance
from deckkit.files.deck_files import BUILT_IN
from deckkit.l10n import words
from deckkit.problems import Place, Problem
from deckkit.templates.environment import SUFFIX
from deckkit.templates.variables import DEFAULT_COLORS
from deckkit.text import bundled

_TITLES = ("title", "titles", "heading", "headings", "header", "headline")
# What authors call the names that deckkit reads.
_OTHER_WORDS = {
    "fonts": {"display": _TITLES, "body": ("text", "default", "main", "regular")},
    "colors": {
        "ground": ("background", "bg"),
        "ink": ("text", "foreground"),
        "heading": _TITLES,
    },
    "strings": {},
}
_JINJA = re.compile(r"\{\{[^{}]*+|\{%[^%]*+")
_OPTIONAL = r"""\b{0}\.(\w+) *(?:\| *d(?:efault)?\b|is )|["']([\w-]+)["'] (?:not )?in {0}\b"""


def unused(use: TemplateUse) -> Iterator[Unused]:
    deck, readers = use.deck, _Readers(use)
    for role, match in _new_names("fonts", bundled.ROLES, readers):
        if use.is_own(deck.fonts[role].place.file) and not readers.use_font(role):
            yield _finding(f"no text is set in the font '{role}'", match, deck.fonts[role].place)
    for name, match in _new_names("colors", DEFAULT_COLORS, readers):
        if not readers.use_color(name) and (place := _place_of_color(name, use)):
            yield _finding(f"nothing is drawn in the colour '{name}'", match, place)
    titles = {each.title_string for each in deck.selections.values()}
    for name, match in _new_names("strings", words.shipped("en"), readers):
        place = deck.strings[name].place
        if place.file == deck.file and name not in titles and not readers.use("strings", name):
            yield _finding(f"nothing prints the string '{name}'", match, place)


def _finding(message: str, match: str | None, place: Place) -> Unused:
    hint = f"Did you mean '{match}'? If not, remove it." if match else None
    return Unused(Problem("unused-setting", message, place, hint), is_spare=not match)


def _new_names(
    key: str, built_in: Collection[str], readers: "_Readers"
) -> Iterator[tuple[str, str | None]]:
    """Yield each new name, and any that it is like which the deck leaves to a default or base."""
    given, inherited = getattr(readers.deck, key), getattr(readers.deck.base, key, {})
    new = [name for name in given if name not in built_in and name not in inherited]
    known = [*built_in, *inherited, *readers.optional(key)] if new else []
    wanted = [name for name in known if given.get(name) == inherited.get(name)]
    synonyms: Mapping[str, Collection[str]] = _OTHER_WORDS[key]
    for name in new:
        by_meaning = (each for each in wanted if letters(name) in synonyms.get(each, ()))
        match = next(by_meaning, None) or meant(name, wanted)
        if match or not readers.compute_names(key):
            yield name, match


def _place_of_color(name: str, use: TemplateUse) -> Place | None:
    """Return the line of a colour that the deck itself states."""
    top, _ = yaml_tree.read(use.deck.file, use.deck.files)
    colors = top.values.get("colors") if isinstance(top, Entries) else None
    return colors.keys.get(name) if isinstance(colors, Entries) else None


class _Readers:
    """All that could read a setting."""

    def __init__(self, use: TemplateUse) -> None:
        self._use, self.deck = use, use.deck

    def optional(self, key: str) -> list[str]:
        """List the names that templates read only if they are given, such as strings.blurb."""
        found = re.findall(_OPTIONAL.format(key), self._code)
        return [dotted.replace("_", "-") or quoted for dotted, quoted in found]

    def use(self, key: str, name: str) -> bool:
        """Tell whether some code has the name, or builds it, or a card's field supplies it."""
        found = self._names_in_code(key)
        dotted, quoted = ({pair[side] for pair in found} for side in (0, 1))
        starts = tuple(each for each in quoted if each.endswith(("-", "_")))
        ends = tuple(each for each in quoted if each.startswith(("-", "_")))
        is_built = name.startswith(starts) or name.endswith(ends)
        return (
            is_built or name in quoted or name.replace("-", "_") in dotted or name in self._in_cards
        )

    @cached_on_instance
    def compute_names(self, key: str) -> bool:
        """Tell whether the deck's own templates work a name out, which may then be any."""
        own = self._use.text_of(path for path in self._use.files if path.suffix == ".j2")
        return bool(re.search(rf"""\b{key}\[ *[^"' ]|\bin {key}\b""", own))

    def use_font(self, role: str) -> bool:
        if role.casefold() in (each.casefold() for each in (*bundled.ROLES, *bundled.STAND_INS)):
            return True
        family = rf"""font(-family)? *[=:] *["']?[^"<>;\n]*(?<![\w-]){re.escape(role)}(?![\w-])"""
        settings = self._use.text_of([self.deck.file])
        return self.use("fonts", role) or any(
            re.search(family, each, re.I) for each in (self._sources, settings, self._art)
        )

    def use_color(self, name: str) -> bool:
        """A colour with inks is there for the press. Another may name a colour of the art."""
        swatch = self.deck.colors[name]
        is_aliased = sum(each is swatch for each in self.deck.colors.values()) > 1
        fills = (each.properties.get("fill") for each in self.deck.styles.values())
        return (
            bool(swatch.cmyk)
            or any(each and each.value.strip().removeprefix("$") == name for each in fills)
            or is_aliased
            or self.use("colors", name)
            or swatch.hex.lower() in self._art
        )

    @cached_on_instance
    def _names_in_code(self, key: str) -> set[tuple[str, str]]:
        return set(re.findall(rf"""{key}\.(\w+)|["']([\w .-]+)["']""", self._code))

    @cached_property
    def _in_cards(self) -> set[str]:
        fields = (each for card in self.deck.faces.values() for each in card.fields.values())
        return {each.value.strip() for each in fields if isinstance(each, Text)}

    @cached_property
    def _sources(self) -> str:
        templates = [path for path in self._use.files if path.suffix == ".j2"]
        rules = (part.value for part in self.deck.booklet.text)
        return "\n".join([self._use.text_of([*templates, *BUILT_IN.glob(f"**/*{SUFFIX}")]), *rules])

    @cached_property
    def _code(self) -> str:
        return "\n".join(_JINJA.findall(self._sources))

    @cached_property
    def _art(self) -> str:
        paths = self.deck.files.glob("**/*.svg")
        art = [path for path in paths if not path.is_relative_to(self.deck.folder / "build")]
        return self._use.text_of(art).lower()
