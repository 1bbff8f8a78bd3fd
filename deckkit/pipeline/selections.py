"""--selection: part of an edition, as a game of its own."""

from collections.abc import Iterator
from dataclasses import replace

from deckkit import games
from deckkit.compose.faces import FaceSource
from deckkit.deck import selections
from deckkit.deck.model import Card, CountRange, Deck, map_cards
from deckkit.problems import DeckError, Problem, UsageError, errors, suggest


def cards_of(deck: Deck, original: Deck, name: str) -> list[Card]:
    """Return the cards of this selection. `original` is the deck in its own language."""
    if name not in deck.selections:
        hint = suggest(name, deck.selections)
        raise UsageError(f"--selection: {deck.name} has no selection '{name}'. {hint}")
    selection = deck.selections[name]
    # A card is judged by its source, so that translating a field cannot change the choice.
    kept = [c for c in deck.cards if selections.holds(selection, original.faces.get(c.id, c))]
    if not kept:
        hint = "Change its 'where' or 'without'."
        empty = Problem("bad-value", f"the selection '{name}' has no cards", selection.place, hint)
        raise DeckError([*deck.problems, empty])
    return kept


def part(whole: FaceSource, original: Deck, name: str | None) -> FaceSource:
    """Return the selection of this name, or without a name the whole."""
    if not name:
        return whole
    deck = whole.deck
    kept, selection = cards_of(deck, original, name), deck.selections[name]
    ids = {each for card in kept for each in (card.id, card.reverse)}
    smaller = replace(
        deck,
        selection=selection,
        sets=map_cards(deck.sets, lambda card: card if card.id in ids else None),
        problems=tuple(each for each in deck.problems if each.card not in deck.faces.keys() - ids),
        places={**deck.places, "players": selection.place},
        # The stated depth and the author's checks, which count cards, are of the whole deck.
        box=replace(deck.box, depth=None),
        checks=None,
    )
    return whole.part(replace(smaller, players=_players(smaller, whole.review.players)))


def unplayable(whole: FaceSource, original: Deck) -> Iterator[Problem]:
    """Warn of each selection that could not be built, for a fault that the whole deck lacks."""
    known = {*whole.deck.problems, *whole.review.problems}
    for name, selection in whole.deck.selections.items():
        try:
            found = part(whole, original, name).review.problems
        except DeckError as error:
            found = tuple(error.problems)
        for fault in [each for each in errors(found) if each not in known][:1]:
            message = f"--selection {name} cannot be built: {fault.message}"
            hint = "Change its 'where' or 'without', so that it holds a whole game."
            yield Problem("short-game", message, selection.place, hint)


def _players(part: Deck, of_whole: CountRange | None) -> CountRange | None:
    """Return the whole game's players, less those for whom the part has too few cards."""
    possible = games.ruleset_for(part).review(replace(part, players=None)).players
    if not of_whole or not possible:
        return of_whole  # The ruleset then says how many cards are missing.
    limits = [each.most for each in (of_whole, possible) if each.most]
    return CountRange(of_whole.least, max(of_whole.least, min(limits)) if limits else None)
