"""Gentlemanly Tales: each player in turn spends a card on the story's next sentence."""

from typing import NamedTuple

from deckkit.games.engine import IllegalMove, most, replaced, without
from deckkit.games.gentlemens_cards import piles, rules
from deckkit.games.gentlemens_cards.piles import Cards

PLAYERS = range(rules.TALES_FEWEST_PLAYERS, rules.MOST_PLAYERS + 1)


class Move(NamedTuple):
    card: int
    stuck: bool = False  # Take a Penalty Point, and open a fresh story with the card.


class State(NamedTuple):
    hands: tuple[Cards, ...]
    penalties: tuple[int, ...]
    seat: int = 0  # Seat 0 is the tallest player.
    stories: tuple[Cards, ...] = ()

    @property
    def over(self) -> bool:
        return not any(self.hands)

    @property
    def losers(self) -> list[int]:
        return most(self.penalties)


def start(players: int, white: Cards) -> State:
    return State(piles.deal(white, players, rules.TALES_HAND, PLAYERS), (0,) * players)


def legal_moves(state: State) -> list[Move]:
    ways = (False, True) if state.stories else (False,)
    return [Move(card, stuck) for card in state.hands[state.seat] for stuck in ways]


def step(state: State, move: Move) -> State:
    """Make the move of the player whose turn it is, or raise IllegalMove."""
    hands, penalties, seat, stories = state
    if state.over:
        raise IllegalMove("the game is over")
    if move.stuck and not stories:
        raise IllegalMove("there is no story yet to be stuck on")
    hands = replaced(hands, seat, without(hands[seat], (move.card,)))
    penalties = replaced(penalties, seat, penalties[seat] + move.stuck)
    if move.stuck or not stories:
        stories = (*stories, (move.card,))
    else:
        stories = (*stories[:-1], (*stories[-1], move.card))
    return State(hands, penalties, (seat + 1) % len(hands), stories)
