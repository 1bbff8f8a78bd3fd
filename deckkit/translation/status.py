"""How far along a translation is."""

from collections import Counter
from typing import NamedTuple

from deckkit import options, pipeline
from deckkit.problems import Problem, errors
from deckkit.translation.jobs import Job


class Counts(NamedTuple):
    """Of texts. A card with a keyword has two."""

    translated: int
    stale: int
    missing: int

    def __str__(self) -> str:
        return ", ".join(f"{count:,} {state}" for state, count in self._asdict().items())


def counts(job: Job) -> Counts:
    states = Counter(message.state for message in job.state.messages)
    return Counts(states["translated"], states["stale"], states["missing"])


def faults(job: Job) -> list[Problem]:
    """Compose the whole edition as a build would, and return its errors."""
    return errors(pipeline.prove(job.edition, options.read()).problems)
