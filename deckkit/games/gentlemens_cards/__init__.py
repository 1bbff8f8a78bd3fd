"""Gentlemen's Cards: a party game of White answers and Black questions."""

from deckkit.games.gentlemens_cards.review import review
from deckkit.games.ruleset import Ruleset

RULESET = Ruleset(review, phrases=("count-white", "count-black", "expansion"))
