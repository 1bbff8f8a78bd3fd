"""A build's pages, laid out by the pipeline, with each card drawn only when it is looked at."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from deckkit.compose.cards import Sides
from deckkit.compose.easel import Conditions, Easel, Face
from deckkit.compose.materials import Materials
from deckkit.deck.model import Card, Deck
from deckkit.drawing.model import Node, Page, Picture
from deckkit.options import Options
from deckkit.output import pdf
from deckkit.pipeline import Output, Progress, sheets, silent
from deckkit.pipeline.job import Drawn, Job
from deckkit.pipeline.proof import Files
from deckkit.problems import Problem
from deckkit.studio import box_3d

# The PDFs of a home build, by the word that their names begin with, and the part that makes each.
DOCUMENTS = {"cards": "cards", "booklet": "rules", "rules": "rules", "box": "box"}


class Document(NamedTuple):
    output: Output | None
    pages: Sequence[Page]
    problems: list[Problem]
    notes: list[str]


def output_named(outputs: Sequence[Output], document: str) -> Output | None:
    pdfs = (each for each in outputs if each.name.endswith(".pdf"))
    return next((each for each in pdfs if each.name.startswith(document)), None)


class _Promised(Picture):
    def __init__(self, draw: Callable[[], Face]) -> None:
        vars(self)["_draw"] = draw

    @cached_property
    def children(self) -> tuple[Node, ...]:
        # The picture may outlive its revision, and must not keep all of that alive.
        return (vars(self).pop("_draw")().picture,)


class Preview(Job):
    def __init__(self, deck: Deck, options: Options, materials: Materials) -> None:
        super().__init__(deck, options, silent)
        self._materials = materials
        self._pages: dict[str, Callable[[], Sequence[Page]]] = {}
        self._parts: dict[str, tuple[list[Problem], list[str]]] = {}

    def new_easel(self, conditions: Conditions) -> Easel:
        return Easel(self.deck, self.review, conditions, self._materials)

    def draw(self, cards: Sequence[Card], conditions: Conditions) -> list[Drawn]:
        faces = self.faces(conditions)

        def promised(card: Card, side: Callable[[Card], Face]) -> Face:
            return Face(_Promised(partial(side, card)), self.deck.sets[card.set].size)

        return [
            Drawn(card, Sides(promised(card, faces.front), promised(card, faces.back)))
            for card in cards
        ]

    def pdf_files(
        self, name: str, pages: Callable[[], Sequence[Page]], settings: pdf.Settings
    ) -> Callable[[Path, Progress], Files]:
        self._pages[name] = pages
        return super().pdf_files(name, pages, settings)

    def document(self, name: str) -> Document:
        if (part := DOCUMENTS[name]) not in self._parts:
            self.options, self.problems, self.notes = replace(self.options, parts=(part,)), [], []
            if self.deck.cards:
                sheets.add(self, self.deck.cards if part == "cards" else [])
            self._parts[part] = self.problems, self.notes
        output = output_named(self.outputs, name)
        return Document(output, self._pages[output.name]() if output else [], *self._parts[part])

    @cached_property
    def boxes(self) -> list[list[box_3d.Solid]]:
        return box_3d.folded(self) if self.deck.cards else []
