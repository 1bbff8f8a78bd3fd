"""Gentlemen's Cards: a party game of White answers and Black questions."""

from deckkit.games.gentlemens_cards.review import review
from deckkit.games.ruleset import Ruleset, Variant


def _variants() -> dict[str, Variant]:
    from deckkit.games.gentlemens_cards import basic, host, simulation, tales

    return {
        "basic": Variant(basic.PLAYERS, simulation.simulate_basic, host.play_basic),
        "tales": Variant(tales.PLAYERS, simulation.simulate_tales, host.play_tales),
    }


RULESET = Ruleset(review, phrases=("count-white", "count-black", "expansion"), variants=_variants)
