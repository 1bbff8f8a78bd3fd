"""What every game provides."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from deckkit.deck.model import CountRange, Deck
from deckkit.problems import Problem

if TYPE_CHECKING:  # Only `simulate` and `play` need to import these.
    from deckkit.games.console import Console
    from deckkit.games.simulation import GameOptions, Simulation


class Component(NamedTuple):
    """A line in the list of contents: the name of a counted phrase, and its count."""

    phrase: str
    number: int


@dataclass(frozen=True)
class Review:
    """A deck as checked by its game: its problems, and the numbers for the booklet and box."""

    players: CountRange | None
    components: tuple[Component, ...]
    expansion: bool = False
    facts: Mapping[str, object] = field(default_factory=dict)
    problems: tuple[Problem, ...] = ()


class Appearance(NamedTuple):
    """Digests of a drawn card, for rules about its looks. Equal digests mean equal drawings."""

    art: str | None  # The largest picture on its face.
    back: str
    back_is_two_way: Callable[[], bool]  # Whether the back looks the same upside down.


class Variant(NamedTuple):
    """One way to play a game, with bots or at the keyboard."""

    players: range
    simulate: Callable[[Deck, "GameOptions"], "Simulation"]
    play: Callable[[Deck, "GameOptions", "Console"], None]
    has_decrees: bool = False


@dataclass(frozen=True)
class Ruleset:
    review: Callable[[Deck], Review]
    review_appearance: Callable[[Deck, Mapping[str, Appearance]], list[Problem]] = lambda *_: []
    phrases: tuple[str, ...] = ()  # deckkit's own words that only this game prints.
    # Phrases that name a card: the id of the card that is named, and of the card that is counted.
    named_phrases: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    # Returns them by name, the default first. A function, so that a build imports no engine.
    variants: Callable[[], Mapping[str, Variant]] = dict
