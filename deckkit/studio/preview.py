"""A build's pages, laid out by the pipeline, with each card drawn only when it is looked at."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from deckkit.compose.faces import FaceSource
from deckkit.compose.renderer import Face
from deckkit.deck.model import Card
from deckkit.drawing.model import Group, Node, Page, Picture
from deckkit.options import Options
from deckkit.pipeline import Output, components, sheets
from deckkit.pipeline.components import Components, DrawnCard
from deckkit.pipeline.results import PdfFile, Result, combined
from deckkit.studio import box_3d

# The PDFs of a home build, by the word that their names begin with, and the part that makes each.
DOCUMENTS = {"cards": "cards", "booklet": "rules", "rules": "rules", "box": "box"}


class PdfPreview(NamedTuple):
    output: Output | None
    pages: Sequence[Page]
    result: Result


def output_named(outputs: Sequence[Output], document: str) -> Output | None:
    pdfs = (each for each in outputs if isinstance(each.content, PdfFile))
    return next((each for each in pdfs if each.name.startswith(document)), None)


class Preview:
    def __init__(self, source: FaceSource, options: Options) -> None:
        self.deck, self.options = source.deck, options
        self.faces = source.faces(components.home_settings(options))
        self._parts: dict[str, Components] = {}
        self._results: dict[str, Result] = {}
        self._placeholders: dict[Picture, Callable[[], Face]] = {}  # Each with what draws its face.

    def part(self, name: str) -> Components:
        """Return one part of the game. Its cards are placeholders, which `page` fills in."""
        if name not in self._parts:
            if name == "cards" or not self.deck.cards:
                drawn = Components(self.faces, list(map(self._undrawn, self.deck.cards)))
            else:
                drawn = components.draw(self.faces, [], replace(self.options, parts=(name,)))
            self._parts[name] = drawn
        return self._parts[name]

    def document(self, name: str) -> PdfPreview:
        if (part := DOCUMENTS[name]) not in self._results:
            game = self.part(part)
            self._results[part] = combined(game.findings, sheets.target(game, self.options))
        output = output_named(self._results[part].outputs, name)
        pages = output.content.pages if output and isinstance(output.content, PdfFile) else []
        return PdfPreview(output, pages, self._results[part])

    def page(self, name: str, index: int) -> Page | None:
        pages = self.document(name).pages
        if not 0 <= index < len(pages):
            return None
        return pages[index]._replace(content=tuple(map(self._filled_in, pages[index].content)))

    @cached_property
    def boxes(self) -> list[list[box_3d.Solid]]:
        drawn = self.part("box").boxes
        return box_3d.folded(drawn, self.options.box, self.faces) if drawn else []

    def _undrawn(self, card: Card) -> DrawnCard:
        front, back = (Face(Picture(()), self.deck.sets[card.set].size) for _ in range(2))
        self._placeholders[front.picture] = partial(self.faces.front, card)
        self._placeholders[back.picture] = partial(self.faces.back, card)
        return DrawnCard(card, front, back)

    def _filled_in(self, node: Node) -> Node:
        if isinstance(node, Group):
            return node._replace(children=tuple(map(self._filled_in, node.children)))
        draw = self._placeholders.get(node) if isinstance(node, Picture) else None
        return draw().picture if draw else node
