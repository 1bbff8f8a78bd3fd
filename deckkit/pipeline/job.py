"""One edition on its way through the stages: what its formats share, and what they have found."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from deckkit import checks, games
from deckkit.compose import sheets
from deckkit.compose.cards import CardFaces, Sides
from deckkit.compose.easel import Conditions, Easel
from deckkit.deck.model import Card, Deck
from deckkit.drawing.model import Page
from deckkit.games.ruleset import Appearance
from deckkit.options import Options
from deckkit.output import pdf, raster, staging
from deckkit.pipeline.proof import Files, Output, Progress, Proof
from deckkit.problems import Problem, errors

if TYPE_CHECKING:
    from deckkit.compose.booklet import Booklet


class Drawn(NamedTuple):
    card: Card
    sides: Sides


class Job:
    def __init__(self, deck: Deck, options: Options, progress: Progress) -> None:
        self.deck, self.options, self.progress = deck, options, progress
        self.review = checks.review(deck)
        self.problems = list(self.review.problems)
        self.notes = list(deck.notes)
        self.outputs: list[Output] = []
        self.outdated: list[str] = []  # Earlier files that nothing replaces.
        self.at_home = Conditions.of(options.setup.bleed, ink_saver=options.ink_saver)
        self._faces: dict[Conditions, CardFaces] = {}
        self._booklets: dict[Conditions, Booklet] = {}

    def faces(self, conditions: Conditions) -> CardFaces:
        if conditions not in self._faces:
            self._faces[conditions] = CardFaces(self.new_easel(conditions))
        return self._faces[conditions]

    def new_easel(self, conditions: Conditions) -> Easel:
        return Easel(self.deck, self.review, conditions)

    def easel(self, conditions: Conditions) -> Easel:
        return self.faces(conditions).easel

    def booklet(self, conditions: Conditions) -> "Booklet":
        from deckkit.compose import booklet  # Markdown is slow to import.

        if conditions not in self._booklets:
            self._booklets[conditions] = booklet.compose(self.easel(conditions))
        return self._booklets[conditions]

    def rules(self, conditions: Conditions) -> "Booklet":
        """Return the booklet to be printed, and keep its problems."""
        rules = self.booklet(conditions)
        self.problems += rules.problems
        if not rules.pages and not rules.problems:
            self.notes.append("There is no booklet, since the deck has no rules.md.")
        return rules

    def draw(self, cards: Sequence[Card], conditions: Conditions) -> list[Drawn]:
        """Draw cards to be printed, and keep their problems. In a draft, the faulty are marked."""
        faces = self.faces(conditions)
        drawn = [Drawn(card, faces.sides(card)) for card in self.progress(cards, "Drawing cards")]
        found = [problem for each in drawn for problem in each.sides.problems]
        self.problems += [*found, *faces.unused_fields(cards)]
        # A card that could not be drawn says nothing about how the deck looks.
        if all(problem.code in ("overflow", "missing-glyph") for problem in errors(found)):
            looks = {card.id: _look(sides) for card, sides in drawn}
            self.problems += games.ruleset_for(self.deck).review_appearance(self.deck, looks)
        if not self.options.draft:
            return drawn
        faults = self.faults(drawn)
        return [
            each._replace(sides=sheets.marked_faulty(each.sides, faults[each.card.id], faces.easel))
            if each.card.id in faults
            else each
            for each in drawn
        ]

    def faults(self, drawn: Iterable[Drawn]) -> dict[str, list[Problem]]:
        """Return each faulty card's errors, those of a card on its back included."""
        by_card: dict[str | None, list[Problem]] = {}
        for problem in errors([*self.deck.problems, *self.review.problems]):
            by_card.setdefault(problem.card, []).append(problem)
        found = {
            card.id: [
                *by_card.get(card.id, ()),
                *by_card.get(card.reverse or "", ()),
                *errors(sides.problems),
            ]
            for card, sides in drawn
        }
        return {card_id: problems for card_id, problems in found.items() if problems}

    def pdf_files(
        self, name: str, pages: Callable[[], Sequence[Page]], settings: pdf.Settings
    ) -> Callable[[Path, Progress], Files]:
        whole = replace(
            settings, title=self.deck.title, language=self.deck.language, stamp=staging.stamp(name)
        )
        return lambda _, progress: [
            (name, pdf.render(pages(), whole, partial(progress, label=name)))
        ]

    def fingerprints(self) -> dict[str, str]:
        """These ignore print options, so they are of the cards drawn in the usual way."""
        usual = next((each for each in self._faces if each.draws_as(Conditions())), Conditions())
        faces = self.faces(usual)
        return {card.id: faces.sides(card).fingerprint for card in self.deck.cards}

    def finished(self) -> Proof:
        for faces in self._faces.values():
            self.problems += faces.easel.assets.problems + faces.easel.wording.problems
            self.notes += faces.easel.assets.notes
        found = (replace(problem, lang=self.deck.language) for problem in self.problems)
        problems = _tidied([*self.deck.problems, *found])
        notes = list(dict.fromkeys(self.notes))
        return Proof(
            self.deck, self.options, problems, self.outputs, notes, self.fingerprints, self.outdated
        )


def _look(sides: Sides) -> Appearance:
    front, back = sides
    two_way = partial(raster.is_two_way, Page(back.size, (back.picture,)))
    return Appearance(front.art.hex() if front.art else None, back.picture.digest.hex(), two_way)


def _tidied(problems: Iterable[Problem]) -> list[Problem]:
    """Sort by file and line. A fault that many cards share is told once, with the first of them."""
    unique: dict[object, Problem] = {}
    for problem in problems:
        wording = problem.message
        if problem.code == "template":
            wording = wording.replace(f"'{problem.card}'", "")
        unique.setdefault((problem.code, problem.place, wording), problem)
    return sorted(unique.values(), key=lambda each: (each.file or "", each.line or 0))
