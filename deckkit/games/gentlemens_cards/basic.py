"""The basic game: a judge asks, the others answer, and the judge picks a favourite."""

from typing import NamedTuple

from deckkit.games.engine import IllegalMove, most, replaced, without
from deckkit.games.gentlemens_cards import piles, rules
from deckkit.games.gentlemens_cards.piles import Cards
from deckkit.problems import counted

PLAYERS = range(rules.FEWEST_PLAYERS, rules.MOST_PLAYERS + 1)


class Answer(NamedTuple):
    cards: Cards  # A stack, from the bottom: in the order that it is read.


class Favourite(NamedTuple):
    seat: int


Move = Answer | Favourite


class State(NamedTuple):
    white: Cards  # The piles as shuffled. Nothing is ever put back.
    black: Cards
    picks: tuple[int, ...]  # How many answers each Black card takes.
    drawn: int  # White cards taken so far.
    hands: tuple[Cards, ...]
    trophies: tuple[Cards, ...]
    rounds: int = 0  # Rounds finished so far.
    answers: tuple[Cards, ...] = ()  # In this round, clockwise from the judge.
    ran_out: str | None = None  # The colour that ended the game.

    @property
    def over(self) -> bool:
        return self.ran_out is not None

    @property
    def judge(self) -> int:
        """Seat 0 is the tallest player."""
        return self.rounds % len(self.hands)

    @property
    def seat(self) -> int:
        return (self.rounds + 1 + len(self.answers)) % len(self.hands)

    @property
    def judging(self) -> bool:
        return len(self.answers) == len(self.hands) - 1

    @property
    def question(self) -> int:
        return self.black[self.rounds]

    @property
    def pick(self) -> int:
        return self.picks[self.question]

    @property
    def answerers(self) -> list[int]:
        """List the other seats clockwise, from the judge's left."""
        return [(self.judge + offset) % len(self.hands) for offset in range(1, len(self.hands))]

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(len, self.trophies))

    @property
    def winners(self) -> list[int]:
        """The seats that win if the game stops now."""
        return most(self.scores)


def start(players: int, white: Cards, black: Cards, picks: tuple[int, ...]) -> State:
    hands = piles.deal(white, players, rules.HAND, PLAYERS)
    state = State(white, black, picks, players * rules.HAND, hands, ((),) * players)
    return _reveal_question(state)


def step(state: State, move: Move) -> State:
    """Make the move of the player whose turn it is, or raise IllegalMove."""
    if state.over:
        raise IllegalMove("the game is over")
    return _answer(state, move.cards) if isinstance(move, Answer) else _award(state, move.seat)


def _answer(state: State, cards: Cards) -> State:
    if state.judging:
        raise IllegalMove("the judge does not answer, but picks a favourite")
    if len(cards) != state.pick:
        raise IllegalMove(f"this question takes {counted(state.pick, 'card')}")
    seat = state.seat
    hands = replaced(state.hands, seat, without(state.hands[seat], cards))
    return state._replace(hands=hands, answers=(*state.answers, cards))


def _award(state: State, seat: int) -> State:
    if not state.judging:
        raise IllegalMove("the judge must wait for every answer")
    if seat not in state.answerers:
        raise IllegalMove("the favourite must be one of the answers")
    hands, drawn = list(state.hands), state.drawn
    for each in (*state.answerers, state.judge):
        fresh = state.white[drawn : drawn + rules.HAND - len(hands[each])]
        hands[each] += fresh
        drawn += len(fresh)
    trophies = replaced(state.trophies, seat, (*state.trophies[seat], state.question))
    state = state._replace(drawn=drawn, hands=tuple(hands), trophies=trophies)
    return _reveal_question(state._replace(rounds=state.rounds + 1, answers=()))


def _reveal_question(state: State) -> State:
    """Turn up the next Black card, and end the game if it cannot be played."""
    if state.rounds == len(state.black):
        return state._replace(ran_out=rules.BLACK)
    if min(len(state.hands[seat]) for seat in state.answerers) < state.pick:
        return state._replace(ran_out=rules.WHITE)
    return state
