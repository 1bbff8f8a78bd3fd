"""What templates and rules.md can see."""

from collections.abc import Iterable
from typing import Any

from deckkit import languages
from deckkit.deck.model import Deck
from deckkit.deck.values import Text
from deckkit.games.ruleset import Component, Review
from deckkit.l10n import words
from deckkit.problems import Fault, Problem, suggest
from deckkit.templates.sandbox import View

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
        self.strings = {**words.for_language(deck.language), **deck.strings}
        self.said: dict[str, Text] = {}  # Each filled-in phrase, and the pattern it came from.
        self.problems: list[Problem] = []

    def say(self, name: str, /, **values: Any) -> str:
        if name not in self.strings:
            raise Fault(
                "template", f"there is no string '{name}'", hint=suggest(name, self.strings)
            )
        pattern = self.strings[name]
        try:
            phrase = words.fill(pattern, self.language, values)
        except Fault as fault:
            self.problems.append(fault.problem)
            return pattern.value
        self.said[phrase] = pattern
        return phrase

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


def colors(deck: Deck) -> dict[str, str]:
    return DEFAULT_COLORS | {name: swatch.hex for name, swatch in deck.colors.items()}


def shared(deck: Deck, review: Review, wording: Wording) -> dict[str, Any]:
    least, most = review.players or (None, None)
    about = {
        "name": deck.name,
        "title": deck.title,
        "language": deck.language,
        "players": wording.players(review),
        "least_players": least,
        "most_players": most,
        "components": wording.components(review.components),
        "count": deck.count(),
        "counts": View("deck.counts", {name: deck.count(name) for name in deck.sets}),
    }
    return {
        "deck": View("the deck", about),
        "game": View("the game", review.facts),
        "strings": View("strings", {name: text.value for name, text in wording.strings.items()}),
        "say": lambda name, /, **values: wording.say(name, **values),
        "colors": View("colors", colors(deck)),
        "lang": deck.language,
        "rtl": languages.is_right_to_left(deck.language),
    }
