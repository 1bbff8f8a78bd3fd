"""One template made into one face: a card's front or back, a booklet page or a box panel."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any

from deckkit import layout, origins, resources
from deckkit.checks import faces as face_checks
from deckkit.checks import translation_on_paper
from deckkit.compose import picture_faces, picture_panels, qr_codes, serials
from deckkit.compose.assets import AssetCache
from deckkit.compose.face import Face, RenderSettings
from deckkit.deck.model import Card, CardBack, Deck
from deckkit.deck.values import Text
from deckkit.drawing.caching import cached_on_instance, latest
from deckkit.drawing.lettering import Artwork
from deckkit.drawing.model import Picture
from deckkit.games.ruleset import Review
from deckkit.layout.text_boxes import SharedSizes
from deckkit.problems import Fault, Place, Problem
from deckkit.svg import avoiding, tree
from deckkit.svg import template as svg_template
from deckkit.svg.context import Scene
from deckkit.svg.part_cache import PartCache
from deckkit.templates import variables
from deckkit.templates.environment import SUFFIX
from deckkit.templates.replay import CardRunner
from deckkit.units import Size

CARD_LINKS = ("card:", "back:")
MOST_FACES_KEPT = 200
_SAME_SIZE = "data-same-size"

LoadImage = Callable[[str, Place], Artwork]


class FaceRenderer:
    """Renders the faces of one edition. A face that fails is blank, and says why.

    If the deck is only a part or a draft of the edition, `whole` is the renderer of all of it,
    which decides the running numbers and the shared type sizes.
    """

    def __init__(
        self,
        deck: Deck,
        review: Review,
        settings: RenderSettings | None = None,
        assets: AssetCache | None = None,
        whole: "FaceRenderer | None" = None,
    ) -> None:
        self._whole = whole
        self.deck, self.review, self.settings = deck, review, settings or RenderSettings()
        self.assets = (assets or AssetCache()).for_deck(deck, self.settings.ink_saver)
        self.typesetter = self.assets.typesetter
        self.wording = variables.Wording(deck)
        self.variables = variables.of_edition(deck, review, self.wording)
        self.variables |= {"bleed": self.settings.bleed, "ink_saver": self.settings.ink_saver}
        self._runner = CardRunner(self.assets.templates, self.variables)
        self._face_slot = latest(MOST_FACES_KEPT)
        # These are kept apart because a page may picture a card, and a card may not.
        self._card_parts, self._page_parts = PartCache(), PartCache()

    def card(self, template: Text, card: Card, *, is_back: bool = False) -> Face:
        """Render one side of a card, from a template or from a file of art."""
        size = self.deck.sets[card.set].size
        read: frozenset[str] = frozenset()
        try:
            if picture_faces.names_a_picture(template):
                cards, art = self.deck.sets[card.set], self.assets.art
                face = picture_faces.card(template, cards, art, self.settings, is_back)
            else:
                name, path = self._find(template.value)
                source, read = self._run(name, card, template.place)
                face = self._card_face(source, read, path, size, card)
        except Fault as fault:
            face = Face(Picture(()), size, (fault.at(template.place),))
        if found := card.cell_problems(read) or face.problems:
            face = face._replace(problems=tuple(replace(each, card=card.id) for each in found))
        return face if face.fields_read == read else face._replace(fields_read=read)

    def page(self, template: str, size: Size, given: Mapping[str, Any], image: LoadImage) -> Face:
        """Render a booklet page or box panel, from the built-in template or the deck's override."""
        named_at = self.deck.place_of("title")
        of_pictures = picture_panels.variables(self.deck, self.assets.art)
        variables = {**self.variables, **of_pictures, **size._asdict(), **given}
        try:
            if picture := picture_panels.picture_for(template, given.get("panel"), self.deck):
                return picture_faces.panel(picture, size, self.assets.art, self.settings)
            name, path = self._find(picture_panels.template_for(template, self.deck))
            source = self.assets.templates.run(name, variables, named_at).text
            return self._from_source(source, path, size, image, None)
        except Fault as fault:
            return Face(Picture(()), size, (fault.at(named_at),))

    def front_template(self, card: Card) -> Text:
        cards = self.deck.sets[card.set]
        return card.template or cards.template or self._default(card.set, "", "card")

    def back_template(self, card: Card) -> Text:
        """Return the template of a card's back, or its set's if the back is another card."""
        own = None if isinstance(card.back, CardBack) else card.back
        return own or self.deck.sets[card.set].back or self._default(card.set, "-back", "back")

    @cached_on_instance
    def _default(self, set_name: str, ending: str, otherwise: str) -> Text:
        """Return the template that is named after the set, if there is one."""
        exists = self.assets.templates.has(set_name + ending + SUFFIX)
        return Text(set_name + ending if exists else otherwise, self.deck.sets[set_name].place)

    @cached_on_instance
    def _find(self, name: str) -> tuple[str, Path]:
        """Return a template's full name and its file. The suffix may be left out."""
        name = name.strip() if name.strip().endswith(".j2") else name.strip() + SUFFIX
        return name, self.assets.templates.path_of(name)

    def _run(self, name: str, card: Card, named_at: Place) -> tuple[str, frozenset[str]]:
        serial = partial(serials.of, card, self.edition.deck)
        return self._runner.run(name, card, self.deck.sets[card.set].size, named_at, serial)

    @property
    def edition(self) -> "FaceRenderer":
        return self._whole.edition if self._whole else self

    @cached_property
    def _shared_sizes(self) -> SharedSizes:
        """Measure every card of the deck, for the least size under each `data-same-size`."""
        sizes: dict[str, float] = {}
        for card in self.deck.faces.values():
            backs = [] if card.reverse else [self.back_template(card)]
            for template in (self.front_template(card), *backs):
                with suppress(Fault):  # It is reported when that card is drawn.
                    for name, size in self._sizes_on(template, card).items():
                        sizes[name] = min(size, sizes.get(name, size))
        return sizes

    def _sizes_on(self, template: Text, card: Card) -> SharedSizes:
        if picture_faces.names_a_picture(template):
            return {}
        name, path = self._find(template.value)
        if _SAME_SIZE not in (source := self._run(name, card, template.place)[0]):
            return {}
        read = self._read(source, path, self.deck.sets[card.set].size, self._card_image, card)
        return layout.shared_sizes(read.boxes, {})

    def _card_face(
        self, source: str, read: frozenset[str], path: Path, size: Size, card: Card
    ) -> Face:
        """Share one face among the cards for which a template writes the same, as with backs."""
        key = (source, path, card.set, *[(at, o.field) for at, o in origins.traces_of(source)])
        slot: list[Face] = self._face_slot(key)
        if slot:
            return slot[0]
        face = self._from_source(source, path, size, self._card_image, card)
        face = face._replace(fields_read=read)
        if not face.problems:  # A problem may point at this card's line.
            slot.append(face)
        return face

    def _from_source(
        self, source: str, path: Path, size: Size, image: LoadImage, card: Card | None
    ) -> Face:
        """Take what a template wrote through the stages: read, arrange, paint and check."""
        read = self._read(source, path, size, image, card)
        boxes = read.boxes
        shared = (
            layout.shared_sizes(boxes, self.edition._shared_sizes) if _SAME_SIZE in source else {}
        )
        picture, found = svg_template.paint(read, layout.arrange(boxes, shared))

        problems = [*origins.problems_of(source), *found.problems]
        problems += [problem for text in found.texts for problem in text.problems]
        typed = self.assets.templates.typed_words
        problems += translation_on_paper.of_face(found.texts, card, self.deck, typed)
        if "data-avoid" in source:
            problems += avoiding.misnamed(read.context.document, self.deck.files.read_bytes)
        if qr_codes.LINK in source:
            problems += qr_codes.too_fine(picture.children)
        safe = self.settings.safe if card else 0
        unread = face_checks.words(picture, size, found, safe, self.settings.ink_saver)
        problems += map(self._in_deck, unread)
        at = read.context.document.root.place
        at = at if at.file == path else Place(path, 1)  # It extends the one with the <svg>.
        if card and not found.problems:
            problems += face_checks.bleed(picture, size, self.settings.needed_bleed, at, found)
        art = None
        if found.images:
            coarse = face_checks.resolution(picture, self.settings.least_dpi)
            problems += [each.at(card.place if card else Place(path)) for each in coarse]
            largest = max(found.images, key=lambda each: each.port.width * each.port.height)
            art = largest.art.picture.digest
        distinct = tuple(dict.fromkeys(problems))
        return Face(
            picture, size, distinct, art, is_built_in=_is_ours(path), place=at, texts=found.texts
        )

    def _read(
        self, source: str, path: Path, size: Size, image: LoadImage, card: Card | None
    ) -> svg_template.Template:
        scene = Scene(self.typesetter, image, bool(card and card.has_blanks))
        cache = self._card_parts if card else self._page_parts
        return svg_template.read(tree.parse(source, path, is_template=True), scene, size, cache)

    def image(self, link: str, at: Place) -> Artwork:
        """Load a file of art, or make a QR code."""
        is_code = link.startswith(qr_codes.LINK)
        return qr_codes.artwork(link, at) if is_code else self.assets.art.image(link, at)

    def _card_image(self, link: str, at: Place) -> Artwork:
        if link.startswith(CARD_LINKS):
            hint = "To print one card on another's back, write 'back:' and under it 'card: ID'."
            raise Fault("template", "only the booklet and the box can picture a card", hint=hint)
        return self.image(link, at)

    def _in_deck(self, problem: Problem) -> Problem:
        """Move a built-in template's low contrast to deck.yaml, where its colours are set."""
        is_ours = problem.place and _is_ours(problem.place.file)
        if problem.code == "low-contrast" and is_ours and self.deck.colors:
            hint = "Make 'ink' and 'heading' stand out on 'paper', and 'accent' on 'ground'."
            return replace(problem, place=self.deck.place_of("colors"), hint=hint)
        return problem


@lru_cache(maxsize=256)
def _is_ours(template: Path) -> bool:
    return template.is_relative_to(resources.TEMPLATES)
