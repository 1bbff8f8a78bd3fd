"""The pack as the engine holds it: a card is an index into rules.PACK, so cards sort by rank."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from deckkit.games.kings_and_peasants.rules import PACK, RANKS, SUITS

Cards = tuple[int, ...]
Sets = Mapping[int, Cards]

RANK_OF = tuple(card // len(SUITS) for card in range(len(PACK)))
TOP_RANK = len(RANKS) - 1


def to_ids(cards: Iterable[int]) -> list[str]:
    return [PACK[card] for card in cards]


@lru_cache(maxsize=64)  # A player who passed brings the same hand to their next turn.
def sets_in(hand: Cards) -> Sets:
    """Group a sorted hand by rank, lowest first."""
    sets: dict[int, Cards] = {}
    for card in hand:
        rank = RANK_OF[card]
        sets[rank] = (*sets[rank], card) if rank in sets else (card,)
    return sets
