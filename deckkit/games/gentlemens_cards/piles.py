"""A deck's cards as the engines hold them: a card is an index into its colour's list."""

from random import Random

from deckkit.deck.model import Card, Deck
from deckkit.games.engine import IllegalMove
from deckkit.games.gentlemens_cards.rules import BLACK, WHITE
from deckkit.problems import DeckError, Problem, counted

Cards = tuple[int, ...]


class Piles:
    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.white, self.black = _with_copies(deck, WHITE), _with_copies(deck, BLACK)
        self.picks = tuple(card.pick for card in self.black)

    def require(self, players: int, hand: int, *, black: bool) -> None:
        """Raise DeckError if the deck has too few cards for this many players to start."""
        deck, problems = self.deck, []
        needs = {WHITE: players * hand, BLACK: 1 if black else 0}
        for name, has in ((WHITE, len(self.white)), (BLACK, len(self.black))):
            if has < needs[name]:
                cards = counted(needs[name], f"{name.title()} card")
                message = f"{players} players need {cards} to start, and the deck has {has}"
                place = deck.sets[name].place if name in deck.sets else deck.place_of("sets")
                hint = f"Add {needs[name] - has} more to the set '{name}'."
                problems.append(Problem("too-few-cards", message, place, hint))
        if problems:
            raise DeckError(problems)


def shuffled(size: int, rng: Random) -> Cards:
    return tuple(rng.sample(range(size), size))


def deal(pile: Cards, players: int, hand: int, allowed: range) -> tuple[Cards, ...]:
    """Deal from the start of the pile, one card at a time."""
    if players not in allowed:
        raise IllegalMove(f"the game is for {allowed[0]} to {allowed[-1]} players")
    if len(pile) < players * hand:
        raise IllegalMove(f"{players} players need {players * hand} White cards")
    return tuple(pile[seat : players * hand : players] for seat in range(players))


def _with_copies(deck: Deck, colour: str) -> list[Card]:
    return [card for card in deck.cards_in(colour) for _ in range(card.copies)]
