"""`deckkit play`: one person, in seat 0, against bots."""

from collections.abc import Sequence
from itertools import count
from random import Random

from deckkit import markup
from deckkit.deck.model import Deck
from deckkit.games.console import Console, ask_until_valid, chosen, confirm, menu
from deckkit.games.engine import IllegalMove
from deckkit.games.kings_and_peasants import decrees, engine, rules, tribute
from deckkit.games.kings_and_peasants.bots import SensibleBot
from deckkit.games.kings_and_peasants.cards import RANK_OF, Cards
from deckkit.games.kings_and_peasants.decrees import Decree, Law
from deckkit.games.kings_and_peasants.engine import PASS, Move, State
from deckkit.games.kings_and_peasants.notation import Notation
from deckkit.games.kings_and_peasants.sitting import Player, Sitting
from deckkit.games.kings_and_peasants.tribute import Transfer
from deckkit.games.simulation import GameOptions
from deckkit.problems import counted

_YOU = 0


def play(deck: Deck, options: GameOptions, console: Console) -> None:
    notation, rng = Notation(deck, console), options.random("decrees")
    bots = [SensibleBot()] * ((options.players or rules.USUAL_PLAYERS) - 1)
    players: list[Player] = [_HumanPlayer(console, notation), *bots]
    sitting = Sitting(players, options.random("sitting"), decrees.named(deck, options.decrees))
    console.say(f"You play against {len(bots)} bots. Ranks rise {' '.join(notation.indices)}.")
    console.say("Type the ranks to play, such as 7 7, or pass. Type ? to see your moves.")
    for game in count(1):
        console.heading(f"Game {game}")
        if sitting.decrees:
            console.say("Decrees in force:")
            menu(console, [decree.text for decree in sitting.decrees])
        order = sitting.play(_Commentator(console, notation)).order
        _show_ranking(deck, order, console)
        if not confirm(console, "Play another game?", default=True):
            return
        _make_decree(deck, sitting, rng, console)


def _show_ranking(deck: Deck, order: Sequence[int], console: Console) -> None:
    places = [_name(seat) for seat in order]
    for place, card_id in ((0, "king"), (-1, "peasant")):
        title = markup.plain(deck.faces[card_id].field_text("title")) or card_id.title()
        places[place] += f": {title}"
    console.heading("The ranking")
    menu(console, places)


def _make_decree(deck: Deck, sitting: Sitting, rng: Random, console: Console) -> None:
    king = sitting.order[0]
    unused = [idea for idea in decrees.ideas(deck) if idea not in sitting.decrees]

    def read(answer: str) -> None:
        if not answer:
            raise IllegalMove("a King must make a decree")
        is_choice = answer.isdecimal() and unused
        sitting.proclaim(chosen(answer, unused) if is_choice else Decree(answer))

    if king == _YOU:
        console.heading("Your decree")
        menu(console, [idea.text for idea in unused])
        ask_until_valid(console, "Type a number, or a decree of manners in your own words:", read)
    elif unused:
        sitting.proclaim(rng.choice(unused))
    else:
        console.say(f"{_name(king)} can think of nothing left to decree.")
        return
    made = sitting.decrees[-1]
    console.say(f"{_does(king, 'decree')}: {made.text}")
    if not made.name:
        console.say("It is for the table to keep that one.")


class _HumanPlayer:
    def __init__(self, console: Console, notation: Notation) -> None:
        self.console, self.notation = console, notation

    def move(self, state: State) -> Move:
        console, hand = self.console, state.hands[_YOU]
        moves = [move for move in engine.legal_moves(state) if not move.run]
        if moves == [PASS]:
            if not state.alone:
                console.say(f"  Nothing in your hand will do: {self.notation.shown(hand)}")
            return PASS

        def read(answer: str) -> Move:
            if answer.casefold() in ("?", "help"):
                choices = ", ".join(self.notation.ranks(move.cards) or "pass" for move in moves)
                raise IllegalMove(f"you may type: {choices}, quit")
            is_index = answer.upper() in self.notation.indices
            is_pass = answer.casefold() in ("p", "pass") and not is_index
            move = PASS if is_pass else Move(self.notation.read(answer, hand))
            engine.step(state, move)
            return move

        others = [f"{_name(s)} has {len(h)}" for s, h in enumerate(state.hands) if h and s != _YOU]
        console.say(f"  {', '.join(others)}.")
        console.say(f"Your hand: {self.notation.shown(hand)}")
        move = ask_until_valid(console, self._prompt(state), read)
        if move.cards and engine.may_call_run(state, RANK_OF[move.cards[0]]):
            matters = bool(engine.step(state, move).round.ranks)  # Not if the round is over.
            return Move(move.cards, matters and confirm(console, "Call a run?", default=False))
        return move

    def give_back(self, hand: Cards, payment: Transfer, law: Law) -> Cards:
        def read(answer: str) -> Cards:
            if answer.casefold() in ("?", "help"):
                example = self.notation.ranks(hand[: len(payment.cards)])
                raise IllegalMove(f"type the ranks of any of your cards, such as {example}")
            return tribute.repayment(payment, self.notation.read(answer, hand)).cards

        self.console.say(f"Your hand: {self.notation.shown(hand)}")
        prompt = f"Give back {counted(len(payment.cards), 'card')}:"
        return ask_until_valid(self.console, prompt, read)

    def _prompt(self, state: State) -> str:
        if not state.round.ranks:
            return "Your lead:"
        lowest = self.notation.indices[engine.ranks_allowed(state)[0]]
        wanted = " ".join([lowest] * state.round.size) + ("" if state.round.run else " or higher")
        return f"{'Go on alone with' if state.alone else 'Play'} {wanted}, or pass:"


class _Commentator:
    """Tells the person what they would see at the table."""

    def __init__(self, console: Console, notation: Notation) -> None:
        self.console, self.notation = console, notation

    def transferred(self, transfer: Transfer) -> None:
        giver, taker, cards = transfer
        seen = self.notation.shown(cards) if _YOU in (giver, taker) else counted(len(cards), "card")
        to = "you" if taker == _YOU else _name(taker)
        self.console.say(f"  Tribute: {_does(giver, 'give')} {to} {seen}.")

    def moved(self, before: State, move: Move, after: State) -> None:
        seat, lines = before.seat, []
        if move.cards:
            verb = _does(seat, "play" if before.round.ranks else "lead")
            lines.append(f"{verb} {self.notation.shown(move.cards)}.")
        elif not before.alone:
            lines.append(f"{_does(seat, 'pass', 'passes')}.")
        if move.run:
            lines.append(f"{_does(seat, 'call')} a run.")
        if not after.hands[seat]:
            lines.append(f"{_does(seat, 'go', 'goes')} out.")
        if after.direction != before.direction and not after.over:
            way = "clockwise" if after.direction == engine.CLOCKWISE else "anticlockwise"
            lines.append(f"Play now goes {way}.")
        if after.skipped is not None:
            lines.append(f"{_does(after.skipped, 'miss', 'misses')} a turn.")
        if lines:
            self.console.say("  " + " ".join(lines))
        if not after.round.ranks and not after.over and after.holder is not None:
            self.console.say(f"  {_does(after.holder, 'win')} the round.")
            self.console.say()


def _name(seat: int) -> str:
    return "You" if seat == _YOU else f"Bot {seat}"


def _does(seat: int, verb: str, third_person: str | None = None) -> str:
    return f"{_name(seat)} {verb if seat == _YOU else third_person or verb + 's'}"
