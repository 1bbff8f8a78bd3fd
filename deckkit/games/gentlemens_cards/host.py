"""`deckkit play` for both variants, at one keyboard that the players pass around."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from deckkit.deck.model import Card, Deck
from deckkit.games.console import Console, Quit, ask_until_valid, chosen, confirm, menu, words
from deckkit.games.engine import IllegalMove
from deckkit.games.gentlemens_cards import basic, rules, similarity, tales
from deckkit.games.gentlemens_cards.piles import Piles, shuffled
from deckkit.games.gentlemens_cards.reading import keyword, read_out, wording
from deckkit.games.simulation import GameOptions
from deckkit.problems import counted

_SEATING = "{} players share this keyboard. The tallest is Player 1, and the rest sit clockwise."


def play_basic(deck: Deck, options: GameOptions, console: Console) -> None:
    piles, players, rng = Piles(deck), options.players or basic.PLAYERS[0], options.random("basic")
    piles.require(players, rules.HAND, black=True)
    white, black = shuffled(len(piles.white), rng), shuffled(len(piles.black), rng)
    state = basic.start(players, white, black, piles.picks)
    console.say(_SEATING.format(players))
    with suppress(Quit):  # The game ends whenever the table likes, and still has a winner.
        while not state.over:
            if not state.answers:
                console.heading(f"Round {state.rounds + 1}: {_name(state.judge)} is the judge")
                console.say(wording(piles.black[state.question]))
            if state.judging:
                state = _judge(state, piles, rng, console)
            else:
                state = _answer(state, piles, console)
    if state.ran_out == rules.BLACK:
        console.say("The Black pile is empty.")
    elif state.ran_out:
        console.say("Too few White cards are left to answer the next question.")
    if state.rounds:
        _show_scores(console, state.scores, "Black card")
        console.say(_verdict(state.winners, "wins", "share the win"))


def _answer(state: basic.State, piles: Piles, console: Console) -> basic.State:
    hand = state.hands[state.seat]

    def read(answer: str) -> basic.State:
        return basic.step(state, basic.Answer(tuple(chosen(word, hand) for word in words(answer))))

    console.ask(f"Pass the keyboard to {_name(state.seat)}, then press Enter.")
    console.heading(f"{_name(state.seat)}: {wording(piles.black[state.question])}")
    menu(console, [wording(piles.white[card]) for card in hand])
    several = f"Your {state.pick} answers, in reading order:"
    try:
        return ask_until_valid(console, several if state.pick > 1 else "Your answer:", read)
    finally:
        console.clear_screen()


def _judge(state: basic.State, piles: Piles, rng: Random, console: Console) -> basic.State:
    question = piles.black[state.question]
    stacks = dict(zip(state.answerers, state.answers, strict=True))
    seats = rng.sample(state.answerers, len(stacks))  # Mixed, so that the judge cannot tell whose.
    texts = {seat: read_out(question, [piles.white[c] for c in stacks[seat]]) for seat in seats}
    console.heading(f"{_name(state.judge)}, read these out")
    menu(console, list(texts.values()))
    seat = ask_until_valid(console, "Your favourite:", lambda answer: chosen(answer, seats))
    state = basic.step(state, basic.Favourite(seat))
    console.say(f"{_name(seat)} keeps the Black card, and has {state.scores[seat]}.")
    return state


def play_tales(deck: Deck, options: GameOptions, console: Console) -> None:
    piles, players = Piles(deck), options.players or tales.PLAYERS[0]
    piles.require(players, rules.TALES_HAND, black=False)
    state = tales.start(players, shuffled(len(piles.white), options.random("tales")))
    console.say(_SEATING.format(players))
    story: list[str] = []
    while not state.over:
        console.ask(f"Pass the keyboard to {_name(state.seat)}, then press Enter.")
        move = _ask_move(state, piles, story, console)
        sentence = _ask_sentence(piles.white[move.card], console)
        story = [sentence] if move.stuck else [*story, sentence]
        console.clear_screen()
        console.say(f"{_name(state.seat)}: {sentence}")
        state = tales.step(state, move)
    console.heading("The last story")
    console.say(" ".join(story))
    _show_scores(console, state.penalties, "Penalty Point")
    console.say(_verdict(state.losers, "loses", "share the loss"))


def _ask_move(state: tales.State, piles: Piles, story: list[str], console: Console) -> tales.Move:
    hand = state.hands[state.seat]

    def read(answer: str) -> int | None:
        if answer.casefold() in ("s", "stuck"):
            tales.step(state, tales.Move(hand[0], stuck=True))
            return None
        if story and not answer.isdecimal():
            raise IllegalMove("type a card's number, or stuck")
        return chosen(answer, hand)

    console.heading(f"{_name(state.seat)}, {'carry on the' if story else 'open a'} story")
    if story:
        console.say(" ".join(story))
    cards = [piles.white[card] for card in hand]
    menu(console, [wording(c) + (f"  [{keyword(c)}]" if c.keyword.strip() else "") for c in cards])
    card = ask_until_valid(console, "Your card, or stuck:" if story else "Your card:", read)
    if card is not None:
        return tales.Move(card)
    console.say(f"{_name(state.seat)} takes a Penalty Point, and opens a fresh story.")
    card = ask_until_valid(console, "Your card:", lambda answer: chosen(answer, hand))
    return tales.Move(card, stuck=True)


def _ask_sentence(card: Card, console: Console) -> str:
    word = keyword(card)
    while True:
        sentence = console.ask(f"Type a sentence with '{word}', or say it and press Enter:")
        if not sentence:
            return f"(... {word} ...)"
        if not card.text or similarity.occurs(word, sentence):
            return sentence
        # `occurs` misses some grammatical forms, so the players may overrule it.
        if confirm(console, f"That seems to lack '{word}'. Does it count?", default=False):
            return sentence


def _show_scores(console: Console, scores: Sequence[int], noun: str) -> None:
    console.heading("The score")
    for seat, score in enumerate(scores):
        console.say(f"  {_name(seat)}: {counted(score, noun)}")


def _verdict(seats: Sequence[int], alone: str, shared: str) -> str:
    *others, last = map(_name, seats)
    return f"{', '.join(others)} and {last} {shared}." if others else f"{last} {alone}."


def _name(seat: int) -> str:
    return f"Player {seat + 1}"
