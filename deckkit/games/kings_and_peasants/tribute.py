"""The cards that change hands after a deal."""

from collections.abc import Sequence
from typing import NamedTuple

from deckkit.games.engine import IllegalMove, replaced, without
from deckkit.games.kings_and_peasants import rules
from deckkit.games.kings_and_peasants.cards import Cards
from deckkit.games.kings_and_peasants.decrees import Law
from deckkit.games.kings_and_peasants.engine import Hands
from deckkit.problems import counted


class Transfer(NamedTuple):
    giver: int
    taker: int
    cards: Cards


def payments(hands: Hands, order: Sequence[int], law: Law) -> list[Transfer]:
    """List what the last game's losers owe. Nobody can owe more than a whole hand."""
    dues = [(order[-1], order[0], rules.KING_TRIBUTE)]
    if len(order) >= rules.SECOND_TRIBUTE_PLAYERS:
        dues.append((order[-2], order[1], rules.SECOND_TRIBUTE))
    extra = law.extra_tribute
    return [Transfer(giver, taker, hands[giver][-count - extra :]) for giver, taker, count in dues]


def repayment(payment: Transfer, cards: Cards) -> Transfer:
    if len(cards) != len(payment.cards):
        raise IllegalMove(f"{counted(len(payment.cards), 'card')} must be given back")
    return Transfer(payment.taker, payment.giver, cards)


def carry_out(hands: Hands, transfer: Transfer) -> Hands:
    giver, taker, cards = transfer
    hands = replaced(hands, giver, without(hands[giver], cards))
    return replaced(hands, taker, tuple(sorted(hands[taker] + cards)))
