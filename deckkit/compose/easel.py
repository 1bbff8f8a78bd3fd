"""One template made into one face: a card's front or back, a booklet page or a box panel."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from deckkit import resources
from deckkit.checks import faces
from deckkit.compose.materials import Materials
from deckkit.deck.model import Card, Deck
from deckkit.deck.values import Text
from deckkit.drawing.geometry import rectangle
from deckkit.drawing.lettering import Artwork
from deckkit.drawing.model import Group, Picture
from deckkit.games.ruleset import Review
from deckkit.problems import Fault, Place, Problem
from deckkit.svg import tree, values
from deckkit.svg.reader import Reader, Scene
from deckkit.svg.text_box import Hole
from deckkit.templates import variables
from deckkit.templates.environment import SUFFIX
from deckkit.units import Rect, Size

BLEED = 3.0  # Templates draw at least this much, whatever part of it is printed.
CARD_LINKS = ("card:", "back:")
_ART_SUFFIXES = (".svg", ".svgz", ".png", ".jpg", ".jpeg")


@dataclass(frozen=True, slots=True)
class Face:
    picture: Picture
    size: Size
    problems: tuple[Problem, ...] = ()
    art: bytes | None = None  # The digest of the largest picture placed on it.
    holes: tuple[Hole, ...] = ()  # Only where it was drawn as a stencil.


class Conditions(NamedTuple):
    """What a kind of output asks of the faces."""

    bleed: float = BLEED
    ink_saver: bool = False
    safe: float = 2.0  # How far a card's text keeps from the trim.
    least_dpi: int = 200

    @classmethod
    def of(cls, bleed: float, **others: Any) -> "Conditions":
        return cls(max(bleed, BLEED), **others)

    def draws_as(self, other: "Conditions") -> bool:
        return (self.bleed, self.ink_saver) == (other.bleed, other.ink_saver)


class Easel:
    """Draws the faces of one edition."""

    def __init__(
        self,
        deck: Deck,
        review: Review,
        conditions: Conditions | None = None,
        materials: Materials | None = None,
    ) -> None:
        self.deck, self.review = deck, review
        self.bleed, self.ink_saver, self.safe, self.least_dpi = conditions or Conditions()
        materials = materials or Materials()
        self.assets = materials.assets(deck, self.ink_saver)
        self.typesetter = self.assets.typesetter
        self.templates = materials.templates(deck)
        self.wording = variables.Wording(deck)
        self.context = variables.shared(deck, review, self.wording)
        self.context |= {"bleed": self.bleed, "ink_saver": self.ink_saver}
        # Set by whatever draws the cards, for the booklet and the box to picture them.
        self.card_picture: Callable[[str, Callable[[Problem], None]], Artwork] | None = None
        self._names: dict[str, tuple[str, Path]] = {}

    def draw(
        self,
        template: Text,
        size: Size,
        extra: Mapping[str, Any],
        card: Card | None = None,
        *,
        leaves_holes: bool = False,
    ) -> Face:
        """Draw a template, or a file of art. A face that fails is blank, and says why."""
        try:
            if self._is_art(template.value):
                return self._art_face(template, size)
            name, path = self.resolve(template.value)
            given = {**self.context, "width": size.width, "height": size.height, **extra}
            source = self.templates.run(name, given, template.place)
            return self._read(source.lstrip(), path, size, card, leaves_holes)
        except Fault as fault:
            return Face(Picture(()), size, (fault.at(template.place),))

    def built_in(self, name: str, size: Size, **extra: Any) -> Face:
        """Draw a template that deckkit asks for by name, or the deck's override of it."""
        return self.draw(Text(name, self.deck.place_of("title")), size, extra)

    def resolve(self, name: str) -> tuple[str, Path]:
        """Accept a template's name with or without its suffix."""
        if name not in self._names:
            full = name.strip() if name.strip().endswith(".j2") else name.strip() + SUFFIX
            self._names[name] = full, self.templates.path_of(full)
        return self._names[name]

    def image(self, link: str, source: Place, report: Callable[[Problem], None]) -> Artwork:
        if self.card_picture and link.startswith(CARD_LINKS):
            return self.card_picture(link, report)
        return self.assets.image(link, source, report)

    def _is_art(self, name: str) -> bool:
        return name.strip().lower().endswith(_ART_SUFFIXES)

    def _art_face(self, template: Text, size: Size) -> Face:
        """Cover the card with a picture. One with room for bleed at the same shape keeps it."""
        problems: list[Problem] = []
        art = self.assets.image(template.value.strip(), template.place, problems.append)
        trim, natural = Rect(0, 0, *size), Rect(0, 0, *art.size)

        def misfit(rect: Rect) -> float:
            return abs(rect.width / rect.height - natural.width / natural.height)

        port = min(trim, trim.grown(BLEED), key=misfit)
        # An enlarged copy underneath stands in for the bleed that the picture lacks.
        layers = [trim.grown(self.bleed), port]
        nodes = [
            Group(
                (Group((art.picture,), values.fit(natural, rect, "xMidYMid slice")),),
                clip=rectangle(rect),
            )
            for rect in dict.fromkeys(layers)
        ]
        picture = Picture(tuple(nodes))
        problems += [
            p.at(template.place) for p in faces.resolution(Picture((nodes[-1],)), self.least_dpi)
        ]
        return Face(picture, size, tuple(problems), art.picture.digest)

    def _read(
        self, source: str, path: Path, size: Size, card: Card | None, leaves_holes: bool
    ) -> Face:
        problems: list[Problem] = []

        def image(link: str, at: Place) -> Artwork:
            try:
                return self.image(link, at, problems.append)
            except Fault as fault:  # A file that a card names is mended at the card.
                named = [text for text in _texts(card) if _is_part(text.value, link)]
                problem = fault.at(max(named, key=lambda t: len(t.value)).place if named else at)
                raise Fault(problem.code, problem.message, problem.place, problem.hint) from fault

        scene = Scene(
            self.typesetter,
            image,
            is_template=True,
            blanks=bool(card and card.has_blanks),
            leaves_holes=leaves_holes,
        )
        reader = Reader(tree.parse(source, path, is_template=True), scene)
        picture = reader.template(size)
        problems += reader.problems
        self.assets.rasters |= reader.rasters
        for report, stray in faces.text_problems(
            picture, size, reader.texts, self.safe if card else 0
        ):
            report.problems.append(self._in_deck(stray))
        for report in reader.texts:
            at = report.element.place
            problems += [self.traced(each, report.words, card, at) for each in report.problems]
        if reader.images:
            problems += [
                p.at(card.place if card else Place(path))
                for p in faces.resolution(picture, self.least_dpi)
            ]
        largest = max(reader.images, key=lambda each: each[1].width * each[1].height, default=None)
        return Face(
            picture,
            size,
            tuple(problems),
            largest and largest[0].picture.digest,
            () if reader.rasters else tuple(reader.holes),
        )

    def _in_deck(self, problem: Problem) -> Problem:
        """A built-in template's colours are mended in deck.yaml."""
        is_built_in = problem.place and problem.place.file.is_relative_to(resources.TEMPLATES)
        if problem.code == "low-contrast" and is_built_in and self.deck.colors:
            hint = "Make 'ink' and 'heading' stand out on 'paper', and 'accent' on 'ground'."
            return replace(problem, place=self.deck.place_of("colors"), hint=hint)
        return problem

    def traced(
        self, problem: Problem, words: str, card: Card | None = None, otherwise: Place | None = None
    ) -> Problem:
        """Point at the line where the words were typed, which is where they can be mended."""

        if problem.place:
            return problem

        def folded(text: str) -> str:
            return " ".join(text.casefold().split())

        printed = folded(words)
        phrases = [Text(phrase, pattern.place) for phrase, pattern in self.wording.said.items()]
        others = [Text(self.deck.title, self.deck.place_of("title")), *self.deck.strings.values()]
        sources = [
            text
            for text in (*_texts(card), *others, *phrases)
            if text.value.strip() and folded(text.value) in printed
        ]
        if problem.code == "missing-glyph":
            sources = [text for text in sources if problem.message.split("'")[1] in text.value]
        best = max(sources, key=lambda text: len(text.value), default=None)
        return replace(
            problem, place=best.place if best else otherwise or self.deck.place_of("title")
        )


def _is_part(words: str, link: str) -> bool:
    """Tell 'imp' in art/imp.png from the '1' that happens to be in art/frame1.png."""
    return bool(
        words and words in link and re.search(rf"(?<![^\W_]){re.escape(words)}(?![^\W_])", link)
    )


def _texts(card: Card | None) -> Iterator[Text]:
    return (value for value in (card.fields.values() if card else ()) if isinstance(value, Text))
