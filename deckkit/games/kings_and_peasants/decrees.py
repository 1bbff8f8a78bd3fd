"""Decrees: the rules that a King adds. Those that the engine enforces are decrees of play."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from deckkit import markup
from deckkit.deck.model import Deck
from deckkit.games.kings_and_peasants import rules
from deckkit.games.kings_and_peasants.cards import TOP_RANK
from deckkit.problems import UsageError, suggest

# Each decree's default wording. A deck replaces it with the string `decree-<name>`.
OF_PLAY = {
    "tide": f"An {rules.TIDE_RANK} turns the direction of play round.",
    "stocks": f"A {rules.STOCKS_RANK} makes the next player miss a turn.",
    "headsman": f"A {rules.HEADSMAN_RANK} wins the round at once, as a 2 does.",
    "full-court": "Four of a kind may be played.",
    "joust": "An equal rank may follow, except in a run.",
    "taxes": "Every tribute is one card more.",
}
_PREFIX = "decree-"


class Decree(NamedTuple):
    """`name` is a key of OF_PLAY, or None for a decree that the players enforce themselves."""

    text: str
    name: str | None = None


@dataclass(frozen=True, slots=True)
class Law:
    """The current values of the rules that decrees can change."""

    largest_play: int
    least_rise: int
    winning_ranks: frozenset[int]
    reversing_rank: int | None
    skipping_rank: int | None
    extra_tribute: int


def law(names: Collection[str] = ()) -> Law:
    def rank(decree: str, name: str) -> int | None:
        return rules.RANKS.index(name) if decree in names else None

    winning = (TOP_RANK, rank("headsman", rules.HEADSMAN_RANK))
    return Law(
        largest_play=rules.FULL_COURT_PLAY if "full-court" in names else rules.LARGEST_PLAY,
        least_rise=0 if "joust" in names else 1,
        winning_ranks=frozenset(each for each in winning if each is not None),
        reversing_rank=rank("tide", rules.TIDE_RANK),
        skipping_rank=rank("stocks", rules.STOCKS_RANK),
        extra_tribute=rules.EXTRA_TAX if "taxes" in names else 0,
    )


def ideas(deck: Deck) -> list[Decree]:
    """List the decrees of play and then the deck's others, in the deck's own words."""
    worded = {
        name.removeprefix(_PREFIX): " ".join(markup.plain(text.value).split())
        for name, text in deck.strings.items()
        if name.startswith(_PREFIX) and text.value.strip()
    }
    return [
        Decree(text, name if name in OF_PLAY else None) for name, text in (OF_PLAY | worded).items()
    ]


def named(deck: Deck, names: Sequence[str]) -> list[Decree]:
    """Return the decrees that --decrees names."""
    for name in names:
        if name not in OF_PLAY and name != "all":
            hint = suggest(name, [*OF_PLAY, "all"])
            raise UsageError(f"there is no decree of play '{name}'. {hint}")
    return [each for each in ideas(deck) if each.name and (each.name in names or "all" in names)]
