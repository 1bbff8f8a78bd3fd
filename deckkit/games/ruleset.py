"""What every game provides."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from deckkit.deck.model import Deck, Players
from deckkit.problems import Problem

if TYPE_CHECKING:  # A build has no use for these.
    from deckkit.games.console import Console
    from deckkit.games.simulation import GameOptions, Simulation


class Component(NamedTuple):
    """A line in the list of contents: the name of a counted phrase, and its count."""

    phrase: str
    number: int


@dataclass(frozen=True)
class Review:
    """What a game makes of a deck. The booklet and the box print their numbers from this."""

    players: Players | None
    components: tuple[Component, ...]
    expansion: bool = False
    facts: Mapping[str, object] = field(default_factory=dict)
    problems: tuple[Problem, ...] = ()


class Appearance(NamedTuple):
    """How a card came out, for rules about appearance. Equal digests mean equal drawings."""

    art: str | None  # The largest picture on its face.
    back: str
    back_is_two_way: Callable[[], bool]


class Variant(NamedTuple):
    """One way to play a game, with bots or at the keyboard."""

    players: range
    simulate: Callable[[Deck, "GameOptions"], "Simulation"]
    play: Callable[[Deck, "GameOptions", "Console"], None]
    has_decrees: bool = False


@dataclass(frozen=True)
class Ruleset:
    review: Callable[[Deck], Review]
    review_appearance: Callable[[Deck, Mapping[str, Appearance]], list[Problem]] = (
        lambda deck, appearances: []
    )
    phrases: tuple[str, ...] = ()  # deckkit's own words that only this game prints.
    # By name, the usual one first. A function, so that the engines are imported only when run.
    variants: Callable[[], Mapping[str, Variant]] = dict
