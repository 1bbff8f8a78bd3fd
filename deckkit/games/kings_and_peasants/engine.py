"""One game of Kings & Peasants, from the first lead to the ranking."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from deckkit.games.engine import IllegalMove, replaced, without
from deckkit.games.kings_and_peasants import rules
from deckkit.games.kings_and_peasants.cards import RANK_OF, Cards, sets_in
from deckkit.games.kings_and_peasants.decrees import Law
from deckkit.problems import counted

Hands = tuple[Cards, ...]

CLOCKWISE = 1
_OPENING_CARD = rules.PACK.index(rules.OPENING_CARD)


class Move(NamedTuple):
    cards: Cards = ()
    run: bool = False


PASS = Move()


class Round(NamedTuple):
    ranks: tuple[int, ...] = ()  # The rank of each play so far.
    size: int = 0  # Cards in each play.
    run: bool = False
    passed: frozenset[int] = frozenset()


_NEW_ROUND = Round()


class State(NamedTuple):
    law: Law
    hands: Hands  # Each hand is sorted.
    seat: int  # Whose turn it is.
    round: Round = _NEW_ROUND
    holder: int | None = None  # Who made the last play: between rounds, the winner.
    direction: int = CLOCKWISE
    order: tuple[int, ...] = ()  # Who has gone out. At the end, the whole ranking.
    skipped: int | None = None  # Who has just missed a turn.

    @property
    def over(self) -> bool:
        return len(self.order) == len(self.hands)

    @property
    def alone(self) -> bool:
        """Whether the player has won the round, and may go on."""
        holds_round = self.seat == self.holder and bool(self.round.ranks)
        passed = self.round.passed
        return holds_round and _next_seat(self.hands, self.seat, CLOCKWISE, passed) == self.seat


def deal(players: int, rng: Random) -> tuple[Hands, Cards]:
    """Return equal hands, and the cards that stay out."""
    if not rules.FEWEST_PLAYERS <= players <= rules.MOST_PLAYERS:
        raise IllegalMove(f"the game is for {rules.FEWEST_PLAYERS} to {rules.MOST_PLAYERS} players")
    pack = list(range(len(rules.PACK)))
    rng.shuffle(pack)
    dealt = len(pack) - len(pack) % players
    hands = tuple(tuple(sorted(pack[seat:dealt:players])) for seat in range(players))
    return hands, tuple(sorted(pack[dealt:]))


def first_leader(hands: Hands, rng: Random) -> int:
    """Find who leads a sitting's first game."""
    for seat, hand in enumerate(hands):
        if _OPENING_CARD in hand:
            return seat
    lowest = [RANK_OF[min(hand)] for hand in hands]
    return rng.choice([seat for seat, rank in enumerate(lowest) if rank == min(lowest)])


def start(hands: Sequence[Cards], leader: int, law: Law) -> State:
    return State(law, tuple(tuple(sorted(hand)) for hand in hands), leader)


def ranks_allowed(state: State) -> range:
    ranks = state.round.ranks
    if not ranks:
        return range(len(rules.RANKS))
    if state.round.run:
        return range(ranks[-1] + 1, ranks[-1] + 2)
    return range(ranks[-1] + state.law.least_rise, len(rules.RANKS))


def may_call_run(state: State, rank: int) -> bool:
    before = rules.RUN_LENGTH - 1
    return not state.round.run and state.round.ranks[-before:] == tuple(range(rank - before, rank))


def legal_moves(state: State) -> list[Move]:
    """List each move once: suits never matter, so one choice of them stands for all."""
    if state.over:
        return []
    size, allowed = state.round.size, ranks_allowed(state)
    sizes = [size] if size else range(1, state.law.largest_play + 1)
    moves = [
        Move(cards[:count], run)
        for rank, cards in sets_in(state.hands[state.seat]).items()
        if rank in allowed
        for count in sizes
        if count <= len(cards)
        for run in ((False, True) if may_call_run(state, rank) else (False,))
    ]
    return [*moves, PASS] if size else moves


def step(state: State, move: Move) -> State:
    """Make the move of the player whose turn it is, or raise IllegalMove."""
    if state.over:
        raise IllegalMove("the game is over")
    return _play(state, move) if move.cards else _pass(state, move)


def _pass(state: State, move: Move) -> State:
    law, hands, seat, (ranks, size, run, passed), holder, direction, order, _ = state
    if not ranks or holder is None:
        raise IllegalMove("the leader must play")
    if move.run:
        raise IllegalMove("a pass cannot call a run")
    passed |= {seat}
    following = _next_seat(hands, seat, direction, passed)
    if following is None:
        return _end_round(law, hands, holder, direction, order)
    return State(law, hands, following, Round(ranks, size, run, passed), holder, direction, order)


def _play(state: State, move: Move) -> State:
    law, hands, seat, (ranks, _, run, passed), _, direction, order, _ = state
    rest = without(hands[seat], move.cards)
    rank = _checked_rank(state, move)
    hands = replaced(hands, seat, rest)
    if not rest:
        order = (*order, seat)
        if len(order) == len(hands) - 1:
            order = (*order, *(other for other, hand in enumerate(hands) if hand))
    if rank == law.reversing_rank:
        direction = -direction
    following = _next_seat(hands, seat, direction, passed)
    if following is None or rank in law.winning_ranks or len(order) == len(hands):
        return _end_round(law, hands, seat, direction, order)
    skipped = None
    if rank == law.skipping_rank and following != seat:
        skipped, following = following, _next_seat(hands, following, direction, passed)
        assert following is not None, "whoever misses a turn is still in the round"
    played = Round((*ranks, rank), len(move.cards), run or move.run, passed)
    return State(law, hands, following, played, seat, direction, order, skipped)


def _checked_rank(state: State, move: Move) -> int:
    cards, size = move.cards, state.round.size
    rank = RANK_OF[min(cards)]
    if rank != RANK_OF[max(cards)]:
        raise IllegalMove("the cards of a play must be of one rank")
    if size and len(cards) != size:
        raise IllegalMove(f"this round is played {counted(size, 'card')} at a time")
    if len(cards) > state.law.largest_play:
        raise IllegalMove(f"a play is at most {state.law.largest_play} cards")
    if rank not in ranks_allowed(state):
        if state.round.run:
            raise IllegalMove("a run has been called, so only the next rank will do")
        wanted = "a higher" if state.law.least_rise else "an equal or higher"
        raise IllegalMove(f"the play must be of {wanted} rank")
    if move.run and state.round.run:
        raise IllegalMove("a run has already been called")
    if move.run and not may_call_run(state, rank):
        raise IllegalMove(f"a run needs the last {rules.RUN_LENGTH} plays to be ranks in a row")
    return rank


def _end_round(
    law: Law, hands: Hands, winner: int, direction: int, order: tuple[int, ...]
) -> State:
    leader = winner if hands[winner] else _next_seat(hands, winner, CLOCKWISE, _NEW_ROUND.passed)
    assert leader is not None, "the Peasant still holds cards when the game stops"
    return State(law, hands, leader, _NEW_ROUND, winner, direction, order)


def _next_seat(hands: Hands, seat: int, direction: int, passed: frozenset[int]) -> int | None:
    """Find the next seat still in the round, which may be this one again."""
    players = len(hands)
    for _ in hands:
        seat = (seat + direction) % players
        if hands[seat] and seat not in passed:
            return seat
    return None
