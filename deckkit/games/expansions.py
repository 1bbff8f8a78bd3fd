"""An expansion as its game sees it: no game by itself, and played shuffled into its base."""

from collections.abc import Iterator
from dataclasses import replace

from deckkit.deck.model import Deck, map_cards
from deckkit.deck.values import Text
from deckkit.games.ruleset import Review, Ruleset
from deckkit.problems import Problem


def review(ruleset: Ruleset, deck: Deck) -> Review:
    """Hold each card to the rules, but do not ask the expansion to be a whole game."""
    alone = ruleset.review(deck)
    problems = (*(p for p in alone.problems if not _is_of_whole_game(p)), *_marked_backs(deck))
    return replace(alone, players=deck.players, expansion=True, problems=problems)


def shuffled_in(deck: Deck) -> Deck:
    """Return the cards that are played with: an expansion's and its base's. Its own ids win."""
    if deck.expanded is None:
        return deck
    base = shuffled_in(deck.expanded)
    theirs = map_cards(base.sets, lambda card: None if card.id in deck.faces else card)
    sets = {
        name: replace(each, cards=(*(theirs[name].cards if name in theirs else ()), *each.cards))
        for name, each in deck.sets.items()
    }
    return replace(deck, sets=sets, players=deck.players or base.players, expanded=None)


def _marked_backs(deck: Deck) -> Iterator[Problem]:
    """Warn of a set that could be told from the base's set that it is shuffled into."""
    for name, theirs in deck.expanded.sets.items() if deck.expanded else ():
        own = deck.sets[name]
        message = f"these cards could be told from the base's '{name}' cards in a pile or a hand"
        hint = "Remove this line, or give the set a name of its own."
        if own.cards and own.size != theirs.size:
            yield Problem("marked-back", message, own.size_place, hint)
        elif own.cards and own.back and own.back.value != (theirs.back and theirs.back.value):
            yield Problem("marked-back", message, own.back.place, hint)
        stated = [theirs.back, *(card.back for card in theirs.cards)]
        backs = {back.value for back in stated if isinstance(back, Text)}
        for card in own.cards:
            if isinstance(card.back, Text) and card.back.value not in backs:
                yield Problem("marked-back", message, card.back.place, hint, card.id)


def _is_of_whole_game(problem: Problem) -> bool:
    is_count = problem.code in ("too-few-cards", "short-game", "bad-components")
    return is_count or (problem.code == "broken-check" and problem.card is None)
