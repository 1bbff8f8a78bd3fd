"""Showing and typing cards. An index is a rank as the deck prints it, such as K or 10."""

import re
import unicodedata

from deckkit import markup
from deckkit.deck.model import Deck
from deckkit.games.console import Console, words
from deckkit.games.engine import IllegalMove
from deckkit.games.kings_and_peasants.cards import RANK_OF, Cards
from deckkit.games.kings_and_peasants.rules import RANKS, SUITS
from deckkit.problems import excerpt

_SIGNS = "♣♦♥♠"
_LETTERS = "cdhs"


class Notation:
    def __init__(self, deck: Deck, console: Console) -> None:
        printed = [deck.strings.get(f"index-{rank}") for rank in RANKS]
        indices = ["".join(markup.plain(each.value).split()) if each else "" for each in printed]
        self.indices = [index or rank.upper() for index, rank in zip(indices, RANKS, strict=True)]
        typed = {_folded(index) for index in self.indices}
        if len(typed) < len(RANKS) or not console.can_show("".join(self.indices)):
            self.indices = [rank.upper() for rank in RANKS]
        self.signs = _SIGNS if console.can_show(_SIGNS) else _LETTERS
        # The English indices work too, for a keyboard that lacks the deck's.
        namings = (RANKS, self.indices)
        self._ranks = {_folded(index): rank for each in namings for rank, index in enumerate(each)}
        names = "|".join(map(re.escape, sorted(self._ranks, key=len, reverse=True)))
        self._card = re.compile(f"({names})([{self.signs}]?)")

    def shown(self, cards: Cards) -> str:
        return " ".join(self.indices[RANK_OF[card]] + self._sign(card) for card in sorted(cards))

    def _sign(self, card: int) -> str:
        return self.signs[card % len(SUITS)]

    def ranks(self, cards: Cards) -> str:
        return " ".join(self.indices[RANK_OF[card]] for card in cards)

    def read(self, answer: str, hand: Cards) -> Cards:
        """Return the cards of the hand that an answer such as '7 7', '77' or '7♣ 7♥' names."""
        wanted: list[tuple[str, str]] = []
        for word in words(answer):
            if self._card.sub("", _folded(word)):
                raise IllegalMove(f"{excerpt(word)} is not a card. Type ranks, or ? for help")
            wanted += self._card.findall(_folded(word))
        if not wanted:
            raise IllegalMove("type the ranks of your cards, or ? for help")
        taken: list[int] = []
        for index, sign in sorted(wanted, key=lambda each: not each[1]):
            rank = self._ranks[index]
            held = tuple(c for c in hand if RANK_OF[c] == rank and sign in ("", self._sign(c)))
            free = [card for card in held if card not in taken]
            if not free:
                only = f"only {self.shown(held)}" if held else f"no {self.indices[rank]}{sign}"
                raise IllegalMove(f"you hold {only}")
            taken.append(free[0])
        return tuple(sorted(taken))


def _folded(text: str) -> str:
    """Ignore case and accents, so that A will do for Á."""
    decomposed = unicodedata.normalize("NFD", text.casefold())
    return "".join(each for each in decomposed if not unicodedata.combining(each))
