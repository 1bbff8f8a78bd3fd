"""Computer players. They see their own hand and the table, and nothing else."""

from random import Random

from deckkit.games.kings_and_peasants import engine, rules
from deckkit.games.kings_and_peasants.cards import RANK_OF, TOP_RANK, Cards, Sets, sets_in
from deckkit.games.kings_and_peasants.decrees import Law
from deckkit.games.kings_and_peasants.engine import PASS, Move, State
from deckkit.games.kings_and_peasants.tribute import Transfer

_HIGH = rules.RANKS.index("k")  # From here up, a set is worth breaking to win a round.
_SPARE = 2  # Sets that a hand can expect to shed without having the lead.
_NEARLY_OUT = 2  # Cards.
_SET_BONUS = 4  # In ranks: how much a card gains by belonging to a set.


class RandomBot:
    """Makes any legal move, as a baseline against which to measure SensibleBot."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def move(self, state: State) -> Move:
        return self.rng.choice(engine.legal_moves(state))

    def give_back(self, hand: Cards, payment: Transfer, law: Law) -> Cards:
        return tuple(self.rng.sample(hand, len(payment.cards)))


class SensibleBot:
    """Sheds low cards first, keeps sets together, and saves its 2s for going out."""

    def move(self, state: State) -> Move:
        sets = sets_in(state.hands[state.seat])
        return _follow(state, sets) if state.round.ranks else _lead(state.law, sets)

    def give_back(self, hand: Cards, payment: Transfer, law: Law) -> Cards:
        sets = sets_in(hand)

        def worth(card: int) -> int:
            rank = RANK_OF[card]
            strength = TOP_RANK if rank in law.winning_ranks else rank
            return strength + _SET_BONUS * (len(sets[rank]) > 1)

        return tuple(sorted(sorted(hand, key=worth)[: len(payment.cards)]))


def _lead(law: Law, sets: Sets) -> Move:
    plain = [rank for rank in sets if rank not in law.winning_ranks]
    winners = [rank for rank in sets if rank in law.winning_ranks]
    # With one plain set left, winners keep the lead, and the set then goes out unopposed.
    cards = sets[winners[0] if winners and len(plain) <= 1 else plain[0]]
    return Move(cards if len(cards) <= law.largest_play else cards[: len(cards) // 2])


def _follow(state: State, sets: Sets) -> Move:
    size, allowed = state.round.size, engine.ranks_allowed(state)
    able = [rank for rank in sets if rank in allowed and len(sets[rank]) >= size]
    if not able or not (choices := _worth_playing(state, sets, able)):
        return PASS
    rank = choices[0]
    calls_run = engine.may_call_run(state, rank) and _wants_run(state, sets, rank)
    return Move(sets[rank][:size], calls_run)


def _worth_playing(state: State, sets: Sets, able: list[int]) -> list[int]:
    size, winning = state.round.size, state.law.winning_ranks
    plain = [rank for rank in able if rank not in winning]
    # Four of a kind is two pairs.
    whole = [rank for rank in plain if len(sets[rank]) == size or len(sets[rank]) == 2 * size == 4]
    if state.alone:  # The lead is already won, so a high card spent now buys nothing.
        return [rank for rank in whole if rank < _HIGH or _count_weak_sets(sets, winning) <= 1]
    trumps = [rank for rank in able if rank in winning]
    if trumps and len(sets.keys() - winning) <= 1:
        return trumps
    if cheap := whole or [rank for rank in plain if rank >= _HIGH]:
        return cheap
    winners = sum(len(sets.get(rank, ())) for rank in winning)
    if _count_weak_sets(sets, winning) <= winners + _SPARE or _is_threatened(state):
        return trumps or plain
    return []


def _count_weak_sets(sets: Sets, winning: frozenset[int]) -> int:
    return len([rank for rank in sets if rank < _HIGH and rank not in winning])


def _is_threatened(state: State) -> bool:
    others = (hand for seat, hand in enumerate(state.hands) if seat != state.seat)
    return any(0 < len(hand) <= _NEARLY_OUT for hand in others)


def _wants_run(state: State, sets: Sets, rank: int) -> bool:
    """Tell whether to call a run: if this hand can continue it, or has nothing more to play."""
    if state.alone or rank in state.law.winning_ranks:
        return False
    later = [each for each, cards in sets.items() if each > rank and len(cards) == state.round.size]
    return not later or later[0] <= rank + 2
