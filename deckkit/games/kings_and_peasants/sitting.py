"""A sitting: a series of games in which the ranking and the decrees carry over."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple, Protocol

from deckkit.games.engine import IllegalMove
from deckkit.games.kings_and_peasants import decrees, engine, tribute
from deckkit.games.kings_and_peasants.cards import Cards, to_ids
from deckkit.games.kings_and_peasants.decrees import Decree, Law
from deckkit.games.kings_and_peasants.engine import Hands, Move, State
from deckkit.games.kings_and_peasants.tribute import Transfer


class Player(Protocol):
    def move(self, state: State) -> Move: ...

    def give_back(self, hand: Cards, payment: Transfer, law: Law) -> Cards: ...


class Observer(Protocol):
    def transferred(self, transfer: Transfer) -> None: ...

    def moved(self, before: State, move: Move, after: State) -> None: ...


class Record(NamedTuple):
    hands: Hands  # As dealt.
    aside: Cards
    tribute: Sequence[Transfer]
    moves: Sequence[tuple[int, Move]]
    order: tuple[int, ...]
    rounds: int
    decrees: Sequence[str]

    def as_json(self) -> dict[str, object]:
        return {
            "hands": [to_ids(hand) for hand in self.hands],
            "aside": to_ids(self.aside),
            "tribute": [
                {"from": giver, "to": taker, "cards": to_ids(cards)}
                for giver, taker, cards in self.tribute
            ],
            "moves": [
                {"seat": seat, "cards": to_ids(move.cards), "run": move.run}
                for seat, move in self.moves
            ],
            "order": list(self.order),
            **({"decrees": list(self.decrees)} if self.decrees else {}),
        }


class Sitting:
    def __init__(
        self, players: Sequence[Player], rng: Random, standing: Iterable[Decree] = ()
    ) -> None:
        self.players, self.rng = players, rng
        self.decrees = list(standing)
        self.order: tuple[int, ...] = ()  # The last game's ranking.
        self._decree_due = False

    def proclaim(self, decree: Decree) -> None:
        """Make the new King's decree."""
        if not self._decree_due:
            raise IllegalMove("a King makes one decree, on being crowned")
        if decree in self.decrees:
            raise IllegalMove("that decree is already in force")
        self.decrees.append(decree)
        self._decree_due = False

    def play(self, observer: Observer | None = None) -> Record:
        names = [decree.name for decree in self.decrees if decree.name]
        law = decrees.law(names)
        dealt, aside = engine.deal(len(self.players), self.rng)
        if self.order:
            hands, transfers = self._tribute(dealt, law, observer)
            state = engine.start(hands, self.order[-1], law)
        else:
            transfers = []
            state = engine.start(dealt, engine.first_leader(dealt, self.rng), law)
        moves, rounds = [], 0
        while not state.over:
            move = self.players[state.seat].move(state)
            before, state = state, engine.step(state, move)
            moves.append((before.seat, move))
            rounds += not before.round.ranks
            if observer:
                observer.moved(before, move, state)
        self.order, self._decree_due = state.order, True
        return Record(dealt, aside, transfers, moves, state.order, rounds, names)

    def _tribute(
        self, hands: Hands, law: Law, observer: Observer | None
    ) -> tuple[Hands, list[Transfer]]:
        transfers = []

        def make(transfer: Transfer) -> None:
            nonlocal hands
            hands = tribute.carry_out(hands, transfer)
            transfers.append(transfer)
            if observer:
                observer.transferred(transfer)

        for payment in tribute.payments(hands, self.order, law):
            make(payment)
            cards = self.players[payment.taker].give_back(hands[payment.taker], payment, law)
            make(tribute.repayment(payment, cards))
        return hands, transfers
