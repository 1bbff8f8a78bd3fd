"""Internal. Checks on a deck's rules, on its painted faces, and for a press."""

from dataclasses import replace

from deckkit import games
from deckkit.checks import author_rules
from deckkit.deck.model import Deck
from deckkit.games.ruleset import Review


def review(deck: Deck) -> Review:
    """Hold a deck to the rules of its game, and to its author's own."""
    found = games.ruleset_for(deck).review(deck)
    return replace(found, problems=(*found.problems, *author_rules.problems(deck)))
