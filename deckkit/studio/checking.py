"""The whole check of an edition, in steps so short that typing never waits for it."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from deckkit import options
from deckkit.compose.cards import CardFaces
from deckkit.compose.easel import Conditions, Easel, Face
from deckkit.deck.model import Deck
from deckkit.pipeline import Progress, home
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


def problems(
    deck: Deck, lend: Callable[[Easel], Easel], pause: Callable[[], None]
) -> list[Problem]:
    """Take the stages of a plain build. The booklet and the box report no steps of their own."""

    class PausingEasel(Easel):
        def draw(self, *arguments: Any, **named: Any) -> Face:
            pause()
            return super().draw(*arguments, **named)

    class Check(Job):
        def faces(self, conditions: Conditions) -> CardFaces:
            if conditions not in self._faces:
                self._faces[conditions] = CardFaces(
                    lend(PausingEasel(deck, self.review, conditions))
                )
            return self._faces[conditions]

        def easel(self, conditions: Conditions) -> Easel:
            pause()
            return super().easel(conditions)

    job = Check(deck, options.read(), stepwise(lambda *_: pause()))
    if deck.cards:
        home.add(job, deck.cards)
    return job.finished().problems
