"""A deck's cards as the engines hold them: a card is its place in its colour's list."""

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
        """Raise DeckError if this table cannot even start."""
        needs = [("White", WHITE, len(self.white), players * hand)]
        needs += [("Black", BLACK, len(self.black), 1)] * black
        problems = [
            Problem(
                "too-few-cards",
                f"{players} players need {counted(least, f'{colour} card')} to start, "
                f"and the deck has {has}",
                self.deck.sets[name].place
                if name in self.deck.sets
                else self.deck.place_of("sets"),
                f"Add {least - has} more to the set '{name}'.",
            )
            for colour, name, has, least in needs
            if has < least
        ]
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
