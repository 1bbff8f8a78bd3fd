"""The stages in order. The command line and the Python API both come through here."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

from deckkit import games
from deckkit.compose import booklet, box_sheets, boxes, sheets
from deckkit.compose.cards import CardFaces
from deckkit.compose.easel import Easel
from deckkit.deck import loader
from deckkit.deck.model import Card, Deck
from deckkit.drawing.model import Page
from deckkit.editions import Editions
from deckkit.games.ruleset import Look
from deckkit.options import Options
from deckkit.output import manifest, pdf, raster, staging
from deckkit.problems import DeckError, Fault, Problem, counted, errors
from deckkit.units import mm

T = TypeVar("T")


class Progress(Protocol):
    def __call__(self, items: Sequence[T], label: str) -> Iterable[T]: ...


def silent(items: Sequence[T], label: str) -> Iterable[T]:
    return items


class Output(NamedTuple):
    """A file that is ready to be made, and what a person should know about it."""

    name: str
    summary: str
    render: Callable[[Progress], bytes]


@dataclass
class Proof:
    """An edition composed and checked, with nothing written yet."""

    deck: Deck | None  # None if it could not be read.
    options: Options
    problems: list[Problem] = field(default_factory=list)
    outputs: list[Output] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    fingerprints: Callable[[], dict[str, str]] = dict

    @property
    def may_print(self) -> bool:
        return not errors(self.problems) or (self.options.draft and bool(self.outputs))


def proofs(
    source: Deck | Path,
    options: Options,
    lang: str | None = None,
    packs: Sequence[str | os.PathLike[str]] = (),
    progress: Progress = silent,
) -> Iterator[Proof]:
    """Yield a proof for each wanted language of a deck."""
    try:
        editions = Editions(source if isinstance(source, Deck) else loader.read_deck(source), packs)
    except DeckError as error:
        yield Proof(None, options, error.problems)
        return
    for language in editions.chosen(lang):
        try:
            yield prove(editions.edition(language), options, progress)
        except DeckError as error:
            yield Proof(None, options, error.problems)


def problems_of(proofs: Iterable[Proof]) -> list[Problem]:
    """Gather the problems of several editions. One that they share is told once."""
    unique: dict[Problem, Problem] = {}
    for proof in proofs:
        for problem in proof.problems:
            unique.setdefault(replace(problem, lang=None), problem)
    return list(unique.values())


def prove(deck: Deck, options: Options, progress: Progress = silent) -> Proof:
    """Do everything but write. Only the problems of the wanted parts are kept."""
    proof = Proof(deck, options, notes=list(deck.notes))
    review = games.review(deck)
    proof.problems += review.problems
    if deck.cards:
        easel = Easel(deck, review, options.setup.bleed, options.ink_saver)
        faces = CardFaces(easel)
        proof.fingerprints = partial(_fingerprints, faces)
        if "cards" in options.parts:
            _cards(proof, faces, progress)
        if {"rules", "box"} & set(options.parts):
            rules = booklet.compose(easel)  # The box must hold it, even when it is not printed.
            if "rules" in options.parts:
                _rules(proof, rules, easel)
            if "box" in options.parts:
                _box(proof, len(rules.pages), easel)
        proof.notes += easel.assets.notes
        proof.problems += easel.assets.problems + easel.wording.problems
    found = (replace(problem, lang=deck.language) for problem in proof.problems)
    proof.problems = _tidied([*deck.problems, *found])
    return proof


def write(proof: Proof, out: Path, progress: Progress = silent) -> list[Path]:
    deck = proof.deck
    assert deck is not None, "a proof that may print has a deck"
    contents = {output.name: output.render(progress) for output in proof.outputs}
    name = _named("manifest", proof.options, ".json")
    contents[name] = manifest.render(deck, proof.fingerprints(), contents)
    return staging.replace_files(out / deck.name / deck.language, contents)


def _tidied(problems: Iterable[Problem]) -> list[Problem]:
    """Sort by file and line. A fault that many cards share is told once."""
    unique: dict[object, Problem] = {}
    for problem in problems:
        wording = (
            problem.message.replace(f"'{problem.card}'", "")
            if problem.code == "template"
            else problem.message
        )
        unique.setdefault((problem.code, problem.place, wording), problem)
    return sorted(unique.values(), key=lambda each: (each.file or "", each.line or 0))


def _named(stem: str, options: Options, suffix: str = ".pdf") -> str:
    return stem + "-draft" * options.draft + suffix


def _pdf(
    proof: Proof,
    deck: Deck,
    stem: str,
    summary: str,
    pages: Sequence[Page],
    flip: str | None = None,
    bookmarks: Sequence[tuple[str, int]] = (),
) -> None:
    name = _named(stem, proof.options)
    wanted = pdf.Settings(deck.title, deck.language, flip, bookmarks)
    proof.outputs.append(
        Output(
            name, summary, lambda progress: pdf.render(pages, wanted, partial(progress, label=name))
        )
    )


def _cards(proof: Proof, faces: CardFaces, progress: Progress) -> None:
    deck, options, easel = faces.deck, proof.options, faces.easel
    drawn = [(card, faces.sides(card)) for card in progress(deck.cards, "Drawing cards")]
    proof.problems += [problem for _, sides in drawn for problem in sides.problems]
    proof.problems += faces.unused_fields()
    if not errors(
        problem for _, sides in drawn for problem in sides.problems if problem.code != "overflow"
    ):
        looks = {card.id: _look(card, faces) for card in deck.cards}
        proof.problems += games.ruleset_for(deck).review_looks(deck, looks)

    faults: dict[str | None, dict[str, None]] = {}
    for problem in errors([*deck.problems, *proof.problems]):
        faults.setdefault(problem.card, {})[problem.code] = None
    items = []
    for card, (front, back) in drawn:
        picture = front.picture
        codes = {
            **faults.get(card.id, {}),
            **{problem.code: None for problem in errors(back.problems)},
        }
        if codes:
            picture = sheets.marked_faulty(picture, front.size, list(codes), easel)
        items += [sheets.Item(picture, back.picture, front.size, card.set)] * card.copies
    try:
        for cards in deck.sets.values():
            sheets.grid_for(cards.size, options.setup, cards.size_place)
    except Fault as fault:
        proof.problems.append(fault.problem)
        return
    printed = sheets.card_sheets(items, options.setup, easel)
    proof.problems += printed.problems
    summary = f"{counted(len(items), 'card')} on {counted(printed.sheets, 'sheet')}"
    _pdf(
        proof, easel.deck, f"cards-{options.paper}", summary, printed.pages, flip=options.setup.flip
    )


def _look(card: Card, faces: CardFaces) -> Look:
    front, back = faces.sides(card)
    two_way = partial(raster.is_two_way, Page(back.size, (back.picture,)))
    return Look(front.art.hex() if front.art else None, back.picture.digest.hex(), two_way)


def _fingerprints(faces: CardFaces) -> dict[str, str]:
    return {card.id: faces.sides(card).fingerprint for card in faces.deck.cards}


def _rules(proof: Proof, rules: booklet.Booklet, easel: Easel) -> None:
    options = proof.options
    proof.problems += rules.problems
    if not rules.pages:
        if not rules.problems:
            proof.notes.append("There is no booklet, since the deck has no rules.md.")
        return
    pages = [Page(rules.size, (page,)) for page in rules.pages]
    summary = f"{len(pages)} pages of {rules.size}, to read on screen"
    _pdf(proof, easel.deck, "rules", summary, pages, bookmarks=rules.bookmarks)
    try:
        printed = sheets.booklet_sheets(rules.pages, rules.size, options.setup, easel)
    except Fault as fault:
        proof.problems.append(fault.problem)
        return
    proof.problems += printed.problems
    if printed.shrunk_to < 1:
        proof.notes.append(f"The booklet is printed at {printed.shrunk_to:.0%}, to fit the paper.")
    summary = f"the same on {counted(printed.sheets, 'sheet')}, to fold and staple"
    _pdf(
        proof,
        easel.deck,
        f"booklet-{options.paper}",
        summary,
        printed.pages,
        flip=options.setup.flip,
    )


def _box(proof: Proof, booklet_pages: int, easel: Easel) -> None:
    options = proof.options
    plan = boxes.plan(easel.deck, booklet_pages, options.card_thickness, options.setup)
    proof.problems += plan.problems
    proof.notes += plan.notes
    if plan.boxes:
        printed = box_sheets.draw(plan.boxes, options.setup, easel)
        proof.problems += printed.problems
        size = " x ".join(map(mm, plan.boxes[0].box))
        summary = f"{counted(len(plan.boxes), 'tuck box', 'tuck boxes')} of {size} mm"
        _pdf(proof, easel.deck, f"box-{options.paper}", summary, printed.pages)
