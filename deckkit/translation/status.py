"""How far along a translation is."""

from collections import Counter
from typing import NamedTuple

from deckkit import options, pipeline
from deckkit.compose.faces import FaceSource
from deckkit.editing.open_pack import OpenPack
from deckkit.problems import Problem, errors


class Counts(NamedTuple):
    """Numbers of texts, by state. A card with a keyword counts twice."""

    translated: int
    stale: int
    missing: int

    def __str__(self) -> str:
        return ", ".join(f"{count:,} {state}" for state, count in self._asdict().items())


def counts(pack: OpenPack) -> Counts:
    states = Counter(message.state for message in pack.messages)
    return Counts(states["translated"], states["stale"], states["missing"])


def faults(pack: OpenPack) -> list[Problem]:
    """Compose the whole edition as a build would, and return its errors."""
    return errors(pipeline.plan(FaceSource(pack.edition), options.read()).problems)
