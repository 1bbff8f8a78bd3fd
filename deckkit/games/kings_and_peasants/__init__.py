"""Kings & Peasants: a ladder-climbing game."""

from deckkit.games.kings_and_peasants import names
from deckkit.games.kings_and_peasants.review import PHRASES, review, review_appearance
from deckkit.games.ruleset import Ruleset, Variant


def _variants() -> dict[str, Variant]:
    from deckkit.games.kings_and_peasants import host, rules, simulation

    players = range(rules.FEWEST_PLAYERS, rules.MOST_PLAYERS + 1)
    return {"basic": Variant(players, simulation.simulate, host.play, has_decrees=True)}


RULESET = Ruleset(review, review_appearance, PHRASES, names.PHRASES, _variants)
