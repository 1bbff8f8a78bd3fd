"""Kings & Peasants: a ladder-climbing game."""

from deckkit.games.kings_and_peasants.review import PHRASES, review, review_looks
from deckkit.games.ruleset import Ruleset

RULESET = Ruleset(review, review_looks, PHRASES)
