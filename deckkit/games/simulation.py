"""What `simulate` asks of a game, and what it gets back."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from deckkit.games.estimates import Estimate


@dataclass(frozen=True)
class GameOptions:
    """The options of `simulate` or `play`. The game chooses a default for each None."""

    seed: int
    players: int | None = None
    games: int | None = None
    decrees: tuple[str, ...] = ()
    log: Callable[[Mapping[str, object]], None] | None = None
    progress: Callable[[Sequence[int], str], Iterable[int]] = lambda items, label: items

    def random(self, purpose: str) -> Random:
        """Return a generator for one purpose, so that drawing from it changes no other deal."""
        return Random(f"{self.seed}/{purpose}")


@dataclass(frozen=True)
class Result:
    """What was measured under one setting, such as a table size."""

    setting: Mapping[str, object]
    figures: Mapping[str, Estimate]
    histograms: Mapping[str, Mapping[int, int]] = field(default_factory=dict)
    changes: Mapping[str, Estimate] = field(default_factory=dict)  # Against the first result.


class TextTable(NamedTuple):
    title: str
    rows: Sequence[Sequence[str]]  # The first row is the header.


class Histogram(NamedTuple):
    title: str
    counts: Mapping[int, int]


class BarChart(NamedTuple):
    title: str
    values: Mapping[int, int]


Chart = TextTable | Histogram | BarChart


@dataclass(frozen=True)
class Simulation:
    """The outcome of `simulate`: `results` for --json, and `summary` and `charts` for people."""

    games: int
    results: Sequence[Result]
    summary: str
    charts: Sequence[Chart]
    notes: Sequence[str]
