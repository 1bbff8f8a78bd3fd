"""A build's pages, laid out by the pipeline, with each card drawn only when it is looked at."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial

from deckkit import pipeline
from deckkit.compose.assets import AssetCache
from deckkit.compose.boxes import box_3d
from deckkit.compose.face import Face
from deckkit.compose.faces import FaceSource
from deckkit.deck.model import Card, Deck
from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.model import Group, Node, Page, Picture
from deckkit.options import PARTS, Options
from deckkit.pipeline import Output, chosen_cards, components, selections, sheets
from deckkit.pipeline.components import Components, DrawnCard
from deckkit.pipeline.results import PdfFile, Result, combined, silent
from deckkit.problems import Problem

# The PDFs of a home build, and the part that makes each.
DOCUMENTS = {"cards": "cards", "backs": "cards", "booklet": "rules", "rules": "rules", "box": "box"}


def output_named(outputs: Sequence[Output], document: str) -> Output | None:
    """Find a PDF by the word that its name begins with. The backs are the cards' second file."""
    word, index = ("cards", 1) if document == "backs" else (document, 0)
    pdfs = [each for each in outputs if isinstance(each.content, PdfFile)]
    return next(iter([each for each in pdfs if each.name.startswith(word)][index:]), None)


def pages_of(outputs: Sequence[Output], document: str, options: Options) -> Sequence[Page]:
    """Return a document's pages. Each sheet of cards has its back, even from another file."""

    def pages(name: str) -> Sequence[Page]:
        output = output_named(outputs, name)
        return output.content.pages if output and isinstance(output.content, PdfFile) else []

    if document != "cards" or not (backs := pages("backs")):
        return pages(document)
    pairs = zip(pages("cards"), backs[::-1] if options.reverse_backs else backs, strict=True)
    return [page for pair in pairs for page in pair]


def check(source: FaceSource, original: Deck, options: Options) -> list[Problem]:
    """Check every card, whichever are chosen, and all else as it would be printed."""
    whole = replace(options, only=(), parts=PARTS) if options.only else options
    if not options.selection:
        return list(pipeline.plan(source, whole).problems)
    boxless = replace(whole, parts=tuple(part for part in whole.parts if part != "box"))
    selection = selections.part(source, original, options.selection)
    return [*pipeline.plan(source, boxless).problems, *pipeline.plan(selection, whole).problems]


class Preview:
    def __init__(self, deck: Deck, original: Deck, assets: AssetCache, options: Options) -> None:
        self._source = selections.part(FaceSource(deck, assets), original, options.selection)
        self.deck, self.options = self._source.deck, options
        self.faces = self._source.faces(components.home_settings(options))
        self._placeholders: dict[Picture, Callable[[], Face]] = {}  # Each with what draws its face.

    @cached_on_instance
    def part(self, name: str) -> Components:
        """Return one part of the game. Its cards are placeholders, which `page` fills in."""
        if name == "cards" or not self.deck.cards:
            cards, _ = chosen_cards.chosen(self._source, self.options, silent)
            return Components(self.faces, list(map(self._placeholder, cards)))
        return components.draw(self.faces, [], replace(self.options, parts=(name,)))

    @cached_on_instance
    def result(self, part: str) -> Result:
        game = self.part(part)
        return combined(game.findings, sheets.target(game, self.options))

    def pages(self, document: str) -> Sequence[Page]:
        return pages_of(self.result(DOCUMENTS[document]).outputs, document, self.options)

    def page(self, document: str, index: int) -> Page | None:
        if not 0 <= index < len(pages := self.pages(document)):
            return None
        return pages[index]._replace(content=tuple(map(self._filled_in, pages[index].content)))

    def problems_on(self, document: str, index: int) -> list[Problem]:
        """Return the problems of the cards on one page."""
        pages = self.pages(document)[index : index + 1]
        faces = (face for page in pages for face in self._faces_in(page.content))
        return list(dict.fromkeys(problem for face in faces for problem in face.problems))

    @cached_property
    def boxes(self) -> list[list[box_3d.Solid]]:
        drawn = self.part("box").boxes
        return box_3d.folded(drawn, self.options.box, self.faces) if drawn else []

    def _placeholder(self, card: Card) -> DrawnCard:
        front, back = (Face(Picture(()), self.deck.sets[card.set].size) for _ in range(2))
        self._placeholders[front.picture] = partial(self.faces.front, card)
        self._placeholders[back.picture] = partial(self.faces.back, card)
        return DrawnCard(card, front, back)

    def _faces_in(self, nodes: Sequence[Node]) -> Iterator[Face]:
        for node in nodes:
            if isinstance(node, Group):
                yield from self._faces_in(node.children)
            elif isinstance(node, Picture) and node in self._placeholders:
                yield self._placeholders[node]()

    def _filled_in(self, node: Node) -> Node:
        if isinstance(node, Group):
            return node._replace(children=tuple(map(self._filled_in, node.children)))
        draw = self._placeholders.get(node) if isinstance(node, Picture) else None
        return draw().picture if draw else node
