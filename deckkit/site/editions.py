"""One game in one language: its kits, and what its page shows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, product
from pathlib import Path
from typing import NamedTuple

from deckkit import options, origins, pipeline
from deckkit.compose import kit_cover
from deckkit.compose.faces import FaceSource
from deckkit.deck.model import Card, Deck
from deckkit.output.staging import Stage, StagedFile
from deckkit.pipeline import Output, Progress, selections
from deckkit.problems import DeckError, Problem
from deckkit.site import prose
from deckkit.site.pictures import Pictures, WebPicture

PAPERS = {"a4": "A4", "letter": "Letter"}


class Download(NamedTuple):
    path: str  # From the site's root.
    size: int  # In bytes.
    sheets: int


class Offer(NamedTuple):
    """The whole game, or a selection."""

    title: str
    players: str
    components: list[str]
    kits: dict[tuple[str, bool], Download]  # By paper, and whether it saves ink.
    rules: list[Download]  # One, or none.


class ShownCard(NamedTuple):
    card: Card
    sides: list[WebPicture]  # With its back, if that says something of its own.


@dataclass
class Edition:
    source: FaceSource
    offers: list[Offer] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.deck, self.faces = self.source.deck, self.source.default_faces()
        self.folder = f"{self.deck.name}/{self.deck.language}"
        self.pictures = Pictures(f"{self.folder}/pictures")

    def say(self, name: str, **values: float) -> str:
        """Return one of the page's own phrases, and add any fault in it to `problems`."""
        phrase = self.faces.renderer.wording.say(name, **values)
        found = origins.problems_of(phrase)
        self.problems += [replace(each, lang=self.deck.language) for each in found]
        return prose.plain(phrase, self.faces)

    def downloads(self, original: Deck, stage: Stage, progress: Progress) -> Iterator[StagedFile]:
        """Stage each kit and booklet, and add it to `offers`. Raise DeckError if one has errors."""
        parts = (selections.part(self.source, original, name) for name in self.deck.selections)
        for source in chain([self.source], parts):
            wording, review = source.default_faces().renderer.wording, source.review
            components = wording.components(review.components)
            title = prose.plain(wording.selection, self.faces)
            offer = Offer(title, wording.players(review), components, {}, [])
            for paper, ink_saver in product(PAPERS, (False, True)):
                wanted = options.read(pdf=True, kit=True, paper=paper, ink_saver=ink_saver)
                plan = pipeline.plan(source, wanted, progress)
                self.problems += [_without_flags(each, self.deck, paper) for each in plan.problems]
                if not plan.may_print:
                    raise DeckError(pipeline.distinct(self.problems))
                for output in plan.outputs:
                    is_kit = output.name.startswith("kit-")
                    if is_kit or (output.name == "rules.pdf" and not offer.rules):
                        file, download = _staged(output, source.deck, stage, progress)
                        if is_kit:
                            offer.kits[paper, ink_saver] = download
                        else:
                            offer.rules.append(download)
                        yield file
            self.offers.append(offer)

    def cards(self) -> dict[str, list[ShownCard]]:
        """Return the cards by set."""
        faces, shown = self.faces, dict[str, list[ShownCard]]()
        for card in self.deck.cards:
            sides = [
                faces.front(card),
                *([faces.back(card)] if faces.back_has_own_text(card) else []),
            ]
            pictures = [self.pictures.add(side.picture, side.size) for side in sides]
            shown.setdefault(card.set, []).append(ShownCard(card, pictures))
        return shown

    def fan(self) -> list[WebPicture]:
        """Return a back and a few fronts, as the kit's cover shows them."""
        faces = self.faces
        cards = [
            self.deck.faces[each] for each in kit_cover.showcase(self.deck.cards, faces)
        ] or self.deck.cards[:1]
        fronts = [*cards[3:][-1:], *reversed(cards[:3])]  # The last, and on top the first.
        sides = [faces.back(cards[0]), *map(faces.front, fronts)]
        return [self.pictures.add(side.picture, side.size) for side in sides]


def _without_flags(problem: Problem, deck: Deck, paper: str) -> Problem:
    """Replace the advice to choose another paper or fewer parts, which `publish` cannot do."""
    if not re.search(r" --(paper|parts) ", problem.hint or ""):
        return problem
    hint = f"A site offers a kit for {PAPERS[paper]} paper, so make the cards smaller"
    if deck.box.places and problem.message.startswith("the box"):
        hint += ", or remove the sizes under 'box', to have the deck split among boxes that fit"
    return replace(problem, hint=f"{hint}. `deckkit build` can print on larger paper.")


def _staged(
    output: Output, deck: Deck, stage: Stage, progress: Progress
) -> tuple[StagedFile, Download]:
    path = f"{deck.output_name}/{deck.language}/{output.name}"
    contents = output.content.files(output.name, deck, Path(), progress)
    [file] = stage.add((path, data) for _, data in contents)
    return file, Download(path, file.temporary.stat().st_size, output.sheets)
