"""The variables of templates and rules.md."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from deckkit import languages, origins
from deckkit.deck.model import Deck
from deckkit.deck.values import Text
from deckkit.games.ruleset import Component, Review
from deckkit.l10n import words
from deckkit.origins import Origin
from deckkit.problems import Fault, suggest
from deckkit.templates import field_values, translated_text
from deckkit.templates.views import View

# The built-in templates and the booklet draw with these; a deck's `colors` override them.
DEFAULT_COLORS = {
    "ink": "#16161A",
    "paper": "#FFFFFF",
    "accent": "#B8924A",
    "heading": "#7A5A1E",
    "ground": "#16161A",
}


class Wording:
    """An edition's named texts: deckkit's own words, overridden by the deck's strings."""

    def __init__(self, deck: Deck) -> None:
        self.language = deck.language
        self.strings = words.for_deck(deck)
        self.title = origins.traced("deck.title", deck.title, deck.place_of("title"))
        self.selection = deck.selection.name if deck.selection else ""
        if deck.selection and (title := self.strings.get(name := deck.selection.title_string)):
            self.selection = _string(name, title)

    def say(self, name: str, /, **values: Any) -> str:
        """Return a string with its values filled in. If that fails, its origin has the problem."""
        if name not in self.strings:
            hint = suggest(name, self.strings)
            raise Fault("template", f"there is no string '{name}'", hint=hint)
        pattern = self.strings[name]
        given = {key: _for_pattern(pattern.value, key, each) for key, each in values.items()}
        try:
            phrase, problem = words.fill(pattern, self.language, given), pattern.problem
        except Fault as fault:
            phrase, problem = pattern.value, fault.problem
        own = Origin(f"strings.{name}", pattern.value, pattern.place, problem)
        traces = [(0, each) for each in (own, *origins.origins_of(*values.values()))]
        return origins.with_traces(phrase, traces)

    def players(self, review: Review) -> str:
        if review.players is None:
            return self.say("expansion") if review.expansion else ""
        least, most = review.players
        if most is None:
            return self.say("players-open", least=least)
        if most == least:
            return self.say("players-exact", n=least)
        return self.say("players-range", least=least, most=most)

    def components(self, components: Iterable[Component]) -> list[str]:
        return [self.say(phrase, n=count) for phrase, count in components]


def _for_pattern(pattern: str, name: str, value: Any) -> Any:
    """Give a numeral as a number to a plural, and anywhere else as it was typed."""
    if not isinstance(value, field_values.Quantity):
        return value
    counts = re.search(rf"\{{\s*{re.escape(name)}\s*,\s*(?!select\b)\w", pattern)
    return field_values.calculable(value) if counts else str(value)


def _string(name: str, text: Text) -> str:
    """An empty string is empty on purpose, so it takes no `default`."""
    if not text.value:
        return origins.traced(f"strings.{name}", "", text.place)
    return translated_text.read(f"strings.{name}", text, text.problem)


def colors(deck: Deck) -> dict[str, str]:
    return DEFAULT_COLORS | {name: swatch.hex for name, swatch in deck.colors.items()}


def of_edition(deck: Deck, review: Review, wording: Wording) -> dict[str, Any]:
    """Return the variables that every template and rules.md can read."""
    least, most = review.players or (None, None)
    about = {
        "name": deck.name,
        "title": wording.title,
        "version": deck.version,
        "selection": wording.selection,
        "language": deck.language,
        "players": wording.players(review),
        "least_players": least,
        "most_players": most,
        "components": wording.components(review.components),
        "count": deck.count(),
        "counts": View("deck.counts", {name: deck.count(name) for name in deck.sets}),
    }

    def is_svg(name: str) -> bool:
        with suppress(Fault):
            return deck.files.find(str(translated_text.source_of(name))).suffix == ".svg"
        return deck.files.find(str(name)).suffix == ".svg"

    strings = {name: _string(name, text) for name, text in wording.strings.items()}
    return {
        "deck": View("the deck", about),
        "game": View("the game", review.facts),
        "strings": View("strings", strings),
        "say": lambda name, /, **values: wording.say(name, **values),
        "colors": View("colors", colors(deck)),
        "is_svg": is_svg,
        "lang": deck.language,
        "rtl": languages.is_right_to_left(deck.language),
    }
