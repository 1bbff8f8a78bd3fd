"""Internal. One package a game: what it asks of a deck, and how it is played."""

from dataclasses import replace
from functools import partial

from deckkit.deck.model import Deck
from deckkit.games import expansions, gentlemens_cards, installed_rulesets, kings_and_peasants
from deckkit.games.ruleset import Component, Review, Ruleset
from deckkit.problems import Problem, suggest

RULESETS = {
    "gentlemens-cards": gentlemens_cards.RULESET,
    "kings-and-peasants": kings_and_peasants.RULESET,
}


def ruleset_for(deck: Deck) -> Ruleset:
    ruleset = RULESETS.get(deck.rules or "", Ruleset(_review_any_game))
    if deck.expanded:
        return replace(ruleset, review=partial(expansions.review, ruleset))
    return ruleset


def _review_any_game(deck: Deck) -> Review:
    problems = tuple(_installed_problems(deck, deck.rules)) if deck.rules else ()
    return Review(deck.players, (Component("count-cards", deck.count()),), problems=problems)


def _installed_problems(deck: Deck, name: str) -> list[Problem]:
    installed = installed_rulesets.find(deck)
    if name in installed:
        # Skip a partly read deck: the ruleset would report its unreadable cards as missing.
        return installed_rulesets.problems(installed[name], deck) if deck.whole else []
    hint = (
        f"{suggest(name, dict.fromkeys([*RULESETS, *installed]))} If a package supplies it, "
        "install that. For any other game, leave 'rules' out."
    )
    return [Problem("bad-value", f"there is no ruleset '{name}'", deck.place_of("rules"), hint)]
