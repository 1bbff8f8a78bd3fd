"""A build's pages, laid out by the pipeline, with each card drawn only when it is looked at."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial

from deckkit.compose.assets import AssetCache
from deckkit.compose.boxes import box_3d
from deckkit.compose.face import Face
from deckkit.compose.faces import FaceSource
from deckkit.deck.model import Card, Deck
from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.model import Group, Node, Page, Picture
from deckkit.options import Options
from deckkit.pipeline import Output, components, sheets
from deckkit.pipeline.components import Components, DrawnCard
from deckkit.pipeline.results import PdfFile, Result, combined

# The PDFs of a home build, by the word that their names begin with, and the part that makes each.
DOCUMENTS = {"cards": "cards", "booklet": "rules", "rules": "rules", "box": "box"}


def output_named(outputs: Sequence[Output], document: str) -> Output | None:
    pdfs = (each for each in outputs if isinstance(each.content, PdfFile))
    return next((each for each in pdfs if each.name.startswith(document)), None)


class Preview:
    def __init__(self, deck: Deck, assets: AssetCache, options: Options) -> None:
        self.deck, self.options = deck, options
        self.faces = FaceSource(deck, assets).faces(components.home_settings(options))
        self._placeholders: dict[Picture, Callable[[], Face]] = {}  # Each with what draws its face.

    @cached_on_instance
    def part(self, name: str) -> Components:
        """Return one part of the game. Its cards are placeholders, which `page` fills in."""
        if name == "cards" or not self.deck.cards:
            return Components(self.faces, list(map(self._placeholder, self.deck.cards)))
        return components.draw(self.faces, [], replace(self.options, parts=(name,)))

    @cached_on_instance
    def result(self, part: str) -> Result:
        game = self.part(part)
        return combined(game.findings, sheets.target(game, self.options))

    def pages(self, document: str) -> Sequence[Page]:
        output = output_named(self.result(DOCUMENTS[document]).outputs, document)
        return output.content.pages if output and isinstance(output.content, PdfFile) else []

    def page(self, document: str, index: int) -> Page | None:
        if not 0 <= index < len(pages := self.pages(document)):
            return None
        return pages[index]._replace(content=tuple(map(self._filled_in, pages[index].content)))

    @cached_property
    def boxes(self) -> list[list[box_3d.Solid]]:
        drawn = self.part("box").boxes
        return box_3d.folded(drawn, self.options.box, self.faces) if drawn else []

    def _placeholder(self, card: Card) -> DrawnCard:
        front, back = (Face(Picture(()), self.deck.sets[card.set].size) for _ in range(2))
        self._placeholders[front.picture] = partial(self.faces.front, card)
        self._placeholders[back.picture] = partial(self.faces.back, card)
        return DrawnCard(card, front, back)

    def _filled_in(self, node: Node) -> Node:
        if isinstance(node, Group):
            return node._replace(children=tuple(map(self._filled_in, node.children)))
        draw = self._placeholders.get(node) if isinstance(node, Picture) else None
        return draw().picture if draw else node
