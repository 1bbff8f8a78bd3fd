"""The whole check of an edition, in steps so short that typing never waits for it."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from deckkit import options, pipeline
from deckkit.compose.easel import Conditions, Easel, Face
from deckkit.compose.materials import Materials
from deckkit.deck.model import Deck
from deckkit.pipeline import Progress
from deckkit.pipeline.job import Job
from deckkit.problems import Problem

T = TypeVar("T")


def stepwise(after: Callable[[str, float], None]) -> Progress:
    """Call `after` at each step, with the stage's label and the share of it that is done."""

    def progress(items: Sequence[T], label: str) -> Iterator[T]:
        for done, item in enumerate(items, 1):
            yield item
            after(label, done / len(items))

    return progress


def problems(deck: Deck, materials: Materials, pause: Callable[[], None]) -> list[Problem]:
    """Take the stages of a plain build. The booklet and the box report no steps of their own."""

    class PausingEasel(Easel):
        def draw(self, *arguments: Any, **named: Any) -> Face:
            pause()
            return super().draw(*arguments, **named)

    class Check(Job):
        def new_easel(self, conditions: Conditions) -> Easel:
            return PausingEasel(self.deck, self.review, conditions, materials)

        def easel(self, conditions: Conditions) -> Easel:
            pause()
            return super().easel(conditions)

    return pipeline.run(Check(deck, options.read(), stepwise(lambda *_: pause()))).problems
