"""What the rules of Gentlemen's Cards ask of a deck."""

import math
from collections.abc import Iterator
from fractions import Fraction

from deckkit import markup
from deckkit.deck.model import Card, CountRange, Deck
from deckkit.games.gentlemens_cards import rules, similarity
from deckkit.games.gentlemens_cards.rules import BLACK, FEWEST_PLAYERS, HAND, MOST_PLAYERS, WHITE
from deckkit.games.ruleset import Component, Review
from deckkit.problems import Problem, counted, excerpt, nearest

_EXAMPLE_LENGTH = 70  # Longer texts are hard to read in the booklet's small pictures.


def review(deck: Deck) -> Review:
    whites, blacks = list(deck.cards_in(WHITE)), list(deck.cards_in(BLACK))
    problems = [*_white_problems(whites, deck), *_black_problems(blacks)]
    problems += [*_duplicates(whites), *_duplicates(blacks)]
    piles = _PileSizes(deck.count(WHITE), deck.count(BLACK), sum(c.pick * c.copies for c in blacks))
    players = deck.players
    if deck.whole and not (players or whites or blacks):
        message = f"the deck has no cards in a set named '{WHITE}' or '{BLACK}'"
        hint = f"Put the answers in the set '{WHITE}', and the questions in '{BLACK}'."
        problems.append(Problem("bad-components", message, deck.place_of("sets"), hint))
    if players and deck.whole:
        problems += _player_count_problems(deck, players, piles)
    if players is None and (table := piles.largest_table()):
        players = CountRange(FEWEST_PLAYERS, table)
    others = deck.count() - piles.white - piles.black
    counts = {"count-white": piles.white, "count-black": piles.black, "count-cards": others}
    least, most = players or (FEWEST_PLAYERS, None)
    tales_most = min(MOST_PLAYERS, piles.white // rules.TALES_HAND) if players else MOST_PLAYERS
    return Review(
        players=players,
        expansion=players is None,
        components=tuple(Component(*entry) for entry in counts.items() if entry[1]),
        facts={
            "hand": HAND,
            "tales_hand": rules.TALES_HAND,
            "basic_players": _range_text(least, most or MOST_PLAYERS),
            "tales_players": _range_text(rules.TALES_FEWEST_PLAYERS, tales_most),
            "questions": _examples(blacks, pick=1),
            "double_questions": _examples(blacks, pick=2),
            "answers": _examples(whites, pick=1),
            "with_keyword": _examples([card for card in whites if card.keyword], pick=1),
            "without_keyword": _examples([card for card in whites if not card.keyword], pick=1),
            "repeated_blanks": any(
                c.pick == 1 and len(markup.blanks_in(c.text)) > 1 for c in blacks
            ),
            "numbered_blanks": any(markup.need_numbers(markup.blanks_in(c.text)) for c in blacks),
        },
        problems=tuple(problems),
    )


def _range_text(least: int, most: int) -> str:
    return f"{least}–{most}" if most > least else str(least)


class _PileSizes:
    def __init__(self, white: int, black: int, picks: int) -> None:
        self.white, self.black = white, black
        self.mean_pick = Fraction(picks, black) if black else Fraction(1)

    def white_for_full_game(self, players: int) -> int:
        """Count the White cards that let everyone judge once."""
        return HAND * players + math.ceil(players * (players - 1) * self.mean_pick)

    def suffice_for(self, players: int) -> bool:
        return self.black >= players and self.white >= self.white_for_full_game(players)

    def largest_table(self) -> int | None:
        return max(filter(self.suffice_for, range(FEWEST_PLAYERS, MOST_PLAYERS + 1)), default=None)


def _player_count_problems(deck: Deck, players: CountRange, piles: _PileSizes) -> Iterator[Problem]:
    """Check that the deck has enough cards for the `players` that it states."""
    place, most = deck.place_of("players"), players.most or MOST_PLAYERS
    if players.least < FEWEST_PLAYERS or max(most, players.least) > MOST_PLAYERS:
        message = f"the basic game is for {FEWEST_PLAYERS} to {MOST_PLAYERS} players"
        yield Problem("bad-value", message, place, "Promise a range within that.")
        return
    table = piles.largest_table()
    otherwise = f"promise {FEWEST_PLAYERS}-{table}" if table else "leave 'players' out"
    for colour in (WHITE, BLACK):
        if colour not in deck.sets and (typo := nearest(colour, deck.sets.keys() - {WHITE, BLACK})):
            otherwise = f"rename the set '{typo}' to '{colour}'"

    def shortage(code: str, purpose: str, colour: str, has: int, needs: int) -> Problem:
        cards = counted(needs, f"{colour} card")
        message = f"{most} players need {cards} {purpose}, and the deck has {has}"
        return Problem(code, message, place, f"Add {needs - has} more, or {otherwise}.")

    if piles.white < HAND * most:
        yield shortage("too-few-cards", "to deal", "White", piles.white, HAND * most)
    elif piles.white < (needed := piles.white_for_full_game(most)):
        yield shortage("short-game", "for each to judge once", "White", piles.white, needed)
    if not piles.black:
        yield shortage("too-few-cards", "to start", "Black", 0, 1)
    elif piles.black < most:
        yield shortage("short-game", "for each to judge once", "Black", piles.black, most)


def _white_problems(cards: list[Card], deck: Deck) -> Iterator[Problem]:
    for card in cards:
        if markup.blanks_in(card.text):
            message = "a White card has a blank, which will print as underscores"
            hint = r"Move it to the Black cards, or write \_ for a plain underscore."
            yield Problem("stray-blank", message, card.place_of("text"), hint, card.id)
        # A keyword left in the source language is already reported, as untranslated.
        of_keyword, of_text = card.place_of("keyword"), card.place_of("text")
        # A variant may reword a card, and inherit a keyword that no longer suits it.
        is_inherited = of_keyword.file != of_text.file and deck.files.is_inherited(of_keyword.file)
        is_alike = (of_keyword.file.name == "pack.yaml") == (of_text.file.name == "pack.yaml")
        same_language = of_keyword.file == of_text.file or (is_inherited and is_alike)
        comparable = same_language and card.keyword.strip() and card.text
        if comparable and not similarity.occurs(card.keyword, card.text):
            message = f"the keyword {excerpt(card.keyword)} is like no word of the card's text"
            hint = "Choose one of the text's own words, in any grammatical form."
            yield Problem(
                "bad-keyword", message, of_text if is_inherited else of_keyword, hint, card.id
            )


def _black_problems(cards: list[Card]) -> Iterator[Problem]:
    for card in cards:
        blanks, place = markup.answers_wanted(card.text), card.pick_place or card.place_of("text")
        if blanks and card.pick != blanks:
            message = f"pick is {card.pick}, but the text has {counted(blanks, 'distinct blank')}"
            hint = "Remove 'pick', or write ___[1] for each blank that repeats one answer."
            yield Problem("pick-mismatch", message, place, hint, card.id)
        elif card.pick > HAND:
            message = f"the card asks for {card.pick} answers, and a hand holds {HAND}"
            yield Problem("pick-mismatch", message, place, f"Ask for {HAND} or fewer.", card.id)


def _duplicates(cards: list[Card]) -> Iterator[Problem]:
    for index, earlier in similarity.repeats([card.text for card in cards]):
        card, first = cards[index], cards[earlier]
        degree = "the same as" if card.text == first.text else "nearly the same as"
        message = f"the text is {degree} {excerpt(first.text)} at {first.place_of('text')}"
        hint = "Reword or remove one of them. To print a card twice, give it 'copies: 2'."
        yield Problem("duplicate-text", message, card.place_of("text"), hint, card.id)


def _examples(cards: list[Card], pick: int) -> list[str]:
    """Choose cards for the booklet and box to picture: the first few, short ones preferred."""
    fitting = [card for card in cards if card.pick == pick and card.text]
    fitting.sort(key=lambda card: len(card.text) > _EXAMPLE_LENGTH)
    return [card.id for card in fitting[:8]]
