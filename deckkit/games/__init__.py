"""Internal. One package a game: what it asks of a deck, and how it is played."""

from deckkit.deck.model import Deck
from deckkit.games import gentlemens_cards, kings_and_peasants
from deckkit.games.ruleset import Component, Review, Ruleset
from deckkit.problems import Problem, suggest

RULESETS = {
    "gentlemens-cards": gentlemens_cards.RULESET,
    "kings-and-peasants": kings_and_peasants.RULESET,
}


def ruleset_for(deck: Deck) -> Ruleset:
    return RULESETS.get(deck.rules or "", Ruleset(_review_any_game))


def review(deck: Deck) -> Review:
    return ruleset_for(deck).review(deck)


def _review_any_game(deck: Deck) -> Review:
    problems = []
    if deck.rules:
        message = f"there is no ruleset '{deck.rules}'"
        hint = f"{suggest(deck.rules, RULESETS)} For any other game, leave 'rules' out."
        problems.append(Problem("bad-value", message, deck.place_of("rules"), hint))
    return Review(deck.players, (Component("count-cards", deck.count()),), problems=tuple(problems))
