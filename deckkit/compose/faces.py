"""An edition's faces: each card's two, and the pages and panels that may picture them."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from deckkit import checks
from deckkit.colors import WHITE, Color
from deckkit.compose import expansions
from deckkit.compose.assets import AssetCache
from deckkit.compose.face import Face, RenderSettings
from deckkit.compose.renderer import CARD_LINKS, FaceRenderer
from deckkit.deck.model import Card, CardBack, Deck
from deckkit.drawing.caching import cached_on_instance
from deckkit.drawing.geometry import rectangle
from deckkit.drawing.lettering import Artwork
from deckkit.drawing.model import Group, Lettering, Picture, Shape, Stroke, leaves
from deckkit.drawing.outlining import outlined
from deckkit.problems import Fault, Place, Problem, suggest
from deckkit.units import Rect, Size

CORNER_RADIUS = 3.0
_EDGE = Stroke(Color(0.42, 0.4, 0.38), 0.45)

Checkpoint = Callable[[], None]  # Called before each face. It may wait, or raise to cancel.


class Faces:
    """Renders each card when it is first asked for."""

    def __init__(self, renderer: FaceRenderer, checkpoint: Checkpoint = lambda: None) -> None:
        self.renderer, self.deck, self.checkpoint = renderer, renderer.deck, checkpoint
        self._fronts: dict[str, Face] = {}
        self._backs: dict[str, Face] = {}

    def front(self, card: Card) -> Face:
        if card.id not in self._fronts:
            self.checkpoint()
            face = self.renderer.card(
                self.renderer.front_template(card), card, is_back=card.id in self.deck.reverses
            )
            # The built-in designs have nothing but the text to show.
            if face.is_built_in and not (card.text.strip() or card.write_in or face.problems):
                message = "this card has no text to print"
                hint = "Give it a 'text', a 'template' that draws it, or 'write-in: true'."
                empty = Problem("empty-card", message, card.place, hint, card.id)
                face = face._replace(problems=(empty,))
            if self.deck.mark:
                face = expansions.marked(face, card, self.deck.mark, self.renderer)
            self._fronts[card.id] = face
        return self._fronts[card.id]

    def back(self, card: Card) -> Face:
        if isinstance(card.back, CardBack):
            return self._reverse(card, card.back)
        if card.id not in self._backs:
            renderer = self.renderer.edition  # A part of the deck has the backs of the whole.
            if self._base and not expansions.has_own_back(card, renderer):
                renderer = self._base.renderer
            self._backs[card.id] = renderer.card(renderer.back_template(card), card, is_back=True)
        return self._backs[card.id]

    def back_has_own_text(self, card: Card) -> bool:
        """Tell a back that says something about its card from one that a whole set shares."""
        back = self.back(card)
        has_text = any(isinstance(node, Lettering) for node, _ in leaves([back.picture]))
        is_own = card.back is not None or not back.fields_read.isdisjoint(card.fields)
        return isinstance(card.back, CardBack) or (has_text and is_own)

    def page(self, template: str, size: Size, **variables: Any) -> Face:
        """Render a booklet page or a box panel."""
        self.checkpoint()
        return self.renderer.page(template, size, variables, self.image)

    def image(self, link: str, at: Place) -> Artwork:
        """Load a file of art, or `card:ID` or `back:ID` as that side looks once cut out."""
        if not link.startswith(CARD_LINKS):
            return self.renderer.image(link, at)
        side, _, card_id = link.partition(":")
        if card_id not in self.deck.faces:
            if self._whole:
                return self._whole.image(link, at)
            if self._base and card_id in self._base.deck.faces:
                return self._base.image(link, at)
            hint = suggest(card_id, self.deck.faces)
            raise Fault("bad-value", f"there is no card '{card_id}' to picture", hint=hint)
        return self._cut_out(side, card_id)

    @cached_property
    def _whole(self) -> "Faces | None":
        """The faces of the whole edition, if these are of a part of it."""
        return None if self.renderer.edition is self.renderer else Faces(self.renderer.edition)

    @cached_property
    def _base(self) -> "Faces | None":
        """The faces of the game that an expansion is added to."""
        renderer = expansions.base_renderer(self.renderer)
        return Faces(renderer) if renderer else None

    @cached_on_instance
    def _cut_out(self, side: str, card_id: str) -> Artwork:
        face = (self.front if side == "card" else self.back)(self.deck.faces[card_id])
        edge = rectangle(Rect(0, 0, *face.size), CORNER_RADIUS)
        inside = Group((Shape(edge, WHITE), outlined(face.picture)), clip=edge)
        return Artwork(Picture((inside, Shape(edge, None, _EDGE))), face.size, face.problems)

    def _reverse(self, card: Card, back: CardBack) -> Face:
        face, size = self.front(self.deck.faces[back.card]), self.deck.sets[card.set].size
        if face.size == size:
            return face
        message = f"'{back.card}' is {face.size}, so it cannot be the back of a card of {size}"
        problem = Problem("bad-value", message, back.place, "Put both in one set.", card.id)
        return Face(Picture(()), size, (problem,))


class FaceSource:
    """An edition's faces under any settings. A build draws everything from one of these."""

    def __init__(
        self, deck: Deck, assets: AssetCache | None = None, checkpoint: Checkpoint = lambda: None
    ) -> None:
        self.deck, self.assets, self.checkpoint = deck, assets or AssetCache(), checkpoint
        self.review = checks.review(deck)
        self._faces: dict[RenderSettings, Faces] = {}
        self._whole: FaceSource | None = None

    def part(self, smaller: Deck) -> "FaceSource":
        """Return the source for some of the cards, which print as they do in the whole edition."""
        part = FaceSource(smaller, self.assets, self.checkpoint)
        part._whole = self
        return part

    def faces(self, settings: RenderSettings) -> Faces:
        if settings not in self._faces:
            whole = self._whole.faces(settings).renderer if self._whole else None
            renderer = FaceRenderer(self.deck, self.review, settings, self.assets, whole)
            self._faces[settings] = Faces(renderer, self.checkpoint)
        return self._faces[settings]

    def default_faces(self) -> Faces:
        """Return faces with the default bleed and inks. Those for a press will often do."""
        usual = RenderSettings()
        alike = (s for s in self._faces if (s.bleed, s.ink_saver) == (usual.bleed, usual.ink_saver))
        return self.faces(next(alike, usual))
