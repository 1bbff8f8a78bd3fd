"""Helpers for seats, hands and scores, shared by the games' engines."""

from typing import TypeVar

T = TypeVar("T")


class IllegalMove(ValueError):
    """The rules refuse a move. The message is the reason, fit to show the player."""


def without(hand: tuple[int, ...], cards: tuple[int, ...]) -> tuple[int, ...]:
    rest = list(hand)
    for card in cards:
        if card not in hand:
            raise IllegalMove("that card is not in the hand")
        if card not in rest:
            raise IllegalMove("a card can be played only once")
        rest.remove(card)
    return tuple(rest)


def replaced(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def most(scores: tuple[int, ...]) -> list[int]:
    """List the seats with the highest score. Ties are shared."""
    return [seat for seat, score in enumerate(scores) if score == max(scores)]
